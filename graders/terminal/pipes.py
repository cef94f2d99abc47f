"""Pipes that never make the grader wait."""

import os
import select

CHUNK = 65536


def readable(descriptor: int) -> bool:
    return bool(select.select([descriptor], [], [], 0)[0])


def drain(descriptor: int) -> None:
    """Throw away what is there now; a writer that keeps going cannot hold us."""
    for _ in range(64):
        if not (readable(descriptor) and os.read(descriptor, CHUNK)):
            return


class LineReader:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.closed_by_writer = False
        self._partial = b""
        os.set_blocking(descriptor, False)

    def read_lines(self) -> list[str]:
        try:
            data = os.read(self.descriptor, CHUNK)
        except BlockingIOError:
            return []
        self.closed_by_writer = not data
        *lines, partial = (self._partial + data).split(b"\n")
        self._partial = partial[:CHUNK]
        return [line.decode(errors="replace") for line in lines]

    def discard(self) -> None:
        drain(self.descriptor)
        self._partial = b""


class Writer:
    """Keeps what the pipe has no room for, until `send` is called again."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.unsent = bytearray()
        os.set_blocking(descriptor, False)

    def send(self, data: bytes = b"") -> None:
        self.unsent += data
        try:
            del self.unsent[: os.write(self.descriptor, self.unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self.unsent.clear()
