"""Which row of the sheet is which student's. Where that is not certain, nobody is matched."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..downloads.reading import NO_PLATFORM
from ..names import slug
from ..records import Student
from .layouts import Layout
from .sheet import Row

# Their downloads carry an id that means nothing to another platform.
INTERNAL_IDS = ("Canvas", "Moodle")
# 1234 as Excel may show it: 1,234 or 1234.00
FORMATTED_ID = re.compile(r"(\d{1,3}(?:[,.' ]\d{3})+|\d+)(?:[.,]00?)?")
ID_AFTER_NAME = re.compile(r"(?P<name>.+?)(?: -)? \(?(?P<id>[^\s()]*\d[^\s()]*)\)?")
ID_BEFORE_NAME = re.compile(r"(?P<id>\S+) - (?P<name>.+)")


class Match(NamedTuple):
    rows: list[Row]  # several for a team
    by_name: bool


def match_students(layout: Layout, platform: str, students: Sequence[Student]) -> dict[str, Match]:
    """By student's key."""
    if platform == layout.platform == "Moodle":
        return _in_moodle(layout, students)
    if platform == layout.platform and platform in INTERNAL_IDS:
        return _by_id(layout, platform, students)
    matches = {} if platform in INTERNAL_IDS else _by_id(layout, platform, students)
    taken = {row.line for match in matches.values() for row in match.rows}
    rows = [row for row in layout.rows if row.line not in taken]
    return matches | _by_name(layout, platform, rows, [student for student in students if student.key not in matches])


def _in_moodle(layout: Layout, students: Sequence[Student]) -> dict[str, Match]:
    """A team's number is its group's id, which may be anybody's participant number. So a number never counts alone."""
    groups = _groups(layout, students)
    claims = Counter(_run_together(student.name) for student in students)
    teams = {student.key: name for student in students if (name := _run_together(student.name)) in groups}
    matches = {key: Match(groups[name], False) for key, name in teams.items() if claims[name] == 1}
    taken = {row.line for match in matches.values() for row in match.rows}
    others = {student.key: student for student in students if student.key not in teams}
    found = _by_id(layout, "Moodle", list(others.values()))
    sure = {key for key in found if _is_participant(others[key], layout, found[key].rows[0], strictly=bool(groups))}
    if not groups and 2 * len(sure) >= len(found):  # these are people, and a name was changed or garbled
        return found
    return matches | {key: found[key] for key in sure if found[key].rows[0].line not in taken}


def _groups(layout: Layout, students: Sequence[Student]) -> dict[str, list[Row]]:
    """The rows of each group. In another language its column is the one that holds the download's names."""
    names = {_run_together(student.name) for student in students} - {""}
    for column in range(min(layout.grade_columns)):
        if column == layout.id_column or column in layout.name_columns:
            continue
        groups: dict[str, list[Row]] = defaultdict(list)
        for row in layout.rows:
            if group := _run_together(row[column]):
                groups[group].append(row)
        if slug(layout.header[column]) == "group" or names & groups.keys():
            return groups
    return {}


def _is_participant(student: Student, layout: Layout, row: Row, *, strictly: bool) -> bool:
    """Blind marking has the word of `Participant 12` for a name. Older sites put the group's name before a member's."""
    own = _run_together(student.name)
    if own.endswith((*_spellings(layout.name(row)), _run_together(row[layout.id_column or 0]).rstrip("0123456789"))):
        return True
    shared = set(slug(student.name).split("-")) & set(slug(layout.name(row)).split("-"))
    return not strictly and (not layout.name(row) or any(len(word) > 1 for word in shared))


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
        if platform == "Brightspace":
            # Its download has an internal id, which may happen to be a classmate's OrgDefinedId.
            name, school_id = _name_and_school_id(student.name)
            own = rows.get(_plain_id(school_id)) or [row for row in own if _may_be(name, layout.name(row))]
        found[student.key] = own
    return _one_to_one(found, by_name=False)


def _by_name(layout: Layout, platform: str, rows: list[Row], students: list[Student]) -> dict[str, Match]:
    by_spelling: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        for spelling in _spellings(layout.name(row)):
            by_spelling[spelling].append(row)
    found = {
        student.key: by_spelling.get(_run_together(student.name))
        or by_spelling.get(_run_together(_name_and_school_id(student.name)[0]) if platform == "Brightspace" else "", [])
        for student in students
    }
    return _one_to_one(found, by_name=True)


def _one_to_one(found: dict[str, list[Row]], *, by_name: bool) -> dict[str, Match]:
    lines = {key: {row.line for row in rows} for key, rows in found.items()}
    claims = Counter(line for own in lines.values() for line in own)
    return {
        key: Match(rows[:1], by_name)
        for key, rows in found.items()
        if len(lines[key]) == 1 and claims[rows[0].line] == 1
    }


def _spellings(name: str) -> set[str]:
    """The name run together, with the family name first or last."""
    words = slug(name).split("-")[:12]
    return {"".join(words[at:] + words[:at]) for at in range(len(words))} - {""}


def _run_together(name: str) -> str:
    return slug(name).replace("-", "")


def _name_and_school_id(text: str) -> tuple[str, str]:
    """From Brightspace's `Ada Byron 1001`, `Ada Byron - 1001` or `abyron - Ada Byron`."""
    found = ID_AFTER_NAME.fullmatch(text) or ID_BEFORE_NAME.fullmatch(text)
    return (found["name"], found["id"]) if found else (text, "")


def _may_be(name: str, other: str) -> bool:
    own, theirs = (set(slug(text).split("-")) - {""} for text in (name, other))
    return own <= theirs or theirs <= own


def _plain_id(text: str) -> str:
    text = text.strip().lstrip("#'").casefold()
    if number := FORMATTED_ID.fullmatch(text):
        return re.sub(r"\D", "", number[1]).lstrip("0") or "0"  # Excel drops leading zeros
    return text
