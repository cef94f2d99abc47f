"""Dice that are drawn with pips, side by side or one under another."""

import re
from typing import NamedTuple

PIP_MARKS = "oO0*●•◉○⬤⚫⚪@#xX■▪∙·◆+."
WALLS = "|│║┃[]!:"
CELL = re.compile(rf"(?<=[{re.escape(WALLS)}])[ _{re.escape(PIP_MARKS)}]{{3,15}}(?=[{re.escape(WALLS)}])")
STAR_WALLED_CELL = re.compile(r"(?<=[*#])[ oO0●•@xX]{3,15}(?=[*#])")
MOST_ROWS = 5
TALLY = re.compile(rf"(?<![^\W_])([{re.escape(PIP_MARKS.replace('.', '').replace('0', ''))}|/])\1*(?![^\W_])")
ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


class DrawnDie(NamedTuple):
    value: int
    offset: int  # of its first row


def drawn_dice(text: str) -> list[DrawnDie]:
    """Every walled box of three to five rows that holds only pips, in reading order."""
    if not (CELL.search(text) or STAR_WALLED_CELL.search(text)):
        return []
    dice: list[DrawnDie] = []
    rows: list[list[str]] = []
    offset = first_offset = 0
    for line in [*text.split("\n"), ""]:
        cells = CELL.findall(line) or STAR_WALLED_CELL.findall(line)
        if any(set(cell) in ({"*"}, {"#"}) and len(cell) > 4 for cell in cells):
            cells = []
        if rows and len(cells) != len(rows[0]):
            dice += [DrawnDie(value, first_offset) for value in _faces(rows)]
            rows = []
        if cells:
            first_offset = first_offset if rows else offset
            rows.append(cells)
        offset += len(line) + 1
    return dice


def _faces(rows: list[list[str]]) -> list[int]:
    if len(rows) > MOST_ROWS and len(rows) % 3 == 0:  # stacked with no edge between them
        return [face for start in range(0, len(rows), 3) for face in _faces(rows[start : start + 3])]
    if not 3 <= len(rows) <= MOST_ROWS:
        return []
    boxes = ["".join(column).replace(" ", "").replace("_", "") for column in zip(*rows, strict=True)]
    counts = [len(_without_filler(box)) for box in boxes]
    return [count for count in counts if 1 <= count <= 9]  # an empty column is the gap between two dice


def _without_filler(marks: str) -> str:
    """Some dice mark their empty places with dots."""
    return marks.replace(".", "").replace("·", "") or marks


def tallies(text: str) -> list[int]:
    """The length of each row of one mark that stands by itself, and the value of each Roman numeral."""
    rows = [len(found[0].replace(" ", "")) for found in TALLY.finditer(text)]
    return rows + [ROMAN.index(word) + 1 for word in re.findall(r"\b[IVX]+\b", text) if word in ROMAN]
