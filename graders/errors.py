"""The errors that reach a user as one plain message."""

WSL_STEPS = (
    "Grading needs a Unix terminal, which Windows has through WSL:\n"
    "  1. In PowerShell, as administrator: wsl --install\n"
    "  2. Restart, open Ubuntu, and run: sudo apt update && sudo apt install python3-venv g++\n"
    "  3. Install Croupier there as the README says. Your files are under /mnt/c/Users."
)


class CroupierError(Exception):
    """The command cannot do its job. The message names the cause, and the exit code is 2."""


class NoProgramError(CroupierError):
    """Nothing was handed in: no files, or only empty ones."""


class UnreadWorkError(CroupierError):
    """A submission holds work that we cannot open or run, such as a PDF, a link or another language."""


def refuse_newer_format(version: object, newest: int, holder: str = "it") -> None:
    """Call this before reading on, since a newer format may have keys that this one would call misspelled."""
    if isinstance(version, int) and version > newest:
        raise CroupierError(f"{holder} has format {version}, and this Croupier reads up to {newest}. Upgrade Croupier.")
