"""The checks of the rolling part of a turn, in the order in which they build on each other."""

from collections.abc import Iterable

from ...engine.verdicts import Evidence, Judgement, Verdict, failed, passed, unsure
from .cup import dice_drawn
from .faces import FEWEST_RISES, THROWS, Sweep, can_stage_with, read_sweep
from .first_reroll import judge_first_reroll, judge_missing_reroll, judge_shows_dice, try_first_rerolls
from .games import Game, Turn
from .positions import ONE_LINE, TEST_POSITIONS, Form, find_form
from .reroll_trials import Case, Trials
from .rules import POSITIONS
from .second_reroll import SecondReroll


def judge_rolling(trials: Trials, plain: Turn, first_roll: Sweep | None) -> tuple[Judgement, list[Game]]:
    """`dice`, `shows-dice` and the two rerolls; and games with rerolls in which all that was typed was taken."""
    form = find_form(trials, plain)
    if form is None:
        missing = judge_missing_reroll(trials, plain)
        second = missing
        if plain.attempts[0].step != plain.roll_step + 1:
            no_first = unsure("No first reroll could be made, so there was no second to try.", missing.evidence)
            second = _never_two_rerolls(trials) or no_first
        verdicts = {
            "first-reroll": missing,
            "second-reroll": second,
            "shows-dice": _first_roll_shown(plain, first_roll),
        }
        return Judgement(verdicts | {"dice": _dice(plain, [first_roll])}), []
    trials.rehearse(form.case(TEST_POSITIONS))  # a sweep rolls five alike, which a program may score unasked
    every_die = form.case(POSITIONS)
    sweeps = [first_roll, _sweep(trials, every_die, roll=1), _sweep(trials, every_die._replace(then="1"), roll=2)]
    trials.played.clear()
    tried = try_first_rerolls(trials, form)
    first = judge_first_reroll(trials, form, tried)
    if any(trial.shown_right and trial.counts is False for trial in tried):  # so the score says nothing of a reroll
        trials.board = None
    finding = SecondReroll(trials, form, tried).judge()
    judged = [trial for trial in trials.played if trial.case.final or not trial.case.then]
    verdicts = {
        "dice": _dice(plain, sweeps),
        "first-reroll": first,
        "second-reroll": finding.verdict,
        "shows-dice": judge_shows_dice(judged, first.status == finding.verdict.status == "pass"),
    }
    readings = {"positions": "one-line" if form.spelling in ONE_LINE else "one-a-prompt"}
    readings |= {"second_question": finding.question} if finding.question else {}
    clean = [trial.turn.game for trial in judged if trial.is_right and trial.case == finding.rolls_all]
    return Judgement(verdicts, readings), [tried[0].turn.game, *clean[:1]]


def _never_two_rerolls(trials: Trials) -> Verdict | None:
    """Where positions are taken, but the program then breaks, or rolls those dice only on the questions that follow."""
    for spelling in ONE_LINE:
        case = Form(0, (), False, spelling).case(TEST_POSITIONS)
        turn = trials.alone(case._replace(then="1")).turn
        run = turn.game.transcript
        first, later = (
            [dice_drawn(step.draws) for step in turn.steps(steps)] for steps in (turn.first_steps, turn.second_steps)
        )
        story = f'The player typed "{case.first[0]}" to reroll three dice. Expected the offer of a second reroll'
        if sum(first) == len(TEST_POSITIONS) and run.broke and not later and not turn.attempts:
            return failed(f"{story}; your program stopped: {run.cause}", "Play a turn with a reroll.", Evidence(run))
        if not any(first) and len(later) == sum(later) == len(TEST_POSITIONS) and turn.taken:
            hint = "Roll the dice as soon as their positions are typed, and then ask 1 or 0 for each."
            evidence = turn.passage(turn.first_steps).evidence()
            return failed(f"{story}; with 1 at every question, your program rolled them only once.", hint, evidence)
    return None


def _sweep(trials: Trials, case: Case, roll: int) -> Sweep | None:
    """A reroll may have a die of its own, with faults of its own."""
    sweep = read_sweep({throw: trials.screen(case, roll, throw) for throw in THROWS})
    if not sweep or len(sweep.throws) < FEWEST_RISES:  # not all five dice were rolled, which is another check's fault
        return None
    if can_stage_with(sweep):
        trials.table.throws[roll] = sweep.throws
    return sweep


def _dice(plain: Turn, sweeps: Iterable[Sweep | None]) -> Verdict:
    verdicts = [sweep.verdict for sweep in sweeps if sweep]
    if verdicts:
        return min(verdicts, key=lambda verdict: verdict.status == "pass")
    request = plain.game.transcript.steps[plain.roll_step].draws[-1].request
    if request.kind == "int" and (request.low, request.high) == (1, 6):
        return passed()
    return unsure("The dice are not shown in a way that the grader can read.", plain.before.evidence())


def _first_roll_shown(plain: Turn, first_roll: Sweep | None) -> Verdict:
    if first_roll:
        return passed()
    if plain.game.transcript.pictures:
        return unsure("The dice may be shown as pictures, which a person must look at.", plain.before.evidence())
    return failed(
        "Your program did not show the five dice of a roll.", "Show them after every roll.", plain.before.evidence()
    )
