"""Fifty: its settings, its rules, the games to stage and the checks."""

from ..base import Game, SamplePlay
from .settings import FiftyRules

FIFTY = Game(
    FiftyRules,
    source_words=r"fifty|(?<!\d)50(?!\d)|doubles?\b",
    sample=SamplePlay(1288, lambda question, _: "n" if "again" in question else "", opening_turns=5, closing_turns=1),
)
