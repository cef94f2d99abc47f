"""One run of a program: type a line, and get all that it did until it waits again."""

import os
import select
import signal
import time
from typing import Self

from . import waiting
from .host import Host
from .screen import plain_text
from .transcript import Draw, Luck, Request, Seeding, SeenEnough, State, Step, Transcript
from .wire import format_reply, parse_request

MOST_OUTPUT_A_STEP = 400_000
MOST_DRAWS_A_STEP = 30_000
FIRST_NAP, LONGEST_NAP = 0.0001, 0.02
LIMIT_CHECK_SECONDS = 0.05
IDLE_SECONDS = 3.0


class Session:
    def __init__(self, host: Host, luck: Luck, clock: int, cpu_seconds: float) -> None:
        self.transcript = Transcript(clock)
        self.luck = luck
        self._host = host
        self._cpu_seconds = cpu_seconds
        self._pid: int | None = None
        self._ended = self._closed = False
        self._output = bytearray()
        self._output_size = self._draws = 0
        host.begin_game(clock)
        self._settle(Step(None))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def waiting(self) -> bool:
        return self.transcript.state == "waiting" and not self._closed

    @property
    def last(self) -> Step:
        return self.transcript.steps[-1]

    def type(self, line: str) -> Step:
        """Type this and Enter. Only for a program that is waiting."""
        assert self.waiting
        self._host.terminal.send(line + "\n")
        self._settle(Step(line))
        return self.last

    def close(self) -> None:
        """End the run. The transcript keeps the state that the program was in."""
        if not self._closed:
            self._closed = True
            self._host.end_game(self._pid, self._ended)

    def _settle(self, step: Step) -> None:
        host, transcript = self._host, self.transcript
        transcript.steps.append(step)
        transcript.state = "running"
        self._output_size = 0
        watched = [host.master, host.asks.descriptor, host.reports.descriptor]
        nap = FIRST_NAP
        cpu_at_start: float | None = None
        active_at = checked_at = time.monotonic()
        while transcript.state == "running":
            ready = select.select(watched, [], [], nap)[0]
            now = time.monotonic()
            if ready:
                nap, active_at = FIRST_NAP, now
                self._take_output()
                if host.asks.descriptor in ready:
                    self._take_asks()
                if host.reports.descriptor in ready:
                    self._take_reports()
            elif self._pid is not None:
                nap = min(nap * 2, LONGEST_NAP)
                unread = host.has_unread_input()
                activity = waiting.activity(self._pid)
                if activity == "reading" and not unread:
                    self._take_asks()
                    self._take_output()
                    self._stop("waiting")
                elif activity == "working":
                    active_at = now
                elif now - active_at > IDLE_SECONDS:
                    self._stop("unclear", "it neither worked nor waited for the keyboard")
            else:
                nap = LONGEST_NAP
            if self._pid is not None and now - checked_at > LIMIT_CHECK_SECONDS:
                checked_at, used = now, waiting.cpu_seconds(self._pid)
                cpu_at_start = used if cpu_at_start is None else cpu_at_start
                if used - cpu_at_start > self._cpu_seconds:
                    self._stop("spinning", "it ran on and on without asking for input, as in an endless loop")
        self._flush_text()

    def _stop(self, state: State, cause: str = "") -> None:
        if self.transcript.state == "running":
            self.transcript.state, self.transcript.cause = state, self.transcript.cause or cause

    def _take_output(self) -> None:
        while self._output_size <= MOST_OUTPUT_A_STEP and (chunk := self._host.read_output()):
            self._output += chunk
            self._output_size += len(chunk)
        if self._output_size > MOST_OUTPUT_A_STEP:
            self._stop("flooding", "it printed on and on without asking for input, as in an endless loop")

    def _flush_text(self) -> None:
        if self._output:
            self.last.text += plain_text(bytes(self._output))
            self._output.clear()

    def _take_asks(self) -> None:
        transcript = self.transcript
        for line in self._host.asks.read_lines():
            word, _, rest = line.partition(" ")
            if request := parse_request(word, rest):
                self._answer(request)
            elif word == "seed" and len(transcript.seedings) < MOST_DRAWS_A_STEP:
                how, _, value = rest.partition(" ")
                transcript.seedings.append(Seeding(how, value, self._draws))
            elif word == "crash":
                transcript.cause = rest or "it stopped with an error"
            elif word == "lacks":
                transcript.lacks = transcript.lacks or rest
            elif word == "picture":
                transcript.pictures = True

    def _answer(self, request: Request) -> None:
        self._take_output()
        self._flush_text()
        if len(self.last.draws) >= MOST_DRAWS_A_STEP:
            self._stop("flooding", "it drew random numbers on and on without asking for input")
            return
        try:
            values = self.luck.draw(request)
        except SeenEnough:
            self._stop("stopped")
            return
        self._draws += 1
        self.last.draws.append(Draw(request, values, len(self.last.text)))
        os.write(self._host.replies, format_reply(values))

    def _take_reports(self) -> None:
        for line in self._host.reports.read_lines():
            word, _, number = line.partition(" ")
            if word == "started":
                self._pid = int(number)
            elif word == "ended":
                self._ended = True
                self._take_asks()
                self._take_output()
                self._note_exit(int(number))
        if not self._host.alive:
            self._take_output()
            self._stop("unclear", "the process that runs it was lost")

    def _note_exit(self, status: int) -> None:
        if self.transcript.lacks and (status != 0 or self.transcript.cause):
            self._stop("unclear", self.transcript.lacks)
        elif status < 0:
            self._stop("crashed", f"the system ended it: {signal.strsignal(-status)}")
        else:
            self._stop("crashed" if self.transcript.cause else "exited")
