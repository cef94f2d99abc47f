"""Fills one column of the instructor's sheet."""

import copy
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from ...assignment.model import Assignment
from ...errors import CroupierError
from ...reports.wording import counted, safe_text
from ..downloads.canvas import ANONYMOUS_NAME
from ..names import slug
from ..records import Student, StudentRecord
from ..store import GradebookChoice
from .layouts import Layout, recognise
from .matching import match_students
from .numbers import decimal_mark, is_number, is_same_number, may_be_grade, read_number, write_number
from .sheet import Row

MAX_MAXIMUM = 10**6
AWAITS_GRADE = re.compile(r"needs grading|in progress", re.IGNORECASE)  # Blackboard's words in a cell with no grade
# "No" under Moodle's "Grade can be changed", in the languages of most sites.
LOCKED = {"no", "non", "nein", "não", "nee", "nej", "nei", "nie", "ne", "nem", "nu", "ei", "hayır", "нет", "ні", "όχι"}
LOCKED |= {"否", "いいえ", "아니오", "لا", "לא"}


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
            self._sheet, self._layout = recognise(data)
            self._column = _choose_column(self._layout, choice.column, assignment)
            self._matches = match_students(self._layout, platform, students)
            if not self._matches:
                raise CroupierError(_why_nobody_matches(self._layout, platform, students))
            rows = (row for match in self._matches.values() for row in match.rows)
            self._maximums = {row.line: self._maximum(row, choice.maximum) for row in rows}
        except CroupierError as error:
            raise CroupierError(safe_text(f"{choice.name}: {error}")) from None

    def fill(self, records: Iterable[StudentRecord]) -> tuple[bytes, GradebookReport]:
        layout = self._layout
        mark = self._decimal_mark()
        lists: dict[str, list[str]] = defaultdict(list)
        grades: dict[int, str] = {}  # by line
        for record in records:
            student = record.student
            if not (match := self._matches.get(student.key)):
                lists["Not matched to one row of the sheet, so enter these yourself"].append(student.label)
                continue
            if match.by_name:
                lists["Matched by name alone"].append(student.label)
            for row in match.rows:
                label = student.label if len(match.rows) == 1 else f"{layout.label(row)} of {student.name}"
                before = "" if AWAITS_GRADE.match(row[self._column]) else row[self._column]
                if not may_be_grade(before):  # EX, or a site's own word for it
                    lists["Excused or marked in words, and left so"].append(f"{label} has {before}")
                elif layout.unlocked_column and row[layout.unlocked_column].casefold() in LOCKED:
                    lists["Locked or overridden in Moodle, which would skip a new grade"].append(label)
                elif record.is_open:
                    lists["No new grade while a verdict is open"].append(label)
                else:
                    maximum = self._maximums[row.line] or Decimal(self._max_score)
                    scaled = Decimal(str(record.score)) * maximum / self._max_score
                    if layout.platform == "Moodle" and scaled > maximum:
                        lists["Given the maximum, since Moodle would skip a grade above it"].append(label)
                        scaled = maximum
                    grade = grades[row.line] = write_number(scaled, mark)
                    if is_number(before) and not is_same_number(before, grade):
                        lists["An earlier grade was replaced"].append(f"{label} had {before}")
        matched = {row.line for match in self._matches.values() for row in match.rows}
        if absent := [layout.label(row) for row in layout.rows if row.line not in matched]:
            lists["No submission matched, so no new grade"] = absent
        heading = f"{counted(len(grades), 'grade')} in the {layout.platform} column `{layout.header[self._column]}`"
        return self._filled(grades), GradebookReport(f"{heading}, {self._scale()}", dict(lists))

    def _filled(self, grades: dict[int, str]) -> bytes:
        sheet, layout = copy.deepcopy(self._sheet), self._layout
        for row in sheet.rows:
            if row.line in grades:
                sheet.set(row, self._column, grades[row.line])
        if layout.platform != "Moodle":  # whose sheet is one assignment's, and which skips what has changed since
            # The import posts each cell that differs from the live gradebook, and this export may be old.
            lines = {layout.header.line, *(row.line for row in layout.heading_rows), *grades}
            columns = sorted({*layout.needed_columns, self._column})
            sheet.keep([row for row in sheet.rows if row.line in lines], columns)
        return sheet.to_bytes()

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
        elif layout.platform == "Blackboard":  # its calculated columns show the mark too
            cells = [cell for row in layout.rows for cell in row.cells]
        return decimal_mark(cells, self._sheet.separator)

    def _scale(self) -> str:
        if maximums := sorted(set(filter(None, self._maximums.values()))):
            return f"out of {' or '.join(write_number(maximum, '.') for maximum in maximums)}"
        return f"out of {self._max_score}, since the sheet states no maximum (--gradebook-max gives one)"


def _why_nobody_matches(layout: Layout, platform: str, students: Sequence[Student]) -> str:
    names = {student.name for student in students if student.id}
    if platform == "Canvas" and names == {ANONYMOUS_NAME}:
        return (
            "the download is anonymous, and no sheet holds its ids. Post the grades or turn anonymous grading off, "
            "and download again; or grade without --gradebook, and enter the scores from grades.csv in SpeedGrader."
        )
    if platform == "Moodle" and layout.platform != "Moodle" and len(names) == 1 < len(students):
        return "the download is anonymous, so only this assignment's own grading worksheet can be matched to it."
    hint = "the students' names, or for teams the Group column" if platform == "Moodle" else "the students' names"
    return (
        f"nobody in this {layout.platform} sheet matches anyone in the download by id or by name. "
        f"Is it this course's, and does it have {hint}?"
    )


def _choose_column(layout: Layout, wanted: str | None, assignment: Assignment) -> int:
    titles = {column: layout.header[column] for column in layout.grade_columns}
    if wanted is not None:
        exact = [column for column, title in titles.items() if slug(title) == slug(wanted)]
        fitting = exact or _mentioning(titles, wanted)
        problem = f"{counted(len(fitting), 'grade column')} fit `{wanted}`"
    else:
        fitting = _mentioning(titles, assignment.title) or _mentioning(titles, assignment.game)
        if not fitting and len(titles) == 1 and layout.platform != "Moodle":  # whose worksheet is one assignment's
            _refuse_other_work(layout, *titles)
        fitting = fitting or list(titles)
        problem = "it has several columns that could be this assignment's"
    if len(fitting) != 1:
        listed = "".join(f"\n  {titles[column]}" for column in fitting or titles)
        raise CroupierError(f"{problem}. Name one with --gradebook-column:{listed}")
    return fitting[0]


def _refuse_other_work(layout: Layout, column: int) -> None:
    if graded := sum(is_number(row[column]) for row in layout.rows):
        raise CroupierError(
            f"its only grade column, `{layout.header[column]}`, is not named for this assignment and holds "
            f"{counted(graded, 'grade')}. If it is the one to overwrite, name it with --gradebook-column."
        )


def _mentioning(titles: dict[int, str], words: str) -> list[int]:
    return [column for column, title in titles.items() if f"-{slug(words)}-" in f"-{slug(title)}-"]
