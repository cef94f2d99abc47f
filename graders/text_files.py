"""Text from a file's bytes, however an editor or a spreadsheet saved it."""

import re

import chardet

# What today's editors, consoles and spreadsheets write. A short file fits too many of the rarer encodings.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp437", "mac_roman"),
    *("gb18030", "big5hkscs", "cp932", "cp949"),
)
PLAIN_LINE = rb"(?!.*coding)[\t\r\x1a -~]*+(?:\n(?!\0)|\Z)"
# These read alike in nearly every encoding. They would drown a few accents, or crowd them out of the 16 KB that chardet
# weighs. The two lines above a telling one stay, as its context.
IDLE_LINE = re.compile(rb"^%s(?=(?:%s){2})" % (PLAIN_LINE, PLAIN_LINE), re.MULTILINE)


def decode(data: bytes) -> tuple[str, str]:
    """The text as it was saved, and its encoding."""
    sample = IDLE_LINE.sub(b"", data).replace(b"\x1a", b" ")  # the Ctrl-Z that ends a DOS file is no sign of a binary
    encoding = chardet.detect(sample, include_encodings=ENCODINGS, max_bytes=len(data) + 1)["encoding"] or "utf-8"
    return data.decode(encoding, errors="replace"), encoding


def decode_text(data: bytes) -> str:
    """The text, with every kind of line end made a newline."""
    return decode(data)[0].replace("\r\n", "\n").replace("\r", "\n")
