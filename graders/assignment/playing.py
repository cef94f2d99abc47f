"""`croupier play`: the reference game, for the person at the terminal."""

import io
import sys

from ..errors import CroupierError
from .model import Assignment
from .reference import run_reference


def play_reference(assignment: Assignment, *, seed: int | None, players: int | None, rules: str | None) -> None:
    if assignment.game != "yahtzee" and (players is not None or rules is not None):
        raise CroupierError(f"--players and --rules are for Yahtzee, and this game is {assignment.game.title()}.")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    options = {"--seed": seed, "--players": players, "--rules": rules}
    run_reference(assignment, [f"{flag}={value}" for flag, value in options.items() if value is not None])
