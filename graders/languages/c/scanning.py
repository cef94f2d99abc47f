"""What can be told about C and C++ source without compiling it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from ..file_kinds import code_path

COMMENT_OR_LITERAL = re.compile(
    r"""//(?:\\\n|[^\n])*|/\*.*?(?:\*/|\Z)|\bR"(\w{0,16})\(.*?(?:\)\1"|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){1,4}'""",
    re.DOTALL,
)
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)[>"]', re.MULTILINE)
IDENTIFIER = re.compile(r"\b[^\W\d]\w*")
CALL = re.compile(r"\b([^\W\d]\w*)\s*\(")
DEFINITION = re.compile(
    r"\b((?:\w+::~?)?[^\W\d]\w*)\s*\((?:[^(){};]|\([^(){};]*\))*\)\s*(?:const\s*|noexcept\s*)*(?::[^{};]{0,500})?\{"
)
PROTOTYPE = re.compile(r"\b(?!return\b|else\b|do\b)\w+[ \t*&]+(\w+)\s*\([^(){};]*\)\s*;")
EXTERN = re.compile(r"\bextern\s[^;(){}]*?(\w+)\s*(?:\[[^;]*)?;")
KEYWORDS = {"if", "for", "while", "switch", "catch", "return", "sizeof"}
MAINS = {"main", "_tmain", "wmain", "WinMain", "wWinMain"}
CPP_SIGN = re.compile(r"\busing\s+namespace\b|\bstd\s*::|\bcout\s*<<|\bclass\s+\w+\s*[{:]|\btemplate\s*<")


class Include(NamedTuple):
    name: str
    quoted: bool


@lru_cache(maxsize=1024)
def bare_code(text: str) -> str:
    """The text with its comments and literals blanked, so that every position stays the same."""
    return COMMENT_OR_LITERAL.sub(lambda found: re.sub(r".", " ", found[0]), text)


def include_lines(text: str) -> list[re.Match[str]]:
    code = bare_code(text)
    return [found for found in INCLUDE.finditer(text) if "#" in code[found.start() : found.end()]]


def includes(text: str) -> list[Include]:
    return [Include(found[2].strip(), found[1] == '"') for found in include_lines(text)]


def files_meant(include: Include, names: Iterable[str]) -> list[str]:
    """The files that this include may name on Windows, where neither case nor the kind of slash matters."""
    wanted = PurePosixPath(include.name.replace("\\", "/")).name
    if not wanted or not (include.quoted or "." in wanted):
        return []
    alike = [name for name in names if code_path(name).name.lower() == wanted.lower()]
    return [name for name in alike if PurePosixPath(name).name == wanted] or alike


def identifiers(text: str) -> set[str]:
    return set(IDENTIFIER.findall(bare_code(text)))


@lru_cache(maxsize=1024)
def defined_functions(text: str) -> frozenset[str]:
    """With their class, where they are defined outside it."""
    return frozenset(DEFINITION.findall(bare_code(text))) - KEYWORDS


def has_main(text: str) -> bool:
    # A main with a slip in its first line is still the main.
    return bool(re.search(r"\b(int|void)\s+main\b", bare_code(text)) or MAINS & defined_functions(text))


def is_cpp(text: str) -> bool:
    return bool(CPP_SIGN.search(bare_code(text))) or any(
        not include.quoted and "." not in include.name for include in includes(text)
    )


def undefined_functions(text: str) -> set[str]:
    """Those that it declares and leaves to another file."""
    return set(PROTOTYPE.findall(bare_code(text))) - defined_functions(text)


def supplies(candidate: str, texts: list[str]) -> bool:
    """Does the candidate define something that these texts use and lack?"""
    defined = {name for text in texts for name in defined_functions(text)}
    called = {name for text in texts for name in CALL.findall(bare_code(text))}
    if offered := defined_functions(candidate):
        return any(name.rpartition(":")[2] in called for name in offered - defined)
    return any(identifiers(candidate).intersection(EXTERN.findall(bare_code(text))) for text in texts)
