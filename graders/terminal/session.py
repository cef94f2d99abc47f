"""One run of a program: type a line, and get all that it did until it waits again."""

import select
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Self

from msgspec import Struct

from . import limits
from .budget import Budget
from .endings import ending
from .host import Host
from .recorder import Recorder
from .screen import plain_text
from .transcript import Luck, Step
from .waiting import Watcher

# Seconds before a look at the program. One that sends markers wakes us itself, so looking early would be wasted.
FIRST_NAP, NAP_BEFORE_MARKER, NAP_AFTER_MARKER, LONGEST_NAP = 0.0002, 0.003, 0.00001, 0.01
HOST_START_SECONDS = 20.0  # of CPU time, or of idling
LONGEST_STEP_SECONDS = 300.0  # by the clock: the last resort, for a machine that has all but stopped


class Terms(NamedTuple):
    """What all of a program's runs share."""

    budget: Budget
    memory_mb: int
    root: Path
    slow_work: str


class _Usage(Struct):
    """What one step has used so far."""

    began: float
    cpu_at_start: float | None = None
    cpu: float = 0.0
    idle: float = 0.0
    held_by_timer: float = 0.0
    slow: bool = False  # a whole nap has gone by


class Session:
    def __init__(self, host: Host, terms: Terms, recorder: Recorder, on_close: Callable[[], None]) -> None:
        self._recorder = recorder
        self.transcript = self._recorder.transcript
        self._host, self._terms, self._on_close = host, terms, on_close
        self._watcher = Watcher(host)
        self._closed = self._is_guess = False
        self._first_nap = NAP_BEFORE_MARKER
        self._check_at = time.monotonic() + limits.CHECK_SECONDS
        self._cpu_charged: float | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def luck(self) -> Luck:
        return self._recorder.luck

    @luck.setter
    def luck(self, luck: Luck) -> None:
        self._recorder.luck = luck

    @property
    def waiting(self) -> bool:
        return self.transcript.state == "waiting" and not self._closed

    @property
    def last(self) -> Step:
        return self.transcript.steps[-1]

    def begin(self) -> None:
        self._recorder.begin_step(None)
        self._host.begin_game(self.transcript.clock)
        self._settle()
        self._end_step()

    def type(self, line: str, is_guess: bool = False) -> Step:
        """Type this and Enter, or no Enter where the keys alone get an answer. Only for a program that is waiting."""
        assert self.waiting
        self._terms.budget.check()
        self._recorder.begin_step(line)
        self._is_guess = is_guess
        if self._host.pty.reads_lines():
            self._host.pty.type(line, "\n")
            self._settle()
        else:
            self._press_keys(line)
        self._end_step()
        return self.last

    def close(self) -> None:
        """End the run. The transcript keeps the state that the program was in."""
        if not self._closed:
            self._closed = True
            self._on_close()

    def _end_step(self) -> None:
        self._recorder.end_step()
        if self.transcript.state != "waiting":
            self.close()  # or a runaway would go on while its transcript is judged

    def _press_keys(self, line: str) -> None:
        """In raw mode, a program that reads single keys answers them at once; a line editor only echoes them."""
        pty, shown = self._host.pty, self._recorder.unflushed
        if line:
            pty.type(line)
            self._settle()
            redrawn = b"\x1b" in shown and b"\n" not in shown
            echoed = redrawn or plain_text(bytes(shown)).strip() in line
            if not (self.waiting and echoed) or self.last.draws or pty.reads_lines():
                return
            shown.clear()
        pty.type("", "\r")
        self._settle()

    def _settle(self) -> None:
        host, recorder, transcript = self._host, self._recorder, self.transcript
        transcript.state, recorder.marked = "running", False
        usage, our_cpu, nap = _Usage(time.monotonic()), time.thread_time(), self._first_nap
        while transcript.state == "running":
            blocked = [host.replies.descriptor] if host.replies.unsent else []
            ready, has_room, _ = select.select(self._watched(usage), blocked, [], nap)
            if has_room:
                host.replies.send()
            if ready:
                self._take(ready, usage)
                nap, usage.held_by_timer = NAP_AFTER_MARKER if recorder.marked else self._first_nap, 0.0
                if recorder.marked and transcript.state == "running":
                    self._look(usage, 0.0)
            elif not has_room:
                self._look(usage, nap)
                nap, usage.slow = min(nap * 2, LONGEST_NAP), True
            if time.monotonic() >= self._check_at and transcript.state == "running":
                self._check_limits(usage)
        self._first_nap = NAP_BEFORE_MARKER if recorder.marked else FIRST_NAP
        self._charge(usage, time.thread_time() - our_cpu)

    def _watched(self, usage: _Usage) -> list[int]:
        host = self._host
        watched = [host.reports.descriptor]
        if not host.asks.closed_by_writer:
            watched.append(host.asks.descriptor)
        if usage.slow:  # a quick step's output can lie there, which saves waking up for each line of it
            watched.append(host.pty.master)
        return watched

    def _take(self, ready: list[int], usage: _Usage) -> None:
        host, recorder = self._host, self._recorder
        if host.asks.descriptor in ready:
            recorder.take_asks()
        elif host.pty.master in ready:
            recorder.take_output()
        if host.reports.descriptor in ready:
            starting = host.game is None
            host.take_reports()
            if starting and host.game is not None:  # the host's start-up is not the program's time
                usage.cpu_at_start, usage.cpu, usage.idle = None, 0.0, 0.0
            if host.status is not None or host.lost:
                self._note_end()

    def _note_end(self) -> None:
        status, recorder = self._host.status, self._recorder
        recorder.take_asks()
        recorder.take_output()
        if status is None:
            recorder.stop("unclear", self.transcript.lacks or "the process that runs it was lost")
        else:
            recorder.stop(*ending(status, self.transcript, self._terms.root.parent))

    def _look(self, usage: _Usage, napped: float) -> None:
        """See what it is doing. Only naps count as idle time, since the clock also runs while others have the CPU."""
        recorder, budget = self._recorder, self._terms.budget
        activity = self._watcher.activity(recorder.marked, unhurried=napped >= LONGEST_NAP)
        if activity in ("idle", "perhaps"):
            usage.idle += napped
        if activity == "perhaps":
            usage.held_by_timer += napped
        timer_ran_out = activity == "perhaps" and usage.held_by_timer > budget.timer.now
        if (activity == "waiting" or timer_ran_out) and self._host.game is not None:
            recorder.take_asks()
            recorder.take_output()
            if excess := limits.process_excess(self._watcher.family, self._terms.memory_mb):
                recorder.stop("flooding", excess)
            recorder.stop("waiting", passed=budget.timer if timer_ran_out else None)
        elif usage.idle > (HOST_START_SECONDS if self._host.game is None else budget.idle.now + usage.held_by_timer):
            recorder.stop("unclear", "it neither worked nor waited for the keyboard", budget.idle)

    def _check_limits(self, usage: _Usage) -> None:
        host, stop, budget = self._host, self._recorder.stop, self._terms.budget
        family = host.group.members()
        cpu = sum(process.cpu_seconds for process in family)
        if self._cpu_charged is not None:
            budget.seconds += max(cpu - self._cpu_charged, 0)
        self._cpu_charged = cpu
        if usage.cpu_at_start is None:
            usage.cpu_at_start = cpu
        usage.cpu = cpu - usage.cpu_at_start
        if excess := limits.process_excess(family, self._terms.memory_mb) or limits.disk_excess(self._terms.root):
            stop("flooding", excess)
        elif host.game is None and usage.cpu > HOST_START_SECONDS:
            stop("unclear", "the process that runs it did not start")
        elif host.game is not None and usage.cpu > (budget.cpu.for_a_guess if self._is_guess else budget.cpu.now):
            self._stop_busy()
        elif time.monotonic() - usage.began > LONGEST_STEP_SECONDS:
            stop("unclear", f"it got no further in {LONGEST_STEP_SECONDS:g} seconds")
        self._check_at = time.monotonic() + limits.CHECK_SECONDS

    def _stop_busy(self) -> None:
        stop, limit = self._recorder.stop, self._terms.budget.cpu
        if self._host.pty.may_be_polled():
            stop("unclear", "it kept busy, and may have been watching for a key without waiting for one", limit)
        elif self._terms.slow_work:
            stop("unclear", f"it kept busy, and {self._terms.slow_work}", limit)
        else:
            stop("spinning", "it ran on and on without asking for input, as in an endless loop", limit)

    def _charge(self, usage: _Usage, our_cpu: float) -> None:
        budget = self._terms.budget
        budget.seconds += our_cpu + usage.idle
        if self.transcript.state in ("spinning", "flooding", "unclear"):
            budget.wasted_seconds += usage.cpu + usage.idle + our_cpu
        else:
            budget.cpu.note_healthy(usage.cpu)
            budget.idle.note_healthy(usage.idle - usage.held_by_timer)
