"""grades.csv and results.json, each written a student at a time."""

import codecs
import csv
import re
from collections.abc import Iterable
from typing import IO

import msgspec

from ..assignment.model import Assignment
from ..reports.wording import counted, safe_text
from .records import StudentRecord

RESULTS_SCHEMA = 1
# Where a spreadsheet may see a formula begin. In much of the world it splits cells at a semicolon.
FORMULA_START = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")


def write_grades(file: IO[bytes], assignment: Assignment, records: Iterable[StudentRecord]) -> None:
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file))  # without the mark, Excel garbles accents
    ids = [row.id for row in assignment.rubric]
    writer.writerow(["student", "id", "score", "max_score", "pending", *ids, "note"])
    for record in records:
        points = {check.id: "review" if check.status == "review" else check.points for check in record.result.checks}
        name, platform_id, note = map(_inert, (record.student.name, record.student.id, _note(record)))
        totals = (record.score, record.result.max_score, record.pending)
        writer.writerow([name, platform_id, *totals, *(points.get(check, "") for check in ids), note])


def write_results(file: IO[bytes], assignment: Assignment, platform: str, records: Iterable[StudentRecord]) -> None:
    head = {
        "schema": RESULTS_SCHEMA,
        "assignment": assignment.game,
        "title": assignment.title,
        "max_score": assignment.max_score,
        "platform": platform.lower(),
    }
    file.write(msgspec.json.encode(head).removesuffix(b"}") + b',"students":[')
    for number, record in enumerate(records):
        file.write((b",\n" if number else b"\n") + msgspec.json.encode(record))
    file.write(b"\n]}\n")


def _note(record: StudentRecord) -> str:
    late = f"{counted(record.penalty, 'point')} off for {counted(record.days_late, 'day')} late."
    adjusted = [f"Adjusted by {one.points:+g}: {one.reason}" for one in record.adjustments]
    return " ".join([record.problem, late if record.penalty else "", *adjusted, *record.student.notes])


def _inert(text: str) -> str:
    return FORMULA_START.sub(r"\1'", safe_text(" ".join(text.split())))
