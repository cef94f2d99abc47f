"""A staged game: what was planned for each turn, and what the program did with it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import Literal, NamedTuple

from ...engine.verdicts import Evidence
from ...terminal.transcript import Step, Transcript
from .loaded_dice import last_hand_start
from .rules import SKIP, Hand

Reply = Literal["taken", "refused", "ended", "broke", "lost"]  # "ended" is taken too, and the game is then over
Point = tuple[int, int]  # a step, and an offset into its text


class Reroll(NamedTuple):
    """What to type for a turn's rerolls. Every die of one reroll lands on one face, however the program draws them."""

    passed: int  # questions to get past before `first`
    first: tuple[str, ...]
    faces: tuple[int, int]
    second: tuple[str, ...] = ()
    then: str | None = None  # for every further question; None keeps the dice


class TurnPlan(NamedTuple):
    """A turn's dice, and the boxes or numbers to type while they are refused. After those, any open box is taken."""

    hand: Hand
    choices: tuple[str, ...]
    reroll: Reroll | None = None


def interleaved(sheets: Sequence[Sequence[TurnPlan]]) -> list[TurnPlan]:
    """Each player's moves, in the order of play."""
    return [move for moves in zip_longest(*sheets) for move in moves if move]


class BoxEntry(NamedTuple):
    """One choice at the box prompt."""

    choice: str
    step: int
    reply: Reply
    key: str | None  # None where the program had no key for it, which counts as a refusal


@dataclass(frozen=True)
class Passage:
    """A stretch of a run's output."""

    transcript: Transcript
    start: Point
    end: Point

    def _parts(self) -> list[tuple[int, int, str]]:
        parts = []
        for step in range(self.start[0], min(self.end[0] + 1, len(self.transcript.steps))):
            start = self.start[1] if step == self.start[0] else 0
            parts.append(
                (step, start, self.transcript.steps[step].text[start : self.end[1] if step == self.end[0] else None])
            )
        return parts

    @cached_property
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
    game: "StagedGame"
    index: int
    seat: int
    move: TurnPlan
    filled: frozenset[str]  # the player's boxes before it
    roll_step: int
    first_steps: range = range(0)  # in which the positions were typed
    second_steps: range = range(0)  # from those until the code prompt
    cut_short: bool = False  # the code prompt came before all the reroll's keys were typed
    box_step: int | None = None  # that ends with the box prompt
    entries: list[BoxEntry] = field(default_factory=list)

    @property
    def hand(self) -> Hand:
        return self.move.hand

    @property
    def choice(self) -> str:
        """The one that the program took, if any."""
        return self.entries[-1].choice if self.entries and self.entries[-1].reply in ("taken", "ended") else ""

    @property
    def as_planned(self) -> bool:
        return self.choice in self.move.choices[:1]

    def between_keys(self, start: int) -> list[int]:
        """The steps after which more keys of the same reroll were typed, from its key number `start` on."""
        reroll = self.move.reroll
        if reroll is None:
            return []
        first, second = self.first_steps[: len(reroll.first)], self.second_steps[: len(reroll.second)]
        return [*first[start:-1], *second[start:-1]]

    @property
    def waits(self) -> range:
        """The steps from its roll on that were answered, up to the next roll."""
        return range(self.roll_step, min(self.game.roll_point(self.index + 1)[0], len(self.game.transcript.steps) - 1))

    def steps(self, indices: range) -> list[Step]:
        return self.game.transcript.steps[indices.start : indices.stop]

    def passage(self, indices: range) -> Passage:
        return Passage(self.game.transcript, (indices.start, 0), (indices.stop, 0))

    @cached_property
    def before(self) -> Passage:
        """From the roll until a box is typed. Like `after`, it is for a game that is over."""
        run = self.game.transcript
        return Passage(
            run, self.game.roll_point(self.index), (self.entries[0].step if self.entries else len(run.steps), 0)
        )

    @cached_property
    def after(self) -> Passage:
        """From the last code that was typed until the next roll."""
        end = self.game.roll_point(self.index + 1)
        return Passage(self.game.transcript, (self.entries[-1].step, 0) if self.entries else end, end)


@dataclass(eq=False)
class StagedGame:
    transcript: Transcript
    planned: int  # turns; the rest only fill the open boxes
    turns: list[Turn] = field(default_factory=list)
    roll_steps: list[int] = field(default_factory=list)  # one more than the turns, where the next was left unplayed
    ended: bool = False

    def roll_point(self, turn: int) -> Point:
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
