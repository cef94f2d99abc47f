"""Finds how a program's draws fall into rolls, by playing it under each likely pacing."""

from collections.abc import Callable
from functools import cache, partial

from .checks.outcomes import Outcomes
from .controls import Controls
from .feed import Pacing
from .findings import Fault
from .model.model import Model
from .out_of_hand import out_of_hand
from .referee import Referee
from .scoreboard import facts_in_play
from .staging import begin_trial, finish_trial
from .trial import Trial


def best_trial(referee: Referee, model: Model, controls: Controls, earlier: Trial | None) -> Trial:
    """Try the ways in which its draws may fall into rolls, and keep the one under which its screens make most sense."""
    best: Trial | None = None
    best_right = best_wrong = 0
    begin = cache(partial(_begin, referee, model, controls))
    for pacing in _in_order([earlier.dealer.pacing] if earlier else controls.pacings(), begin):
        is_lost = bool(best and out_of_hand(best)) and len(controls.route.names) <= model.players
        if best and not _is_worth_trying(pacing.skip, best, is_muddled=is_lost or best_wrong * 2 >= best_right):
            continue
        trial = begin(pacing)
        if best and (
            out_of_hand(trial)
            or len(trial.calm.played) < len(best.calm.played)
            or _follows_the_dice(best) > _follows_the_dice(trial)
        ):
            continue
        finish_trial(trial)
        right, wrong = _agreement(trial)
        # A less likely pacing must be clearly better, since a program's own faults can favour one by chance.
        is_better = right > best_right / 2 and wrong <= best_wrong // 2 and right - wrong > best_right - best_wrong
        if best is None or is_better or (is_lost and right > 2 * wrong and not out_of_hand(trial)):
            best, best_right, best_wrong = trial, right, wrong
        if best_right and not best_wrong and not out_of_hand(best):
            break
    assert best
    return best


def _in_order(pacings: list[Pacing], begin: Callable[[Pacing], Trial]) -> list[Pacing]:
    """The likeliest goes first, unless only another puts the staged dice on the screen."""
    likeliest = begin(pacings[0])
    if pacings[0].skip and _has_stray_faces(likeliest):  # the opening's draws may all be for something else
        later = (each for each in pacings if each.skip > pacings[0].skip and _follows_the_dice(begin(each)))
        if sound := next((each for each in later if not _has_stray_faces(begin(each))), None):
            return [sound]
    reads_a_die = any(seen and not die.player for die, seen in likeliest.faces.seen_at.items())
    if not _follows_the_dice(likeliest) and not reads_a_die:
        first = next((each for each in pacings if _follows_the_dice(begin(each))), None)
        first = first or next((each for each in pacings if begin(each).calm.fate != "stalled"), pacings[0])
        return list(dict.fromkeys([first, *pacings]))
    if likeliest.calm.fate == "stalled" and pacings[0].stride is None:
        return pacings[1:] or pacings
    return pacings


def _has_stray_faces(trial: Trial) -> bool:
    return any(face not in die.options for die, seen in trial.faces.seen_at.items() for face in seen)


def _begin(referee: Referee, model: Model, controls: Controls, pacing: Pacing) -> Trial:
    trial = begin_trial(referee, model, controls, pacing)
    is_late = not pacing.late and _is_shown_after_input(trial)
    return begin_trial(referee, model, controls, pacing._replace(late=True)) if is_late else trial


def _follows_the_dice(trial: Trial) -> bool:
    faces = trial.faces
    read = [each for die, each in faces.seen_at.items() if die.player != trial.dealer.computer]
    is_read = bool(faces.by_sum) or (len(read) >= trial.dealer.controls.ask.dice * len(trial.people) and all(read))
    return is_read and trial.calm.fate != "stalled" and not out_of_hand(trial)


def _agreement(trial: Trial) -> tuple[int, int]:
    if facts_in_play(trial.model):
        return trial.board.agreement(trial.records)
    findings = [finding for each in Outcomes(trial).findings.values() for finding in each]
    wrong = sum(isinstance(each, Fault) for each in findings)
    return len(findings) - wrong, wrong


def _is_worth_trying(skip: int, best: Trial, is_muddled: bool) -> bool:
    controls = best.dealer.controls
    if skip != best.dealer.pacing.skip:
        return (is_muddled or skip == controls.dice_drawn_in_opening) and not _begins_as_it_goes_on(best)
    if not controls.play_prompts or any(
        controls.dice_drawn(step) > 2 * controls.ask.dice for step in best.calm.transcript.steps
    ):
        return is_muddled and not controls.play_prompts
    steps = [step for record in best.records for step in record.transcript.steps[controls.opening_steps :]]
    return any(controls.dice_drawn(step) > controls.ask.dice for step in steps) and (
        is_muddled or not best.plan.has_choices
    )


def _begins_as_it_goes_on(trial: Trial) -> bool:
    """Then its first dice are a turn's, and no roll for who starts."""
    looks, players = [scene.shapes for scene in trial.calm.scenes], trial.model.players
    return not trial.dealer.pacing.skip and _follows_the_dice(trial) and looks[:players] == looks[players:][:players]


def _is_shown_after_input(trial: Trial) -> bool:
    """Whether it draws a roll, waits, and only then shows it."""
    for scene in trial.calm.scenes[2:3]:
        places = [each.offset for each in scene.numbers if each.slot in trial.faces.slots.values()]
        return bool(places) and trial.calm.step_at(scene.start + min(places)) > trial.calm.step_at(scene.start)
    return False
