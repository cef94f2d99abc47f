"""Writes one run's transcript: its output, its draws and all else that its shim says."""

from . import budget as costs
from .budget import Budget, Limit
from .host import Host
from .screen import plain_text
from .seeds import SeedLog
from .transcript import Draw, Luck, Request, SeenEnough, State, Step, Transcript
from .wire import format_reply, parse_request

MOST_VALUES_A_STEP = 500_000
MOST_LINES_A_STEP = 200_000
LONGEST_NOTE = 2000
KEPT_TEXT, KEPT_DRAWS, KEPT_VALUES = 32_000, 1000, 10_000  # of a step that ran away


class Recorder:
    def __init__(self, host: Host, budget: Budget, luck: Luck, clock: int, most_lines: int | None) -> None:
        self.transcript = Transcript(clock)
        self.luck = luck
        self.marked = False  # the last word from the shim was `wait`
        self.unflushed = bytearray()  # the output since the last draw
        self._host, self._budget = host, budget
        self._most_lines, self._lines_shown = most_lines, 0
        self._seeds = SeedLog(self.transcript.seedings)
        self._texts: list[str] = []
        self._length = self._output_size = self._values = self._lines = self._draws_in_run = 0

    def begin_step(self, typed: str | None) -> None:
        self.transcript.steps.append(Step(typed))
        self._texts.clear()
        self._length = self._output_size = self._values = self._lines = self._lines_shown = 0

    def end_step(self) -> None:
        self._flush_text()
        step, budget = self.transcript.steps[-1], self._budget
        step.text = "".join(self._texts)
        if self.transcript.state in ("spinning", "flooding"):
            self._cut_short(step)
        elif self.transcript.state == "stopped" and self._most_lines:  # the same text, however it was read
            step.text = "\n".join(step.text.split("\n")[: self._most_lines])
        elif self.transcript.state in ("waiting", "exited"):
            budget.output.note_healthy(self._output_size)
            budget.draws.note_healthy(len(step.draws))
        budget.stored += costs.BYTES_A_STEP + len(step.text)
        budget.stored += costs.BYTES_A_DRAW * len(step.draws) + costs.BYTES_A_VALUE * self._values

    def stop(self, state: State, cause: str = "", passed: Limit | None = None) -> None:
        """The first reason to stop is the one that counts."""
        if self.transcript.state == "running":
            self.transcript.state, self.transcript.cause = state, cause or self.transcript.cause
            if passed:
                passed.note_passed()

    def take_output(self) -> None:
        limit = self._budget.output
        while self._output_size <= limit.now and (chunk := self._host.pty.read()):
            self.unflushed += chunk
            self._output_size += len(chunk)
            self._lines_shown += chunk.count(b"\n")
            if self._most_lines and self._lines_shown > self._most_lines:
                self.stop("stopped")
                return
        if self._output_size > limit.now:
            self.stop("flooding", "it printed on and on without asking for input, as in an endless loop", limit)

    def take_asks(self) -> None:
        transcript = self.transcript
        lines = self._host.asks.read_lines()
        for line in filter(None, lines):  # a shim starts each line afresh, whatever the program left in the pipe
            word, _, rest = line.partition(" ")
            self.marked = word == "wait"
            if request := parse_request(word, rest):
                self._answer(request)
            elif word in ("seed", "first"):
                self._seeds.note(word, rest, self._draws_in_run)
            elif word == "crash":
                transcript.cause = rest[:LONGEST_NOTE] or "it stopped with an error"
            elif word == "stuck":
                self.stop("spinning", f"it ran on and on without asking for input, since {rest[:LONGEST_NOTE]}")
            elif word == "lacks":
                transcript.lacks = transcript.lacks or rest[:LONGEST_NOTE]
            elif word == "picture":
                transcript.pictures = True
        self._lines += len(lines)
        if self._lines > MOST_LINES_A_STEP:
            self.stop("flooding", "it ran on and on without asking for input, as in an endless loop")

    def _answer(self, request: Request) -> None:
        self.take_output()
        self._flush_text()
        draws, limit = self.transcript.steps[-1].draws, self._budget.draws
        if len(draws) >= limit.now or self._values + request.amount > MOST_VALUES_A_STEP:
            self.stop("flooding", "it drew random numbers on and on without asking for input", limit)
        if self.transcript.state != "running":
            return
        try:
            values = self.luck.draw(request)
        except SeenEnough:
            self.stop("stopped")
            return
        self._host.replies.send(format_reply(values))
        self._draws_in_run += 1
        self._values += request.amount
        draws.append(Draw(request, values, self._length))

    def _flush_text(self) -> None:
        if self.unflushed:
            self._texts.append(text := plain_text(bytes(self.unflushed)))
            self._length += len(text)
            self.unflushed.clear()

    def _cut_short(self, step: Step) -> None:
        """Keep the start of a runaway, with text and draws cut at the same moment."""
        end, self._values = KEPT_TEXT, 0
        for index, draw in enumerate(step.draws):
            if index >= KEPT_DRAWS or draw.offset > end or self._values > KEPT_VALUES:
                end = min(end, draw.offset)
                del step.draws[index:]
                break
            self._values += draw.request.amount
        step.text = step.text[:end]
