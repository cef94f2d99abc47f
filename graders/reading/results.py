"""Whether a line tells a lone player that they won, lost or drew."""

import re

from . import words
from .winner import DENIED

CLAUSE = re.compile(r"[.!?;,。！]|\s[-–—|]\s|\b(?:so|because|and|but)\b", re.IGNORECASE)
TALLY = re.compile(r"\s*[:=]\s*\d+(?!\d|\s*(?:dollar|chip))|\s+\d+\s+(?:games?|times?|rounds?)\b", re.IGNORECASE)
COUNTED = re.compile(r"\d\s*(?:games? )?$")
NOT_YET = re.compile(r"\b(?:to|if|will|would|could|can|pour|para|um)\s+(?:\w+\s+){0,3}$", re.IGNORECASE)
SUPPOSING = re.compile(r"(?:^|(?<=[.!?]))\W*if\b[^.!?]*", re.IGNORECASE)
YOU = re.compile(r"\b(?:you|player|user)\b", re.IGNORECASE)
TRANSITIVE = re.compile(r"beat|defeat", re.IGNORECASE)
THE_OTHER_SIDE = re.compile(rf"{words.MACHINE.pattern}|\b(?:(?-i:I)|casino|bank|opponent)\b", re.IGNORECASE)
SIDE = rf"(?:the )?(?:{YOU.pattern}|{THE_OTHER_SIDE.pattern})"
POINT_TO = re.compile(rf"\bpoint (?:goes )?(?:to|for) {SIDE}|{SIDE} (?:scores?|gets?) (?:a|the) point", re.IGNORECASE)


def result_in(line: str) -> str:
    """ "win", "lose" or "draw"; empty where the line says none of them, or more than one."""
    verbs: set[str] = set()
    remarks: set[str] = set()
    for clause in CLAUSE.split(SUPPOSING.sub("", line)):
        for cue, result in ((words.WINS, "win"), (words.LOSES, "lose"), (words.WINNER, "win"), (words.DRAW, "draw")):
            for found in cue.finditer(clause):
                before = clause[: found.start()]
                is_tally = TALLY.match(clause, found.end()) or (COUNTED.search(before) and found[0].lower() == "wins")
                if DENIED.search(before) or NOT_YET.search(before) or (is_tally and "you" not in before.lower()):
                    continue
                is_others = bool(
                    THE_OTHER_SIDE.search(before if YOU.search(clause) or cue is not words.WINNER else clause)
                )
                if TRANSITIVE.match(found[0]) and not (is_others or YOU.search(before)):
                    continue  # "paper beats rock"
                meant = (
                    {"win": "lose", "lose": "win"}.get(result, result)
                    if is_others and not YOU.search(before)
                    else result
                )
                is_remark = re.match(
                    r"sorry|better|congrat|well|good|great|nice|champ|ho|hu|bravo", found[0], re.IGNORECASE
                )
                (remarks if is_remark else verbs).add(meant)
        if point := POINT_TO.search(clause):
            verbs.add("lose" if THE_OTHER_SIDE.search(point[0]) else "win")
        if re.search(r"^\W*(?:it.s a |it is a )?draw\W*$", clause, re.IGNORECASE):
            verbs.add("draw")
    meanings = verbs or remarks
    return meanings.pop() if len(meanings) == 1 else ""
