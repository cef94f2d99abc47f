"""Learns how a program's draws become the two hands, so that the grader can deal any hands it likes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..terminal.transcript import Draw, Luck, Request, SeenEnough
from .luck import SeededLuck
from .shuffles import Shuffle, possible_shuffles
from .verdicts import Evidence

FEWEST_CONFIRMATIONS = 15  # each has one chance in 13 of being luck
STRIDES = (1, -1, 2, -2)  # dealt in halves or in turn, with the top card at either end
MOST_DRAWS, MOST_DRAWS_AFTER_THE_DEAL = 40_000, 3_000
SMALLEST_DEAL = 20
MOST_SUITINGS = 300  # a shuffle that moves every card can deal one order in 52

Hands = tuple[list[int], list[int]]  # top card first


class Sighting(NamedTuple):
    """A deal, and the pairs of cards that came off the top."""

    draws: Sequence[Draw]
    pairs: Sequence[tuple[int, int]]


def fair_luck(seed: int) -> Luck:
    return SeededLuck(seed, most=MOST_DRAWS)


class NoReshuffle:
    """Fair for the deal, and then leaves the hands as they lie, for a program that shuffles again during play."""

    def __init__(self, seed: int, fair_amount: int, most: int = MOST_DRAWS_AFTER_THE_DEAL) -> None:
        self._fair = fair_luck(seed)
        self._fair_amount = fair_amount
        self._left = most

    def draw(self, request: Request) -> Sequence[float]:
        if self._fair_amount > 0:
            self._fair_amount -= request.amount
            return self._fair.draw(request)
        self._left -= 1
        if self._left < 0:
            raise SeenEnough
        return list(range(request.amount)) if request.kind == "order" else [request.low] * request.amount


@dataclass
class StackedDeck:
    shuffle: Shuffle
    seats: tuple[range, range]  # the places in the deck of each player's cards, from the top
    ranks: dict[int, int]  # by label
    reshuffles: bool = False  # the program shuffles again during play, which must be undone

    def __post_init__(self) -> None:
        for label, rank in list(self.ranks.items()):
            self._learn(label, rank)

    def _learn(self, label: int, rank: int) -> None:
        for alike in range(label % self.shuffle.kinds, self.shuffle.size, self.shuffle.kinds):
            self.ranks.setdefault(alike, rank)

    @property
    def unknown_labels(self) -> list[int]:
        return [label for label in range(self.shuffle.size) if label not in self.ranks]

    def hands(self, draws: Sequence[Draw]) -> Hands | None:
        deck = self.shuffle.deck(draws)
        if not deck or self.unknown_labels:
            return None
        first, second = ([self.ranks[deck[place]] for place in seat] for seat in self.seats)
        return first, second

    def note(self, sighting: Sighting) -> None:
        if deck := self.shuffle.deck(sighting.draws):
            for player, seat in enumerate(self.seats):
                for place, pair in zip(seat, sighting.pairs, strict=False):
                    self._learn(deck[place], pair[player])

    def luck_for_ranks(self, hands: Hands, seed: int, keep_order: bool = False) -> Luck:
        """Suits vary with the seed. With `keep_order`, no later shuffle moves a card."""
        chance, size = SeededLuck(seed), self.shuffle.size
        for _ in range(MOST_SUITINGS):
            by_rank = defaultdict(list)
            for label in map(int, chance.draw(Request("order", 0, size - 1, size))):
                by_rank[self.ranks[label]].append(label)
            first, second = ([by_rank[rank].pop() for rank in hand] for hand in hands)
            if self.shuffle.can_make(self._deck_with((first, second))):
                break
        return self.luck_for_labels((first, second), seed, keep_order)

    def luck_for_labels(self, hands: Hands, seed: int, keep_order: bool = False) -> Luck:
        most = MOST_DRAWS // 4 if keep_order else MOST_DRAWS_AFTER_THE_DEAL
        afterwards = NoReshuffle(seed, 0, most) if keep_order or self.reshuffles else fair_luck(seed)
        return self.shuffle.luck(self._deck_with(hands), afterwards)

    def _deck_with(self, hands: Hands) -> list[int]:
        placed = {
            place: label
            for seat, hand in zip(self.seats, hands, strict=True)
            for place, label in zip(seat, hand, strict=False)
        }
        rest = sorted(set(range(self.shuffle.size)) - set(placed.values()))
        return [placed[place] if place in placed else rest.pop() for place in range(self.shuffle.size)]


def dealing_draws(first_card: Evidence) -> list[Draw]:
    """The draws that made the deal: those before the first turn, or else those before its first card."""
    run, step, offset = first_card
    before = [draw for earlier in run.steps[:step] for draw in earlier.draws]
    if sum(draw.request.amount for draw in before) >= SMALLEST_DEAL:
        return before
    return before + [draw for draw in run.steps[step].draws if draw.offset <= (offset or 0)]


def learn_deck(sightings: Sequence[Sighting], dealt: Sequence[int | None], deck_size: int) -> StackedDeck | None:
    """The theory under which each card of the unshuffled deck always shows as the same rank.

    `dealt` gives the size of each hand, or None where the program does not show it.
    """
    for shuffle in possible_shuffles(sightings[0].draws, deck_size):
        decks = [shuffle.deck(sighting.draws) for sighting in sightings]
        if not all(decks):
            continue
        for first, ranks in _seats(decks, sightings, 0, {}):
            for second, all_ranks in _seats(decks, sightings, 1, ranks):
                sizes = (
                    dealt[0] or _hand_size(first, second, shuffle.size),
                    dealt[1] or _hand_size(second, first, shuffle.size),
                )
                return StackedDeck(shuffle, (first[: sizes[0]], second[: sizes[1]]), all_ranks)
    return None


def _hand_size(seat: range, other: range, deck_size: int) -> int:
    """Where the deck is cut in two, a hand runs up to the other one or to the end."""
    if seat.step != other.step or abs(seat.step) > 1:
        return deck_size // 2
    return seat.index(other[0]) if other[0] in seat else len(seat)


def _seats(
    decks: Sequence[list[int]], sightings: Sequence[Sighting], player: int, known: dict[int, int]
) -> Iterator[tuple[range, dict[int, int]]]:
    size, longest = len(decks[0]), max(len(sighting.pairs) for sighting in sightings)
    for stride in STRIDES:
        for start in range(size):
            seat = range(start, size if stride > 0 else -1, stride)
            if len(seat) >= longest and (ranks := _ranks_if_seated(seat, decks, sightings, player, known)):
                yield seat, ranks


def _ranks_if_seated(
    seat: range, decks: Sequence[list[int]], sightings: Sequence[Sighting], player: int, known: dict[int, int]
) -> dict[int, int] | None:
    ranks, confirmations = dict(known), 0
    met = set()  # the same card in the same place again confirms nothing
    for deck, sighting in zip(decks, sightings, strict=True):
        for place, pair in zip(seat, sighting.pairs, strict=False):
            confirmations += deck[place] in ranks and (place, deck[place]) not in met
            met.add((place, deck[place]))
            if ranks.setdefault(deck[place], pair[player]) != pair[player]:
                return None
    return ranks if confirmations >= FEWEST_CONFIRMATIONS else None
