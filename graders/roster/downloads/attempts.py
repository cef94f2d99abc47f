"""What the reader of each platform's download is given, and what it gives back."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import PurePosixPath

from ...archives import MAX_BYTES
from .entries import Entry

FEEDBACK_FILE = "feedback.html"

Files = list[tuple[PurePosixPath, Entry]]  # each under the path that the student gave it


@dataclass
class Item:
    """A file or folder at the top of the download."""

    name: str
    file: Entry | None = None
    inside: Files = field(default_factory=list)  # a folder's entries, its subfolders among them

    def files(self, renamed: str | None = None) -> Files:
        """What it holds. A platform's prefix makes a lone file's name differ from the one that the student gave."""
        if self.file:
            return [(PurePosixPath(renamed if renamed and renamed.strip(".") else self.name), self.file)]
        return [(path, entry) for path, entry in self.inside if entry.is_file or entry.left_out]

    def text(self) -> str:
        """The text of a platform's own file."""
        return self.file.text(MAX_BYTES) if self.file else ""


@dataclass(kw_only=True)
class Attempt:
    """All or part of what one student handed in at one time."""

    who: str  # the same for all of a student's attempts, and for nobody else's
    name: str
    key_name: str = ""  # names the student's folder and report, where `name` does not
    id: str = ""
    email: str = ""
    feedback_name: str
    files: Files
    typed: list[Entry] = field(default_factory=list)  # pages that hold what was typed into the platform
    submitted: datetime | None = None
    marked_late: bool = False
    last_attachment: int = 0
    notes: list[str] = field(default_factory=list)
    unread_time: str = ""  # a time of submission in a form that we do not know


@dataclass
class Recognised:
    """A download as one platform would have it."""

    attempts: list[Attempt] = field(default_factory=list)
    strays: list[Item] = field(default_factory=list)  # not named in this platform's way


def top_items(entries: Files) -> list[Item]:
    items: dict[tuple[str, int], Item] = {}
    for number, (path, entry) in enumerate(entries):
        name, *rest = path.parts
        if entry.is_file and not rest:
            items[name, number] = Item(name, entry)
        else:
            folder = items.setdefault((name, -1), Item(name))
            if rest:
                folder.inside.append((PurePosixPath(*rest), entry))
    return [item for item in items.values() if not item.name.startswith(".")]
