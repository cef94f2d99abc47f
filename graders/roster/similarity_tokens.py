"""A program as tokens, with all that is easy to disguise taken out: names, strings, comments and layout."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import PurePath
from typing import ClassVar, NamedTuple, Protocol
from zlib import crc32

from pygments.lexer import Lexer, include
from pygments.lexers.c_cpp import CppLexer
from pygments.lexers.matlab import MatlabLexer
from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Name, Punctuation, String, _TokenType, is_token_subtype

PHRASE_LENGTH = 10  # tokens
MAX_CHARACTERS = 100_000  # of one program; the rest is not compared
MAX_LINE_LENGTH = 1_000
NAME, STRING = "<name>", "<string>"


class SourceFile(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def text(self) -> str: ...


class Program(NamedTuple):
    lines: list[str]  # every file, each under a line that names it
    token_lines: list[int]  # for each token, its place in `lines`
    phrases: list[int]  # for each token, a hash of the PHRASE_LENGTH tokens that start there


class FlatCLexer(CppLexer):
    """C and C++ without the search for function definitions, which takes most of the time and changes only names."""

    tokens: ClassVar = {
        "root": [
            include("whitespace"),
            # An unclosed raw string runs to the end, or each of many would search the whole file again.
            (r'(?:[LuU]|u8)?R"([^\\()\s]{,16})\([\s\S]*?(?:\)\1"|\Z)', String),
            include("statements"),
            (r"[{};]", Punctuation),
        ]
    }


def read_program(sources: Iterable[SourceFile]) -> Program:
    lines: list[str] = []
    token_lines: list[int] = []
    tokens: list[int] = []
    room = MAX_CHARACTERS
    for source in sources:
        source_lines = [line[:MAX_LINE_LENGTH] for line in source.text[:room].rstrip().split("\n")]
        lines.append(f"── {source.name} ──")
        for line, token in _tokens("\n".join(source_lines) + "\n", _lexer(PurePath(source.name).suffix.lower())):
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
def _lexer(suffix: str) -> Lexer:
    if suffix in (".py", ".pyw", ".ipynb"):
        return PythonLexer()
    return MatlabLexer() if suffix in (".m", ".mlx") else FlatCLexer()  # type: ignore[no-untyped-call]


def _tokens(text: str, lexer: Lexer) -> Iterator[tuple[int, str]]:
    """Each token that matters, with its line from 0."""
    line, previous = 0, ""
    for _, kind, spelling in lexer.get_tokens_unprocessed(text):
        token = _plain(kind, spelling)
        if token and not token == previous == STRING:
            yield line, token
            previous = token
        line += spelling.count("\n")


def _plain(kind: _TokenType, spelling: str) -> str:
    if is_token_subtype(kind, Comment) or kind is String.Doc:
        return ""
    return NAME if is_token_subtype(kind, Name) else STRING if is_token_subtype(kind, String) else spelling.strip()
