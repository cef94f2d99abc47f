"""Slips that look alike in every language."""

import re
from collections.abc import Iterator

from .outline import Line
from .slips import Slip, harm_of_test

LITERAL = r"""(?:"[^"]*"|'[^']*'|\d+)"""
HALF_COMPARISON = re.compile(
    rf"(?P<left>[\w.]+(?:\([^()]*\)|\[[^\[\]]*\])?)\s*(?P<test>==|!=|~=)\s*{LITERAL}\s*(?P<link>\|\|?|&&|or\b|and\b)\s*"
    rf"(?P<bare>{LITERAL})\s*(?=[):,;]|\|\||&&|or\b|and\b|$)"
)
BRACKETED_CHOICE = re.compile(rf"[=!~]=\s*\(\s*{LITERAL}\s*(?:\|\||or\b)\s*{LITERAL}")
STRING_IDENTITY = re.compile(r'[=!]=\s*"')
TERM = r"[A-Za-z_][\w.]*(?:\[[^\[\]]*\])*"
IDLE_STATEMENT = re.compile(rf"(?!(?:return|case|yield)\b)(?P<left>{TERM})\s*(?P<sign>==|\+|-)\s*(?:{TERM}|\d+)\s*;?")
IDLE_METHOD = re.compile(r"(?P<left>\w+)\.(?:lower|upper|strip|toLowerCase|toUpperCase|trim)\(\)\s*;?")
SWAPPED_SIGN = re.compile(r"(?<![=<>!~])=\+")
DRAW = re.compile(r"\b(?:rand|randi|randint|randrange|random|choice|nextInt|unidrnd|integers)\s*\(")
GIVES_BACK = re.compile(r"\breturn\b\s*(?!None\b|True\b|False\b|true\b|false\b)[A-Za-z_(]|^\s*function\b.*=")
STARTS = {"", "main", "_tmain"}


def find_slips(lines: list[Line], language: str) -> Iterator[Slip]:
    for before, line in zip([None, *lines], lines, strict=False):
        yield from _half_comparisons(line)
        if language in ("c", "java") and STRING_IDENTITY.search(line.code):
            way = "`.equals(…)`" if language == "java" else "`strcmp`, or put one letter in single quotes"
            yield Slip(line.file, line.number, f"`==` does not compare the letters of strings. Use {way}.", "keys")
        if not before or not before.code.rstrip().endswith(tuple(",([+-*/=\\|&.?")):
            yield from _idle_statements(line)
    yield from _dropped_results(lines)
    yield from _dice_out_of_play(lines, language)


def _half_comparisons(line: Line) -> Iterator[Slip]:
    """The string letters in `code` keep their places, so the same span of `text` is what the student wrote."""
    if found := HALF_COMPARISON.search(line.code):
        left, bare = (line.text[slice(*found.span(part))] for part in ("left", "bare"))
        if bare not in ("0", '""', "''"):
            link = found["link"]
            advice = (
                f"`{link} {bare}` compares nothing: {bare} alone always counts as true. "
                f"Write both tests in full: `… {link} {left} {found['test']} {bare}`."
            )
            yield Slip(line.file, line.number, advice, harm_of_test(bare))
    elif found := BRACKETED_CHOICE.search(line.code):
        advice = "The brackets are worked out first, into one value. Write a whole test for each choice."
        yield Slip(line.file, line.number, advice, harm_of_test(found[0]))


def _idle_statements(line: Line) -> Iterator[Slip]:
    code = line.code.strip()
    if found := IDLE_STATEMENT.fullmatch(code):
        left, sign = found["left"], found["sign"]
        mended = "Use one `=` to store a value." if sign == "==" else f"Store it: `{left} = {left} {sign} …`."
        yield Slip(
            line.file, line.number, f"It works out a value and drops it, so nothing changes. {mended}", "numbers"
        )
    elif found := IDLE_METHOD.fullmatch(code):
        advice = f"It makes a new string and drops it. Store it: `{found['left']} = {code.rstrip(';')}`."
        yield Slip(line.file, line.number, advice, "keys")
    elif SWAPPED_SIGN.search(code):
        yield Slip(line.file, line.number, "`=+` replaces the value, where `+=` would add to it.", "numbers")


def _dropped_results(lines: list[Line]) -> Iterator[Slip]:
    """A function that gives back a value, which none of its callers takes."""
    for name in dict.fromkeys(line.function for line in lines if GIVES_BACK.search(line.code)):
        if name in STARTS or any(line.defines and line.function == name and "void" in line.code for line in lines):
            continue
        calls = _calls(name, lines)
        if calls and all(re.fullmatch(rf"\s*{name}\s*\((?:[^()]|\([^()]*\))*\)\s*;?\s*", call.code) for call in calls):
            body = "\n".join(line.code for line in lines if line.function == name)
            advice = f"{name} gives back a value, and this line drops it. Store it: `… = {name}(…)`."
            yield Slip(calls[0].file, calls[0].number, advice, "dice" if DRAW.search(body) else "numbers")


def _dice_out_of_play(lines: list[Line], language: str) -> Iterator[Slip]:
    draws = [line for line in lines if DRAW.search(line.code)]
    sites, rollers = list(draws), set(STARTS)
    for site in sites:  # and the calls that lead to them
        if site.function not in rollers:
            rollers.add(site.function)
            sites += _calls(site.function, lines)
    is_untraceable = any("goto" in line.code for line in lines) or any(
        re.search("#|lambda|@", each.code) for each in draws
    )
    if not draws or is_untraceable or any(site.in_loop for site in sites):
        return
    first = next((line for line in lines if line.code.strip()), lines[0])
    starts = STARTS | ({first.function} if language == "matlab" else set())
    if not any(site.function in starts for site in sites):
        if heading := next((line for line in lines if line.defines and line.function == sites[-1].function), None):
            advice = f"Nothing calls {heading.function} yet, so nothing is ever rolled or dealt. Call it in each turn."
            yield Slip(heading.file, heading.number, advice, "dice")
        return
    # A secret number or a deck is rightly drawn once. A die is not.
    if not any(re.search(r"\b[67]\b", draw.code) for draw in draws):
        return
    for site in sites:
        later = (line for line in lines if (line.file, line.function) == (site.file, site.function))
        if "=" in site.code and any(line.number > site.number and "while" in line.code for line in later):
            advice = "The dice are rolled once, before the loop, so every turn has the same roll. Roll them inside it."
            yield Slip(site.file, site.number, advice, "dice")
            return
    calls_itself = any(site.function in rollers - starts and f"{site.function}(" in site.code for site in sites)
    if not calls_itself and not any("while" in line.code for line in lines):
        site = next(site for site in sites if site.function in starts)
        advice = "This roll happens only once. Put the whole turn in a loop that goes on until the game is over."
        yield Slip(site.file, site.number, advice, "dice")


def _calls(name: str, lines: list[Line]) -> list[Line]:
    """The lines that use the function, but for its heading and its prototype."""
    prototype = re.compile(rf"\s*\w[\w\s*&:<>]*\s[*&]?{name}\s*\(.*\)\s*;\s*")
    uses = (line for line in lines if name in line.code and re.search(rf"\b{name}\b", line.code))
    own = (line for line in uses if not (line.defines and line.function == name))
    return [line for line in own if line.function or not prototype.fullmatch(line.code)]
