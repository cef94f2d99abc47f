"""Variants, and the reference programs as modules and on a terminal."""

import os
import sys
import time
import types
from pathlib import Path

import pexpect
import pyte

from croupier.assignment.loading import load_assignment
from croupier.assignment.reference import reference_source

ROOT = Path(__file__).parent.parent.parent
REFERENCE = ROOT / "reference"
GAMES = ["fifty", "war", "yahtzee"]
BANNER = ("*" * 20 + "\n") * 10


def variant(folder, game, settings=""):
    """The assignment of a file that holds these lines of TOML and nothing else."""
    (folder / "assignment.toml").write_text(f'game = "{game}"\n{settings}\n', encoding="utf-8")
    return load_assignment(folder)


def reference_module(assignment):
    module = types.ModuleType(assignment.game)
    exec(reference_source(assignment), vars(module))
    return module


def reference_command(game, *arguments):
    return [sys.executable, str(REFERENCE / f"{game}.py"), *arguments]


class Terminal:
    """A program on a real pty, seen through a terminal emulator that also answers for the cursor's position."""

    def __init__(self, command, **environment):
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        environment = inherited | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | environment
        self.child = pexpect.spawn(command[0], command[1:], env=environment, dimensions=(24, 80), timeout=60)
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(80, 24)
        self.screen.write_process_input = self.child.send
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.answered = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def prompt(self):
        row = self.screen.buffer[self.screen.cursor.y]
        return "".join(row[column].data for column in range(self.screen.cursor.x))

    def wait_until(self, condition):
        """Returns False if the program ends first."""
        while not condition():
            try:
                chunk = self.child.read_nonblocking(65536, self.child.timeout)
            except pexpect.EOF:
                return False
            self.output += chunk
            self.stream.feed(chunk)
        return True

    def see(self, text):
        assert self.wait_until(lambda: text in self.text), self.text

    def next_prompt(self):
        """The next question, or None at the end. prompt_toolkit turns on bracketed paste once for each."""
        opened = self.wait_until(lambda: self.output.count(b"\x1b[?2004h") > self.answered and self.prompt[-2:] == ": ")
        self.answered += 1
        return self.prompt if opened else None

    def wait_until_asleep(self):
        """Python misses a Ctrl-C that comes between its prompt and its read."""
        stat = Path(f"/proc/{self.child.pid}/stat")
        while stat.exists() and stat.read_text().rpartition(")")[2].split()[0] in "RD":
            time.sleep(0.01)

    def type(self, keys):
        self.child.send(keys)

    def reply(self, keys):
        assert self.next_prompt(), self.text
        self.type(keys)

    def exit_status(self):
        self.wait_until(lambda: False)
        assert b"Traceback" not in self.output
        return self.child.wait()
