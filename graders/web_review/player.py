"""A process that plays one game of a student's program, confined, with the lines and dice that it is sent."""

import random
from collections.abc import Sequence

from ..engine.dice import FACES, FEWEST_SIDES
from ..engine.luck import SeededLuck, throw_value
from ..errors import CroupierError
from ..grading import built
from ..languages.base import BuildError, UnsupportedError
from ..languages.submission import open_submission
from ..reports.wording import safe_text
from ..roster.worker import channel_to_parent
from ..terminal.budget import OverBudget
from ..terminal.session import Session
from ..terminal.transcript import Request
from .turns import Turn

MAX_SHOWN = 50_000  # characters a turn


class ChosenDice:
    """The marker's faces in order, and fair luck for a shuffle, a coin, and every die after them."""

    def __init__(self, faces: list[int]) -> None:
        self.faces = faces
        self._fair = SeededLuck(random.getrandbits(64))

    def draw(self, request: Request) -> Sequence[float]:
        values = list(self._fair.draw(request))
        if request.kind == "order":
            if request.size != len(FACES) or not self.faces:
                return values
            first = self.faces.pop(0) - 1  # a die as the first of the shuffled faces
            return [first, *(value for value in values if value != first)][: request.amount]
        if request.kind == "unit" or request.size >= FEWEST_SIDES:
            for place in range(min(request.amount, len(self.faces))):
                values[place] = throw_value(request, self.faces.pop(0) - 1)
        return values


def _turn(session: Session, luck: ChosenDice) -> Turn:
    run = session.transcript
    cause = run.cause or run.lacks
    ending = "" if session.waiting else f"The program stopped: {cause}" if cause else "The program ended."
    return Turn(safe_text(session.last.text[-MAX_SHOWN:]), safe_text(ending), luck.faces)


def main() -> None:
    with channel_to_parent() as parent:
        assignment, path, faces = parent.recv()
        luck = ChosenDice(faces)
        try:
            with open_submission(path, assignment) as submission, built(submission) as program:
                session = program.start(luck)
                while session.waiting:
                    parent.send(_turn(session, luck))
                    line, luck.faces = parent.recv()
                    session.type(line)
                last = _turn(session, luck)
        except BuildError as error:
            last = Turn(safe_text(str(error)), "The program does not build.")
        except (CroupierError, OverBudget, UnsupportedError) as error:
            last = Turn(ending=safe_text(f"The program cannot be played here: {error}"))
        parent.send(last)


if __name__ == "__main__":
    main()
