"""Finds by experiment how a program wants the positions of the dice to reroll."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...reading.prompts import read_prompt
from .cup import dice_drawn
from .dialogue import is_pause, wording
from .games import Turn
from .reroll_trials import Case, Trials
from .rules import POSITIONS

# Not the first or the last, so that a program which is one out does not crash on them.
TEST_POSITIONS = (2, 3, 4)
ONE_LINE = ("{} {}", "{},{}", "{}{}", "[{} {}]")
ONE_A_PROMPT, DIE_BY_DIE = "one a prompt", "die by die"
MASK = "mask "
SPELLINGS = (*ONE_LINE, ONE_A_PROMPT, DIE_BY_DIE, *(MASK + spelling for spelling in ONE_LINE))
USUAL_YES = ("y", "1", "yes", "r")
MOST_GATES = 2


def on_one_line(spelling: str, numbers: Sequence[int]) -> str:
    start, gap, end = spelling.split("{}")
    return start + gap.join(map(str, numbers)) + end


class Form(NamedTuple):
    passed: int  # questions that come first
    gate: tuple[str, ...]  # the answer to "reroll?"
    counted: bool  # "how many dice?" is asked
    spelling: str
    yes: str = "1"
    no: str = "0"  # also ends a list of one position a prompt

    def keys(self, positions: Sequence[int], among: Sequence[int] = POSITIONS) -> tuple[str, ...]:
        start = (*self.gate, *([str(len(positions))] if self.counted else []))
        if self.spelling == ONE_A_PROMPT:
            return (*start, *map(str, positions), *([] if self.counted else [self.no]))
        if self.spelling == DIE_BY_DIE:
            return (*start, *(self.yes if position in positions else self.no for position in among))
        if self.spelling.startswith(MASK):
            return (*start, on_one_line(self.spelling.removeprefix(MASK), [int(each in positions) for each in among]))
        return (*start, on_one_line(self.spelling, positions))

    def case(self, positions: tuple[int, ...], pattern: int = 0) -> Case:
        return Case(positions, self.passed, self.keys(positions), pattern)


def find_form(trials: Trials, plain: Turn) -> Form | None:
    """The form that rerolls the right dice, or else the one that comes nearest. `plain` is a turn that kept all."""
    nearest: list[tuple[int, int, Form]] = []
    for form in _forms(trials, plain):
        case = form.case(TEST_POSITIONS)
        turn = trials.glance(case)
        drawn = dice_drawn(draw for step in turn.steps(turn.first_steps) for draw in step.draws)
        if not drawn or turn.cut_short or turn.game.transcript.state != "waiting" or _asked_on_unprompted(turn):
            continue
        if drawn == len(TEST_POSITIONS) or (drawn > len(TEST_POSITIONS) and trials.alone(case).is_right):
            return form
        nearest.append((abs(drawn - len(TEST_POSITIONS)), len(nearest), form))
    return min(nearest)[2] if nearest else None


def _asked_on_unprompted(turn: Turn) -> bool:
    """Whether one line answered several askings of one question, as scanf lets it."""
    steps = turn.game.transcript.steps
    question = max(read_prompt(steps[turn.first_steps.stop - 2].text).lines, key=len, default="")  # not a bare ">"
    return bool(question) and steps[turn.first_steps.stop - 1].text.count(question) > 1


def _forms(trials: Trials, plain: Turn) -> Iterator[Form]:
    steps = plain.steps(range(plain.roll_step, plain.attempts[0].step))
    asked = [
        index for index in range(len(steps) - 1) if not index or wording(steps[index]) != wording(steps[index - 1])
    ]
    for passed in sorted(asked, key=lambda index: is_pause(steps[index]))[:3]:
        keep = steps[passed + 1].typed or ""
        offered = [offer.key for offer in read_prompt(steps[passed].text).offers if offer.key != keep]
        yeses = list(dict.fromkeys([*offered, *USUAL_YES]))
        for gate in _gates(trials, passed, yeses):
            for counted in (False, True):
                if counted and not _leads_on(trials, passed, (*gate, str(len(TEST_POSITIONS)))):
                    continue
                for spelling in SPELLINGS:
                    answers = [("1", "0")]
                    if spelling == ONE_A_PROMPT and not counted:
                        answers = [("1", end) for end in (("0", "", "-1", "done") if gate else (keep,))]
                    elif spelling == DIE_BY_DIE:
                        answers = [("1", "0"), ("y", "n")] if gate else [(yes, keep) for yes in yeses[:3]]
                    yield from (Form(passed, gate, counted, spelling, *pair) for pair in answers)


def _gates(trials: Trials, passed: int, yeses: Sequence[str]) -> Iterator[tuple[str, ...]]:
    yield ()
    found = 0
    for yes in yeses:
        if found < MOST_GATES and _leads_on(trials, passed, (yes,)):
            found += 1
            yield (yes,)


def _leads_on(trials: Trials, passed: int, keys: tuple[str, ...]) -> bool:
    """Whether these keys draw nothing, and bring a new question that is not the code prompt."""
    turn = trials.glance(Case((), passed, keys))
    steps = turn.game.transcript.steps[turn.first_steps.start - 1 :][: len(keys) + 1]
    if turn.cut_short or len(steps) <= len(keys) or any(dice_drawn(step.draws) for step in steps[1:]):
        return False
    known = trials.table.dialogue.known(steps[-1], "rolling")
    is_alive = turn.game.transcript.state == "waiting"
    return is_alive and wording(steps[-1]) != wording(steps[-2]) and not (known and known.takes_code)
