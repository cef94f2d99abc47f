"""One turn that starts with a tie, held against every accepted way to settle it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ...engine.verdicts import Evidence
from ...reading.cards import RANKS
from .findings import SEATS, Fault, War, a_card, both
from .holdings import Holdings
from .rules import PLAYERS, Counts, Outcome, Pair, WarShape, war_outcomes
from .table import Showing, Table

Compare = Callable[[int, int], set[int | None]]  # who may win with these two ranks; None for a tie

LONGEST_WAR = 40  # in pairs of cards shown
MOST_TIES_BY_CHANCE = 2  # in a row, among cards that could not be read
HINTS = {
    "war": "Each player lays the face-down cards and turns one more. The higher takes every card on the table.",
    "repeated-war": "Fight wars in a loop, while the cards are equal, and keep adding to one pile for the winner.",
    "short-war": "Before each war, check that both players have enough cards, and decide what happens if one has not.",
}


def war_length(table: Table, showings: Sequence[Showing], before: Counts) -> int:
    """How many of these showings, of which the first is a tie, belong to its turn."""
    ranks: list[int] = []
    for length, showing in enumerate(showings[:LONGEST_WAR], 1):
        ranks += [card.rank for card in showing.cards]
        decided = len(ranks) > len(PLAYERS) and ranks[-1] != ranks[-2]
        if showing.gains_on(before) or (decided and (table.bare_wars or len(table.gauges) < len(PLAYERS))):
            return length
    return min(len(showings), LONGEST_WAR)


@dataclass
class WarTurn:
    table: Table
    shape: WarShape
    compare: Compare
    holdings: Holdings
    showings: Sequence[Showing]  # none where the program stopped before it showed the tie
    rank: int
    last_of_game: bool

    @cached_property
    def pairs(self) -> list[Pair]:
        """The face-up cards, where they can be told from the others."""
        ranks = [card.rank for showing in self.showings for card in showing.cards]
        if not self.table.bare_wars or len(ranks) % 2:
            return []
        return list(zip(ranks[::2], ranks[1::2], strict=True))

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """The accepted ends, those with the fewest wars first."""
        outcomes = set(war_outcomes(self.holdings.counts, self.shape, self._battle))
        return sorted(outcomes, key=lambda outcome: (outcome.wars, str(outcome)))

    @property
    def counts(self) -> tuple[int | None, int | None]:
        return self.showings[-1].counts if self.showings else (None, None)

    def fitting(self) -> list[Outcome]:
        """The likeliest of the accepted ends that agree with what the program did."""
        fits = [outcome for outcome in self.outcomes if self._fits(outcome)]
        return [outcome for outcome in fits if outcome.wars == fits[0].wars]

    def check_of(self, outcome: Outcome) -> str:
        if outcome.forfeit or outcome.short_hand or any(map(int.__ge__, outcome.laid, self.holdings.counts)):
            return "short-war"
        return "repeated-war" if outcome.wars > 1 else "war"

    def record(self, fits: Sequence[Outcome], evidence: Evidence) -> War:
        readings = {outcome.short_hand for outcome in fits}
        if fits[0].forfeit and len(self.pairs) > fits[0].wars:
            readings = set()  # it turned more cards, so it did not give up at once
        counts = self.holdings.counts
        short = int(counts[1] < counts[0])
        steps = [card.place.step for showing in self.showings for card in showing.cards]
        return War(
            check=self.check_of(fits[0]),
            short_hand=readings.pop() if len(readings) == 1 and counts[0] != counts[1] else "",
            short_player=short,
            cards_left=counts[short] - 1 - (fits[0].wars - 1) * self.shape.laid,
            keys=steps[-1] > steps[1] if len(steps) > len(PLAYERS) else None,
            evidence=evidence,
        )

    def fault(self, crash: str, evidence: Evidence, turn: int) -> Fault:
        """What is wrong with a turn that fits no accepted end."""
        before = self.holdings.counts
        likeliest = [outcome for outcome in self.outcomes if outcome.wars == self.outcomes[0].wars]
        due = min(self.outcomes if self._guessed_a_tie else likeliest, key=self._distance)
        due = likeliest[0] if crash or self.last_of_game else due
        check = self.check_of(due)
        if (crash or self.last_of_game) and min(self.holdings.unplayed) <= max(due.laid):
            check = "short-war"  # the hand is short, though there are won cards to take up
        after = due.counts_after(before)
        errors = [None if shown is None else shown - right for shown, right in zip(self.counts, after, strict=True)]
        did = f"crashed: {crash}" if crash else "ended the game." if self.last_of_game else ""
        if not did:
            did = "played on." if self.counts == (None, None) else f"showed {both(self.counts)}."
        message = (
            f"On turn {turn} the players had {both(before)} cards, and each turned {a_card(self.rank)}. "
            f"{self._expectation(due)} Your program {did}"
        )
        kind: object = "crash" if crash else tuple(errors[:: -1 if due.winner else 1])
        if due.ends_game(before) and 0 in self.counts and (crash or not self.last_of_game):
            kind = "no end"
        sure = bool(crash) or self.table.bare_wars or len({self.check_of(each) for each in self.outcomes}) == 1
        if self.last_of_game:
            needed = min((each.wars for each in self.outcomes if each.ends_game(before)), default=LONGEST_WAR)
            sure = sure or needed > due.wars + MOST_TIES_BY_CHANCE
        by_sight = not crash and self._fits_unseen()
        return Fault(check, message, HINTS[check], evidence, turn, kind, due.wars, sure, by_sight)

    def _fits_unseen(self) -> bool:
        """Whether the turn would be right if its cards had been misread."""
        return bool(self.pairs) and bool(replace(self, table=replace(self.table, bare_wars=False)).fitting())

    @property
    def _guessed_a_tie(self) -> bool:
        return self.outcomes[0].wars != self.outcomes[-1].wars and not self.pairs

    def _battle(self, war: int, depths: Counts) -> set[int | None]:
        cards = [self.holdings.card(player, depths[player]) for player in PLAYERS]
        if None in cards and war < len(self.pairs):
            return self.compare(*self.pairs[war])
        if cards == [None, None]:
            return {*PLAYERS, None}
        first, second = (RANKS if card is None else [card] for card in cards)
        return {winner for one in first for other in second for winner in self.compare(one, other)}

    def _fits(self, outcome: Outcome) -> bool:
        before = self.holdings.counts
        if outcome.ends_game(before) and self.last_of_game:
            # A forfeit moves the cards as the student likes, but it needs as many ties as it supposes.
            return outcome.wars <= self.outcomes[0].wars + (0 if self.pairs else 1) and (
                outcome.forfeit or not self.pairs or len(self.pairs) > outcome.wars
            )
        if outcome.forfeit or not self.showings or (self.last_of_game and self.counts == (None, None)):
            return False
        return self._distance(outcome) == 0

    def _distance(self, outcome: Outcome) -> int:
        after = outcome.counts_after(self.holdings.counts)
        return sum(abs(shown - due) for shown, due in zip(self.counts, after, strict=True) if shown is not None)

    def _expectation(self, due: Outcome) -> str:
        before, laid = self.holdings.counts, self.shape.laid
        again = f"{'The war was a tie too' if due.wars == 2 else f'{due.wars - 1} wars were ties too'}. " * (
            due.wars > 1
        )
        if due.forfeit or due.short_hand:
            left = [count - 1 - (due.wars - 1) * laid for count in before]
            return (
                f"{again}That left {left[0]} and {left[1]} for a war that takes {laid}. Expected the shorter hand to "
                "lose, or its last card to be played face up."
            )
        depth = 1 + (due.wars - 1) * laid + self.shape.decisive
        cards = [self.holdings.card(player, depth) for player in PLAYERS]
        known = self.pairs[due.wars] if None in cards and due.wars < len(self.pairs) else cards
        faces = " against ".join(a_card(card) for card in known if card) if all(known) else ""
        if not faces:
            return f"{again}Expected one player to take all {sum(due.laid)} cards."
        return (
            f"{again}After {laid - 1} face down came {faces}. Expected {SEATS[due.winner or 0]} to take all "
            f"{sum(due.laid)} cards, leaving {both(due.counts_after(before))}."
        )
