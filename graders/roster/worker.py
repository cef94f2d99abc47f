"""A worker process: grades the submissions that it is sent, one at a time, for as long as its parent lives."""

import fcntl
import os
import select
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NoReturn

import msgspec

from ..assignment.model import Assignment
from ..errors import CroupierError, NoProgramError
from ..results import Result
from .store import Outcome

Grader = Callable[[Assignment, Path, dict[str, str]], Result]


def serve(grade: Grader) -> None:
    with channel_to_parent() as parent:
        while True:
            parent.send_bytes(_outcome(grade, *parent.recv()))


@contextmanager
def channel_to_parent() -> Iterator["Connection[Any, Any]"]:
    """For a process that `pool.Worker` started. The block is left when the parent has gone."""
    channel, lifeline = map(int, sys.argv[1:])
    for descriptor in (channel, lifeline):
        os.set_inheritable(descriptor, False)
    _end_when_closed(lifeline)
    with Connection(channel) as parent:
        try:
            yield parent
        except (EOFError, ConnectionError):
            signal.signal(signal.SIGIO, signal.SIG_IGN)  # the parent has gone, and nothing may cut the clean-up short


def _outcome(grade: Grader, assignment: Assignment, program: Path, answers: dict[str, str]) -> bytes:
    def said(error: Exception) -> str:
        # One outcome serves everyone who sent these very files, so it must not name this student's folder.
        own_folder = program if program.is_dir() else program.parent
        text = str(error).replace(f"{own_folder}{os.sep}", "").replace(str(own_folder), "the submission")
        return text.encode(errors="replace").decode()

    try:
        return msgspec.json.encode(Outcome(result=grade(assignment, program, answers)))
    except NoProgramError as error:
        outcome = Outcome(no_program=said(error))
    except CroupierError as error:
        outcome = Outcome(fault=said(error))
    except Exception as error:  # whatever went wrong, it is this one student's open verdict
        outcome = Outcome(fault=f"The grader failed on this submission ({type(error).__name__}: {said(error)}).")
    return msgspec.json.encode(outcome)


def _end_when_closed(lifeline: int) -> None:
    """The parent holds the pipe's other end, and even kill -9 closes it. A signal needs no thread to watch."""
    for ending in (signal.SIGIO, signal.SIGTERM):
        signal.signal(ending, _unwind)
    fcntl.fcntl(lifeline, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
    if select.select([lifeline], [], [], 0)[0]:
        _unwind()


def _unwind(*_: object) -> NoReturn:
    """As an exception, so that the student's program is ended and its scratch folder removed."""
    signal.signal(signal.SIGIO, signal.SIG_IGN)
    sys.exit(1)


if __name__ == "__main__":
    from ..grading import grade_submission

    serve(grade_submission)
