"""The `header` check: a comment at the top gives a name, a date, the class and section, and a description."""

import re

from msgspec import Struct, field

from ..engine.verdicts import Verdict, listed, passed, unsure
from ..reading.words import is_unspaced
from . import header_words as words
from .listing import Comment, Listing, comment_blocks

PARTS = {
    "name": "your name",
    "date": "a date",
    "class": "the class",
    "section": "the section",
    "description": "a description",
}
HINT = "Begin the file with a comment that has a line for each: name, date, class and section, and what it does."
MOST_CODE_LINES_ABOVE = 3  # besides includes, imports and the like
MOST_LINES_READ, LONGEST_LINE = 200, 400
WORDS_OF_A_SENTENCE, WORDS_ABOUT_THE_GAME = 6, 3
PREAMBLE = re.compile(r"\s*(#|(import|package|from|using|clear\w*|clc|close|function|rng)\b|__\w+__|$)")
DUNDER = re.compile(r"__(author|date|course|section|description)__\s*=\s*['\"](.*)['\"]")
SEPARATOR = re.compile(r"\s[-–—/]+\s|[,;|\t()]|\s{2,}")
THAI = ("\u0e00", "\u0e7f")  # the first and last of its letters, which have no gaps between words either


class Header(Struct):
    found: set[str] = field(default_factory=set)
    unexplained: list[str] = field(default_factory=list)  # short pieces that may be a part in a form unknown here
    class_is_spelt_out: bool = False  # so that its section may be hidden among its words

    @property
    def missing(self) -> list[str]:
        return [part for part in PARTS if part not in self.found]

    def may_have(self, part: str) -> bool:
        if part == "section" and self.class_is_spelt_out:
            return True
        if part == "date":
            return any(re.search(r"\d", piece) for piece in self.unexplained)
        return bool(self.unexplained)


def judge_header(listings: list[Listing]) -> Verdict:
    headers = [_read_header(_header_lines(listing)) for listing in listings]
    header, listing = min(zip(headers, listings, strict=True), key=lambda pair: len(pair[0].missing))
    if not header.missing:
        return passed()
    lacking = [part for part in header.missing if not header.may_have(part)]
    if len(header.missing) - ("class" in header.missing) > len(header.unexplained) + header.class_is_spelt_out:
        lacking = header.missing  # too little is left over to be all of them
    if not lacking:
        return unsure(f"The grader could not pick out {_listed(header.missing)} in the header of {listing.name}.")
    if not header.found and not header.unexplained:
        return Verdict("fail", f"{listings[0].name} has no filled-in header comment at its top.", HINT)
    share = (len(PARTS) - len(lacking)) / len(PARTS) if len(header.found) > 1 else 0
    return Verdict("fail", f"The comment at the top of {listing.name} lacks {_listed(lacking)}.", HINT, share=share)


def _listed(parts: list[str]) -> str:
    return listed(PARTS[part] for part in parts)


def _header_lines(listing: Listing) -> list[str]:
    """The comments before any code, and those just below that speak of the author or of the whole program."""
    code_lines = [number for number, line in enumerate(listing.code) if line.strip()]
    statements = [number for number in code_lines if not PREAMBLE.match(listing.code[number])]
    top = code_lines[0] if code_lines else len(listing.code)
    limit = statements[MOST_CODE_LINES_ABOVE] if len(statements) > MOST_CODE_LINES_ABOVE else len(listing.code)
    blocks = [block for block in comment_blocks(listing)[:MOST_LINES_READ] if block[0].line <= limit]
    lines = [
        comment.text
        for block in blocks
        if block[0].line < top or _belongs(block, before_code=not statements or block[0].line < statements[0])
        for comment in block
    ]
    dunders = [f"{found[1]}: {found[2]}" for line in listing.lines if (found := DUNDER.match(line))]
    return [line[:LONGEST_LINE] for line in (*dunders, *lines)][:MOST_LINES_READ]


def _belongs(block: list[Comment], before_code: bool) -> bool:
    lines = [comment.text[:LONGEST_LINE] for comment in block[:MOST_LINES_READ]]
    if before_code and re.search(r"(?i)\b(this (program|script|game)|description|purpose|fifty)\b", " ".join(lines)):
        return True
    return bool(_read_header(lines).found & {"date", "class"}) or any(_label(line)[0] == "name" for line in lines)


def _label(line: str) -> tuple[str, str]:
    """The kind of the line's label, if it has a known one, and the rest."""
    if not (found := words.LABELLED.match(line)):
        return "", line
    label, value = found[1] or found[3], found[2] or found[4] or ""
    if len(label.split()) <= 4 and "," not in label:
        for kind, pattern in words.LABELS.items():
            if pattern.search(label):
                return kind, value
    return ("", value) if len(label.split()) == 1 and ":" in line else ("", line)


def _read_header(lines: list[str]) -> Header:
    header, awaited = Header(), ""
    fields = (part for line in lines for part in re.split(r"(?<![:\s])(?:\s{2,}|\t|\s*[|;,]\s+)(?=\w+ ?:)", line))
    for line in filter(None, fields):
        kind, value = _label(line)
        kind = kind or awaited * (value == line)
        awaited = "" if value else kind  # its value may be on the next line
        if not words.PLACEHOLDER.match(value.strip(" _.")):
            _read_field(kind, value, header)
    return header


def _read_field(kind: str, value: str, header: Header) -> None:
    if kind in ("name", "description", "class", "section") or (kind == "date" and re.search(r"\d", value)):
        header.found.add(kind)
    rest = _take_shapes(value, header)
    if kind == "class":
        if len(re.findall(r"\d+", value)) > 1 or re.search(r"[-,(/]\s*\w{1,3}\)?$|\b\d{1,2}[A-Z]\b", value):
            header.found.add("section")
        header.class_is_spelt_out |= bool(re.search(r"\w", rest))
    elif kind == "task":
        header.found.update(["description"] if _describes(rest) else [])
    elif not kind or (kind == "other" and _describes(rest) and words.GAME.search(rest) and len(rest.split()) > 5):
        _read_unlabelled(rest, header)


def _take_shapes(text: str, header: Header) -> str:
    """Note the dates, course codes and sections in the text, and give what is left."""
    is_prose = len(text.split()) > 12
    text = words.TASK_NUMBER.sub("|", text)
    if len(words.SECTION.findall(text)) > 1:
        header.unexplained += words.TEAM.findall(text)  # it may stand for the authors
    sections = [words.SECTION_IN_PROSE] if is_prose else [words.SECTION, words.MEETING]
    text = words.DOUBLE.sub("", text) if _describes(text) else text
    for part, pattern in (("date", words.DATE), *(("section", each) for each in sections)):
        text, count = pattern.subn("|", text)
        header.found.update([part] if count else [])
    if (code := words.COURSE_CODE.search(text)) and not (is_prose and code[0].islower()):
        header.found.add("class")
        after, count = words.SECTION_AFTER_CODE.subn("", text[code.end() :])
        header.found.update(["section"] if count else [])
        header.class_is_spelt_out |= bool(re.search(r"\d[A-Za-z]$", code[0]))
        text = f"{text[: code.start()]}|{after}"
    return text


def _read_unlabelled(text: str, header: Header) -> None:
    if _describes(text) and not words.BYLINE.match(text):
        header.found.add("description")
        pieces = [*SEPARATOR.split(text), *re.findall(r"\bby ([A-Z]\w+ [A-Z]\w+)", text)]
        text = "|".join(piece for piece in pieces if _is_name(piece.strip()))
    if re.fullmatch(r"[A-Z][\w'-]+, [A-Z][\w'. -]+", text) and not words.NOT_A_NAME.search(text):
        text = text.replace(",", "")
    for piece in filter(None, (piece.strip(" .:-#") for piece in SEPARATOR.split(text))):
        if words.COURSE_TITLE.search(piece):
            header.class_is_spelt_out |= "class" not in header.found
            header.found.add("class")
        elif words.BYLINE.match(piece) or _is_name(piece):
            header.found.add("name")
        elif _describes(piece):
            header.found.add("description")
        elif words.LONE_YEAR.search(piece) and re.fullmatch(r"\w+\.? (\d\d? )?\d{4}", piece):
            header.found.add("date")
        elif not words.NOT_A_NAME.search(piece) and not re.fullmatch(r"[\w -]+\.\w{1,3}|on|due|\W+", piece, re.I):
            is_remark = _describes(text) or (len(text.split()) > 5 and re.fullmatch(r"[a-z ]+", piece))
            header.unexplained += [] if is_remark else [piece]


def _describes(text: str) -> bool:
    if sum(is_unspaced(letter) or THAI[0] <= letter <= THAI[1] for letter in text) >= 2 * WORDS_OF_A_SENTENCE:
        return True
    longest = max(SEPARATOR.split(text), key=len)
    if words.COURSE_TITLE.search(text) and not words.GAME.search(text):
        return False
    count = len(re.findall(r"[^\W\d]+", longest))
    return count >= (WORDS_ABOUT_THE_GAME if words.GAME.search(longest) else WORDS_OF_A_SENTENCE - 1) and not (
        _is_name(longest.strip())
    )


def _is_name(piece: str) -> bool:
    parts = [part for part in re.sub(r"\S+@\S+|\w*\d{5,}", "", piece).split() if part not in words.NAME_PARTICLES]
    return (
        2 <= len(parts) <= 5
        and all(re.fullmatch(r"[^\W\d][^\W\d_]*(?:['’.-][^\W\d]*)*", part) and part[0].isupper() for part in parts)
        and not words.NOT_A_NAME.search(piece)
    )
