"""Brightspace: a folder an attempt, `<user>-<assignment> - <Name> - <Mon D, YYYY hmm AM>`, and an index.html.

Some sites put the school's id before or after the name. It stays in the name, where the gradebook looks for it.
"""

import re
from datetime import datetime

from .attempts import FEEDBACK_FILE, Attempt, Item, Recognised
from .typed_text import is_page

NAMED = re.compile(
    r"(?P<stem>(?P<first>\d+)-(?P<second>\d+) ?- (?P<name>.+?) ?- "
    r"(?P<time>(?:(?!- ).)*(?<!\d)(?:19|20)\d\d(?!\d|\s?- ).*?))(?: - (?P<file>.+))?"
)
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
TIME = re.compile(
    r"(?:(?P<month>[a-z]+)\.? (?P<day>\d\d?)|(?P<day_first>\d\d?) (?P<month_second>[a-z]+)\.?),? (?P<year>\d{4}),? "
    r"(?P<hour>\d\d?)[:_.]?(?P<minute>\d\d)(?: ?(?P<half>[ap])\.?m\.?)?(?: ?\(\d+\))?"
)


def read(items: list[Item]) -> Recognised:
    recognised = Recognised()
    found = []
    for item in items:
        if named := NAMED.fullmatch(item.name):
            found.append((named, item))
        elif item.name.lower() != "index.html":
            recognised.strays.append(item)
    # The assignment's number is the one that everyone shares.
    firsts, seconds = ({named[number] for named, _ in found} for number in ("first", "second"))
    user = "second" if len(firsts) < len(seconds) else "first"
    for named, item in found:
        time, files = _time(named["time"]), item.files(named["file"])
        recognised.attempts.append(
            Attempt(
                who=named[user],
                name=named["name"],
                key_name=named["name"].partition(" - ")[0],
                id=named[user],
                feedback_name=f"{named['stem']}{' - ' if item.file else '/'}{FEEDBACK_FILE}",
                files=files,
                typed=[entry for path, entry in files if is_page(path)]
                if all(is_page(path) for path, _ in files)
                else [],
                submitted=time,
                unread_time="" if time else named["time"],
            )
        )
    return recognised


def _time(text: str) -> datetime | None:
    if not (time := TIME.fullmatch(text.lower().strip())):
        return None
    hour = int(time["hour"])
    if time["half"]:
        hour = hour % 12 + (12 if time["half"] == "p" else 0)
    try:
        month = MONTHS.index((time["month"] or time["month_second"])[:3]) + 1
        return datetime(int(time["year"]), month, int(time["day"] or time["day_first"]), hour, int(time["minute"]))
    except ValueError:
        return None
