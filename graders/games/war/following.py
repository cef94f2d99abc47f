"""Follows one game as it was shown, turn by turn, and notes what was right and what was wrong.

Each turn is judged from the counts that the program last showed. Where it shows none, the game is followed by the
rules, and only until the two part.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ...engine.deck import SMALLEST_DEAL, Hands, dealing_draws
from ...engine.findings import Crash, Seen
from ...engine.opening import prompt_at
from ...engine.verdicts import Evidence
from ...reading.card_lines import Line
from ...terminal.transcript import Draw
from .driver import Play
from .holdings import Holdings
from .layout import Layout, Showing
from .notes import HINTS, Comparison, GameEnd, Notes, Slip, War, fault
from .rules import LOWEST_LIMIT, PLAYERS, SEATS, HouseRules, Settlement, a_card, higher
from .wars import WarTurn, count_errors, war_length

MOST_CLOSING_PAUSES = 6
RETURNS_THAT_CONFIRM = 6  # won cards that come back to a war's winner, where no count shows its result
LONGEST_SCENE = 50  # turns
DEPTH = ("winnings", "war", "repeated-war", "short-war")


@dataclass(frozen=True, eq=False)
class ShownGame:
    play: Play
    showings: list[Showing]
    hands: Hands | None = None  # as dealt, where the shuffle is understood

    @property
    def deal(self) -> list[Draw]:
        first = self.showings[0]
        return dealing_draws(first.at(first.cards[0].line))

    @property
    def draws_as_it_goes(self) -> bool:
        """Whether too little is drawn before the first cards for a shuffle."""
        return sum(draw.request.amount for draw in self.deal) < SMALLEST_DEAL


class Follower:
    def __init__(self, layout: Layout, rules: HouseRules, game: ShownGame) -> None:
        self._layout, self._rules, self._game, self._run = layout, rules, game, game.play.run
        self._notes = Notes()
        self._holdings = Holdings(layout.dealt, game.hands)
        self._by_the_rules = layout.dealt  # the counts, whatever the program showed
        self._counted = len(layout.counts) == len(PLAYERS)  # the counts in the holdings were on the screen
        self._turn = self._wars = self._credited = 0
        self._unconfirmed: list[War] = []  # wars whose result no count has shown yet
        self._blamed = "winnings"  # for cards that go astray: the deepest rule that has moved any
        self._last_tie: Showing | None = None  # where the turn before was a war
        self._parted = False  # a war went wrong, so nobody knows how many cards were laid

    def follow(self) -> Notes:
        showings, notes = self._game.showings, self._notes
        index = self._join_midway() if self._layout.starts_midway else 0
        if index and index >= len(showings):
            return notes
        going = True
        while going and index < len(showings):
            is_war = showings[index].is_tie and self._rules.fights_wars
            length = self._war_length(showings[index:]) if is_war else 1
            turn, index = showings[index : index + length], index + length
            last = index == len(showings)
            if last and not self._game.play.over:
                if not self._goes_on_without_cards(turn[-1]):
                    return notes
                last = False
            self._turn += 1
            if self._is_misread(turn[0]):
                return notes
            self._check_cards(turn[0])
            if not self._layout.counts and "depth" in notes.kinds(*DEPTH):
                return notes
            self._check_key(turn[0], showings[index - length - 1])
            slips, comparisons = len(notes.slips), len(notes.comparisons)
            going = self._war(turn, last) if is_war else self._plain(turn[0], last)
            if notes.slips[slips:] and any(map(self._layout.may_hide_a_turn, turn)):
                del notes.slips[slips:], notes.comparisons[comparisons:]
                return notes
        if going and showings and self._game.play.over:
            self._ended_early(showings[-1])
        return notes

    def _war_length(self, showings: list[Showing]) -> int:
        """Unread cards can make a further tie look like a result, so the counts that come next may overrule it."""
        length = war_length(self._layout, showings, self._holdings.counts, self._rules.compare)
        last, *later = showings[length - 1 :]
        if not later or last.counts != (None, None) or None in later[0].counts or later[0].step != last.at().step:
            return length
        ends_game = len(later) == 1 and self._game.play.over
        longer = showings[: length + 1]
        war = WarTurn(self._layout, self._rules, self._holdings, longer, longer[0].pair[0], ends_game)
        return len(longer) if war.fitting() else length

    def _join_midway(self) -> int:
        """Take up the game after the first turn that is settled and counted. Gives the number of showings passed."""
        for passed, showing in enumerate(self._game.showings, 1):
            first, second = showing.counts
            if first and second and not showing.is_tie:
                self._holdings, self._by_the_rules = Holdings((first, second), None), (first, second)
                self._turn = self._layout.fixed_turns + passed
                return passed
        return len(self._game.showings)

    def _when(self, word: str = "On") -> str:
        first, second = self._holdings.counts
        return f"{word} turn {self._turn}" + f", with {first} and {second} cards," * self._counted

    def _slip(
        self, check: str, expected: str, found: Seen[str] | Evidence, kind: str, errors: Sequence[int | None] = ()
    ) -> None:
        if self._unconfirmed and check in ("winnings", "winner"):
            check = max((war.check for war in self._unconfirmed), key=DEPTH.index)
            expected = f"This game had a war. {expected}"
        ours = kind in ("no end", "early") and not self._counted
        fewest, loser = min(zip(self._holdings.counts, PLAYERS, strict=True))
        if ours and check == "winner" and fewest <= 2 and self._holdings.unplayed[loser] < fewest:
            check, kind = "winnings", "miscount"  # the end hangs on the cards that this player won
            expected = f"By the rules, {SEATS[loser]} had won cards to play. {expected}" if fewest else expected
        self._notes.slips.append(
            Slip(check, fault(check, expected, found), self._turn, kind, errors=tuple(errors), by_our_count=ours)
        )

    def _crash(self, check: str, situation: str, kind: str = "crash", sure: bool = True) -> None:
        self._notes.slips.append(Slip(check, Crash(situation, self._run, HINTS[check]), self._turn, kind, sure=sure))

    def _goes_on_without_cards(self, last: Showing) -> bool:
        """Whether a hand is empty, and the program still asks for turn after turn, in the words that it used before."""
        if 0 not in last.counts:
            return False
        later = [prompt_at(self._run, each).shape for each in range(last.step, len(self._run.steps))]
        return later.count(prompt_at(self._run, last.step - 1).shape) > MOST_CLOSING_PAUSES

    def _is_misread(self, showing: Showing) -> bool:
        """Whether a card is missing, or is not the one that was dealt to that place and has not moved.

        After a war, another pair shows that it took too many cards or too few, unless a tie may have gone unread.
        """
        if self._layout.bare_wars and len(showing.cards) % 2 and not showing.is_tie:
            return True
        top = self._holdings.top_pair() or showing.pair
        return top != showing.pair and (not self._wars or top[0] == top[1])

    def _check_key(self, showing: Showing, before: Showing) -> None:
        """After a war that its counts have confirmed, the next turn needs a key like any other."""
        if self._last_tie and not self._unconfirmed and showing.step == before.cards[-1].line.step:
            said = self._layout.announcement(showing)
            if showing.is_tie or showing.at(said[1] if said else None).step != showing.step:
                return  # the key may come between the cards and the result
            expected = f"Turn {self._turn} followed a war with no wait for a key"
            self._slip("turn-key", expected, showing.at(showing.lines[0]), "no wait")

    def _check_cards(self, showing: Showing) -> None:
        holdings = self._holdings
        if self._last_tie and holdings.top_pair() == showing.pair:
            self._notes.after_wars.append(showing.at())
        for player, card in enumerate(showing.cards[: len(PLAYERS)]):
            due, who = holdings.card(player, 1), SEATS[player]
            if due and due != card.rank:
                if self._only_a_war_moved_cards(card.line):
                    laid = self._rules.shape.laid
                    expected = (
                        f"A war takes {laid} more cards from each hand. Expected {who} to play {a_card(due)} next"
                    )
                    self._slip(self._blamed, expected, showing.quote(card.line), "depth")
                holdings.forget()
            elif holdings.cannot_hold(player, card.rank):
                expected = f"By turn {self._turn} {who} had lost any such card, or never had one. Expected another"
                self._slip(self._blamed, expected, showing.quote(card.line), "astray")
                holdings.forget()
            elif holdings.is_fifth(player, card.rank) and self._blamed == "winnings":
                expected = f"On turn {self._turn} {SEATS[1 - player]} had won all four of a rank. Expected no fifth"
                self._slip("deal", expected, showing.quote(card.line), "fifth")
            elif holdings.unplayed[player] <= 0:
                self._notes.returns.append(showing.at(card.line))
                if holdings.unplayed[player] <= -RETURNS_THAT_CONFIRM and holdings.knows_all_of(player):
                    self._credit()
                if not holdings.comes_back_in_order(player, card.rank):
                    self._notes.out_of_order.append(showing.at(card.line))

    def _only_a_war_moved_cards(self, until: Line) -> bool:
        """Whether no more was shuffled since the last turn's tie than the cards on the table."""
        return self._last_tie is not None and self._last_tie.drawn_until(until) <= 2 * (self._rules.shape.laid + 1)

    def _plain(self, showing: Showing, last: bool) -> bool:
        self._last_tie = None
        winner = self._winner_of(showing)
        if showing.is_tie:
            return self._tie_without_a_war(showing, winner)
        if self._layout.starts_war(showing):
            self._notes.comparisons.append(Comparison(showing.pair, None, showing, self._turn))
            return False
        moves = self._moves(showing)
        if winner is not None and not (self._unconfirmed and any(abs(move) != 1 for move in moves.values())):
            self._notes.comparisons.append(Comparison(showing.pair, winner, showing, self._turn))
        if winner is None:
            winner, *others = self._rules.compare(*showing.pair)
            if winner is None or others:
                return False
        end = Settlement(winner, (1, 1))
        after = end.counts_after(self._holdings.counts)
        self._holdings.settle(winner, showing.pair, end.laid)
        if wrong := [player for player in moves if showing.counts[player] != after[player]]:
            cards = " against ".join(map(a_card, showing.pair))
            expected = f"{self._when()} came {cards}. Expected {SEATS[wrong[0]]} to have {after[wrong[0]]} cards next"
            errors = count_errors(showing.counts, after, winner)
            self._slip("winnings", expected, showing.quote(showing.count_lines[wrong[0]]), "counts", errors)
            self._holdings.forget()
            self._unconfirmed, self._credited = [], 0
        return self._after_turn(showing, end, last)

    def _moves(self, showing: Showing) -> dict[int, int]:
        counts = zip(PLAYERS, showing.counts, self._holdings.counts, strict=True)
        return {player: new - old for player, new, old in counts if new is not None}

    def _winner_of(self, showing: Showing) -> int | None:
        moves = self._moves(showing)
        by_counts = higher(moves.get(0, 0), moves.get(1, 0))
        if by_counts is not None or (self._layout.counts and not moves):
            return by_counts
        return said[0] if (said := self._layout.announcement(showing)) else None

    def _tie_without_a_war(self, showing: Showing, winner: int | None) -> bool:
        expected = f"On turn {self._turn} both players turned {a_card(showing.pair[0])}. Expected a war, and none came"
        self._slip("war", expected, showing.at(), "no war")
        if winner is not None:
            self._notes.settled_ties.append(Comparison(showing.pair, winner, showing, self._turn))
        return self._part(showing.counts)

    def _part(self, shown: tuple[int | None, int | None]) -> bool:
        """Go on after a tie that went wrong, if the program's counts say where it stands."""
        holdings = self._holdings
        holdings.forget()
        holdings.recount(shown, holdings.counts)
        holdings.unplayed = [left - 1 for left in holdings.unplayed]  # at the most
        self._blamed, self._parted, self._by_the_rules = "war", True, holdings.counts
        self._unconfirmed, self._credited = [], 0
        return None not in shown and min(holdings.counts) > 0

    def _war(self, turn: list[Showing], last: bool) -> bool:
        holdings, run = self._holdings, self._run
        rank = turn[0].pair[0] if turn else holdings.card(0, 1) or 0
        if not self._rules.lays_from_the_top:
            holdings.forget()
        # A program that goes wrong only at a later key has finished this turn.
        stops_here = last and not (turn and self._stopped_later(turn[-1]) and 0 not in turn[-1].counts)
        crashed = stops_here and run.broke
        war = WarTurn(self._layout, self._rules, holdings, turn, rank, stops_here and not crashed)
        if not (fits := [] if crashed else war.fitting()):
            slip, laid = war.slip(self._when(), self._turn, run, crashed), self._rules.shape.laid
            may_lose = min(holdings.counts) - 1 - (slip.wars - 1) * laid < self._rules.needed > laid and not crashed
            if not (stops_here and (self._game.play.guessed or may_lose)):
                self._notes.slips.append(slip)
            return self._part(war.counts) and not stops_here
        possible = fits if self._layout.counts else war.fitting(with_further_ties=True)
        if len({end._replace(short_hand="") for end in possible}) > 1 and not stops_here:
            return False
        end, shown = fits[0], turn[-1] if turn else self._game.showings[-1]
        self._unconfirmed.append(record := war.record(fits, shown.at(turn[0].cards[1].line if turn else None)))
        if end.winner is not None:
            holdings.settle(end.winner, (rank, rank), end.laid)
        self._blamed = max(self._blamed, record.check, key=DEPTH.index)
        self._last_tie = turn[0] if turn else None
        self._wars += end.wars
        if stops_here and end.ends_game(holdings.counts):
            self._confirm()
            if len({each.winner for each in fits}) == 1 and not self._game.play.guessed:
                self._check_last_count(end, war)
                self._notes.ends.append(GameEnd(end.winner, shown, True, self._turn))
            return False
        return self._after_turn(shown, end, last)

    def _check_last_count(self, end: Settlement, war: WarTurn) -> None:
        """The cards on the table and the loser's last ones may go to the winner or not. No others may move."""
        if end.winner is None or war.counts[1 - end.winner] != 0:
            return
        before, shown, last = self._holdings.counts, war.counts[end.winner], war.showings[-1]
        fewest = before[end.winner] - 1 - war.settlements[-1].wars * self._rules.shape.laid
        if shown is not None and not fewest <= shown <= sum(before):
            expected = f"{self._when()} a war ended the game. Expected {SEATS[end.winner]} to hold all {sum(before)}"
            self._slip("short-war", expected, last.quote(last.count_lines[end.winner]), "astray")

    def _stopped_later(self, showing: Showing) -> bool:
        """Whether the turn was counted, and the program took more input before it stopped."""
        return showing.gains_on(self._holdings.counts) and showing.at().step < len(self._run.steps) - 1

    def _after_turn(self, showing: Showing, end: Settlement, last: bool) -> bool:
        holdings = self._holdings
        expected = end.counts_after(holdings.counts)
        holdings.recount(showing.counts, expected)
        self._by_the_rules, self._counted = end.counts_after(self._by_the_rules), None not in showing.counts
        if showing.counts != (None, None):
            self._confirm()
        missing = [player for player in PLAYERS if showing.counts[player] is None]
        counts = self._by_the_rules if last and min(holdings.counts) > 0 else holdings.counts
        if min(counts) > 0:
            is_cut = last or (
                not self._game.play.over and showing is self._game.showings[-2:][0]
            )  # its counts may follow
            if not (is_cut or self._notes.slips) and any(expected[player] not in showing.values for player in missing):
                self._notes.uncounted.append(showing.at(showing.lines[-1]))
            return True
        loser = counts.index(min(counts))
        situation = f"On turn {self._turn} {SEATS[loser]} lost their last card{' by the rules' * bool(missing)}."
        if not last:
            expected_end = f"{situation} Expected the game to end, but it went on"
            self._slip("winner", expected_end, showing.at(showing.lines[-1]), "no end")
            if not self._layout.counts and not self._wars:
                later = self._game.showings[self._turn :]
                dealt = self._game.hands[loser] if self._game.hands else []
                self._notes.from_nowhere += [each.at() for each in later if each.pair[loser] not in dealt][:1]
        elif self._run.broke:
            self._crash("winner", situation, "no end")
        else:
            self._confirm()
            self._notes.ends.append(GameEnd(higher(*counts), showing, end.wars > 0, self._turn))
        return False

    def _confirm(self) -> None:
        self._credit()
        self._unconfirmed, self._credited = [], 0

    def _credit(self) -> None:
        """Count the unconfirmed wars as right, though they may yet be blamed for what comes."""
        self._notes.wars += self._unconfirmed[self._credited :]
        self._credited = len(self._unconfirmed)

    def _ended_early(self, last: Showing) -> None:
        holdings, run, laid = self._holdings, self._run, self._rules.shape.laid
        took_a_key = last.cards[-1].line.step < len(run.steps) - 1 or not last.step
        top, fewest = holdings.top_pair(), min(holdings.counts)
        may_hide_a_tie = took_a_key and not top and self._turn > 1 and not self._layout.shows_every_tie
        situation = f"{self._when('After')} both players could play on{' by the rules' * (not self._counted)}."
        if self._game.play.guessed:
            return
        if took_a_key and top and top[0] == top[1] and self._rules.fights_wars:
            self._turn += 1
            self._notes.hidden_ties.append(Evidence(run))
            self._war([], last=True)
        elif min(holdings.unplayed) == 0 and not self._parted:
            self._confirm()
            situation = f"After turn {self._turn} the dealt cards had all been played."
            if run.broke:
                self._crash("winnings", situation, "no return")
            else:
                expected = f"{situation} Expected the won cards to come back into play, but the game ended"
                finding = fault("winnings", expected, Evidence(run))
                slip = Slip("winnings", finding, self._turn, "no return", self._wars)
                was_saved = fewest == 2 and self._rules.compare(*last.pair) == {holdings.counts.index(fewest)}
                self._notes.slips.append(slip._replace(on_last_card=was_saved))
        elif may_hide_a_tie and fewest <= laid:
            if run.broke:
                self._crash("short-war", f"{self._when('After')} a hand was too short for a war.")
        elif run.broke:
            check = "turn-key" if self._turn == 1 else self._blamed if fewest > 1 else "winner"
            self._crash(check, f"Turn {self._turn} was played.", sure=check not in DEPTH[1:])
        elif self._turn + self._wars >= LOWEST_LIMIT - 1:  # a war may count as a turn, and the first as number 1
            self._notes.long_ends.append(GameEnd(None, last, False, self._turn))
        elif not (may_hide_a_tie and fewest <= 3 * laid) and not (self._parted and self._turn < LONGEST_SCENE):
            expected = f"{situation} Expected the game to go on, but it ended"
            if self._turn < LONGEST_SCENE:
                self._slip("turn-key" if self._turn == 1 else "winner", expected, Evidence(run), "early")
            else:
                finding = fault("winner", f"{expected}. A limit on turns must be {LOWEST_LIMIT} or more", Evidence(run))
                self._notes.slips.append(Slip("winner", finding, self._turn, "early", sure=not self._unconfirmed))
