"""Grades submissions in worker processes. A worker that dies or hangs costs one open verdict, and is replaced."""

import os
import subprocess
import sys
import time
from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from multiprocessing.connection import Pipe, wait
from pathlib import Path

import msgspec

from ..assignment.model import Assignment
from .store import Outcome, Submission

# -P keeps a student's random.py in the current folder from being imported.
WORKER_COMMAND = [sys.executable, "-P", "-m", f"{__package__}.worker"]
MAX_SECONDS_A_SUBMISSION = 20 * 60
SECONDS_TO_END = 10


class Worker:
    def __init__(self, command: Sequence[str] = ()) -> None:
        self.channel, theirs = Pipe()
        lifeline, self._lifeline = os.pipe()
        descriptors = (theirs.fileno(), lifeline)
        # In its own session a worker misses the terminal's Ctrl-C, and ends in one way only: by the lifeline.
        self._process = subprocess.Popen(
            [*(command or WORKER_COMMAND), *map(str, descriptors)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=descriptors,
            start_new_session=True,
        )
        theirs.close()
        os.close(lifeline)
        self.deadline = 0.0

    def begin(self, assignment: Assignment, program: Path, answers: dict[str, str]) -> None:
        self.deadline = time.monotonic() + MAX_SECONDS_A_SUBMISSION
        with suppress(ConnectionError):  # `outcome` reports a dead worker
            self.channel.send((assignment, program, answers))

    def outcome(self) -> Outcome:
        """Call when the worker has answered, died or run out of time."""
        if not self.channel.poll():
            self.end()
            return Outcome(fault=f"The grader did not finish within {MAX_SECONDS_A_SUBMISSION // 60} minutes.")
        try:
            return msgspec.json.decode(self.channel.recv_bytes(), type=Outcome)
        except msgspec.DecodeError as error:
            return Outcome(fault=f"The grader gave a result that cannot be read ({error}).")
        except (EOFError, OSError):
            self.end()
            return Outcome(fault=f"The grader's process died on this submission (status {self._process.returncode}).")

    def dismiss(self) -> None:
        if not self.channel.closed:
            os.close(self._lifeline)
            self.channel.close()

    def end(self) -> None:
        self.dismiss()
        try:
            self._process.wait(SECONDS_TO_END)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def grade_in_workers(
    assignment: Assignment, submissions: Iterable[Submission], root: Path, jobs: int
) -> Generator[tuple[Submission, Outcome], None, None]:
    """Each outcome as it is ready. Close the generator to end the workers early."""
    waiting = iter(submissions)
    idle: list[Worker] = []
    busy: dict[Worker, Submission] = {}
    try:
        while True:
            while len(busy) < jobs and (submission := next(waiting, None)):
                worker = idle.pop() if idle else Worker()
                busy[worker] = submission
                worker.begin(assignment, root.resolve() / submission.program, submission.answers)
            if not busy:
                return
            worker = _next_done(list(busy))
            outcome = worker.outcome()
            if not worker.channel.closed:
                idle.append(worker)
            yield busy.pop(worker), outcome
    finally:
        for worker in (*idle, *busy):
            worker.dismiss()
        for worker in (*idle, *busy):
            worker.end()


def _next_done(workers: list[Worker]) -> Worker:
    oldest = min(workers, key=lambda worker: worker.deadline)
    ready = wait([worker.channel for worker in workers], max(0, oldest.deadline - time.monotonic()))
    return next((worker for worker in workers if worker.channel in ready), oldest)
