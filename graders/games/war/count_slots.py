"""Which numbers on the screen are the card counts: those that start near 26 and move with each turn's winner."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from .lines import Item
from .rules import HAND_SIZE, PLAYERS

Key = tuple[str, ...]
Numbers = dict[Key, list[Item]]  # those shown with one pair of cards

SMALLEST_HAND, LARGEST_HAND = 18, 56
NEARLY_ALL = 0.95
CLEAR_MAJORITY = 0.7


class Sample(NamedTuple):
    """A turn before its game's first tie."""

    numbers: Numbers
    higher: int  # the player with the higher card, aces high


class Slot(NamedTuple):
    key: Key
    nth: int  # among the numbers with that key; negative from the end
    late: bool = False  # it is shown with the next turn's cards
    more: int = 0  # the card on the table, where the count leaves it out

    def item(self, numbers: Numbers) -> Item | None:
        items = numbers.get(self.key, [])
        return items[self.nth] if -len(items) <= self.nth < len(items) else None


class Series(NamedTuple):
    """What a slot showed in each sample."""

    slot: Slot
    values: list[list[int]]
    first: Item
    words: frozenset[str]  # that always come just before it
    trailing: frozenset[str]  # that always come just after it
    spares: list[Slot]  # looser descriptions of the same numbers

    @property
    def moves(self) -> list[int]:
        """The changes that are more than a rare slip, in order of size."""
        moves = Counter(new - old for game in self.values for old, new in pairwise(game))
        return sorted(move for move, count in moves.items() if count > (1 - NEARLY_ALL) * moves.total())

    @property
    def starts(self) -> set[int]:
        return {game[0] for game in self.values if game}


@dataclass(frozen=True)
class Gauge:
    """One player's count: a number, or the sum of a hand and a pile."""

    slots: tuple[Slot, ...]
    dealt: int
    words: frozenset[str]
    trailing: frozenset[str]
    spares: tuple[Slot, ...] = ()  # for a turn that is worded otherwise


@dataclass(frozen=True)
class CountSlots:
    gauges: tuple[Gauge | None, Gauge | None]
    unexplained: bool  # other numbers might be counts in a form that is not understood


def numbers_by_key(items: Sequence[Item]) -> Numbers:
    numbers: Numbers = defaultdict(list)
    for item in items:
        value = item.value
        numbers["exact", value.before, value.after].append(item)
        numbers["line", value.before].append(item)
        numbers["phrase", *value.since, value.after].append(item)
        numbers["column", value.column].append(item)
        for word in set(value.since):
            numbers["word", word].append(item)
    return dict(numbers)


def learn_count_slots(games: Sequence[Sequence[Sample]], card_words: Sequence[frozenset[str]]) -> CountSlots:
    """`card_words` are those that come only before each player's card."""
    series = _all_series(games)
    large = [one for one in series if all(SMALLEST_HAND <= start <= LARGEST_HAND for start in one.starts)]
    totals = [one for one in large if len(one.moves) == 2]
    hands = [one for one in large if one.moves == [-1]]
    piles = [one for one in series if one.moves == [0, 2] and max(one.starts) <= 2]
    if len(totals) < len(PLAYERS) and len(hands) >= len(piles) >= len(PLAYERS):
        found = [_hand_and_pile(hand, pile, games) for hand, pile in zip(hands, piles, strict=False)]
    elif not totals and sorted(one.moves for one in large if one.moves != [0]) == [[-1], [1]]:
        totals = [one for one in large if one.moves != [0]]
        found = [_one_way(one) for one in totals]
    else:
        found = [_total(one, games) for one in totals]
    # Counts that show each turn's result come first.
    found.sort(key=lambda pair: any(slot.late for slot in pair[0].slots))
    gauges = found[:1] + [other for other in found if (other[1] > 0.5) != (found[0][1] > 0.5)][:1]
    explained = {one.first for one in totals}
    unexplained = any(one.first not in explained and one.moves != [0] for one in [*large, *piles])
    return CountSlots(_seat(gauges, card_words), unexplained or (not gauges and _shows_counts_somehow(games)))


def _all_series(games: Sequence[Sequence[Sample]]) -> list[Series]:
    """One for each number that every turn shows, under its closest description, in the order of the screen."""
    first = next(game[0] for game in games if game)
    order = [item for key, items in first.numbers.items() if key[0] == "line" for item in items]
    found: dict[tuple[int, ...], Series] = {}
    for kind in ("exact", "line", "phrase", "word", "column"):
        for key in (key for key in first.numbers if key[0] == kind):
            count = len(first.numbers[key])
            for slot in (Slot(key, index) for index in range(-count, count)):
                shown = [[slot.item(sample.numbers) for sample in game] for game in games]
                items = [item for game in shown for item in game if item]
                if len(items) == sum(map(len, games)):
                    values = [[item.value.token.value for item in game if item] for game in shown]
                    words = frozenset.intersection(*(frozenset(item.value.since) for item in items))
                    trailing = frozenset.intersection(*(frozenset(item.value.until) for item in items))
                    series = Series(slot, values, items[0], words, trailing, [])
                    found.setdefault(tuple(map(id, items)), series).spares.append(slot)
    return sorted(found.values(), key=lambda one: (one.first.line, len(one.first.value.before), order.index(one.first)))


def _total(series: Series, games: Sequence[Sequence[Sample]]) -> tuple[Gauge, float]:
    """The gauge, and the share of turns on which it rises with the first player's higher card."""
    slot, share = _timed(series, games)
    if slot.late:
        start = min(series.starts)
        slot = slot._replace(more=int(start == HAND_SIZE - 1))
        return Gauge((slot,), start + slot.more, series.words, series.trailing), share
    loss, gain = series.moves
    starts = series.starts
    rose = len(starts) == 1 and (next(game[0] for game in games if game).higher == 0) == (share > 0.5)
    dealt = max(starts) - gain if rose else min(starts) - loss
    return Gauge((slot,), dealt, series.words, series.trailing, tuple(series.spares)), share


def _one_way(series: Series) -> tuple[Gauge, float]:
    """The count of a player who wins every turn, or loses every turn."""
    (move,), start = series.moves, min(series.starts)
    slot = series.slot._replace(late=start == HAND_SIZE)
    return Gauge((slot,), start if slot.late else start - move, series.words, series.trailing), float(move > 0)


def _hand_and_pile(hand: Series, pile: Series, games: Sequence[Sequence[Sample]]) -> tuple[Gauge, float]:
    slot, share = _timed(pile, games)
    late = slot.late and min(hand.starts) >= HAND_SIZE
    hand_slot = hand.slot._replace(late=slot.late, more=int(slot.late and not late))
    return Gauge((hand_slot, slot), min(hand.starts) + (not late), hand.words | pile.words, pile.trailing), share


def _timed(series: Series, games: Sequence[Sequence[Sample]]) -> tuple[Slot, float]:
    """The slot, marked late if it moves a turn after the cards that move it."""
    gain = series.moves[-1]
    shares = []
    for lag in (0, 1):
        hits = [
            (values[turn] - values[turn - 1] == gain) == (game[turn - lag].higher == 0)
            for values, game in zip(series.values, games, strict=True)
            for turn in range(1, len(game))
        ]
        shares.append(sum(hits) / len(hits))
    late = len(series.starts) == 1 and max(shares[0], 1 - shares[0]) < CLEAR_MAJORITY
    slot = series.slot
    if late:  # a war shows it again, so the first one counts
        count = len(next(game[0] for game in games if game).numbers[slot.key])
        slot = slot._replace(nth=slot.nth % count, late=True)
    return slot, shares[late]


def _seat(
    found: Sequence[tuple[Gauge, float]], card_words: Sequence[frozenset[str]]
) -> tuple[Gauge | None, Gauge | None]:
    """Whose count is whose: by the players' names, or else in the order of the cards."""
    if not found:
        return None, None
    first, second = found[0][0], found[1][0] if len(found) > 1 else None
    named = _naming(first.words, second.words if second else frozenset(), card_words)
    may_trail = second and second.trailing - first.trailing and not first.words & (card_words[0] | card_words[1])
    if second and may_trail and (named_after := _naming(first.trailing, second.trailing, card_words)):
        # As in "27 for Gold, 25 for Silver".
        named, first, second = named_after, replace(first, words=first.trailing), replace(second, words=second.trailing)
    in_order = named > 0 if named else bool(second) or found[0][1] > 0.5
    return (first, second) if in_order else (second, first)


def _naming(first: frozenset[str], second: frozenset[str], card_words: Sequence[frozenset[str]]) -> int:
    """Above zero where the words by two counts name the players in the order of the cards; below for the reverse."""
    own = (first - second, second - first)
    return sum(len(own[side] & card_words[side]) - len(own[side] & card_words[1 - side]) for side in PLAYERS)


def _shows_counts_somehow(games: Sequence[Sequence[Sample]]) -> bool:
    """Whether every first turn shows 25 or 27, in whatever wording."""
    first_turns = [game[0].numbers for game in games if game]
    shown = [{item.value.token.value for items in numbers.values() for item in items} for numbers in first_turns]
    return all(values & {HAND_SIZE - 1, HAND_SIZE + 1} for values in shown)
