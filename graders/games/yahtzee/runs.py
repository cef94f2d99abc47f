"""Gets a program to its first roll with chosen dice, and lets an experiment branch off from any later point."""

import re
from collections.abc import Sequence
from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from ...engine.opening import Route, find_opening, follow
from ...reading.prompts import read_prompt
from ...reading.words import WHO_STARTS
from ...terminal.program import Program
from ...terminal.transcript import Draw, Step, Transcript
from .dice_reading import seems_shown
from .loaded_dice import MOST_DRAWS_A_LOAD, LoadedDice, Throws, dice_drawn, last_hand_start
from .rules import DICE
from .wording import asks_yes_or_no, wording

# No two in a row are equal, nor the sums of two hands, so a roll for who starts is never tied.
OPENING_THROWS = (3, 1, 2, 4, 1, 2, 1)
TEST_THROWS = ((4, 1, 4, 1, 2), (3, 3, 1, 3, 4))  # two, since labels beside other dice may pass for one


def rolled(step: Step) -> bool:
    return dice_drawn(step.draws) >= DICE


def ran_away(run: Transcript) -> bool:
    is_cut_off = run.state == "stopped" and dice_drawn(run.steps[-1].draws) > MOST_DRAWS_A_LOAD
    return is_cut_off or run.state in ("spinning", "flooding")


class FirstRoll(Struct, frozen=True):
    program: Program
    route: Route
    lead_in: Sequence[Draw]
    stride: int = 1

    @property
    def roll_step(self) -> int:
        return len(self.route.lines)


class Run:
    """A run from the first roll on. A program runs once at a time, so one that was left is replayed when needed."""

    transcript: Transcript

    def __init__(self, first_roll: FirstRoll, throws: Throws) -> None:
        self._first_roll = first_roll
        self._first_throws = throws
        self._script: tuple[tuple[str, Throws], ...] = ()
        self._replay()

    @property
    def last(self) -> Step:
        return self.transcript.steps[-1]

    @property
    def waiting(self) -> bool:
        return self.transcript.state == "waiting"

    def type(self, line: str, throws: Throws) -> Step:
        """Type this line, with these throws ready for whatever the program then draws."""
        if self.waiting and not (self._session.waiting and self._session.transcript is self.transcript):
            self._replay()
        self._script += ((line, throws),)
        self._send(line, throws)
        return self.last

    def branch(self) -> "Run":
        """The branch takes over the running program, and this run keeps a copy of what it has shown."""
        branch = copy(self)
        self.transcript = replace(self.transcript, steps=self.transcript.steps[:], seedings=self.transcript.seedings[:])
        return branch

    def would_run_away(self, key: str) -> bool:
        """Whether a guess of this sort, with letters or with signs, has begun an endless loop at this prompt."""
        if not _sort_of(key) or key in read_prompt(self.last.text).keys:
            return False
        guesses = [
            run.steps[-1].typed or ""
            for run in filter(ran_away, self._first_roll.program.transcripts)
            if len(run.steps) > 1 and wording(run.steps[-2]) == wording(self.last)
        ]
        if key == "y" and asks_yes_or_no(self.last):  # it may read one letter, and leave the rest of a word to the next
            guesses = [guess for guess in guesses if len(guess) == 1]
        return any(_sort_of(guess) == _sort_of(key) for guess in guesses)

    def _replay(self) -> None:
        first_roll = self._first_roll
        self._dice = LoadedDice(self._first_throws, first_roll.lead_in, first_roll.stride)
        self._session = follow(first_roll.program, self._dice, first_roll.route.lines)
        self.transcript = self._session.transcript
        for line, throws in self._script:
            self._send(line, throws)

    def _send(self, line: str, throws: Throws) -> None:
        if self.waiting:
            self._dice.load(throws)
            self._session.type(line)


def _sort_of(key: str) -> str:
    return "letters" if re.search(r"[^\W\d]", key) else "signs" if re.search(r"[^\d -]", key) else ""


def find_first_roll(program: Program, turns: int) -> FirstRoll | None:
    """The way to the first roll. Dice that are drawn unseen before it, as when they are made, do not count."""
    first = None
    for rolls in (1, 2):
        route = _route_to_roll(program, rolls, turns)
        if route is None:
            break
        guesses = _guesses(program, route)
        opening_hand = tuple(throw + 1 for throw in OPENING_THROWS[:DICE])
        if len(guesses) == 1 and seems_shown(route.transcript.steps[-1].text, opening_hand):
            return guesses[0]
        if first_roll := next((guess for guess in guesses if _shows_chosen_dice(guess)), None):
            return first_roll
        first = first or guesses[0]
    return first


def after_roll_off(first_roll: FirstRoll, turns: int) -> FirstRoll | None:
    """The first roll of play, where two players first roll five dice each to see who starts."""
    route = _route_to_roll(first_roll.program, 3, turns)
    is_roll_off = (
        route and not any(route.lines[first_roll.roll_step :]) and WHO_STARTS.search(route.transcript.echoed())
    )
    return _guesses(first_roll.program, route)[0] if route and is_roll_off else None


def _route_to_roll(program: Program, rolls: int, turns: int) -> Route | None:
    return find_opening(
        program, lambda: LoadedDice(OPENING_THROWS), lambda run: sum(map(rolled, run.steps)) >= rolls, target=turns
    )


def _guesses(program: Program, route: Route) -> list[FirstRoll]:
    """Which of the roll's draws are the dice: the last five, the first five, or one of each die's own animation."""
    draws = route.transcript.steps[-1].draws
    earlier = [draw for step in route.transcript.steps[:-1] for draw in step.draws]
    last_five = FirstRoll(program, route, earlier + draws[: last_hand_start(draws)])
    first_five = replace(last_five, lead_in=earlier)
    stride = dice_drawn(draws) // DICE
    return [last_five] if dice_drawn(draws) == DICE else [last_five, first_five, replace(first_five, stride=stride)]


def _shows_chosen_dice(first_roll: FirstRoll) -> bool:
    def shows(throws: Throws) -> bool:
        text = Run(first_roll, throws).last.text
        return any(seems_shown(text, tuple(throw + lowest for throw in throws)) for lowest in (1, 0, 2))

    return all(map(shows, TEST_THROWS))
