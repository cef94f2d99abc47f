"""A program as tokens, with all that is easy to disguise taken out: names, strings, comments and layout."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

from pygments.lexer import Lexer
from pygments.token import Comment, Name, String, _TokenType, is_token_subtype

from ..languages import LANGUAGES
from ..languages.base import Source
from ..languages.file_kinds import language_of

PHRASE_LENGTH = 10  # tokens
MAX_CHARACTERS = 100_000  # of one program; the rest is not compared
MAX_LINE_LENGTH = 1_000
NAME, STRING = "<name>", "<string>"


class Program(NamedTuple):
    lines: list[str]  # every file, each under a line that names it
    token_lines: list[int]  # for each token, its place in `lines`
    phrases: list[int]  # for each token, a hash of the PHRASE_LENGTH tokens that start there


def read_program(sources: Sequence[Source]) -> Program:
    lines: list[str] = []
    token_lines: list[int] = []
    tokens: list[int] = []
    room = MAX_CHARACTERS
    for source in sources:
        source_lines = [line[:MAX_LINE_LENGTH] for line in source.text[:room].rstrip().split("\n")]
        lines.append(f"── {source.name} ──")
        for line, token in _tokens("\n".join(source_lines) + "\n", _lexer(language_of(sources[0].name))):
            token_lines.append(len(lines) + line)
            tokens.append(crc32(token.encode(errors="replace")))
        lines += source_lines
        room -= len(source.text)
        if room <= 0:
            break
    # A tuple of integers, unlike a string, has the same hash in every run.
    phrases = [hash(phrase) for phrase in zip(*(tokens[skip:] for skip in range(PHRASE_LENGTH)), strict=False)]
    return Program(lines, token_lines, phrases)


@cache
def _lexer(language: str) -> Lexer:
    return LANGUAGES[language].lexer()


@lru_cache(maxsize=32)  # starters and shared headers come again and again
def _tokens(text: str, lexer: Lexer) -> list[tuple[int, str]]:
    """Each token that matters, with its line from 0."""
    line, previous, tokens = 0, "", []
    for _, kind, spelling in lexer.get_tokens_unprocessed(text):
        token = _plain(kind, spelling)
        if token and not token == previous == STRING:
            tokens.append((line, token))
            previous = token
        line += spelling.count("\n")
    return tokens


def _plain(kind: _TokenType, spelling: str) -> str:
    if is_token_subtype(kind, Comment) or kind is String.Doc:
        return ""
    return NAME if is_token_subtype(kind, Name) else STRING if is_token_subtype(kind, String) else spelling.strip()
