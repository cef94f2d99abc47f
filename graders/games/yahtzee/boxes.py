"""The checks of the scoring boxes: every trial hand is played in its box, and the program is held to one reading."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ...engine.dice import FACES
from ...engine.findings import Absent, Fault, Finding, Right, Unreadable
from . import telling
from .box_hints import hint_for
from .dice_reading import seems_shown
from .hands import trial_hands
from .record import StagedGame, Turn, TurnPlan
from .rules import BOX_CHECKS, BOXES, CHECK_OF, UPPER, Hand, allowed_readings, every_reading, possible_scores, score
from .score import Score
from .score_places import FEWEST_VALUES
from .score_reader import ScoreReader
from .stage import DiceStage

FIRST_TRIED = ("fours", "fives", "sixes", "full_house", "small_straight", "large_straight")


class BoxTrial(NamedTuple):
    """One hand, typed into one box."""

    turn: Turn
    score: Score | None  # None unless the box was taken

    @property
    def box(self) -> str:
        return self.turn.move.choices[0]

    @property
    def reply(self) -> str:
        return self.turn.entries[0].reply

    def gave(self, value: int) -> bool:
        return self.score.agrees(value) if self.score else self.reply == "refused" and value == 0


class BoxTrials:
    def __init__(self, stage: DiceStage, board: ScoreReader) -> None:
        self._stage, self._board = stage, board
        self.trials: list[BoxTrial] = []
        self._unplayed: dict[str, StagedGame] = {}
        self.swapped = False  # chance and Yahtzee have each other's codes
        # Each trial of a score that comes only at the end takes a whole game, so a few must show that it can be read.
        self.is_understood = not board.only_at_end or self._shows_scores(
            [trial for box in FIRST_TRIED for trial in self._play([stage.fitting(box)])]
        )
        if self.is_understood:
            self._settle_chance_code()
            self._play_all([TurnPlan(hand, (box,)) for box in BOXES for hand in trial_hands(box, stage.faces)])
            self.is_understood = self._shows_scores(self.trials)
        if self.is_understood:
            self.trials = [self._apart_from_faulty_boxes(trial) for trial in self.trials]
        self.reading = {check: self._best_reading(check) for check in BOX_CHECKS}
        self.worth: dict[tuple[str, Hand], int] = {}  # what the program gives, right or wrong
        self.right: set[tuple[str, Hand]] = set()
        self.miscounted: list[tuple[Turn, int]] = []  # right points that the total did not gain
        for trial in self.trials if self.is_understood else ():
            self._note_worth(trial)
        # A total that no box of one half ever moves is the other half's subtotal.
        halves = {
            trial.box in UPPER for trial in self.trials if trial.score and 0 < self._expected(trial) == trial.score.gain
        }
        self.miscounted = [(turn, points) for turn, points in self.miscounted if (turn.choice in UPPER) in halves]
        self.refuses_misfits = any(trial.reply == "refused" and self._possible(trial) == {0} for trial in self.trials)
        self.never_taken = {trial.box for trial in self.trials} - {trial.box for trial in self.trials if trial.score}
        faulty = {CHECK_OF[trial.box] for trial in self.trials if not trial.gave(self._expected(trial))}
        self._sound = set(BOX_CHECKS) - faulty - {CHECK_OF[box] for box in self._unplayed if box in BOXES}

    def passes(self, box: str) -> bool:
        """Whether the box and its like score rightly, so that other checks can build on it."""
        return self.is_understood and CHECK_OF[box] in self._sound

    def check(self, check: str) -> Iterator[Finding]:
        """Each `Right` names a box that was seen to give points."""
        stage = self._stage
        trials = [trial for trial in self.trials if CHECK_OF[trial.box] == check]
        if wrong := [trial for trial in trials if not self._is_right(trial)]:
            plain = [trial for trial in wrong if not any(self._is_right(trial, each) for each in every_reading(check))]
            # A small score may be on the screen by chance, as a die or a code.
            yield self._fault(min(plain or wrong, key=lambda trial: 0 < self._expected(trial) <= max(FACES)))
        if check in ("chance", "yahtzee") and stage.rules.readings.chance_code == (
            "as-listed" if self.swapped else "swapped"
        ):
            other = stage.keys.by_choice["yahtzee" if check == "chance" else "chance"]
            message = f"{telling.played(stage, trials[0].turn)} Expected that box under the code {other}."
            yield Fault(message, Absent(trials[0].turn.after.evidence()), "Swap the codes of chance and Yahtzee.")
        yield from (telling.cannot_follow(game) for box, game in self._unplayed.items() if CHECK_OF[box] == check)
        yield from (Right(trial.box) for trial in trials if self._expected(trial) and self._is_right(trial))

    def needs(self, check: str) -> list[str]:
        """A box whose face the dice never show cannot be tried."""
        lacking = [UPPER[face - 1] for face in FACES if face not in self._stage.faces]
        return [box for box in BOXES if CHECK_OF[box] == check and box not in lacking]

    def _shows_scores(self, trials: Sequence[BoxTrial]) -> bool:
        """Whether several different scores came out right. If not, the fault may as well be the grader's."""
        right = {value for trial in trials for value in self._possible(trial) if trial.gave(value)}
        return sum(value > max(FACES) for value in right) >= FEWEST_VALUES

    def _settle_chance_code(self) -> None:
        stage = self._stage
        if stage.keys.source in ("menu", "names") or not {"chance", "yahtzee"} <= stage.keys.by_choice.keys():
            return

        def gives(box: str, hand: Hand, points: int) -> bool:
            return any(trial.gave(points) for trial in self._play([TurnPlan(hand, (box,))]))

        hand = stage.fitting("full_house", 1).hand
        if not gives("chance", hand, sum(hand)):
            five_alike, points = stage.fitting("yahtzee").hand, stage.rules.values.yahtzee
            self.swapped = gives("yahtzee", hand, sum(hand)) or gives("chance", five_alike, points)
        if self.swapped:
            stage.keys.swap_chance_and_yahtzee()

    def _play(self, moves: Sequence[TurnPlan]) -> list[BoxTrial]:
        return list(self._judgeable(self._stage.play(moves, extra_turns=self._board.turns_to_wait)))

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
                yield BoxTrial(turn, shown)
            elif (
                not game.ended
                and game.turns[-1].choice in BOXES
                and turn.index + self._board.turns_to_wait < len(game.turns)
            ):
                shown.fresh = Counter()  # the game went on, and nothing was shown for it
                yield BoxTrial(turn, shown)

    def _play_all(self, moves: Sequence[TurnPlan]) -> None:
        """Play every move, as many to a game as will go."""
        stage, board = self._stage, self._board
        waiting = list(moves)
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
                    self._unplayed[box] = game
                # Five alike may be scored unasked, which leaves the box's other hands to be tried.
                done = {
                    move
                    for move in waiting
                    if move.choices[0] == box and (len(set(move.hand)) == 1 or not is_five_alike)
                }
            waiting = [move for move in waiting if move not in done and move.choices[0] not in given_up]

    def _apart_from_faulty_boxes(self, trial: BoxTrial) -> BoxTrial:
        """A box that scores wrongly may also fill another. The refusal that follows is no fault of that other box."""
        turn = trial.turn
        if trial.reply != "refused" or 0 in self._possible(trial):
            return trial
        faulty = {each.box for each in self.trials if each.score and not any(map(each.gave, self._possible(each)))}
        moves = [each.move for each in turn.game.turns[: turn.index]]
        sheets = self._stage.sheets
        rounds = [moves[start : start + sheets] for start in range(0, len(moves), sheets)]
        suspects = faulty - {trial.box}
        sound = [move for each in rounds if not suspects & {move.choices[0] for move in each} for move in each]
        if len(sound) == len(moves):
            return trial
        spare = self._stage.fitting("twos" if trial.box == "ones" else "ones")
        plan = [*sound, *[spare] * ((turn.index - len(sound)) % sheets), turn.move]
        return next((each for each in self._play(plan) if each.turn.index == len(plan) - 1 and each.score), trial)

    def _breaks_often(self, box: str) -> bool:
        """Each runaway costs its whole time limit, so one is enough."""
        broken = [each.turn.game.transcript.state for each in self.trials if each.box == box and each.reply == "broke"]
        return len(broken) > len(UPPER) or set(broken) != {"crashed"}

    def _possible(self, trial: BoxTrial) -> frozenset[int]:
        return possible_scores(trial.box, trial.turn.hand, self._stage.rules.values)

    def _expected(self, trial: BoxTrial, reading: str | None = None) -> int:
        reading = self.reading[CHECK_OF[trial.box]] if reading is None else reading
        return score(trial.box, trial.turn.hand, self._stage.rules.values, reading)

    def _best_reading(self, check: str) -> str:
        trials = [trial for trial in self.trials if CHECK_OF[trial.box] == check]
        return max(
            allowed_readings(check, self._stage.rules),
            key=lambda reading: sum(trial.gave(self._expected(trial, reading)) for trial in trials),
        )

    def _note_worth(self, trial: BoxTrial) -> None:
        expected, key = self._expected(trial), (trial.box, trial.turn.hand)
        if trial.score and trial.score.agrees(expected):
            self.worth[key] = expected
            self.right.add(key)
            if trial.score.is_miscounted(expected):
                self.miscounted.append((trial.turn, expected))
        elif trial.score and trial.score.worth is not None:
            self.worth[key] = trial.score.worth

    def _is_right(self, trial: BoxTrial, reading: str | None = None) -> bool:
        expected = self._expected(trial, reading)
        unwanted = {"scores-zero": "refused", "refused": "taken"}.get(self._stage.rules.readings.misfit)
        return trial.gave(expected) and not (expected == 0 and trial.reply == unwanted)

    def _fault(self, wrong: BoxTrial) -> Finding:
        stage, check = self._stage, CHECK_OF[wrong.box]
        trial, hint = self._shortest(wrong)
        turn, expected = trial.turn, self._expected(trial)
        if self._key_is_guessed(trial.box):
            return Unreadable(
                f"The grader could not tell the key for {telling.box_name(trial.box)}.", turn.before.evidence()
            )
        if _shows_dice(self._board.games[0].turns[0]) and not _shows_dice(turn):
            message = f"The grader chose the dice {telling.dice(turn.hand)}, but the program did not show them."
            return Unreadable(message, turn.before.evidence())
        if trial.reply == "broke":
            hint = "Score these dice in this box yourself, and read the error from its last line up."
        elif any(self._is_right(trial, other) for other in every_reading(check)):
            whose = (
                "Its other hands follow" if len(allowed_readings(check, stage.rules)) > 1 else "This assignment follows"
            )
            hint = f'{whose} the reading "{self.reading[check]}" of this rule. Keep to that one.'
        elif not hint:
            in_order = tuple(sorted(turn.hand))
            right_when_sorted = in_order != turn.hand and any(
                map(self._is_right, self._play([TurnPlan(in_order, (trial.box,))]))
            )
            hint = hint_for(
                trial.box, turn.hand, expected, trial.score.worth if trial.score else None, right_when_sorted
            )
        if not trial.score:
            return telling.wrong_answer(stage, turn, turn.entries[0], f"a score of {expected}", hint)
        if trial.gave(expected):
            hint = "In this assignment, dice that do not fit a box are refused, and the player chooses again."
            return telling.wrong_answer(stage, turn, turn.entries[0], telling.ASK_AGAIN, hint)
        return trial.score.fault(telling.played(stage, turn), expected, hint)

    def _key_is_guessed(self, box: str) -> bool:
        keys = self._stage.keys
        if keys.source != "names" or self._stage.rules.box_keys == "names":
            return box in keys.guessed or (box not in keys.by_choice and (keys.renumbers or not keys.layout))
        shown = "\n".join(step.text for step in self._board.games[0].transcript.steps)
        has_scored = any(trial.box == box and trial.score and trial.score.worth for trial in self.trials)
        return not has_scored and keys.by_choice[box].lower() not in shown.lower()

    def _shortest(self, trial: BoxTrial) -> tuple[BoxTrial, str]:
        """The same fault in the first round, with a hint where it needs a certain player or an earlier turn."""
        spare = self._stage.fitting("twos" if trial.box == "ones" else "ones")
        for seat in dict.fromkeys((0, trial.turn.seat % self._stage.sheets)):
            for again in self._play([spare] * seat + [trial.turn.move]):
                if again.turn.index == seat and not self._is_right(again):
                    return again, "It works for player 1, so compare the code for the two players." if seat else ""
        return trial, "It works on a first turn, so a count or a score is left over from an earlier turn. Reset it."


def _shows_dice(turn: Turn) -> bool:
    return seems_shown(turn.before.text, turn.hand)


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
