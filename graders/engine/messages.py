"""Learns which line of a program stands for each thing that the rules say, such as "too high".

Experiment shows that two messages differ. Which one means what needs words, or one answer from a person.
"""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..reading.results import result_in
from ..reading.slots import shape_of
from ..results import Question
from .findings import Absent, Seen, Unreadable
from .model.model import Model
from .record import Record, Scene

RESULTS = ("win", "lose", "draw")
NEITHER = "none of these"
USUAL, OFTEN = 0.8, 0.3  # of a label's scenes


class Line(NamedTuple):
    shape: str
    text: str
    offset: int


class Message(NamedTuple):
    label: str
    line: Seen[str]


def lines_in(scene: Scene) -> Iterator[Line]:
    offset = 0
    for text in scene.text.split("\n") * (not scene.shares_text):
        if shape := shape_of(text):
            yield Line(shape, text.strip(), offset + len(text) - len(text.lstrip()))
        offset += len(text) + 1


class Messages:
    def __init__(self, model: Model, scenes: Sequence[Scene], opening: str, answers: Mapping[str, str]) -> None:
        """`scenes` are those of games that had not yet parted from the rules."""
        self._model, self._answers = model, answers
        self._opening = set(map(shape_of, opening.split("\n")))
        self._scenes = Counter(scene.move.said for scene in scenes)
        self._labels: defaultdict[str, Counter[str]] = defaultdict(Counter)  # of the scenes that have each shape
        for scene in scenes:
            for shape in {line.shape for line in lines_in(scene)}:
                self._labels[shape][scene.move.said] += 1

    def needs_words(self, label: str) -> bool:
        return label in RESULTS or self._model.words.get(label) is not None

    def meaning(self, line: Line) -> str:
        if (answer := self._answers.get(self._question(line).id)) is not None:
            return answer if answer in self._model.words else ""
        labels = [label for label in self._model.words if self._matches(label, line.text)]
        if not labels and not set(RESULTS).isdisjoint(self._model.words):
            return result_in(line.text)  # "Player 1 wins" is no draw, though the rules never say "win"
        return labels[0] if len(labels) == 1 else ""

    def _matches(self, label: str, text: str) -> bool:
        words = self._model.words[label]
        if label in RESULTS and (result := result_in(text)):
            return result == label
        return bool(re.search(words, text, re.IGNORECASE) if isinstance(words, str) else words and words(text))

    def read(self, record: Record, scene: Scene) -> Message | Absent | Unreadable:
        lines = [line for line in lines_in(scene) if line.shape not in self._opening and not self._is_ordinary(line)]
        own = sorted((line for line in lines if not self._is_common(line)), key=self._strength, reverse=True)

        def message(label: str, line: Line) -> Message:
            return Message(label, Seen(line.text, record.evidence(scene, line.offset)))

        said = scene.move.said
        if not self.needs_words(said) and (mine := [line for line in own if self._usual_label(line) == said]):
            # Any words of its own will do, but not a rare "Sorry, you lose" in place of the usual ones.
            is_loss = self._share(mine[0], said) < OFTEN and result_in(mine[0].text) == "lose"
            return message("lose" if is_loss else said, mine[0])
        for group in (own, lines):
            meant = {label: line for line in reversed(group) if (label := self.meaning(line))}
            if len(meant) == 1:
                return message(*meant.popitem())
            if meant:
                break
        if not own:
            return Absent(record.evidence(scene))
        if self._usual_label(own[0]) != said and self._strength(own[0]) >= 2 * self._share(own[0], said):
            return message(self._usual_label(own[0]), own[0])
        if self._answers.get(self._question(own[0]).id) == NEITHER:
            return Absent(record.evidence(scene, own[0].offset))
        why = f'The grader cannot tell whether "{own[0].text}" means "{said}".'
        return Unreadable(why, record.evidence(scene, own[0].offset), self._question(own[0]))

    def is_announcement(self, message: Message) -> bool:
        """Whether the program uses that line for that label in most games."""
        line = Line(shape_of(message.line.value), message.line.value, 0)
        return self._share(line, message.label) > OFTEN and self.meaning(line) == message.label

    def _share(self, line: Line, label: str) -> float:
        return self._labels[line.shape][label] / max(self._scenes[label], 1)

    def _usual_label(self, line: Line) -> str:
        return max(self._scenes, key=lambda label: self._share(line, label))

    def _strength(self, line: Line) -> float:
        return self._share(line, self._usual_label(line))

    def _is_ordinary(self, line: Line) -> bool:
        """It comes mostly where the rules say nothing, as "Roll a 6 to win" does."""
        return self._usual_label(line) == "" or self._share(line, "") > OFTEN

    def _is_common(self, line: Line) -> bool:
        """It comes with several labels alike, as a prompt or a tally does."""
        return sum(self._share(line, label) >= USUAL for label in self._scenes) > 1

    def _question(self, line: Line) -> Question:
        name = f"message-{zlib.crc32(line.shape.encode(errors='replace')):08x}"
        return Question(name, f'What does "{line.text}" tell the player?', [*self._model.words, NEITHER])
