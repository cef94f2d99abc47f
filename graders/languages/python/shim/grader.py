"""A game's side of the pipes to the grader."""

import os
import sys

MOST_VALUES_A_REQUEST = 100_000
LONGEST_NOTE = 500

ORDERS, REPORTS, ASKS, REPLIES = map(int, os.environ.pop("CROUPIER_PIPES").split())
playing = False  # the host itself never talks on ASKS
seeding = "fresh"  # of the generator that is drawing
_has_drawn = False


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            if stream:
                stream.flush()
        except (AttributeError, OSError, ValueError):  # the program closed or replaced it
            continue


def tell(line: str) -> None:
    if playing:
        flush()
        os.write(ASKS, b"\n%s\n" % " ".join(line[:LONGEST_NOTE].split()).encode(errors="replace"))


def _ask(line: str) -> list[bytes]:
    global _has_drawn
    if not _has_drawn:
        _has_drawn = True
        tell(f"first {seeding}")
    tell(line)
    reply = b""
    while not reply.endswith(b"\n"):
        chunk = os.read(REPLIES, 65536)
        if not chunk:
            os._exit(1)
        reply += chunk
    return reply.split()


def _batches(amount: int) -> list[int]:
    return [min(MOST_VALUES_A_REQUEST, amount - done) for done in range(0, amount, MOST_VALUES_A_REQUEST)]


def integers(low: int, high: int, amount: int = 1) -> list[int]:
    return [int(word) for batch in _batches(amount) for word in _ask(f"int {low} {high} {batch}")]


def fractions(amount: int = 1) -> list[float]:
    return [float(word) for batch in _batches(amount) for word in _ask(f"unit {batch}")]


def raw(high: int) -> int:
    return int(_ask(f"raw {high}")[0])


def order(size: int, amount: int) -> list[int]:
    return [int(word) for word in _ask(f"order {size} {amount}")] if amount else []
