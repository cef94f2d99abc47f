"""Numbers as a sheet writes them, with a decimal point or a decimal comma."""

import re
from collections import Counter
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal

from ...errors import CroupierError

PLAIN = re.compile(r"[0-9]{1,9}(?:([.,])[0-9]{1,12})?")
GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,' ’])[0-9]{3}(?:(?!\1)([.,])[0-9]{1,12})?")


def is_number(text: str) -> bool:
    return bool(PLAIN.fullmatch(text) or GROUPED.fullmatch(text))


def may_be_grade(cell: str) -> bool:
    return cell in ("", "-") or is_number(cell)


def is_same_number(one: str, other: str) -> bool:
    values = [Decimal(text.replace(",", ".")) for text in (one, other) if PLAIN.fullmatch(text)]
    return len(values) == 2 and values[0] == values[1]


def read_number(text: str, line: int) -> Decimal:
    if grouped := GROUPED.fullmatch(text):
        if grouped[1] in ".," and not grouped[2]:
            raise CroupierError(
                f"the maximum {text} on line {line} can be read two ways. Give it with --gradebook-max."
            )
        text = text.replace(grouped[1], "")
    return Decimal(text.replace(",", "."))


def decimal_mark(cells: Iterable[str], separator: str) -> str:
    """The one that these cells use. Where they show none, semicolons go with commas."""
    marks = Counter(
        found[1] for cell in cells if (found := PLAIN.fullmatch(cell)) and found[1] and not GROUPED.fullmatch(cell)
    )
    return max(marks, key=marks.__getitem__, default="," if separator == ";" else ".")


def write_number(number: Decimal, mark: str) -> str:
    return f"{number.quantize(Decimal('0.01'), ROUND_HALF_UP).normalize():f}".replace(".", mark)
