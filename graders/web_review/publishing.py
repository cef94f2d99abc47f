"""Keeps grades.csv and the other outputs close behind the decisions, without making a marker wait for them."""

import threading
import time

from ..errors import CroupierError
from ..roster.outputs import write_outputs
from ..roster.standing import GradedClass
from ..roster.summary import Summary

SHORTEST_PAUSE = 2.0  # seconds
PAUSE_PER_SECOND_OF_WRITING = 5


class Publisher:
    def __init__(self, graded: GradedClass) -> None:
        self.trouble = ""  # why the last writing failed
        self._graded = graded
        self._pause = SHORTEST_PAUSE
        self._written_for = b""
        self._timer: threading.Timer | None = None
        self._lock = threading.Lock()

    def write(self) -> Summary:
        began, overrides = time.monotonic(), self._graded.out.overrides_bytes()
        summary = write_outputs(self._graded)
        self._pause = max(SHORTEST_PAUSE, PAUSE_PER_SECOND_OF_WRITING * (time.monotonic() - began))
        self.trouble, self._written_for = "", overrides
        return summary

    def catch_up(self) -> None:
        if self._graded.out.overrides_bytes() != self._written_for:
            self._try_to_write()

    def soon(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            self._timer = threading.Timer(self._pause, self._try_to_write)
            self._timer.start()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer.join()

    def _try_to_write(self) -> None:
        try:
            self.write()
        except (CroupierError, OSError) as error:
            self.trouble = f"Your decisions are saved, but the grades and reports are behind them: {error}"
