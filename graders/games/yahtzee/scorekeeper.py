"""Whole games made of moves whose worth is known, and the totals that they should end with."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ...engine.endings import Closing, ClosingFinder
from ...reading.numbers import numbers_in
from .boxes import BoxTrials
from .record import Passage, StagedGame, Turn, TurnPlan
from .rules import BOXES, CHECK_OF, SKIP, UPPER, score
from .score_reader import ScoreReader
from .stage import DiceStage

# Lower boxes first and last, so that a short game has both kinds and no game ends on a Yahtzee.
ORDER = (
    "chance",
    "fours",
    "full_house",
    "yahtzee",
    *(box for box in BOXES if box not in ("chance", "fours", "full_house", "yahtzee")),
)


@dataclass
class Scorekeeper:
    stage: DiceStage
    board: ScoreReader
    boxes: BoxTrials
    adds_up: bool = False  # plain games end with the right totals

    def known_moves(self, box: str) -> list[TurnPlan]:
        """Moves that the box took, the safest first: right, then fitting (or 0 in a faulty box), then low."""
        worth = {hand: value for (each, hand), value in self.boxes.worth.items() if each == box}
        sound = self.boxes.passes(box)
        hands = sorted(
            (hand for hand in worth if len(set(hand)) > 1 or box == "yahtzee"),
            key=lambda hand: ((box, hand) not in self.boxes.right, bool(worth[hand]) != sound, worth[hand]),
        )
        return [TurnPlan(hand, (box,)) for hand in hands]

    def safe_move(self, box: str) -> TurnPlan:
        if moves := self.known_moves(box):
            return moves[0]
        move = self.stage.fitting(box)
        return move._replace(choices=(SKIP,)) if box in self.boxes.never_taken else move

    def sheet(self, without: Collection[str] = (), instead: Mapping[str, TurnPlan] | None = None) -> list[TurnPlan]:
        """A move for each box. Those in `instead` come first, so that the shortest game has them."""
        instead = instead or {}
        return [*instead.values(), *(self.safe_move(box) for box in ORDER if box not in {*without, *instead})]

    def worth(self, turn: Turn) -> int | None:
        """What the turn's box is known to give; 0 for a turn that took no box."""
        if turn.choice not in BOXES or (turn.choice == "yahtzee" and turn.choice in turn.filled):
            return 0
        # A faulty box may give another player, or a later turn, other points.
        if not self.boxes.passes(turn.choice) and (given := self.board.read(turn).given) is not None:
            return given
        if (turn.choice, turn.hand) in self.boxes.worth:
            return self.boxes.worth[turn.choice, turn.hand]
        if not self.boxes.passes(turn.choice):
            return None
        reading = self.boxes.reading[CHECK_OF[turn.choice]]
        return score(turn.choice, turn.hand, self.stage.rules.values, reading)

    def sum_of(self, game: StagedGame, seat: int, boxes: Collection[str] = BOXES) -> int | None:
        worths = [self.worth(turn) for turn in game.of_seat(seat) if turn.choice in boxes]
        return None if None in worths else sum(worth or 0 for worth in worths)

    def earns_upper_bonus(self, game: StagedGame, seat: int) -> bool:
        return (self.sum_of(game, seat, UPPER) or 0) >= self.stage.rules.values.upper_bonus_from

    def closing(self, game: StagedGame) -> Passage:
        return game.turns[-1].after

    def last_words(self, game: StagedGame) -> Closing:
        """The closing lines, without those that come after other turns too."""
        ordinary = [turn.after.text for each in (game, *self.board.games) for turn in each.turns[:-1]]
        closing = self.closing(game)
        return ClosingFinder("", ordinary).find(closing.text, closing.evidence)

    def ends_with(self, game: StagedGame, seat: int, total: int) -> bool:
        """Whether the game's last words, or those after this player's last turn, hold this total."""
        texts = (self.closing(game).text, game.of_seat(seat)[-1].after.text)
        return any(number.value == total for text in texts for number in numbers_in(text))

    def ends_right(self, game: StagedGame, seat: int, extra: int = 0) -> bool | None:
        """Whether the final total is the boxes' sum and `extra`, with or without an upper bonus that was earned."""
        total = self.sum_of(game, seat)
        if total is None or not game.ended or not self.adds_up:
            return None
        bonuses = {0, self.stage.rules.values.upper_bonus * self.earns_upper_bonus(game, seat)}
        return any(self.ends_with(game, seat, total + extra + bonus) for bonus in bonuses)
