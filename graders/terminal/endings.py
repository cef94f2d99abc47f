"""What a game's exit status means, and whose fault it is."""

import shutil
import signal
from pathlib import Path

from . import limits
from .transcript import State, Transcript

SENT_FROM_OUTSIDE = (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP)


def ending(status: int, transcript: Transcript, folder: Path) -> tuple[State, str]:
    """`status` is the exit code, or minus the signal."""
    if transcript.lacks and (status != 0 or transcript.cause):
        return "unclear", transcript.lacks
    if status >= 0 and not transcript.cause:
        return "exited", ""
    if shutil.disk_usage(folder).free < limits.MB:
        return "unclear", "this machine's disk is full"
    if transcript.cause:
        return "crashed", transcript.cause
    if -status == signal.SIGXFSZ:
        return "flooding", limits.FILE_TOO_LARGE
    if -status in SENT_FROM_OUTSIDE:
        return "unclear", "something other than the grader killed it, as a machine does when it runs out of memory"
    number = signal.SIGABRT if -status == signal.SIGSYS else -status  # how abort() ends where signals are refused
    return "crashed", f"the system ended it: {signal.strsignal(number) if number < signal.NSIG else 'unknown signal'}"
