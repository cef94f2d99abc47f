"""Reads which boxes a screen names, and the key that stands by each."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import dropwhile, islice
from typing import NamedTuple
from unicodedata import normalize

from ...reading.words import INSTRUCTION
from .rules import BONUS, SKIP, UPPER

GAP = r"[ _.-]{0,2}"
OF_A_KIND = rf"{GAP}(?:(?:of{GAP}(?:an?{GAP})?)?kind|alike)"
STRAIGHT = rf"{GAP}(?:str[a-z]*|run)"
YAHTZEE = r"ya[hc]*t+h?z+[ey]*"
NAMES = {  # boxes with other names are found by experiment
    BONUS: rf"{YAHTZEE}{GAP}bonus|bonus(?:{GAP}{YAHTZEE})?",
    "three_of_a_kind": f"(?:three|3){OF_A_KIND}",
    "four_of_a_kind": f"(?:four|4){OF_A_KIND}",
    "full_house": f"full{GAP}house",
    "small_straight": f"(?:small|sml?|short|low){STRAIGHT}",
    "large_straight": f"(?:large|lr?g|long|high|big){STRAIGHT}",
    "yahtzee": rf"{YAHTZEE}|yacht|(?:five|5){OF_A_KIND}",
    "chance": "chance",
    SKIP: "skip",
    **{box: f"{box}|(?<!player ){face}['’]?s" + "|aces" * (face == 1) for face, box in enumerate(UPPER, 1)},
}
NAME = re.compile(
    r"(?<![^\W_])(?:" + "|".join(f"(?P<{box}>{name})" for box, name in NAMES.items()) + r")(?![^\W_])", re.IGNORECASE
)
FEW_WORDS = r"(?:[^\W\d_]+ ){0,3}"  # as in "1. Sum of 1's"
LAYOUTS = {  # by whether the key comes before the name
    True: (
        re.compile(rf"(?<![\w'’])(?P<key>\d{{4,5}}|\w{{1,3}})(?P<mark> *[-).:=>\]|'\"]+)[^\w,]*{FEW_WORDS}\W?$"),
        re.compile(rf"(?<![\w-])(?P<key>\d{{1,2}})(?P<mark>\s+){FEW_WORDS}$"),
    ),
    False: (
        re.compile(r"^(?P<mark>\s*[(\[<]['\"]?)(?P<key>\w{1,3})['\"]?[)\]>]"),
        re.compile(rf"^(?P<mark>[^\w(\[]+{FEW_WORDS})(?P<key>\d{{1,2}})(?!\w)"),
    ),
}
EXAMPLE = re.compile(r"""['"`](\w+) ([\w ]+)['"`]""")
FEWEST_BOXES = 2

Layout = tuple[bool, str]  # whether the key comes first, and the marks between it and the name


class Menu(NamedTuple):
    layout: Layout
    keys: dict[str, str]  # by box, in the order shown


@lru_cache(maxsize=256)
def menus_in(text: str, fewest: int = FEWEST_BOXES) -> list[Menu]:
    """Each way to pair the names with keys, the longest first. A column of scores may be among them."""
    found: defaultdict[Layout, dict[str, str]] = defaultdict(dict)
    for line in normalize("NFKC", text).split("\n"):
        names = list(NAME.finditer(line))
        for index, name in enumerate(names):
            before = line[names[index - 1].end() if index else 0 : name.start()]
            after = line[name.end() : names[index + 1].start() if index + 1 < len(names) else None]
            for key_first, patterns in LAYOUTS.items():
                for pattern in patterns:
                    if entry := pattern.search(before[-60:] if key_first else after):
                        found[key_first, entry["mark"].strip()[:1]].setdefault(str(name.lastgroup), entry["key"])
    menus = [Menu(layout, keys) for layout, keys in found.items() if len(set(keys.values())) == len(keys)]
    return sorted((menu for menu in menus if len(menu.keys) >= fewest), key=lambda menu: -len(menu.keys))


@lru_cache(maxsize=512)
def box_named(label: str) -> str:
    """The last box that the label names, if any."""
    return next((str(name.lastgroup) for name in reversed(list(NAME.finditer(label)))), "")


def names_in(text: str) -> dict[str, str]:
    """Each box as the text last spells it."""
    return {str(name.lastgroup): name[0] for name in NAME.finditer(text)}


def offers_boxes(text: str) -> bool:
    """Whether the text ends in a list of boxes to choose from: bare, with keys under a heading, or under a request."""
    lines = [line for line in text.split("\n") if line.strip()]
    if not lines or not NAME.search(lines[-1]):
        return False
    above = list(islice(dropwhile(NAME.search, reversed(lines)), 2))
    is_bare = len(NAME.findall(lines[-1])) > FEWEST_BOXES and not re.search(r"\w", NAME.sub("", lines[-1]))
    is_headed = any(line.rstrip().endswith(":") for line in above[:1]) and bool(menus_in(text, 1))
    return is_bare or is_headed or any("?" in line or INSTRUCTION.search(line) for line in above)


def command_in(text: str) -> str:
    """The word that an example puts before a box's name, as in 'score full house'."""
    examples = (found for found in EXAMPLE.finditer(text) if NAME.fullmatch(found[2]) and not NAME.match(found[0][1:]))
    return next((found[1] for found in examples), "")
