"""Learns whose turn a scene is, and what the program calls each player."""

import re
from collections.abc import Hashable
from itertools import groupby, takewhile

from msgspec import Struct
from msgspec.structs import replace

from ..reading.numbers import numbers_in
from ..reading.players import Mention, Players, players_in
from ..reading.slots import shape_of
from ..reading.words import is_unspaced
from .record import Record, Scene

WORD = re.compile(r"[^\W\d_]+|\d+")
NAME = re.compile(r"[^\W\d_]+(?:\.? [^\W\d_]+){0,2}")
SEATS = (0, 1)  # 0 is whoever moves first
SETTLED = slice(2, None)  # scenes after any oddness of the first round


class Seating(Struct, frozen=True):
    signs: tuple[frozenset[Hashable], ...]  # for each seat, what only its quiet moves show
    players: Players
    first_player: int | None  # which player has seat 0; None where the turns name nobody
    names: tuple[str, ...]  # of the two seats, as the program writes them

    @property
    def alternates(self) -> bool:
        return any(self.signs)

    def seat_of(self, scene: Scene) -> int | None:
        """Who made this quiet move, where the screen tells."""
        signs = _signs(scene)
        first, second = (len(signs & own) / len(own) if own else 0.5 for own in self.signs)
        return None if first == second or scene.shares_text else int(second > first)

    def player(self, seat: int) -> int:
        return seat ^ (self.first_player or 0)

    def swapped(self) -> "Seating":
        return replace(self, first_player=self.player(1), names=self.names[::-1])

    def name(self, seat: int) -> str:
        return self.names[seat]


def read_seating(calm: Record, names: list[str], seats: int) -> Seating:
    scenes = calm.scenes[SETTLED] if len(calm.scenes) != 3 else calm.scenes[:2]  # the third closed the game
    players = players_in(calm.text, names)
    if seats == 1 or len(scenes) < 2:
        return Seating(
            (frozenset(), frozenset()), players, None, ("Player 1", "Player 2") if seats > 1 else ("The player",)
        )
    by_seat = [[_signs(scene) for scene in scenes[seat::2]] for seat in SEATS]
    signs = tuple(frozenset.intersection(*by_seat[seat]).difference(*by_seat[1 - seat]) for seat in SEATS)
    lines = _lines_about_each_seat(calm, scenes[0], scenes[1])
    if not any(players.mentions(line) for line in lines[0]) and (labels := _labels(lines)):
        players = players.also(*labels)
    named = [next(((line, found[0]) for line in own if (found := players.mentions(line))), None) for own in lines]
    if named[0] and named[1] and named[0][1].player == named[1][1].player:  # a scoreboard names both on each turn
        named = [_named_with_the_roll(scene, players) for scene in scenes[:2]]
    elif named[0] is None:
        named = []
    firsts = {each[1].player ^ seat for seat, each in enumerate(named) if each}
    if len(firsts) != 1:
        return Seating(signs, players, None, ("Player 1", "Player 2"))
    first = firsts.pop()
    written = [
        each[0][each[1].start : each[1].end] if each else f"Player {(first ^ seat) + 1}"
        for seat, each in enumerate(named)
    ]
    written = ["You" if name.lower() in ("your", "yours") else name for name in written]
    return Seating(signs, players, first, tuple(name[:1].upper() + name[1:] for name in written))


def _named_with_the_roll(scene: Scene, players: Players) -> tuple[str, Mention] | None:
    line = scene.text.strip().partition("\n")[0]
    dice = {value for event in scene.move.chances for value in event.values}
    has_roll = len(dice) > 1 and dice <= {number.value for number in numbers_in(line)}
    return next(((line, mention) for mention in players.mentions(line) if has_roll), None)


def _signs(scene: Scene) -> frozenset[Hashable]:
    return frozenset([*scene.shapes, *((shown.slot, shown.value) for shown in scene.numbers)])


def _lines_about_each_seat(calm: Record, first: Scene, second: Scene) -> tuple[list[str], list[str]]:
    """Of two scenes with the same dice, the lines that differ, sorted by the seat that they speak of.

    A scene reports its own roll and then calls on the next player. The calls are the lines that also precede the
    very first roll, and those come first here.
    """
    opening = {_words_of(line) for line in calm.opening.split("\n")}
    after_first, after_second = first.text.split("\n"), second.text.split("\n")
    only_first = [line for line in after_first if _is_its_own(line, after_second)]
    only_second = [line for line in after_second if _is_its_own(line, after_first)]
    calls_first = [line for line in only_second if _words_of(line) in opening]
    calls_second = [line for line in only_first if any(_differences(line, call) for call in calls_first)]
    return (
        calls_first + [line for line in only_first if line not in calls_second],
        calls_second + [line for line in only_second if line not in calls_first],
    )


def _is_its_own(line: str, others: list[str]) -> bool:
    """Whether no other line is the same but for numbers too large to be a player's."""

    def outline(text: str) -> tuple[str, list[int]]:
        return shape_of(text), [min(number.value, len(SEATS) + 1) for number in numbers_in(text)]

    return bool(shape_of(line)) and outline(line) not in map(outline, others)


def _words_of(line: str) -> frozenset[str]:
    """The same for a prompt that comes twice on one line, as it does after a newline that was left unread."""
    return frozenset(shape_of(line).split())


def _differences(one: str, other: str) -> list[tuple[str, str]]:
    """Where two lines of one pattern differ, the two words; a number or a letter keeps the word before it."""
    ours, theirs = WORD.findall(one), WORD.findall(other)
    if len(ours) != len(theirs):
        return _middles(one, other)
    places = [place for place, word in enumerate(ours) if word != theirs[place]]
    if len(places) > max(len(ours) // 2, 1):
        return []
    starts = [place - 1 if place and len(ours[place]) == 1 else place for place in places]
    return [
        (" ".join(ours[start : place + 1]), " ".join(theirs[start : place + 1]))
        for start, place in zip(starts, places, strict=True)
    ]


def _middles(one: str, other: str) -> list[tuple[str, str]]:
    """What two lines have between the same start and the same end, as names of different lengths do."""
    ours, theirs = _pieces(one), _pieces(other)
    start, end = _alike_for(ours, theirs), _alike_for(ours[::-1], theirs[::-1])
    first, second = ("".join(each[start : len(each) - end]).strip() for each in (ours, theirs))
    shared = sum(map(str.isalpha, [*ours[:start], *ours[len(ours) - end :]]))
    return [(first, second)] if NAME.fullmatch(first) and NAME.fullmatch(second) and shared > 1 else []


def _pieces(line: str) -> list[str]:
    """Its words, and each other character by itself."""
    runs = groupby(line, key=lambda each: each.isalpha() and not is_unspaced(each))
    return [piece for is_word, run in runs for piece in (["".join(run)] if is_word else run)]


def _alike_for(ours: list[str], theirs: list[str]) -> int:
    return len(list(takewhile(bool, map(str.__eq__, ours, theirs))))


def _labels(lines: tuple[list[str], list[str]]) -> tuple[str, str] | None:
    """Player 1's and player 2's labels: in their own order if they have one, and otherwise in the order of play."""
    pairs = [pair for one in lines[0] for other in lines[1] for pair in _differences(one, other)]
    for first, second in pairs:
        ends = [label.split()[-1] for label in (first, second)]
        if all(end.isdigit() for end in ends):
            if " " in first and sorted(ends) in (["0", "1"], ["1", "2"]):
                return min(first, second), max(first, second)
        elif sorted(ends) == ["A", "B"]:
            return min(first, second), max(first, second)
        else:
            return next(iter(_middles(first, second) if is_unspaced(first[0]) else []), (first, second))
    return None
