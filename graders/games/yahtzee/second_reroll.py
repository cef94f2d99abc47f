"""The `second-reroll` check: asked with 1 or 0, honoured, open to the right dice, and the last."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine.verdicts import Verdict, failed, listed, passed, unsure
from ...reading.prompts import read_prompt
from . import telling
from .first_reroll import UNREADABLE, held, wrong_dice
from .positions import DIE_BY_DIE, MASK, ONE_A_PROMPT, ONE_LINE, Form
from .reroll_trials import Case, Trial, Trials, with_face
from .rules import DICE, POSITIONS, Hand

HONOUR = "Roll a die again on 1, leave it on 0, and store the new face in the position that was asked about."
ASK = "After the first reroll, ask 1 (yes) or 0 (no) for each die that was just rolled."


class Finding(NamedTuple):
    verdict: Verdict
    question: str = ""  # the reading
    rolls_all: Case | None = None  # a case that rolls every die that may be


class SecondReroll:
    def __init__(self, trials: Trials, form: Form, tried: Sequence[Trial]) -> None:
        """`tried` are the first rerolls. The second is staged after one of three dice that worked, if any did."""
        self._trials = trials
        self._form = form
        self._official = trials.table.rules.second_reroll == "official"
        self._face = trials.faces[-1]
        best = min(tried, key=lambda trial: (trial.stopped, len(trial.case.positions) != 3, not trial.is_right))
        self._start = start = trials.alone(best.case) if best.turn.index else best  # as each case below is played
        shown = start.look.find(start.expected[0]) or (held(start) if start.look.hands and not start.is_right else None)
        self._dice: Hand = shown or start.expected[0]
        self._rerolled = tuple(place for place, die in zip(POSITIONS, self._dice, strict=True) if die == start.new_face)
        self._open = POSITIONS if self._official else self._rerolled

    def judge(self) -> Finding:
        if self._start.stopped:
            return Finding(telling.cannot_follow(self._start.turn.game))
        finding = self._judge()
        if finding.verdict.status == "fail" and self._start.is_misread:
            return Finding(unsure(UNREADABLE, finding.verdict.evidence))
        if finding.verdict.status == "fail" and self._start.is_right is False:
            message = "The first reroll takes the wrong dice, so the second could not be judged apart from it."
            return Finding(unsure(message, finding.verdict.evidence))
        return finding

    def _case(self, wanted: Sequence[int], second: Sequence[str] = (), then: str | None = None) -> Case:
        return self._start.case._replace(
            second=tuple(second), then=then, final=with_face(self._dice, wanted, self._face)
        )

    def _judge(self) -> Finding:
        all_yes = self._trials.alone(self._case(self._open, then="1"))
        if not all_yes.turn.second_steps and all_yes.turn.attempts:
            message = f"{self._story(all_yes)} Expected the offer of a second reroll; your program asked for a box."
            return Finding(telling.no_offer(all_yes.turn, message, ASK, self._start.look.evidence))
        if all_yes.is_right is None:
            return Finding(unsure("The grader could not read the dice after the second reroll.", all_yes.look.evidence))
        if all_yes.is_right:
            return self._judge_answers(all_yes)
        if not self._official and self._rolled_kept_die(all_yes):
            return Finding(self._kept_die_fault(all_yes))
        if (all_no := self._trials.alone(self._case((), then="0"))).draws_again and all_no.is_right is False:
            return Finding(wrong_dice(all_no, self._story(all_no), HONOUR))
        for way, among in self._other_ways():
            wanted = self._open[1:] if self._official else self._open
            trial = self._trials.alone(self._case(wanted, way.keys(wanted, among)))
            if trial.is_right and not trial.turn.cut_short:
                return self._judge_other_way(way, among, trial)
        hint = (
            "In this assignment every die may be rolled the second time, kept ones too." if self._official else HONOUR
        )
        return Finding(self._third_roll() or wrong_dice(all_yes, self._story(all_yes), hint))

    def _judge_answers(self, all_yes: Trial) -> Finding:
        """For a program in which 1 at every question rolls the right dice."""
        if fault := self._third_roll():
            return Finding(fault)
        gated = all_yes.questions in (len(self._rerolled) + 1, DICE + 1)
        among = POSITIONS if all_yes.questions >= DICE else self._rerolled
        way = Form(0, ("1",) if gated else (), False, DIE_BY_DIE)
        is_each_die = all_yes.questions == len(among) + gated
        subsets = [self._open[:1], self._open[1:], self._open[1:2]] if is_each_die else []
        cases = [self._case((), then="0"), *(self._case(wanted, way.keys(wanted, among)) for wanted in subsets)]
        for trial in self._trials.together([*cases, all_yes.case, all_yes.case, cases[0]]):
            if trial.is_right is False or self._rolled_other_die(trial, among, gated):
                return Finding(wrong_dice(trial, self._story(trial), HONOUR))
        return self._with_reading("each-die" if is_each_die else "all-together", all_yes)

    def _with_reading(self, question: str, trial: Trial) -> Finding:
        if question != "each-die" == self._trials.table.rules.readings.second_question:
            message = f"{self._story(trial)} Expected a question for each die; your program asked about them together."
            return Finding(failed(message, ASK, self._start.look.evidence))
        return Finding(passed(), question, trial.case)

    def _other_ways(self) -> Iterator[tuple[Form, Sequence[int]]]:
        form = self._form._replace(passed=0)
        by_position = [form] if form.spelling in (*ONE_LINE, ONE_A_PROMPT) else []
        lines = [form.spelling] if form.spelling in ONE_LINE else ONE_LINE
        for gate in (("1",), ()):
            yield from ((way._replace(gate=gate), POSITIONS) for way in by_position)
            for among in dict.fromkeys((self._open, POSITIONS)):
                yield from ((Form(0, gate, False, MASK + line), among) for line in lines)
        yield from ((way._replace(gate=form.gate or ("y",)), POSITIONS) for way in by_position)
        yield Form(0, (), False, DIE_BY_DIE, "y", "n"), self._open
        yield Form(0, (), False, DIE_BY_DIE, "y", "n"), self._open[:1]

    def _judge_other_way(self, way: Form, among: Sequence[int], trial: Trial) -> Finding:
        with_1_or_0 = way.gate == ("1",) or way.spelling.startswith(MASK)
        if not with_1_or_0 and not (self._official and way.spelling != DIE_BY_DIE):
            asked = "y or n" if way.gate or way.spelling == DIE_BY_DIE else "positions"
            message = (
                f"{self._story(trial)} Expected the second reroll to be asked with 1 or 0; your program takes {asked}."
            )
            return Finding(failed(message, ASK, self._start.look.evidence))
        if not self._official and among == POSITIONS:
            kept = [position for position in POSITIONS if position not in self._rerolled]
            keys = way.keys(sorted([kept[0], self._rerolled[0]]), among)
            if self._rolled_kept_die(with_kept := self._trials.alone(self._case(self._rerolled[:1], keys))):
                return Finding(self._kept_die_fault(with_kept))
        one = self._trials.alone(self._case(self._rerolled[-1:], way.keys(self._rerolled[-1:], among)))
        if one.is_right is False:
            return Finding(wrong_dice(one, self._story(one), HONOUR))
        twice = self._trials.alone(one.case._replace(second=one.case.second * 2))
        if twice.draws_again > one.draws_again:
            return Finding(self._third_roll_fault(twice))
        return self._with_reading("each-die" if way.spelling.startswith(MASK) else "by-position", trial)

    def _third_roll(self) -> Verdict | None:
        """With one die in play and 1 at every question, each further draw is a further roll."""
        position = self._start.case.positions[:1]
        case = self._form.case(position)._replace(then="1")
        trial = self._trials.alone(case)
        asks_each_of_five = trial.questions in (DICE, DICE + 1)
        return self._third_roll_fault(trial) if trial.draws_again > 1 and not asks_each_of_five else None

    def _third_roll_fault(self, trial: Trial) -> Verdict:
        turn = trial.turn
        drawing = [
            index for index, step in zip(turn.second_steps, turn.steps(turn.second_steps), strict=True) if step.draws
        ]
        return failed(
            "The player rerolled a die twice. Expected to be asked for a box; your program let it be rolled again.",
            "A turn has three rolls at most: the first, and two rerolls. Check the loop's bound.",
            turn.passage(range(drawing[1], drawing[1] + 1)).evidence(),
        )

    def _rolled_kept_die(self, trial: Trial) -> bool:
        kept = Counter(die for die in self._dice if die != self._start.new_face)
        if trial.stopped or not trial.draws_again:
            return False
        if trial.look.hands:
            return all(kept - Counter(hand) for hand in trial.look.hands)
        return (trial.points or 0) > sum(with_face(self._dice, self._rerolled, self._face))

    def _kept_die_fault(self, trial: Trial) -> Verdict:
        hint = "A die that was kept cannot be rolled later in the turn. Offer only the dice that were just rerolled."
        return wrong_dice(trial, self._story(trial), hint)

    def _rolled_other_die(self, trial: Trial, among: Sequence[int], gated: bool) -> bool:
        """Whether the right number of dice was rolled, but not those that the questions named."""
        shown = trial.look.find(trial.expected[0])
        if not trial.case.second or shown is None or shown == trial.expected[0]:
            return False
        if any(list(hand) in (sorted(hand), sorted(hand, reverse=True)) for hand in (shown, self._dice)):
            return False
        start = trial.turn.second_steps.start - 1 + gated
        questions = [read_prompt(step.text).question for step in trial.turn.steps(range(start, start + len(among)))]
        return all(str(position) in re.findall(r"\d+", text) for position, text in zip(among, questions, strict=False))

    def _story(self, trial: Trial) -> str:
        first = listed(self._start.case.positions)
        story = f"After rerolling dice {first}, the player had {telling.dice(self._dice)}."
        typed = [f'"{step.typed}"' for step in trial.turn.steps(trial.turn.second_steps) if step.typed][: DICE + 1]
        return (
            f"{story} The player then typed {listed(typed)}, and each new die was a {self._face}." if typed else story
        )
