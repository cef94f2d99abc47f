"""Grades a game that is one file of rules: learn the keys, stage the games, and hand the findings to the referee."""

from collections.abc import Iterable
from itertools import chain, islice

from msgspec.structs import replace

from ..assignment.model import Assignment
from ..results import Status
from .checks import obstacles
from .checks.telling import check_intro, check_keys_are_told
from .controls import Controls, learn_controls
from .examination import Examination
from .findings import Blocked, Finding, Right, Unreadable
from .model.model import Model
from .model.moves import Script
from .model.plans import plan_for
from .out_of_hand import out_of_hand
from .pacing import best_trial
from .referee import Referee
from .shared_checks import check_prompts, check_seeding
from .sum_survey import draws_the_sum
from .verdicts import Judgement, Verdict

NOT_PLAYED = ("builds", "header", "style")
MOST_OTHER_ANSWERS = 3


def plan_ahead(assignment: Assignment) -> list[Script]:
    """The games that most programs will play. Plans keep them."""
    plan = plan_for(assignment.models[0])
    return [*plan.short_games, *plan.long_games]


def judge(referee: Referee, assignment: Assignment, obstacle: Verdict | None) -> Judgement:
    """`obstacle` is the verdict where there is no game to play."""
    program, checks = (
        referee.program,
        [row.id for row in assignment.rubric if row.id not in NOT_PLAYED and not row.by_hand],
    )
    models = assignment.models
    start, controls, key = program.transcripts[0], None, referee.answers.get(obstacles.KEY_QUESTION.id)
    if obstacle is None:
        controls = learn_controls(program, plan_for(models[0]), key)
    if controls is None:
        obstacle = obstacle or referee.rule([obstacles.why_unplayable(referee, program.transcripts[1:])])
        verdicts = dict.fromkeys(checks, obstacle)
        if "intro" in checks and start.state in ("waiting", "exited", "spinning") and start.steps[0].text.strip():
            intro = referee.rule([check_intro(program, models[0], start, 1, start.steps[0].text)])
            verdicts["intro"] = intro if intro.status == "pass" or start.state == "exited" else obstacle
        if "prompts" in checks and obstacle.status == "blocked" and start.state == "waiting":
            prompts = referee.rule(check_prompts(program.transcripts[:2]))
            verdicts["prompts"] = prompts if prompts.status == "pass" else obstacle
        return Judgement(verdicts)
    judgement = _judge_play(referee, assignment, checks, controls)
    # What the grader chose in the opening is never the student's fault, so its other choices get their turn.
    for answers in islice(controls.other_answers(), MOST_OTHER_ANSWERS):
        if not _losses(judgement):
            break
        other = learn_controls(program, plan_for(models[0]), key, answers)
        if other and other.route.lines != controls.route.lines:
            second = _judge_play(referee, assignment, checks, other)
            # A choice that is only half understood may be another game altogether, so it convicts nobody.
            if not _with_status(second, "review") or _with_status(second, "fail") <= _with_status(judgement, "fail"):
                judgement = min(judgement, second, key=_losses)
    return judgement


def _with_status(judgement: Judgement, status: Status) -> set[str]:
    return {check for check, verdict in judgement.verdicts.items() if verdict.status == status}


def _losses(judgement: Judgement) -> int:
    return sum(verdict.status != "pass" for verdict in judgement.verdicts.values())


def _judge_play(referee: Referee, assignment: Assignment, checks: list[str], controls: Controls) -> Judgement:
    models = assignment.models
    if draws_the_sum(referee.program, controls):
        controls = replace(controls, draws_the_sum=True)
    elif controls.draws_too_few_dice:
        return _opening_only(referee, models[0], controls, checks, *obstacles.too_few_dice(referee, controls))
    judgements, trial = [], None
    for model in models:
        trial = best_trial(referee, model, controls, trial)
        if fault := obstacles.rolls_once(trial):
            unreached = Blocked(f"`dice` fails first: {fault.expected}", fault.found.line)
            settled: dict[str, Finding] = dict.fromkeys([*model.book.rules, "winner", "replay"], unreached)
            settled |= {"dice": fault, "shows-dice": Right()}  # its one roll was seen in turn after turn
            rest = Unreadable("The same roll comes every time, so the grader cannot follow the turns.", unreached.line)
            return _opening_only(referee, model, controls, checks, settled, rest)
        if doubt := out_of_hand(trial):
            return _opening_only(referee, model, controls, checks, {}, doubt)
        examination = Examination(trial, assignment)
        readings = {name: value for name, value in model.settings if name in model.book.readings}
        judgements.append(Judgement({check: examination.verdict(check) for check in checks}, readings))
        if not examination.disagreements:
            break
    return min(judgements, key=lambda each: (len(_with_status(each, "fail")), _losses(each)))


def _opening_only(
    referee: Referee, model: Model, controls: Controls, checks: list[str], settled: dict[str, Finding], rest: Finding
) -> Judgement:
    """For a program that plays, but whose dice the grader cannot choose."""
    run, program = controls.route.transcript, referee.program
    first = next((index for index, step in enumerate(run.steps) if step.draws), 0)
    opening = "\n".join(
        step.text[: step.draws[0].offset] if step.draws else step.text for step in run.steps[: first + 1]
    )
    verdicts = dict.fromkeys(checks, referee.rule([rest]))
    known: dict[str, Iterable[Finding]] = {check: [finding] for check, finding in settled.items()}
    if run.steps[0].text.strip():
        known["prompts"] = chain(check_prompts([run]), check_keys_are_told(program, controls))
        intro = check_intro(program, model, run, controls.opening_steps, opening) if "intro" in checks else rest
        known["intro"] = [intro if isinstance(intro, Right) else rest]
    if run.draws:
        known["seeded"] = [check_seeding(program, run)]
    return Judgement(verdicts | {check: referee.rule(found) for check, found in known.items() if check in checks})
