"""How much time and output one program gets, a step and in all.

A program that runs away tends to do so in game after game. So each runaway halves the limit that it passed, down to a
floor, and never below a few times what the program's healthy steps have needed.
"""

from dataclasses import dataclass

MOST_OUTPUT = 400_000  # bytes
MOST_DRAWS = 30_000
IDLE_SECONDS = 6.0
TIMER_SECONDS = 0.5
HEADROOM = 4
GUESS_SHARE = 0.125
WASTED_SECONDS = 20.0
TOTAL_CPU_LIMITS = 60  # a program's time in all, as a multiple of its CPU limit for one step
MOST_STORED = 64 << 20  # bytes of transcript
BYTES_A_DRAW, BYTES_A_VALUE, BYTES_A_STEP = 200, 32, 200


class OverBudget(Exception):
    """The program has had all the time or room that one submission gets."""


@dataclass
class Limit:
    full: float
    floor: float
    _needed: float = 0
    _times_passed: int = 0

    def __post_init__(self) -> None:
        self.now = self.full

    @property
    def for_a_guess(self) -> float:
        """A key that the program never offered convicts nobody, so it is not worth a long wait."""
        return min(self.now, max(self.full * GUESS_SHARE, HEADROOM * self._needed))

    def note_healthy(self, used: float) -> None:
        if used > self._needed:
            self._needed = used
            self._adjust()

    def note_passed(self) -> None:
        self._times_passed += 1
        self._adjust()

    def _adjust(self) -> None:
        self.now = min(self.full, max(self.full * 0.5**self._times_passed, self.floor, HEADROOM * self._needed))


class Budget:
    def __init__(self, cpu_seconds: float) -> None:
        self.cpu = Limit(cpu_seconds, cpu_seconds / 20)
        self.output = Limit(MOST_OUTPUT, MOST_OUTPUT / 8)
        self.draws = Limit(MOST_DRAWS, MOST_DRAWS / 16)
        self.idle = Limit(IDLE_SECONDS, 0.2)
        self.timer = Limit(TIMER_SECONDS, 0.01)  # how long a timer may hold up a program that also waits for input
        self.seconds = self.wasted_seconds = 0.0
        self.stored = 0

    def check(self) -> None:
        if self.wasted_seconds > WASTED_SECONDS:
            raise OverBudget(f"it ran away or hung in game after game, for more than {WASTED_SECONDS:g} seconds in all")
        if self.seconds > (most := TOTAL_CPU_LIMITS * self.cpu.full):
            raise OverBudget(f"its games took more than {most:g} seconds in all")
        if self.stored > MOST_STORED:
            raise OverBudget(f"its games printed and drew more than {MOST_STORED >> 20} MB in all")
