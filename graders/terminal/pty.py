"""The terminal that a program's games share. We keep its far end open too, to see what input is still unread."""

import fcntl
import os
import sys
import termios
from typing import cast

from pexpect.fdpexpect import fdspawn
from pexpect.spawnbase import SpawnBase

from .pipes import CHUNK, drain, readable

ROWS, COLUMNS = 50, 120
OUTPUT_MODES, LOCAL_MODES = 1, 3
LONGEST_LINE = 1000  # bytes; a terminal holds little more


class Pty:
    def __init__(self) -> None:
        self.master, self.slave = os.openpty()
        self.device = os.fstat(self.slave).st_rdev
        self._probe = os.open(os.ttyname(self.slave), os.O_RDONLY | os.O_NONBLOCK | os.O_NOCTTY)
        self._modes = termios.tcgetattr(self.slave)
        self._modes[OUTPUT_MODES] &= ~termios.OPOST
        self._modes[LOCAL_MODES] &= ~termios.ECHO  # the transcript keeps typed text apart from shown text
        self._child = fdspawn(self.master)
        self.reset()

    def reset(self) -> None:
        """Undo whatever a game did to it, and drop what the game left unread or unsent."""
        fcntl.fcntl(self.slave, fcntl.F_SETFL, 0)
        termios.tcsetattr(self.slave, termios.TCSANOW, self._modes)
        termios.tcsetwinsize(self.slave, (ROWS, COLUMNS))
        termios.tcflow(self.slave, termios.TCOON)
        termios.tcflush(self.slave, termios.TCIOFLUSH)
        drain(self.master)

    def read(self) -> bytes:
        """Some of what the program has shown; empty when we have it all."""
        # The base class reads without asking once more whether there is anything to read.
        return cast(bytes, SpawnBase.read_nonblocking(self._child, CHUNK)) if readable(self.master) else b""

    def type(self, keys: str, enter: str = "") -> None:
        self._child.send(keys.encode(errors="replace")[:LONGEST_LINE] + enter.encode())

    def reads_lines(self) -> bool:
        """False in raw and cbreak mode, where the program gets each key at once. Also turns the echo off again."""
        modes = termios.tcgetattr(self.slave)
        if modes[LOCAL_MODES] & termios.ECHO:
            modes[LOCAL_MODES] &= ~termios.ECHO
            termios.tcsetattr(self.slave, termios.TCSANOW, modes)
        return bool(modes[LOCAL_MODES] & termios.ICANON)

    def may_be_polled(self) -> bool:
        """Whether it is set so that a program can look for a key without waiting."""
        return not (self.reads_lines() and os.get_blocking(self.slave))

    def has_unread_input(self) -> bool:
        return readable(self.slave)

    def has_blocked_reader(self) -> bool:
        """Linux lets in one reader at a time, so even a read of nothing is refused while another waits."""
        try:
            if sys.platform == "linux":
                os.read(self._probe, 0)
        except BlockingIOError:
            return True
        return False

    def close(self) -> None:
        for descriptor in (self.master, self.slave, self._probe):
            os.close(descriptor)
