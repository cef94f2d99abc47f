"""Learns which secret number each throw gives: the one at which the screens change as the typed number passes it."""

from collections.abc import Iterator
from functools import cache

from .dealer import Dealer
from .faces import Die, Faces
from .feed import SECRET_THROWS, secret_value
from .model.moves import Ask, Event, Script
from .model.plans import Plan
from .record import Record

WIDEST_SEARCH = 100  # times the range of the rules


def survey_secrets(dealer: Dealer, plan: Plan, faces: Faces, ask: Ask) -> None:
    die = Die(ask.options, 0, 0)
    faces.by_throw[die], faces.seen_at[die] = {}, {}
    # A program may miss a right first number, so the second search types another before it.
    for lead in ([], [ask.options[0]]):
        for throw, (secret, record) in _Hunt(dealer, plan, ask, lead).secrets():
            faces.by_throw[die][throw] = secret
            faces.seen_at[die].setdefault(secret, record.evidence(record.scenes[-1]))
            faces.surveys.append(record)
        if faces.by_throw[die]:
            return
    faces.is_complete = False


def guessing(plan: Plan, ask: Ask, secret: int, numbers: list[int]) -> Script:
    """A game with that secret in which these numbers are typed."""
    typed = next(each for each in plan.search.asks if each.kind == "number")
    script: Script = []
    for event in (Event(ask, (secret,)), *(Event(typed, (number,)) for number in numbers)):
        script.append(plan.model.replay(plan.state_after(script), (event,)))
    return script


class _Hunt:
    def __init__(self, dealer: Dealer, plan: Plan, ask: Ask, lead: list[int]) -> None:
        self.low, self.high = ask.options[0], ask.options[-1]
        self.size, self.request = (
            len(ask.options),
            next((each.request for each in dealer.controls.route.transcript.draws), None),
        )

        @cache
        def play(throw: int, number: int) -> Record:
            before = [self.high if each == number else each for each in lead]
            return dealer.play(guessing(plan, ask, number, [*before, number]), [(throw,)])

        self.play = play

    def look(self, throw: int, number: int) -> tuple[tuple[str, ...], bool]:
        record = self.play(throw, number)
        return tuple(record.scenes[-1].shapes) if len(record.scenes) > 1 else (), record.fate == "over"

    def secrets(self) -> Iterator[tuple[int, tuple[int, Record]]]:
        first = next((number for number in self._candidates(0) if self._stands_out(0, number)), None)
        if first is None:
            return
        if self._gets_no_answer(first):  # so may a number that is out by one
            first = next((each for each in (first - 1, first + 1) if self.look(0, each)[1]), first)
        yield 0, (first, self.play(0, first))
        below, found, above = (self.look(0, first + gap) for gap in (-1, 0, 1))
        values = [secret_value(self.request, throw, self.size) if self.request else throw for throw in SECRET_THROWS]
        for throw in SECRET_THROWS[1:]:
            if values[throw] in values[:throw]:
                continue
            matches = (each for each in self._candidates(throw) if self.look(throw, each) == found)
            # Where every higher number ends the game too, the secret is the lowest that does.
            secret = next((each for each in matches if above != found or self.look(throw, each - 1) != found), None)
            if secret is None and self.look(throw, self.low) == above != below:
                yield throw, (self.low - 1, self.play(throw, self.low))
            elif secret is None and self.look(throw, self.high) == below != above:
                yield throw, (self.high + 1, self.play(throw, self.high))
            elif secret is not None:
                yield throw, (secret, self.play(throw, secret))

    def _stands_out(self, throw: int, number: int) -> bool:
        look = self.look(throw, number)
        return look != self.look(throw, number - 1) and (look != self.look(throw, number + 1) or look[1])

    def _gets_no_answer(self, number: int) -> bool:
        shapes, is_over = self.look(0, number)
        return not is_over and set(shapes) <= set(self.look(0, number + 2)[0])

    def _candidates(self, throw: int) -> Iterator[int]:
        """What the usual formulas give, and then where the screen of the lowest number gives way to another."""
        middle = [self.low + int(self.size * fraction) for fraction in (0.405, 0.765)]
        usual = [*middle, self.low, self.high, self.low, self.high][throw]
        yield from (usual, usual - 1, usual + 1, *([self.low, self.low - 1] if throw else []))
        low, high, lowest = self.low, self.high, self.look(throw, self.low)
        if self.look(throw, high) == lowest:
            high *= WIDEST_SEARCH
        while high - low > 1:
            middle_number = (low + high) // 2
            low, high = (middle_number, high) if self.look(throw, middle_number) == lowest else (low, middle_number)
        yield high
