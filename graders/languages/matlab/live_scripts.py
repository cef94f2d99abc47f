"""The code inside a live script."""

import io
import zipfile
import zlib
from xml.etree import ElementTree

from ...errors import CroupierError

MOST_DOCUMENT_BYTES = 8_000_000
WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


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
