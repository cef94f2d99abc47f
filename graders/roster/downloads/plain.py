"""No platform: a file, a folder or an archive for each student, named after them."""

from pathlib import PurePosixPath

from ...archives import archive_suffix
from ...languages import LANGUAGES
from ...languages.file_kinds import kind_of
from .attempts import Attempt, Item
from .one_student import PAPER


def read_loose(items: list[Item]) -> list[Attempt]:
    """ada.h and ada_manual.pdf go with ada.c. Two programs of one name may be two people's, so each gets a row."""
    attempts: list[Attempt] = []
    by_name: dict[str, Attempt] = {}
    for number, item in enumerate(sorted(items, key=_is_companion)):
        name = _without_suffix(item.name) if item.file else item.name
        if _is_companion(item) and (
            owner := by_name.get(name.casefold()) or by_name.get(PAPER.sub("", name).casefold())
        ):
            owner.files += item.files()
            continue
        attempts.append(Attempt(who=f"/{number}", name=name, feedback_name=f"{name}.html", files=item.files()))
        by_name.setdefault(name.casefold(), attempts[-1])
    return attempts


def _without_suffix(name: str) -> str:
    return name[: -len(suffix)] if (suffix := archive_suffix(name)) else PurePosixPath(name).stem


def _is_companion(item: Item) -> bool:
    """A notebook is one too, since it is often handed in beside its own export."""
    name = item.name.lower()
    is_program = archive_suffix(name) or (kind_of(name) in LANGUAGES and not name.endswith(".ipynb"))
    return bool(item.file) and not is_program
