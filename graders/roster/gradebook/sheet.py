"""A CSV file as a spreadsheet saved it, held so that every cell but those we set keeps its bytes.

The `csv` module cannot do that: it forgets each cell's quoting and each line's end.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from ...errors import CroupierError
from ...text_files import decode

MAX_BYTES = 8 * 2**20
MAX_CELLS = 1_000_000
SEPARATORS = ",;\t|"
SEPARATOR_LINE = re.compile(r'\ufeff?"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(slots=True)
class Row:
    line: int
    raw: list[str]
    end: str

    def __getitem__(self, column: int) -> str:
        """The cell's text, or "" past the row's end."""
        text = self.raw[column].strip().lstrip("\ufeff") if column < len(self.raw) else ""
        if text.startswith(('"', '="')) and text.endswith('"'):
            text = text[text.index('"') + 1 : -1].replace('""', '"')
        return " ".join(text.split())

    @property
    def cells(self) -> list[str]:
        return [self[column] for column in range(len(self.raw))]


@dataclass
class Sheet:
    encoding: str
    preamble: str
    separator: str
    rows: list[Row]

    def set(self, row: Row, column: int, text: str) -> None:
        row.raw += [""] * (column + 1 - len(row.raw))
        quoted = self.separator in text or row.raw[column].startswith('"')
        row.raw[column] = f'"{text}"' if quoted else text

    def keep(self, rows: list[Row], columns: list[int]) -> None:
        for row in rows:
            row.raw = [row.raw[column] if column < len(row.raw) else "" for column in columns]
        self.rows = rows

    def to_bytes(self) -> bytes:
        lines = (self.separator.join(row.raw) + row.end for row in self.rows)
        return (self.preamble + "".join(lines)).encode(self.encoding, errors="replace")


def read_sheet_bytes(path: Path) -> bytes:
    if not path.is_file():
        raise CroupierError(f"the gradebook {path} does not exist, or is not a file.")
    if path.stat().st_size > MAX_BYTES:
        raise CroupierError(f"{path} is over the limit of {MAX_BYTES // 2**20} MB. Export fewer columns.")
    return path.read_bytes()


def decode_sheet(data: bytes) -> tuple[str, str]:
    if data.startswith(WORKBOOK_STARTS):
        raise CroupierError("it is a workbook, and the platforms take only text. In Excel, use Save As, CSV UTF-8.")
    return decode(data)


def split_sheet(text: str, encoding: str, separator: str, max_rows: int | None = None) -> Sheet:
    declared = SEPARATOR_LINE.match(text)
    preamble = declared[0] if declared else "\ufeff" * text.startswith("\ufeff")
    mark = re.escape(separator)
    cell = re.compile(rf'((?>(?: *"(?>(?:[^"]|"")*)")?)[^{mark}\r\n]*+)({mark}|\r*\n|\r|\Z)')
    rows: list[Row] = []
    raw: list[str] = []
    line = 2 if declared else 1
    for count, found in enumerate(cell.finditer(text, len(preamble))):
        if count > MAX_CELLS:
            raise CroupierError(f"it has more than {MAX_CELLS:,} cells. Export fewer columns.")
        raw.append(found[1])
        if found[2] != separator:
            rows.append(Row(line, raw, found[2]))
            line += 1 + sum(part.count("\n") for part in raw)
            raw = []
            if len(rows) == max_rows:
                break
    return Sheet(encoding, preamble, separator, rows)
