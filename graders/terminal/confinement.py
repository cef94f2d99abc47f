"""A scratch folder, and processes that are kept inside it."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from .launch import Launch


class Finished(NamedTuple):
    status: int | None  # None where a limit ended it
    output: str


def available_confinement() -> str:
    return "none"


class Sandbox:
    """One submission's scratch folder, which is removed on leaving the `with` block."""

    def __init__(self) -> None:
        self.root = Path(tempfile.mkdtemp(prefix="croupier-")).resolve()
        self.confinement = available_confinement()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self.root, ignore_errors=True)

    def run(
        self, argv: Sequence[str], folder: Path, *, env: Mapping[str, str] | None = None, readable: Sequence[Path] = ()
    ) -> Finished:
        """Run a build tool to its end."""
        done = subprocess.run(
            argv,
            cwd=folder,
            env=self._environment(env or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        return Finished(done.returncode, done.stdout.decode(errors="replace"))

    def spawn(self, launch: Launch, terminal: int, pipes: Sequence[int]) -> "subprocess.Popen[bytes]":
        """Start a host on this terminal, as the leader of a new process group."""
        env = {**launch.env, "CROUPIER_PIPES": " ".join(map(str, pipes))}
        return subprocess.Popen(
            launch.argv,
            cwd=launch.folder,
            env=self._environment(env),
            pass_fds=pipes,
            preexec_fn=lambda: os.login_tty(terminal),
        )

    def _environment(self, extra: Mapping[str, str]) -> dict[str, str]:
        home = str(self.root)
        return {"PATH": os.defpath, "HOME": home, "TMPDIR": home, "TERM": "dumb", "LANG": "C.UTF-8", **extra}
