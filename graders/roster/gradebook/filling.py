"""Fills one column of the instructor's sheet."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from ...assignment.model import Assignment
from ...errors import CroupierError
from ...reports.wording import counted, safe_text
from ..downloads.reading import slug
from ..records import Student, StudentRecord
from ..store import GradebookChoice
from .layouts import Layout, recognise
from .matching import match_students
from .numbers import decimal_mark, is_number, may_be_grade, read_number, write_number
from .sheet import Row

MAX_MAXIMUM = 10**6


@dataclass
class GradebookReport:
    heading: str
    lists: dict[str, list[str]]  # whom the instructor should know about, by the reason


class Gradebook:
    """Making one checks all that can be checked before there are any grades."""

    def __init__(
        self, data: bytes, choice: GradebookChoice, assignment: Assignment, platform: str, students: Sequence[Student]
    ) -> None:
        self._max_score = assignment.max_score
        try:
            self._sheet, self._layout = recognise(data, (student.name for student in students))
            self._column = _choose_column(self._layout, choice.column, assignment)
            self._matches = match_students(self._layout, platform, students)
            if not self._matches:
                raise CroupierError(
                    f"nobody in this {self._layout.platform} sheet matches anyone in the download by id or by name. "
                    "Is it this course's, and does it have the students' names?"
                )
            self._maximums = {key: self._maximum(match.row, choice.maximum) for key, match in self._matches.items()}
        except CroupierError as error:
            raise CroupierError(safe_text(f"{choice.name}: {error}")) from None

    def fill(self, records: Iterable[StudentRecord]) -> tuple[bytes, GradebookReport]:
        layout = self._layout
        mark = self._decimal_mark()
        lists: dict[str, list[str]] = defaultdict(list)
        filled = 0
        for record in records:
            student = record.student
            if not (match := self._matches.get(student.key)):
                lists["Not matched to one row of the sheet, so enter these yourself"].append(student.label)
                continue
            if match.by_name:
                lists["Matched by name alone"].append(student.label)
            before = match.row[self._column]
            if not may_be_grade(before):  # EX, or a site's own word for it
                lists["Excused or marked in words, and left so"].append(f"{student.label} has {before}")
                continue
            maximum = self._maximums[student.key] or Decimal(self._max_score)
            grade = "" if record.is_open else write_number(Decimal(str(record.score)) * maximum / self._max_score, mark)
            self._sheet.set(match.row, self._column, grade)
            filled += not record.is_open
            if record.is_open:
                lists["Left empty for an open verdict"].append(student.label)
            if before not in ("", "-", grade):
                lists["An earlier grade was replaced"].append(f"{student.label} had {before}")
        matched = {match.row.line for match in self._matches.values()}
        if absent := [layout.label(row) for row in layout.rows if row.line not in matched]:
            lists["No submission matched, so left as it was"] = absent
        heading = f"{counted(filled, 'grade')} in the {layout.platform} column `{layout.header[self._column]}`"
        return self._sheet.to_bytes(), GradebookReport(f"{heading}, {self._scale()}", dict(lists))

    def _maximum(self, row: Row, given: float | None) -> Decimal | None:
        if given is not None:
            if not 0 < given <= MAX_MAXIMUM:
                raise CroupierError(f"--gradebook-max must be above 0 and at most {MAX_MAXIMUM:,}.")
            return Decimal(str(given))
        text, line = self._layout.maximum(row, self._column)
        if not line:
            return None
        if not is_number(text) or not (maximum := read_number(text, line)):
            raise CroupierError(
                f"the maximum on line {line} is {text or 'empty'}. Give one to scale to with --gradebook-max."
            )
        return maximum

    def _decimal_mark(self) -> str:
        layout = self._layout
        cells = [row[column] for row in self._sheet.rows for column in layout.grade_columns]
        if layout.platform == "Moodle":
            cells += [layout.maximum(row, self._column)[0] for row in layout.rows]
        return decimal_mark(cells, self._sheet.separator)

    def _scale(self) -> str:
        if maximums := sorted(set(filter(None, self._maximums.values()))):
            return f"out of {' or '.join(write_number(maximum, '.') for maximum in maximums)}"
        return f"out of {self._max_score}, since the sheet states no maximum (--gradebook-max gives one)"


def _choose_column(layout: Layout, wanted: str | None, assignment: Assignment) -> int:
    titles = {column: layout.header[column] for column in layout.grade_columns}
    if wanted is not None:
        exact = [column for column, title in titles.items() if slug(title) == slug(wanted)]
        fitting = exact or _mentioning(titles, wanted)
        problem = f"{counted(len(fitting), 'grade column')} fit `{wanted}`"
    else:
        fitting = _mentioning(titles, assignment.title) or _mentioning(titles, assignment.game) or list(titles)
        problem = "it has several columns that could be this assignment's"
    if len(fitting) != 1:
        listed = "".join(f"\n  {titles[column]}" for column in fitting or titles)
        raise CroupierError(f"{problem}. Name one with --gradebook-column:{listed}")
    return fitting[0]


def _mentioning(titles: dict[int, str], words: str) -> list[int]:
    return [column for column, title in titles.items() if f"-{slug(words)}-" in f"-{slug(title)}-"]
