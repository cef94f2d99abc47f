"""Learns each of a program's prompts by experiment: whether it takes a box's code, and if not, what gets past it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from ...engine.opening import USUAL_KEYS, ways_out
from ...reading.prompts import Prompt, loose_keys, read_prompt
from ...reading.slots import shape_of
from ...reading.words import ANOTHER_GAME
from ...terminal.transcript import Step
from .cup import Throws, dice_drawn
from .rules import DICE
from .runs import Opening, Run, rolled

Phase = Literal["rolling", "scoring"]  # before and after the turn's first code is typed

KEEP_KEYS = ("0", "", "n", "no", "[]", "none", "2", "N", "-1", "0 0 0 0 0", "[0 0 0 0 0]", "00000")
KEEP_EVERY_POSITION = ("1 2 3 4 5", "[1 2 3 4 5]", "1,2,3,4,5", "12345")
ALIKE_ENOUGH = 0.8
MOST_REPEATS = 12
MOST_STUDIES = 40
MOST_LOOSE_KEYS = 14
MOST_WAYS_OUT = 4
ENOUGH_KEYS = 3  # that get past a question, to choose the best from
ZERO = re.compile(r"(?<![\w.])0(?![\w.])")


class Lost(Exception):
    """The grader cannot find its way on from the prompt that the program waits at."""


@dataclass
class Question:
    takes_code: bool
    key: str | None = None  # that gets past it: keeps the dice, or leads on to the next turn
    draws: bool = False  # the program draws dice even on that key
    ends_game: bool = False


class Keep(NamedTuple):
    """A key that gets past a question before the code. The least is the best."""

    draws: bool
    changes_dice: bool
    asks_more: bool
    rank: int
    key: str


class Break(NamedTuple):
    """A key after which the program broke."""

    key: str
    draws: bool
    cause: str


def _key_that_breaks(breaks: Sequence[Break], checked_keys: Collection[str]) -> str:
    """A key that keeps the dice, where the fault is known to lie past the question and not in what was typed.

    Either it breaks in the same way after a reroll, or it offers this key and checks its input (`checked_keys`).
    """
    after_reroll = {each.cause for each in breaks if each.draws}
    for each in breaks:
        if not each.draws and (each.cause in after_reroll or each.key in checked_keys):
            return each.key
    raise Lost


def wording(step: Step) -> str:
    """The words of the step's prompt, without its numbers."""
    for line in reversed(step.text.split("\n")):
        if words := re.sub(r"[#\d]", "", shape_of(line)).split():
            return " ".join(words)
    return ""


def is_pause(step: Step) -> bool:
    prompt = read_prompt(step.text)
    return (
        "" in prompt.keys
        and not any(offer.key and offer.intent != "stop" for offer in prompt.offers)
        and not (ZERO.search(prompt.question))
    )


class Dialogue:
    def __init__(self, opening: Opening, codes: Sequence[int]) -> None:
        self._opening = opening
        self._codes = codes
        self._known: dict[Phase, dict[str, Question]] = {"rolling": {}, "scoring": {}}
        self._studies = 0

    def known(self, step: Step, phase: Phase) -> Question | None:
        """The question that the step ends with, if it was met before, perhaps with another name in it."""
        words, known = wording(step), self._known[phase]
        if words not in known:
            likeness = {other: SequenceMatcher(None, words, other).ratio() for other in known}
            nearest = max(likeness, key=likeness.__getitem__, default=None)
            if nearest is None or likeness[nearest] < ALIKE_ENOUGH:
                return None
            known[words] = known[nearest]
        return known[words]

    def question(self, run: Run, phase: Phase, open_codes: Sequence[int], throws: Throws) -> Question:
        """The question that the run waits at. `open_codes` are some that a code prompt would now take."""
        if question := self.known(run.last, phase):
            return question
        self._studies += 1
        if self._studies > MOST_STUDIES:
            raise Lost
        question = Question(self._takes_code(run, phase, open_codes, throws))
        self._known[phase][wording(run.last)] = question
        if question.takes_code:
            self._known["scoring"][wording(run.last)] = question
        return question

    def _takes_code(self, run: Run, phase: Phase, open_codes: Sequence[int], throws: Throws) -> bool:
        """Only a code prompt tells a code from an unknown number that names the same positions."""

        @cache
        def after(number: int) -> Run:
            branch = run.branch()
            branch.type(str(number), throws)
            return branch

        def differ(code: int, decoy: int) -> bool:
            return _effect(after(code), code, decoy) != _effect(after(decoy), code, decoy)

        for code in open_codes:
            decoy = self._decoy(code)
            drawn = dice_drawn(after(code).last.draws), dice_drawn(after(decoy).last.draws)
            if 0 < min(drawn) <= max(drawn) < DICE or drawn == (code, decoy):  # taken as positions, or as a count
                continue
            # A question that reads only the first character also tells 19 from 61, but not from 199.
            if differ(code, decoy) and (str(decoy)[0] == str(code)[0] or differ(code, int(f"{code}9"))):
                return True
            if phase == "rolling" and self._starts_turn(run, after(code)):
                return True
        return False

    def _decoy(self, code: int) -> int:
        def positions(number: int) -> list[str]:
            return re.findall("[1-5]", str(number))

        unknown = (number for number in range(max(code, DICE + 1), 10_000) if number not in self._codes)
        return next(number for number in unknown if positions(number) == positions(code))

    def _starts_turn(self, before: Run, after: Run) -> bool:
        """For a program that takes any number as a code, and shows nothing for it."""
        first = wording(before.transcript.steps[self._opening.roll_step])
        return rolled(after.last) and wording(after.last) == first != wording(before.last)

    def is_between_turns(self, run: Run, throws: Throws, must_end: bool) -> bool:
        """Whether the dice just drawn were a computer player's, so that the next turn has yet to begin."""
        if self.known(run.last, "rolling"):
            return False
        if question := self.known(run.last, "scoring"):
            return not question.takes_code
        return must_end or (is_pause(run.last) and rolled(run.branch().type("", throws)))

    def keep_key(self, run: Run, question: Question, open_codes: Sequence[int], throws: Throws) -> str:
        """What keeps the dice at this question. Best is a key that draws nothing and leads straight to the code."""
        if question.key is None:
            found: list[Keep] = []
            breaks: list[Break] = []
            prompt, refuses = read_prompt(run.last.text), False
            for key in _keep_keys(prompt):
                branch = run.branch()
                gets_past = _gets_past(branch, key, throws)
                drawn = dice_drawn(branch.transcript.draws) - dice_drawn(run.transcript.draws)
                if branch.transcript.broke:
                    breaks.append(Break(key, drawn > 0, branch.transcript.cause))
                if not gets_past:
                    refuses |= branch.waiting
                    continue
                at_code = self.question(branch, "rolling", open_codes, throws).takes_code
                # The cup deals the hand again from its first die, so rerolling that one, or all, changes nothing.
                found.append(Keep(drawn > 0, 0 < drawn < DICE and key != "1", not at_code, len(found), key))
                is_best = not drawn and (at_code or (key == "" and is_pause(run.last)))
                if is_best or sum(not each.draws for each in found) >= ENOUGH_KEYS or len(found) > 3 * ENOUGH_KEYS:
                    break
            if not found:
                question.key = _key_that_breaks(breaks, prompt.keys if refuses else ())
                return question.key
            question.draws, question.key = min(found).draws, min(found).key
        return question.key

    def onward_key(self, run: Run, question: Question, throws: Throws, may_end: bool, must_end: bool) -> str | None:
        """What leads on from a question that follows a code. None where the game is over."""
        if question.key is None and not question.ends_game:
            way_out = _way_out(run, throws) if may_end else None
            if way_out == "":  # a pause before the last words
                question.key = way_out
            elif way_out or (must_end and not is_pause(run.last)):
                question.ends_game = True
            else:
                question.key = self._find_onward_key(run, throws)
        prompt = read_prompt(run.last.text)
        offers_another = must_end and len(prompt.keys) > 1 and ANOTHER_GAME.search(prompt.question)
        return None if offers_another else question.key

    def _find_onward_key(self, run: Run, throws: Throws) -> str:
        moves_on = []
        for key in self._onward_keys(run):
            branch = run.branch()
            step = branch.type(key, throws)
            if not branch.waiting:
                continue
            following = self.known(step, "scoring")
            if rolled(step) or (following and following.takes_code and step.text.strip()):
                return key
            if not step.draws and wording(step) != wording(run.last):
                moves_on.append(key)
                if len(moves_on) >= ENOUGH_KEYS or (key == "" and is_pause(run.last)):
                    break
        if not moves_on:
            raise Lost
        return moves_on[0]

    def _onward_keys(self, run: Run) -> list[str]:
        prompt = read_prompt(run.last.text)
        route = self._opening.route.transcript.steps
        used = [after.typed for step, after in pairwise(route) if wording(step) == wording(run.last)]
        before_code = self.known(run.last, "rolling")
        liking = {"go": 0, "": 1, "help": 2, "stop": 3}
        offered = [offer.key for offer in sorted(prompt.offers, key=lambda offer: liking[offer.intent])]
        keys = [before_code and before_code.key, *used, *offered, *USUAL_KEYS, "0", "n", *_loose(prompt)]
        return list(dict.fromkeys(key for key in keys if isinstance(key, str)))


def _effect(run: Run, *typed: int) -> tuple[str, bool, str]:
    repeated = "|".join(map(str, typed))
    text = "" if run.transcript.broke else re.sub(rf"(?<!\d)(?:{repeated})(?!\d)", "#", run.last.text)
    return run.transcript.state, rolled(run.last), text


def _loose(prompt: Prompt) -> list[str]:
    return loose_keys(prompt.question)[:MOST_LOOSE_KEYS]


def _keep_keys(prompt: Prompt) -> Iterator[str]:
    zero = ["0"] if ZERO.search(prompt.text) else []
    liking = {"stop": 0, "": 1, "go": 1, "help": 2}
    offered = [offer.key for offer in sorted(prompt.offers, key=lambda offer: liking[offer.intent])]
    named = [key for key in offered if key not in tuple("12345")]
    yield from dict.fromkeys([*zero, *named, *KEEP_KEYS[:3], *offered, *KEEP_KEYS, *KEEP_EVERY_POSITION])
    yield from (key for key in [*_loose(prompt), "1"] if key not in (*offered, *KEEP_KEYS))


def _gets_past(run: Run, key: str, throws: Throws) -> bool:
    """Type the key for as long as the question is asked, which may be once for each die."""
    words = wording(run.last)
    for _ in range(MOST_REPEATS):
        step = run.type(key, throws)
        if not run.waiting:
            return False
        if step.text.strip() and SequenceMatcher(None, words, wording(step)).ratio() < ALIKE_ENOUGH:
            return True
    return False


def _way_out(run: Run, throws: Throws) -> str | None:
    """The key that makes the program exit here, if any does."""
    prompt = read_prompt(run.last.text)
    for key in [""] if prompt.is_pause else ways_out(prompt)[:MOST_WAYS_OUT]:
        branch = run.branch()
        branch.type(key, throws)
        if branch.waiting and not rolled(branch.last) and is_pause(branch.last):
            branch.type("", throws)
        if branch.transcript.state == "exited":
            return key
    return None
