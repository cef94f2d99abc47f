"""The `style` check: telling names, comments, indentation and labelled output. Only a plain lack costs points."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..engine.verdicts import Verdict, passed
from ..languages import LANGUAGES
from .listing import Listing, comment_blocks

FEWEST_TERSE_NAMES = 4
LINES_THAT_NEED_A_COMMENT = 25
FEWEST_FLAT_BLOCKS = 3
FEWEST_BARE_OUTPUTS = 2
LONGEST_LINE = 400
NAMES_SHOWN = 6

COUNTERS = {"i", "j", "k", "n", "_"}
ASSIGNED = re.compile(r"(?<![\w.])([^\W\d]\w*)\s*(?:\[[^\]]*\]\s*)?(?:[-+]?=(?!=)|(?=(?:,\s*\w+\s*)+=(?!=)))")
DEFINED = re.compile(
    r"\b(?:def|class|struct|void|int|bool|boolean|char|float|double|[sS]tring|function)[\s*&]+([^\W\d]\w*)"
)
STAYS_LEVEL = re.compile(r"\s*(?:[}#]|(?:case|default|public|private|protected|end|else|elseif)\b)")
OUTPUT = re.compile(r"\b(?:f?printf(?:_s)?|print(?:ln)?|puts|disp|display|cout)\b")
BARE_OUTPUT = re.compile(
    r"""\bf?printf(?:_s)?\s*\(\s*["'](?:\s|\\[nt])*(?:%\d*[dig](?:\s|\\[nt])*)+\\n["']|"""
    r"\b(?:(?<!out\.)print|println|disp)\s*\(\s*(?:\w*(?:score|total|point|die|dice|roll)\w*\s*,?\s*)+\)|"
    r"""\bcout\s*(?:<<\s*(?:\w*(?:score|total|point|die|dice|roll)\w*|" +")\s*)+<<\s*(?:std::)?endl""",
    re.IGNORECASE,
)


class StyleFault(NamedTuple):
    message: str
    advice: str


def judge_style(listings: list[Listing]) -> Verdict:
    aspects = (_terse_names, _no_comments, _flat_blocks, _bare_output)
    faults = [fault for aspect in aspects if (fault := aspect(listings))]
    if not faults:
        return passed()
    messages, advice = zip(*faults, strict=True)
    return Verdict("fail", " ".join(messages), " ".join(advice), share=1 - len(faults) / len(aspects))


def _code_lines(listing: Listing) -> list[tuple[int, str]]:
    return [(number, line[:LONGEST_LINE]) for number, line in enumerate(listing.code, 1) if line.strip()]


def _terse_names(listings: list[Listing]) -> StyleFault | None:
    lines = (line for listing in listings for _, line in _code_lines(listing))
    found = dict.fromkeys(name for line in lines for name in (*DEFINED.findall(line), *ASSIGNED.findall(line)))
    names = [name for name in found if name not in COUNTERS and name != "main"]
    # `d1` and `p2` are how people write dice and players; `a` and `x1` tell nothing.
    terse = [name for name in names if re.fullmatch(r"([a-zA-Z])\1*|[abcefg-oquvwxyz]\d|(?:var|foo|thing)\d*", name)]
    if len(terse) < FEWEST_TERSE_NAMES or len(terse) * 2 <= len(names):
        return None
    return StyleFault(
        f"Most names do not say what they hold: {', '.join(terse[:NAMES_SHOWN])}.",
        "Name each variable for its meaning, such as first_die or player_score.",
    )


def _no_comments(listings: list[Listing]) -> StyleFault | None:
    if sum(len(_code_lines(listing)) for listing in listings) < LINES_THAT_NEED_A_COMMENT:
        return None
    if any(_has_comment_in_code(listing) for listing in listings):
        return None
    return StyleFault(
        "No comment explains any part of the code.", "Put a short comment above each function or main step."
    )


def _has_comment_in_code(listing: Listing) -> bool:
    first_code = next((number for number, _ in _code_lines(listing)), 0) - 1
    return any(
        re.search(r"[^\W\d]{2}", comment.text) and not comment.text.endswith(";")
        for block in comment_blocks(listing)
        for comment in block
        if comment.line >= first_code
    )


def _flat_blocks(listings: list[Listing]) -> StyleFault | None:
    blocks = [(listing.name, *block) for listing in listings for block in _blocks(listing)]
    flat = [(name, number) for name, number, indented in blocks if not indented]
    if len(flat) < FEWEST_FLAT_BLOCKS or len(flat) * 2 <= len(blocks):
        return None
    return StyleFault(
        f"{len(flat)} of {len(blocks)} blocks are not indented, the first at {flat[0][0]} line {flat[0][1]}.",
        "Move the lines inside each function, loop and if one step to the right.",
    )


def _blocks(listing: Listing) -> Iterator[tuple[int, bool]]:
    """The first line of each block, and whether it is indented. Python does not run otherwise."""
    opens = LANGUAGES[listing.language].opens_block
    lines = _code_lines(listing)
    for index, ((_, opener), (number, first)) in enumerate(pairwise(lines)):
        if opens and re.match(opens, opener) and not STAYS_LEVEL.match(first):
            # A brace on its own line may be indented with its block.
            outer = lines[index - 1][1] if index and opener.strip() == "{" else opener
            yield number, any(_indent(first, tab) > min(_indent(opener, tab), _indent(outer, tab)) for tab in (4, 8))


def _indent(line: str, tab_size: int) -> int:
    line = line.expandtabs(tab_size)
    return len(line) - len(line.lstrip())


def _bare_output(listings: list[Listing]) -> StyleFault | None:
    """A value that is printed alone, unless the statement before it printed its label."""
    bare = [
        (listing.name, number, listing.lines[number - 1])
        for listing in listings
        for (_, before), (number, line) in pairwise(_code_lines(listing))
        if OUTPUT.search(line)
        and BARE_OUTPUT.search(listing.lines[number - 1][:LONGEST_LINE])
        and not (OUTPUT.search(before) and re.search(r"""["'] *s""", before))
    ]
    outputs = sum(bool(OUTPUT.search(line)) for listing in listings for _, line in _code_lines(listing))
    values = sum(max(len(re.findall(r"%\d*[dig]", text)), 1) for _, _, text in bare)
    if not bare or (values < FEWEST_BARE_OUTPUTS and outputs > 10):
        return None
    return StyleFault(
        f"Numbers are printed with no label, as at {bare[0][0]} line {bare[0][1]}.",
        'Say what each number is, as in "You rolled 3 and 5".',
    )
