"""The `second-reroll` check: asked in the assignment's way, honoured, open to the right dice, and the last."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ...engine.findings import Absent, Crash, Fault, Finding, Right, Unreadable
from ...engine.verdicts import listed
from ...reading.prompts import read_prompt
from . import telling
from .first_reroll import held, wrong_dice
from .loaded_dice import dice_drawn
from .reroll_forms import DIE_BY_DIE, MASK, ONE_A_ROUND, ONE_LINE, Form
from .reroll_trials import RerollCase, RerollTrial, RerollTrials, with_face
from .rules import DICE, POSITIONS, Hand
from .shows_dice import UNREADABLE
from .wording import asks_alike

HONOUR = "Roll again the dice that the player chose and no others, and store each new face in its own position."
ASK = "After the first reroll, ask 1 (yes) or 0 (no) for each die that was just rolled."
OWN_KEYS = "Kept dice stay kept for the second reroll, and the grader found no keys that choose others."
NO_END = "The grader could not tell where the rerolls end."
ANY_DIE = "In this assignment every die may be rolled the second time, kept ones too."


class SecondReroll:
    def __init__(self, trials: RerollTrials, form: Form, tried: Sequence[RerollTrial]) -> None:
        """`tried` are the first rerolls. The second is staged after one of three dice that worked, if any did."""
        self._trials = trials
        self._form = form
        self._rules = trials.stage.rules
        self._official = self._rules.second_reroll == "official"
        self._face = trials.faces[-1]
        best = min(tried, key=lambda trial: (trial.stopped, len(trial.case.positions) != 3, not trial.is_right))
        self._start = start = trials.alone(best.case) if best.turn.index else best  # as each case below is played
        shown = start.look.find(start.expected[0]) or (held(start) if start.look.hands and not start.is_right else None)
        self._dice: Hand = shown or start.expected[0]
        self._rerolled = tuple(place for place, die in zip(POSITIONS, self._dice, strict=True) if die == start.new_face)
        self._kept = tuple(place for place in POSITIONS if place not in self._rerolled)
        self._open = POSITIONS if self._official else self._rerolled
        self.question = ""  # the reading
        self.right: RerollTrial | None = None  # a turn with both rerolls, in which all that was typed was taken

    def check(self) -> Iterator[Finding]:
        start = self._start
        if start.stopped or not self._rerolled or not self._kept:
            return iter([Unreadable("No first reroll came out right, so there was no second to try.", start.look.line)])
        if start.is_misread:
            return telling.in_doubt(self._check(), UNREADABLE)
        if start.is_right is False:
            why = "The first reroll takes the wrong dice, so the second could not be judged apart from it."
            return telling.in_doubt(self._check(), why)
        if (
            start.turn.box_step is None or not self._trials.stage.knows_keys
        ) and start.turn.game.transcript.state == "waiting":
            return telling.in_doubt(self._check(), NO_END)
        return self._check()

    def _play(self, wanted: Sequence[int], second: Sequence[str] = (), then: str | None = None) -> RerollTrial:
        return self._trials.alone(self._case(wanted, second, then))

    def _case(self, wanted: Sequence[int], second: Sequence[str] = (), then: str | None = None) -> RerollCase:
        final = with_face(self._dice, wanted, self._face)
        return self._start.case._replace(second=tuple(second), then=then, final=final)

    def _fault(self, trial: RerollTrial, expected: str, hint: str = ASK) -> Fault:
        return Fault(f"{self._story(trial)} Expected {expected}.", Absent(self._start.look.line), hint)

    def _check(self) -> Iterator[Finding]:
        turn = self._start.turn
        if not turn.second_steps and turn.game.transcript.broke:
            yield Crash(self._story(self._start), turn.game.transcript, "Play a turn with a reroll.")
        elif self._trials.stage.has_one_prompt and self._rules.reroll_keys != "course":
            yield from self._same_keys_again()
        elif not turn.second_steps:
            instead = "the program ended" if turn.box_step is None else "a box was asked for"
            yield self._fault(self._start, f"the offer of a second reroll, but {instead}", "A turn has two rerolls.")
        elif self._rules.reroll_keys == "course":
            yield from self._ones_and_zeros()
        else:
            yield from self._same_keys_again()

    def _same_keys_again(self) -> Iterator[Finding]:
        turn = self._start.turn
        steps = turn.game.transcript.steps
        first_prompt = steps[turn.first_steps.start - 1]
        between = tuple(step.typed or "" for step in turn.steps(turn.second_steps))
        asked = [
            count
            for count in range(len(between) or 1)
            if asks_alike(first_prompt, steps[turn.first_steps.stop - 1 + count])
        ]
        ways = [
            self._form._replace(gate=(*between[:count], *self._form.gate))
            for count in asked[:1] or range(min(len(between), 3))
        ]
        ways += [] if asked else [self._form._replace(gate=())]
        ways += [way._replace(held=self._kept) for way in ways if way.keeps and way.lists_dice]
        trials = []
        for way in dict.fromkeys(ways):
            trials.append(self._play(self._rerolled, way.keys(self._rerolled, self._dice)))
            if trials[-1].is_right and not trials[-1].turn.cut_short:
                findings = self._by_form(way, POSITIONS, trials[-1])
                yield from telling.in_doubt(findings, OWN_KEYS) if way.held else findings
                return
        all_yes = self._play(self._open, then="1")
        if self._rules.reroll_keys in ("free", "each-die") and all_yes.is_right:
            yield from self._die_by_die(all_yes)
        elif self._official and self._play(self._rerolled, then="1").is_right:
            yield wrong_dice(all_yes, self._story(all_yes), ANY_DIE)
        elif (
            trials[0].is_right is False
            and self._form.spelling != ONE_A_ROUND
            and (asked or self._rules.reroll_keys != "free")
        ):
            yield wrong_dice(trials[0], self._story(trials[0]), HONOUR)
        else:
            yield Unreadable("The grader found no keys that work for the second reroll.", self._start.look.line)

    def _ones_and_zeros(self) -> Iterator[Finding]:
        all_yes = self._play(self._open, then="1")
        if all_yes.is_right is None:
            yield Unreadable("The grader could not read the dice after the second reroll.", all_yes.look.line)
            return
        if all_yes.is_right:
            yield from self._die_by_die(all_yes)
            return
        if not self._official and self._rolled_kept_die(all_yes):
            yield self._kept_die_fault(all_yes)
        if (all_no := self._play((), then="0")).draws_again and all_no.is_right is False:
            yield wrong_dice(all_no, self._story(all_no), HONOUR)
        wanted = self._open[1:] if self._official else self._open
        for way, among in self._other_ways():
            trial = self._play(wanted, way.keys(wanted, self._dice, among))
            if trial.is_right and not trial.turn.cut_short:
                if not (way.gate == ("1",) or way.spelling.startswith(MASK) or (self._official and way.lists_dice)):
                    asked = "y or n" if way.gate or way.spelling == DIE_BY_DIE else "positions"
                    yield self._fault(trial, f"the second reroll to be asked with 1 or 0, not with {asked}")
                yield from self._by_form(way, among, trial)
                return
        yield from self._third_roll()
        yield wrong_dice(all_yes, self._story(all_yes), ANY_DIE if self._official else HONOUR)

    def _die_by_die(self, all_yes: RerollTrial) -> Iterator[Finding]:
        """For a program in which 1 at every question rolls the right dice."""
        yield from self._third_roll()
        gated = all_yes.questions in (len(self._rerolled) + 1, DICE + 1)
        among = POSITIONS if all_yes.questions >= DICE else self._rerolled
        way = Form(DIE_BY_DIE, gate=("1",) * gated)
        is_each_die = all_yes.questions == len(among) + gated
        subsets = [self._open[:1], self._open[1:], self._open[1:2]] if is_each_die else []
        cases = [self._case((), then="0"), *(self._case(each, way.keys(each, among=among)) for each in subsets)]
        for trial in self._trials.together([*cases, all_yes.case, all_yes.case, cases[0]]):
            if trial.is_right is False:
                yield wrong_dice(trial, self._story(trial), HONOUR)
            elif shown := self._other_dice_rolled(trial, among, gated):
                expected = f"{self._story(trial)} Expected {telling.dice(trial.expected[0])}, in that order"
                yield Fault(expected, trial.look.seen(shown, trial.expected[0]), HONOUR)
        yield self._with_reading("each-die" if is_each_die else "all-together", all_yes)

    def _with_reading(self, question: str, trial: RerollTrial) -> Finding:
        if question != "each-die" == self._rules.readings.second_question:
            return self._fault(trial, "a question for each die, and not one for them all")
        self.question, self.right = question, trial
        return Right()

    def _other_ways(self) -> Iterator[tuple[Form, Sequence[int]]]:
        form = self._form._replace(passed=0)
        by_position = [form] if form.lists_dice else []
        lines = [form.spelling] if form.spelling in ONE_LINE else ONE_LINE
        for gate in (("1",), ()):
            yield from ((way._replace(gate=gate), POSITIONS) for way in by_position)
            for among in dict.fromkeys((self._open, POSITIONS)):
                yield from ((Form(MASK + line, gate=gate), among) for line in lines)
        yield from ((way._replace(gate=form.gate or ("y",)), POSITIONS) for way in by_position)
        yield from ((Form(DIE_BY_DIE, yes="y", no="n"), among) for among in (self._open, self._open[:1]))

    def _by_form(self, way: Form, among: Sequence[int], right: RerollTrial) -> Iterator[Finding]:
        """For a program that rolled the right dice when they were named in this way."""
        alike = tuple(place for place in self._kept if self._dice[place - 1] == self._dice[self._kept[0] - 1])
        with_kept = tuple(sorted((*alike, *(self._rerolled[:1] if way.naming != "face" else ()))))
        if self._official and way.naming != "face" and len(self._kept) > 1:  # more dice than the first time
            with_kept = tuple(sorted((self._kept[0], *self._rerolled)))
        if among == POSITIONS and way.can_name(with_kept, self._dice):
            trial = self._play(with_kept if self._official else self._rerolled[:1], way.keys(with_kept, self._dice))
            if self._official and trial.is_right is False:
                yield wrong_dice(trial, self._story(trial), ANY_DIE)
            elif not self._official and self._rolled_kept_die(trial):
                yield self._kept_die_fault(trial)
        one = right
        if way.can_name(self._rerolled[-1:], self._dice):
            one = self._play(self._rerolled[-1:], way.keys(self._rerolled[-1:], self._dice, among))
            if one.is_right is False:
                yield wrong_dice(one, self._story(one), HONOUR)
        again = way.keys(self._rerolled, one.expected[0], among) if way.naming == "face" else one.case.second
        drawn = [dice_drawn(step.draws) for step in one.turn.steps(one.turn.second_steps)]
        # Any pause before the dice are rolled.
        pauses = ("",) * (max((index for index, dice in enumerate(drawn) if dice), default=0) + 1 - len(again))
        twice = self._trials.alone(one.case._replace(second=(*one.case.second, *pauses, *again)))
        drawn_twice = sum(dice_drawn(step.draws) for step in twice.turn.steps(twice.turn.second_steps))
        # Fresh dice for the next turn are no third reroll.
        if twice.draws_again > one.draws_again and drawn_twice == 2 * sum(drawn) and twice.turn.box_step is not None:
            yield self._third_roll_fault(twice, one.draws_again)
        if one.turn.box_step is None and one.turn.game.transcript.state == "waiting":
            yield Unreadable(NO_END, one.look.line)
        yield self._with_reading("by-position" if way.lists_dice else "each-die", right)

    def _third_roll(self) -> Iterator[Fault]:
        """With one die in play and 1 at every question, each further draw is a further roll."""
        for case in self._trials.cases(self._form, [self._start.case.positions[:1]]):
            trial = self._trials.alone(case._replace(then="1"))
            if trial.draws_again > 1 and trial.questions not in (DICE, DICE + 1):
                yield self._third_roll_fault(trial, 1)

    def _third_roll_fault(self, trial: RerollTrial, fair_draws: int) -> Fault:
        turn = trial.turn
        drawing = [index for index in turn.second_steps if dice_drawn(turn.game.transcript.steps[index].draws)]
        return Fault(
            "The player rerolled a die twice. Expected to be asked for a box, but it could be rolled again.",
            Absent(turn.passage(range(drawing[fair_draws], drawing[fair_draws] + 1)).evidence()),
            "A turn has three rolls at most: the first, and two rerolls. Check the loop's bound.",
        )

    def _rolled_kept_die(self, trial: RerollTrial) -> bool:
        kept = Counter(self._dice[place - 1] for place in self._kept)
        if trial.stopped or not trial.draws_again:
            return False
        if trial.look.hands:
            return all(kept - Counter(hand) for hand in trial.look.hands)
        return ((trial.score and trial.score.worth) or 0) > sum(with_face(self._dice, self._rerolled, self._face))

    def _kept_die_fault(self, trial: RerollTrial) -> Finding:
        hint = "A die that was kept cannot be rolled later in the turn. Offer only the dice that were just rerolled."
        return wrong_dice(trial, self._story(trial), hint)

    def _other_dice_rolled(self, trial: RerollTrial, among: Sequence[int], gated: bool) -> Hand | None:
        """The dice, where the right number was rolled, but not those that the questions named."""
        shown = trial.look.find(trial.expected[0])
        if not trial.case.second or shown is None or shown == trial.expected[0]:
            return None
        if any(list(hand) in (sorted(hand), sorted(hand, reverse=True)) for hand in (shown, self._dice)):
            return None
        start = trial.turn.second_steps.start - 1 + gated
        questions = [read_prompt(step.text).question for step in trial.turn.steps(range(start, start + len(among)))]
        are_named = all(
            str(position) in re.findall(r"\d+", text) for position, text in zip(among, questions, strict=False)
        )
        return shown if are_named else None

    def _story(self, trial: RerollTrial) -> str:
        first = listed(self._start.case.positions)
        story = f"After rerolling dice {first}, the player had {telling.dice(self._dice)}."
        typed = [f'"{step.typed}"' for step in trial.turn.steps(trial.turn.second_steps) if step.typed][: DICE + 1]
        return (
            f"{story} The player then typed {listed(typed)}, and each new die was a {self._face}." if typed else story
        )
