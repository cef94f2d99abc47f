"""What is known of the two hands as a game goes on."""

from collections import Counter
from collections.abc import Sequence

from ...engine.deck import Hands
from .rules import OF_EACH_RANK, PLAYERS, Counts, Pair


class Holdings:
    def __init__(self, dealt: Counts, hands: Hands | None) -> None:
        self.counts = dealt
        self.was_stacked = hands is not None
        self.unplayed = list(dealt)  # of the dealt cards; below zero once won cards are played
        self._tops = [list(hand) for hand in hands] if hands else [[], []]
        # The cards that each certainly has, in any order. A deal that is known only in part proves little.
        self._held = [Counter(hand if len(hand) == size else []) for hand, size in zip(self._tops, dealt, strict=True)]
        self._batches: list[list[list[int]]] | None = [[], []]  # as won, until a war blurs them

    def card(self, player: int, depth: int) -> int | None:
        """The card that lies this deep, counted from 1."""
        return self._tops[player][depth - 1] if depth <= len(self._tops[player]) else None

    def top_pair(self) -> Pair | None:
        first, second = self.card(0, 1), self.card(1, 1)
        return None if first is None or second is None else (first, second)

    def knows_all_of(self, player: int) -> bool:
        return self._held[player].total() >= self.counts[player]

    def cannot_hold(self, player: int, rank: int) -> bool:
        return not self._held[player][rank] and self.knows_all_of(player)

    def is_fifth(self, player: int, rank: int) -> bool:
        """Whether this dealt card is one more of its rank than a deck has."""
        others = self._held[1 - player][rank]
        return self.unplayed[player] > 0 and not self._held[player][rank] and others >= OF_EACH_RANK

    def comes_back_in_order(self, player: int, rank: int) -> bool:
        """Take a won card from the earliest winnings, if it is there."""
        if self._batches is None or not self._batches[player]:
            return True
        earliest = self._batches[player][0]
        if rank not in earliest:
            self._batches = None
            return False
        earliest.remove(rank)
        if not earliest:
            self._batches[player].pop(0)
        return True

    def settle(self, winner: int, pair: Pair, laid: Counts) -> None:
        """The winner takes all that was laid, which began with this pair."""
        loser = 1 - winner
        lost = [pair[loser], *self._tops[loser][1 : laid[loser]]]
        self._held[winner][pair[winner]] = max(self._held[winner][pair[winner]], 1)
        for rank in lost:
            self._held[winner][rank] += 1
            self._held[loser][rank] = max(self._held[loser][rank] - 1, 0)
        if len(lost) < laid[loser]:
            self._held[loser].clear()  # any of them may have gone face down
        if laid != (1, 1):
            self._batches = None
        elif self._batches:
            self._batches[winner].append(list(pair))
        for player in PLAYERS:
            self.unplayed[player] -= laid[player]
            del self._tops[player][: laid[player]]

    def forget(self) -> None:
        self._tops = [[], []]
        self._held, self._batches = [Counter(), Counter()], None

    def recount(self, shown: Sequence[int | None], expected: Counts) -> None:
        """Each turn is judged from the counts that the program itself last showed."""
        first, second = (own if own is not None else due for own, due in zip(shown, expected, strict=True))
        self.counts = first, second
