"""`croupier new`: the start of an instructor's own variant."""

from pathlib import Path

from ..errors import CroupierError
from ..games import GAMES
from .bundled import ASSIGNMENT_FILE, bundled_assignment_file
from .validation import choose


def create_variant(game: str, folder: Path) -> Path:
    """Write the game's commented assignment file into the folder, and return where it is."""
    template = bundled_assignment_file(choose(game, GAMES, f"there is no game `{game}`")).read_bytes()
    if folder.exists() and not folder.is_dir():
        raise CroupierError(f"{folder} is a file. Name a folder for the variant.")
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / ASSIGNMENT_FILE
    try:
        with file.open("xb") as stream:
            stream.write(template)
    except FileExistsError:
        raise CroupierError(f"{file} exists already, and was left as it is. Name another folder.") from None
    return file
