"""Whether a value is shown in a way that cannot be read, such as in foreign words or as a bar."""

import re
from collections.abc import Collection, Iterable

SIGN = re.compile(r"[^\s\d.,;:!?()|]+")
FEWEST_SCREENS = 2


def has_own_sign(value: int, screens: Iterable[tuple[Collection[int | None], str]]) -> bool:
    """Whether some word or drawing comes whenever this value holds, and never otherwise.

    Each screen comes with the values that held when it was shown.
    """
    sides: dict[bool, list[set[str]]] = {True: [], False: []}
    for values, text in screens:
        sides[value in values].append(set(SIGN.findall(text)))
    return min(map(len, sides.values())) >= FEWEST_SCREENS and bool(
        set.intersection(*sides[True]).difference(*sides[False])
    )
