"""The `first-reroll` check."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from ...engine.findings import Absent, Crash, Fault, Finding, Right, Unreadable
from ...engine.verdicts import Evidence, listed
from ...reading.prompts import read_prompt
from . import telling
from .dice_reading import seems_shown
from .loaded_dice import dice_drawn
from .record import Turn
from .reroll_forms import DIE_BY_DIE, ONE_A_ROUND, ONE_LINE, Form
from .reroll_search import TELLING_POSITIONS, TEST_POSITIONS
from .reroll_trials import RerollTrial, RerollTrials, with_face
from .rules import POSITIONS, Hand
from .shows_dice import UNREADABLE
from .wording import REROLLS, ZERO, wording

POSITIONS_TO_TRY = ((2, 3, 5), (1,), (5,), (2, 3, 4), (1, 2, 3), (4, 1), (1, 2, 4, 5), (3,), POSITIONS)
KEEPS = re.compile(r"keep|hold|kept|sav|lock|freez|aside|stay", re.IGNORECASE)
MAY_REROLL = re.compile(rf"{REROLLS.pattern}|again|to roll|keep|hold", re.IGNORECASE)
DICE_TO_KEEP = re.compile(r"^(?:(?!roll).)*\bdic?e (?:\w+ )?(?:you (?:\w+ ){1,2})?to (?:keep|hold)\b", re.IGNORECASE)
NO_KEYS = "The grader found no keys that reroll the dice that it chose."


def check_first_reroll(trials: RerollTrials, form: Form, tried: Sequence[RerollTrial]) -> Iterator[Finding]:
    rolled = _dice_rolled(tried)
    if form.spelling == ONE_A_ROUND:
        rolled = telling.in_doubt(rolled, "The dice may be numbered anew after each one that is chosen.")
    return if_keys_are_known(chain(_other_keys(trials, form, tried[0]), rolled), trials, tried)


def if_keys_are_known(
    findings: Iterator[Finding], trials: RerollTrials, tried: Sequence[RerollTrial]
) -> Iterator[Finding]:
    """Free keys that seldom work may not be the program's, and then a reroll comes out right only by luck."""
    worked = sum(bool(trial.is_right) for trial in tried if 1 < len(trial.case.positions) < len(POSITIONS))
    if trials.stage.rules.reroll_keys == "free" and worked < 2:
        return iter([Unreadable(NO_KEYS, tried[0].look.line)])
    return findings


def _dice_rolled(tried: Sequence[RerollTrial]) -> Iterator[Finding]:
    if wrong := [trial for trial in tried if trial.is_right is False]:
        trial = min(wrong, key=lambda trial: (trial.turn.index, trial.shown_right, not trial.look.hands))
        fault = wrong_dice(trial, _story(trial), _hint(trial))
        yield Unreadable(UNREADABLE, trial.roll.line) if trial.is_misread else fault  # positions mean the dice as shown
    for trial in tried:
        steps = trial.turn.steps(trial.turn.first_steps)
        if trial.is_right and dice_drawn(draw for step in steps for draw in step.draws) < len(trial.case.positions):
            message = f"{_story(trial)} Expected a roll for each of those dice, but they all got one number."
            hint = "Draw a new random number for each position: randi(6, 1, n), or a roll inside the loop."
            yield Fault(message, Absent(trial.look.line), hint)
    if any(trial.is_right for trial in tried):
        yield Right()
    else:
        yield Unreadable("The grader could read neither the dice nor the score after a reroll.", tried[0].look.line)


def _other_keys(trials: RerollTrials, form: Form, first: RerollTrial) -> Iterator[Finding]:
    """Where the form that works is not the assignment's, or with free keys, not the one that its prompt describes."""
    rules, run = trials.stage.rules, first.turn.game.transcript
    prompt = Absent(Evidence(run, first.turn.first_steps.start - 1 + len(form.gate)))
    screen = run.echoed(0, first.turn.first_steps.stop - 1)
    question = read_prompt(run.steps[prompt.line.step].text).question
    if rules.reroll_keys == "free":
        says_roll = REROLLS.search(question) and not KEEPS.search(screen)
        is_slip = form.lists_dice and bool(says_roll if form.keeps else DICE_TO_KEEP.search(question))
        naming = "position" if form.naming == "index" and not ZERO.search(screen) else form.naming
        wanted = form._replace(keeps=form.keeps != is_slip, naming=naming)
    elif rules.reroll_keys == "each-die":
        wanted = form
    else:
        wanted = form._replace(keeps=rules.reroll_keys == "keep" if form.lists_dice else False, naming="position")
    if wanted != form and form.naming != "letter":
        trial = trials.alone(trials.case(wanted, TELLING_POSITIONS))
        which = "to keep, not to roll" if wanted.keeps else "to roll, not to keep"
        hint = f"What is typed names the dice {which}." if wanted.keeps != form.keeps else _hint(trial)
        yield wrong_dice(
            trial, _story(trial), "Dice are named by position, not by face." if form.naming == "face" else hint
        )
    elif wanted != form:
        yield Fault("Expected the dice to be named by their positions, 1 to 5.", prompt, "Number the dice.")
    elif rules.reroll_keys == "each-die" and form.spelling != DIE_BY_DIE:
        yield Fault("Expected a question for each die.", prompt, "Ask about the five dice one by one, in a loop.")
    elif (rules.reroll_keys in ("reroll", "keep") and not form.lists_dice) or (
        rules.readings.positions == "one-line" and form.spelling not in ONE_LINE
    ):
        message = "Expected the positions to be read from one line, such as 2 3 5, and not each die apart."
        yield Fault(message, prompt, "Read the whole line, and split it into positions.")


def _story(trial: RerollTrial) -> str:
    steps = trial.turn.steps(trial.turn.first_steps)[: len(trial.case.first)]
    typed = listed([f'"{step.typed}"' if step.typed else "Enter" for step in steps] or ["nothing"])
    dice = f"{'die' if len(trial.case.positions) == 1 else 'dice'} {listed(trial.case.positions)}"
    return (
        f"The roll was {telling.dice(trial.rolled)}. The player typed {typed} to reroll {dice}, "
        f"and each new die was a {trial.new_face}."
    )


def wrong_dice(trial: RerollTrial, story: str, hint: str) -> Finding:
    run, due = trial.turn.game.transcript, trial.expected[0]
    expected = f"{story} Expected {telling.dice(due)}"
    if trial.stopped and run.broke:
        return Crash(story, run, hint)
    if trial.look.hands and not trial.shown_right:
        seen = trial.look.seen(held(trial), due)
        return Fault(expected + " and no other die" * isinstance(seen.value, int), seen, hint)
    if trial.score:
        if trial.shown_right:
            hint = "The new dice were shown but not scored. Keep them in the same list that the scoring uses."
        return trial.score.fault(
            f"{story} That should leave {telling.dice(due)}, which went into chance.", sum(due), hint
        )
    if run.state == "exited":
        return Fault(f"{expected}, but the program ended.", Absent(Evidence(run)), hint)
    return telling.cannot_follow(trial.turn.game)


def held(trial: RerollTrial) -> Hand:
    """The likeliest five of the dice that were shown."""
    return max(trial.look.hands, key=lambda hand: bool(trial.score and sum(hand) == trial.score.worth))


def _hint(trial: RerollTrial) -> str:
    positions = trial.case.positions
    causes = {
        tuple(position + 1 for position in positions): "Each die is one place too far: position 1 is index 0.",
        tuple(position - 1 for position in positions): "Each die is one place too early.",
        POSITIONS[: len(positions)]: "The loop's counter is used as the position. Use the position that was typed.",
        positions[:1]: "Only the first position was used. Go through all that were typed.",
        POSITIONS: "All five dice were rolled. Leave those that were not named.",
    }
    for rolled, cause in causes.items():
        if rolled != positions and trial.look.find(with_face(trial.rolled, rolled, trial.new_face)):
            return cause
    if trial.turn.index:
        return "It works on a first turn, so something is left over from an earlier one. Clear the positions each turn."
    return "Roll exactly the dice at the typed positions, counted from 1 as they are shown."


def missing_reroll(trials: RerollTrials, plain: Turn) -> Finding:
    """For a program in which no form drew any dice."""
    hint = "After the roll, ask which positions to reroll, and give each of those dice a new random number."
    steps = plain.game.transcript.steps[plain.roll_step :]
    if len(steps) == 1 and plain.game.transcript.state == "exited":
        return Fault(
            "Expected the offer of a reroll, but the program ended.", Absent(Evidence(plain.game.transcript)), hint
        )
    if plain.box_step == plain.roll_step and not MAY_REROLL.search(read_prompt(steps[0].text).text):
        message = "Expected the offer of a reroll, but the box was asked for straight after the roll."
        return Fault(message, Absent(plain.before.evidence()), hint)
    for spelling in ONE_LINE if trials.stage.rules.reroll_keys in ("course", "reroll") else ():
        turn = trials.glance(0, Form(spelling).keys(TEST_POSITIONS))
        step = turn.game.transcript.steps[-1]
        # A program that took the positions answers otherwise than to a kept hand, and asks something new.
        if wording(step) not in map(wording, steps[:2]) and seems_shown(step.text, turn.hand):
            message = (
                f'The roll was {telling.dice(turn.hand)}, and the player typed "{step.typed}". No die was rolled again.'
            )
            return Fault(message, Absent(turn.passage(turn.first_steps).evidence()), hint)
    return Unreadable("The grader found no keys that reroll any die.", plain.before.evidence())
