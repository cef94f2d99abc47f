"""A program's raw output as plain text.

Everything that was ever on the screen is kept, so clearing it or drawing over a line only starts a new line.
"""

import codecs
import re

LINE_BREAKING_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[HfJAEF]|\x1bc")
OTHER_ESCAPE = re.compile(
    r"\x1b(?:\[[0-9;?<=>]*[ -/]*[@-~]|\][^\x07\x1b]{0,200}(?:\x07|\x1b\\)|[()][0-9A-Za-z]|[@-_=>78])"
)
RUBBED_OUT = re.compile(r"[^\x08\n]\x08")
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufe0f]")
# The Windows console draws these control codes, and students use them for suits.
CONSOLE_GLYPHS = str.maketrans("\x01\x02\x03\x04\x05\x06\r\x0c", "☺☻♥♦♣♠\n\n")
LONGEST_RUB_OUT = 40


def _as_windows_console(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp437"), error.end


codecs.register_error("croupier-console", _as_windows_console)


def plain_text(output: bytes) -> str:
    text = output.decode("utf-8", "croupier-console")
    if not CONTROL.search(text):
        return text
    text = OTHER_ESCAPE.sub("", LINE_BREAKING_ESCAPE.sub("\n", text))
    for _ in range(min(text.count("\x08"), LONGEST_RUB_OUT)):
        text = RUBBED_OUT.sub("", text)
    return CONTROL.sub("", text.replace("\r\n", "\n").translate(CONSOLE_GLYPHS))
