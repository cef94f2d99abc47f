"""What kind of MATLAB file this is, and the functions that it declares."""

from itertools import takewhile
from typing import Literal, NamedTuple

from .lexer import BLOCK_OPENERS, SECTIONS, Token, tokenize


class Outline(NamedTuple):
    tokens: list[Token]
    kind: Literal["script", "function", "class"]
    functions: list[str]  # in order, nested ones too
    methods: list[str]
    functions_end: bool  # a function file may leave out the `end` of every function


def outline_of(text: str) -> Outline:
    tokens = tokenize(text)
    keywords = [token.text for token in tokens if token.kind == "keyword"]
    first = next(token for token in tokens if token.kind != "newline")
    lead = first.text if first.kind == "keyword" else ""
    unclosed = sum(word in BLOCK_OPENERS | SECTIONS for word in keywords) - keywords.count("end")
    functions_end = lead != "function" or unclosed < keywords.count("function")

    functions: list[str] = []
    methods: list[str] = []
    blocks: list[str] = []
    has_script_code = False
    for at, token in enumerate(tokens):
        word = token.text if token.kind == "keyword" else ""
        has_script_code |= not blocks and word != "function" and token.kind in ("name", "keyword")
        if word == "function":
            (methods if blocks[-1:] == ["methods"] else functions).append(_declared_name(tokens, at))
        if word in BLOCK_OPENERS | SECTIONS:
            blocks.append(word)
        elif word == "end" and blocks:
            blocks.pop()
    if lead == "classdef":
        return Outline(tokens, "class", functions, methods, functions_end)
    kind: Literal["script", "function"] = "function" if lead == "function" and not has_script_code else "script"
    return Outline(tokens, kind, functions, methods, functions_end)


def _declared_name(tokens: list[Token], at: int) -> str:
    following = (tokens[index] for index in range(at + 1, len(tokens)))
    head = list(takewhile(lambda token: token.kind != "newline" and not token.is_symbol("(", ";"), following))
    after_outputs = next((index + 1 for index, token in enumerate(head) if token.is_symbol("=")), 0)
    return head[after_outputs].text if after_outputs < len(head) else ""
