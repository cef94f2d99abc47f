"""MATLAB source as tokens. What a quote or a space means depends on what stands before it."""

import re
from typing import Literal, NamedTuple

Kind = Literal["name", "keyword", "number", "chars", "string", "word", "symbol", "newline", "finish"]

BLOCK_OPENERS = frozenset({"if", "for", "parfor", "while", "switch", "try", "function", "classdef", "spmd"})
KEYWORDS = BLOCK_OPENERS | {
    *("elseif", "else", "case", "otherwise", "catch", "end"),
    *("break", "continue", "return", "global", "persistent"),
}
# These are keywords only where they head a block. All but `methods` hold declarations, not statements.
SECTIONS = frozenset({"arguments", "properties", "methods", "enumeration", "events"})
# A variable cannot head a command, but these may be a variable in one function and a command in another.
USUAL_COMMANDS = frozenset({"hold", "close", "clear", "format", "load", "grid", "box", "axis", "pause", "warning"})

SKIPPED = re.compile(r"(?:[^\S\n]+|\.\.\..*\n(?:[ \t]*%.*\n)*|%.*)+")
TOKEN = re.compile(
    r"""(?P<newline>\n)
    |(?P<name>[A-Za-z][A-Za-z0-9_]*)
    |(?P<number>0[xX][0-9a-fA-F]+|0[bB][01]+|(?:[0-9]+(?:\.(?![*/\\^']|\.\.)[0-9]*)?|\.[0-9]+)(?:[eEdD][-+]?[0-9]+)?[ij]?)
    |(?P<string>"(?>(?:[^"\n]|"")*)")
    |(?P<chars>'(?>(?:[^'\n]|'')*)')
    |(?P<symbol>\.[*/\\^']|[=~<>]=|&&|\|\||[-+*/\\^<>=&|~:;,.@()\[\]{}])""",
    re.VERBOSE,
)
SECTION_HEAD = re.compile(r"[ \t]*(\([^\n]*\))?[ \t;]*(%|\n)")
COMMAND_TAIL = re.compile(r"[ \t]+(?![\s(=,;%]|\.\.\.|[-+*/\\^<>=&|~:.]+[\s(]|[-+*/]=)")
COMMAND_WORD = re.compile(r"""(?>(?:[ \t]|\.\.\..*\n)*)((?:'(?:[^'\n]|'')*'|"[^"\n]*"|[^\s,;%'"])+)""")
ASSIGNED = re.compile(r"\b(\w+)[ \t]*=(?!=)")


class Token(NamedTuple):
    kind: Kind
    text: str  # of quoted text and a command's word: without the quotes
    line: int
    spaced: bool  # white space stands before it

    def is_symbol(self, *symbols: str) -> bool:
        return self.kind == "symbol" and self.text in symbols


class MatlabSyntaxError(Exception):
    def __init__(self, line: int, problem: str, *, certain: bool = False) -> None:
        super().__init__(problem)
        self.line = line
        self.certain = certain  # a mistake even where Octave would take it


def tokenize(text: str) -> list[Token]:
    return _Lexer(text).read()


def _without_block_comments(text: str) -> str:
    depth, lines = 0, []
    for line in re.split(r"\r\n?|\n", text):
        depth += line.strip() == "%{"
        lines.append("%" if depth else line)
        depth -= depth > 0 and line.strip() == "%}"
    return "\n".join(lines) + "\n"


class _Lexer:
    def __init__(self, text: str) -> None:
        self._text = _without_block_comments(text.strip("\ufeff\x1a"))
        self._variables = set(ASSIGNED.findall(self._text)) - USUAL_COMMANDS
        self._tokens: list[Token] = []
        self._brackets: list[str] = []
        self._at, self._line = 0, 1
        self._declaring = False

    def read(self) -> list[Token]:
        while True:
            skipped = SKIPPED.match(self._text, self._at)
            if skipped:
                self._move_past(skipped)
            if self._at == len(self._text):
                return [*self._tokens, Token("finish", "", self._line - 1, False)]
            self._read_token(bool(skipped))

    def _move_past(self, match: re.Match[str]) -> None:
        self._at = match.end()
        self._line += match[0].count("\n")

    def _read_token(self, spaced: bool) -> None:
        first = self._text[self._at]
        if first == "'" and self._follows_value(spaced):
            self._at += 1
            self._add("symbol", "'", spaced)
            return
        match = TOKEN.match(self._text, self._at)
        if not match:
            problem = "the quoted text is not closed" if first in "'\"" else f"{first!r} is not MATLAB"
            raise MatlabSyntaxError(self._line, problem)
        text, self._at = match[0], match.end()
        match match.lastgroup:
            case "name":
                self._read_name(text, spaced)
            case "chars" | "string":
                self._add("chars" if first == "'" else "string", text[1:-1].replace(first * 2, first), spaced)
            case "newline":
                self._add("newline", text, spaced)
                self._line += 1
            case "number":
                self._add("number", text, spaced)
            case _:
                self._add("symbol", text, spaced)
                if text in "([{":
                    self._brackets.append(text)
                elif text in ")]}" and self._brackets:
                    self._brackets.pop()

    def _read_name(self, name: str, spaced: bool) -> None:
        last = self._tokens[-1] if self._tokens else Token("newline", "", 0, False)
        starts_statement = not self._brackets and (
            last.kind == "newline"
            or last.is_symbol(",", ";")
            or (last.kind == "keyword" and last.text in ("else", "try", "otherwise"))
        )
        if name in KEYWORDS and not last.is_symbol(".") and not (name == "end" and self._brackets):
            self._declaring = False
            self._add("keyword", name, spaced)
        elif starts_statement and self._heads_section(name):
            self._declaring = name != "methods"
            self._add("keyword", name, spaced)
        else:
            self._add("name", name, spaced)
            if starts_statement and not self._declaring and name not in self._variables:
                self._read_command()

    def _heads_section(self, name: str) -> bool:
        if name not in SECTIONS or not SECTION_HEAD.match(self._text, self._at):
            return False
        keywords = [token.text for token in self._tokens if token.kind == "keyword"]
        if name == "arguments":
            return keywords[-1:] == ["function"] or keywords[-2:] == ["arguments", "end"]
        return keywords[:1] == ["classdef"]

    def _read_command(self) -> None:
        """The words of `close all` and the like."""
        if COMMAND_TAIL.match(self._text, self._at):
            while word := COMMAND_WORD.match(self._text, self._at):
                text = re.sub(r"'((?:[^']|'')*)'", lambda quoted: quoted[1].replace("''", "'"), word[1])
                self._add("word", text.strip('"'), True)
                self._move_past(word)

    def _follows_value(self, spaced: bool) -> bool:
        if not self._tokens or (spaced and self._brackets[-1:] in (["["], ["{"])):
            return False
        last = self._tokens[-1]
        return last.kind in ("name", "number", "string") or last.is_symbol(")", "]", "}", "'", ".'")

    def _add(self, kind: Kind, text: str, spaced: bool) -> None:
        self._tokens.append(Token(kind, text, self._line, spaced))
