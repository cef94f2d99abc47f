"""What a student typed or pasted into a platform's text box, which the download holds as a web page."""

import re
from html.parser import HTMLParser
from pathlib import PurePosixPath

from ...errors import CroupierError
from ...languages import LANGUAGES
from .attempts import Files
from .entries import Entry

TYPED_FILE = PurePosixPath("typed-text.txt")
MAX_REMARK = 200  # characters
LINE_TAGS = {"p", "div", "pre", "li", "tr", "h2", "h3", "h4", "h5", "h6", "blockquote"}
UNSEEN_TAGS = {"title", "style", "script", "h1"}  # the h1 is the platform's own heading
ADDRESSES = {"a": "href", "img": "src", "iframe": "src", "video": "src", "source": "src", "object": "data"}
INVISIBLE = str.maketrans({"\xa0": " ", "\u200b": "", "\ufeff": ""})


def is_page(path: PurePosixPath) -> bool:
    return path.suffix.lower() in (".html", ".htm")


def with_typed_text(files: Files, pages: list[Entry]) -> Files:
    """The uploads and, as a text file, what was typed. A short remark beside an upload is no work."""
    texts = []
    for page in pages:
        try:
            texts.append(page_text(page.text()))
        except CroupierError:
            files = [*files, (PurePosixPath(page.path.name), page)]  # too large or damaged, so for a person
    text = "\n".join(filter(None, texts))
    is_remark = len(text) <= MAX_REMARK and "/" not in text and not _is_program(text)
    if not text or (is_remark and any(entry.size for _, entry in files)):
        return files
    return [*files, (TYPED_FILE, Entry.holding(TYPED_FILE, text + "\n"))]


def page_text(html: str) -> str:
    """The program on the page, or else all its text and the addresses that it points to."""
    page = _Page()
    page.feed(html)
    page.close()
    text, code = ("".join(parts).translate(INVISIBLE).strip("\n") for parts in (page.text, page.code))
    program = next(filter(_is_program, (code, text)), "")
    return program or "\n".join([text, *page.addresses]).strip()


def _is_program(text: str) -> bool:
    return any(language.recognises(text) for language in LANGUAGES.values())


class _Page(HTMLParser):
    """Unlike a browser, this keeps every run of spaces: in Python they are the program's structure."""

    def __init__(self) -> None:
        super().__init__()
        self.text: list[str] = []
        self.code: list[str] = []  # the text of <pre> blocks alone
        self.addresses: list[str] = []
        self._in_pre = self._unseen = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self._add("\n")
        elif address := dict(attrs).get(ADDRESSES.get(tag, "")):
            self.addresses.append(address[:MAX_REMARK])
        self._at_edge(tag, inside=True)

    def handle_endtag(self, tag: str) -> None:
        self._at_edge(tag, inside=False)

    def handle_data(self, data: str) -> None:
        if self._unseen:
            return
        if not self._in_pre:
            # The page's own layout around its tags. Line ends within text were pasted, and are kept.
            data = re.sub(r"\n *\Z", "", data) if data.strip(" \t\n") or "\n" not in data else ""
            data = data.removeprefix("\n")
        self._add(data)

    def _at_edge(self, tag: str, *, inside: bool) -> None:
        if tag in LINE_TAGS and self.text and not self.text[-1].endswith("\n"):
            self._add("\n")
        if tag == "pre":
            self._in_pre = inside
        elif tag in UNSEEN_TAGS:
            self._unseen = inside

    def _add(self, text: str) -> None:
        if text:
            self.text.append(text)
            if self._in_pre:
                self.code.append(text)
