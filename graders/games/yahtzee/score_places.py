"""Learns which number on a program's screens gives a turn's points, and which gives the player's total."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...reading.numbers import Number
from ...reading.slots import read_line
from ...reading.words import POINTS
from .menus import NAME
from .record import Passage, Turn
from .rules import UPPER, possible_scores
from .settings import YahtzeeValues

EXACT, BY_WORD_BEFORE, BY_WORD_AFTER, BY_LINE = range(4)  # ways to know a number again, the surest first
FEWEST_VALUES = 3
FEWEST_BOXES = 3  # a number that follows fewer is one row of a sheet
LEAST_SHARE_RIGHT = 0.8
LEAST_SHARE_IF_LABELLED = 0.3
SELDOM = 8  # a subtotal moves on fewer than one in so many turns of the other half
WORD = re.compile(r"[^\W\d_]+")


Key = tuple[int, str | int, int]  # its kind, the words or the row, and the number's rank in its line


class NumberPlace(NamedTuple):
    window: int
    key: Key
    occurrence: int

    @property
    def kind(self) -> int:
        return self.key[0]

    @property
    def is_labelled(self) -> bool:
        """Whether the program itself calls this number a score."""
        return bool(POINTS.search(str(self.key[1])))


class Figure(NamedTuple):
    value: int
    offset: int
    window: int


Figures = dict[NumberPlace, Figure]
Lines = Counter[tuple[str, int]]  # the words that label a number, and the number


def windows(turn: Turn) -> list[Passage]:
    """Where a turn's score may be shown: each stretch between a code and a roll, until the player's next code."""
    found = [turn.after]
    for later in turn.game.turns[turn.index + 1 :]:
        found.append(later.before)
        if later.seat == turn.seat or not later.choice:
            break
        found.append(later.after)
    return found


def screen_of(turn: Turn, depth: int | None = None) -> Figures:
    screen: Figures = {}
    for window, passage in enumerate(windows(turn)[:depth]):
        screen |= _figures(passage.text, window)
    return screen


def lines_of(turn: Turn, window: int) -> Lines:
    """What one of the turn's windows holds, if the game got that far."""
    passages = windows(turn)
    return _lines(passages[window].text) if window < len(passages) else Counter()


def offsets_in(text: str) -> dict[tuple[str, int], int]:
    """Where each of a text's `Lines` stands."""
    offsets: dict[tuple[str, int], int] = {}
    start = 0
    for line in text.split("\n"):
        offsets |= {(label, number.value): start + number.start for label, number in _labelled(line)}
        start += len(line) + 1
    return offsets


@lru_cache(maxsize=256)
def _lines(text: str) -> Lines:
    return Counter((label, number.value) for line in text.split("\n") for label, number in _labelled(line))


@lru_cache(maxsize=2048)
def _labelled(line: str) -> list[tuple[str, Number]]:
    """Each number with its line's words. On a sheet it goes by its own box, since the rest of the line fills up."""
    words, numbers = _line_keys(line)
    names = list(NAME.finditer(line)) if numbers else []
    if not names:
        return [(words, number) for number, _ in numbers]
    heading = WORD.findall(line, 0, names[0].start())
    labelled = []
    for number, _ in numbers:
        name = next((name for name in reversed(names) if name.start() <= number.start), names[0])
        labelled.append((" ".join([*heading, name[0]]), number))
    return labelled


@lru_cache(maxsize=256)
def _figures(text: str, window: int) -> Figures:
    screen: Figures = {}
    seen: dict[Key, int] = {}
    offset = row = 0
    for line in text.split("\n"):
        words, numbers = _line_keys(line)
        for index, (number, keys) in enumerate(numbers):
            figure = Figure(number.value, offset + number.start, window)
            for key in (*keys, (BY_LINE, row, len(numbers) - index)):
                seen[key] = occurrence = seen.get(key, 0) + 1
                screen[NumberPlace(window, key, occurrence)] = figure
        row += bool(words or numbers)
        offset += len(line) + 1
    return screen


@lru_cache(maxsize=2048)
def _line_keys(line: str) -> tuple[str, list[tuple[Number, list[Key]]]]:
    """The line's words, and each of its numbers with the keys that do not depend on where the line stands."""
    shape, numbers = read_line(line)
    keyed = []
    written = [number for number in numbers if number.style == "digits"]
    for index, number in enumerate(written):
        keys: list[Key] = [(EXACT, shape, index)]
        keys += [(BY_WORD_BEFORE, word, 0) for word in WORD.findall(line, 0, number.start)[-1:]]
        if word := WORD.search(line, number.end):
            keys.append((BY_WORD_AFTER, word[0], sum(each.start < word.start() for each in written[index + 1 :])))
        keyed.append((number, keys))
    return " ".join(WORD.findall(line)), keyed


class ScorePlaces(NamedTuple):
    """The places that hold one figure, the surest first."""

    places: tuple[NumberPlace, ...]
    sections: frozenset[bool] = frozenset({True, False})  # for a subtotal, only whether it is the upper one
    boxes: frozenset[str] = frozenset()  # for which it was seen to move

    def read(self, screen: Figures) -> tuple[NumberPlace, Figure] | None:
        return next(((place, screen[place]) for place in self.places if place in screen), None)

    @property
    def window(self) -> int:
        return self.places[0].window


class Sample(NamedTuple):
    turn: Turn
    screen: Figures


Measure = Callable[[NumberPlace, Sequence[Sample]], Iterator[tuple[Turn, int]]]


def as_points(place: NumberPlace, samples: Sequence[Sample]) -> Iterator[tuple[Turn, int]]:
    return ((turn, screen[place].value) for turn, screen in samples if place in screen)


def as_total(place: NumberPlace, samples: Sequence[Sample]) -> Iterator[tuple[Turn, int]]:
    """What each turn added to the number in this place."""
    game, last = None, None
    for turn, screen in samples:
        if turn.game is not game:
            game, last = turn.game, 0
        now = screen[place].value if place in screen else None
        if now is not None and last is not None:
            yield turn, now - last
        last = now


def learn_places(
    turns: Sequence[Turn], measure: Measure, values: YahtzeeValues, by_label: bool = False
) -> ScorePlaces | None:
    """The place whose number follows the scores best, with the other places that always agree with it.

    `by_label` is for a program that scores many boxes wrongly: a number that it calls a score need be right less often.
    """
    for depth in (1, None):  # no later window can beat a number that is always right
        places, hits = _best_places([Sample(turn, screen_of(turn, depth)) for turn in turns], measure, values, by_label)
        if hits == len(turns):
            break
    return places


def _best_places(
    samples: Sequence[Sample], measure: Measure, values: YahtzeeValues, by_label: bool
) -> tuple[ScorePlaces | None, int]:
    possible = {turn: possible_scores(turn.choice, turn.hand, values) for turn, _ in samples}
    numbers: defaultdict[NumberPlace, set[int]] = defaultdict(set)
    for _, screen in samples:
        for place, figure in screen.items():
            numbers[place].add(figure.value)
    # On a player's first turn the points and the total are the same, so only later turns tell them apart.
    telling = [turn for turn, scores in possible.items() if 0 not in scores and not _is_first(turn)]
    halves = [[turn for turn in telling if (turn.choice in UPPER) == upper] for upper in (True, False)]
    hits: dict[NumberPlace, int] = {}
    for place in (place for place, seen in numbers.items() if len(seen) >= FEWEST_VALUES):
        measured = dict(measure(place, samples))
        right = {turn: value for turn, value in measured.items() if value in possible[turn]}
        if len({turn.choice for turn, value in right.items() if value}) < FEWEST_BOXES:
            continue
        share = LEAST_SHARE_IF_LABELLED if by_label and place.is_labelled else LEAST_SHARE_RIGHT
        if any(_follows(part, measured, right, share) for part in ([telling] if by_label else halves)):
            hits[place] = len(right)
    if not hits:
        return None, 0
    best = min(hits, key=lambda place: (-hits[place], place.window, place.kind))
    alike = [place for place in hits if place == best or _agree(place, best, samples)]
    boxes = [turn.choice for turn, value in measure(best, samples) if value]
    moves = Counter(box in UPPER for box in boxes)
    moved = frozenset(upper for upper, count in moves.items() if count * SELDOM > moves.total())
    return ScorePlaces(tuple(sorted(alike, key=lambda place: place.kind)), moved, frozenset(boxes)), hits[best]


def _follows(half: Sequence[Turn], measured: Mapping[Turn, int], right: Mapping[Turn, int], share: float) -> bool:
    """Whether a number follows the scores in one half of the sheet. A fault may spoil the other half."""
    hits = [right[turn] for turn in half if turn in right]
    return len(set(hits)) >= FEWEST_VALUES and len(hits) >= share * len(measured.keys() & half)


def _is_first(turn: Turn) -> bool:
    return turn.index == turn.seat


def _agree(place: NumberPlace, best: NumberPlace, samples: Sequence[Sample]) -> bool:
    both = (screen for _, screen in samples if place in screen and best in screen)
    return (
        place.kind != BY_LINE
        and place.window == best.window
        and all(screen[place].value == screen[best].value for screen in both)
    )
