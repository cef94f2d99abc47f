"""The data files that an assignment gives to every submission, since students seldom hand them back in."""

import shutil
from pathlib import Path

from ..assignment.model import Assignment
from ..errors import CroupierError
from ..starters import DATA_FOLDER, data_files
from ..terminal.access import closed_places

MAX_SUPPLIED_BYTES = 20 * 2**20


def supplied_files(assignment: Assignment) -> dict[str, Path]:
    """By their paths below data/, without a download, an out folder or a gradebook that lies there too."""
    private = [place for place in closed_places() if not assignment.file.resolve().is_relative_to(place)]
    files = {
        name.removeprefix(f"{DATA_FOLDER}/"): path
        for name, path in data_files(assignment).items()
        if not any(map(path.resolve().is_relative_to, private))
    }
    if sum(path.stat().st_size for path in files.values()) > MAX_SUPPLIED_BYTES:
        limit = f"{MAX_SUPPLIED_BYTES // 2**20} MB"
        raise CroupierError(f"the data files in {assignment.file.parent} hold more than {limit}, the limit.")
    return files


def supply_data(assignment: Assignment, beside_program: Path) -> None:
    """Both there and in data/. A student's own file of that name stays."""
    for name, path in supplied_files(assignment).items():
        for copy in (beside_program / name, beside_program / DATA_FOLDER / name):
            if not copy.exists() and not any(map(Path.is_file, copy.parents)):
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)


def supplied_contents(assignment: Assignment) -> dict[str, bytes]:
    """What a copy of the assignment's file needs beside it."""
    return {f"{DATA_FOLDER}/{name}": path.read_bytes() for name, path in supplied_files(assignment).items()}
