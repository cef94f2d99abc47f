"""Blackboard: flat files, `<Assignment>_<username>_attempt_<time>_<file>`, and a receipt for each attempt."""

import re
from datetime import datetime
from os.path import commonprefix

from ...errors import CroupierError
from .attempts import FEEDBACK_FILE, Attempt, Item, Reading

NAMED = re.compile(r"(?P<stem>(?P<owner>.+?)_[^\W\d_]+_(?P<time>\d{4}(?:-\d\d){5}))(?:\.txt|_(?P<file>.+))")
RECEIPT_NAME = re.compile(r"[^:\n]{1,30}: *(?P<name>.{1,200}?)(?: \((?P<username>[^()\n]{1,100})\))? *$", re.MULTILINE)


def read(items: list[Item]) -> Reading:
    reading = Reading()
    found = []
    for item in items:
        if (named := NAMED.fullmatch(item.name)) and (time := _time(named["time"])):
            found.append((named, item, time))
        else:
            reading.strays.append(item)
    receipts = {named["owner"]: line for named, item, _ in found if not named["file"] and (line := _name_line(item))}
    title_length = commonprefix([named["owner"] for named, _, _ in found]).rfind("_") + 1  # noqa: RUF071 (no paths)
    for named, item, time in found:
        receipt = receipts.get(named["owner"])
        username = (receipt and receipt["username"]) or named["owner"][title_length:]
        reading.attempts.append(
            Attempt(
                who=named["owner"],
                name=receipt["name"] if receipt else username,
                id=username,
                feedback_name=f"{named['stem']}_{FEEDBACK_FILE}",
                files=item.files(named["file"]) if named["file"] else [],
                submitted=time,
            )
        )
    return reading


def _time(text: str) -> datetime | None:
    try:
        return datetime.strptime(text, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        return None


def _name_line(receipt: Item) -> re.Match[str] | None:
    """The receipt's first line, `Name: Ada Byron (abyron)`, whatever the site's word for Name."""
    try:
        return RECEIPT_NAME.match(receipt.text().lstrip())
    except CroupierError:
        return None
