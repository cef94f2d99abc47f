"""Which numbers on the screen are the card counts: those that start near 26, by their labels and how they move."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from ...reading.card_lines import Item, Key
from .rules import HAND_SIZE, PLAYERS

SMALLEST_HAND, LARGEST_HAND = 18, 56
RARE_SLIP = 0.05
CLEAR_MAJORITY = 0.7
KINDS = ("exact", "line", "phrase", "word", "column")  # of keys, from the closest


class PlainTurn(NamedTuple):
    """A turn before its game's first tie."""

    numbers: Sequence[Item]
    higher: int  # the player with the higher card, aces high


class Place(NamedTuple):
    key: Key
    nth: int  # among a turn's numbers with that key; negative from the end
    late: bool = False  # it is shown with the next turn's cards
    more: int = 0  # the card on the table, where the count leaves it out

    def items(self, numbers: Sequence[Item]) -> list[Item]:
        return [item for item in numbers if self.key in item.value.keys]

    def item(self, numbers: Sequence[Item]) -> Item | None:
        items = self.items(numbers)
        return items[self.nth] if -len(items) <= self.nth < len(items) else None


class Series(NamedTuple):
    """What a place showed in each plain turn."""

    place: Place
    values: list[list[int]]
    first: Item
    words: frozenset[str]  # that always come just before it
    trailing: frozenset[str]  # that always come just after it
    spares: list[Place]  # looser descriptions of the same numbers

    @property
    def moves(self) -> list[int]:
        """The changes that are more than a rare slip, in order of size."""
        moves = Counter(new - old for game in self.values for old, new in pairwise(game))
        return sorted(move for move, count in moves.items() if count > RARE_SLIP * moves.total())

    @property
    def starts(self) -> set[int]:
        return {game[0] for game in self.values if game}


@dataclass(frozen=True)
class Count:
    """Where one player's count is shown: a number, or the sum of a hand and a pile."""

    places: tuple[Place, ...]
    dealt: int
    words: frozenset[str]
    trailing: frozenset[str]
    rises_for_first: float  # the share of turns on which it moves as the first player's should
    spares: tuple[Place, ...] = ()  # for a turn that is worded otherwise


class CountsFound(NamedTuple):
    seats: tuple[Count | None, Count | None] = (None, None)
    unexplained: bool = False  # other numbers might be counts in a form that is not understood
    dwindling: int = 0  # how many numbers count the dealt cards down


def learn_counts(games: Sequence[Sequence[PlainTurn]], card_words: Sequence[frozenset[str]]) -> CountsFound:
    """`card_words` are those that come only before each player's card."""
    series = _all_series(games)
    large = [one for one in series if all(SMALLEST_HAND <= start <= LARGEST_HAND for start in one.starts)]
    totals = [one for one in large if len(one.moves) == 2]
    hands = [one for one in large if one.moves == [-1]]
    piles = [one for one in series if one.moves == [0, 2] and max(one.starts) <= 2]
    if len(totals) < len(PLAYERS) and len(hands) >= len(piles) >= len(PLAYERS):
        found = [_hand_and_pile(hand, pile, games) for hand, pile in zip(hands, piles, strict=False)]
    elif len(totals) < len(PLAYERS) and len(hands) < len(PLAYERS) and (named := _labelled(large, card_words)):
        first, second = (_total(one, games) if one in totals else _from_its_start(one) for one in named)
        return CountsFound((first, second))
    else:
        found = [_total(one, games) for one in totals]
    found.sort(key=lambda count: count.places[0].late)  # those that show each turn's result come first
    opposed = [other for other in found if (other.rises_for_first > 0.5) != (found[0].rises_for_first > 0.5)]
    unexplained = any(one not in totals and one.moves != [0] for one in [*large, *piles])
    return CountsFound(_seat(found[:1] + opposed[:1], card_words), unexplained, len(hands))


def _all_series(games: Sequence[Sequence[PlainTurn]]) -> list[Series]:
    """One for each number that every turn shows, under its closest description, in the order of the screen."""
    first = next(game[0] for game in games if game).numbers
    keys = Counter(key for item in first for key in item.value.keys)
    found: dict[tuple[Item, ...], Series] = {}
    for key in sorted(keys, key=lambda key: KINDS.index(key[0])):
        anywhere = Place(key, 0)
        shown = [[anywhere.items(turn.numbers) for turn in game] for game in games]
        fewest = min(len(items) for game in shown for items in game)
        for nth in range(-fewest, fewest):
            items = [items[nth] for game in shown for items in game]
            if (same := tuple(items)) not in found:
                values = [[items[nth].number for items in game] for game in shown]
                words = frozenset.intersection(*(frozenset(item.value.since) for item in items))
                trailing = frozenset.intersection(*(frozenset(item.value.until) for item in items))
                found[same] = Series(Place(key, nth), values, items[0], words, trailing, [])
            found[same].spares.append(Place(key, nth))
    return sorted(found.values(), key=lambda one: first.index(one.first))


def _labelled(large: Sequence[Series], card_words: Sequence[frozenset[str]]) -> list[Series]:
    """Each player's count, however wrongly it moves: it has the label of their card, or the two part ways."""
    halves = [one for one in large if all(abs(start - HAND_SIZE) <= 2 for start in one.starts)]
    named = [
        [one for one in halves if one.words & own and not one.words & other]
        for own, other in pairwise([*card_words, card_words[0]])
    ]
    if all(named):
        return [own[-1] for own in named]
    moving = [one for one in halves if one.moves != [0]]
    return moving if sorted(one.moves for one in moving) == [[-1], [1]] else []


def _from_its_start(series: Series) -> Count:
    late = series.starts == {HAND_SIZE} and series.moves != [0]
    return Count((series.place._replace(late=late),), HAND_SIZE, series.words, series.trailing, 0.5)


def _total(series: Series, games: Sequence[Sequence[PlainTurn]]) -> Count:
    place, share = _timed(series, games)
    starts = series.starts
    if place.late:
        place = place._replace(more=int(min(starts) == HAND_SIZE - 1))
        return Count((place,), min(starts) + place.more, series.words, series.trailing, share)
    loss, gain = series.moves
    rose = len(starts) == 1 and (next(game[0] for game in games if game).higher == 0) == (share > 0.5)
    dealt = max(starts) - gain if rose else min(starts) - loss
    return Count((place,), dealt, series.words, series.trailing, share, tuple(series.spares))


def _hand_and_pile(hand: Series, pile: Series, games: Sequence[Sequence[PlainTurn]]) -> Count:
    place, share = _timed(pile, games)
    late = place.late and min(hand.starts) >= HAND_SIZE
    hand_place = hand.place._replace(late=place.late, more=int(place.late and not late))
    return Count((hand_place, place), min(hand.starts) + (not late), hand.words | pile.words, pile.trailing, share)


def _timed(series: Series, games: Sequence[Sequence[PlainTurn]]) -> tuple[Place, float]:
    """The place, marked late if it moves a turn after the cards that move it, and how often it rises for the first."""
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
    place = series.place
    if late:  # a war shows it again, so the first one counts
        place = place._replace(nth=place.nth % len(place.items(next(game[0] for game in games if game).numbers)))
    return place._replace(late=late), shares[late]


def _seat(found: Sequence[Count], card_words: Sequence[frozenset[str]]) -> tuple[Count | None, Count | None]:
    """Whose count is whose: by the players' names, or else in the order of the cards."""
    if not found:
        return None, None
    first, second = found[0], found[1] if len(found) > 1 else None
    named = _naming(first.words, second.words if second else frozenset(), card_words)
    may_trail = second and second.trailing - first.trailing and not first.words & (card_words[0] | card_words[1])
    if second and may_trail and (named_after := _naming(first.trailing, second.trailing, card_words)):
        # As in "27 for Gold, 25 for Silver".
        named, first, second = named_after, replace(first, words=first.trailing), replace(second, words=second.trailing)
    in_order = named > 0 if named else bool(second) or first.rises_for_first > 0.5
    return (first, second) if in_order else (second, first)


def _naming(first: frozenset[str], second: frozenset[str], card_words: Sequence[frozenset[str]]) -> int:
    """Above zero where the words by two counts name the players in the order of the cards; below for the reverse."""
    own = (first - second, second - first)
    return sum(len(own[side] & card_words[side]) - len(own[side] & card_words[1 - side]) for side in PLAYERS)
