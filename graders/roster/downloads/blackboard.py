"""Blackboard: flat files, `<Assignment>_<username>_attempt_<time>_<file>`, and a receipt for each attempt."""

import re
from datetime import datetime
from os.path import commonprefix
from pathlib import PurePosixPath

from ...errors import CroupierError
from .attempts import FEEDBACK_FILE, Attempt, Item, Recognised
from .entries import Entry

NAMED = re.compile(r"(?P<stem>(?P<owner>.+?)_[^\W\d_]+_(?P<time>\d{4}(?:-\d\d){5}))(?:\.txt|_(?P<file>.+))")
RECEIPT_NAME = re.compile(r"[^:\n]{1,30}: *(?P<name>.{1,200}?)(?: \((?P<username>[^()\n]{1,100})\))? *$", re.MULTILINE)
RECEIPT_FIELDS = re.compile(
    r"^Submission Field:(?P<text>.*?)(?:^Comments:(?P<comments>.*?))?(?:^Files:|\Z)", re.M | re.S
)
NOTHING_TYPED = re.compile(r"\s*There (is|are) no student .{1,40} for this assignment\.\s*")


def read(items: list[Item]) -> Recognised:
    recognised = Recognised()
    found = []
    for item in items:
        if (named := NAMED.fullmatch(item.name)) and (time := _time(named["time"])):
            found.append((named, item, time))
        else:
            recognised.strays.append(item)
    receipts = {named["owner"]: line for named, item, _ in found if not named["file"] and (line := _name_line(item))}
    title_length = commonprefix([named["owner"] for named, _, _ in found]).rfind("_") + 1  # noqa: RUF071 (no paths)
    with_files = {named["stem"] for named, _, _ in found if named["file"]}
    for named, item, time in found:
        receipt = receipts.get(named["owner"])
        username = (receipt and receipt["username"]) or named["owner"][title_length:]
        recognised.attempts.append(
            Attempt(
                who=named["owner"],
                name=receipt["name"] if receipt else username,
                id=username,
                feedback_name=f"{named['stem']}_{FEEDBACK_FILE}",
                files=item.files(named["file"]) if named["file"] else [],
                typed=[] if named["file"] else _typed(item, is_all=named["stem"] not in with_files),
                submitted=time,
            )
        )
    return recognised


def _time(text: str) -> datetime | None:
    try:
        return datetime.strptime(text, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        return None


def _typed(receipt: Item, *, is_all: bool) -> list[Entry]:
    """A receipt in words that we do not know may hold the work, if there is no file."""
    try:
        fields = RECEIPT_FIELDS.search(receipt.text())
    except CroupierError:
        fields = None
    if not fields:
        return [receipt.file] if is_all and receipt.file else []
    texts = [text for text in fields.groups() if text and not NOTHING_TYPED.fullmatch(text)]
    return [Entry.holding(PurePosixPath(receipt.name), text) for text in texts]


def _name_line(receipt: Item) -> re.Match[str] | None:
    """The receipt's first line, `Name: Ada Byron (abyron)`, whatever the site's word for Name."""
    try:
        return RECEIPT_NAME.match(receipt.text().lstrip())
    except CroupierError:
        return None
