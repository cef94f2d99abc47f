"""A language's host process, with the terminal and the pipes that its games share."""

import contextlib
import os
import select
import signal
import termios

from pexpect.fdpexpect import fdspawn

from .confinement import Sandbox
from .launch import Launch

CHUNK = 65536


class LinePipe:
    """The reading end of a pipe that carries lines."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.closed_by_writer = False
        self._partial = b""
        os.set_blocking(descriptor, False)

    def read_lines(self) -> list[str]:
        try:
            data = os.read(self.descriptor, CHUNK)
        except BlockingIOError:
            return []
        self.closed_by_writer = not data
        *lines, partial = (self._partial + data).split(b"\n")
        self._partial = partial[:CHUNK]
        return [line.decode(errors="replace") for line in lines]

    def discard(self) -> None:
        while self.read_lines():
            pass
        self._partial = b""


class Host:
    def __init__(self, launch: Launch, sandbox: Sandbox) -> None:
        self.master, self.slave = os.openpty()
        self._modes = termios.tcgetattr(self.slave)
        self._modes[1] &= ~termios.OPOST
        self._modes[3] &= ~termios.ECHO  # the transcript keeps typed text apart from shown text
        termios.tcsetattr(self.slave, termios.TCSANOW, self._modes)
        termios.tcsetwinsize(self.slave, (50, 120))
        self.terminal = fdspawn(self.master)
        self.terminal.delaybeforesend = None

        their_orders, self._orders = os.pipe()
        reports, their_reports = os.pipe()
        asks, their_asks = os.pipe()
        their_replies, self.replies = os.pipe()
        self.reports, self.asks = LinePipe(reports), LinePipe(asks)
        self._unread_replies = their_replies
        self._process = sandbox.spawn(launch, self.slave, (their_orders, their_reports, their_asks, their_replies))
        for descriptor in (their_orders, their_reports, their_asks):
            os.close(descriptor)

    @property
    def alive(self) -> bool:
        return not self.reports.closed_by_writer

    def begin_game(self, clock: int) -> None:
        with contextlib.suppress(BrokenPipeError):
            os.write(self._orders, f"run {clock}\n".encode())

    def end_game(self, pid: int | None, ended: bool) -> None:
        """Kill the game if it still runs, and clear away all that it left unread or unsent."""
        if not ended and pid is not None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
            while self.alive and not ended:
                select.select([self.reports.descriptor], [], [])
                ended = any(line.startswith("ended") for line in self.reports.read_lines())
        self.asks.discard()
        for descriptor in (self._unread_replies, self.master):
            while readable(descriptor) and os.read(descriptor, CHUNK):
                pass
        termios.tcsetattr(self.slave, termios.TCSAFLUSH, self._modes)

    def read_output(self) -> bytes:
        """Some of what the program has shown and we have not read; empty when there is none."""
        return os.read(self.master, CHUNK) if readable(self.master) else b""

    def has_unread_input(self) -> bool:
        return readable(self.slave)

    def close(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        ours = (self._orders, self.reports.descriptor, self.asks.descriptor, self.replies, self._unread_replies)
        for descriptor in (self.master, self.slave, *ours):
            os.close(descriptor)


def readable(descriptor: int) -> bool:
    return bool(select.select([descriptor], [], [], 0)[0])
