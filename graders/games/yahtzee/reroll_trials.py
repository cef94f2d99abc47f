"""Plays a turn with rerolls twice, the second time with every die one higher, and reads the dice from the pair."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...engine.dice import FACES
from ...engine.verdicts import Evidence
from .cup import dice_drawn
from .dialogue import is_pause
from .dice_reading import dice_shown, hands_among
from .games import Move, Passage, Reroll, Turn
from .rules import DICE, POSITIONS, Hand
from .scoreboard import Scoreboard
from .seating import PLAIN_BOXES
from .table import Table

PATTERNS = ((1, 2, 0, 1, 0), (2, 0, 1, 0, 1), (0, 1, 1, 2, 0), (1, 0, 2, 2, 1))  # of first rolls, as indices of faces


def with_face(hand: Hand, positions: Sequence[int], face: int) -> Hand:
    return tuple(face if position in positions else die for position, die in zip(POSITIONS, hand, strict=True))


class Case(NamedTuple):
    """Rerolls to stage. `final` is the hand expected after the second; without one, only the first is looked at."""

    positions: tuple[int, ...]
    passed: int
    first: tuple[str, ...]
    pattern: int = 0
    second: tuple[str, ...] = ()
    then: str | None = None
    final: Hand | None = None


class Look(NamedTuple):
    """The dice that one stretch of output shows, as each run of five."""

    hands: list[Hand]
    values: list[int]  # of all that was read as a die
    evidence: Evidence
    text: str
    twin_text: str

    @property
    def may_be_drawn(self) -> bool:
        """Whether other dice give other words or drawings."""
        return re.sub(r"[\d\s]", "", self.text) != re.sub(r"[\d\s]", "", self.twin_text)

    def scatters(self, hand: Hand) -> bool:
        """Whether these dice are all there, though not side by side. The reading may then be at fault."""
        return not self.find(hand) and not Counter(hand) - Counter(self.values)

    def find(self, hand: Hand) -> Hand | None:
        """These dice as shown. Their own order goes first, since a stray number beside them makes another."""
        return next((each for each in (hand, *self.hands) if each in self.hands and sorted(each) == sorted(hand)), None)


@dataclass(eq=False)
class Trial:
    case: Case
    turn: Turn
    twin: Turn
    new_face: int
    counts: bool | None = None  # whether the score was that of the expected dice; None where that is not known
    points: int | None = None

    def _look(self, steps: range, twin_steps: range) -> Look:
        passage, twin_text = self.turn.passage(steps), self.twin.passage(twin_steps).text
        shown = dice_shown(passage.text, twin_text)
        offset = shown[-DICE].offset if len(shown) >= DICE else None
        values = [each.value for each in shown]
        return Look(list(hands_among(values)), values, passage.evidence(offset), passage.text, twin_text)

    @cached_property
    def roll(self) -> Look:
        return self._look(*(range(turn.roll_step, turn.first_steps.start) for turn in (self.turn, self.twin)))

    @cached_property
    def after_first(self) -> Look:
        return self._after(*(_with_pauses(turn) for turn in (self.turn, self.twin)))

    @cached_property
    def after_second(self) -> Look:
        if not self.draws_again and self.after_first.hands:
            return self.after_first
        return self._after(self.turn.second_steps, self.twin.second_steps)

    def _after(self, steps: range, twin_steps: range) -> Look:
        """What is shown from the last draw on, or else in all these steps."""
        drawing = [index for index, step in enumerate(self.turn.steps(steps)) if dice_drawn(step.draws)]
        look = self._look(steps[max(drawing, default=0) :], twin_steps[max(drawing, default=0) :])
        return look if look.hands else self._look(steps, twin_steps)

    @property
    def draws_again(self) -> int:
        """In how many steps of the second reroll dice were drawn."""
        return sum(bool(dice_drawn(step.draws)) for step in self.turn.steps(self.turn.second_steps))

    @property
    def questions(self) -> int:
        """How many were asked between the first reroll and the code, pauses apart."""
        return sum(step.typed != "" for step in self.turn.steps(self.turn.second_steps))

    @property
    def rolled(self) -> Hand:
        """The first roll in the order in which it was shown."""
        return self.roll.find(self.turn.hand) or self.turn.hand

    @property
    def expected(self) -> list[Hand]:
        """Positions mean the dice as shown, and a program may show them in two orders."""
        if self.case.final:
            return [self.case.final]
        orders = [hand for hand in self.roll.hands if sorted(hand) == sorted(self.turn.hand)]
        return [with_face(hand, self.case.positions, self.new_face) for hand in dict.fromkeys([self.rolled, *orders])]

    @property
    def look(self) -> Look:
        return self.after_second if self.case.final else self.after_first

    @property
    def shown_right(self) -> bool:
        return any(self.look.find(hand) for hand in self.expected)

    @property
    def is_misread(self) -> bool:
        """Whether the reading fails even on the first roll, whose dice are known."""
        return self.roll.scatters(self.turn.hand)

    @property
    def stopped(self) -> bool:
        """Whether the program broke or left, or the grader was lost, before the stage that is looked at was over."""
        run = self.turn.game.transcript
        last_step = (self.turn.second_steps if self.case.final else self.turn.first_steps).stop - 1
        is_over = last_step == len(run.steps) - 1 and run.state != "waiting"
        return is_over or (bool(self.case.final) and not self.turn.attempts)

    @property
    def is_right(self) -> bool | None:
        """The score has the last word, since it shows which dice the program really holds."""
        if self.stopped:
            return False
        if not self.shown_right and any(map(self.look.scatters, self.expected)):
            return self.counts
        if self.counts is not None:
            same_sum = any(sum(hand) == sum(self.expected[0]) for hand in self.look.hands)
            return self.counts and (self.shown_right or not same_sum)
        return self.shown_right if self.look.hands else None


def _with_pauses(turn: Turn) -> range:
    stop = turn.first_steps.stop
    while stop < turn.second_steps.stop and is_pause(turn.game.transcript.steps[stop - 1]):
        stop += 1
    return range(turn.first_steps.start, stop)


class Trials:
    def __init__(self, table: Table, board: Scoreboard | None) -> None:
        """`board` is given where the program's chance box can be trusted to add up its dice."""
        self.table = table
        self.board = board
        self.played: list[Trial] = []

    @property
    def faces(self) -> list[int]:
        """Those of the first roll, then one for each reroll. The next higher face of each can be staged too."""
        usable = [face for face in FACES if all({face, face + 1} <= roll.keys() for roll in self.table.throws)]
        return usable if len(usable) >= DICE - 1 else list(FACES[:-1])

    def _move(self, case: Case, choices: tuple[str, ...], higher: int) -> Move:
        *old, first, second = (face + higher for face in self.faces)
        hand = tuple(old[index % len(old)] for index in PATTERNS[case.pattern % len(PATTERNS)])
        return Move(hand, choices, Reroll(case.passed, case.first, (first, second), case.second, case.then))

    def glance(self, case: Case) -> Turn:
        """Only type the first reroll's keys."""
        return self.table.play([self._move(case, (), 0)]).turns[0]

    def rehearse(self, case: Case) -> None:
        """Play a turn only so that its questions are learnt."""
        self.table.play([self._move(case, ("chance",), 0)])

    def screen(self, case: Case, roll: int, throw: int) -> Passage:
        """What follows that reroll when its dice get this throw, whatever face that gives."""
        move = self._move(case, ("chance",) if roll == 2 else (), 0)
        saved = self.table.throws[roll]
        self.table.throws[roll] = dict.fromkeys(FACES, throw)
        turn = self.table.play([move]).turns[0]
        self.table.throws[roll] = saved
        return turn.passage(turn.second_steps if roll == 2 else turn.first_steps)

    def alone(self, case: Case) -> Trial:
        return self._game([case])[0]

    def together(self, cases: Sequence[Case]) -> list[Trial]:
        """Many cases to a game, which also tries later turns and players. Any in doubt is played again alone."""
        size = max(self.table.rounds - 1, 1) * self.table.sheets
        trials: list[Trial] = []
        while len(trials) < len(cases):
            for trial in self._game(cases[len(trials) : len(trials) + size]):
                if trial.turn.index and not (trial.shown_right and trial.is_right):
                    trial = self._in_doubt(trial)
                trials.append(trial)
        return trials

    def _in_doubt(self, trial: Trial) -> Trial:
        """A later turn's trial stands only if it works on a first turn, where the dice lay in the same order."""
        again = self.alone(trial.case)
        if again.shown_right and again.is_right and trial.roll.find(trial.turn.hand) == again.rolled:
            return trial
        self.played.remove(trial)
        return again

    def _game(self, cases: Sequence[Case]) -> list[Trial]:
        table, board = self.table, self.board
        wait = board.turns_to_wait if board and len(cases) == 1 else 0
        games = []
        for higher in (0, 1):
            moves = [self._move(case, (self._box(index),), higher) for index, case in enumerate(cases)]
            games.append(table.play(moves, extra_turns=0 if higher else wait))
        pairs = zip(cases, games[0].sure_turns, games[1].sure_turns, strict=False)
        trials = [Trial(case, turn, twin, self.faces[-2]) for case, turn, twin in pairs]
        first = trials[0]
        if board and first.turn.choice == "chance" and (score := board.read(first.turn)).is_read:
            sums = [sum(hand) for hand in first.expected]
            if first.case.final or not first.draws_again:
                first.counts, first.points = any(map(score.agrees, sums)), score.shown
        self.played += trials
        return trials

    def _box(self, turn: int) -> str:
        """Chance first, whose score tells which dice the program holds."""
        return ("chance", *PLAIN_BOXES)[turn // self.table.sheets % (len(PLAIN_BOXES) + 1)]
