"""A process group that cannot outlive the grader."""

import contextlib
import fcntl
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from typing import Any

from . import processes


class Group:
    """A new session's leader and all that it starts.

    The grader holds both ends of a pipe that is set to send the group SIGKILL when either end closes. So the kernel
    ends the group when the grader dies, however it dies, and no watchdog process is needed.
    """

    def __init__(self, argv: Sequence[str], prepare: Callable[[], None], **options: Any) -> None:
        self._lifeline = os.pipe()

        def in_child() -> None:
            if sys.platform == "linux":
                for end in self._lifeline:
                    fcntl.fcntl(end, fcntl.F_SETOWN, -os.getpid())
                    fcntl.fcntl(end, fcntl.F_SETSIG, signal.SIGKILL)
                    fcntl.fcntl(end, fcntl.F_SETFL, os.O_ASYNC)
            prepare()

        try:
            self.leader = subprocess.Popen(argv, start_new_session=True, preexec_fn=in_child, **options)
        except BaseException:
            self._cut_lifeline()
            raise

    def members(self) -> list[processes.Process]:
        return processes.family(self.leader.pid)

    def kill_member(self, pid: int) -> bool:
        """Kill one process, unless it is the leader or not ours: the number may be forged."""
        ours = pid > 0 and pid != self.leader.pid and processes.in_group(pid, self.leader.pid)
        if ours:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        return ours

    def end(self) -> int:
        """Kill them all, and give the leader's exit status."""
        # Without seccomp, a process can leave the group.
        strays = self.members()[1:] if self.leader.returncode is None else []
        for kill, target in ((os.killpg, self.leader.pid), *((os.kill, stray.pid) for stray in strays)):
            with contextlib.suppress(ProcessLookupError, PermissionError):  # macOS refuses to signal zombies
                kill(target, signal.SIGKILL)
        self._cut_lifeline()
        return self.leader.wait()

    def _cut_lifeline(self) -> None:
        for end in self._lifeline:
            os.close(end)
