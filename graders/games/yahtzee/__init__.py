"""Yahtzee: its settings, its rules, the games to stage and the checks."""

import re

from ..base import Game, SamplePlay
from .settings import YahtzeeRules


def _sample_answer(question: str, printed: str) -> str:
    if "code" in question:
        offers = re.findall(r"^ *(\d+) .* would score (\d+)$", printed, re.MULTILINE)
        return str(max(offers, key=lambda offer: int(offer[1]))[0])
    if "again" in question:
        return "1" if "Dice" in printed else "0"
    dice = printed.partition("Dice:")[2].split()
    kept = max(dice, key=dice.count)
    return " ".join(str(position) for position, face in enumerate(dice, start=1) if face != kept)


YAHTZEE = Game(
    YahtzeeRules,
    source_words=r"ya[hc]*t+h?z|straight|full.?house|of.a.kind|re-?roll",
    sample=SamplePlay(29, _sample_answer, opening_turns=1, closing_turns=0),
)
