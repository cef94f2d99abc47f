"""Which platform a sheet is from, and where its students, ids, grades and maximum are.

Headers are translated on many sites, so each platform is known by its structure before its words.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from ...errors import CroupierError
from ..names import slug
from .numbers import is_number, may_be_grade
from .sheet import SEPARATORS, Row, Sheet, decode_sheet, split_sheet

ROWS_SAMPLED = 60
MAX_TITLE_ROWS = 20

CANVAS_ITEM = re.compile(r".*\(\d+\)")
PARTICIPANT = re.compile(r"[^\W\d_][^\d@]{1,30}?(\d{1,20})")
BRIGHTSPACE_ITEM = re.compile(r"points[ _-]?grade|max[ _-]?points ?:", re.IGNORECASE)
BRIGHTSPACE_MAXIMUM = re.compile(r"<[^<>:]*: ?([0-9][0-9.,]*)")
BLACKBOARD_ITEM = re.compile(r".*\[[^\[\]:]*: ?(?P<maximum>[^\[\]]*)\] ?\|\d+")
# Its column takes a number of points only when it is shown as a score.
BLACKBOARD_POINTS = re.compile(r"([0-9][0-9.,]*)(?! *(?:percent|letter|text|complete|[0-9.,])).*", re.IGNORECASE)
# Matched against a header with everything but its letters left out.
SECTION = re.compile(r"^(sections?|seccion|secc?ao|sezione|sectie|sektion|seksjon|abschnitt)$")
OTHER_ID = re.compile(r"sis|login|mail|courriel|correo|idnumber|orgdefinedid|username")
NAME = re.compile(r"^(student|fullname|firstname|lastname|surname)$")

Maximum = tuple[str, int]  # as written, and on which line; 0 where the sheet has no place for one


@dataclass(kw_only=True)
class Layout:
    platform: str
    header: Row
    rows: list[Row]  # the students'
    grade_columns: list[int]
    id_column: int | None = None  # holds the id that the platform's download has
    name_columns: list[int] = field(default_factory=list)
    other_id_columns: list[int] = field(default_factory=list)
    maximum: Callable[[Row, int], Maximum]  # of a student's row and a grade column
    needed_columns: list[int] = field(default_factory=list)  # all that the import needs beside the grades
    heading_rows: list[Row] = field(default_factory=list)  # Canvas: the posting policy and the points possible
    unlocked_column: int | None = None  # Moodle: whether the grade can be changed

    def platform_id(self, row: Row) -> str:
        cell = "" if self.id_column is None else row[self.id_column]
        return found[1] if self.platform == "Moodle" and (found := PARTICIPANT.fullmatch(cell)) else cell

    def name(self, row: Row) -> str:
        return " ".join(filter(None, (row[column] for column in self.name_columns)))

    def label(self, row: Row) -> str:
        known_as = [self.name(row), self.platform_id(row), *(row[column] for column in self.other_id_columns)]
        return f"{next(filter(None, known_as), 'no name')} (line {row.line})"


def recognise(data: bytes) -> tuple[Sheet, Layout]:
    text, encoding = decode_sheet(data)
    samples = [split_sheet(text, encoding, separator, ROWS_SAMPLED) for separator in SEPARATORS]
    for sample in sorted(samples, key=lambda sample: -sum(len(row.raw) for row in sample.rows)):
        sheet = split_sheet(text, encoding, sample.separator)
        rows = [row for row in sheet.rows if any(row.cells)]
        for at, header in enumerate(rows[:MAX_TITLE_ROWS]):
            for reader in (_blackboard, _brightspace, _canvas, _moodle):
                if len(header.raw) > 1 and (layout := reader(header, rows[at + 1 :])):
                    return sheet, layout
    raise CroupierError(
        "it is not a sheet that Croupier fills. It needs Canvas's export (`ID`, and a column such as `Fifty (123)`), "
        "Moodle's grading worksheet (`Identifier`, `Grade`, `Maximum Grade`), Brightspace's export (`OrgDefinedId` "
        "or `Username`, and `Fifty Points Grade`) or Blackboard's (`Username`, and `Fifty [Total Pts: 100 Score] "
        "|123`). For others, use grades.csv."
    )


def _canvas(header: Row, rows: list[Row]) -> Layout | None:
    items = [column for column, title in enumerate(header.cells) if CANVAS_ITEM.fullmatch(title)]
    named_id = _columns(header, re.compile("^id$"))
    if not items or not (named_id or items[0] > 2):
        return None
    id_column = named_id[0] if named_id else 1
    students = [row for row in rows if row[id_column]]
    if not named_id and not (students and all(row[id_column].isdigit() for row in students)):
        return None
    others = [row for row in rows if not row[id_column]]
    labelled = [row for row in others if "pointspossible" in map(_letters, row.cells)]
    # In another language it is known by its place and shape: a label alone, then the items' numbers.
    unlabelled = [row for row in others if not any(row.cells[1 : items[0]]) and any(map(is_number, row.cells))]
    points = labelled or [row for row in unlabelled if students and row.line < students[0].line]

    def maximum(_: Row, column: int) -> Maximum:
        return (points[0][column], points[0].line) if points else ("", 0)

    names = _columns(header, NAME) or list(range(id_column))
    other_ids = [column for column in _columns(header, OTHER_ID) if column not in items]
    section = next(iter(_columns(header, SECTION)), items[0] - 1)
    return Layout(
        platform="Canvas",
        header=header,
        rows=students,
        grade_columns=items,
        id_column=id_column,
        name_columns=names,
        other_id_columns=other_ids,
        needed_columns=sorted({*range(section + 1), *names, id_column} - set(items)),
        heading_rows=[row for row in others if row in points[:1] or (students and row.line < students[0].line)],
        maximum=maximum,
    )


def _moodle(header: Row, rows: list[Row]) -> Layout | None:
    id_column = next(iter(_columns(header, re.compile("^identifier$"))), 0)
    students = [row for row in rows if PARTICIPANT.fullmatch(row[id_column])]
    # A title above the header has the real header under it, where a student should be.
    if not students or students[0] is not rows[0] or PARTICIPANT.fullmatch(header[id_column]):
        return None
    maximums = _columns(header, re.compile("^maximumgrade$")) or [
        column
        for column in range(id_column + 2, len(header.raw))
        if header[column]
        and is_number(students[0][column])
        and all(row[column] == students[0][column] and may_be_grade(row[column - 1]) for row in students)
    ]
    if not maximums:
        return None
    named_grade = _columns(header, re.compile("^grade$"))
    return Layout(
        platform="Moodle",
        header=header,
        rows=students,
        grade_columns=named_grade or [column - 1 for column in maximums],
        id_column=id_column,
        name_columns=_columns(header, NAME) or [id_column + 1],
        other_id_columns=_columns(header, OTHER_ID),
        maximum=lambda row, column: (row[maximums[0] if named_grade else column + 1], row.line),
        unlocked_column=next(iter(_columns(header, re.compile("^gradecanbechanged$"))), maximums[0] + 1),
    )


def _blackboard(header: Row, rows: list[Row]) -> Layout | None:
    items = {column: found for column, title in enumerate(header.cells) if (found := BLACKBOARD_ITEM.fullmatch(title))}
    usernames = _columns(header, re.compile("^username$"))
    if not items or not (usernames or min(items) > 2):
        return None
    # Its columns come in one order in every language: last name, first name, username, student id.
    id_column = usernames[0] if usernames else 2

    def maximum(_: Row, column: int) -> Maximum:
        points = BLACKBOARD_POINTS.fullmatch(items[column]["maximum"])
        return points[1] if points else items[column]["maximum"], header.line

    return Layout(
        platform="Blackboard",
        header=header,
        rows=[row for row in rows if row[id_column]],
        # A calculated column, such as the total, is out of "up to" some points.
        grade_columns=[column for column, found in items.items() if found["maximum"][:1].isdigit()] or list(items),
        id_column=id_column,
        name_columns=_columns(header, NAME) or list(range(id_column)),
        other_id_columns=_columns(header, re.compile("^studentid$")),
        needed_columns=[*range(min(items)), *_columns(header, NAME), id_column],
        maximum=maximum,
    )


def _brightspace(header: Row, rows: list[Row]) -> Layout | None:
    items = [
        column
        for column, title in enumerate(header.cells)
        if BRIGHTSPACE_ITEM.search(title) or BRIGHTSPACE_MAXIMUM.search(title)
    ]
    marked = [column for column in range(len(header.raw)) if rows and re.match("#.", rows[0][column])]
    ids = sorted({*_columns(header, OTHER_ID), *marked} - set(items))
    if not items or not ids or any(CANVAS_ITEM.fullmatch(header[column]) for column in items):
        return None

    def maximum(_: Row, column: int) -> Maximum:
        found = BRIGHTSPACE_MAXIMUM.search(header[column])
        return (found[1].rstrip(".,"), header.line) if found else ("", 0)

    names = _columns(header, NAME) or [column for column in range(items[0]) if column not in ids]
    line_ends = [column for column in range(len(header.raw)) if rows and rows[0][column] == "#"]
    return Layout(
        platform="Brightspace",
        header=header,
        rows=[row for row in rows if any(cell not in ("", "#") for cell in row.cells)],
        grade_columns=items,
        name_columns=names,
        other_id_columns=ids,
        needed_columns=[*ids, *names, *line_ends, *_columns(header, re.compile("endofline"))],
        maximum=maximum,
    )


def _columns(header: Row, words: re.Pattern[str]) -> list[int]:
    return [column for column, title in enumerate(header.cells) if words.search(_letters(title))]


def _letters(title: str) -> str:
    return slug(title).replace("-", "")
