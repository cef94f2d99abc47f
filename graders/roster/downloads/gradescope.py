"""Gradescope: folders `submission_<id>`, and a YAML file that says whose each is."""

import re
from datetime import datetime
from typing import Any

import yaml

from .attempts import FEEDBACK_FILE, Attempt, Item, Recognised

METADATA_FILE = "submission_metadata.yml"
FOLDER = re.compile(r"submission_(\d+)")
ENTRY_START = re.compile(r"""^["']?(submission_\d+)["']?:.*\n""", re.MULTILINE)
MAX_FIELD_LENGTH = 20_000


def read(items: list[Item]) -> Recognised:
    metadata = next((item for item in items if item.name == METADATA_FILE), None)
    _, *parts = ENTRY_START.split(metadata.text() + "\n") if metadata else [""]
    entries = dict(zip(parts[::2], parts[1::2], strict=True))
    recognised = Recognised()
    for item in items:
        if FOLDER.fullmatch(item.name):
            recognised.attempts += _attempts(item, entries.pop(item.name, ""))
        elif item is not metadata:
            recognised.strays.append(item)
    for folder, entry in entries.items():  # listed, with no folder: a zip leaves out an empty one
        recognised.attempts += _attempts(Item(folder), entry)
    return recognised


def _attempts(folder: Item, entry: str) -> list[Attempt]:
    """One for each member of the group."""
    listed = _field(entry, "submitters")
    people = [person for person in listed if isinstance(person, dict)] if isinstance(listed, list) else []
    attempts = []
    for person in people or [{}]:
        name, sid, email = (_text(person, key) for key in ("name", "sid", "email"))
        attempts.append(
            Attempt(
                who=f"{sid} {email or name}" if sid or email else f"{name} {folder.name}",
                name=name or folder.name,
                id=sid or email or folder.name.removeprefix("submission_"),
                email=email,
                feedback_name=f"{folder.name}/{FEEDBACK_FILE}",
                files=folder.files(),
                submitted=_time(_field(entry, "created_at")),
                notes=[] if people else [f"{METADATA_FILE} does not say whose this is."],
            )
        )
    return attempts


def _field(entry: str, key: str) -> object:
    """Only the fields that we need are parsed. The rest is long, and holds stray lines and Ruby's own tags."""
    lines = entry.lstrip("\n")
    indent = " " * (len(lines) - len(lines.lstrip(" ")))
    found = re.search(rf"""^{indent}["']?:?{key}["']?:.*\n(?:{indent}[ -].*\n|\n)*""", lines, re.MULTILINE)
    if not found or len(found[0]) > MAX_FIELD_LENGTH:
        return None
    try:
        table = yaml.load(found[0], yaml.BaseLoader)  # all values stay text, so an id keeps its leading zeros
    except (yaml.YAMLError, RecursionError):
        return None
    return next(iter(table.values())) if isinstance(table, dict) else None


def _text(person: dict[str, Any], key: str) -> str:
    value = person.get(f":{key}", person.get(key))
    return value.strip() if isinstance(value, str) and value not in ("null", "~") else ""


def _time(value: object) -> datetime | None:
    try:
        return datetime.fromisoformat(re.sub(r" (?=Z$|[+-]\d\d:?\d\d$)", "", str(value)))
    except ValueError:
        return None
