"""A built submission, which can be run any number of times, one run at a time."""

import os
from collections.abc import Callable
from typing import Self

from .budget import Budget
from .confinement import Sandbox
from .host import Host
from .launch import Launch
from .recorder import Recorder
from .session import Session, Terms
from .snapshot import Snapshot
from .transcript import Luck, Transcript


class Program:
    def __init__(self, launch: Launch, sandbox: Sandbox, code: Callable[[], str] = str) -> None:
        self.code = code  # gives its source without comments or strings, which may suggest a game to try
        self._launch = launch
        self._sandbox = sandbox
        memory_mb = min(launch.memory_mb, int(os.environ.get("CROUPIER_MEMORY_MB") or launch.memory_mb))
        self._terms = Terms(Budget(launch.cpu_seconds), memory_mb, sandbox.root, launch.slow_work)
        self._snapshot = Snapshot(sandbox.root, launch.folder)
        self._host: Host | None = None
        self._session: Session | None = None
        self.transcripts: list[Transcript] = []  # of every run so far

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._drop_host()
        if self._session:
            self._session.close()
        self._snapshot.close()

    def start(self, luck: Luck, clock: int = 0, most_lines: int | None = None) -> Session:
        """End the run before, and run the program afresh until it first waits or ends. May raise `OverBudget`.

        A step that prints more than `most_lines` is stopped there, which is no fault of the program's.
        """
        if self._session:
            self._session.close()
        self._terms.budget.check()
        if self._snapshot.folder_was_replaced():
            self._drop_host()  # it stands in the old one
        if self._snapshot.restore():
            self._sandbox.hand_over()
        self._host = self._host or Host(self._launch, self._sandbox)
        recorder = Recorder(self._host, self._terms.budget, luck, clock, most_lines)
        self._session = session = Session(self._host, self._terms, recorder, self._end_game)
        self.transcripts.append(session.transcript)
        session.begin()
        return session

    def _end_game(self) -> None:
        is_stuck = not self._launch.forks and self.transcripts[-1].state in ("spinning", "unclear")
        if self._host and (is_stuck or not self._host.end_game()):
            self._drop_host()

    def _drop_host(self) -> None:
        if self._host:
            self._host.close()
            self._host = None
