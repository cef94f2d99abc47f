"""What passes between the page and a game."""

import re
from dataclasses import dataclass, field

from ..errors import CroupierError

MAX_DICE = 500
MAX_LINE = 1000  # a terminal drops what is past 4,095 bytes


@dataclass
class Turn:
    """What the program did until it waited again."""

    shown: str = ""
    ending: str = ""  # empty while it waits for a line
    dice: list[int] = field(default_factory=list)  # the chosen ones that it has yet to roll


def read_dice(text: str) -> list[int]:
    if re.search(r"[^1-6\s,]", text) or len(dice := re.findall("[1-6]", text)) > MAX_DICE:
        raise CroupierError(f"Give up to {MAX_DICE} dice as digits from 1 to 6, such as 6 6 3 3.")
    return [int(face) for face in dice]


def read_line(text: str) -> str:
    if len(text) > MAX_LINE or not text.isprintable():
        raise CroupierError(f"Type one line of up to {MAX_LINE:,} characters.")
    return text
