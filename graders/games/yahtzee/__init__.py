"""Yahtzee: its settings, its rules, the games to stage and the checks."""

import re

from ..base import Game, SamplePlay
from .settings import YahtzeeRules


def _sample_answer(question: str, printed: str) -> str:
    if "of a box" in question:
        offers = re.findall(r"^ *(\d*) +(\w.*?) +would score (\d+)$", printed, re.MULTILINE)
        code, name, _ = max(offers, key=lambda offer: int(offer[2]))
        return str(code or name.lower())
    if "for yes" in question:
        return "1" if "Dice" in printed else "0"
    dice = printed.partition("Dice:")[2].split()
    kept, names_kept = max(dice, key=dice.count), "Positions to keep" in question
    return " ".join(str(position) for position, face in enumerate(dice, start=1) if (face == kept) == names_kept)


YAHTZEE = Game(
    YahtzeeRules,
    source_words=r"ya[hc]*t+h?z|straight|full.?house|of.a.kind|re-?roll",
    sample=SamplePlay(29, _sample_answer, opening_turns=1, closing_turns=0),
)
