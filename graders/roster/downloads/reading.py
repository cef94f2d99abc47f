"""Recognises a download's platform, and picks the attempt that counts for each student."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from ...errors import CroupierError
from ..names import slug
from ..records import Student
from . import blackboard, brightspace, canvas, gradescope, moodle
from .attempts import Attempt, Files, Item, Recognised, top_items
from .entries import open_entries
from .one_student import is_one_program, is_one_students
from .plain import read_loose
from .typed_text import with_typed_text

# Canvas is last because its names are the least distinctive: a tie goes to the earlier platform.
PLATFORMS: dict[str, Callable[[list[Item]], Recognised]] = {
    "Moodle": moodle.read,
    "Blackboard": blackboard.read,
    "Brightspace": brightspace.read,
    "Gradescope": gradescope.read,
    "Canvas": canvas.read,
}
NO_PLATFORM = "plain"
MAX_WRAPPING_FOLDERS = 4
MAX_STUDENTS = 20_000


@dataclass
class HandIn:
    """The attempt that counts."""

    student: Student
    files: Files
    earlier_attempts: int = 0
    doubt: str = ""  # why we cannot tell which files count


@dataclass
class Download:
    platform: str
    hand_ins: list[HandIn]  # by name


@contextmanager
def open_download(path: Path, leave_out: Collection[Path] = ()) -> Iterator[Download]:
    with open_entries(path, leave_out) as entries:
        items = top_items([(entry.path, entry) for entry in entries])
        platform, attempts = _on_a_platform(items) or (NO_PLATFORM, read_loose(_unwrapped(items, path)))
        by_student: dict[str, list[Attempt]] = defaultdict(list)
        for attempt in attempts:
            by_student[attempt.who].append(attempt)
        if not by_student:
            raise CroupierError(f"{path} holds no submissions.")
        if len(by_student) > MAX_STUDENTS:
            raise CroupierError(f"{path} holds more than {MAX_STUDENTS:,} submissions. Grade it in parts.")
        students = sorted(by_student.values(), key=lambda own: (slug(own[0].name), own[0].id))
        yield Download(platform, [_hand_in(key, own) for key, own in zip(_keys(students), students, strict=True)])


def _on_a_platform(items: list[Item], depth: int = 0) -> tuple[str, list[Attempt]] | None:
    by_platform = {platform: read(items) for platform, read in PLATFORMS.items()}
    platform, recognised = max(by_platform.items(), key=lambda pair: len(pair[1].attempts))
    # One student's file that happens to look like a platform's does not make the class that platform's.
    if recognised.attempts and 3 * len(recognised.attempts) >= len(recognised.strays):
        return platform, recognised.attempts + _strays(recognised.strays, platform)
    folders = [item for item in items if not item.file]
    if len(folders) != 1 or depth == MAX_WRAPPING_FOLDERS:
        return None
    return _on_a_platform(top_items(folders[0].inside) + [item for item in items if item.file], depth + 1)


def _strays(items: list[Item], platform: str) -> list[Attempt]:
    attempts = read_loose(items)
    for attempt in attempts:
        attempt.notes.append(f"This is not named as {platform} names a submission, so it has no id.")
    return attempts


def _unwrapped(items: list[Item], download: Path) -> list[Item]:
    """Zipping a class's folder puts it all inside one folder, which is no student. A class of one is."""
    if is_one_program(items):  # the download is itself one student's folder
        inside = [(path if item.file else item.name / path, entry) for item in items for path, entry in item.files()]
        return [Item(download.resolve().name if download.is_dir() else download.stem, inside=inside)]
    for _ in range(MAX_WRAPPING_FOLDERS):
        if len(items) != 1 or not (inner := top_items(items[0].inside)):
            break
        is_lone_file = len(inner) == 1 and inner[0].file and items[0].name != download.stem
        if is_lone_file or is_one_students(items[0].name, inner):
            break
        items = inner
    return items


def _keys(students: list[list[Attempt]]) -> list[str]:
    """From the name and id alone where those suffice, so that a later download gives the same keys."""
    parts = ((slug(own[0].key_name or own[0].name)[:40], slug(own[0].id)[:20]) for own in students)
    wanted = ["-".join(filter(None, both)) or "student" for both in parts]
    counts = Counter(wanted)
    keys: dict[str, None] = {}
    for key, own in zip(wanted, students, strict=True):
        if counts[key] > 1:
            told_apart_by = (own[0].name, own[0].id, own[0].email, [entry.path.suffix for _, entry in own[0].files[:1]])
            key += "_" + hashlib.sha256(ascii(told_apart_by).encode()).hexdigest()[:4]
        while key in keys:
            key += "_"
        keys[key] = None
    return list(keys)


def _hand_in(key: str, attempts: list[Attempt]) -> HandIn:
    by_time: dict[tuple[str, str], list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        by_time[str(attempt.submitted), attempt.unread_time].append(attempt)
    latest = max(by_time.values(), key=lambda parts: _seconds(parts[0]))
    first = next((part for part in latest if part.files), latest[0])
    notes = [note for part in latest for note in part.notes]
    earlier = len(by_time) - 1
    unordered = earlier and any(attempt.submitted is None for attempt in attempts)
    if earlier and not unordered:
        notes.append(f"The latest of {earlier + 1} attempts was graded.")
    if first.unread_time:
        notes.append(f"The time of submission, `{first.unread_time}`, could not be read.")
    student = Student(
        key=key,
        name=first.name or key,
        id=first.id,
        email=first.email,
        feedback_name=first.feedback_name,
        submitted=first.submitted,
        marked_late=first.marked_late,
        last_attachment=first.last_attachment,
        notes=list(dict.fromkeys(notes)),
    )
    doubt = f"There are {earlier + 1} attempts, and no readable times to tell the latest by." if unordered else ""
    entries = [file for part in latest for file in part.files]
    files = with_typed_text(
        [file for file in entries if file[1].is_file], [page for part in latest for page in part.typed]
    )
    if not any(entry.size for _, entry in files) and (
        left_out := [entry.left_out for _, entry in entries if entry.left_out]
    ):
        doubt = doubt or f"All that was handed in is {left_out[0]}, a link or a tool's folder, which is not opened."
    return HandIn(student, files, earlier, doubt)


def _seconds(attempt: Attempt) -> float:
    """A number to order attempts by, whether or not their times have zones."""
    if (time := attempt.submitted) is None:
        return float("-inf")
    return (time.replace(tzinfo=None) - datetime.min - (time.utcoffset() or timedelta())).total_seconds()
