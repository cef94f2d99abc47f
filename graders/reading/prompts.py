"""What a waiting program asks for, and which keys it offers."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from . import words
from .slots import shape_of

Intent = Literal["go", "stop", "help", ""]

MOST_PROMPT_LINES = 10
LONGEST_PROMPT = 300

LETTER = r"[^\W\d_]"
LATIN = "[A-Za-zÀ-ɏ0-9'’]"
KEY = rf"(?<![\w'’])(?P<key>\d{{1,2}}|{LETTER}|-1)(?![\w'’])"
LINK = r"to|for|if|pour|si|para|zum|zur|für|fuer|um|per|om|voor|för|aby|чтобы|для|için|untuk|để"
KEY_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"""(?<!\w)['"‘“«„`]\s?(?P<key>[^\s'"’”»“`]{1,12})\s?['"’”»“`](?!\w)""",
        rf"[(\[<](?P<key>{LETTER}{{1,8}})[)\]>]",
        rf"[(\[<](?P<key>\d)[)\]>](?=\s*[-:=]?\s*{LETTER})",
        rf"(?<={LETTER} )[(\[](?P<key>\d)[)\]](?=\s*(?:[?:,>]|or\b))",
        rf"(?:^|[\s(\[|]){KEY}\s*(?:[):=–-]|-+>|=>)+\s*(?={LETTER}{{2}})",
        rf"(?:^\W*|\s\s|\t|[:?|,]\s*){KEY}\.[)-]?\s*(?={LETTER}{{2}})",  # but not the end of a sentence
        rf"{KEY}\s+(?:(?:and|then|\+)\s+(?:\w+\s+)?enter\s+)?(?:{LINK})\s+{LETTER}",
        rf"\b(?:type|enter|write|or|tapez|ou|escribe|o)\s+(?P<key>{LETTER}{{2,8}})\s+(?:{LINK}|or)\b",
        rf"(?<!\S)(?P<key>[/!]{LETTER}{{1,8}})\s+(?:{LINK})\s",
        rf"\b(?:type|enter|write)\s+{LETTER}{{2,8}}\s+or\s+(?P<key>{LETTER}{{2,8}})\s*[:?.>]",
    )
]
KEY_AFTER_INSTRUCTION = re.compile(
    rf"\s*:?\s+(?:(?:an?|the|sur|la)\s+)?{KEY}(?!\s+(?:number|key|name|valid)\b)", re.IGNORECASE
)
OR = re.compile(r"\b(?:or|ou|o|oder)\b", re.IGNORECASE)
GLOSSED_KEY = re.compile(rf"\s+(?P<key>{LETTER}{{1,8}})\s+\((?P<gloss>[^()]+)\)")  # a word of the program's own
ALTERNATIVES = re.compile(
    rf"(?<![\w/])(\d|{LETTER}{{1,6}})\s?/\s?(\d|{LETTER}{{1,6}})(?:\s?/\s?(\w{{1,6}}))?(?![\w/])"
    rf"|(?<!\w)(\w|yes)\s+(?:or|ou|oder|of)\s+(\w|no)(?!\w)",
    re.IGNORECASE,
)
ENTER_AS_KEY = re.compile(
    rf"(?:{words.INSTRUCTION.pattern}|\bor\b|\bjust\b|[(\[<'\"])\s*(?:the\s+|sur\s+|op\s+)?[(\[<'\"]?(?:enter|return)\b"
    rf"|\b(?:enter|return)\s*(?:[=)\]>'\"/]|-\s|$|(?:{LINK}|or|alone|rolls|when|drücken)\b)|(?-i:\bENTER\b(?!\s+[A-Z0-9]))"
    rf"|{words.ENTER_KEY.pattern}",
    re.IGNORECASE,
)
SENDS_THE_KEY = re.compile(r"(?:\band|\bthen|\+|\bby)\s+(?:\w+\s+)?$", re.IGNORECASE)  # "type 1 and hit Enter"
CLAUSE_END = re.compile(r"[,;|/?!]|\bor\b|\bou\b|\boder\b|\s{3}", re.IGNORECASE)
OTHER_KEYS = re.compile(r"\b(?:other|otherwise|else|autre|otr[ao]|andere|sonst|altro|outr[ao])\b", re.IGNORECASE)
ARTICLE = re.compile(rf"[oa] (?!(?:{LINK}|or|ou)\b)(\w+ )?", re.IGNORECASE)  # "Digite o seu nome"
AWAITS = re.compile(r"(?:[:：>]|:\s*\(\d+ ?- ?\d+\))$")  # a range may follow the colon
NO_KEYS = {"enter", "return", "key", "entrée", "intro", "s", "es", "e"}
YES = ("y", "yes", "o", "oui", "s", "si", "sí", "sim", "j", "ja", "t", "tak", "e", "evet", "д", "да")
NO = ("n", "no", "non", "nein", "nee", "não", "nie", "q", "quit", "exit", "x", "h", "н", "нет")


class Offer(NamedTuple):
    key: str  # empty for Enter alone
    label: str
    intent: Intent


class Prompt(NamedTuple):
    """The last line on the screen, with the lines of choices above it."""

    lines: tuple[str, ...]
    offers: tuple[Offer, ...]
    left_open: bool  # the cursor stands at the end of its last line
    shape: tuple[str, ...]  # the same for each asking of one question, whatever numbers it holds
    keys: tuple[str, ...]  # of the offers

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def question(self) -> str:
        return self.lines[-1] if self.lines else ""

    @property
    def is_pause(self) -> bool:
        return self.keys == ("",)

    @property
    def asks_for_name(self) -> bool:
        return bool(words.NAME.search(self.question)) and not words.HOW_MANY.search(self.question)

    @property
    def asks_something(self) -> bool:
        """Whether a person would take it for a request, and not for the end of a report."""
        if any(words.INSTRUCTION.search(line) or "?" in line or "？" in line for line in self.lines):
            return True
        if words.REQUEST.search(self.question) or words.QUESTION.search(self.question):
            return True
        if self.offers and OTHER_KEYS.search(self.question):
            return True
        return bool(self.lines) and (self.left_open or len(self.offers) > 1 or bool(AWAITS.search(self.question)))


@lru_cache(maxsize=512)
def read_prompt(text: str) -> Prompt:
    """The prompt at the end of what a program showed before it waited."""
    tail = [
        line.strip()[-LONGEST_PROMPT:] for line in text.rstrip().rsplit("\n", MOST_PROMPT_LINES)[-MOST_PROMPT_LINES:]
    ]
    lines = tail[-1:] if tail[-1] else []
    for line in reversed(tail[:-1]):
        if not shape_of(line):
            continue
        has_question = any(map(shape_of, lines))
        if has_question and _is_the_question(line, lines):
            lines = [f"{line} {lines[0]}"]
            break
        if has_question and not _lists_choices(line, lines):
            break
        lines.insert(0, line)
    offers = {offer.key: offer for line in reversed(lines) for offer in offers_in(line)}
    in_order = dict.fromkeys(offer.key for line in lines for offer in offers_in(line))
    left_open = bool(text.rsplit("\n", 1)[-1].strip())
    shape, keys = tuple(map(shape_of, lines)), tuple(in_order)
    return Prompt(tuple(lines), tuple(offers[key] for key in keys), left_open, shape, keys)


def _is_the_question(line: str, below: list[str]) -> bool:
    """A question for a name or for the players may stand above a line that says no more than "Your answer:"."""
    is_bare = len(below) == 1 and len(below[0].split()) <= 3 and not re.search(r"[?/(\d]", below[0])
    asks = is_bare and (words.NAME.search(line) or (words.HOW_MANY.search(line) and words.PEOPLE.search(line)))
    return bool(asks) and bool(words.INSTRUCTION.search(below[0])) and not words.NAME.search(below[0])


def _lists_choices(line: str, below: list[str]) -> bool:
    """A line above the question belongs to it when it starts like a menu item, or gives keys that the rest lacks."""
    offers = offers_in(line)
    if not offers:
        return False
    starts_with_key = re.match(rf"\W*(?:\d{{1,2}}|{LETTER}|enter)\s*[-–.):=\]>]", line, re.IGNORECASE)
    explained = any(offer.intent for each in below for offer in offers_in(each))
    return bool(starts_with_key) or bool(words.INSTRUCTION.search(line)) or (len(offers) > 1 and not explained)


@lru_cache(maxsize=2048)
def offers_in(line: str) -> tuple[Offer, ...]:
    """The keys that a line seems to offer, in order. Only an experiment shows what one does."""
    line = line[:LONGEST_PROMPT]
    keys = (found for found in _keys_in(line) if _can_be_key(found, line))
    places = {found.start("key"): (found.end("key"), found["key"]) for found in keys}
    for found in ALTERNATIVES.finditer(line):
        groups = [group for group in range(1, 6) if found[group] and found[group].lower() != "enter"]
        places.update({found.start(group): (found.end(group), found[group]) for group in groups})
    for found in ENTER_AS_KEY.finditer(line):
        if not (places and SENDS_THE_KEY.search(line[: found.start()])):
            places.setdefault(found.start(), (found.end(), ""))
    offers: dict[str, Offer] = {}
    starts = sorted(places)
    for index, start in enumerate(starts):
        end, key = places[start]
        after = CLAUSE_END.split(line[end : starts[index + 1] if index + 1 < len(starts) else None])[0]
        before = CLAUSE_END.split(line[places[starts[index - 1]][0] if index else 0 : start])[-1]
        label = key + after[1:] if re.match(rf"[)\]]{LETTER}", after) else after  # (r)oll
        purpose = re.split(r"\bto\b", label)[-1]  # "x after a roll to give up"
        intent = _intent(key) or _intent(purpose) or _intent(label) or _key_intent(key) or _intent(before)
        offers.setdefault(key, Offer(key, label.strip(), intent))
    return tuple(offers.values())


def _keys_in(line: str) -> Iterator[re.Match[str]]:
    for pattern in KEY_PATTERNS:
        yield from pattern.finditer(line)
    instructions = list(words.INSTRUCTION.finditer(line))
    yield from filter(None, (KEY_AFTER_INSTRUCTION.match(line, each.end()) for each in instructions))
    for found in filter(None, (GLOSSED_KEY.match(line, each.end()) for each in (*instructions, *OR.finditer(line)))):
        if words.GO.fullmatch(found["gloss"]) or words.STOP.fullmatch(found["gloss"]):
            yield found


def _is_article(line: str, start: int) -> bool:
    found = ARTICLE.match(line, start)
    nouns = (start + 2, found.end()) if found else ()
    return any(asked.match(line, noun) for noun in nouns for asked in (words.NAME, words.HOW_MANY))


def _can_be_key(found: re.Match[str], line: str) -> bool:
    key, before = found["key"], line[: found.start("key")]
    if key.lower() in NO_KEYS and (len(key) > 1 or re.search(r"\w\($", before)):  # "point(s)"
        return False
    if _is_article(line, found.start("key")) or words.NAME.fullmatch(key):  # "Enter name for player 1"
        return False
    return not re.search(rf"\b(?:{words.PLAYER}|round|turn|die|dice|first to)\s?#?$", before, re.IGNORECASE)


def _intent(label: str) -> Intent:
    if words.HELP.search(label):
        return "help"
    stop, go = words.STOP.search(label), words.GO.search(label)
    if stop and (not go or stop.start() <= go.start()):
        return "stop"
    return "go" if go else ""


def _key_intent(key: str) -> Intent:
    return "go" if key.lower() in YES else "stop" if key.lower() in NO else ""


def loose_keys(text: str) -> list[str]:
    """Further things to try: the lone letters and digits of a text, its words in capitals, then its other words."""
    lone = re.findall(rf"(?<!{LATIN})[A-Za-z0-9](?!{LATIN})|(?<!\w)\w(?!\w)", text)
    longer = re.findall(rf"{LETTER}{{2,10}}", text)
    longer.sort(key=lambda word: (not word.isupper(), not _intent(word)))
    mixed = re.findall(r"(?<!\w)(?:\d[A-Za-z]|[A-Za-z]\d)(?!\w)", text)  # "1P or 2P"
    return list(dict.fromkeys(lone + mixed + longer))
