"""What works on this machine, found out by trying it, and how to get the rest."""

import importlib.util
import os
import platform
import shutil
import socket
import sys
import tempfile
from collections.abc import Iterator
from typing import NamedTuple

from .errors import WSL_STEPS, CroupierError
from .languages import LANGUAGES
from .languages.base import BuildError, Source, Submission, UnsupportedError


class Diagnosis(NamedTuple):
    subject: str
    works: bool
    detail: str  # what was found, or what is wrong and how to mend it


# Each is aimed at a file or a port that `_try_confinement` has just made for it.
ESCAPES = """
import socket, sys
attempts = {
    "reading": lambda: open(sys.argv[1]),
    "writing": lambda: open(sys.argv[1], "a"),
    "the network": lambda: socket.create_connection(("127.0.0.1", int(sys.argv[2])), 5),
}
for name, attempt in attempts.items():
    try:
        attempt()
        print(name)
    except OSError:
        pass
"""
NEEDS_LINUX = (
    "Confinement needs Linux 5.13 or later on x86-64 or arm64, with Landlock among the kernel's security modules "
    "(`lsm=landlock,...`), and a container must allow Landlock and seccomp. See `croupier manual confinement`."
)


def examine() -> Iterator[Diagnosis]:
    yield Diagnosis("Playing", True, f"Python {platform.python_version()} on {platform.system()}")
    if not importlib.util.find_spec("termios"):  # Windows, where nothing below can even be imported
        yield Diagnosis("Grading", False, WSL_STEPS)
        return
    yield from map(_try_language, LANGUAGES)
    yield _try_confinement()


def describe(diagnosis: Diagnosis) -> str:
    start = f"{diagnosis.subject:<13}{'yes' if diagnosis.works else 'NO':<5}"
    return start + diagnosis.detail.strip().replace("\n", "\n" + " " * len(start))


def _try_language(key: str) -> Diagnosis:
    from .engine.luck import SeededLuck
    from .grading import built

    language = LANGUAGES[key]
    try:
        with built(Submission(key, [Source(f"trial{language.suffixes[0]}", language.trial)], None)) as program:
            session = program.start(SeededLuck(0))
            if session.waiting:
                session.type("1")
            run = session.transcript
    except (CroupierError, BuildError, UnsupportedError, OSError) as error:
        needs_advice = not shutil.which(language.tool) and "install" not in str(error)
        advice = f"\n{_how_to_install(language.tool)}" if needs_advice else ""
        return Diagnosis(language.name, False, f"{error}{advice}")
    if run.state == "exited" and len(run.steps) == 2 and run.draws and "die " in run.echoed():
        return Diagnosis(language.name, True, "a trial program ran, with dice that the grader chose")
    return Diagnosis(language.name, False, f"A trial program did not play ({run.cause or run.state}).\n{run.echoed()}")


def _how_to_install(tool: str) -> str:
    if platform.system() == "Darwin":
        return "Run: brew install octave" if tool == "octave-cli" else "Run: xcode-select --install"
    return f"On Debian or Ubuntu, run: sudo apt install {tool.removesuffix('-cli')}"


def _try_confinement() -> Diagnosis:
    from .terminal.confinement import Sandbox

    try:
        with tempfile.NamedTemporaryFile() as file, socket.create_server(("127.0.0.1", 0)) as server, Sandbox() as box:
            os.chmod(file.name, 0o666)  # so that only the confinement can stand in the way
            argv = [sys.executable, "-I", "-S", "-c", ESCAPES, file.name, str(server.getsockname()[1])]
            status, output = box.run(argv, box.root)
    except (CroupierError, OSError) as error:
        return Diagnosis("Confinement", False, f"{error}\n{NEEDS_LINUX}")
    if status != 0:
        return Diagnosis("Confinement", False, f"The trial did not run:\n{output}")
    if output:
        return Diagnosis("Confinement", False, f"Not confined: {', '.join(output.splitlines())}.\n{NEEDS_LINUX}")
    return Diagnosis("Confinement", True, f"{box.confinement} stopped an outside read, a write and a connection")
