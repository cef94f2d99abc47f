"""A staged game as it was played, cut into one scene for each roll."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Literal

from ...engine.verdicts import Evidence
from ...reading.banner import star_blocks
from ...reading.slots import Shown, read_slots, shape_of
from ...terminal.transcript import Transcript
from .feed import Throws
from .rules import Roll, Seat

Fate = Literal["over", "goes on", "broke", "stalled"]


@dataclass(eq=False)
class Scene:
    """What the program showed from one roll up to the next."""

    throws: Throws
    start: int  # in the game's text
    text: str
    shares_text: bool = False  # it drew the next roll too before it showed this one
    roll: Roll = (0, 0)
    seat: Seat = 0

    @cached_property
    def numbers(self) -> list[Shown]:
        """Those before any banner, after which another game may begin."""
        banner = next((block.offset for block in star_blocks(self.text) if block.is_banner), None)
        before = read_slots(self.text[:banner])
        return before if before or banner is None else read_slots(self.text)

    @cached_property
    def shapes(self) -> list[str]:
        return [shape for line in self.text.split("\n") if (shape := shape_of(line))]


@dataclass(eq=False)
class Game:
    transcript: Transcript
    fate: Fate
    scenes: list[Scene] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        """All that was shown, with a line break for each input."""
        return "\n".join(step.text for step in self.transcript.steps)

    @cached_property
    def step_starts(self) -> list[int]:
        return [0, *accumulate(len(step.text) + 1 for step in self.transcript.steps[:-1])]

    @property
    def opening(self) -> str:
        return self.text[: self.scenes[0].start] if self.scenes else self.text

    def step_at(self, offset: int) -> int:
        return bisect_right(self.step_starts, offset) - 1

    def evidence(self, scene: Scene, offset: int | None = None) -> Evidence:
        """That place in the scene, or else its first line."""
        place = scene.start + (len(scene.text) - len(scene.text.lstrip()) if offset is None else offset)
        step = self.step_at(place)
        return Evidence(self.transcript, step, place - self.step_starts[step])

    def cut_into_scenes(self, script: list[Throws], first_draws: list[int], late: bool) -> None:
        steps = zip(self.step_starts, self.transcript.steps, strict=True)
        draws = [start + draw.offset for start, step in steps for draw in step.draws]
        starts = [self.text.rfind("\n", 0, draws[index]) + 1 for index in first_draws if index < len(draws)]
        if late:
            starts = self._after_next_inputs(starts)
        self.scenes = []
        for index, (throws, start) in enumerate(zip(script, starts, strict=False)):
            text = self.text[start : starts[index + 1] if index + 1 < len(starts) else None]
            self.scenes.append(Scene(throws, start, text))
        if self.fate == "goes on" and self.scenes and not self.scenes[-1].text.strip():
            self.scenes.pop()  # the script ran out between two rolls that are drawn together
        for scene, following in pairwise(self.scenes):
            if not scene.text.strip():
                scene.start, scene.text, scene.shares_text = following.start, following.text, True

    def _after_next_inputs(self, places: list[int]) -> list[int]:
        starts: list[int] = []
        for place in places:
            step = self.step_at(max([place, *starts[-1:]])) + 1
            starts += self.step_starts[step : step + 1]
        return starts
