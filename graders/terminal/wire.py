"""The lines of text that pass between the grader and a language's shim.

The shim first acts as a host: it starts once, and forks a fresh copy of the program for each game, in the folder that
the host started in. `CROUPIER_PIPES` holds four inherited descriptors: `ORDERS REPORTS ASKS REPLIES`.

    grader to host, on ORDERS     run CLOCK          fork a game whose clock is CLOCK seconds ahead; end of file: exit
    host to grader, on REPORTS    started PID
                                  ended STATUS       the exit code, or minus the signal

A host that cannot fork runs each game on a thread, and reports `started 0`. To end such a game the grader sends `end`
on ORDERS and on REPLIES, and ends the terminal's input. One that cannot clear up reports `spent` before `ended`.

A forked game closes those two, and uses the others. Every game flushes its output before each line.

    game to grader, on ASKS       int LOW HIGH N     the reply on REPLIES is one line of N numbers
                                  raw HIGH           one number from 0 to HIGH
                                  unit N             N fractions
                                  order SIZE N       N different indices below SIZE: new[i] = old[reply[i]]
                                  seed HOW [VALUE]   see `Seeding`; this line and those below get no reply
                                  first HOW [VALUE]  once, just before the first draw: how its generator was seeded, or
                                                     `none`. It overrules earlier `seed` lines: anyone can write those
                                  wait               it is about to block on the terminal, with no input left unread
                                  crash TEXT         an uncaught error, the student's own; it exits next
                                  stuck TEXT         it is in an endless loop, for that reason
                                  lacks TEXT         it needs what this machine cannot do
                                  picture            it tried to show an image
"""

from collections.abc import Sequence

from .transcript import Request

MOST_VALUES_A_REQUEST = 100_000
REQUEST_WORDS = frozenset({"int", "raw", "unit", "order"})


def parse_request(word: str, rest: str) -> Request | None:
    """The call for randomness on this line, if it is a sound one."""
    if word not in REQUEST_WORDS:
        return None
    try:
        numbers = [int(part) for part in rest.split()]
    except ValueError:
        return None
    match word, numbers:
        case "int", [low, high, amount] if low <= high:
            request = Request("int", low, high, amount)
        case "raw", [high] if high > 0:
            request = Request("raw", 0, high, 1)
        case "unit", [amount]:
            request = Request("unit", 0, 1, amount)
        case "order", [size, amount] if amount <= size <= MOST_VALUES_A_REQUEST:
            request = Request("order", 0, size - 1, amount)
        case _:
            return None
    return request if 0 <= request.amount <= MOST_VALUES_A_REQUEST else None


def format_reply(values: Sequence[float]) -> bytes:
    return (" ".join(map(repr, values)) + "\n").encode()
