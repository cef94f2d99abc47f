"""Finds how a program's draws fall into rolls, by playing it under each likely pacing."""

from functools import cache, partial

from ..reading import words
from ..reading.prompts import offers_in
from .checks import chance
from .checks.obstacles import KEY_QUESTION
from .checks.outcomes import Outcomes
from .controls import Controls
from .feed import Pacing
from .findings import Fault, Unreadable
from .model.model import Model
from .opening import prompt_at
from .record import Scene
from .referee import Referee
from .scoreboard import facts_in_play
from .staging import begin_trial, finish_trial
from .trial import Trial
from .verdicts import Evidence

MOST_BLANK_SCENES = 0.6


def best_trial(referee: Referee, model: Model, controls: Controls, earlier: Trial | None) -> Trial:
    """Try the ways in which its draws may fall into rolls, and keep the one under which its screens make most sense."""
    best: Trial | None = None
    best_right = best_wrong = 0
    pacings = [earlier.dealer.pacing] if earlier else controls.pacings()
    begin = cache(partial(_begin, referee, model, controls))
    # The likeliest pacing goes first, unless only another puts the staged dice on the screen.
    read = begin(pacings[0]).faces.seen_at
    if not _follows_the_dice(begin(pacings[0])) and not any(seen and not die.player for die, seen in read.items()):
        first = next((each for each in pacings if _follows_the_dice(begin(each))), None)
        first = first or next((each for each in pacings if begin(each).calm.fate != "stalled"), pacings[0])
        pacings = list(dict.fromkeys([first, *pacings]))
    elif begin(pacings[0]).calm.fate == "stalled" and pacings[0].stride is None:
        pacings = pacings[1:] or pacings
    for pacing in pacings:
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


def _asks_to_choose(trial: Trial, scene: Scene) -> bool:
    """Quiet turns are all alike, so a program that follows them asks after each or after none."""
    steps = range(trial.calm.step_at(scene.start), trial.calm.step_at(scene.start + len(scene.text)))
    return any(trial.dealer.keys_at(prompt_at(trial.calm.transcript, step)) for step in steps)


def _skipped_dice_scored(trial: Trial) -> bool:
    """Then they were a turn, such as the computer's, and no roll for who starts."""
    is_finished = len(trial.records) > 1
    firsts = trial.board.entries(trial.calm)[:1] if trial.dealer.pacing.skip and is_finished else []
    return any(shown.value for entry in firsts for fact, shown in entry.shown.items() if fact.owner == 1)


def _is_offered_for_leaving(trial: Trial) -> bool:
    """Such a key may begin another game, and draw for who starts it."""
    key = trial.dealer.controls.roll_key.lower()
    offers = [each for line in trial.calm.opening.split("\n") for each in offers_in(line) if each.key.lower() == key]
    is_shown = all(trial.faces.seen_at.get(die) for die in trial.faces.by_throw if not die.player)
    return bool(key and offers) and all(each.intent == "stop" for each in offers) and not is_shown


def out_of_hand(trial: Trial) -> Unreadable | None:
    """Why the grader cannot stage games with this program, if it cannot."""
    line = Evidence(trial.calm.transcript)
    kind = trial.dealer.controls.ask.kind
    blank = sum(scene.shares_text or not scene.text.strip() for scene in trial.calm.scenes)
    if not trial.calm.scenes or (
        blank > MOST_BLANK_SCENES * len(trial.calm.scenes) and trial.calm.fate != "broke" and trial.model.facts
    ):
        return Unreadable("Nothing follows the random numbers on the screen, so the grader cannot choose a roll.", line)
    if kind == "roll" and _is_offered_for_leaving(trial):
        return Unreadable("The only key that drew dice is offered for leaving the game.", line, KEY_QUESTION)
    if _skipped_dice_scored(trial):
        return Unreadable("The program scores some dice before the first turn that the grader can stage.", line)
    playing = [name for name in trial.dealer.controls.route.names if name in trial.calm.text[len(trial.calm.opening) :]]
    if len(playing) > max(trial.model.players, 2):
        return Unreadable("More players take turns than the rules have, so the grader cannot follow a game.", line)
    if chance.are_out_of_hand(trial):
        return Unreadable(
            "The dice on the screen do not follow the random numbers, so the grader cannot choose a roll.", line
        )
    names_machine = (
        len(words.MACHINE.findall(trial.calm.text)) > 1 and trial.model.game_at(trial.model.start).computer_may_play
    )
    if names_machine and not trial.seating.alternates:
        return Unreadable("The grader could not tell the computer's rolls from the player's.", line)
    if trial.dealer.computer is None and len(set(map(partial(_asks_to_choose, trial), trial.calm.scenes[:-1]))) > 1:
        return Unreadable("The grader could not tell where each turn ends.", line)
    asked = [(prompt, keys) for prompt, _, keys in trial.dealer.choices if not prompt.is_pause]
    if any("?" in prompt.text for prompt, _ in asked) and not any(keys for _, keys in asked):
        return Unreadable("The program asks a question, and the grader found only one answer that it takes.", line)
    found = [set(each.values()) for each in trial.faces.by_throw.values()]
    if kind != "roll" and any(len(each) <= bool(trial.calm.transcript.draws) for each in found):
        return Unreadable(
            f"The grader could not tell which {'number' if kind == 'secret' else 'word'} the program picked.", line
        )
    return None
