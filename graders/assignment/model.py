"""An assignment, as the grader, the handout, the reference game and the exports all see it."""

from pathlib import Path
from typing import Literal

from msgspec import Struct, structs

from ..engine.model.model import Model
from ..games.settings import GameRules
from ..languages import LANGUAGES
from .bundled import ASSIGNMENT_FILE, RULES_FILE
from .file_rules import FileRules, models_in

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
    file: Path  # the assignment.toml that this was read from, or the rules.py of a folder that has none
    rules_file: Path | None = None  # None for a game with staging of its own
    has_own_rules: bool = False  # they are the instructor's, and not the kit's
    course: str = ""
    due: str = ""
    prose: str = ""  # Markdown for the handout

    @property
    def models(self) -> list[Model]:
        """One for each mix of the accepted readings."""
        return models_in(self.rules_file, self.rules) if self.rules_file and isinstance(self.rules, FileRules) else []

    @property
    def rules_source(self) -> str:
        return self.rules.source if isinstance(self.rules, FileRules) else ""

    def in_any_language(self) -> "Assignment":
        return structs.replace(self, languages=tuple(LANGUAGES))

    def own_files(self) -> dict[str, bytes]:
        """What a folder needs to be this assignment somewhere else."""
        settings = {ASSIGNMENT_FILE: b"" if self.file == self.rules_file else self.file.read_bytes()}
        return settings | ({RULES_FILE: self.rules_source.encode()} if self.has_own_rules else {})

    @property
    def max_score(self) -> int:
        return sum(row.points for row in self.rubric)
