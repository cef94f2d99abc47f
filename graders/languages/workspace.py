"""Laying a submission out in its sandbox."""

import shutil
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from .base import Source, Submission


def write_sources(sources: Iterable[Source], folder: Path) -> None:
    for source in sources:
        path = folder / source.name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source.text, encoding="utf-8", errors="replace")


def working_folder(submission: Submission, folder: Path) -> Path:
    """Copy the data files into `folder`, and give the place in it where the main source belongs."""
    if submission.folder:
        shutil.copytree(submission.folder, folder, symlinks=True, dirs_exist_ok=True)
    working = folder / PurePosixPath(submission.sources[0].name).parent
    working.mkdir(parents=True, exist_ok=True)
    return working


def copy_shim(shim: Path, into: Path) -> None:
    """A confined program cannot read the kit, so it gets a copy."""
    shutil.copytree(shim, into, ignore=shutil.ignore_patterns("__pycache__"), copy_function=shutil.copyfile)
