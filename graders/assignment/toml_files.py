"""Reads a TOML file that a person typed and saved."""

import re
import tomllib
from pathlib import Path
from typing import Any

from ..errors import CroupierError
from ..text_files import decode_text

MAX_BYTES = 64 * 1024

# What a word processor puts in place of the characters that TOML wants.
RETYPED = str.maketrans({"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "\xa0": " ", "\ufeff": "", "\x1a": ""})
CAPITALISED_BOOLEAN = re.compile(r"(?<==)\s*(true|false)\s*(?=#|$)", re.IGNORECASE)


def read_toml(file: Path, max_bytes: int = MAX_BYTES) -> dict[str, Any]:
    with file.open("rb") as stream:
        data = stream.read(max_bytes + 1)
    if len(data) > max_bytes:
        limit = f"{max_bytes >> 20} MB" if max_bytes >> 20 else f"{max_bytes >> 10} KB"
        raise CroupierError(f"the file is over the limit of {limit}.")
    text = decode_text(data)
    try:
        return _parse(text)
    except CroupierError:
        return _parse("\n".join(map(_retype, text.split("\n"))))


def _retype(line: str) -> str:
    """A line that is valid already stays as it is: a title may hold curly quotes."""
    try:
        _parse(line)
    except CroupierError:
        return CAPITALISED_BOOLEAN.sub(lambda found: found[0].lower(), line.translate(RETYPED))
    return line


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise CroupierError("its brackets are nested too deeply.") from None
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
        shown = "".join(filter(str.isprintable, line.strip()))[:120]
        raise CroupierError(
            f'{error}:\n    {shown}\nA setting is written once, as name = 5, name = true or name = "text".'
        ) from None
