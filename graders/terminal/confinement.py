"""A scratch folder, and processes that are kept inside it.

There are three layers: `landlock` (files), `seccomp` (network and other processes) and, when the grader is root, `user`
(an unprivileged user id). To test a machine that lacks some, name them in the environment:

    CROUPIER_LAYERS_OFF=landlock    a hosted container: `available_confinement()` is "none", and root's files stay safe
    CROUPIER_LAYERS_OFF=all         the same as landlock,seccomp,user
"""

import fcntl
import os
import select
import shutil
import signal
import subprocess
import tempfile
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from ..errors import CroupierError
from . import access, folders, limits
from .group import Group
from .launch import Launch
from .layers import Layers
from .pipes import CHUNK
from .processes import ASLEEP

BUILD_CPU_SECONDS = 30
BUILD_IDLE_SECONDS = 10
BUILD_MEMORY_MB = 2048
BUILD_OUTPUT = limits.MB


class Finished(NamedTuple):
    status: int | None  # None where a limit ended it; the last line of the output then says which
    output: str


def available_confinement() -> str:
    """The name of what confines reading, writing and the network here, or "none"."""
    return Layers.here().name


class Sandbox:
    """One submission's scratch folder, which is removed on leaving the `with` block."""

    def __init__(self, meanwhile: Callable[[], object] = lambda: None) -> None:
        """`meanwhile` is work of ours to do while each process starts, which may take another core."""
        self._meanwhile = meanwhile
        self._layers = Layers.here()
        self.confinement = self._layers.name
        # The outer folder stays ours, so that a submission cannot put something else in the root's place.
        self._outer = Path(tempfile.mkdtemp(prefix="croupier-")).resolve()
        self._outer.chmod(0o700 if self._layers.user is None else 0o705)
        self.root = self._outer / "scratch"
        self.root.mkdir(0o700)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        folders.remove(self._outer)

    def run(
        self, argv: Sequence[str], folder: Path, *, env: Mapping[str, str] | None = None, readable: Sequence[Path] = ()
    ) -> Finished:
        """Run a build tool to its end."""
        launch = Launch(argv, folder, env or {}, readable, memory_mb=BUILD_MEMORY_MB)
        group = self._start(launch, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        assert group.leader.stdout
        output = bytearray()
        try:
            with group.leader.stdout as pipe:
                limit = self._follow_build(group, pipe.fileno(), output)
        finally:
            status = group.end()
        self.hand_over()
        if not limit and status == -signal.SIGXFSZ:
            limit = limits.FILE_TOO_LARGE
        text = output[:BUILD_OUTPUT].decode(errors="replace")
        return Finished(None, f"{text}\nThe build was stopped: {limit}.") if limit else Finished(status, text)

    def spawn(self, launch: Launch, terminal: int, pipes: Sequence[int]) -> Group:
        """Start a host on this terminal, as the leader of a new process group."""
        return self._start(launch, terminal, pipes, stdin=terminal, stdout=terminal, stderr=terminal)

    def hand_over(self) -> None:
        """Make all that the grader has put in the sandbox the submission's own."""
        folders.hand_over(self.root, self._layers.user)

    def _start(self, launch: Launch, terminal: int | None = None, pipes: Sequence[int] = (), **options: Any) -> Group:
        tool = self._find(launch)
        readable = [self._outer, *launch.readable, *([] if self.root in tool.parents else access.installation_of(tool))]
        writable = [str(self.root)]
        self._settle_user(readable, tool)
        if terminal is not None:
            writable.append(os.ttyname(terminal))
        if terminal is not None and self._layers.user is not None:
            for descriptor in (terminal, *pipes):  # so that it can open them again by name, as /dev/stdin
                os.fchown(descriptor, self._layers.user, -1)
        options.update(cwd=launch.folder, env=_environment(launch, tool, pipes), pass_fds=pipes, umask=0o22)

        with self._layers.entrance(readable, writable, launch.memory_mb) as enter:

            def prepare() -> None:
                if terminal is not None:
                    fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
                enter()

            try:
                group = Group([str(tool), *launch.argv[1:]], prepare, **options)
            except subprocess.SubprocessError as error:
                raise CroupierError("This machine refused to confine the program; see `croupier doctor`.") from error
        try:
            self._meanwhile()
        except BaseException:
            group.end()
            raise
        return group

    def _find(self, launch: Launch) -> Path:
        name = launch.argv[0]
        if found := (launch.folder / name if os.sep in name else shutil.which(name)):
            return Path(found).absolute()
        raise CroupierError(f"{name} is not installed; see `croupier doctor`.")

    def _settle_user(self, readable: Sequence[Path], tool: Path) -> None:
        self.hand_over()
        layers = self._layers.reaching(readable, tool)
        if layers != self._layers:
            self._layers = layers
            self._outer.chmod(0o700)
            folders.hand_over(self.root, os.geteuid())

    def _follow_build(self, group: Group, pipe: int, output: bytearray) -> str:
        """Gather its output until it ends or passes a limit, and name that limit."""
        idle, watched = 0.0, [pipe]
        check_at = time.monotonic() + limits.CHECK_SECONDS
        while True:
            ended = group.leader.poll() is not None
            if select.select(watched, [], [], 0 if ended else limits.CHECK_SECONDS if watched else 0.0005)[0]:
                output += (chunk := os.read(pipe, CHUNK))
                watched = watched if chunk else []
            elif ended:
                return ""
            if len(output) > BUILD_OUTPUT:
                return f"it printed more than {BUILD_OUTPUT // limits.MB} MB"
            if time.monotonic() >= check_at:
                family = group.members()
                idle += limits.CHECK_SECONDS * all(process.state in ASLEEP for process in family)
                if excess := limits.process_excess(family, BUILD_MEMORY_MB) or limits.disk_excess(self.root):
                    return excess
                if sum(process.cpu_seconds for process in family) > BUILD_CPU_SECONDS:
                    return f"it used more than {BUILD_CPU_SECONDS} seconds of CPU time"
                if idle > BUILD_IDLE_SECONDS:
                    return f"it did nothing for {BUILD_IDLE_SECONDS} seconds"
                check_at = time.monotonic() + limits.CHECK_SECONDS


def _environment(launch: Launch, tool: Path, pipes: Sequence[int]) -> dict[str, str]:
    return {
        "PATH": f"{tool.parent}:{os.defpath}",
        "HOME": str(launch.folder),
        "TMPDIR": str(launch.folder),
        "USER": "student",
        "TERM": "dumb",
        "LANG": "C.UTF-8",
        "OMP_NUM_THREADS": "1",  # numerical libraries would start a thread a core
        "OPENBLAS_NUM_THREADS": "1",
        "CROUPIER_PIPES": " ".join(map(str, pipes)),
        **launch.env,
    }
