"""A language's host process, with the terminal and the pipes that its games share."""

import contextlib
import os
import select
import time

from .confinement import Sandbox
from .launch import Launch
from .pipes import LineReader, Writer, drain
from .pty import Pty

REPORT_SECONDS = 2.0  # a host that takes longer to report a killed game is replaced
END_OF_INPUT = "\x04"


class Host:
    def __init__(self, launch: Launch, sandbox: Sandbox) -> None:
        self.forks = launch.forks
        self._is_spent = False
        self.game: int | None = None  # the process id of the latest game, once reported
        self.status: int | None = None  # how that game ended, once reported
        with contextlib.ExitStack() as ours, contextlib.ExitStack() as theirs:
            self.pty = ours.enter_context(contextlib.closing(Pty()))
            their_orders, orders = _pipe(theirs, ours)
            reports, their_reports = _pipe(ours, theirs)
            asks, their_asks = _pipe(ours, theirs)
            self._unread_replies, replies = _pipe(ours, ours)
            self._orders, self.replies = Writer(orders), Writer(replies)
            self.reports, self.asks = LineReader(reports), LineReader(asks)
            pipes = (their_orders, their_reports, their_asks, self._unread_replies)
            self.group = sandbox.spawn(launch, self.pty.slave, pipes)
            ours.callback(self.group.end)
            self._resources = ours.pop_all()

    @property
    def lost(self) -> bool:
        return self.reports.closed_by_writer

    def begin_game(self, clock: int) -> None:
        self.game = self.status = None
        self._orders.send(f"run {clock}\n".encode())

    def take_reports(self) -> None:
        for line in self.reports.read_lines():
            word, _, number = line.partition(" ")
            self._is_spent |= word == "spent"
            with contextlib.suppress(ValueError):
                if word == "started" and self.game is None:
                    self.game = int(number)
                elif word == "ended" and self.status is None:
                    self.status = int(number)

    def end_game(self) -> bool:
        """Kill the game if it still runs, and clear up after it. False where this host cannot run another."""
        if self.status is None and self.game is not None:
            self._stop_game(self.game)
            deadline = time.monotonic() + REPORT_SECONDS
            while self.status is None and not self.lost and (left := deadline - time.monotonic()) > 0:
                select.select([self.reports.descriptor, self.pty.master], [], [], left)
                drain(self.pty.master)  # a thread cannot end in the middle of printing
                self.take_reports()
        if self.status is None or self.lost or self._is_spent or len(self.group.members()) != 1:
            return False
        self.asks.discard()
        self.replies.unsent.clear()
        drain(self._unread_replies)
        self.pty.reset()
        return True

    def _stop_game(self, game: int) -> None:
        if self.forks:
            self.group.kill_member(game)
        else:  # it may be reading either of the last two
            self._orders.send(b"end\n")
            self.replies.send(b"end\n")
            self.pty.type(END_OF_INPUT)

    def close(self) -> None:
        self._resources.close()


def _pipe(reader_owner: contextlib.ExitStack, writer_owner: contextlib.ExitStack) -> tuple[int, int]:
    reader, writer = os.pipe()
    reader_owner.callback(os.close, reader)
    writer_owner.callback(os.close, writer)
    return reader, writer
