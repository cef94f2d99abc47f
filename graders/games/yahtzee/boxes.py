"""The checks of the scoring boxes, which hold the program to one reading of each."""

from collections.abc import Iterator

from ...engine.dice import FACES
from ...engine.findings import Absent, Fault, Finding, Right, Unreadable
from . import telling
from .box_hints import hint_for
from .box_trials import BoxTrial
from .dice_reading import seems_shown
from .menus import box_named
from .record import Turn, TurnPlan
from .rules import BOXES, CHECK_OF, UPPER, allowed_readings, every_reading
from .score_places import lines_of
from .scorekeeper import Scorekeeper


class BoxChecks:
    def __init__(self, keeper: Scorekeeper) -> None:
        self._stage, self._board, self._boxes = keeper.stage, keeper.board, keeper.boxes

    def check(self, check: str) -> Iterator[Finding]:
        """Each `Right` names a box that was seen to give points."""
        stage = self._stage
        trials = [trial for trial in self._boxes.trials if CHECK_OF[trial.box] == check]
        if wrong := [trial for trial in trials if not self._is_right(trial)]:
            plain = [trial for trial in wrong if not any(self._is_right(trial, each) for each in every_reading(check))]
            # A small score may be on the screen by chance, as a die or a code.
            yield self._fault(min(plain or wrong, key=lambda trial: 0 < self._boxes.expected(trial) <= max(FACES)))
        if check in ("chance", "yahtzee") and stage.rules.readings.chance_code == (
            "as-listed" if self._boxes.swapped else "swapped"
        ):
            other = stage.keys.by_choice["yahtzee" if check == "chance" else "chance"]
            message = f"{telling.played(stage, trials[0].turn)} Expected that box under the code {other}."
            yield Fault(message, Absent(trials[0].turn.after.evidence()), "Swap the codes of chance and Yahtzee.")
        for box, turn in self._board.strays.items():
            if CHECK_OF[box] == check:
                what = f"That changed the row of {telling.box_name(box)} on the last sheet."
                yield Unreadable(f"{telling.played(stage, turn)} {what}", turn.game.turns[-1].after.evidence())
        yield from (telling.cannot_follow(game) for box, game in self._boxes.unplayed.items() if CHECK_OF[box] == check)
        yield from (Right(trial.box) for trial in trials if self._boxes.expected(trial) and self._is_right(trial))

    def needs(self, check: str) -> list[str]:
        """A box whose face the dice never show cannot be tried."""
        lacking = [UPPER[face - 1] for face in FACES if face not in self._stage.faces]
        return [box for box in BOXES if CHECK_OF[box] == check and box not in lacking]

    def _is_right(self, trial: BoxTrial, reading: str | None = None) -> bool:
        expected = self._boxes.expected(trial, reading)
        unwanted = {"scores-zero": "refused", "refused": "taken"}.get(self._stage.rules.readings.misfit)
        return trial.gave(expected) and not (expected == 0 and trial.reply == unwanted)

    def _fault(self, wrong: BoxTrial) -> Finding:
        stage, check = self._stage, CHECK_OF[wrong.box]
        trial, hint = self._shortest(wrong)
        turn, expected = trial.turn, self._boxes.expected(trial)
        if self._key_is_guessed(trial.box):
            return Unreadable(
                f"The grader could not tell the key for {telling.box_name(trial.box)}.", turn.before.evidence()
            )
        if trial.score and (asked := telling.odd_question(stage, turn)):
            return asked
        usual = self._board.games[0].turns
        if not _shows_dice(turn) and sum(map(_shows_dice, usual)) > len(usual) // 2:
            message = f"The grader chose the dice {telling.dice(turn.hand)}, but the program did not show them."
            return Unreadable(message, turn.before.evidence())
        if doubt := self._doubt(trial, is_repeated=trial is not wrong):
            return Unreadable(
                f"{telling.played(stage, turn, turn.entries[0])} {doubt}",
                trial.score.line if trial.score else turn.before.evidence(),
            )
        if trial.reply == "broke":
            hint = "Score these dice in this box yourself, and read the error from its last line up."
        elif any(self._is_right(trial, other) for other in every_reading(check)):
            whose = (
                "Its other hands follow" if len(allowed_readings(check, stage.rules)) > 1 else "This assignment follows"
            )
            hint = f'{whose} the reading "{self._boxes.reading[check]}" of this rule. Keep to that one.'
        elif not hint:
            in_order = tuple(sorted(turn.hand))
            right_when_sorted = in_order != turn.hand and any(
                map(self._is_right, self._boxes.play([TurnPlan(in_order, (trial.box,))]))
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

    def _doubt(self, trial: BoxTrial, is_repeated: bool) -> str:
        """Why this trial may be misplayed or misread. `is_repeated`: it goes wrong in a first round too."""
        is_labelled = self._stage.keys.source != "custom"
        if self._boxes.are_mostly_wrong and trial.reply != "broke" and not (is_repeated and is_labelled):
            return "That seems wrong, but so do most boxes, so the grader may have mistaken their keys or their points."
        if not is_labelled and not is_repeated:
            return "That seems wrong, but it is right on a first turn, so the keys may change as the sheet fills."
        if trial.score and trial.score.worth is None and self._comes_later(trial):
            return "Its points came later than those of the other boxes, so the grader may have missed others."
        if trial.score and trial.score.worth is None and self._board.only_at_end and len(trial.turn.game.turns) == 1:
            return "The game has only this turn, and the grader could not tell its points from the other numbers."
        is_by_sheet = trial.score and trial.score.gain is None and not trial.score.points_are_sure
        alike = [each for each in self._boxes.trials if each.box == trial.box and not self._is_right(each)]
        if is_by_sheet and not is_repeated and len(alike) == 1:
            return "The grader did not find its points on the sheet, though it found them in another game."
        return ""

    def _comes_later(self, trial: BoxTrial) -> bool:
        """Whether the points stand by the box's name on a later screen, before the player's next box."""
        moves = [each.move for each in trial.turn.game.turns[: trial.turn.index + 1]]
        turn = self._stage.play(moves, extra_turns=self._stage.seats).turns[: len(moves)][-1]
        lines = (line for window in range(2 * self._stage.seats) for line in lines_of(turn, window))
        expected = self._boxes.expected(trial)
        return expected > max(FACES) and any(
            (box_named(label), value) == (trial.box, expected) for label, value in lines
        )

    def _key_is_guessed(self, box: str) -> bool:
        keys = self._stage.keys
        if keys.source != "names" or self._stage.rules.box_keys == "names":
            return box in keys.guessed or (box not in keys.by_choice and (keys.renumbers or not keys.layout))
        shown = "\n".join(step.text for step in self._board.games[0].transcript.steps)
        has_scored = any(trial.box == box and trial.score and trial.score.worth for trial in self._boxes.trials)
        is_unseen = not has_scored and keys.by_choice[box].lower() not in shown.lower()
        return is_unseen or box in self._boxes.never_taken  # it may be spelt another way

    def _shortest(self, trial: BoxTrial) -> tuple[BoxTrial, str]:
        """The same fault in the first round, with a hint where it needs a certain player or an earlier turn."""
        spare = self._stage.fitting(trial.other_box)
        for seat in dict.fromkeys((0, trial.turn.seat % self._stage.sheets)):
            for again in self._boxes.play([spare] * seat + [trial.turn.move]):
                if again.turn.index == seat and not self._is_right(again):
                    return again, "It works for player 1, so compare the code for the two players." if seat else ""
        return trial, "It works on a first turn, so a count or a score is left over from an earlier turn. Reset it."


def _shows_dice(turn: Turn) -> bool:
    return seems_shown(turn.before.text, turn.hand)
