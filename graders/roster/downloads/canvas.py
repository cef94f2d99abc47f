"""Canvas: flat files, `<lastfirst>[_LATE]_<user>_<attachment>_<file>`."""

import re
from collections import defaultdict

from .attempts import FEEDBACK_FILE, Attempt, Item, Reading

UPLOAD = r"(?:(?P<attachment>\d{1,20})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]+)_{UPLOAD}")
NAMED = re.compile(rf"(?P<name>.*?)(?P<late>_(?:LATE|late))?_(?P<id>\d+)_{UPLOAD}")
# What Canvas adds to a file name that the student has used before, ahead of the first or the last dot.
REPEAT_MARKS = re.compile(r"(?<=.)(?:-(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[1-9]\d?))+(?=\.|$)")

Upload = tuple[re.Match[str], Item]


def read(items: list[Item]) -> Reading:
    reading = Reading()
    uploads: dict[tuple[str, str], list[Upload]] = defaultdict(list)
    for item in items:
        if named := ANONYMOUS.fullmatch(item.name) or NAMED.fullmatch(item.name):
            uploads[named["name"], named["id"]].append((named, item))
        else:
            reading.strays.append(item)
    # In alice_2025_1_fifty.py and bob_2025_1_fifty.py the numbers are no ids.
    if 2 * len({user for _, user in uploads}) <= len(uploads):
        return Reading(strays=items)
    reading.attempts = [_attempt(own) for own in uploads.values()]
    return reading


def _attempt(uploads: list[Upload]) -> Attempt:
    uploads.sort(key=lambda upload: -int(upload[0]["attachment"] or 0))
    newest = uploads[0][0]
    attempt = Attempt(
        who=f"{newest['name']}_{newest['id']}",
        name=newest["name"],
        id=newest["id"],
        feedback_name=newest.string[: newest.start("file" if newest["file"] else "typed")] + FEEDBACK_FILE,
        files=[],
        marked_late=bool(newest["late"]),
    )
    taken = set()
    for named, item in uploads:
        if named["typed"]:
            attempt.notes.append(f"The student handed in {'a link' if 'link' in named['typed'] else 'typed text'}.")
            continue
        original = REPEAT_MARKS.sub("", named["file"])
        if original.casefold() in taken:
            attempt.notes.append(f"{named['file']} was passed over for a later upload of {original}.")
        else:
            taken.add(original.casefold())
            attempt.files += item.files(original)
    return attempt
