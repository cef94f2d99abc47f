"""Moodle: folders or flat files, `<Full Name>_<participant>_assignsubmission_<plugin>[_<file>]`."""

import re

from .attempts import FEEDBACK_FILE, Attempt, Item, Reading

NAMED = re.compile(r"(?P<owner>(?P<name>.*?)_(?P<id>\d+)_assignsubmission_)(?P<plugin>[a-z]+)(?:_(?P<file>.*))?")


def read(items: list[Item]) -> Reading:
    reading = Reading()
    for item in items:
        if named := NAMED.fullmatch(item.name):
            reading.attempts.append(_attempt(named, item))
        else:
            reading.strays.append(item)
    return reading


def _attempt(named: re.Match[str], item: Item) -> Attempt:
    is_upload = named["plugin"] == "file"
    folder = item.name if is_upload and not named["file"] else f"{named['owner']}file_"
    return Attempt(
        who=named["id"],
        name=named["name"],
        id=named["id"],
        feedback_name=f"{named['owner']}file_{FEEDBACK_FILE}" if item.file else f"{folder}/{FEEDBACK_FILE}",
        files=item.files(named["file"]) if is_upload else [],
        notes=[] if is_upload else [f"The student's `{named['plugin']}` entry is not graded."],
    )
