"""Tiny programs on a real terminal, under a host that rigs nothing."""

import os
import sys
import textwrap
import time
from contextlib import contextmanager
from pathlib import Path

from croupier.terminal.confinement import Sandbox
from croupier.terminal.launch import Launch
from croupier.terminal.program import Program

HOST = Path(__file__).with_name("host.py")
PYTHON_FOLDERS = [Path(sys.base_prefix), Path(sys.prefix)]


class Lowest:
    def draw(self, request):
        return [request.low] * request.amount


@contextmanager
def program_of(code, *, files=None, packages=False, **settings):
    with Sandbox() as sandbox:
        folder = sandbox.root / "work"
        folder.mkdir()
        for name, content in (files or {}).items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(content)
        argv = [sys.executable, "-I" if packages else "-IS", "-c", HOST.read_text(), textwrap.dedent(code)]
        with Program(Launch(argv, folder, readable=PYTHON_FOLDERS, **settings), sandbox) as program:
            yield program


def play(code, *lines, **settings):
    """The transcript of one run in which these lines are typed."""
    with program_of(code, **settings) as program:
        session = program.start(Lowest())
        for line in lines:
            assert session.waiting, session.transcript
            session.type(line)
        return session.transcript


def texts(transcript):
    return [step.text for step in transcript.steps]


def is_gone(pid):
    """Allows a killed process the moment that it needs to go."""
    for _ in range(1000):
        try:
            if Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z"):
                return True
        except OSError:
            return True
        time.sleep(0.01)
    return False


def open_descriptors():
    return len(os.listdir("/dev/fd"))
