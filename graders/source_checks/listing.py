"""A source file taken apart into comments and code. It need not compile."""

import re
from typing import NamedTuple

from ..languages import LANGUAGES
from ..languages.base import Source

DECORATION = " \t/*#%=-_~|+!\"'{}\\"
# What editors write by themselves.
BOILERPLATE = re.compile(
    r"^#!|coding[:=]|file contains the 'main'|defines the entry point|online (c\S* |python )?compiler|onlinegdb|"
    r"write your code in this|code, compile, run|run this program using the console pauser|sample python script|"
    r"^\W*press (shift|double|ctrl|⌃|the green)|all rights reserved|to change this (license|template)|"
    r"^\W*c#, (ocaml|vb)|summary of this function goes|detailed explanation goes|temporary script file|"
    r"auto-generated \w+ (stub|block)|nbfs://|the command line arguments|TODO code application|"
    r"^\W*TIP\b|<(shortcut|icon) ",
    re.IGNORECASE,
)


class Comment(NamedTuple):
    line: int  # from 0
    text: str  # one line of it, without its marks


class Listing(NamedTuple):
    name: str
    language: str
    code: list[str]  # each line without its comments, and with a string's letters as `s` and the rest as spaces
    lines: list[str]  # as written
    comments: list[Comment]


def read_listing(source: Source, language: str) -> Listing:
    comments: list[Comment] = []
    line = position = 0

    def blank(token: re.Match[str]) -> str:
        nonlocal line, position
        if token["comment"] is None:
            return re.sub(r"[^\s\"']", "s", token[0])
        line, position = line + source.text.count("\n", position, token.start()), token.start()
        for offset, text in enumerate(token[0].split("\n")):
            comments.append(Comment(line + offset, "" if BOILERPLATE.search(text) else text.strip(DECORATION)))
        return re.sub(r".", " ", token[0])

    code = re.sub(LANGUAGES[language].comment_or_string, blank, source.text, flags=re.DOTALL | re.MULTILINE)
    return Listing(source.name, language, code.split("\n"), source.text.split("\n"), comments)


def comment_blocks(listing: Listing) -> list[list[Comment]]:
    """Runs of comment lines that have no code beside or between them, and at most one blank line."""
    blocks: list[list[Comment]] = []
    for comment in listing.comments:
        last = blocks[-1][-1].line if blocks else None
        if last is not None and comment.line - last <= 2 and not "".join(listing.code[last : comment.line + 1]).strip():
            blocks[-1].append(comment)
        else:
            blocks.append([comment])
    return blocks
