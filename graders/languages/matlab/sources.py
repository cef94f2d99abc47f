"""Which MATLAB file is the program, and the code inside a live script."""

import io
import re
import zipfile
import zlib
from collections import Counter
from pathlib import PurePosixPath
from xml.etree import ElementTree

from ...errors import CroupierError
from ..base import Source

MOST_DOCUMENT_BYTES = 8_000_000
WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# Only the file name in run('name') is kept.
QUOTE_OR_COMMENT = re.compile(r"""(\brun\(\s*['"][\w.]+['"])|"[^"\n]*"|(?<![\w)\]}'])'[^'\n]*'|%.*""")
NAME = re.compile(r"(?<![\w.])[A-Za-z]\w*")
OWN_NAME = re.compile(r"(?:^[ \t]*function\b(?:[^=\n(]*=)?[ \t]*|\b(?=\w+[ \t]*=[^=]))(\w+)", re.MULTILINE)


def mlx_code(data: bytes) -> str:
    """A live script as plain code, with its text paragraphs as comments."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, archive.open("matlab/document.xml") as member:
            document = member.read(MOST_DOCUMENT_BYTES + 1)
        if len(document) > MOST_DOCUMENT_BYTES:
            raise CroupierError(f"The live script holds over {MOST_DOCUMENT_BYTES // 1_000_000} MB of text.")
        if b"<!DOCTYPE" in document.replace(b"\0", b""):
            raise ValueError("it declares a document type")
        root = ElementTree.fromstring(document)
    except (zipfile.BadZipFile, zlib.error, ElementTree.ParseError, LookupError, ValueError, RuntimeError, EOFError):
        raise CroupierError("The live script is damaged, or is not one. Save it again as a .m file.") from None
    return "".join(map(_paragraph_code, root.iter(f"{WORD}p")))


def _paragraph_code(paragraph: ElementTree.Element) -> str:
    text = "".join(run.text or "" for run in paragraph.iter(f"{WORD}t"))
    if any(style.get(f"{WORD}val") == "code" for style in paragraph.iter(f"{WORD}pStyle")):
        return text + "\n"
    return "".join(f"% {line}\n" for line in text.splitlines())


def main_first(sources: list[Source]) -> list[Source]:
    """The same files, led by the program: what no other file calls, and what needs no arguments."""
    code = {source: QUOTE_OR_COMMENT.sub(_unless_prose, source.text) for source in sources}
    calls = {source: set(NAME.findall(text)) - set(OWN_NAME.findall(text)) for source, text in code.items()}
    callers = Counter(name for source, names in calls.items() for name in names - {_stem(source)})

    def rank(source: Source) -> tuple[bool, ...]:
        start = code[source].lstrip()
        is_class, is_function = start.startswith("classdef"), bool(re.match(r"function\b", start))
        needs_arguments = is_function and bool(re.match(r"[^\n(]*\(\s*\w", start))
        return is_class, callers[_stem(source)] > 0, needs_arguments, is_function

    return sorted(sources, key=lambda source: (rank(source), -len(code[source])))


def _unless_prose(match: re.Match[str]) -> str:
    return match[1] or ""


def _stem(source: Source) -> str:
    return PurePosixPath(source.name).stem
