"""How a program names its two players."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from . import words

# Typed where a name is asked for: short, unlike any word, and starting with no letter that answers a question.
NAMES = ("Zuli", "Vexa", "Kiro", "Bexo", "Wyla", "Mirk")

NUMBERED = ("1|one|a|i|un|uno|eins|um|één", "2|two|b|ii|deux|dos|zwei|due|dois|twee")
FROM_ZERO = ("0|zero", "1|one")
ORDINALS = ("first|1st|premier|primer|erste[rn]?|primo|primeiro", "second|2nd|deuxième|segundo|zweite[rn]?|secondo")
# "1. Spieler" and "2º jugador", but not the menu line "2. Player vs computer".
NUMBER_FIRST = tuple(rf"(?<![\d.]){number}[.º°]{{1,2}} ?(?:{words.PLAYER})\b(?! v)" for number in (1, 2))
BARE_WINNER = tuple(
    rf"{number}(?:(?<=winner is .)|(?<=winning player is .))(?!\w| *(?:point|card))" for number in (1, 2)
)
LABEL_END = r"(?:(?![A-Za-z0-9])|(?<=\d)(?=(?-i:[a-z]{3})))"  # students print "Player 2wins"
WORD = re.compile(r"[^\W\d_]+")
YOU = r"\byou(?:rs?)?\b"
PERSON = r"\b(?:you|your|yours|player|human|user|vous|tu|toi|tú|usted|du|você|jij)\b"


class Mention(NamedTuple):
    player: int  # 0 for player 1
    start: int
    end: int


class Players:
    def __init__(self, first: Sequence[str], second: Sequence[str]) -> None:
        """Each player's labels, as regular expressions."""
        self.labels = (tuple(first), tuple(second))
        self._pattern = re.compile(rf"(?=\S)(?:(?P<first>{'|'.join(first)})|{'|'.join(second)})", re.IGNORECASE)

    def mentions(self, text: str) -> list[Mention]:
        return [Mention(int(found["first"] is None), *found.span()) for found in self._pattern.finditer(text)]

    def also(self, first: str, second: str) -> "Players":
        """With two more labels, as plain text, such as those that an experiment showed."""
        return Players([*self.labels[0], _literal(first)], [*self.labels[1], _literal(second)])


def players_in(text: str, names: Sequence[str] = ()) -> Players:
    """The usual labels, given a sample of a game and the names that were typed in it, in order."""
    numbers = (
        FROM_ZERO if re.search(_numbered("0"), text, re.I) and not re.search(_numbered("2"), text, re.I) else NUMBERED
    )
    labels = [[_numbered(numbers[seat]), rf"\b(?:{ORDINALS[seat]})\s+(?:{words.PLAYER})\b"] for seat in (0, 1)]
    if numbers is NUMBERED:
        labels = [[*own, label] for own, label in zip(labels, BARE_WINNER, strict=True)]
    if all(re.search(each, text, re.I) for each in NUMBER_FIRST) and not re.search(_numbered("1|2"), text, re.I):
        labels = [[*own, label] for own, label in zip(labels, NUMBER_FIRST, strict=True)]
    for seat, name in enumerate(names[:2]):
        labels[seat].append(re.escape(name))
    if len(names) < 2 and len(words.MACHINE.findall(text)) > 1:
        labels[1].append(rf"(?:{words.MACHINE.pattern})(?: player\b(?! ?\d))?")
        if not re.search(_numbered(numbers[1]), text, re.IGNORECASE):
            labels[0].append(PERSON)
    return Players(*labels)


def with_swapped_names(players: Players, closings: Sequence[str], earlier: str) -> Players | None:
    """Add the two unknown names by which two closings differ. Their seats are guessed from their order earlier."""
    pairs = zip(*map(WORD.findall, closings), strict=False)
    names, before = {name for pair in pairs if len(set(pair)) > 1 for name in pair}, WORD.findall(earlier)
    if len(names) == 2 and names <= set(before) and not any(map(players.mentions, names)):
        return players.also(*sorted(names, key=before.index))
    return None


def _numbered(numbers: str) -> str:
    # A small "a" or "i" after "player" is a word, not a label.
    numbers = re.sub(r"\b[ai]\b", lambda letter: f"(?-i:{letter[0].upper()})", numbers)
    return rf"(?<![A-Za-z])(?=\w)(?:{words.PLAYER})[ _]{{0,3}}(?:#|no\.? ?|n°|number )?[(\[]?(?:{numbers}){LABEL_END}"


def _literal(label: str) -> str:
    if re.fullmatch(YOU, label, re.IGNORECASE):
        return YOU
    pattern = r"\W{0,3}".join(map(re.escape, label.split()))
    return rf"(?<![A-Za-z0-9]){pattern if len(label) > 1 else f'(?-i:{pattern})'}(?![A-Za-z0-9])"
