"""A card game's output as lines, and each rank or number in them with the words that say what it is.

A line's shape in `slots` changes with the names of the cards in it. A template here does not.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ..terminal.transcript import Transcript
from .cards import Token, tokens

MOST_LINES, LONGEST_LINE = 60_000, 1_000
BLANK = "#"
LABEL_PAIRS = ({"0", "1"}, {"1", "2"}, {"A", "B"})
LABELS = frozenset().union(*LABEL_PAIRS)

Key = tuple[str, ...]


@dataclass(slots=True)
class Line:
    text: str
    step: int
    offset: int


class Value(NamedTuple):
    """A rank or a number, in its line. In the wording, other values are blanks."""

    token: Token
    before: str
    after: str  # the next word
    since: tuple[str, ...]  # the words since the value before it
    until: tuple[str, ...]  # the words up to the next value
    keys: tuple[Key, ...]  # ever looser descriptions of its place, each starting with its kind


class Parsed(NamedTuple):
    template: str
    values: tuple[Value, ...]
    has_words: bool


@dataclass(slots=True, eq=False)
class Item:
    """A value in its game."""

    value: Value
    number: int
    heading: str  # the template of the last line with words above it, since the last input
    place: Key  # the words before and after it, whether it has a suit, and the heading
    line: int
    step: int


def printed_lines(transcript: Transcript) -> list[Line]:
    lines = []
    for index, step in enumerate(transcript.steps):
        offset = 0
        for text in step.text.split("\n"):
            if text.strip():
                lines.append(Line(text[:LONGEST_LINE], index, offset))
            offset += len(text) + 1
    return lines[:MOST_LINES]


@dataclass
class Wording:
    """Parses one program's lines."""

    labels: frozenset[str]  # a number or letter after one of these is part of a name, as in "Player 2"
    glossed: bool  # a rank comes with its value, as in "King (13)"
    learnt: Mapping[str, int] = field(default_factory=dict)  # spellings of ranks
    _parsed: dict[str, Parsed] = field(default_factory=dict, init=False)

    def parse(self, text: str) -> Parsed:
        if text not in self._parsed:
            self._parsed[text] = _parse(list(self._simplify(tokens(text, self.learnt))))
        return self._parsed[text]

    def items(self, lines: list[Line], start: int) -> Iterator[Item]:
        heading, step = "", -1
        for index in range(start, len(lines)):
            line = lines[index]
            parsed = self._parsed.get(line.text) or self.parse(line.text)
            heading, step = heading if line.step == step else "", line.step
            for value in parsed.values:
                place = value.before, value.after, "suited" if value.token.suit else "", heading
                yield Item(value, value.token.value, heading, place, index, step)
            heading = parsed.template if parsed.has_words else heading

    def _simplify(self, found: list[Token]) -> Iterator[Token]:
        for before, token in zip([None, *found], found, strict=False):
            if before and before.word in self.labels and (label := _label(token)) in LABELS:
                yield Token("word", token.text, word=f"{before.word}_{label}")
            elif not (before and self.glossed and _is_gloss(before, token)):
                yield token


def learn_wording(texts: Iterable[str]) -> Wording:
    following = defaultdict(set)
    named = glosses = 0
    for found in map(tokens, texts):
        named += sum(token.kind == "rank" for token in found)
        for before, token in pairwise(found):
            glosses += _is_gloss(before, token)
            if before.kind == "word" and (token.kind != "word" or token.text in LABELS):
                following[before.word].add(_label(token))
    labels = frozenset(word for word, labels in following.items() if labels in LABEL_PAIRS)
    return Wording(labels, glossed=glosses > named / 4)


def _is_gloss(before: Token, token: Token) -> bool:
    return {before.kind, token.kind} == {"rank", "number"} and before.value == token.value


def _label(token: Token) -> str:
    return str(token.value) if token.kind == "number" else token.text


def _parse(found: list[Token]) -> Parsed:
    words = [token.word or BLANK for token in found]
    values: list[Value] = []
    places = [-1, *(index for index, token in enumerate(found) if token.kind != "word"), len(found)]
    for last, index, following in zip(places, places[1:], places[2:], strict=False):
        after = words[index + 1] if index + 1 < len(words) else ""
        since, until = tuple(words[last + 1 : index]), tuple(words[index + 1 : following])
        before = " ".join(words[:index])
        keys = (
            ("exact", before, after),
            ("line", before),
            ("phrase", *since, after),
            *(("word", word) for word in dict.fromkeys(since)),
            ("column", f"{len(values) + 1} of {len(places) - 2}"),
        )
        values.append(Value(found[index], before, after, since, until, keys))
    return Parsed(" ".join(words), tuple(values), len(values) < len(found))
