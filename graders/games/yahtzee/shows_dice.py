"""The `shows-dice` check."""

import re
from collections.abc import Iterator, Sequence

from ...engine.dice import FACES
from ...engine.findings import Absent, Fault, Finding, Right, Seen, Unreadable
from . import telling
from .dice_reading import hands_among, numbers_shown, seems_shown
from .loaded_dice import dice_drawn
from .record import Passage, Turn
from .reroll_trials import RerollTrial
from .rules import DICE, Hand

UNREADABLE = "The dice seem to be shown, but in a layout that the grader cannot read."
PICTURES = "The dice may be shown as pictures, which a person must look at."
ROW_OF_FACES = re.compile(r"(?<=Picture: )[⚀-⚅](?: [⚀-⚅]){4}(?=\n)")  # as a picture of dice stands on the screen
SHOW_ALL = "Show all five dice after every roll, the last one too."


def check_first_roll_shown(plain: Turn, was_read: bool) -> Finding:
    """For a program with no reroll to look at."""
    if was_read or seems_shown(plain.before.text, plain.hand):
        return Right()
    if plain.game.transcript.pictures or plain.box_step is None or _may_hold_other_draws(plain, plain.before):
        return Unreadable(PICTURES if plain.game.transcript.pictures else UNREADABLE, plain.before.evidence())
    return Fault("The five dice of a roll were not shown.", Absent(plain.before.evidence()), SHOW_ALL)


def check_shows_dice(played: Sequence[RerollTrial], rerolls_work: bool) -> Iterator[Finding]:
    """Where a reroll is faulty, any five dice will do: which they are is that check's business."""
    for trial in sorted(played, key=lambda trial: trial.turn.index):
        if not trial.roll.find(trial.turn.hand):
            which, due, look = "the first roll", trial.turn.hand, trial.roll
        elif (
            trial.shown_right
            or trial.is_right is False
            or (not rerolls_work and (trial.look.hands or not trial.is_right))
        ):
            yield Right()
            continue
        else:
            which = "the second reroll" if trial.case.final and trial.draws_again else "the first reroll"
            due, look = trial.expected[0], trial.look
        expected = f"After {which}, expected the dice {telling.dice(due)}"
        is_unread = not look.dice and look is trial.roll and look.may_be_drawn
        is_unread |= look is trial.roll and _may_hold_other_draws(trial.turn, look.passage)
        if trial.turn.game.transcript.pictures:
            yield Unreadable(PICTURES, look.line)
        elif fault := _wrong_picture(which, due, look.passage) or (trial.twin and _wrong_picture_in_twin(trial.twin)):
            yield fault
        elif trial.turn.index and _has_five_dice(look.passage):
            continue  # in a later turn, the twin games may have drifted apart
        elif is_unread or look.scatters(due) or (not look.hands and seems_shown(look.passage.text, due)):
            yield Unreadable(UNREADABLE, look.line)
        elif look.hands:
            yield Fault(expected, look.seen(look.hands[-1], due), SHOW_ALL)
        else:
            yield Fault(f"{expected}, but not all five were shown.", Absent(look.line), SHOW_ALL)
        return


def _may_hold_other_draws(turn: Turn, shown: Passage) -> bool:
    """Where more than five dice were drawn at once, the grader may have chosen the wrong five."""
    return dice_drawn(turn.game.transcript.steps[turn.roll_step].draws) > DICE and _has_five_dice(shown)


def _has_five_dice(passage: Passage) -> bool:
    return any(set(hand) <= set(FACES) for hand in hands_among([each.value for each in numbers_shown(passage.text)]))


def _wrong_picture(which: str, due: Hand, passage: Passage) -> Fault | None:
    """A picture of five faces is the dice, whether or not they follow what was rolled."""
    if not (row := ROW_OF_FACES.search(passage.text)) or seems_shown(passage.text, due):
        return None
    seen = Seen(row[0], passage.evidence(row.start()))
    return Fault(f"After {which}, expected the dice {telling.dice(due)}", seen, SHOW_ALL)


def _wrong_picture_in_twin(twin: Turn) -> Fault | None:
    """A die that never changes may by chance be right in one of the two games."""
    return _wrong_picture("the first roll", twin.hand, twin.passage(range(twin.roll_step, twin.first_steps.start)))
