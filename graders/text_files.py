"""Text from a file's bytes, however an editor or a spreadsheet saved it."""

import codecs
import re

# UTF-32's marks come first, since one of them starts with UTF-16's.
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
DOS_BOX_DRAWING = re.compile(rb"[\xb0-\xb2\xc4\xcd\xdb\xdc\xdf]{3}")
MULTIBYTE_RUN = re.compile(rb"[\x80-\xff]{4}")


def detect_encoding(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) // 4:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    if _fits(data, "utf-8"):
        return "utf-8"
    if DOS_BOX_DRAWING.search(data):
        return "cp437"
    # A few accents are too little for a statistical guess; whole words outside ASCII are enough.
    if MULTIBYTE_RUN.search(data):
        from charset_normalizer import from_bytes

        if guess := from_bytes(data).best():
            return guess.encoding
    return "cp1252" if _fits(data, "cp1252") else "cp437"


def decode_text(data: bytes) -> str:
    """The text, with every kind of line end made a newline."""
    text = data.decode(detect_encoding(data), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _fits(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
