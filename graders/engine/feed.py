"""Hands a program the dice of a staged game, however it draws them, and keeps its place in the script."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from ..terminal.transcript import Request, SeenEnough, Step
from .dice import FEWEST_SIDES
from .luck import throw_value
from .model.moves import Ask, Event, Script

Throws = tuple[int, ...]  # for each die, which of its sides: see `throw_value`

MOST_DRAWS_A_ROLL = 250
# No two neighbours are alike, and the first die and the first pair are the highest, so a roll-off goes to player 1.
ROLL_OFF = (4, 3, 1, 2, 3, 1, 4, 2)
SECRET_THROWS = range(6)


class Pacing(NamedTuple):
    """Which draws make up a roll."""

    skip: int = 0  # dice drawn before the game, as to pick who starts
    stride: int | None = 0  # dice drawn for each roll: 0 for just its own, None for all that follow one input
    late: bool = False  # a roll is drawn before its prompt, and shown after it
    other_sizes: frozenset[int] = frozenset()  # of the draws that are no dice, such as for a random remark


class Mark(NamedTuple):
    """Where in a run an event took place."""

    draw: int | None = None  # by its number in the run
    step: int | None = None  # whose typed line it was


class Cue(NamedTuple):
    move: int
    event: Event


def dice_in(request: Request, fewest_sides: int = FEWEST_SIDES) -> int:
    """How many dice a request may be. A choice among two or three, such as a coin, is none."""
    if request.kind == "unit":
        return request.amount
    if request.size < fewest_sides:
        return 0
    return 1 if request.kind == "order" and request.amount > 2 else request.amount


def dice_drawn(step: Step, fewest_sides: int = FEWEST_SIDES) -> int:
    return sum(dice_in(draw.request, fewest_sides) for draw in step.draws)


def fewest_sides(asks: Sequence[Ask]) -> int:
    return 2 if any(ask.kind == "pick" for ask in asks) else FEWEST_SIDES


def secret_value(request: Request, throw: int, size: int) -> float:
    """Two throws inside the range, and then those that reach its ends, whether it is scaled or taken with `%`."""
    fraction = (0.405, 0.765, 0.1 / size, 1 - 0.1 / size, 0.1 / size, 1 - 0.1 / size)[throw]
    if request.kind == "unit":
        return fraction
    value = int(fraction * request.size)
    if request.size > 20 * size:
        remainder = (int(fraction * size), int(fraction * size), 0, size - 1)
        value = value - value % size + remainder[throw] if throw < len(remainder) else (size, size - 1)[throw - 4]
    elif throw > 1:
        value = (request.size - 1) * (throw % 2)
    return min(request.low + value, request.high)


def values_for(request: Request, throws: Sequence[int], ask: Ask) -> Sequence[float]:
    sides = len(ask.options)
    if ask.kind == "secret" and throws:
        values = [secret_value(request, throw % len(SECRET_THROWS), sides) for throw in throws]
        if request.kind != "order":
            return values
        throws = [int(value) for value in values]
    if request.kind == "order":
        first = [throw % request.size for throw in throws]
        turned = [(sum(first[:1]) + place) % request.size for place in range(request.size)]
        return list(dict.fromkeys(first + turned))[: request.amount]
    return [throw_value(request, throw, sides) for throw in throws] or [request.low] * request.amount


class SteadyLuck:
    """The same few throws round and round, for as long as a search for the keys needs them."""

    def __init__(self, throws: Sequence[int], ask: Ask, most: int = 600) -> None:
        self._throws, self._ask, self._left = cycle(throws), ask, most

    def draw(self, request: Request) -> Sequence[float]:
        self._left -= 1
        if self._left < 0:
            raise SeenEnough
        dice = dice_in(request, fewest_sides([self._ask]))
        return values_for(request, [next(self._throws) for _ in range(dice)], self._ask)


class Feed:
    """A roll's throws are repeated for as long as the roll draws, so an animation ends on the staged dice."""

    def __init__(self, script: Script, throws: Sequence[Throws], pacing: Pacing, computer: int | None = None) -> None:
        """`throws` has an entry for each chance of the script, and may have one more for draws that it lacks."""
        self.script = script
        self.waiting = [Cue(index, event) for index, move in enumerate(script) for event in move.events]
        self.marks: dict[int, Mark] = {}  # by move, for its first event
        self.draws_by_move: dict[int, int] = {}  # the first draw of each move's chance
        self.unasked: int | None = None  # the move that the program made for a person
        self.redrawn: list[int] = []  # the draws for which the script had no chance
        chances = [cue for cue in self.waiting if cue.event.ask.is_chance]
        self._throws = dict(zip(chances, throws, strict=False))
        self._spare = throws[len(chances)] if len(throws) > len(chances) else None
        self._first_ending = next((index for index, move in enumerate(script) if move.ends), len(script))
        self._pacing, self._computer = pacing, computer
        self._ask = chances[0].event.ask if chances else Ask("roll", range(6))
        self._fewest = fewest_sides([cue.event.ask for cue in chances])
        self._prelude, self._to_skip = cycle(ROLL_OFF), pacing.skip
        self._roll: Throws | None = None
        self._is_done = True
        self._taken = self._draws = 0

    @property
    def latest(self) -> int:
        """The last move that has begun, or -1."""
        return max(self.marks, default=-1)

    @property
    def may_have_ended(self) -> bool:
        return self.latest >= self._first_ending

    @property
    def ran_away(self) -> bool:
        return self._taken > MOST_DRAWS_A_ROLL

    def next_decision(self) -> Cue | None:
        """What the player is to choose or type, if the script has come to that."""
        for cue in self.waiting:
            if not cue.event.ask.is_chance:
                return cue
            if cue.event.ask.kind == "roll":
                return None
        return None

    def decide(self, cue: Cue, step: int) -> None:
        self.waiting.remove(cue)
        self.marks.setdefault(cue.move, Mark(step=step))

    def note_input(self) -> None:
        self._is_done = self._is_done or self._pacing.stride is None

    def draw(self, request: Request) -> Sequence[float]:
        dice = 0 if request.size in self._pacing.other_sizes else dice_in(request, self._fewest)
        throws = [self._next_throw() for _ in range(dice)]
        self._draws += 1
        return values_for(request, throws, self._ask)

    def _next_throw(self) -> int:
        if self._to_skip:
            self._to_skip -= 1
            return next(self._prelude)
        if self._is_done:
            self._begin_roll()
        assert self._roll
        self._taken += 1
        if self.ran_away:
            raise SeenEnough
        stride = len(self._roll) if self._pacing.stride == 0 else self._pacing.stride
        self._is_done = stride is not None and self._taken % stride == 0
        return self._roll[(self._taken - 1) % len(self._roll)]

    def _begin_roll(self) -> None:
        chance = next((cue for cue in self.waiting if cue.event.ask.is_chance), None)
        ahead = self.waiting[: self.waiting.index(chance)] if chance else list(self.waiting)
        if self._roll and any(cue.event.ask.kind == "number" for cue in ahead):
            self.redrawn.append(self._draws)
            self._roll = self._spare or self._roll
            return
        for cue in ahead:
            if chance and cue.move == chance.move and (self._pacing.late or chance.event.ask.kind != "roll"):
                continue
            if not self._may_go_unasked(cue, chance):
                self.unasked = cue.move
                raise SeenEnough
            self.waiting.remove(cue)
        if chance is None:
            raise SeenEnough
        self.waiting.remove(chance)
        self.marks.setdefault(chance.move, Mark(draw=self._draws))
        self.draws_by_move.setdefault(chance.move, self._draws)
        self._roll, self._ask, self._taken = self._throws[chance], chance.event.ask, 0

    def _may_go_unasked(self, cue: Cue, chance: Cue | None) -> bool:
        """The computer's choices, and the roll that begins a turn."""
        mover = self.script[cue.move].mover
        begins_turn = not cue.move or self.script[cue.move - 1].passes
        return mover == self._computer or (begins_turn and chance is not None and chance.move == cue.move)
