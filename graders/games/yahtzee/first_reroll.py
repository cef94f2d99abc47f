"""The `first-reroll` and `shows-dice` checks."""

import re
from collections.abc import Iterator, Sequence

from ...engine.findings import Absent, Crash, Fault, Finding, Right, Seen, Unreadable
from ...engine.verdicts import Evidence, listed
from ...reading.prompts import read_prompt
from . import telling
from .dialogue import ZERO, wording
from .dice_reading import seems_shown
from .loaded_dice import dice_drawn
from .record import Passage, Turn
from .reroll_forms import DIE_BY_DIE, ONE_LINE, Form
from .reroll_search import TELLING_POSITIONS, TEST_POSITIONS
from .reroll_trials import RerollTrial, RerollTrials, with_face
from .rules import POSITIONS, Hand

POSITIONS_TO_TRY = ((2, 3, 5), (1,), (5,), (2, 3, 4), (1, 2, 3), (4,), (1, 2, 4, 5), (4, 1), (2,), POSITIONS, (3, 5))
UNREADABLE = "The dice seem to be shown, but in a layout that the grader cannot read."
PICTURES = "The dice may be shown as pictures, which a person must look at."
ROW_OF_FACES = re.compile(r"(?<=Picture: )[⚀-⚅](?: [⚀-⚅]){4}(?=\n)")  # as a picture of dice stands on the screen
SHOW_ALL = "Show all five dice after every roll, the last one too."
KEEPS = re.compile(r"keep|hold|kept|sav|lock|freez|aside|stay", re.IGNORECASE)
REROLLS = re.compile(r"re-?roll", re.IGNORECASE)


def check_first_reroll(trials: RerollTrials, form: Form, tried: Sequence[RerollTrial]) -> Iterator[Finding]:
    yield from _other_keys(trials, form, tried[0])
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
        is_slip = form.keeps and form.lists_dice and REROLLS.search(question) and not KEEPS.search(screen)
        naming = "position" if form.naming == "index" and not ZERO.search(screen) else form.naming
        wanted = form._replace(keeps=form.keeps and not is_slip, naming=naming)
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
    if plain.box_step == plain.roll_step and not REROLLS.search(read_prompt(steps[0].text).text):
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


def check_first_roll_shown(plain: Turn, was_read: bool) -> Finding:
    """For a program with no reroll to look at."""
    if was_read or seems_shown(plain.before.text, plain.hand):
        return Right()
    if plain.game.transcript.pictures or plain.box_step is None:
        return Unreadable(PICTURES if plain.game.transcript.pictures else UNREADABLE, plain.before.evidence())
    return Fault("The five dice of a roll were not shown.", Absent(plain.before.evidence()), SHOW_ALL)


def check_shows_dice(played: Sequence[RerollTrial], rerolls_work: bool) -> Iterator[Finding]:
    """Where a reroll is faulty, any five dice will do: which they are is that check's business."""
    for trial in sorted(played, key=lambda trial: trial.turn.index):
        if not trial.roll.find(trial.turn.hand):
            which, due, look = "the first roll", trial.turn.hand, trial.roll
        elif trial.shown_right or trial.is_right is False or (trial.look.hands and not rerolls_work):
            yield Right()
            continue
        else:
            which = "the second reroll" if trial.case.final and trial.draws_again else "the first reroll"
            due, look = trial.expected[0], trial.look
        expected = f"After {which}, expected the dice {telling.dice(due)}"
        is_unread = not look.dice and look is trial.roll and look.may_be_drawn
        if trial.turn.game.transcript.pictures:
            yield Unreadable(PICTURES, look.line)
        elif fault := _wrong_picture(which, due, look.passage) or _wrong_picture_in_twin(trial.twin):
            yield fault
        elif is_unread or look.scatters(due) or (not look.hands and seems_shown(look.passage.text, due)):
            yield Unreadable(UNREADABLE, look.line)
        elif look.hands:
            yield Fault(expected, look.seen(look.hands[-1], due), SHOW_ALL)
        else:
            yield Fault(f"{expected}, but not all five were shown.", Absent(look.line), SHOW_ALL)
        return


def _wrong_picture(which: str, due: Hand, passage: Passage) -> Fault | None:
    """A picture of five faces is the dice, whether or not they follow what was rolled."""
    if not (row := ROW_OF_FACES.search(passage.text)) or seems_shown(passage.text, due):
        return None
    seen = Seen(row[0], passage.evidence(row.start()))
    return Fault(f"After {which}, expected the dice {telling.dice(due)}", seen, SHOW_ALL)


def _wrong_picture_in_twin(twin: Turn) -> Fault | None:
    """A die that never changes may by chance be right in one of the two games."""
    return _wrong_picture("the first roll", twin.hand, twin.passage(range(twin.roll_step, twin.first_steps.start)))
