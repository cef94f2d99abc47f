"""The checks of the scoring boxes: every trial hand is played in its box, and the program is held to one reading."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...engine.dice import FACES
from ...engine.verdicts import Verdict, failed, passed, unsure
from . import telling
from .box_hints import hint_for
from .dice_reading import seems_shown
from .games import Game, Move, Turn
from .gauges import FEWEST_VALUES
from .hands import trial_hands
from .rules import (
    BOX_CHECKS,
    BOXES,
    CHECK_OF,
    READINGS,
    UPPER,
    Hand,
    allowed_readings,
    every_reading,
    possible_scores,
    score,
)
from .scoreboard import Score, Scoreboard
from .table import Table


class Trial(NamedTuple):
    """One hand, typed into one box."""

    turn: Turn
    score: Score | None  # None unless the box was taken

    @property
    def box(self) -> str:
        return self.turn.move.choices[0]

    @property
    def outcome(self) -> str:
        return self.turn.attempts[0].outcome

    def gave(self, value: int) -> bool:
        return self.score.agrees(value) if self.score else self.outcome == "refused" and value == 0


@dataclass
class Boxes:
    """What the trials showed, for the checks that build on it."""

    verdicts: dict[str, Verdict] = field(default_factory=dict)
    readings: dict[str, str] = field(default_factory=dict)
    worth: dict[tuple[str, Hand], int] = field(default_factory=dict)  # what the program gives, right or wrong
    right: set[tuple[str, Hand]] = field(default_factory=set)
    miscounted: list[tuple[Turn, int]] = field(default_factory=list)  # right points that the total did not gain
    refuses_misfits: bool = False

    @property
    def is_understood(self) -> bool:
        """Whether several different scores came out right. If not, the fault may as well be the grader's."""
        return len({self.worth[key] for key in self.right if self.worth[key] > max(FACES)}) >= FEWEST_VALUES

    def passes(self, box: str) -> bool:
        return self.verdicts[CHECK_OF[box]].status == "pass"


def find_chance_code(table: Table, board: Scoreboard) -> str:
    """Set the table's codes of chance and Yahtzee to the order that the program follows, where that is allowed."""
    hand = table.fitting("full_house", 1).hand
    scores_sum = {
        box: any(trial.gave(sum(hand)) for trial in _play(table, board, [Move(hand, (box,))]))
        for box in ("chance", "yahtzee")
    }
    swapped = scores_sum["yahtzee"] and not scores_sum["chance"]
    if not any(scores_sum.values()):  # chance is faulty, so go by Yahtzee
        five_alike = Move(table.fitting("yahtzee").hand, ("chance",))
        swapped = any(trial.gave(table.rules.values.yahtzee) for trial in _play(table, board, [five_alike]))
    if swapped:
        table.codes["chance"], table.codes["yahtzee"] = table.codes["yahtzee"], table.codes["chance"]
    return "swapped" if swapped else "as-listed"


def judge_boxes(table: Table, board: Scoreboard) -> Boxes:
    boxes = Boxes(readings={"chance_code": find_chance_code(table, board)})
    moves = [Move(hand, (box,)) for box in BOXES for hand in trial_hands(box, table.faces)]
    trials, unplayed = _play_all(table, board, moves)
    for check in BOX_CHECKS:
        own = [trial for trial in trials if CHECK_OF[trial.box] == check]
        reading = _best_reading(table, own, allowed_readings(check, table.rules))
        _note_worth(boxes, table, own, reading)
        boxes.verdicts[check] = _judge(table, board, own, reading) or unplayed.get(check) or passed()
        if check in READINGS and boxes.verdicts[check].status == "pass":
            boxes.readings[check.replace("-", "_")] = reading
    boxes.refuses_misfits = any(trial.outcome == "refused" and _is_misfit(table, trial) for trial in trials)
    boxes.readings["misfit"] = "refused" if boxes.refuses_misfits else "scores-zero"
    _hold_to_pinned_code(table, boxes, trials)
    return boxes


def _play(table: Table, board: Scoreboard, moves: Sequence[Move]) -> list[Trial]:
    return list(_trials(board, table.play(moves, extra_turns=board.turns_to_wait), len(moves)))


def _trials(board: Scoreboard, game: Game, planned: int) -> Iterator[Trial]:
    """The planned turns that can be judged."""
    for turn in game.sure_turns[:planned]:
        if not turn.attempts or turn.attempts[0].outcome == "lost":
            return
        if turn.move.choices[0] not in turn.filled and (turn.attempts[0].outcome != "ended" or not turn.index):
            reading = board.read(turn) if turn.attempts[0].outcome == "taken" else None
            if reading is None or reading.is_read or _is_settled(board, turn):
                yield Trial(turn, reading)


def _is_settled(board: Scoreboard, turn: Turn) -> bool:
    """Whether the game went on for long enough that the turn's score should have been shown."""
    game = turn.game
    return not game.ended and game.turns[-1].choice in BOXES and turn.index + board.turns_to_wait < len(game.turns)


def _play_all(table: Table, board: Scoreboard, moves: Sequence[Move]) -> tuple[list[Trial], dict[str, Verdict]]:
    """Play every move, as many to a game as will go. Also gives the checks that had a move which could not be."""
    waiting = list(moves)
    trials: list[Trial] = []
    unplayed: dict[str, Verdict] = {}
    while waiting:
        rounds = 1 if board.only_at_end else max(table.rounds - 1 - bool(board.turns_to_wait), 1)
        plan = _pack(table, waiting, rounds)
        game = table.play(plan, extra_turns=board.turns_to_wait)
        played = list(_trials(board, game, len(plan)))
        trials += played
        done = {trial.turn.move for trial in played}
        given_up = {trial.box for trial in played if trial.outcome == "broke" and _breaks_often(trials, trial.box)}
        if not done & set(waiting):
            box = plan[0].choices[0]
            if box != "yahtzee" and _scored_unasked(game):  # so five alike can go in no other box
                waiting = [move for move in waiting if len(set(move.hand)) > 1 or move.choices == ("yahtzee",)]
                continue
            unplayed[CHECK_OF[box]] = telling.cannot_follow(game)
            given_up.add(box)
        waiting = [move for move in waiting if move not in done and move.choices[0] not in given_up]
    return trials, unplayed


def _scored_unasked(game: Game) -> bool:
    """Whether the game opened with five alike, and went on to the next turn with no code typed."""
    return len(game.roll_steps) > 1 and not game.turns[0].attempts and len(set(game.turns[0].hand)) == 1


def _breaks_often(trials: Sequence[Trial], box: str) -> bool:
    """Each runaway costs its whole time limit, so one is enough."""
    broken = [trial.turn.game.transcript.state for trial in trials if trial.box == box and trial.outcome == "broke"]
    return len(broken) > len(UPPER) or set(broken) != {"crashed"}


def _pack(table: Table, waiting: Sequence[Move], rounds: int) -> list[Move]:
    """One game's moves. No player has five alike twice, or after the Yahtzee box, where jokers would come in."""
    by_box: defaultdict[str, list[Move]] = defaultdict(list)
    for each in waiting:
        by_box[each.choices[0]].append(each)
    plan: list[Move] = []
    had_five_alike: set[int] = set()
    for box in list(by_box)[: rounds if table.sheets == table.seats else rounds * table.seats]:
        for seat in range(table.sheets):
            move = next((move for move in by_box[box] if len(set(move.hand)) > 1 or seat not in had_five_alike), None)
            if move is None and seat == 0:
                break
            if move:
                by_box[box].remove(move)
                had_five_alike |= {seat} if len(set(move.hand)) == 1 else set()
            plan.append(move or Move(table.fitting("chance" if box == "yahtzee" else box).hand, (box,)))
    return plan


def _expected(table: Table, trial: Trial, reading: str) -> int:
    return score(trial.box, trial.turn.hand, table.rules.values, reading)


def _is_misfit(table: Table, trial: Trial) -> bool:
    return possible_scores(trial.box, trial.turn.hand, table.rules.values) == {0}


def _best_reading(table: Table, trials: Sequence[Trial], readings: Sequence[str]) -> str:
    return max(readings, key=lambda reading: sum(trial.gave(_expected(table, trial, reading)) for trial in trials))


def _note_worth(boxes: Boxes, table: Table, trials: Sequence[Trial], reading: str) -> None:
    for trial in trials:
        if not trial.score:
            continue
        expected, key = _expected(table, trial, reading), (trial.box, trial.turn.hand)
        if trial.score.agrees(expected):
            boxes.worth[key] = expected
            boxes.right.add(key)
            if trial.score.is_miscounted(expected):
                boxes.miscounted.append((trial.turn, expected))
        elif trial.score.shown is not None:
            boxes.worth[key] = trial.score.shown


def _is_right(table: Table, trial: Trial, reading: str) -> bool:
    expected = _expected(table, trial, reading)
    unwanted = {"scores-zero": "refused", "refused": "taken"}.get(table.rules.readings.misfit)
    return trial.gave(expected) and not (expected == 0 and trial.outcome == unwanted)


def _judge(table: Table, board: Scoreboard, trials: Sequence[Trial], reading: str) -> Verdict | None:
    wrong = [trial for trial in trials if not _is_right(table, trial, reading)]
    if not wrong:
        return None
    readings = every_reading(CHECK_OF[wrong[0].box])
    plainly_wrong = [trial for trial in wrong if not any(_is_right(table, trial, other) for other in readings)] or wrong
    # A small score may be on the screen by chance, as a die or a code.
    first = min(plainly_wrong, key=lambda trial: 0 < _expected(table, trial, reading) <= max(FACES))
    trial, hint = _shortest(table, board, first, reading)
    if board.games[0].turns and _shows_dice(board.games[0].turns[0]) and not _shows_dice(trial.turn):
        message = f"The grader chose the dice {telling.dice(trial.turn.hand)}, but the program did not show them."
        return unsure(message, trial.turn.before.evidence())
    if trial.outcome == "broke":
        hint = "Score these dice in this box yourself, and read the error from its last line up."
    if not hint:
        in_order = _play(table, board, [Move(tuple(sorted(trial.turn.hand)), (trial.box,))])
        right_when_sorted = trial.turn.hand != tuple(sorted(trial.turn.hand)) and any(
            _is_right(table, each, reading) for each in in_order
        )
        shown = trial.score.shown if trial.score else None
        hint = hint_for(trial.box, trial.turn.hand, _expected(table, trial, reading), shown, right_when_sorted)
    return _failure(table, trial, reading, hint)


def _shows_dice(turn: Turn) -> bool:
    return seems_shown(turn.before.text, turn.hand)


def _shortest(table: Table, board: Scoreboard, trial: Trial, reading: str) -> tuple[Trial, str]:
    """The same fault in the first round, with a hint where it needs a certain player or an earlier turn."""
    spare = "twos" if trial.box == "ones" else "ones"
    for seat in dict.fromkeys((0, trial.turn.seat % table.sheets)):
        for again in _play(table, board, [table.fitting(spare)] * seat + [trial.turn.move]):
            if again.turn.index == seat and not _is_right(table, again, reading):
                return again, "It works for player 1, so compare the code for the two players." if seat else ""
    return trial, "It works on a first turn, so a count or a score is left over from an earlier turn. Reset it."


def _failure(table: Table, trial: Trial, reading: str, hint: str) -> Verdict:
    turn, expected = trial.turn, _expected(table, trial, reading)
    if not trial.score:
        return telling.wrong_answer(table, turn, turn.attempts[0], f"a score of {expected}", hint)
    start = telling.played(table, turn, trial.box)
    if trial.gave(expected):
        hint = "In this assignment, dice that do not fit a box are refused, and the player chooses again."
        return failed(f"{start} Expected it to be refused; your program took it.", hint, trial.score.evidence)
    check = CHECK_OF[trial.box]
    if any(_is_right(table, trial, other) for other in every_reading(check)):
        whose = "Its other hands follow" if len(allowed_readings(check, table.rules)) > 1 else "This assignment follows"
        hint = f'{whose} the reading "{reading}" of this rule. Keep to that one.'
    shown = "did not show that" if trial.score.shown is None else f"gave {trial.score.shown}"
    return failed(f"{start} Expected {expected} points; your program {shown}.", hint, trial.score.evidence)


def _hold_to_pinned_code(table: Table, boxes: Boxes, trials: Sequence[Trial]) -> None:
    if table.rules.readings.chance_code in ("any", boxes.readings["chance_code"]):
        return
    for box, other in (("chance", "yahtzee"), ("yahtzee", "chance")):
        turn = next((trial.turn for trial in trials if trial.box == box), None)
        boxes.verdicts[box] = failed(
            f"Expected {telling.box_name(box)} under the code {table.code(other)}; your program has it under "
            f"{table.code(box)}.",
            "Swap the codes of chance and Yahtzee.",
            turn.after.evidence() if turn else None,
        )
