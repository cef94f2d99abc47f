"""Adds a download to the class: who is new, who has handed in again, and whose earlier files still count."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import structs

from ..errors import CroupierError
from .digests import file_digests
from .downloads.reading import NO_PLATFORM
from .names import slug
from .records import Student
from .store import OutFolder, Roster, Submission

ABSENT = "Not in this download, and kept in the class."
REPLACED = "These files take the place of earlier ones, which are now under kept/."
OUTDATED = "The class has later files than this download's, and those still count."


@dataclass
class Enrolment:
    platform: str
    submissions: list[Submission] = field(default_factory=list)
    arrivals: dict[str, str] = field(default_factory=dict)  # by key in the class, the key that the download gave
    news: dict[str, str] = field(default_factory=dict)  # by key, what to tell the instructor


def enrol(earlier: Roster | None, platform: str, staged: list[Submission], download: Path, out: OutFolder) -> Enrolment:
    """Nobody leaves the class here."""
    known = earlier.submissions if earlier else []
    enrolment = Enrolment(_class_platform(earlier, platform, out))
    pairs = _pair(known, staged, enrolment.platform, by_report_name=platform == NO_PLATFORM)
    by_key = {submission.student.key: submission for submission in known}
    enrolment.news = dict.fromkeys(by_key.keys() - {old.student.key for old in pairs.values()}, ABSENT)
    source = download.resolve()
    for new in staged:
        staged_key = key = new.student.key
        new = structs.replace(new, source=source.as_uri())
        if old := pairs.get(staged_key):
            key = old.student.key
            if not source.is_relative_to(out.kept.resolve()) and _is_outdated(new, old, platform):
                enrolment.news |= {key: OUTDATED} if new.digest != old.digest else {}
                continue
            new = _in_place_of(old, new, platform, out)
            if new.digest != old.digest and not old.is_empty:
                enrolment.news[key] = REPLACED
        else:
            while key in by_key:
                key += "_"
        program = Path(out.programs.name, key, *Path(new.program).parts[2:]).as_posix()
        by_key[key] = structs.replace(new, student=structs.replace(new.student, key=key), program=program)
        enrolment.arrivals[key] = staged_key
    enrolment.submissions = sorted(by_key.values(), key=lambda one: (slug(one.student.name), one.student.id))
    return enrolment


def _class_platform(earlier: Roster | None, platform: str, out: OutFolder) -> str:
    """Plain files may join any class. Two platforms' ids would be taken for each other."""
    if not earlier or earlier.platform in (platform, NO_PLATFORM):
        return platform
    if platform == NO_PLATFORM:
        return earlier.platform
    raise CroupierError(
        f"{out.root} holds a class from {earlier.platform}, and this download is from {platform}. Use a new folder."
    )


def _pair(
    known: Sequence[Submission], staged: Sequence[Submission], platform: str, *, by_report_name: bool
) -> dict[str, Submission]:
    """By the download's keys, the same student in the class. A name alone never finds someone who has an id."""

    def platform_id(one: Submission) -> Hashable:
        return _platform_id(one.student, platform)

    def name(one: Submission) -> Hashable:
        return not one.student.id and slug(one.student.name)

    # From the surest sign to the least sure. Each pairs only those whom it singles out on both sides.
    signs: list[Callable[[Submission], Hashable]] = [
        lambda one: (platform_id(one), one.student.name, one.student.email, one.digest),
        lambda one: (platform_id(one), one.student.key, one.student.name),
        lambda one: (platform_id(one), one.student.name, Path(one.program).suffix),
        platform_id,
        name,
    ]
    pairs: dict[str, Submission] = {}

    def pair_by(of_known: Callable[[Submission], Hashable], of_staged: Callable[[Submission], Hashable]) -> None:
        taken = {old.student.key for old in pairs.values()}
        olds = dict(_singled_out([old for old in known if old.student.key not in taken], of_known))
        news = _singled_out([new for new in staged if new.student.key not in pairs], of_staged)
        pairs.update({new.student.key: olds[sign] for sign, new in news if sign in olds})

    for sign in signs:
        pair_by(sign, sign)
    if by_report_name:
        pair_by(lambda old: old.student.key, lambda new: new.student.name)
    return pairs


def _singled_out(
    submissions: list[Submission], sign: Callable[[Submission], Hashable]
) -> Iterator[tuple[Hashable, Submission]]:
    groups: dict[Hashable, list[Submission]] = defaultdict(list)
    for submission in submissions:
        groups[sign(submission)].append(submission)
    return ((shared, group[0]) for shared, group in groups.items() if shared and len(group) == 1)


def _platform_id(student: Student, platform: str) -> str:
    """A Brightspace download of one student does not show which of its two numbers is the student's."""
    numbers = platform == "Brightspace" and student.id and re.match(r"\d+-\d+", student.feedback_name)
    return numbers[0] if numbers else student.id


def _handed_in(student: Student, platform: str) -> float | None:
    """A number that grows with each attempt, where the platform gives one."""
    if student.submitted:
        return student.submitted.timestamp()
    if student.last_attachment:
        return student.last_attachment
    # Format 1 has that number only in the feedback's name.
    attachment = platform == "Canvas" and student.id and re.search(rf"_{student.id}_(\d+)_", student.feedback_name)
    return int(attachment[1]) if attachment else None


def _is_outdated(new: Submission, old: Submission, platform: str) -> bool:
    """Giving an old download again must not undo a resubmission."""
    if new.is_empty and not new.doubt and not old.is_empty:
        return True
    new_time, old_time = _handed_in(new.student, platform), _handed_in(old.student, platform)
    if new_time is not None and old_time is not None and new_time != old_time:
        return new_time < old_time
    return new.digest in old.replaced and new.source != old.source and not old.doubt


def _in_place_of(old: Submission, new: Submission, platform: str, out: OutFolder) -> Submission:
    student = old.student if old.student.id and not new.student.id else new.student
    is_same = new.digest == old.digest or _is_same_attempt(old, new, platform, out)
    replaced = old.replaced if is_same else [*old.replaced, old.digest]
    return structs.replace(
        new,
        student=student,
        earlier_attempts=max(new.earlier_attempts, old.earlier_attempts + (not is_same and not old.is_empty)),
        replaced=[digest for digest in replaced if digest != new.digest],
        same_as=sorted({*old.same_as, old.digest} - {new.digest}) if is_same else [],
    )


def _is_same_attempt(old: Submission, new: Submission, platform: str, out: OutFolder) -> bool:
    """Another release may have unpacked the very same upload under other names."""
    time = _handed_in(new.student, platform)
    if time is None or time != _handed_in(old.student, platform):
        return False
    before = file_digests(out.programs / old.student.key)
    return bool(before) and before <= file_digests(out.staged / new.student.key)
