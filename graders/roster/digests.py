"""Digests of everything that a result depends on, to tell when it must be graded again."""

import hashlib
import os
import shutil
import sys
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path

import msgspec

from ..assignment.model import Assignment
from ..languages.supplied import supplied_files

GRADER = Path(__file__).parent.parent
# These parts of the package, and the course material installed in it, decide no verdict.
NOT_THE_GRADER = frozenset({"assignments", "cli", "demo", "manuals", "reference", "reports", "roster", "web_review"})
COMPILERS = ("gcc", "g++", "cc", "c++", "javac", "octave-cli", "octave")


def file_digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def file_digests(folder: Path) -> set[bytes]:
    return {file_digest(path) for path in folder.rglob("*") if path.is_file()}


def folder_digest(folder: Path) -> str:
    return _files_digest(folder, folder.rglob("*"))


def assignment_digest(assignment: Assignment) -> str:
    """Of what can change a verdict. Comments, titles, points, hiding and items marked by hand cannot."""
    checks = [row.id for row in assignment.rubric if not row.by_hand]
    meaning = msgspec.structs.asdict(assignment) | {"rubric": checks}
    meaning |= dict.fromkeys(("file", "rules_file", "title", "course", "due", "prose"))
    data = (os.fsencode(name) + file_digest(path) for name, path in sorted(supplied_files(assignment).items()))
    return _digest([msgspec.json.encode(meaning, order="deterministic"), *data])


def grader_digest() -> str:
    parts = [part for part in GRADER.iterdir() if part.name not in NOT_THE_GRADER]
    files = [*parts, *(file for part in parts for file in part.rglob("*"))]
    return _files_digest(GRADER, (file for file in files if "__pycache__" not in file.parts))


def tools_digest() -> str:
    """Of the compilers and Python packages at hand. Installing or upgrading one can settle an open verdict."""
    packages = sorted(f"{package.name} {package.version}" for package in distributions())
    compilers = [Path(found).resolve() for found in map(shutil.which, COMPILERS) if found]
    return _digest([ascii((sys.version, packages, [(str(path), path.stat().st_mtime) for path in compilers])).encode()])


def _files_digest(root: Path, paths: Iterable[Path]) -> str:
    return _digest(
        bytes(path.relative_to(root)) + b"\0" + file_digest(path) for path in sorted(paths) if path.is_file()
    )


def _digest(parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part)
    return digest.hexdigest()[:24]
