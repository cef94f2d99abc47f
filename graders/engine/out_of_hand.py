"""Says why the grader cannot stage games with a program, so that a person judges it."""

from functools import partial

from ..reading import words
from ..reading.prompts import offers_in
from .checks import chance
from .checks.obstacles import KEY_QUESTION
from .findings import Unreadable
from .opening import prompt_at
from .record import Scene
from .trial import Trial
from .verdicts import Evidence

MOST_BLANK_SCENES = 0.6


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
    if len(words.MACHINE.findall(trial.calm.text)) > 1 and not trial.seating.alternates:
        if trial.model.game_at(trial.model.start).computer_may_play:
            return Unreadable("The grader could not tell the computer's rolls from the player's.", line)
        if trial.model.players > 1 and _is_guessed(trial) and _only_the_machine_rolls(trial):
            return Unreadable("With the key that the grader guessed, only the computer rolls.", line, KEY_QUESTION)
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


def _asks_to_choose(trial: Trial, scene: Scene) -> bool:
    """Quiet turns are all alike, so a program that follows them asks after each or after none."""
    steps = range(trial.calm.step_at(scene.start), trial.calm.step_at(scene.start + len(scene.text)))
    return any(trial.dealer.keys_at(prompt_at(trial.calm.transcript, step)) for step in steps)


def _skipped_dice_scored(trial: Trial) -> bool:
    """Then they were a turn, such as the computer's, and no roll for who starts."""
    is_finished = len(trial.records) > 1
    firsts = trial.board.entries(trial.calm)[:1] if trial.dealer.pacing.skip and is_finished else []
    return any(shown.value for entry in firsts for fact, shown in entry.shown.items() if fact.owner == 1)


def _is_guessed(trial: Trial) -> bool:
    controls = trial.dealer.controls
    return not any(controls.roll_key in prompt.keys for prompt in controls.play_prompts.values())


def _only_the_machine_rolls(trial: Trial) -> bool:
    dice = set(trial.faces.slots.values())
    return any(words.MACHINE.search(slot.start) for slot in dice)


def _is_offered_for_leaving(trial: Trial) -> bool:
    """Such a key may begin another game, and draw for who starts it."""
    key = trial.dealer.controls.roll_key.lower()
    offers = [each for line in trial.calm.opening.split("\n") for each in offers_in(line) if each.key.lower() == key]
    is_shown = all(trial.faces.seen_at.get(die) for die in trial.faces.by_throw if not die.player)
    return bool(key and offers) and all(each.intent == "stop" for each in offers) and not is_shown
