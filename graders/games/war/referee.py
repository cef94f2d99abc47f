"""Follows one game as it was shown, turn by turn, and notes what was right and what was wrong."""

from dataclasses import dataclass
from typing import NamedTuple

from ...engine.opening import prompt_at
from ...engine.verdicts import Evidence
from .driving import Run
from .findings import SEATS, Comparison, End, Fault, Findings, War, a_card, both
from .holdings import Holdings
from .rules import PLAYERS, Outcome, WarShape, higher
from .stacking import Hands
from .table import Showing, Table
from .wars import HINTS, Compare, WarTurn, war_length

SHORTEST_CAP = 50  # turns, for a game that is cut short because it might never end
MOST_CLOSING_PAUSES = 6
WINNINGS_HINT = "Take one card off each hand, and add both, once each, to the winner's cards."
LAST_WAR_HINT = "When a player cannot fight a war, move each of their cards to the other player once."
END_HINT = "After every turn, end the game if either player has no cards, and not before."


@dataclass(frozen=True, eq=False)
class Game:
    run: Run
    showings: list[Showing]
    hands: Hands | None  # as dealt, where the shuffle is understood


class Rules(NamedTuple):
    """The rules to follow a game by: the assignment's, or the program's own where a check has failed already."""

    shape: WarShape
    compare: Compare


class Referee:
    def __init__(self, table: Table, rules: Rules, game: Game) -> None:
        self._table, self._rules, self._game = table, rules, game
        self._findings = Findings()
        self._run = game.run.transcript
        self._holdings = Holdings(table.dealt, game.hands)
        self._turn = 0
        self._unconfirmed: list[War] = []  # wars whose result no count has shown yet
        self._blamed = "winnings"  # for cards that go astray: the deepest rule that has moved any
        self._last_war_step: int | None = None

    def follow(self) -> Findings:
        showings, index = self._game.showings, 0
        going = True
        while going and index < len(showings):
            tie = showings[index].is_tie
            length = war_length(self._table, showings[index:], self._holdings.counts) if tie else 1
            turn, index = showings[index : index + length], index + length
            last = index == len(showings)
            if last and not self._game.run.over:
                if not self._goes_on_without_cards(turn[-1]):
                    return self._findings
                last = False
            self._turn += 1
            self._check_cards(turn[0])
            self._check_key(turn[0], showings[: index - length][-1:])
            faults, comparisons = len(self._findings.faults), len(self._findings.comparisons)
            going = self._war(turn, last) if tie else self._plain(turn[0], last)
            if self._findings.faults[faults:] and any(map(self._table.may_hide_a_turn, turn)):
                del self._findings.faults[faults:], self._findings.comparisons[comparisons:]
                return self._findings
        if going and showings and self._game.run.over:
            self._ended_early(showings[-1])
        return self._findings

    def _goes_on_without_cards(self, last: Showing) -> bool:
        """Whether a hand is empty, and the program still asks for turn after turn, in the words that it used before."""
        step = last.cards[0].place.step
        later = [prompt_at(self._run, each).shape for each in range(step, len(self._run.steps))]
        return 0 in last.counts and later.count(prompt_at(self._run, step - 1).shape) > MOST_CLOSING_PAUSES

    def _note(self, check: str, message: str, hint: str, evidence: Evidence, kind: object = None) -> None:
        if self._unconfirmed and check in ("winnings", "winner"):
            check = self._unconfirmed[-1].check
            message, hint = f"{message} A war came before that.", HINTS[check]
        self._findings.faults.append(Fault(check, message, hint, evidence, self._turn, kind))

    def _check_key(self, showing: Showing, before: list[Showing]) -> None:
        """After a war that its counts have confirmed, the next turn needs a key like any other."""
        follows_a_war = self._last_war_step is not None and not self._unconfirmed
        place = showing.cards[0].place
        if follows_a_war and place.step == before[0].cards[-1].place.step:
            message = f"Turn {self._turn} followed a war with no wait for a key."
            self._note("turn-key", message, "Read the key before every turn, also after a war.", place)

    def _check_cards(self, showing: Showing) -> None:
        holdings = self._holdings
        for player, card in enumerate(showing.cards[: len(PLAYERS)]):
            played = f"On turn {self._turn} {SEATS[player]} played {a_card(card.rank)}"
            due = holdings.card(player, 1)
            if due not in (None, card.rank):
                if due and self._only_a_war_moved_cards(card.place.step):
                    message = f"{played}. After the war, their top card should have been {a_card(due)}."
                    self._note(self._blamed, message, HINTS[self._blamed], card.place, "astray")
                holdings.forget()
            elif holdings.cannot_hold(player, card.rank):
                message = f"{played}, but by then they had none: it was never theirs, or they had lost it."
                self._note(self._blamed, message, HINTS.get(self._blamed, WINNINGS_HINT), card.place, "astray")
                holdings.forget()
            elif holdings.is_fifth(player, card.rank) and self._blamed == "winnings":
                self._note("deal", f"{played}, while the other held all four.", "", card.place)
            elif holdings.unplayed[player] <= 0:
                self._findings.returns += 1
                if not holdings.comes_back_in_order(player, card.rank):
                    self._findings.out_of_order.append(card.place)

    def _only_a_war_moved_cards(self, step: int) -> bool:
        start = self._last_war_step
        if start is None:
            return False
        draws = [draw for each in self._run.steps[start : step + 1] for draw in each.draws]
        return sum(draw.request.amount for draw in draws) <= 2 * (self._rules.shape.laid + 1)

    def _plain(self, showing: Showing, last: bool) -> bool:
        self._last_war_step = None
        before = self._holdings.counts
        place = showing.counts_place or showing.cards[1].place
        if self._table.starts_war(showing):
            self._findings.comparisons.append(Comparison(showing.pair, None, showing.cards[1].place, self._turn))
            return False
        winner = self._winner_of(showing)
        if winner is not None and not self._unconfirmed_by(showing):
            self._findings.comparisons.append(Comparison(showing.pair, winner, place, self._turn))
        if winner is None:
            possible = self._rules.compare(*showing.pair)
            winner = next(iter(possible)) if len(possible) == 1 else None
        if winner is None:
            return False
        outcome = Outcome(winner, (1, 1))
        after = outcome.counts_after(before)
        self._holdings.settle(winner, showing.pair, outcome.laid)
        if any(shown not in (None, due) for shown, due in zip(showing.counts, after, strict=True)):
            message = (
                f"On turn {self._turn} the players had {both(before)} cards, and turned {a_card(showing.pair[0])} and "
                f"{a_card(showing.pair[1])}. Expected {both(after)} next; your program showed {both(showing.counts)}."
            )
            self._note("winnings", message, WINNINGS_HINT, place, "counts")
            self._holdings.forget()
            self._unconfirmed.clear()
        return self._after_turn(showing, outcome, last)

    def _unconfirmed_by(self, showing: Showing) -> bool:
        """Whether these counts also hold the result of a war that showed none, and belie what was supposed."""
        moves = [
            abs(new - old) for new, old in zip(showing.counts, self._holdings.counts, strict=True) if new is not None
        ]
        return bool(self._unconfirmed) and any(move != 1 for move in moves)

    def _winner_of(self, showing: Showing) -> int | None:
        first, second = (
            None if new is None else new - old for new, old in zip(showing.counts, self._holdings.counts, strict=True)
        )
        by_counts = higher(first or 0, second or 0)
        if by_counts is not None or (self._table.gauges and showing.counts == (None, None)):
            return by_counts
        return self._table.announced_winner(showing)

    def _war(self, turn: list[Showing], last: bool) -> bool:
        rank = turn[0].pair[0] if turn else self._holdings.card(0, 1) or 0
        # A program that goes wrong only at a later key has finished this turn.
        stops_here = last and not (turn and self._stopped_later(turn[-1]) and 0 not in turn[-1].counts)
        war = WarTurn(self._table, *self._rules, self._holdings, turn, rank, stops_here and not self._run.broke)
        crash = self._run.cause if stops_here and self._run.broke else ""
        place = (not stops_here and (turn[-1].counts_place or turn[-1].cards[-1].place)) or Evidence(self._run)
        fits = [] if crash else war.fitting()
        if not fits:
            self._failed_war(war, crash, place)
            return not stops_here and None not in war.counts and min(self._holdings.counts) > 0
        if len({outcome._replace(short_hand="") for outcome in fits}) > 1 and not stops_here:
            return False
        outcome, record = fits[0], war.record(fits, turn[0].cards[1].place if turn else place)
        self._unconfirmed.append(record)
        if outcome.winner is not None:
            self._holdings.settle(outcome.winner, (rank, rank), outcome.laid)
        self._blamed = max(self._blamed, record.check, key=["winnings", *HINTS].index)
        self._last_war_step = turn[0].cards[0].place.step if turn else None
        shown = turn[-1] if turn else self._game.showings[-1]
        if stops_here and outcome.ends_game(self._holdings.counts):
            winners = {each.winner for each in fits}
            if len(winners) == 1:
                self._check_last_count(outcome, war)
            self._end(End(outcome.winner, shown, True, self._turn), named=len(winners) == 1)
            return False
        return self._after_turn(shown, outcome, last)

    def _check_last_count(self, outcome: Outcome, war: WarTurn) -> None:
        """The cards on the table and the loser's last ones may go to the winner or not. No others may move."""
        if outcome.winner is None or war.counts[1 - outcome.winner] != 0:
            return
        before, shown = self._holdings.counts, war.counts[outcome.winner]
        fewest = before[outcome.winner] - 1 - war.outcomes[-1].wars * self._rules.shape.laid
        if shown is not None and not fewest <= shown <= sum(before):
            message = (
                f"On turn {self._turn} the players had {both(before)} cards, and a war ended the game. Expected "
                f"{SEATS[outcome.winner]} to hold all {sum(before)}; your program showed {shown}."
            )
            place = war.showings[-1].counts_place or Evidence(self._run)
            self._note("short-war", message, LAST_WAR_HINT, place, "astray")

    def _failed_war(self, war: WarTurn, crash: str, place: Evidence) -> None:
        self._findings.faults.append(war.fault(crash, place, self._turn))
        before = self._holdings.counts
        if len(war.showings) == 1 and len(war.showings[0].cards) == len(PLAYERS):
            for player in PLAYERS:
                if war.counts == Outcome(player, (1, 1)).counts_after(before):
                    self._findings.tie_winners.append((player, war.showings[0]))
        self._holdings.forget()
        self._holdings.recount(war.counts, before)
        self._holdings.unplayed = [-1, -1]  # no longer known
        self._blamed = "war"
        self._unconfirmed.clear()

    def _stopped_later(self, showing: Showing) -> bool:
        """Whether the turn was counted, and the program took more input before it stopped."""
        counted = showing.counts_place
        return bool(counted and counted.step < len(self._run.steps) - 1 and showing.gains_on(self._holdings.counts))

    def _after_turn(self, showing: Showing, outcome: Outcome, last: bool) -> bool:
        expected = outcome.counts_after(self._holdings.counts)
        self._holdings.recount(showing.counts, expected)
        if showing.counts != (None, None):
            self._confirm()
        missing = [player for player in PLAYERS if showing.counts[player] is None]
        if not last and any(expected[player] not in showing.values for player in missing):
            self._findings.uncounted.append(showing.lines[-1].place(self._run))
        if min(self._holdings.counts) > 0:
            return True
        if last and not self._run.broke:
            self._end(End(higher(*self._holdings.counts), showing, outcome.wars > 0, self._turn))
        else:
            did = f"crashed: {self._run.cause}" if last else "played on."
            message = f"After turn {self._turn} the players had {both(self._holdings.counts)} cards. "
            place = Evidence(self._run) if last else showing.lines[-1].place(self._run)
            self._note("winner", f"{message}Expected the game to end; your program {did}", END_HINT, place, "no end")
        return False

    def _confirm(self) -> None:
        self._findings.wars += self._unconfirmed
        self._unconfirmed = []

    def _end(self, end: End, named: bool = True) -> None:
        self._confirm()
        if named:
            self._findings.ends.append(end)

    def _ended_early(self, last: Showing) -> None:
        holdings, run = self._holdings, self._run
        took_a_key = last.cards[-1].place.step < len(run.steps) - 1
        top = holdings.top_pair()
        if took_a_key and top and top[0] == top[1]:
            self._turn += 1
            self._war([], last=True)
            return
        did = f"crashed: {run.cause}" if run.broke else "ended the game."
        message = f"After turn {self._turn} the players had {both(holdings.counts)} cards, and your program {did}"
        may_hide_a_tie = took_a_key and not top and self._turn > 1
        if min(holdings.unplayed) == 0:
            hint = "The dealt cards had run out. Won cards must be played too, until one player has them all."
            self._findings.faults.append(Fault("winnings", message, hint, Evidence(run), self._turn, "no return"))
        elif may_hide_a_tie and min(holdings.counts) <= self._rules.shape.laid:
            if run.broke:
                self._note("short-war", message, HINTS["short-war"], Evidence(run), "crash")
        elif self._turn == 1:
            hint = 'Wait for the key again after each turn. In C, scanf("%c") reads the Enter too: use " %c".'
            self._note("turn-key", message, hint, Evidence(run))
        elif run.broke:
            check = self._blamed if min(holdings.counts) > 1 else "winner"
            fault = Fault(check, message, "Run it, and read the error.", Evidence(run), self._turn, "crash")
            self._findings.faults.append(fault._replace(sure=check in ("winnings", "winner")))
        elif self._turn < SHORTEST_CAP and not may_hide_a_tie:
            self._note("winner", message, END_HINT, Evidence(run), "early")
