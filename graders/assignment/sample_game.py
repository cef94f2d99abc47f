"""A handout's sample game: the reference program is played, and what it prints is kept."""

import contextlib
import io
import re
from collections.abc import Callable
from typing import NamedTuple

from .model import Assignment
from .reference import run_reference

MOST_ANSWERS = 2000  # some variants hardly ever end; the players then stop


class Script(NamedTuple):
    seed: int  # chosen so that the opening shows the interesting rules
    answer: Callable[[str, str], str]  # from the question and what was printed since the last one
    opening_turns: int
    closing_turns: int


def _answer_fifty(question: str, _: str) -> str:
    return "n" if "again" in question else ""


def _answer_yahtzee(question: str, printed: str) -> str:
    if "code" in question:
        offers = re.findall(r"^ *(\d+) .* would score (\d+)$", printed, re.MULTILINE)
        return str(max(offers, key=lambda offer: int(offer[1]))[0])
    if "again" in question:
        return "1" if "Dice" in printed else "0"
    dice = printed.partition("Dice:")[2].split()
    kept = max(dice, key=dice.count)
    return " ".join(str(position) for position, face in enumerate(dice, start=1) if face != kept)


SCRIPTS = {
    "fifty": Script(1288, _answer_fifty, opening_turns=5, closing_turns=1),
    "war": Script(3, lambda question, printed: "1", opening_turns=3, closing_turns=1),
    "yahtzee": Script(29, _answer_yahtzee, opening_turns=1, closing_turns=0),
}


def sample_game(assignment: Assignment) -> str:
    """The opening and the end of a game, with what the players typed."""
    script = SCRIPTS[assignment.game]
    intro, *turns, ending = _play(assignment, script).split("\n\n")
    left_out = len(turns) - script.opening_turns - script.closing_turns
    if left_out > 1:
        turns[script.opening_turns : script.opening_turns + left_out] = [f"[... {left_out} more turns ...]"]
    return "\n".join(line.rstrip() for line in "\n\n".join([intro, *turns, ending]).splitlines())


def _play(assignment: Assignment, script: Script) -> str:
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
