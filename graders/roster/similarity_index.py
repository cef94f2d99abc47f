"""The programs seen so far, kept on disk so that memory stays flat and each new one costs the same."""

import sqlite3
from collections import defaultdict

import msgspec

from .similarity_tokens import Program

CANDIDATES = 4
# A phrase is the class's common code once this many unrelated programs have it, and a third of them all.
MIN_COMMON_USERS = 10


class ProgramIndex:
    """For each phrase: how many programs have it, and the first and the latest of them."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")  # a temporary file, gone when closed
        self._database.executescript(
            "CREATE TABLE programs (number INTEGER PRIMARY KEY, program BLOB);"
            "CREATE TABLE phrases (phrase INTEGER PRIMARY KEY, users INTEGER, first INTEGER, latest INTEGER);"
        )
        self._indexed = 0

    def close(self) -> None:
        self._database.close()

    def store(self, number: int, program: Program) -> None:
        self._database.execute("INSERT INTO programs VALUES (?, ?)", (number, msgspec.msgpack.encode(program)))

    def load(self, number: int) -> Program:
        (packed,) = self._database.execute("SELECT program FROM programs WHERE number = ?", (number,)).fetchone()
        return msgspec.msgpack.decode(packed, type=Program)

    def add(self, number: int, phrases: set[int]) -> None:
        self._indexed += 1
        self._database.executemany(
            "INSERT INTO phrases VALUES (?, 1, ?, ?)"
            " ON CONFLICT (phrase) DO UPDATE SET users = users + 1, latest = excluded.latest",
            ((phrase, number, number) for phrase in phrases),
        )

    def candidates(self, phrases: set[int]) -> list[int]:
        """The few programs most worth a full comparison. The rarer a shared phrase, the more it counts."""
        query = "SELECT users, first, latest FROM phrases WHERE phrase = ?"
        evidence: defaultdict[int, float] = defaultdict(float)
        for phrase in sorted(phrases):
            for users, first, latest in self._database.execute(query, (phrase,)):
                for number in {first, latest}:
                    evidence[number] += 1 / users
        return sorted(evidence, key=lambda number: (-evidence[number], number))[:CANDIDATES]

    def common_phrases(self) -> set[int]:
        users = max(MIN_COMMON_USERS, self._indexed // 3)
        return {phrase for (phrase,) in self._database.execute("SELECT phrase FROM phrases WHERE users >= ?", (users,))}
