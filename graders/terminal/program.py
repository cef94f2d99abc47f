"""A built submission, which can be run any number of times, one run at a time."""

from typing import Self

from .confinement import Sandbox
from .host import Host
from .launch import Launch
from .session import Session
from .transcript import Luck, Transcript


class Program:
    def __init__(self, launch: Launch, sandbox: Sandbox) -> None:
        self._launch = launch
        self._sandbox = sandbox
        self._host: Host | None = None
        self._session: Session | None = None
        self.transcripts: list[Transcript] = []  # of every run so far

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._host:
            self._host.close()

    def start(self, luck: Luck, clock: int = 0) -> Session:
        """End the run before, and run the program afresh until it first waits or ends."""
        if self._session:
            self._session.close()
        if self._host and not self._host.alive:
            self._host.close()
            self._host = None
        self._host = self._host or Host(self._launch, self._sandbox)
        self._session = Session(self._host, luck, clock, self._launch.cpu_seconds)
        self.transcripts.append(self._session.transcript)
        return self._session
