"""What several commands take or require."""

import sys
from pathlib import Path

import click

from ..errors import CroupierError

PATH = click.Path(readable=False, path_type=Path)  # whoever opens it says what is wrong with it
INTERRUPTED = 130

WSL_STEPS = (
    "Grading needs a Unix terminal, which Windows has through WSL:\n"
    "  1. In PowerShell, as administrator: wsl --install\n"
    "  2. Restart, open Ubuntu, and run: sudo apt update && sudo apt install python3-venv g++\n"
    "  3. Install Croupier there as the README says. Your files are under /mnt/c/Users."
)


def require_grading_platform() -> None:
    if sys.platform == "win32":
        raise CroupierError(WSL_STEPS)
