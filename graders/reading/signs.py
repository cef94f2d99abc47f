"""Whether a value is shown in a way that cannot be read, such as in foreign words or as a bar."""

import re
from collections.abc import Collection, Iterable

SIGN = re.compile(r"[^\s\d.,;:!?()|]+")
FEWEST_SCREENS = 2


def with_own_sign(values: Iterable[int], screens: Iterable[tuple[Collection[int | None], str]]) -> set[int]:
    """The values for which some word or drawing comes whenever they hold, and never otherwise.

    Each screen comes with the values that held when it was shown.
    """
    signs = [(held, set(SIGN.findall(text))) for held, text in screens]

    def has_own_sign(value: int) -> bool:
        holding = [shown for held, shown in signs if value in held]
        others = [shown for held, shown in signs if value not in held]
        return min(len(holding), len(others)) >= FEWEST_SCREENS and bool(set.intersection(*holding).difference(*others))

    return set(filter(has_own_sign, values))
