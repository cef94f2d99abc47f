"""Takes what `review` added to overrides.toml out again, and leaves every other line as it is."""

import re

from ..errors import CroupierError
from ..text_files import decode_text
from .overrides import toml_line
from .store import OutFolder

# As `add_decision` writes one, up to its last key.
BLOCK = re.compile(
    r"\n?^\[\[[^\n]+\]\]\n(?:\w+ = [^\n]*\n)*?(?P<stamp>by = [^\n]*\nat = [^\n]*)\n(?![ \t]*\w)", re.MULTILINE
)


def take_back(out: OutFolder, by: str, at: str, tables: int) -> None:
    """`tables` is how many the file has with this stamp."""
    text = decode_text(out.overrides.read_bytes()).rstrip("\n") + "\n"
    stamp = f"{toml_line('by', by)}\n{toml_line('at', at)}"
    blocks = [block for block in BLOCK.finditer(text) if block["stamp"] == stamp]
    if len(blocks) != tables:
        raise CroupierError(f"your last decision was edited in {out.overrides}. Take it out there.")
    for block in reversed(blocks):
        text = text[: block.start()] + text[block.end() :]
    out.write(out.overrides, text.encode())
