"""Is the program waiting for input, working, or doing neither?

The best evidence is the system call that each thread sleeps in. Tests choose the lesser kinds in the environment:

    CROUPIER_WAITING=container    /proc gives each thread's state, but not its system call
    CROUPIER_WAITING=markers      there is no /proc, as on macOS: the shim's `wait` marker, and `ps`
"""

import os
from typing import Literal

from . import processes
from .blocking import Blocked, blocked_on
from .host import Host
from .processes import ASLEEP, Process

# perhaps: it waits for input, unless a timer is about to wake it.
Activity = Literal["waiting", "perhaps", "working", "idle"]


class Watcher:
    def __init__(self, host: Host) -> None:
        self.family: list[Process] = []  # as last seen
        self._host = host
        self._has_proc = processes.has_proc()
        self._sees_calls = os.environ.get("CROUPIER_WAITING") != "container"

    def activity(self, marked: bool, unhurried: bool) -> Activity:
        """`marked`: the shim has said that it is about to wait. `unhurried`: there is time to run `ps`."""
        # Input first: once that has been taken, any read that we then see is a new one.
        unread = self._host.pty.has_unread_input()
        if self._has_proc and self._host.forks:
            activity = self._by_proc(marked)
        else:  # a JVM always has threads of its own that wait on timers
            activity = self._by_markers(marked and not unread, unhurried)
        return "working" if unread and activity != "idle" else activity

    def _by_proc(self, marked: bool) -> Activity:
        host = self._host
        if (
            marked
            and host.game
            and host.pty.has_blocked_reader()
            and processes.is_alone(host.game, host.group.leader.pid)
        ):
            return "waiting"  # the usual case, settled cheaply
        threads = self._threads()
        # One thread may wake another that we have already looked at, so several must look the same twice.
        if "running" in threads or (len(threads) > 1 and threads != self._threads()):
            return "working"
        if "hidden" in threads:
            if marked or self._host.pty.has_blocked_reader():
                return "waiting" if marked or len(threads) == 1 else "perhaps"
            return self._asleep()
        if "terminal" in threads or (marked and "polling" in threads):
            return "perhaps" if "timer" in threads else "waiting"
        return "perhaps" if "polling" in threads else "idle"

    def _by_markers(self, marked: bool, unhurried: bool) -> Activity:
        if marked:
            return "waiting"
        if unhurried and all(map(self._sleeps, self._host.group.members())):
            return self._asleep()
        return "working"

    def _sleeps(self, process: Process) -> bool:
        threads = processes.threads_of(process) if self._has_proc else []
        return process.state in ASLEEP and all(processes.thread_state(process.pid, tid) in ASLEEP for tid in threads)

    def _asleep(self) -> Activity:
        """A program that has asked for single keys, and then sleeps, is taken to be waiting for one."""
        return "idle" if self._host.pty.reads_lines() else "perhaps"

    def _threads(self) -> list[Blocked]:
        family = self.family = self._host.group.members()
        if not any(process.pid == self._host.game and process.state != "Z" for process in family):
            # The host has yet to report that the game began, or that it ended.
            return ["other" if all(process.state in ASLEEP for process in family) else "running"]
        return [self._thread(process, tid) for process in family[1:] for tid in processes.threads_of(process)]

    def _thread(self, process: Process, tid: int) -> Blocked:
        state = process.state if tid == process.pid else processes.thread_state(process.pid, tid)
        if state != "S":
            return "other" if state in ASLEEP else "running"
        return blocked_on(tid, self._host.pty.device) if self._sees_calls else "hidden"
