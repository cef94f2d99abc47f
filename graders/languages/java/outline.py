"""What can be told about a Java file without compiling it."""

import re
from functools import lru_cache
from typing import NamedTuple

from . import Java

COMMENT_OR_LITERAL = re.compile(Java.comment_or_string, re.DOTALL)
BRACE_OR_TYPE = re.compile(
    r"[{}]|(?P<public>\bpublic\s+(?:(?:final|abstract|sealed|static)\s+){0,3})?"
    r"(?<![.\w])(?:class|interface|enum|record(?=\s+\w+\s*[(<]))\s+(?P<name>[\w$]+)"
)
MAIN = re.compile(r"\bvoid\s+main\s*\(")


class Outline(NamedTuple):
    package: str
    public_type: str  # which javac wants the file to be named after; empty if none
    top_types: frozenset[str]
    all_types: frozenset[str]
    words: frozenset[str]
    has_main: bool


@lru_cache(maxsize=1024)
def outline_of(text: str) -> Outline:
    code = COMMENT_OR_LITERAL.sub(" ", text)
    depth, public, top, nested = 0, "", set[str](), set[str]()
    for found in BRACE_OR_TYPE.finditer(code):
        if not found["name"]:
            depth += 1 if found[0] == "{" else -1
            continue
        (nested if depth else top).add(found["name"])
        if found["public"] and not depth and not public:
            public = found["name"]
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    return Outline(
        package[1] if package else "",
        public,
        frozenset(top),
        frozenset(top | nested),
        frozenset(re.findall(r"[\w$]+", code)),
        bool(MAIN.search(code)),
    )
