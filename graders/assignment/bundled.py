"""Where the kit's own assignments, manuals and reference programs are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
ASSIGNMENT_FILE = "assignment.toml"
RULES_FILE = "rules.py"


def bundled_folder(name: str) -> Path:
    """A wheel carries these folders inside the package; a checkout has them beside it."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


def bundled_games() -> list[str]:
    return sorted(file.parent.name for file in bundled_folder("assignments").glob(f"*/{ASSIGNMENT_FILE}"))


def bundled_assignment_file(game: str) -> Path:
    return bundled_folder("assignments") / game / ASSIGNMENT_FILE
