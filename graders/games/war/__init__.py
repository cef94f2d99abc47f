"""War: its settings, its rules, the games to stage and the checks."""

from ..base import Game, SamplePlay
from .settings import WarRules

WAR = Game(
    WarRules,
    source_words=r"(?<![a-z])war(?![dnmer])|deck|cards?\b|(?<!\d)(?:52|26)(?!\d)",
    sample=SamplePlay(3, lambda question, printed: "1", opening_turns=3, closing_turns=1),
)
