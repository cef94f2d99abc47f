"""What a game gives the kit, besides `judge` in its `checks.py`."""

from collections.abc import Callable
from typing import NamedTuple

from .settings import GameRules


class SamplePlay(NamedTuple):
    """How the reference program is played for the handout."""

    seed: int  # chosen so that the opening shows the interesting rules
    answer: Callable[[str, str], str]  # from the question and what was printed since the last one
    opening_turns: int
    closing_turns: int


class Game(NamedTuple):
    rules: type[GameRules]
    source_words: str  # a pattern that tells its source from another game's, in lower case
    sample: SamplePlay
