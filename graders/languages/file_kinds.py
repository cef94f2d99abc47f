"""What a file's name says about it."""

from pathlib import PurePosixPath

from . import LANGUAGES

HEADER = "header"
KINDS = {
    **{suffix: key for key, language in LANGUAGES.items() for suffix in language.suffixes},
    **{suffix: HEADER for language in LANGUAGES.values() for suffix in language.header_suffixes},
}


def code_path(name: str) -> PurePosixPath:
    """The name without the `.txt` that Notepad and some upload forms add."""
    path = PurePosixPath(name)
    inner = path.with_suffix("") if path.suffix.lower() == ".txt" else path
    return inner if inner.suffix.lower() in KINDS else path


def kind_of(name: str) -> str | None:
    """A key of LANGUAGES, HEADER, or None for what is not code."""
    return KINDS.get(code_path(name).suffix.lower())


def language_of(main_file: str) -> str:
    """The key of the language that a program is in."""
    return KINDS[code_path(main_file).suffix.lower()]
