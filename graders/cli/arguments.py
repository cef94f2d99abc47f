"""What several commands take or require."""

import sys
from pathlib import Path

import click

from ..errors import WSL_STEPS, CroupierError

PATH = click.Path(readable=False, path_type=Path)  # whoever opens it says what is wrong with it
INTERRUPTED = 130


def require_grading_platform() -> None:
    if sys.platform == "win32":
        raise CroupierError(WSL_STEPS)
