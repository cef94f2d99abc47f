"""Whole games made of moves whose worth is known, and the totals that they should end with."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ...reading.numbers import numbers_in
from .boxes import Boxes
from .games import Game, Move, Passage, Turn
from .rules import BOXES, CHECK_OF, SKIP, UPPER, score
from .scoreboard import Scoreboard
from .table import Table

# Lower boxes first and last, so that a short game has both kinds and no game ends on a Yahtzee.
ORDER = (
    "chance",
    "fours",
    "full_house",
    "yahtzee",
    *(box for box in BOXES if box not in ("chance", "fours", "full_house", "yahtzee")),
)


@dataclass
class Ledger:
    table: Table
    board: Scoreboard
    boxes: Boxes
    adds_up: bool = False  # plain games end with the right totals

    def known_moves(self, box: str) -> list[Move]:
        """Moves that the box took, the safest first: right, then fitting (or 0 in a faulty box), then low."""
        worth = {hand: value for (each, hand), value in self.boxes.worth.items() if each == box}
        sound = self.boxes.passes(box)
        hands = sorted(
            (hand for hand in worth if len(set(hand)) > 1 or box == "yahtzee"),
            key=lambda hand: ((box, hand) not in self.boxes.right, bool(worth[hand]) != sound, worth[hand]),
        )
        return [Move(hand, (box,)) for hand in hands]

    def safe_move(self, box: str) -> Move:
        return next(iter(self.known_moves(box)), None) or Move(self.table.fitting("chance").hand, (SKIP,))

    def sheet(self, without: Collection[str] = (), instead: Mapping[str, Move] | None = None) -> list[Move]:
        """A move for each box. Those in `instead` come first, so that the shortest game has them."""
        instead = instead or {}
        return [*instead.values(), *(self.safe_move(box) for box in ORDER if box not in {*without, *instead})]

    def worth(self, turn: Turn) -> int | None:
        """What the turn's box is known to give; 0 for a turn that took no box."""
        if turn.choice not in BOXES:
            return 0
        # A faulty box may give another player, or a later turn, other points.
        if not self.boxes.passes(turn.choice) and (given := self.board.read(turn).given) is not None:
            return given
        if (turn.choice, turn.hand) in self.boxes.worth:
            return self.boxes.worth[turn.choice, turn.hand]
        if not self.boxes.passes(turn.choice):
            return None
        reading = self.boxes.readings.get(CHECK_OF[turn.choice].replace("-", "_"), "")
        return score(turn.choice, turn.hand, self.table.rules.values, reading)

    def sum_of(self, game: Game, seat: int, boxes: Collection[str] = BOXES) -> int | None:
        worths = [self.worth(turn) for turn in game.of_seat(seat) if turn.choice in boxes]
        return None if None in worths else sum(worth or 0 for worth in worths)

    def earns_upper_bonus(self, game: Game, seat: int) -> bool:
        return (self.sum_of(game, seat, UPPER) or 0) >= self.table.rules.values.upper_bonus_from

    def closing(self, game: Game) -> Passage:
        return game.turns[-1].after

    def ends_with(self, game: Game, seat: int, total: int) -> bool:
        """Whether the game's last words, or those after this player's last turn, hold this total."""
        texts = (self.closing(game).text, game.of_seat(seat)[-1].after.text)
        return any(number.value == total for text in texts for number in numbers_in(text))

    def ends_right(self, game: Game, seat: int, extra: int = 0) -> bool | None:
        """Whether the final total is the boxes' sum and `extra`, with or without an upper bonus that was earned."""
        total = self.sum_of(game, seat)
        if total is None or not game.ended or not self.adds_up:
            return None
        bonuses = {0, self.table.rules.values.upper_bonus * self.earns_upper_bonus(game, seat)}
        return any(self.ends_with(game, seat, total + extra + bonus) for bonus in bonuses)
