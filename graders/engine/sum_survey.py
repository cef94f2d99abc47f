"""For a program that draws one number for a whole roll, where the rules need only the sum of the dice."""

from ..reading.numbers import numbers_in
from ..terminal.program import Program
from .controls import Controls
from .dealer import Dealer
from .faces import Faces
from .feed import SteadyLuck
from .model.moves import Ask
from .model.plans import Plan
from .opening import follow

THROWS = range(40)
LOW_THROW, HIGH_THROW = 1, 8


def draws_the_sum(program: Program, controls: Controls) -> bool:
    """Whether its first draw alone puts a number on the screen that no one die can show."""
    ask = controls.ask
    if not ask.or_sum:
        return False
    shown = []
    for throw in (LOW_THROW, HIGH_THROW):
        with follow(program, SteadyLuck([throw], ask, most=1), controls.route.lines) as session:
            after = [step.text[step.draws[0].offset :] for step in session.transcript.steps if step.draws]
        shown.append({number.value for text in after for number in numbers_in(text)})
    return any(len(ask.options) < value <= len(ask.options) * ask.dice for value in shown[1] - shown[0])


def survey_sums(dealer: Dealer, plan: Plan, faces: Faces, ask: Ask) -> None:
    script = next(each for each in plan.singles if any(event.ask == ask for event in each[-1].events))
    faces.surveys += (records := [dealer.play(script, [(throw,)]) for throw in THROWS])
    screens = {
        throw: [(each.slot, each.value) for each in record.scenes[-1].numbers]
        for throw, record in zip(THROWS, records, strict=True)
        if record.scenes
    }
    fixed = set.intersection(*map(set, screens.values())) if screens else set()
    for throw, numbers in screens.items():
        sums = [value for slot, value in numbers if (slot, value) not in fixed and value <= len(ask.options) * ask.dice]
        if sums:
            faces.by_sum.setdefault(sums[0], throw)
    # A sum that is never shown lies where the others leave room for it.
    if len(gaps := {total - throw for total, throw in faces.by_sum.items()}) == 1:
        totals = range(max(ask.dice, *gaps), len(ask.options) * ask.dice + 1)
        faces.by_sum |= {total: total - min(gaps) for total in totals}
