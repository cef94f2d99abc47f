"""Variables that are declared with no starting value. The source can only clear them: the rest is for an experiment."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..base import Source
from .scanning import bare_code

MOST_DECLARATIONS = 500
NUMBER_TYPES = r"int|char|short|long|float|double|bool|_Bool|BOOL|DWORD|unsigned|signed|\w+_t"
OWN_TYPE = re.compile(r"\b(?:struct|class|enum|union)\s+(?:class\s+)?(\w+)|\btypedef\b[^;{]*?(\w+)\s*;|\}\s*(\w+)\s*;")
DECLARATOR = re.compile(r"\s*\**\s*(\w+)\s*((?:\[[^\]]*\]\s*)*)")
BRACKETED = re.compile(r"\([^()]*\)|\{[^{}]*\}")
STATEMENT_START = r"(?:[;{}]|\bfor\s*\()\s*"
BEFORE_ASSIGNMENT = re.compile(rf"{STATEMENT_START}\Z")
BEFORE_TESTING = re.compile(rf"{STATEMENT_START}(?:if|while)\s*\(\s*\(\s*\Z")
READS_A_CHARACTER = re.compile(r"\s*=\s*f?getc(?:har)?\s*\(\w*\)\s*\)")
BEFORE_READING = re.compile(
    rf"{STATEMENT_START}(?:(?:(?:if|while)\s*\(\s*)?scanf(?:_s)?\s*\([^;()]*&|(?:std::)?cin\s*>>(?:\s*\w+\s*>>)*)\s*\Z"
)
BEFORE_READING_TEXT = re.compile(rf"{STATEMENT_START}(?:scanf(?:_s)?\s*\([^;()]*|(?:f?gets|strcpy|sprintf)\s*\(\s*)\Z")
BEFORE_FILLING = re.compile(r"\bfor\s*\((?:\w+\s+)?(\w+)\s*=\s*0\s*;[^;=]*;[^;()]*\)\s*\{?\s*\Z")
BEFORE_PASSING = re.compile(rf"{STATEMENT_START}(\w+)\s*\(((?:[^;(),]*,)*)\s*\Z")
LOOK_BACK = 400
MOST_CALLS_FOLLOWED = 2


class Declared(NamedTuple):
    kind: str
    name: str
    end: int
    is_array: bool


def may_be_read(sources: list[Source]) -> bool:
    """False where each is plainly set before its first use, as in most tidy programs."""
    codes = [bare_code(source.text) for source in sources]
    own_types = {"".join(groups) for code in codes for groups in OWN_TYPE.findall(code)}
    kinds = "|".join([NUMBER_TYPES, r"(?:std::)?array\s*<[^;]{1,100}>", *sorted(own_types)])
    return any(
        count == MOST_DECLARATIONS or not _is_set_first(variable, code)
        for code in codes
        for count, variable in enumerate(_declared(code, kinds))
    )


def with_flags_raised(text: str) -> str:
    """The compiler's rubbish for a bool is false, so those are made to start as true."""
    code = bare_code(text)
    for flag in reversed(list(islice(_declared(code, "bool|_Bool"), MOST_DECLARATIONS))):
        if not flag.is_array and not _is_member(flag, code):
            text = f"{text[: flag.end]} = 1{text[flag.end :]}"
    return text


def _declared(code: str, kinds: str) -> Iterator[Declared]:
    """Inside braces: a global starts at 0 everywhere."""
    words = r"(?:(?:struct|enum|union|unsigned|signed|long|short|register|volatile)\s+)*"
    for found in re.finditer(rf"(?<=[;{{}}(:])\s*{words}({kinds})(?![\w:])(?=([^;]{{1,1000}});)", code):
        if code.count("{", 0, found.end()) == code.count("}", 0, found.end()):
            continue
        flat, count = found[2], 1
        while count:
            flat, count = BRACKETED.subn(lambda part: "#" * len(part[0]), flat)
        if ")" in flat or "{" in flat:  # a parameter, or a cast
            continue
        for part in re.finditer(r"[^,]+", flat):
            if plain := DECLARATOR.fullmatch(part[0]):
                yield Declared(found[1], plain[1], found.end() + part.start() + plain.end(1), bool(plain[2]))


def _is_set_first(variable: Declared, code: str) -> bool:
    """Whether each use lies after a plain assignment, and inside that assignment's block."""
    is_text = variable.is_array and variable.kind == "char"
    if _is_member(variable, code):
        return False
    if variable.is_array and _is_filled_first(variable.name, variable.end, code, MOST_CALLS_FOLLOWED):
        return True
    if variable.is_array and not is_text:
        return False
    set_until = 0
    for use in re.compile(rf"\b{variable.name}\b").finditer(code, variable.end, _block_end(code, variable.end)):
        if use.start() < set_until:
            continue
        before = code[max(use.start() - LOOK_BACK, 0) : use.start()]
        value = re.compile(r"\s*=(?!=)([^;]*)").match(code, use.end())
        is_assigned = value and BEFORE_ASSIGNMENT.search(before) and not re.search(rf"\b{variable.name}\b", value[1])
        is_read = BEFORE_TESTING.search(before) and READS_A_CHARACTER.match(code, use.end())
        if not (is_assigned or is_read or (BEFORE_READING_TEXT if is_text else BEFORE_READING).search(before)):
            return False
        set_until = _sure_until(code, use.end())
    return True


def _is_filled_first(name: str, start: int, code: str, calls_left: int) -> bool:
    """Whether an array's first use is a loop that assigns to each element, here or in a function that is given it."""
    if not (use := re.compile(rf"\b{name}\b").search(code, start, _block_end(code, start))):
        return True
    before = code[max(use.start() - LOOK_BACK, 0) : use.start()]
    if loop := BEFORE_FILLING.search(before):
        return bool(re.compile(rf"\s*\[\s*{loop[1]}\s*\]\s*=(?!=)(?![^;]*\b{name}\b)").match(code, use.end()))
    if not (call := BEFORE_PASSING.search(before)) or not calls_left:
        return False
    parameter = rf"(?:[^,()]*,){{{call[2].count(',')}}}[^,()\[]*?(\w+)\s*(?:\[[^,()]*)?(?:,[^()]*)?"
    function = re.search(rf"\b{call[1]}\s*\({parameter}\)\s*\{{", code)
    return bool(function and _is_filled_first(function[1], function.end(), code, calls_left - 1))


def _is_member(variable: Declared, code: str) -> bool:
    head = _block_head(code, variable.end)
    return bool(re.search(r"\b(?:struct|class|union|namespace)\b[^;{}()]*\Z", head))


def _sure_until(code: str, place: int) -> int:
    """How far the code can be reached only by way of this place."""
    end = _block_end(code, place)
    head = _block_head(code, place)
    if re.search(r"\bswitch\b[^;{}]*\Z", head):
        label = re.compile(r"\b(?:case|default)\b").search(code, place, end)
        return label.start() if label else end
    if re.search(rf"{STATEMENT_START}(?:do|while\s*\(\s*(?:1|true)\s*\))\s*\Z", head):
        leaves_early = re.search(r"\b(?:break|continue)\b", code[_block_start(code, place) : place])
        return end if leaves_early else _sure_until(code, end + 1)
    return end


def _block_head(code: str, place: int) -> str:
    start = _block_start(code, place)
    return code[max(start - LOOK_BACK, 0) : start]


def _block_start(code: str, place: int) -> int:
    return max(place - 1 - _distance_out(code[:place][::-1], "{"), 0)


def _block_end(code: str, place: int) -> int:
    return place + _distance_out(code[place:], "}")


def _distance_out(code: str, closer: str) -> int:
    depth = 0
    for brace in re.finditer(r"[{}]", code):
        depth += -1 if brace[0] == closer else 1
        if depth < 0:
            return brace.start()
    return len(code)
