"""Which function and which loops each line of a source file lies in. It need not compile."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..source_checks.listing import Listing

LOOP = re.compile(r"\b(?:for|while|do)\b")
PYTHON_FUNCTION = re.compile(r"\s*def\s+(\w+)")
MATLAB_FUNCTION = re.compile(r"\s*function\b(?:[^=(]*=)?\s*(\w+)")
MATLAB_WORD = re.compile(r"[(\[{]|[)\]}]|\b(?:function|for|while|if|switch|try|end\w*)\b")
MATLAB_ENDS = {"end", "endif", "endfor", "endwhile", "endswitch", "endfunction"}
BRACED_FUNCTION = re.compile(r"(?!(?:if|for|while|switch|catch)\b)\b(\w+)\s*\([^{};]*\)[\w\s,]*$")
LONGEST_LINE = 400
DEEPEST = 30


class Line(NamedTuple):
    file: str
    number: int  # from 1
    code: str  # without comments, and with a string's letters as `s`
    text: str  # as written
    function: str  # empty outside any
    in_loop: bool
    defines: bool  # it is the heading of its function


Block = tuple[str, bool]  # the function that it is the body of, if any, and whether it is a loop's


def outline(listing: Listing) -> list[Line]:
    code = [line[:LONGEST_LINE] for line in listing.code]
    read = {"python": _by_indentation, "matlab": _by_end}.get(listing.language, _by_braces)
    lines: list[Line] = []
    for number, (blocks, own, text) in enumerate(zip(read(code), code, listing.lines, strict=False), 1):
        start = max((at for at, (name, _) in enumerate(blocks) if name), default=0)
        function = blocks[start][0] if blocks else ""
        in_loop = any(is_loop for _, is_loop in blocks[start:])
        is_new = bool(function) and (not lines or lines[-1].function != function)
        defines = is_new and bool(re.search(rf"\b{function}\b", own))
        lines.append(Line(listing.name, number, own, text[:LONGEST_LINE], function, in_loop, defines))
    return lines


def _by_indentation(code: list[str]) -> Iterator[list[Block]]:
    opened: list[tuple[int, Block]] = []
    brackets = 0
    for line in code:
        if line.strip() and not brackets:
            depth = len(line.expandtabs()) - len(line.expandtabs().lstrip())
            opened = [entry for entry in opened if entry[0] < depth]
            function = PYTHON_FUNCTION.match(line)
            opened.append((depth, (function[1] if function else "", bool(LOOP.search(line)))))
        brackets = max(0, brackets + sum(map(line.count, "([{")) - sum(map(line.count, ")]}")))
        yield [block for _, block in opened]


def _by_end(code: list[str]) -> Iterator[list[Block]]:
    opened: list[Block] = []
    for line in code:
        if function := MATLAB_FUNCTION.match(line):
            opened = []
        brackets, deepest = 0, list(opened)
        for word in MATLAB_WORD.findall(line):
            brackets += (word in "([{") - (word in ")]}")
            if brackets or word in ")]}" or (word.startswith("end") and word not in MATLAB_ENDS):
                continue
            if word in MATLAB_ENDS:
                opened = opened[:-1]
            else:
                name = function[1] if function and word == "function" else ""
                opened = deepest = [*opened[:DEEPEST], (name, word in ("for", "while"))]
        yield deepest


def _by_braces(code: list[str]) -> list[list[Block]]:
    lines: list[list[Block]] = []
    opened: list[Block] = []
    heading, heading_line, brackets = "", 0, 0
    for number, line in enumerate(code):
        lines.append([*opened, ("", bool(LOOP.search(heading + " " + line)))])
        for letter in "" if line.lstrip().startswith("#") else line + " ":
            brackets += (letter == "(") - (letter == ")")
            if letter == "{":
                function = None if any(name for name, _ in opened) else BRACED_FUNCTION.search(heading[-LONGEST_LINE:])
                opened = [*opened[:DEEPEST], (function[1] if function else "", bool(LOOP.search(heading)))]
                if function:
                    lines[heading_line:] = [[*opened, blocks[-1]] for blocks in lines[heading_line:]]
            elif letter == "}":
                opened = opened[:-1]
            if letter in "{}" or (letter == ";" and brackets <= 0):
                heading, brackets = "", 0
            elif heading or letter.strip():
                heading_line = heading_line if heading else number
                heading = heading[-LONGEST_LINE:] + letter
    return lines
