"""What a file's name says about it."""

import re
from pathlib import PurePosixPath

from ..archives import archive_suffix
from . import LANGUAGES

HEADER = "header"
KINDS = {
    **{suffix: key for key, language in LANGUAGES.items() for suffix in language.suffixes},
    **{suffix: HEADER for language in LANGUAGES.values() for suffix in language.header_suffixes},
}
UNREAD_CODE = {".7z", ".rar", ".zipx", ".mlapp", ".jar", ".cs", ".js", ".ts", ".go", ".rs", ".rb", ".vb", ".r"}
# What Notepad, an upload form, a browser's second download or a file manager's copy puts after the real suffix.
AFTER_SUFFIX = re.compile(r"(?:\.txt| ?\(\d{1,3}\)|[ -]\d{1,3}|(?: -)? copy| )+$", re.IGNORECASE)


def code_path(name: str) -> PurePosixPath:
    """The name of a source file without what was added after its suffix, as in `fifty.py (1)` and `fifty.c.txt`."""
    inner = PurePosixPath(AFTER_SUFFIX.sub("", name))
    return inner if inner.suffix.lower() in KINDS else PurePosixPath(name)


def holds_unread_code(name: str) -> bool:
    """Whether a file that we did not take may well be, or hold, a program."""
    return bool(kind_of(name) in LANGUAGES or archive_suffix(name)) or PurePosixPath(name).suffix.lower() in UNREAD_CODE


def kind_of(name: str) -> str | None:
    """A key of LANGUAGES, HEADER, or None for what is not code."""
    return KINDS.get(code_path(name).suffix.lower())


def language_of(main_file: str) -> str:
    """The key of the language that a program is in."""
    return KINDS[code_path(main_file).suffix.lower()]
