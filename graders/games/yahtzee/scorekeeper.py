"""Whole games made of moves whose worth is known, and the totals that they should end with."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from ...engine.endings import Closing, ClosingFinder
from ...reading.numbers import numbers_in
from .box_trials import BoxTrials
from .hands import hand_with, upper_counts
from .record import Passage, StagedGame, Turn, TurnPlan, interleaved
from .rules import BOXES, CHECK_OF, DICE, SKIP, UPPER, possible_scores, score
from .score_reader import ScoreReader
from .stage import DiceStage

LATER_YAHTZEES = 3
WELL_PAST_THE_BONUS = 9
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
    _distrusted: Collection[str] = ()
    _worths: dict[Turn, int | None] = field(default_factory=dict)
    _last_words: dict[StagedGame, Closing] = field(default_factory=dict)

    @property
    def doubts_keys(self) -> bool:
        """Whether a key may choose another box than the grader thinks: no label says so, and no points bear it out."""
        keys, are_borne_out = self.stage.keys, self.boxes.is_understood and not self.boxes.are_mostly_wrong
        return bool(keys.guessed) or (keys.source == "custom" and (bool(self._distrusted) or not are_borne_out))

    @property
    def sums_dice(self) -> bool:
        """Whether chance tells which dice the program holds. A final total does so only if every box is sound."""
        return all(map(self.boxes.passes, BOXES if self.board.only_at_end else ["chance"]))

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

    def sheet_with_upper_sum(self, target: int) -> list[TurnPlan] | None:
        faces = self.stage.faces
        counts = upper_counts(target, faces, self.stage.rounds)
        if counts is None or list(counts.values()).count(DICE) > 1 or not self.boxes.passes("ones"):
            return None
        hands = {box: hand_with(UPPER.index(box) + 1, count, faces) for box, count in counts.items()}
        return self.sheet(instead={box: TurnPlan(hand, (box,)) for box, hand in hands.items()})

    def won_by(self, winner: int, boxes: int = 1) -> list[TurnPlan]:
        """A game in which one player does better in so many boxes, and all else is equal."""
        worth = self.boxes.worth
        better: dict[str, TurnPlan] = {}
        for box in sorted(ORDER, key=lambda box: not self.boxes.passes(box)):
            moves = self.known_moves(box)
            higher = [move for move in moves if worth[box, move.hand] > worth[box, moves[0].hand]]
            if higher and len(better) < boxes:
                better[box] = higher[0]
        usual = {box: self.safe_move(box) for box in better}
        return interleaved(
            [self.sheet(instead=better if seat == winner else usual) for seat in range(self.stage.sheets)]
        )

    def worth(self, turn: Turn) -> int | None:
        """What the turn's box is known to give; 0 for a turn that took no box."""
        if turn not in self._worths:
            worth = self._work_out(turn)
            is_doubted = CHECK_OF.get(turn.choice) in self._distrusted
            is_odd = is_doubted and worth not in possible_scores(turn.choice, turn.hand, self.stage.rules.values)
            self._worths[turn] = None if is_odd else worth
        return self._worths[turn]

    def distrust(self, checks: Collection[str]) -> None:
        """Wrong points that were not sure enough to fail these checks cannot fail a sum either."""
        self._distrusted, self._worths = checks, {}

    def _work_out(self, turn: Turn) -> int | None:
        if turn.choice not in BOXES or (turn.choice == "yahtzee" and turn.choice in turn.filled):
            return 0
        # A faulty box may give another player, or a later turn, other points.
        known = self.boxes.worth.get((turn.choice, turn.hand))
        if not self.boxes.passes(turn.choice):
            shown = self.board.read(turn)
            is_belied = known and shown.fresh_for(turn.choice) and not shown.agrees(known)
            given = shown.worth if shown.given is not None or is_belied else known
            bonus = self.stage.rules.values.yahtzee_bonus * (len(set(turn.hand)) == 1 and "yahtzee" in turn.filled)
            return given - bonus if given and given >= bonus else given
        if known is not None:
            return known
        reading = self.boxes.reading[CHECK_OF[turn.choice]]
        return score(turn.choice, turn.hand, self.stage.rules.values, reading)

    def sum_of(self, game: StagedGame, seat: int, boxes: Collection[str] = BOXES) -> int | None:
        worths = [self.worth(turn) for turn in game.of_seat(seat) if turn.choice in boxes]
        return None if None in worths else sum(worth or 0 for worth in worths)

    def leader(self, game: StagedGame) -> int | None:
        """The one player whose boxes are worth the most."""
        sums = [self.sum_of(game, seat) for seat in range(self.stage.seats)]
        totals = [total for total in sums if total is not None]
        return totals.index(max(totals)) if totals == sums and totals.count(max(totals)) == 1 else None

    def earns_upper_bonus(self, game: StagedGame, seat: int) -> bool:
        return (self.sum_of(game, seat, UPPER) or 0) >= self.stage.rules.values.upper_bonus_from

    def closing(self, game: StagedGame) -> Passage:
        return game.turns[-1].after

    def last_words(self, game: StagedGame) -> Closing:
        """The closing lines, without those that come after other turns too."""
        if game not in self._last_words:
            games = {game, *self.board.games, *(trial.turn.game for trial in self.boxes.trials)}
            ordinary = {
                turn.after.text for each in games for turn in each.turns[: -1 if each.ended or each is game else None]
            }
            closing = self.closing(game)
            self._last_words[game] = ClosingFinder("", ordinary).find(closing.text, closing.evidence)
        return self._last_words[game]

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
