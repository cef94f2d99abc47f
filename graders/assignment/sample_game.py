"""A handout's sample game: the reference program is played, and what it prints is kept."""

import contextlib
import io

from ..games import GAMES
from ..games.base import SamplePlay
from .model import Assignment
from .reference import run_reference

MOST_ANSWERS = 2000  # some variants hardly ever end; the players then stop


def sample_game(assignment: Assignment) -> str:
    """The opening and the end of a game, with what the players typed."""
    script = GAMES[assignment.game].sample
    intro, *turns, ending = _play(assignment, script).split("\n\n")
    left_out = len(turns) - script.opening_turns - script.closing_turns
    if left_out > 1:
        turns[script.opening_turns : script.opening_turns + left_out] = [f"[... {left_out} more turns ...]"]
    return "\n".join(line.rstrip() for line in "\n\n".join([intro, *turns, ending]).splitlines())


def _play(assignment: Assignment, script: SamplePlay) -> str:
    screen = io.StringIO()
    exchanges: list[str] = []

    def type_answer(question: str) -> str:
        if len(exchanges) >= MOST_ANSWERS:
            raise EOFError
        answer = script.answer(question, screen.getvalue())
        exchanges.append(f"{screen.getvalue()}{question}{answer}\n")
        screen.seek(0)
        screen.truncate()
        return answer

    with contextlib.redirect_stdout(screen):
        run_reference(assignment, [f"--seed={script.seed}"], input=type_answer)
    return "".join(exchanges) + screen.getvalue()
