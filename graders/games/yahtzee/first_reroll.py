"""The `first-reroll` and `shows-dice` checks."""

from collections.abc import Sequence

from ...engine.verdicts import Evidence, Verdict, failed, listed, passed, unsure
from . import telling
from .cup import dice_drawn
from .dialogue import wording
from .dice_reading import seems_shown
from .games import Turn
from .positions import ONE_LINE, TEST_POSITIONS, Form
from .reroll_trials import Trial, Trials, with_face
from .rules import POSITIONS

POSITIONS_TO_TRY = ((2, 3, 5), (1,), (5,), (2, 3, 4), (1, 2, 3), (4,), (1, 2, 4, 5), (4, 1), (2,), POSITIONS, (3, 5))
UNREADABLE = "The dice seem to be shown, but in a layout that the grader cannot read."


def try_first_rerolls(trials: Trials, form: Form) -> list[Trial]:
    return trials.together([form.case(positions, index) for index, positions in enumerate(POSITIONS_TO_TRY)])


def judge_first_reroll(trials: Trials, form: Form, tried: Sequence[Trial]) -> Verdict:
    if wrong := [trial for trial in tried if trial.is_right is False]:
        trial = min(wrong, key=lambda trial: (trial.turn.index, trial.shown_right, not trial.look.hands))
        if trial.is_misread:  # positions mean the dice as shown
            return unsure(UNREADABLE, trial.roll.evidence)
        return wrong_dice(trial, _story(trial), _hint(trial))
    for trial in tried:
        steps = trial.turn.steps(trial.turn.first_steps)
        if dice_drawn(draw for step in steps for draw in step.draws) < len(trial.case.positions):
            message = f"{_story(trial)} Expected a roll for each of those dice; your program gave them all one number."
            hint = "Draw a new random number for each position: randi(6, 1, n), or a roll inside the loop."
            return failed(message, hint, trial.look.evidence)
    if trials.table.rules.readings.positions == "one-line" and form.spelling not in ONE_LINE:
        message = "Expected the positions to be read from one line, such as 2 3 5; your program asks for each apart."
        return failed(message, "Read the whole line, and split it into positions.", tried[0].roll.evidence)
    if not any(trial.is_right for trial in tried):
        return unsure("The grader could read neither the dice nor the score after a reroll.", tried[0].look.evidence)
    return passed()


def _story(trial: Trial) -> str:
    typed = listed([f'"{key}"' if key else "Enter" for key in trial.case.first])
    dice = f"{'die' if len(trial.case.positions) == 1 else 'dice'} {listed(trial.case.positions)}"
    return (
        f"The roll was {telling.dice(trial.rolled)}. The player typed {typed} to reroll {dice}, "
        f"and each new die was a {trial.new_face}."
    )


def wrong_dice(trial: Trial, story: str, hint: str) -> Verdict:
    run, expected = trial.turn.game.transcript, trial.expected[0]
    start = f"{story} Expected {telling.dice(expected)}"
    if trial.stopped:
        if run.state not in ("exited", "crashed", "spinning", "flooding"):
            return telling.cannot_follow(trial.turn.game)
        return failed(f"{start}; your program stopped: {run.cause or 'it ended'}", hint, Evidence(run))
    if trial.look.hands and not trial.shown_right:
        return failed(f"{start}; your program showed {telling.dice(held(trial))}.", hint, trial.look.evidence)
    if trial.shown_right:
        hint = "The new dice were shown but not scored. Keep them in the same list that the scoring uses."
    given = "another score" if trial.points is None else trial.points
    message = f"{start}, worth {sum(expected)} as chance; your program gave {given}."
    return failed(message, hint, trial.turn.after.evidence())


def held(trial: Trial) -> tuple[int, ...]:
    """The likeliest five of the dice that were shown."""
    return max(trial.look.hands, key=lambda hand: sum(hand) == trial.points)


def _hint(trial: Trial) -> str:
    positions = trial.case.positions
    causes = {
        tuple(position + 1 for position in positions): "Each die is one place too far: position 1 is index 0.",
        tuple(position - 1 for position in positions): "Each die is one place too early.",
        POSITIONS[: len(positions)]: "The loop's counter is used as the position. Use the position that was typed.",
        tuple(each for each in POSITIONS if each not in positions): "The positions name the dice to roll, not to keep.",
        positions[:1]: "Only the first position was used. Go through all that were typed.",
        POSITIONS: "All five dice were rolled. Leave those that were not named.",
    }
    for rolled, cause in causes.items():
        if rolled != positions and trial.look.find(with_face(trial.rolled, rolled, trial.new_face)):
            return cause
    if trial.turn.index:
        return "It works on a first turn, so something is left over from an earlier one. Clear the positions each turn."
    return "Roll exactly the dice at the typed positions, counted from 1 as they are shown."


def judge_missing_reroll(trials: Trials, plain: Turn) -> Verdict:
    """For a program in which no form of positions drew any dice."""
    hint = "After the roll, ask which positions to reroll, and give each of those dice a new random number."
    if plain.attempts[0].step == plain.roll_step + 1:
        message = "Your program asked for a box straight after the roll, with no reroll."
        return telling.no_offer(plain, message, hint, plain.before.evidence())
    kept = plain.game.transcript.steps[plain.roll_step + 1]
    for spelling in ONE_LINE:
        turn = trials.glance(Form(0, (), False, spelling).case(TEST_POSITIONS))
        step = turn.game.transcript.steps[-1]
        # A program that took the positions answers otherwise than to a kept hand, and asks something new.
        differs = wording(step) not in (wording(kept), wording(plain.game.transcript.steps[plain.roll_step]))
        if differs and seems_shown(step.text, turn.hand):
            message = (
                f'The roll was {telling.dice(turn.hand)}, and the player typed "{step.typed}". No die was rolled again.'
            )
            return failed(message, hint, turn.passage(turn.first_steps).evidence())
    return unsure("The grader found no way of typing positions that rerolls any die.", plain.before.evidence())


def judge_shows_dice(played: Sequence[Trial], rerolls_work: bool) -> Verdict:
    """Where a reroll is faulty, any five dice will do: which they are is that check's business."""
    hint = "Show all five dice after every roll, the last one too."
    for trial in sorted(played, key=lambda trial: trial.turn.index):
        run = trial.turn.game.transcript
        if not trial.roll.find(trial.turn.hand):
            which, expected, look = "the first roll", trial.turn.hand, trial.roll
        elif trial.shown_right or trial.is_right is False or (trial.look.hands and not rerolls_work):
            continue
        else:
            which = "the second reroll" if trial.case.final and trial.draws_again else "the first reroll"
            expected, look = trial.expected[0], trial.look
        if run.pictures:
            return unsure("The dice may be shown as pictures, which a person must look at.", look.evidence)
        is_unread = not look.values and look is trial.roll and look.may_be_drawn
        if is_unread or look.scatters(expected) or (not look.hands and seems_shown(look.text, expected)):
            return unsure(UNREADABLE, look.evidence)
        shown = f"showed {telling.dice(look.hands[-1])}" if look.hands else "did not show all five"
        return failed(
            f"After {which} the dice were {telling.dice(expected)}; your program {shown}.", hint, look.evidence
        )
    return passed()
