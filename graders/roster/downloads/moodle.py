"""Moodle: folders or flat files, `<Full Name>_<participant>_assignsubmission_<plugin>[_<file>]`.

A team's has the group's name and the group's id in their place, and the default team's has no number.
"""

import re

from .attempts import FEEDBACK_FILE, Attempt, Item, Recognised
from .typed_text import is_page

NAMED = re.compile(r"(?P<owner>(?P<name>.*?)(?:_(?P<id>\d*))?_assignsubmission_)(?P<plugin>[a-z]+)(?:_(?P<file>.*))?")


def read(items: list[Item]) -> Recognised:
    recognised = Recognised()
    for item in items:
        if named := NAMED.fullmatch(item.name):
            recognised.attempts.append(_attempt(named, item))
        else:
            recognised.strays.append(item)
    return recognised


def _attempt(named: re.Match[str], item: Item) -> Attempt:
    is_upload = named["plugin"] == "file"
    folder = item.name if is_upload and not named["file"] else f"{named['owner']}file_"
    files = item.files(named["file"])
    pages = [] if is_upload else [entry for path, entry in files if is_page(path)]
    return Attempt(
        who=named["id"] or f"/{named['name']}",
        name=named["name"],
        id=named["id"] or "",
        feedback_name=f"{named['owner']}file_{FEEDBACK_FILE}" if item.file else f"{folder}/{FEEDBACK_FILE}",
        files=[(path, entry) for path, entry in files if entry not in pages],
        typed=pages,
    )
