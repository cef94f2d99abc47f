"""Programs that look like copies of each other, or of a reference program. A pointer for a person, never a grade.

Programs are compared by their phrases: runs of tokens, less those of the starter code. Each is held against only the
few earlier ones that an index suggests. A near-identical copy is paired with its original and stays out of the index,
so that however many copies there are, their code never counts as common.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from ..assignment.bundled import bundled_folder
from ..assignment.model import Assignment
from ..languages import LANGUAGES
from ..languages.base import Source
from ..starters import starters
from ..text_files import decode_text
from .similarity_index import ProgramIndex
from .similarity_tokens import PHRASE_LENGTH, Program, read_program

SIMILAR = 0.5  # of the shorter program's phrases
NEAR_IDENTICAL = 0.85  # of both programs' phrases
MIN_SHARED_PHRASES = 40
MAX_COMPARISONS = 50  # the pairs that carry their code; every other is listed without
MAX_PLACES = 20  # of a phrase that a program repeats, tried when lining two up


class Region(Struct, frozen=True):
    """Matching code: its first and last line in each listing, from 0."""

    first: tuple[int, int]
    second: tuple[int, int]


class Comparison(Struct, frozen=True):
    first_lines: list[str]
    second_lines: list[str]
    regions: list[Region]


class SimilarPair(Struct, frozen=True, kw_only=True):
    first: str  # a key as given to `find_similar`, or a reference program's file name
    second: str
    percent: int  # of the shorter program, starter code aside
    first_is_reference: bool = False
    comparison: Comparison | None = None


class Match(NamedTuple):
    first: int  # programs go by number, in the order read
    second: int
    share: float


def find_similar(programs: Iterable[tuple[str, Sequence[Source]]], assignment: Assignment) -> list[SimilarPair]:
    """The suspicious pairs, likest first. `programs` gives each student's key and sources, and is read once."""
    handed_out = chain(
        _sources(bundled_folder("assignments") / assignment.game, "starter"),
        (
            Source(f"starter{LANGUAGES[language].suffixes[0]}", decode_text(code))
            for language, code in starters(assignment).items()
        ),
    )
    given = {phrase for starter in handed_out for phrase in read_program([starter]).phrases}
    references = [(source.name, [source]) for source in _sources(bundled_folder("reference"), assignment.game)]
    with closing(ProgramIndex()) as index:
        keys, copies, suspects = _read_class(chain(references, programs), index, given)
        discounted = given | index.common_phrases()
        matches = copies + [match for match in suspects if _still_alike(match, index, discounted)]
        matches = [match for match in matches if match.second >= len(references)]
        matches.sort(key=lambda match: (-match.share, match.first, match.second))
        compared = _worth_showing(matches)
        return [
            SimilarPair(
                first=keys[match.first],
                second=keys[match.second],
                percent=int(100 * match.share),
                first_is_reference=match.first < len(references),
                comparison=_compare(index.load(match.first), index.load(match.second), given)
                if match in compared
                else None,
            )
            for match in matches
        ]


def _sources(folder: Path, stem: str) -> Iterator[Source]:
    for language in LANGUAGES.values():
        files = (folder / f"{name}{language.suffixes[0]}" for name in (stem, stem.title()))  # as in Fifty.java
        if file := next(filter(Path.is_file, files), None):
            yield Source(file.name, decode_text(file.read_bytes()))


def _read_class(
    programs: Iterable[tuple[str, Sequence[Source]]], index: ProgramIndex, given: set[int]
) -> tuple[list[str], list[Match], list[Match]]:
    """The keys by number, the near-identical copies, and the pairs that may yet prove to share only common code."""
    keys: list[str] = []
    copies: list[Match] = []
    suspects: list[Match] = []
    for number, (key, sources) in enumerate(programs):
        keys.append(key)
        program = read_program(sources)
        index.store(number, program)
        own = set(program.phrases) - given
        alike = []
        for earlier in index.candidates(own):
            other = set(index.load(earlier).phrases) - given
            if share := _share(own, other):
                alike.append(Match(earlier, number, share))
                if len(own & other) >= NEAR_IDENTICAL * max(len(own), len(other)):
                    copies.append(alike[-1])
                    break
        else:
            suspects += alike
            index.add(number, own)
    return keys, copies, suspects


def _share(first: set[int], second: set[int]) -> float:
    """How much of the shorter program is in the other, so that padding hides nothing; 0 where that is little."""
    shared = len(first & second)
    if shared < MIN_SHARED_PHRASES:
        return 0
    share = shared / min(len(first), len(second))
    return share if share >= SIMILAR else 0


def _still_alike(match: Match, index: ProgramIndex, discounted: set[int]) -> bool:
    first, second = (set(index.load(number).phrases) - discounted for number in (match.first, match.second))
    return _share(first, second) > 0


def _worth_showing(matches: list[Match]) -> set[Match]:
    """Every original's likest copy before any original's second, so that one big group crowds out no other."""
    seen: Counter[int] = Counter()
    rank = {}
    for match in matches:
        rank[match] = seen[match.first]
        seen[match.first] += 1
    return set(sorted(matches, key=rank.__getitem__)[:MAX_COMPARISONS])


def _compare(first: Program, second: Program, given: set[int]) -> Comparison:
    places: dict[int, list[int]] = {}
    for place, phrase in enumerate(first.phrases):
        places.setdefault(phrase, []).append(place)
    regions = []
    start = 0
    while start < len(second.phrases):
        phrase = second.phrases[start]
        if phrase in given or phrase not in places:
            start += 1
            continue
        length, place = max((_run(first, place, second, start, given), -place) for place in places[phrase][:MAX_PLACES])
        regions.append(Region(_line_span(first, -place, length), _line_span(second, start, length)))
        start += length + PHRASE_LENGTH - 1
    return Comparison(first.lines, second.lines, regions)


def _run(first: Program, place: int, second: Program, start: int, given: set[int]) -> int:
    """How many phrases in a row match from these two places on."""
    longest = min(len(first.phrases) - place, len(second.phrases) - start)
    for length in range(longest):
        phrase = first.phrases[place + length]
        if phrase != second.phrases[start + length] or phrase in given:
            return length
    return longest


def _line_span(program: Program, start: int, phrases: int) -> tuple[int, int]:
    return program.token_lines[start], program.token_lines[start + phrases + PHRASE_LENGTH - 2]
