"""One turn that starts with a tie, held against every accepted way to settle it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ...engine.findings import Crash
from ...engine.verdicts import Evidence
from ...reading.cards import RANKS
from ...terminal.transcript import Transcript
from .holdings import Holdings
from .layout import Card, Layout, Showing
from .notes import HINTS, Slip, War, fault
from .rules import PLAYERS, SEATS, Compare, Counts, HouseRules, Pair, Settlement, a_card, war_settlements

LONGEST_WAR = 40  # in pairs of cards shown
MOST_TIES_BY_CHANCE = 2  # in a row, among cards that could not be read


def war_length(layout: Layout, showings: Sequence[Showing], before: Counts, compare: Compare) -> int:
    """How many of these showings, of which the first is a tie, belong to its turn."""
    cards: list[Card] = []
    for length, showing in enumerate(showings[:LONGEST_WAR], 1):
        cards += showing.cards
        first, second, *_, last_but_one, last = (card.item.value.before for card in [*cards, *cards[-2:]])
        one_players = (
            last_but_one == last in (first, second) and first != second
        )  # a hand's cards come together, so these are no pair
        decided = len(cards) > len(PLAYERS) and (one_players or compare(cards[-2].rank, cards[-1].rank) != {None})
        is_told = not layout.winning_lines.keys().isdisjoint(showing.templates)
        was_won = showing.gains_on(before) if layout.counts else is_told
        may_end = layout.bare_wars or (len(layout.counts) < len(PLAYERS) and not layout.is_midwar(showing))
        if was_won or (decided and may_end):
            return length
    return min(len(showings), LONGEST_WAR)


def count_errors(shown: Sequence[int | None], due: Counts, winner: int | None) -> tuple[int | None, ...]:
    """How far each count is out, the winner's first."""
    errors = tuple(None if count is None else count - right for count, right in zip(shown, due, strict=True))
    return errors[::-1] if winner else errors


@dataclass
class WarTurn:
    layout: Layout
    rules: HouseRules
    holdings: Holdings
    showings: Sequence[Showing]  # none where the program stopped before it showed the tie
    rank: int
    last_of_game: bool

    @cached_property
    def ranks(self) -> list[int]:
        return [card.rank for showing in self.showings for card in showing.cards]

    @cached_property
    def pairs(self) -> list[Pair]:
        """The face-up cards, where they can be told from the others."""
        if not self.layout.bare_wars or len(self.ranks) % 2:
            return []
        return list(zip(self.ranks[::2], self.ranks[1::2], strict=True))

    @cached_property
    def settlements(self) -> list[Settlement]:
        """The accepted ends, those with the fewest wars first."""
        ends = set(war_settlements(self.holdings.counts, self.rules.shape, self._battle))
        return sorted(ends, key=lambda end: (end.wars, str(end)))

    @property
    def counts(self) -> tuple[int | None, int | None]:
        return self.showings[-1].counts if self.showings else (None, None)

    def fitting(self, with_further_ties: bool = False) -> list[Settlement]:
        """The likeliest of the accepted ends that agree with what the program did."""
        fits = [end for end in self.settlements if self._fits(end)]
        return [end for end in fits if with_further_ties or end.wars == fits[0].wars]

    def check_of(self, end: Settlement) -> str:
        if end.forfeit or end.short_hand or any(map(int.__ge__, end.laid, self.holdings.counts)):
            return "short-war"
        return "repeated-war" if end.wars > 1 else "war"

    def record(self, fits: Sequence[Settlement], line: Evidence) -> War:
        end, counts = fits[0], self.holdings.counts
        readings = {each.short_hand for each in fits}
        same_end = any(not each.forfeit and each.winner == end.winner for each in self.settlements)
        if end.forfeit and (len(self.pairs) > end.wars or (same_end and self.holdings.was_stacked)):
            readings = set()  # it may have turned more cards, and not given up at once
        decided: bool | None = True
        if len({each.winner for each in self.settlements}) > 1 and self.rules.wars_go_to_the_higher:
            has_faces = (
                len(self.ranks) >= 2 * len(PLAYERS) and self.layout.seats_war_cards and not self.holdings.was_stacked
            )
            decided = end.winner in self.rules.compare(*self.ranks[-2:]) if has_faces else None
        short = int(counts[1] < counts[0])
        steps = [card.line.step for showing in self.showings for card in showing.cards]
        return War(
            check=self.check_of(end),
            winner=end.winner,
            decided=decided,
            short_hand=readings.pop() if len(readings) == 1 and counts[0] != counts[1] else "",
            short_player=short,
            cards_left=counts[short] - 1 - (end.wars - 1) * self.rules.shape.laid,
            keys=steps[-1] > steps[1] if len(steps) > len(PLAYERS) else None,
            line=line,
        )

    def slip(self, opening: str, turn: int, run: Transcript, crashed: bool) -> Slip:
        """What is wrong with a turn that fits no accepted end. `opening` says which turn it is."""
        before, ends = self.holdings.counts, self.settlements
        stopped = crashed or self.last_of_game
        likeliest = ends if not self.pairs else [end for end in ends if end.wars == ends[0].wars]
        due = ends[0] if stopped else min(likeliest, key=self._likeness)
        check, after = self.check_of(due), due.counts_after(before)
        errors = count_errors(self.counts, after, due.winner)
        kind = "crash" if crashed else "counts" if any(errors) and not stopped else "result"
        is_short = any(end.forfeit and end.wars == due.wars for end in ends)
        if stopped and min(self.holdings.unplayed) <= max(due.laid) and not is_short:
            check, kind = "short-war", "no pile"  # the hand is short, though there are won cards to take up
        if due.ends_game(before) and 0 in self.counts and (crashed or not self.last_of_game):
            kind = "no end"
        sure = crashed or self.layout.bare_wars or len(set(map(self.check_of, ends))) == 1
        if self.last_of_game:
            needed = min((end.wars for end in ends if end.ends_game(before)), default=LONGEST_WAR)
            sure = sure or needed > due.wars + MOST_TIES_BY_CHANCE
        situation = f"{opening} the top cards tied, at {a_card(self.rank)} each. {self._situation(due)}".strip()
        if crashed:
            return Slip(check, Crash(situation, run, HINTS[check]), turn, kind, due.wars)
        expected = f"{situation} {self._expectation(due)}"
        if self.last_of_game:
            finding = fault(check, f"{expected}, but the game ended there", Evidence(run))
        else:
            last = self.showings[-1]
            lines = [line for player, line in last.count_lines.items() if self.counts[player] != after[player]]
            lines = lines or [line for _, line in filter(None, [self.layout.announcement(last)]) if not due.forfeit]
            found = last.quote(lines[0]) if lines else last.at()
            finding = fault(check, expected if lines else f"{expected}, but the game went on", found)
        by_sight = bool(self.pairs) and bool(replace(self, layout=replace(self.layout, bare_wars=False)).fitting())
        by_our_count = (
            None in self.counts and (stopped or check == "short-war") and len(self.layout.counts) < len(PLAYERS)
        )
        return Slip(check, finding, turn, kind, due.wars, sure, errors * (kind == "counts"), by_our_count, by_sight)

    def _battle(self, war: int, depths: Counts) -> set[int | None]:
        cards = [self.holdings.card(player, depths[player]) for player in PLAYERS]
        if None in cards and war < len(self.pairs):
            winners = self.rules.compare(*self.pairs[war])
            winners = winners if self.layout.seats_war_cards or winners == {None} else set(PLAYERS)
        elif cards == [None, None]:
            winners = {*PLAYERS, None}
        else:
            first, second = (RANKS if card is None else [card] for card in cards)
            winners = {winner for one in first for other in second for winner in self.rules.compare(one, other)}
        return winners if self.rules.wars_go_to_the_higher or winners == {None} else winners | set(PLAYERS)

    def _fits(self, end: Settlement) -> bool:
        if end.ends_game(self.holdings.counts) and self.last_of_game:
            # A forfeit moves the cards as the student likes, but it needs as many ties as it supposes.
            was_fought = not self.pairs or len(self.pairs) > end.wars
            adds_up = self.holdings.was_stacked and None not in self.counts and not self._distance(end)
            most = self.settlements[0].wars if self.pairs else max(self.settlements[0].wars + 1, self._announced_wars)
            return end.wars <= most and (end.forfeit or was_fought or adds_up)
        if end.forfeit or not self.showings:
            return False
        if self.counts != (None, None):
            return self._distance(end) == 0
        said = None if self.layout.counts else self.layout.announcement(self.showings[-1])
        return not self.last_of_game and (said is None or said[0] == end.winner)

    @cached_property
    def _announced_wars(self) -> int:
        """How often the words of a war come, and one more for the tie that could not be fought."""
        templates = [template for showing in self.showings for template in showing.templates]
        return min(filter(None, map(templates.count, self.layout.war_lines)), default=0) + 1

    def _distance(self, end: Settlement) -> int:
        after = end.counts_after(self.holdings.counts)
        return sum(abs(shown - due) for shown, due in zip(self.counts, after, strict=True) if shown is not None)

    def _likeness(self, end: Settlement) -> tuple[int, bool]:
        """Between equally near ends, the loser's count tells which was played: it is the winnings that go astray."""
        return self._distance(end), bool(
            count_errors(self.counts, end.counts_after(self.holdings.counts), end.winner)[1]
        )

    def _situation(self, due: Settlement) -> str:
        laid = self.rules.shape.laid
        again = {1: "", 2: "The war was a tie too. "}.get(due.wars, f"{due.wars - 1} wars were ties too. ")
        if due.forfeit or due.short_hand:
            left = [count - 1 - (due.wars - 1) * laid for count in self.holdings.counts]
            short = left.index(min(left))
            return f"{again}By the rules {SEATS[short]} then has {left[short]} left, for a war that takes {laid}."
        depth = 1 + (due.wars - 1) * laid + self.rules.shape.decisive
        cards = [self.holdings.card(player, depth) for player in PLAYERS]
        if all(cards):
            faces = " against ".join(a_card(card) for card in cards if card)
            return f"{again}After {laid - 1} face down, the hands hold {faces}."
        if due.wars < len(self.pairs):
            return f"{again}Then came {' against '.join(map(a_card, self.pairs[due.wars]))}."
        return again.strip()

    def _expectation(self, due: Settlement) -> str:
        if due.forfeit or due.short_hand:
            return "Expected the shorter hand to lose, or its last card to be played face up"
        if len({end.winner for end in self.settlements}) > 1:
            return f"Expected one player to take all {sum(due.laid)} cards"
        first, second = due.counts_after(self.holdings.counts)
        leaving = f", leaving {first} and {second}" if self.counts != (None, None) else ""
        return f"Expected {SEATS[due.winner or 0]} to take all {sum(due.laid)} cards{leaving}"
