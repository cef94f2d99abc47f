"""Which files make up a MATLAB program, and which of them starts it."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import PurePosixPath

from ..base import Source
from ..file_kinds import code_path, kind_of
from ..submitted_files import SubmittedFiles, nearest_first

COMMENT = re.compile(r"^[ \t]*%.*", re.MULTILINE)
DEFINITION = re.compile(r"^[ \t]*(?:function\b(?:[^=\n(]*=)?|classdef\b)[ \t]*(\w+)", re.MULTILINE)
VARIABLE = re.compile(r"^[ \t]*(\w+)[ \t]*=", re.MULTILINE)
# Only the file name in run('name') is kept.
QUOTE_OR_COMMENT = re.compile(r"""(\brun\(\s*['"][\w.]+['"])|"[^"\n]*"|(?<![\w)\]}'])'[^'\n]*'|%.*""")
NAME = re.compile(r"(?<![\w.])[A-Za-z]\w*")
OWN_NAME = re.compile(r"(?:^[ \t]*function\b(?:[^=\n(]*=)?[ \t]*|\b(?=\w+[ \t]*=[^=]))(\w+)", re.MULTILINE)


def called_files(source: Source, submitted: SubmittedFiles) -> Iterable[str]:
    code = COMMENT.sub("", source.text)
    code = re.sub(r"""(?<!run\()("[^"\n]*\s[^"\n]*"|(?<![\w)\]}'])'[^'\n]*\s[^'\n]*')""", "", code)
    words = set(re.findall(r"\w+", code)) - set(DEFINITION.findall(code)) - set(VARIABLE.findall(code))
    words.discard(code_path(source.name).stem)
    for name in nearest_first((name for name in submitted.paths if kind_of(name) == "matlab"), source.name):
        if code_path(name).stem in words:
            words.remove(code_path(name).stem)
            yield name


def main_first(sources: list[Source]) -> list[Source]:
    """The same files, led by the program: what no other file calls, and what needs no arguments."""
    code = {source: QUOTE_OR_COMMENT.sub(_unless_prose, source.text) for source in sources}
    calls = {source: set(NAME.findall(text)) - set(OWN_NAME.findall(text)) for source, text in code.items()}
    callers = Counter(name for source, names in calls.items() for name in names - {_stem(source)})

    def rank(source: Source) -> tuple[bool, ...]:
        start = code[source].lstrip()
        is_class, is_function = start.startswith("classdef"), bool(re.match(r"function\b", start))
        needs_arguments = is_function and bool(re.match(r"[^\n(]*\(\s*\w", start))
        return is_class, callers[_stem(source)] > 0, needs_arguments, is_function

    return sorted(sources, key=lambda source: (rank(source), -len(code[source])))


def _unless_prose(match: re.Match[str]) -> str:
    return match[1] or ""


def _stem(source: Source) -> str:
    return PurePosixPath(source.name).stem
