"""The words in which a verdict tells of a turn."""

from collections.abc import Sequence

from ...engine.verdicts import Evidence, Verdict, failed, unsure
from .games import Attempt, Game, Turn
from .table import Table


def dice(hand: Sequence[int]) -> str:
    return " ".join(map(str, hand))


def box_name(choice: str) -> str:
    return choice.replace("_", " ").replace("yahtzee", "Yahtzee")


def who(table: Table, seat: int) -> str:
    return f"Player {seat + 1}" if table.seats > 1 else "The player"


def typed(table: Table, choice: str) -> str:
    return f"{table.code(choice)} ({box_name(choice)})" if choice in table.codes else choice


def played(table: Table, turn: Turn, choice: str) -> str:
    return f"{who(table, turn.seat)} rolled {dice(turn.hand)} and typed {typed(table, choice)}."


def at(turn: Turn, attempt: Attempt) -> Evidence:
    """The program's first words in answer to this code, or its last where it broke."""
    if attempt.outcome in ("broke", "lost"):
        return Evidence(turn.game.transcript)
    return turn.passage(range(attempt.step, attempt.step + 1)).evidence()


def what_happened(turn: Turn, attempt: Attempt) -> str:
    """Completes "your program ...", for an answer that was not the one expected."""
    run = turn.game.transcript
    return {
        "refused": "refused it",
        "taken": "took it and went on to the next turn",
        "ended": "ended the game",
        "broke": f"{'crashed' if run.state == 'crashed' else 'got stuck'}: {run.cause}".rstrip("."),
    }[attempt.outcome]


def wrong_answer(table: Table, turn: Turn, attempt: Attempt, expected: str, hint: str) -> Verdict:
    if attempt.outcome == "lost":
        return cannot_follow(turn.game)
    message = f"{played(table, turn, attempt.choice)} Expected {expected}; your program {what_happened(turn, attempt)}."
    return failed(message, hint, at(turn, attempt))


def no_offer(turn: Turn, message: str, hint: str, evidence: Evidence) -> Verdict:
    """For a turn in which the code prompt stood where a reroll was due."""
    if turn.code_rerolled or turn.attempts[0].outcome == "refused":
        return unsure("The grader could not tell the question about a reroll from the one about a box.", evidence)
    return failed(message, hint, evidence)


def cannot_follow(game: Game) -> Verdict:
    run = game.transcript
    reason = f"the program stopped first: {run.cause}" if run.broke else "it found no way on from here"
    return unsure(f"The grader could not play the game that this check needs: {reason}.", Evidence(run))
