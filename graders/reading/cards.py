"""A line of output as tokens: whatever could be a card's rank or a count, the suits, and the words around them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from .numbers import COMPOUND, NUMBER_WORDS

JACK, QUEEN, KING, ACE, JOKER = 11, 12, 13, 14, 15
RANKS = range(2, ACE + 1)
RANK_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king", ACE: "ace", JOKER: "joker"}
RANK_LETTERS = {"T": 10, "J": JACK, "Q": QUEEN, "K": KING, "A": ACE, "j": JACK, "q": QUEEN, "k": KING}
RANK_WORDS = {
    word: rank
    for rank, words in {
        2: "deuce",
        JACK: "jack knave valet bube sota jota fante valete boer knekt knaegt walet валет",
        QUEEN: "queen dame dama reina regina donna rainha vrouw drottning dronning caballo ratu kız дама",
        KING: "king roi konig koenig rey re rei heer koning kung konge krol raja papaz король",
        ACE: "ace as ass asso aas ess туз",
        JOKER: "joker",
    }.items()
    for word in words.split()
}
SUIT_WORDS = {
    word: suit
    for suit, words in {
        "♠": "♤ spade pique pik pica picche espada schoppen",
        "♥": "♡ heart coeur cœur herz kier corazone cuori copa harten",
        "♦": "♢ diamond carreau karo diamante quadri ouro oro ruiten",
        "♣": "♧ club trefle trefl kreuz trebole fiori pau basto klaveren",
    }.items()
    for word in (suit, *words.split())
}
SUIT_LETTERS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
LINKS = frozenset({"of", "de", "di", "van"})
ARTICLES = frozenset(
    {"a", "an", "un", "une", "una", "ein", "eine", "einen", "le", "la", "l", "el", "der", "die", "das", "il", "o"}
)

FIRST_GLYPH, GLYPHS_A_SUIT = 0x1F0A0, 16
GLYPH_RANKS = {1: ACE, **{number: number for number in range(2, 12)}, 13: QUEEN, 14: KING}  # 12 is a knight
POSSESSIVE = re.compile(r"(?<=\w)['’][sS]\b")  # no spade
PIECE = re.compile(rf"[0-9]{{1,9}}|{COMPOUND}|[^\W\d_]+|[♠-♧\U0001f0a1-\U0001f0de]")
RANK_WITH_SUIT = re.compile(r"(?![Aa]s|V[Ss])(?:[TJQKAVDRB][A-Zcdhs]|[CDHS][TJQKA]|[tjqka][cdhs])")  # not "VS"


class Token(NamedTuple):
    """number: digits or a number word.  rank: a spelling that only a card has.  Words are folded for comparison."""

    kind: Literal["number", "rank", "word"]
    text: str
    value: int = 0
    suit: str = ""
    word: str = ""


def rank_name(rank: int) -> str:
    return RANK_NAMES.get(rank, str(rank))


def tokens(line: str, learnt: Mapping[str, int] | None = None) -> list[Token]:
    """The line's tokens, with each suit joined to its rank. `learnt` gives further spellings of ranks."""
    found: list[Token] = []
    suit_before = ""
    for text, stands_apart in _pieces(line):
        token = Token("rank", text, learnt[text]) if learnt and text in learnt else _token(text)
        suit = _suit(text)
        if stands_apart and token.kind == "rank":  # D for Dame, and not for diamonds
            suit = ""
        follows_rank = bool(found) and found[-1].kind != "word" and not found[-1].suit
        if suit and follows_rank and not suit_before:
            found[-1] = Token(*found[-1][:3], suit)
        elif token.value == JOKER and token.kind == "rank" and follows_rank:  # it stands in for a suit
            found[-1] = token
        elif token.kind != "word":
            found.append(token._replace(suit=suit_before) if suit_before and not token.suit else token)
            suit_before = ""
        elif suit:
            suit_before = suit
        elif token.word not in LINKS and token.word not in ARTICLES:
            found.append(token)
    return found


def spellings(line: str) -> list[str]:
    """The pieces of the line that might spell a rank in a language that is not listed here."""
    return [text for text, _ in _pieces(line) if _token(text).kind == "word" and fold(text) not in SUIT_WORDS]


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Without case, accents or a plural's s."""
    plain = "".join(sign for sign in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(sign))
    return plain.removesuffix("s") if len(plain) > 3 else plain


def _pieces(line: str) -> Iterator[tuple[str, bool]]:
    """Each, and whether more than one character parts it from the one before."""
    end = 0
    for piece in PIECE.finditer(POSSESSIVE.sub(" ", line)):
        text, stands_apart, end = piece[0], piece.start() - end > 1, piece.end()
        if len(text) == 2 and RANK_WITH_SUIT.fullmatch(text):
            yield from ((text[0].upper(), stands_apart), (text[1].upper(), False))
        else:
            yield text, stands_apart


@lru_cache(maxsize=4096)
def _suit(text: str) -> str:
    return SUIT_WORDS.get(fold(text), "") or SUIT_LETTERS.get(text.upper(), "")


@lru_cache(maxsize=4096)
def _token(text: str) -> Token:
    if text.isdecimal():
        return Token("number", text, int(text))
    suit, place = divmod(ord(text[0]) - FIRST_GLYPH, GLYPHS_A_SUIT)
    if suit in range(4) and place in GLYPH_RANKS:
        return Token("rank", text, GLYPH_RANKS[place], "♠♥♦♣"[suit])
    word = fold(text)
    if rank := RANK_LETTERS.get(text) or RANK_WORDS.get(word):
        return Token("rank", text, rank)
    if (number := NUMBER_WORDS.get(text.lower())) is not None and word not in ARTICLES:
        return Token("number", text, number)
    return Token("word", text, word=word)
