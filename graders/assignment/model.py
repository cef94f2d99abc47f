"""An assignment, as the grader, the handout, the reference game and the exports all see it."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from ..games.settings import GameRules

Banner = Literal["any", "exact", "off"]  # "exact" allows no blank rows, no spaces and no single banner at exit


class RubricRow(Struct, frozen=True):
    id: str
    title: str
    points: int
    hidden: bool = False
    by_hand: bool = False  # a person marks it, and no program is played for it
    description: str = ""
    stock_comments: tuple[str, ...] = ()


class Assignment(Struct, frozen=True, kw_only=True):
    game: str
    title: str
    rules: GameRules
    rubric: tuple[RubricRow, ...]  # only the checks that are turned on, then the items marked by hand
    languages: tuple[str, ...]  # keys of LANGUAGES
    banner: Banner
    file: Path  # the assignment.toml that this was read from

    @property
    def max_score(self) -> int:
        return sum(row.points for row in self.rubric)
