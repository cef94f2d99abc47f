"""Plays every trial hand in its box, and notes what the program gives for it and which reading it follows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ...engine.dice import FACES
from .hands import trial_hands
from .record import StagedGame, Turn, TurnPlan, interleaved
from .rules import BOX_CHECKS, BOXES, CHECK_OF, UPPER, Hand, allowed_readings, possible_scores, score
from .score import Score
from .score_places import FEWEST_VALUES
from .score_reader import ScoreReader
from .seating import LAST_BOXES
from .stage import DiceStage

MOST_CHECKS = 5  # of the seven checks of the boxes
PLAINLY_SCORED = ("fours", "fives", "sixes", "full_house", "small_straight", "large_straight")


class BoxTrial(NamedTuple):
    """One hand, typed into one box."""

    turn: Turn
    score: Score | None  # None unless the box was taken
    possible: frozenset[int]  # the points that some reading gives

    @property
    def box(self) -> str:
        return self.turn.move.choices[0]

    @property
    def other_box(self) -> str:
        """For the players who come before this one."""
        return "twos" if self.box == "ones" else "ones"

    @property
    def reply(self) -> str:
        return self.turn.entries[0].reply

    def gave(self, value: int) -> bool:
        return self.score.agrees(value) if self.score else self.reply == "refused" and value == 0

    @property
    def is_wrong_by_every_reading(self) -> bool:
        return not any(map(self.gave, self.possible))


class BoxTrials:
    def __init__(self, stage: DiceStage, board: ScoreReader) -> None:
        self._stage, self._board = stage, board
        self.trials: list[BoxTrial] = []
        self.unplayed: dict[str, StagedGame] = {}
        self.shut_too_soon: list[Turn] = []  # whose open box was refused, though no faulty box came before
        self.swapped = False  # chance and Yahtzee have each other's codes
        # Each trial of a score that comes only at the end takes a whole game, so a few must show that it can be read.
        self.is_understood = not board.only_at_end or self._shows_scores(
            [trial for box in PLAINLY_SCORED for trial in self.play([stage.fitting(box)])]
        )
        if self.is_understood:
            self.trials = [] if board.only_at_end else list(self._in_lessons())
            self._settle_chance_code()
            done = {trial.turn.move for trial in self.trials}
            moves = (TurnPlan(hand, (box,)) for box in BOXES for hand in trial_hands(box, stage.faces))
            self._play_all([move for move in moves if move not in done])
            self.is_understood = self._shows_scores(self.trials)
        if self.is_understood:
            self.trials = [self._on_an_empty_sheet(trial) for trial in self.trials]
        self.reading = {check: self._best_reading(check) for check in BOX_CHECKS}
        self.worth: dict[tuple[str, Hand], int] = {}  # what the program gives, right or wrong
        self.right: set[tuple[str, Hand]] = set()
        self.miscounted: list[tuple[Turn, int]] = []  # right points that the total did not gain
        wrong = {trial.box for trial in self.trials if not trial.gave(self.expected(trial))}
        for trial in self.trials if self.is_understood else ():
            if trial.box not in wrong or self.expected(trial) or (trial.score and trial.score.worth is not None):
                self._note_worth(trial)  # in a faulty box, points that were not found may still have been given
        # A total that no box of one half ever moves is the other half's subtotal.
        halves = {
            trial.box in UPPER for trial in self.trials if trial.score and 0 < self.expected(trial) == trial.score.gain
        }
        self.miscounted = [(turn, points) for turn, points in self.miscounted if (turn.choice in UPPER) in halves]
        self.refuses_misfits = any(trial.reply == "refused" and trial.possible == {0} for trial in self.trials)
        self.never_taken = {trial.box for trial in self.trials} - {trial.box for trial in self.trials if trial.score}
        faulty = {CHECK_OF[box] for box in wrong}
        self.are_mostly_wrong = len(faulty) >= MOST_CHECKS
        self._sound = set(BOX_CHECKS) - faulty - {CHECK_OF[box] for box in self.unplayed if box in BOXES}

    def passes(self, box: str) -> bool:
        """Whether the box and its like score rightly, so that other checks can build on it."""
        return self.is_understood and CHECK_OF[box] in self._sound

    def _shows_scores(self, trials: Sequence[BoxTrial]) -> bool:
        """Whether several different scores came out right. If not, the fault may as well be the grader's."""
        right = {value for trial in trials for value in trial.possible if trial.gave(value)}
        return sum(value > max(FACES) for value in right) >= FEWEST_VALUES

    def _settle_chance_code(self) -> None:
        stage = self._stage
        if stage.keys.source in ("menu", "names") or not {"chance", "yahtzee"} <= stage.keys.by_choice.keys():
            return

        def gives(box: str, hand: Hand, points: int) -> bool:
            return any(trial.gave(points) for trial in self.play([TurnPlan(hand, (box,))]))

        hand = stage.fitting("full_house", 1).hand
        sums = [trial.gave(sum(trial.turn.hand)) for trial in self.trials if trial.box == "chance"]
        if not (sums and all(sums)) and not gives("chance", hand, sum(hand)):
            five_alike, points = stage.fitting("yahtzee").hand, stage.rules.values.yahtzee
            self.swapped = gives("yahtzee", hand, sum(hand)) or gives("chance", five_alike, points)
        if self.swapped:
            stage.keys.swap_chance_and_yahtzee()
            self.trials = [trial for trial in self.trials if trial.box not in LAST_BOXES]

    def play(self, moves: Sequence[TurnPlan]) -> list[BoxTrial]:
        return list(self._judgeable(self._stage.play(moves, extra_turns=self._board.turns_to_wait)))

    def _trial(self, turn: Turn, shown: Score | None) -> BoxTrial:
        return BoxTrial(turn, shown, possible_scores(turn.move.choices[0], turn.hand, self._stage.rules.values))

    def _in_lessons(self) -> Iterator[BoxTrial]:
        """A game's last round may end before its scores are shown, so there only right ones count."""
        for game in self._board.games:
            for trial in self._judgeable(game):
                is_late = trial.turn.index + self._stage.seats >= len(game.turns)
                if not is_late or any(value and trial.gave(value) for value in trial.possible):
                    yield trial

    def _judgeable(self, game: StagedGame) -> Iterator[BoxTrial]:
        for turn in game.sure_turns[: game.planned]:
            if not turn.entries:
                return
            reply = turn.entries[0].reply
            if turn.move.choices[0] in turn.filled or (reply in ("ended", "lost") and turn.index):
                continue
            shown = None if reply in ("refused", "broke") else self._board.read(turn)
            is_by_sheet = shown and shown.gain is None and not shown.points_are_sure
            if is_by_sheet and turn.index and game.turns[turn.index - 1].choice == turn.choice:
                continue  # the sheet may be the neighbour's
            if shown is None or shown.is_read:
                yield self._trial(turn, shown)
            elif (
                not game.ended
                and game.turns[-1].choice in BOXES
                and turn.index + self._board.turns_to_wait < len(game.turns)
            ):
                shown.fresh = Counter()  # the game went on, and nothing was shown for it
                yield self._trial(turn, shown)

    def _play_all(self, moves: Sequence[TurnPlan]) -> None:
        """Play every move, as many to a game as will go."""
        stage, board = self._stage, self._board
        waiting = self._play_by_sums(moves) if board.only_at_end else list(moves)
        while waiting:
            plan = (
                waiting[:1]
                if board.only_at_end
                else _pack(stage, waiting, stage.rounds - 1 - bool(board.turns_to_wait))
            )
            game = stage.play(plan, extra_turns=board.turns_to_wait)
            played = list(self._judgeable(game))
            self.trials += played
            done = {trial.turn.move for trial in played}
            given_up = {trial.box for trial in played if trial.reply == "broke" and self._breaks_often(trial.box)}
            if not done & set(waiting):
                box, is_five_alike = plan[0].choices[0], len(set(plan[0].hand)) == 1
                if box == "yahtzee" or not is_five_alike:
                    self.unplayed[box] = game
                # Five alike may be scored unasked, which leaves the box's other hands to be tried.
                done = {
                    move
                    for move in waiting
                    if move.choices[0] == box and (len(set(move.hand)) == 1 or not is_five_alike)
                }
            waiting = [move for move in waiting if move not in done and move.choices[0] not in given_up]

    def _play_by_sums(self, moves: Sequence[TurnPlan]) -> list[TurnPlan]:
        """Where only a final total is shown, a right one vouches for a sheet of moves. Returns the other moves."""
        stage, waiting = self._stage, list(moves)
        alone: list[TurnPlan] = []
        while waiting and stage.rounds == len(BOXES) and stage.seats == stage.sheets:
            sheet: dict[str, TurnPlan] = {}
            for move in waiting:  # five alike come once, and before the Yahtzee box is filled
                if len(set(move.hand)) > 1 or all(len(set(each.hand)) > 1 for each in sheet.values()):
                    sheet.setdefault(move.choices[0], move)
            waiting = [move for move in waiting if move not in sheet.values()]
            played = sorted(sheet.values(), key=lambda move: move.choices[0] == "yahtzee")
            if not self._add_up(played):
                before = {check: self._best_reading(check) for check in BOX_CHECKS}
                trials = [trial for move in played for trial in self.play([move])]
                self.trials += trials
                alone += [move for move in played if move not in [trial.turn.move for trial in trials]]
                due = {trial.box: self.expected(trial, before[CHECK_OF[trial.box]]) for trial in trials}
                if all(trial.score and trial.gave(due[trial.box]) for trial in trials):
                    break  # the boxes are right and their sum is not
                wrong = {trial.box for trial in trials if trial.is_wrong_by_every_reading}
                waiting = [move for move in waiting if move.choices[0] not in wrong]
        return alone + waiting

    def _add_up(self, moves: Sequence[TurnPlan]) -> bool:
        """Whether the first player's moves give the sum that is due. If so, each counts as a trial."""
        stage = self._stage
        others = [[stage.spare(box, seat) for box in BOXES[: len(moves)]] for seat in range(1, stage.seats)]
        game = stage.play(interleaved([moves, *others]), extra_turns=self._board.turns_to_wait)
        turns = [turn for turn in game.of_seat(0)[: len(moves)] if turn.as_planned]
        due = [
            score(turn.choice, turn.hand, stage.rules.values, self._best_reading(CHECK_OF[turn.choice]))
            for turn in turns
        ]
        gains = self._board.gains_at_end(game, {turn.choice for turn in turns})
        # The total itself must be right, since a box that always gives too much leaves the gain right.
        spare = sum(sum(turn.hand) for turn in game.of_seat(0)[len(moves) :] if turn.choice == "chance")
        totals = {(gain, shown.value - spare) for shown, gain in gains.items()} or {(0, 0)}
        if len(turns) < len(moves) or (sum(due), sum(due)) not in totals or not game.ended:
            return False
        self.trials += [self._trial(turn, Score(turn.after, gain=gain)) for turn, gain in zip(turns, due, strict=True)]
        return True

    def _on_an_empty_sheet(self, trial: BoxTrial) -> BoxTrial:
        """Another box may have filled this one. The refusal that follows is no fault of this box's scoring."""
        turn, stage = trial.turn, self._stage
        if trial.reply != "refused" or 0 in trial.possible or turn.index < stage.sheets:
            return trial
        plan = [*[stage.fitting(trial.other_box)] * (turn.index % stage.sheets), turn.move]
        again = next((each for each in self.play(plan) if each.turn.index == len(plan) - 1 and each.score), None)
        faulty = {each.box for each in self.trials if each.score and each.is_wrong_by_every_reading}
        if again and not any(each.choice in faulty for each in turn.game.turns[: turn.index]):
            self.shut_too_soon.append(turn)
        return again or trial

    def _breaks_often(self, box: str) -> bool:
        """Each runaway costs its whole time limit, so one is enough."""
        broken = [each.turn.game.transcript.state for each in self.trials if each.box == box and each.reply == "broke"]
        return len(broken) > len(UPPER) or set(broken) != {"crashed"}

    def expected(self, trial: BoxTrial, reading: str | None = None) -> int:
        reading = self.reading[CHECK_OF[trial.box]] if reading is None else reading
        return score(trial.box, trial.turn.hand, self._stage.rules.values, reading)

    def _best_reading(self, check: str) -> str:
        trials = [trial for trial in self.trials if CHECK_OF[trial.box] == check]
        return max(
            allowed_readings(check, self._stage.rules),
            key=lambda reading: sum(trial.gave(self.expected(trial, reading)) for trial in trials),
        )

    def _note_worth(self, trial: BoxTrial) -> None:
        expected, key = self.expected(trial), (trial.box, trial.turn.hand)
        if trial.score and trial.score.agrees(expected):
            self.worth[key] = expected
            self.right.add(key)
            if trial.score.is_miscounted(expected):
                self.miscounted.append((trial.turn, expected))
        elif trial.score and trial.score.worth is not None:
            self.worth[key] = trial.score.worth


def _pack(stage: DiceStage, waiting: Sequence[TurnPlan], rounds: int) -> list[TurnPlan]:
    """One game's moves. No player has five alike twice, or after the Yahtzee box, where jokers would come in."""
    by_box: defaultdict[str, list[TurnPlan]] = defaultdict(list)
    for each in waiting:
        by_box[each.choices[0]].append(each)
    boxes = list(by_box)[: max(rounds, 1) * stage.seats // stage.sheets]
    turning = [box for box in boxes if box != "yahtzee"]
    plan: list[TurnPlan] = []
    had_five_alike: set[int] = set()
    for index, seat in product(range(len(boxes)), range(stage.sheets)):
        # Neighbours fill different boxes, so that one's points cannot pass for the other's.
        box = turning[(index - seat * (len(turning) // 2)) % len(turning)] if index < len(turning) else "yahtzee"
        move = next((move for move in by_box[box] if len(set(move.hand)) > 1 or seat not in had_five_alike), None)
        if move:
            by_box[box].remove(move)
            had_five_alike |= {seat} if len(set(move.hand)) == 1 else set()
        plan.append(move or TurnPlan(stage.fitting("chance" if box == "yahtzee" else box).hand, (box,)))
    return plan
