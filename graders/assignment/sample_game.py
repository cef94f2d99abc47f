"""A handout's sample game: the reference program is played, and what it prints is kept."""

import contextlib
import io
import random
import re
from typing import NamedTuple

from ..games import GAMES
from ..games.base import SamplePlay
from ..reading.prompts import offers_in
from .model import Assignment
from .reference import run_reference

MOST_ANSWERS = 2000  # some variants hardly ever end; the players then stop
FIRST_SEED, SEEDS_TRIED, FEWEST_TURNS = 1288, 20, 3
RANGE = re.compile(r"(-?\d+) to (\d+)")


class Sample(NamedTuple):
    text: str
    seed: int


def sample_game(assignment: Assignment) -> Sample:
    """The opening and the end of a game, with what the players typed."""
    script = sample_script(assignment)
    intro, *turns, ending = _play(assignment, script)[0].split("\n\n")
    left_out = len(turns) - script.opening_turns - script.closing_turns
    if left_out > 1:
        turns[script.opening_turns : script.opening_turns + left_out] = [f"[... {left_out} more turns ...]"]
    return Sample("\n".join(line.rstrip() for line in "\n\n".join([intro, *turns, ending]).splitlines()), script.seed)


def sample_script(assignment: Assignment) -> SamplePlay:
    """For a file of rules, the first seed whose game lasts a few turns. Counting up finds any number that ends it."""
    if assignment.rules_file is None:
        return GAMES[assignment.game].sample
    for seed in range(FIRST_SEED, FIRST_SEED + SEEDS_TRIED):
        typed = _play(assignment, _Player(None).script(seed))[1]
        if len(typed) >= FEWEST_TURNS:
            break
    numbers = [int(line) for line in typed if line.isdigit()]
    return _Player(numbers[-1] if numbers else None).script(seed)


class _Player:
    """Takes any key that plays on, and closes in on `goal` where a number is asked for."""

    def __init__(self, goal: int | None) -> None:
        self._goal, self._whim = goal, random.Random(1)
        self._numbers: list[int] = []

    def script(self, seed: int) -> SamplePlay:
        return SamplePlay(seed, self._answer, opening_turns=5, closing_turns=1)

    def _answer(self, question: str, _printed: str) -> str:
        if "again?" in question:
            return "n"
        if found := RANGE.search(question):
            return str(self._number(int(found[1]), int(found[2])))
        keys = [offer.key for offer in offers_in(question) if offer.key != "q"]
        return "" if "" in keys or not keys else self._whim.choice([keys[0], *keys])

    def _number(self, low: int, high: int) -> int:
        if self._goal is None:
            number = low + len(self._numbers) % (high - low + 1)
        else:
            low = max([low, *(each + 1 for each in self._numbers if each < self._goal)])
            high = min([high, *(each - 1 for each in self._numbers if each > self._goal)])
            number = (low + high) // 2
        self._numbers.append(number)
        return number


def _play(assignment: Assignment, script: SamplePlay) -> tuple[str, list[str]]:
    screen = io.StringIO()
    exchanges: list[str] = []
    typed: list[str] = []

    def type_answer(question: str) -> str:
        if len(exchanges) >= MOST_ANSWERS:
            raise EOFError
        typed.append(script.answer(question, screen.getvalue()))
        exchanges.append(f"{screen.getvalue()}{question}{typed[-1]}\n")
        screen.seek(0)
        screen.truncate()
        return typed[-1]

    with contextlib.redirect_stdout(screen):
        run_reference(assignment, [f"--seed={script.seed}"], input=type_answer)
    return "".join(exchanges) + screen.getvalue(), typed
