"""Which values on the screen are the cards played: those that jump about among the ranks from turn to turn."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, groupby, pairwise
from operator import attrgetter

from .card_lines import Item, Key, Line, Wording
from .cards import ACE, JOKER, RANKS, spellings

FEWEST_RANKS = 4
FEWEST_SAMPLES = 4
SMALLEST_JUMP = 3  # a count or a round's number moves by less
COMMONEST_SHARE = 0.6  # of one value; the size of the pot is nearly always 2
MOSTLY = 0.8
LONGEST_ROW = 12  # of values; a longer one is a whole hand
ECHO_SHARE, ECHO_REACH = 0.9, 2
CLOSENESS = (1, 2, 3, 4)  # how many parts of a place are used to tell it from others


@dataclass
class CardPlaces:
    keys: set[Key] = field(default_factory=set)
    echoes: set[Key] = field(default_factory=set)  # these repeat a card, as in "King beats 5"
    recaps: set[Key] = field(default_factory=set)  # echoes that end a row which only picks cards from the row above
    twice: set[Key] = field(default_factory=set)  # rows that come twice, at the top and the bottom of a box
    listings: set[str] = field(default_factory=set)  # the starts of lines that list a whole hand
    retold: bool = False  # each pair comes again at once, in words that also give cards
    _found: dict[Key, Key | None] = field(default_factory=dict, init=False)

    def key(self, item: Item) -> Key | None:
        if (place := item.place) not in self._found:
            self._found[place] = next((place[:end] for end in CLOSENESS if place[:end] in self.keys), None)
        return self._found[place]

    def cards(self, rows: Sequence[list[tuple[Key, Item]]]) -> list[tuple[Key, Item]]:
        """Each card once, in order."""
        first_time = {key: cycle((True, False)) for key in self.twice}
        once = (row for row in rows if row[0][0] not in first_time or next(first_time[row[0][0]]))
        cards = [card for row in once if row[-1][0] not in self.recaps for card in row if card[0] not in self.echoes]
        return _told_once(cards) if self.retold else cards

    def lines(self, items: Sequence[Item]) -> list[list[Item]]:
        return [line for line in _lines(items) if len(line) <= LONGEST_ROW and _start(line) not in self.listings]

    def rows(self, items: Sequence[Item]) -> list[list[tuple[Key, Item]]]:
        keyed = ([(key, item) for item in line if (key := self.key(item))] for line in self.lines(items))
        return [row for row in keyed if row]


def learn_card_places(games: Sequence[Sequence[Item]]) -> CardPlaces:
    places = CardPlaces()
    places.listings = {_start(line) for game in games for line in _lines(game) if len(line) > LONGEST_ROW} - {""}
    items = [item for game in games for line in places.lines(game) for item in line]
    places.keys = set(_card_keys(items, 0))
    rows = [places.rows(game) for game in games]
    cards = [places.cards(game) for game in rows]
    once = [[item.number for _, item in _told_once(game)] for game in cards]
    pairs = {pair for game in once for pair in zip(game[::2], game[1::2], strict=False)}
    places.twice = _rows_shown_twice(rows)
    places.echoes = _echoes([places.cards(game) for game in rows])
    places.echoes -= _ties_in_their_own_words([row for game in rows for row in game], places.echoes)
    places.recaps = _recaps(rows, places.echoes)
    # Where no wording tells all the repeats from the cards, their order may.
    left = sum(len(places.cards(game)) for game in rows)
    if sum(map(len, once)) < min(COMMONEST_SHARE * sum(map(len, cards)), MOSTLY * left) and len(pairs) > 2 * len(games):
        return replace(places, twice=set(), echoes=set(), recaps=set(), retold=True)
    return places


def _told_once(cards: Sequence[tuple[Key, Item]]) -> list[tuple[Key, Item]]:
    """Without each pair that repeats the one before it, in either order, with no input between."""
    kept: list[tuple[Key, Item]] = []
    last = None
    for index in range(0, len(cards), 2):
        pair = cards[index : index + 2]
        told = (pair[-1][1].step, sorted(item.number for _, item in pair))
        kept += pair if told != last else []
        last = told if told != last else None
    return kept


def most_unread_ranks(places: CardPlaces, items: Sequence[Item]) -> int:
    """How many values the busiest place holds that was not taken for a card's, though it could be one."""
    groups = _by_key([item for item in items if not places.key(item)], 0).values()
    return max((len(group) for group in groups if _could_be_ranks(group)), default=0)


def unlisted_ranks(wording: Wording, places: CardPlaces, games: Sequence[Sequence[Line]]) -> dict[str, int]:
    """Words that stand where cards do, one for each rank that never showed. Which is which is only a guess."""
    texts = {line.text for game in games for line in game}
    shown = {text: _ranks_in(text, wording, places) for text in texts}
    seen = {ACE if rank == 1 else rank for ranks in shown.values() for rank in ranks}
    missing = [rank for rank in RANKS if rank not in seen]
    if not missing or not seen:
        return {}
    usual = {wording.parse(text).template for text in texts if shown[text]}
    fitting: Counter[str] = Counter()
    for text in texts:
        for word in set(spellings(text)):
            trial = replace(wording, learnt={word: ACE})
            if trial.parse(text).template in usual and len(_ranks_in(text, trial, places)) > len(shown[text]):
                fitting[word] += 1
    return dict(zip(sorted(fitting), missing, strict=True)) if len(fitting) == len(missing) else {}


def _ranks_in(text: str, wording: Wording, places: CardPlaces) -> list[int]:
    values = wording.parse(text).values
    return [value.token.value for value in values if {(value.before,), (value.before, value.after)} & places.keys]


def _lines(items: Iterable[Item]) -> list[list[Item]]:
    return [list(line) for _, line in groupby(items, key=attrgetter("line"))]


def _start(line: Sequence[Item]) -> str:
    return line[0].value.before or line[0].heading


def _card_keys(items: Sequence[Item], level: int) -> Iterable[Key]:
    for key, group in _by_key(items, level).items():
        if _counts_up(group):
            continue  # some of its numbers, picked by the line above them, might seem to jump about
        finest = level == len(CLOSENESS) - 1
        parts = [] if finest else list(_by_key(group, level + 1).values())
        alike = _look_like_cards(group)
        kept = [part for part in parts if not (alike and _is_no_card(part, group))]
        if level == len(CLOSENESS) - 2 and _is_a_count(group):
            kept = [part for part in kept if len(part) >= 4 * FEWEST_SAMPLES]  # a few may be low, as after a lost war
        if alike and len(kept) == len(parts):
            yield key
        else:
            yield from _card_keys([item for part in kept for item in part], level + 1)


def _by_key(items: Sequence[Item], level: int) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[item.place[: level + 1]].append(item)
    return groups


def _counts_up(items: Sequence[Item]) -> bool:
    """As the number of the turn does, or a score."""
    steps = [later.number - item.number for item, later in pairwise(items)]
    rises = sum(step < 0 for step in steps) < (1 - MOSTLY) * len(steps) < sum(step > 0 for step in steps)
    return rises and len(items) > 4 * FEWEST_SAMPLES and not _are_marked(items)


def _is_a_count(items: Sequence[Item]) -> bool:
    """Whether they have a label, and are mostly too high for cards."""
    are_high = 2 * sum(item.number > JOKER for item in items) > len(items)
    return are_high and bool(items[0].value.before) and not _are_marked(items)


def _could_be_ranks(items: Sequence[Item]) -> bool:
    values = {item.number for item in items}
    return all(0 <= value <= JOKER for value in values) and len(values) >= FEWEST_RANKS


def _look_like_cards(items: Sequence[Item]) -> bool:
    values = [item.number for item in items]
    if not _could_be_ranks(items):
        return False
    if len(values) >= 2 * FEWEST_SAMPLES and max(Counter(values).values()) > COMMONEST_SHARE * len(values):
        return False
    return _are_marked(items) or jumps_about(values)


def jumps_about(values: Sequence[int]) -> bool:
    # Two players' counts may share a wording, so a count is told by standing still against the one before the last too.
    moves = [[abs(new - old) for old, new in zip(values, values[gap:], strict=False) if new != old] for gap in (1, 2)]
    return all(sum(move >= SMALLEST_JUMP for move in some) > 0.4 * len(some) for some in moves)


def _are_marked(items: Sequence[Item]) -> bool:
    """Whether they come with what only a card has: a rank's name, or changing suits."""
    tokens = [item.value.token for item in items]
    return any(token.kind == "rank" for token in tokens) or len({token.suit for token in tokens} - {""}) > 1


def _is_no_card(part: Sequence[Item], group: Sequence[Item]) -> bool:
    """Whether these values, such as a winning streak, only share their wording with cards."""
    enough = FEWEST_SAMPLES * (2 if _are_marked(group) else 8)
    return _is_a_fixed_number(part) or (len(part) >= enough and not _are_marked(part) and not _look_like_cards(part))


def _is_a_fixed_number(items: Sequence[Item]) -> bool:
    tokens = [item.value.token for item in items]
    few_values = len({token.value for token in tokens}) <= (1 if len(tokens) < 4 * FEWEST_SAMPLES else 2)
    return len(tokens) >= FEWEST_SAMPLES and few_values and not _are_marked(items)


def _rows_shown_twice(games: Sequence[list[list[tuple[Key, Item]]]]) -> set[Key]:
    alike: dict[Key, list[bool]] = defaultdict(list)
    for game in games:
        rows = defaultdict(list)
        for row in game:
            # A row that comes again only after an input is a card that was played again.
            rows[row[0][0]].append([(item.step, item.number) for _, item in row])
        for key, ranks in rows.items():
            alike[key] += [top == bottom for top, bottom in zip(ranks[::2], ranks[1::2], strict=False)]
    return _nearly_always(alike, 4 * FEWEST_SAMPLES)


def _echoes(games: Sequence[list[tuple[Key, Item]]]) -> set[Key]:
    """An echo is one from the first turn on, unlike a card that is wrongly played again."""
    repeats, at_first = defaultdict(list), defaultdict(list)
    for cards in games:
        recent: list[int] = []
        met: set[Key] = set()
        for key, item in cards:
            rank = item.number
            repeats[key].append(rank in recent[-ECHO_REACH:])
            if key not in met:
                met.add(key)
                at_first[key].append(repeats[key][-1])
            recent = [*(other for other in recent[-ECHO_REACH:] if other != rank), rank]
    return {key for key in _nearly_always(repeats, FEWEST_SAMPLES) if 2 * sum(at_first[key]) > len(at_first[key])}


def _ties_in_their_own_words(rows: Sequence[list[tuple[Key, Item]]], echoes: set[Key]) -> set[Key]:
    """The second card of a rare line such as "5 ties with 5" always repeats the first, and yet is no echo."""
    pairs = (row for row in rows if len(row) == 2 and row[0][1].number == row[1][1].number)
    seconds = [second for (first, _), (second, _) in pairs if first not in echoes]
    return set(seconds) if len(seconds) < (1 - MOSTLY) * len(rows) else set()


def _recaps(games: Sequence[list[list[tuple[Key, Item]]]], echoes: set[Key]) -> set[Key]:
    """A war may list its cards and then repeat the face-up ones, the first of them in the words of a turn's card."""
    picked = defaultdict(list)
    for above, row in (two for game in games for two in pairwise(game)):
        if row[-1][0] in echoes:
            is_picked = {item.number for _, item in row} <= {item.number for _, item in above}
            picked[row[-1][0]].append(is_picked and len(above) > len(row))
    return _nearly_always(picked, FEWEST_SAMPLES)


def _nearly_always(samples: dict[Key, list[bool]], fewest: int) -> set[Key]:
    return {key for key, hits in samples.items() if len(hits) >= fewest and sum(hits) >= ECHO_SHARE * len(hits)}
