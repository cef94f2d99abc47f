"""All that the review's pages share while the server runs."""

import threading
import time
from pathlib import Path

from ..roster.desk import Desk
from ..roster.handed_in import HandedIn, handed_in
from .games import LiveGames
from .guard import Guard
from .publishing import Publisher

SECONDS_AT_A_STUDENT = 10 * 60


class Room:
    def __init__(self, desk: Desk, guard: Guard, publisher: Publisher, scratch: Path) -> None:
        self.desk, self.guard, self.publisher = desk, guard, publisher
        self.games = LiveGames()
        self._scratch = scratch
        self._files: dict[str, list[HandedIn]] = {}
        self._unpacking = threading.Lock()
        self._last_seen: dict[str, tuple[str, float]] = {}

    def files(self, key: str) -> list[HandedIn]:
        with self._unpacking:
            if key not in self._files:
                folder, graded = self.desk.graded.out.programs.resolve() / key, self.desk.record(key).result.files
                self._files[key] = handed_in(folder, graded, self._scratch / key)
            return self._files[key]

    def note_visit(self, marker: str, key: str) -> None:
        self._last_seen[marker] = (key, time.monotonic())

    def others_at(self, marker: str) -> dict[str, str]:
        """By student's key, the other marker who has their screen open."""
        since = time.monotonic() - SECONDS_AT_A_STUDENT
        return {key: other for other, (key, at) in list(self._last_seen.items()) if other != marker and at > since}

    def close(self) -> None:
        self.games.close()
