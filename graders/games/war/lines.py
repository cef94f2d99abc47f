"""A game's output as lines, and each rank or number in them with the words that say what it is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ...reading.cards import Token, tokens
from ...terminal.transcript import Transcript
from ..verdicts import Evidence

MOST_LINES, LONGEST_LINE = 12_000, 1_000
BLANK = "#"
LABEL_NUMBERS = {0, 1, 2}


class Line(NamedTuple):
    text: str
    step: int
    offset: int

    def place(self, transcript: Transcript) -> Evidence:
        return Evidence(transcript, self.step, self.offset)


class Value(NamedTuple):
    """A rank or a number, in its line. In the wording, other values are blanks."""

    token: Token
    before: str
    after: str  # the next word
    since: tuple[str, ...]  # the words since the value before it


class Parsed(NamedTuple):
    template: str
    values: tuple[Value, ...]
    has_words: bool


class Item(NamedTuple):
    """A value in its game."""

    value: Value
    heading: str  # the template of the last line with words above it, since the last input
    line: int


def lines_of(transcript: Transcript) -> list[Line]:
    lines = []
    for index, step in enumerate(transcript.steps):
        offset = 0
        for text in step.text.split("\n"):
            if text.strip():
                lines.append(Line(text[:LONGEST_LINE], index, offset))
            offset += len(text) + 1
    return lines[:MOST_LINES]


class Wording:
    """Parses one program's lines. A number after one of `labels` is part of a name, as in "Player 2"."""

    def __init__(self, labels: frozenset[str] = frozenset(), learnt: Mapping[str, int] | None = None) -> None:
        self.labels = labels
        self.learnt = learnt or {}
        self._parsed: dict[str, Parsed] = {}

    def parse(self, text: str) -> Parsed:
        if text not in self._parsed:
            self._parsed[text] = _parse(list(self._join_labels(tokens(text, self.learnt))))
        return self._parsed[text]

    def items(self, lines: list[Line], start: int) -> Iterator[Item]:
        heading, step = "", -1
        for index in range(start, len(lines)):
            parsed = self.parse(lines[index].text)
            heading, step = heading if lines[index].step == step else "", lines[index].step
            yield from (Item(value, heading, index) for value in parsed.values)
            heading = parsed.template if parsed.has_words else heading

    def _join_labels(self, found: list[Token]) -> Iterator[Token]:
        for before, token in zip([None, *found], found, strict=False):
            if before and before.word in self.labels and token.kind == "number" and token.value in LABEL_NUMBERS:
                yield Token("word", token.text, word=f"{before.word}{token.value}")
            else:
                yield token


def label_words(texts: Iterable[str]) -> frozenset[str]:
    """The words that are followed by two different numbers only, both as small as a player's."""
    following = defaultdict(set)
    for text in set(texts):
        found = tokens(text)
        for before, token in zip(found, found[1:], strict=False):
            if before.kind == "word" and token.kind == "number":
                following[before.word].add(token.value)
    return frozenset(word for word, numbers in following.items() if numbers in ({0, 1}, {1, 2}))


def _parse(found: list[Token]) -> Parsed:
    words = [token.word or BLANK for token in found]
    values, start = [], 0
    for index, token in enumerate(found):
        if token.kind != "word":
            after = words[index + 1] if index + 1 < len(words) else ""
            values.append(Value(token, " ".join(words[:index]), after, tuple(words[start:index])))
            start = index + 1
    return Parsed(" ".join(words), tuple(values), len(values) < len(found))
