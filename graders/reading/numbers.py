"""The numbers in a text, written as digits, words or Unicode dice."""

import re
from typing import Literal, NamedTuple

Style = Literal["digits", "word", "face"]

COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen",
    "nil",
    "nought",
    "zeros ones twos threes fours fives sixes",
    "zéro un deux trois quatre cinq six sept huit neuf dix",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez",
    "ceros unos doses treses cuatros cincos seises",
    "null eins zwei drei vier fünf sechs sieben acht neun zehn",
    "nullen einsen zweien dreien vieren fünfen sechsen",
    "zero uno due tre quattro cinque sei sette otto nove dieci",
    "zero um dois três quatro cinco seis sete oito nove dez",
    "nul een twee drie vier vijf zes zeven acht negen tien",
)
NUMBER_WORDS = {word: value for language in COUNTING for value, word in enumerate(language.split())}
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
UNITS = COUNTING[0].split()[1:10]
COMPOUND = rf"(?i:(?:{'|'.join(TENS)})[- ](?:{'|'.join(UNITS)})\b)"
NUMBER_WORDS |= {
    name: 10 * tens + units
    for tens, ten in enumerate(TENS, 2)
    for units, unit in enumerate(["", *UNITS])
    for name in ([f"{ten}-{unit}", f"{ten} {unit}"] if unit else [ten])
}
DIE_FACES = "⚀⚁⚂⚃⚄⚅"

# A minus counts only where it cannot be the dash of "25-5".
DIGITS = r"(?P<digits>(?:(?<![^\s:=(\[$€£])-)?\d{1,15})(?:\.0+\b)?"
TOKEN = re.compile(rf"{DIGITS}|(?P<face>[{DIE_FACES}])|{COMPOUND}|[^\W\d_]+")


class Number(NamedTuple):
    value: int
    start: int
    end: int
    style: Style


def number_of(token: re.Match[str]) -> Number | None:
    """The number that a match of `TOKEN` stands for; None for any other word."""
    if token.lastgroup == "digits":
        return Number(int(token["digits"]), *token.span(), "digits")
    if token.lastgroup == "face":
        return Number(DIE_FACES.index(token[0]) + 1, *token.span(), "face")
    value = NUMBER_WORDS.get(token[0].lower())
    return None if value is None else Number(value, *token.span(), "word")


def follows_a_dash(text: str, start: int) -> bool:
    """In "score-3" it may be a minus or a separator, which one line alone cannot tell."""
    return text[start - 1 : start] == "-" and text[start].isdigit()


def numbers_in(text: str) -> list[Number]:
    return [number for token in TOKEN.finditer(text) if (number := number_of(token))]
