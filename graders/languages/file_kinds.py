"""What a file's name says about it."""

from pathlib import PurePosixPath

KINDS = {
    ".c": "c",
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".c++", ".cp"), "cpp"),
    **dict.fromkeys((".h", ".hpp", ".hh", ".hxx", ".inl", ".tpp"), "header"),
    **dict.fromkeys((".py", ".pyw", ".ipynb"), "python"),
    **dict.fromkeys((".m", ".mlx"), "matlab"),
}


def code_path(name: str) -> PurePosixPath:
    """The name without the `.txt` that Notepad and some upload forms add."""
    path = PurePosixPath(name)
    inner = path.with_suffix("") if path.suffix.lower() == ".txt" else path
    return inner if inner.suffix.lower() in KINDS else path


def kind_of(name: str) -> str | None:
    """A language, "header", or None for what is not code."""
    return KINDS.get(code_path(name).suffix.lower())
