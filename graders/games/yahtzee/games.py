"""A staged game: what was planned for each turn, and what the program did with it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...engine.verdicts import Evidence
from ...terminal.transcript import Step, Transcript
from .cup import dice_drawn, last_hand_start
from .rules import DICE, SKIP, Hand

Outcome = Literal["taken", "refused", "ended", "broke", "lost"]  # "ended" is taken too, and the game is then over
Place = tuple[int, int]  # a step, and an offset into its text


class Reroll(NamedTuple):
    """What to type for a turn's rerolls. Every die of one reroll lands on one face, however the program draws them."""

    passed: int  # questions to get past before `first`
    first: tuple[str, ...]
    faces: tuple[int, int]
    second: tuple[str, ...] = ()
    then: str | None = None  # for every further question; None keeps the dice


class Move(NamedTuple):
    """A turn's dice, and the boxes or numbers to type while they are refused. After those, any open box is taken."""

    hand: Hand
    choices: tuple[str, ...]
    reroll: Reroll | None = None


class Attempt(NamedTuple):
    choice: str
    step: int
    outcome: Outcome


class Passage(NamedTuple):
    """A stretch of a run's output."""

    transcript: Transcript
    start: Place
    end: Place

    def _parts(self) -> list[tuple[int, int, str]]:
        parts = []
        for step in range(self.start[0], min(self.end[0] + 1, len(self.transcript.steps))):
            start = self.start[1] if step == self.start[0] else 0
            parts.append(
                (step, start, self.transcript.steps[step].text[start : self.end[1] if step == self.end[0] else None])
            )
        return parts

    @property
    def text(self) -> str:
        return "\n".join(text for _, _, text in self._parts())

    def evidence(self, offset: int | None = None) -> Evidence:
        """The place of this offset into `text`; with none, the first line that is not blank."""
        if offset is None:
            offset = len(self.text) - len(self.text.lstrip())
        for step, start, text in self._parts():
            if offset <= len(text):
                return Evidence(self.transcript, step, start + offset)
            offset -= len(text) + 1
        return Evidence(self.transcript, min(self.start[0], len(self.transcript.steps) - 1))


@dataclass(eq=False)
class Turn:
    game: "Game"
    index: int
    seat: int
    move: Move
    filled: frozenset[str]  # the player's boxes before it
    roll_step: int
    first_steps: range = range(0)  # in which the positions were typed
    second_steps: range = range(0)  # from those until the code prompt
    cut_short: bool = False  # the code prompt came before all the reroll's keys were typed
    attempts: list[Attempt] = field(default_factory=list)

    @property
    def hand(self) -> Hand:
        return self.move.hand

    @property
    def taken(self) -> Attempt | None:
        return self.attempts[-1] if self.attempts and self.attempts[-1].outcome in ("taken", "ended") else None

    @property
    def choice(self) -> str:
        return self.taken.choice if self.taken else ""

    @property
    def as_planned(self) -> bool:
        return self.choice == self.move.choices[0]

    @property
    def code_rerolled(self) -> bool:
        """Whether a code rolled dice without starting a turn, so that its prompt may have been a reroll's."""
        drawn = ((each, dice_drawn(self.game.transcript.steps[each.step].draws)) for each in self.attempts)
        return any(dice and (dice < DICE or each.outcome == "refused") for each, dice in drawn)

    def steps(self, indices: range) -> list[Step]:
        return self.game.transcript.steps[indices.start : indices.stop]

    def passage(self, indices: range) -> Passage:
        return Passage(self.game.transcript, (indices.start, 0), (indices.stop, 0))

    @property
    def before(self) -> Passage:
        """From the roll until a code is typed."""
        run = self.game.transcript
        return Passage(
            run, self.game.roll_place(self.index), (self.attempts[0].step if self.attempts else len(run.steps), 0)
        )

    @property
    def after(self) -> Passage:
        """From the last code that was typed until the next roll."""
        end = self.game.roll_place(self.index + 1)
        return Passage(self.game.transcript, (self.attempts[-1].step, 0) if self.attempts else end, end)


@dataclass(eq=False)
class Game:
    transcript: Transcript
    turns: list[Turn] = field(default_factory=list)
    roll_steps: list[int] = field(default_factory=list)  # one more than the turns, where the next was left unplayed
    ended: bool = False
    lost: bool = False  # the grader found no way on

    def roll_place(self, turn: int) -> Place:
        if turn >= len(self.roll_steps):
            return len(self.transcript.steps), 0
        draws = self.transcript.steps[self.roll_steps[turn]].draws
        return self.roll_steps[turn], draws[last_hand_start(draws)].offset if draws else 0

    @property
    def sure_turns(self) -> list[Turn]:
        """Up to the first skip, after which it is not known whose turn it is."""
        skipped = next((turn.index for turn in self.turns if turn.choice == SKIP), len(self.turns))
        return self.turns[: skipped + 1]

    def of_seat(self, seat: int) -> list[Turn]:
        return [turn for turn in self.turns if turn.seat == seat]
