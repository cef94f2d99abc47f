"""A staged game as it was played, cut into one scene for each move."""

from bisect import bisect_right
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Literal

from msgspec import Struct, field

from ..reading.banner import star_blocks
from ..reading.slots import Shown, read_slots, shape_of
from ..terminal.transcript import Transcript
from .feed import Feed, Throws
from .model.moves import Move, Script
from .verdicts import Evidence

MOST_NUMBERS = 400  # of one scene

# unasked: the program made a move that was the player's to choose
Fate = Literal["over", "goes on", "broke", "stalled", "unasked"]


class Scene(Struct, eq=False, dict=True):
    """What the program showed from one move up to the next. A whole turn of the computer's is one scene."""

    moves: Script
    start: int  # in the record's text
    text: str
    throws: Throws = ()
    shares_text: bool = False  # it drew the next roll too before it showed this one

    @property
    def move(self) -> Move:
        return self.moves[-1]

    @property
    def mover(self) -> int:
        return self.moves[0].mover

    @cached_property
    def numbers(self) -> list[Shown]:
        """Those before any banner, after which another game may begin."""
        banner = next((block.offset for block in star_blocks(self.text) if block.is_banner), None)
        before = read_slots(self.text[:banner])
        return (before if before or banner is None else read_slots(self.text))[:MOST_NUMBERS]

    @cached_property
    def shapes(self) -> list[str]:
        return [shape for line in self.text.split("\n") if (shape := shape_of(line))]


class Record(Struct, eq=False, dict=True):
    transcript: Transcript
    fate: Fate
    script: Script
    scenes: list[Scene] = field(default_factory=list)
    redrawn: list[int] = field(default_factory=list)  # draws for which the rules had no chance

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

    @property
    def played(self) -> Script:
        return [move for scene in self.scenes for move in scene.moves]

    @property
    def whole_scenes(self) -> list[Scene]:
        """Those that no crash or stall cut short."""
        was_cut = self.fate in ("broke", "stalled") and len(self.transcript.steps) - 1 <= self._last_roll_step
        return self.scenes[:-1] if was_cut else self.scenes

    @property
    def scenes_in_play(self) -> list[Scene]:
        """The whole ones, up to where the rules end the game."""
        scenes = self.whole_scenes
        return scenes[: next((index + 1 for index, scene in enumerate(scenes) if scene.move.ends), None)]

    @property
    def _last_roll_step(self) -> int:
        return self.step_at(self.scenes[-1].start) if self.scenes else 0

    def step_at(self, offset: int) -> int:
        return bisect_right(self.step_starts, offset) - 1

    def evidence(self, scene: Scene, offset: int | None = None) -> Evidence:
        """That place in the scene, or else its first line."""
        place = scene.start + (len(scene.text) - len(scene.text.lstrip()) if offset is None else offset)
        step = self.step_at(place)
        return Evidence(
            self.transcript, step, min(place - self.step_starts[step], len(self.transcript.steps[step].text))
        )

    def cut_into_scenes(self, feed: Feed, throws: dict[int, Throws], late: bool, computer: int | None) -> None:
        starts = self._starts(feed, late)
        self.redrawn, self.scenes = feed.redrawn, []
        unfinished = {cue.move for cue in feed.waiting if cue.event.ask.kind != "secret"}
        for index, move in enumerate(self.script):
            goes_on_computers_turn = move.mover == computer and self.scenes and self.scenes[-1].mover == computer
            if goes_on_computers_turn and (index in starts or not move.chances):
                self.scenes[-1].moves.append(move)
                continue
            is_begun = index in starts and (index not in unfinished or self.fate == "broke")
            if not is_begun:
                break
            self.scenes.append(Scene([move], starts[index], "", throws.get(index, ())))
        after = min((start for index, start in starts.items() if index >= len(self.played)), default=None)
        for scene, end in zip(self.scenes, [*(scene.start for scene in self.scenes[1:]), after], strict=False):
            scene.text = self.text[scene.start : end]
        if self.fate == "goes on" and self.scenes and not self.scenes[-1].text.strip() and self.scenes[-1].throws:
            self.scenes.pop()  # the script ran out between two rolls that are drawn together
        for scene, following in pairwise(self.scenes):
            if scene.throws and not scene.text.strip() and self.step_at(scene.start) == self.step_at(following.start):
                scene.start, scene.text, scene.shares_text = following.start, following.text, True

    def _starts(self, feed: Feed, late: bool) -> dict[int, int]:
        steps = zip(self.step_starts, self.transcript.steps, strict=True)
        draws = [start + draw.offset for start, step in steps for draw in step.draws]
        starts: dict[int, int] = {}
        latest, last_draw = 0, -1
        for index, move in enumerate(self.script):
            mark = feed.marks.get(index)
            if move.events[0].ask.kind == "secret" and not index:
                starts[index] = 0  # whenever it was drawn, it must not be seen from the start
            elif mark and mark.step is not None and mark.step < len(self.step_starts):
                starts[index] = self.step_starts[mark.step]
            elif mark and mark.draw is not None and mark.draw < len(draws):
                place = self.text.rfind("\n", 0, draws[mark.draw]) + 1
                if place <= last_draw and any(map(str.isalnum, self.text[last_draw : draws[mark.draw]])):
                    place = draws[mark.draw]  # the roll before is on the same line
                last_draw = draws[mark.draw]
                following = self.step_at(max(place, latest)) + 1
                if not late:
                    starts[index] = place
                elif following < len(self.step_starts):
                    starts[index] = self.step_starts[following]
            latest = starts.get(index, latest)
        return starts
