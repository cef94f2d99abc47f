"""Blocks of stars."""

import re
from typing import NamedTuple

ROWS, WIDTH = 10, 20
STAR_ROW = re.compile(r"\s*\*[* ]*\*\s*")


class StarBlock(NamedTuple):
    rows: tuple[str, ...]
    offset: int
    spaced: bool  # has blank lines between its rows

    @property
    def is_banner(self) -> bool:
        return [row.strip() for row in self.rows] == ["*" * WIDTH] * ROWS

    @property
    def is_exact_banner(self) -> bool:
        return self.rows == ("*" * WIDTH,) * ROWS and not self.spaced


def star_blocks(text: str) -> list[StarBlock]:
    """Each run of equal star rows, taken both with and without the blank lines that may part two runs."""
    if "**" not in text and "* *" not in text:
        return []
    return list(dict.fromkeys(_runs(text, across_blanks=False) + _runs(text, across_blanks=True)))


def has_banner(text: str) -> bool:
    return any(block.is_banner for block in star_blocks(text))


def _runs(text: str, across_blanks: bool) -> list[StarBlock]:
    blocks: list[StarBlock] = []
    offset = 0
    is_open = after_blank = False
    for line in text.split("\n"):
        if STAR_ROW.fullmatch(line):
            if is_open and line.strip() == blocks[-1].rows[-1].strip():
                blocks[-1] = StarBlock((*blocks[-1].rows, line), blocks[-1].offset, blocks[-1].spaced or after_blank)
            else:
                blocks.append(StarBlock((line,), offset, False))
            is_open, after_blank = True, False
        else:
            after_blank = not line.strip()
            is_open = is_open and after_blank and across_blanks
        offset += len(line) + 1
        if blocks and len(blocks[-1].rows) > 100 * ROWS:
            break
    return blocks
