"""A student's files as a marker wants them: out of their archives, the program first, then the papers."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from ..archives import archive_suffix, unpack
from ..errors import CroupierError
from ..languages.file_kinds import kind_of
from ..languages.submitted_files import plain_files
from ..text_files import decode_text

MAX_FILES = 200
MAX_ARCHIVES = 5
MAX_TEXT_BYTES = 200_000
# No browser runs anything in these. SVG and HTML are shown as the text that they are.
MEDIA_TYPES = {
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
}
PAPERS = (".pdf", ".md", ".txt", ".rst", ".docx", ".odt", ".rtf", ".html")

Kind = Literal["code", "text", "pdf", "image", "other"]


class HandedIn(NamedTuple):
    name: str
    path: Path

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def kind(self) -> Kind:
        if self.suffix in MEDIA_TYPES:
            return "pdf" if self.suffix == ".pdf" else "image"
        if kind_of(self.name):
            return "code"
        with self.path.open("rb") as file:
            return "other" if "\0" in decode_text(file.read(2048)) or archive_suffix(self.name) else "text"

    @property
    def is_paper(self) -> bool:
        return not kind_of(self.name) and (self.suffix in PAPERS or self.name.lower().endswith("readme"))

    def text(self) -> str:
        with self.path.open("rb") as file:
            text = decode_text(file.read(MAX_TEXT_BYTES))
            return text + "\n(The rest is left out here.)" * bool(file.read(1))


def handed_in(folder: Path, graded: list[str], scratch: Path) -> list[HandedIn]:
    """`graded` names the sources that were graded. Archives are unpacked into `scratch`, once."""

    def place(file: HandedIn) -> tuple[int, bool, bool, bool, bool]:
        as_graded = next((at for at, name in enumerate(graded) if f"/{file.name}".endswith(f"/{name}")), len(graded))
        return (
            as_graded,
            not kind_of(file.name),
            not file.is_paper,
            "manual" not in file.name.lower(),
            file.suffix != ".pdf",
        )

    return sorted(_files(folder, scratch), key=place)[:MAX_FILES]


def _files(folder: Path, scratch: Path) -> Iterator[HandedIn]:
    files = plain_files(folder) if folder.is_dir() else {}
    for number, name in enumerate([name for name in files if archive_suffix(name)][:MAX_ARCHIVES]):
        into = scratch / str(number)
        with suppress(CroupierError, FileNotFoundError):  # it is then listed as it is
            if not into.exists():
                unpack(files[name], draft := scratch / f"{number}.draft")
                draft.rename(into)
            files |= {f"{name}/{inner}": path for inner, path in plain_files(into).items()}
            del files[name]
    return (HandedIn(name, path) for name, path in files.items())
