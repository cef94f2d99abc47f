"""`croupier new`: the start of an instructor's own variant, or of their own game."""

from pathlib import Path

from ..errors import CroupierError
from .bundled import ASSIGNMENT_FILE, RULES_FILE, bundled_assignment_file, bundled_games
from .validation import choose

SETTINGS_FOR_OWN_RULES = """\
# The game is rules.py, beside this file. `croupier manual own-game` teaches it, and `croupier verify` tests it.
# Every key here may be left out. `croupier manual variants` explains them all.

format = 1
# title = "My game"
# course = "Programming 101"
# due = "Friday at noon"

# The annotated settings and the readings of rules.py.
[rules]

# Points, by the check's name, in place of those that rules.py gives.
[points]
"""


def create_variant(game: str, folder: Path, with_rules: bool = False) -> list[Path]:
    """Write the game's commented assignment file into the folder, or its rules to change. Returns the files."""
    bundled = bundled_assignment_file(choose(game, bundled_games(), f"there is no game `{game}`"))
    files = {folder / ASSIGNMENT_FILE: bundled.read_bytes()}
    if with_rules:
        if not bundled.with_name(RULES_FILE).is_file():
            choices = [
                each for each in bundled_games() if bundled_assignment_file(each).with_name(RULES_FILE).is_file()
            ]
            raise CroupierError(f"{game} is not one file of rules. Start from one of these: {', '.join(choices)}.")
        files = {folder / RULES_FILE: bundled.with_name(RULES_FILE).read_bytes()}
        files[folder / ASSIGNMENT_FILE] = SETTINGS_FOR_OWN_RULES.encode()
    if folder.exists() and not folder.is_dir():
        raise CroupierError(f"{folder} is a file. Name a folder for the variant.")
    if taken := next(filter(Path.exists, files), None):
        raise CroupierError(f"{taken} exists already, and was left as it is. Name another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for file, contents in files.items():
        with file.open("xb") as stream:
            stream.write(contents)
    return list(files)
