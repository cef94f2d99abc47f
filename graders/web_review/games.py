"""The games that markers are playing. Each has a process of its own, so that a runaway holds up nothing else."""

import sys
import threading
from pathlib import Path

from ..assignment.model import Assignment
from ..errors import CroupierError
from ..roster.pool import Worker
from .turns import Turn

PLAYER_COMMAND = [sys.executable, "-P", "-m", f"{__package__}.player"]
MAX_GAMES = 4
MAX_SECONDS_A_TURN = 360


class LiveGame:
    def __init__(self, key: str) -> None:
        self.key = key
        self._worker = Worker(PLAYER_COMMAND)
        self._lock = threading.Lock()

    def ask(self, *order: object) -> Turn:
        with self._lock:
            channel = self._worker.channel
            try:
                channel.send(order)
                if channel.poll(MAX_SECONDS_A_TURN):
                    turn: Turn = channel.recv()
                    return turn
            except (EOFError, OSError):
                pass
        return Turn(ending="The game was lost. Start it again.")

    def end(self) -> None:
        self._worker.end()


class LiveGames:
    """One for each marker. Past the limit, the oldest is ended."""

    def __init__(self) -> None:
        self._games: dict[str, LiveGame] = {}
        self._lock = threading.Lock()

    def start(self, marker: str, key: str, assignment: Assignment, program: Path, dice: list[int]) -> Turn:
        with self._lock:
            if marker in self._games:
                self._games.pop(marker).end()
            if len(self._games) == MAX_GAMES:
                self._games.pop(next(iter(self._games))).end()
            game = self._games[marker] = LiveGame(key)
        return game.ask(assignment, program, dice)

    def type(self, marker: str, key: str, line: str, dice: list[int]) -> Turn:
        if not (game := self._games.get(marker)) or game.key != key:
            raise CroupierError("This game has been ended. Start it again.")
        return game.ask(line, dice)

    def close(self) -> None:
        with self._lock:
            while self._games:
                self._games.popitem()[1].end()
