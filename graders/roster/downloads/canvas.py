"""Canvas: flat files, `<lastfirst>[_LATE]_<user>_<attachment>_<file>`."""

import re
from collections import defaultdict

from ...archives import archive_suffix
from ...languages import LANGUAGES
from ...languages.file_kinds import kind_of
from .attempts import FEEDBACK_FILE, Attempt, Item, Recognised
from .canvas_names import possible_names, under_own_names

UPLOAD = r"(?:(?P<attachment>\d{1,20})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]+)_{UPLOAD}")
NAMED = re.compile(rf"(?P<name>.*?)(?P<late>_(?:LATE|late))?_(?P<id>\d+)_{UPLOAD}")
ANONYMOUS_NAME = "anon"
ANONYMOUS_NOTE = "The download is anonymous, and no gradebook holds its ids."

Upload = tuple[re.Match[str], Item]


def read(items: list[Item]) -> Recognised:
    recognised = Recognised()
    uploads: dict[tuple[str, str], list[Upload]] = defaultdict(list)
    for item in items:
        if named := _named(item.name):
            uploads[named["name"], named["id"]].append((named, item))
        else:
            recognised.strays.append(item)
    # In alice_2025_1_fifty.py and bob_2025_1_fifty.py the numbers are no ids.
    if 2 * len({user for _, user in uploads}) <= len(uploads):
        return Recognised(strays=items)
    recognised.attempts = [_attempt(own) for own in uploads.values()]
    return recognised


def named_upload(name: str) -> re.Match[str] | None:
    """The parts of an uploaded file's name. Typed text and links have no attachment number."""
    return named if (named := _named(name)) and named["file"] else None


def _named(name: str) -> re.Match[str] | None:
    return ANONYMOUS.fullmatch(name) or NAMED.fullmatch(name)


def _attempt(uploads: list[Upload]) -> Attempt:
    uploads.sort(key=lambda upload: -int(upload[0]["attachment"] or 0))
    newest = uploads[0][0]
    files = [(named, item) for named, item in uploads if named["file"]]
    typed = [(named["typed"], item.file) for named, item in uploads if named["typed"] and item.file]
    notes = [f"The student handed in {'a link' if 'link' in kind else 'typed text'}." for kind, _ in typed]
    answered = max((named for named, _ in files), key=_suits_feedback, default=None)
    return Attempt(
        who=f"{newest['name']}_{newest['id']}",
        name=newest["name"],
        id=newest["id"],
        feedback_name=answered.string if answered else newest.string[: newest.start("typed")] + FEEDBACK_FILE,
        files=under_own_names([file for named, item in files for file in item.files(named["file"])]),
        typed=[page for _, page in typed],
        marked_late=bool(newest["late"]),
        last_attachment=int(newest["attachment"] or 0),
        notes=notes + [ANONYMOUS_NOTE] * (newest.re is ANONYMOUS),
    )


def _suits_feedback(named: re.Match[str]) -> tuple[bool, ...]:
    """Feedback reaches the student as a file of their upload's kind, and an archive can hold the whole report."""
    name = possible_names(named["file"])[-1].lower()
    return bool(archive_suffix(name)), kind_of(name) in LANGUAGES and not name.endswith(".mlx"), name.endswith(".txt")
