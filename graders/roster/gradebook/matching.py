"""Which row of the sheet is which student's. Where that is not certain, nobody is matched."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..downloads.reading import NO_PLATFORM, slug
from ..records import Student
from .layouts import Layout
from .sheet import Row

# Their downloads carry an id that means nothing to another platform.
INTERNAL_IDS = ("Canvas", "Moodle")
# 1234 as Excel may show it: 1,234 or 1234.00
FORMATTED_ID = re.compile(r"(\d{1,3}(?:[,.' ]\d{3})+|\d+)(?:[.,]00?)?")


class Match(NamedTuple):
    row: Row
    by_name: bool


def match_students(layout: Layout, platform: str, students: Sequence[Student]) -> dict[str, Match]:
    """By student's key."""
    if platform == layout.platform and platform in INTERNAL_IDS:
        return _by_id(layout, platform, students)
    matches = {} if platform in INTERNAL_IDS else _by_id(layout, platform, students)
    taken = {match.row.line for match in matches.values()}
    rows = [row for row in layout.rows if row.line not in taken]
    return matches | _by_name(layout, rows, [student for student in students if student.key not in matches])


def _by_id(layout: Layout, platform: str, students: Sequence[Student]) -> dict[str, Match]:
    rows: dict[str, list[Row]] = defaultdict(list)
    for row in layout.rows:
        ids = [] if platform in INTERNAL_IDS else [row[column] for column in layout.other_id_columns]
        if platform in (layout.platform, NO_PLATFORM):
            ids.append(layout.platform_id(row))
        for known_as in filter(None, map(_plain_id, ids)):
            rows[known_as].append(row)
    found = {}
    for student in students:
        ids = [student.name] if platform == NO_PLATFORM else [student.id, student.email]
        own = [row for known_as in ids for row in rows.get(_plain_id(known_as), ())]
        # Brightspace's download has its internal id, which may happen to be a classmate's OrgDefinedId.
        found[student.key] = [row for row in own if platform != "Brightspace" or _may_be(student, layout.name(row))]
    return _one_to_one(found, by_name=False)


def _by_name(layout: Layout, rows: list[Row], students: list[Student]) -> dict[str, Match]:
    by_spelling: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        for spelling in _spellings(layout.name(row)):
            by_spelling[spelling].append(row)
    found = {student.key: by_spelling.get(slug(student.name).replace("-", ""), []) for student in students}
    return _one_to_one(found, by_name=True)


def _one_to_one(found: dict[str, list[Row]], *, by_name: bool) -> dict[str, Match]:
    lines = {key: {row.line for row in rows} for key, rows in found.items()}
    claims = Counter(line for own in lines.values() for line in own)
    return {
        key: Match(rows[0], by_name)
        for key, rows in found.items()
        if len(lines[key]) == 1 and claims[rows[0].line] == 1
    }


def _spellings(name: str) -> set[str]:
    """The name run together, with the family name first or last."""
    words = slug(name).split("-")[:12]
    return {"".join(words[at:] + words[:at]) for at in range(len(words))} - {""}


def _may_be(student: Student, name: str) -> bool:
    own, theirs = (set(slug(text).split("-")) - {""} for text in (student.name, name))
    return own <= theirs or theirs <= own


def _plain_id(text: str) -> str:
    text = text.strip().lstrip("#'").casefold()
    if number := FORMATTED_ID.fullmatch(text):
        return re.sub(r"\D", "", number[1]).lstrip("0") or "0"  # Excel drops leading zeros
    return text
