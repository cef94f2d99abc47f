"""Plays turns with rerolls, and reads their dice.

Which numbers are dice is learnt from a twin game, in which every die is one higher. Later games need a twin only where
the places so learnt do not hold the right dice.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...engine.dice import FACES
from ...engine.findings import Seen
from ...engine.verdicts import Evidence
from ...reading.slots import Shown, Slot
from .dice_reading import dice_shown, hands_among, numbers_shown
from .loaded_dice import dice_drawn
from .record import Passage, Reroll, Turn, TurnPlan
from .reroll_forms import Form, as_typed
from .rules import DICE, POSITIONS, Hand
from .score import Score
from .score_reader import ScoreReader
from .seating import PLAIN_BOXES
from .stage import DiceStage
from .wording import is_pause

PATTERNS = ((1, 2, 0, 1, 0), (2, 0, 1, 0, 1), (0, 1, 1, 2, 0), (1, 0, 2, 2, 1))  # of first rolls, as indices of faces


def with_face(hand: Hand, positions: Sequence[int], face: int) -> Hand:
    return tuple(face if position in positions else die for position, die in zip(POSITIONS, hand, strict=True))


class RerollCase(NamedTuple):
    """Rerolls to stage. `final` is the hand expected after the second; without one, only the first is looked at."""

    positions: tuple[int, ...]
    passed: int
    first: tuple[str, ...]
    pattern: int = 0
    second: tuple[str, ...] = ()
    then: str | None = None
    final: Hand | None = None
    by_face: bool = False


class DiceShown(NamedTuple):
    """The dice that one stretch of output shows, as each run of five."""

    hands: list[Hand]
    dice: list[Shown]
    passage: Passage
    twin_text: str

    @property
    def line(self) -> Evidence:
        return self.passage.evidence(self.dice[-DICE].offset if len(self.dice) >= DICE else None)

    def seen(self, hand: Hand, due: Hand) -> Seen[int] | Seen[str]:
        """One of `hands` as it is written, where that is on one line; or else its first die that was not due."""
        start = len(self.hands) - 1 - self.hands[::-1].index(hand)
        dice = self.dice[start : start + DICE]
        row = self.passage.text[dice[0].offset : dice[-1].offset + (DICE if dice[-1].slot.position < 0 else 1)]
        if "\n" not in row and all(die.style == "digits" for die in dice):
            return Seen(row, self.passage.evidence(dice[0].offset))
        extra = Counter(hand) - Counter(due)
        die = max(zip(dice, due, strict=True), key=lambda pair: (pair[0].value in extra, pair[0].value != pair[1]))[0]
        return Seen(die.value, self.passage.evidence(die.offset))

    @property
    def may_be_drawn(self) -> bool:
        """Whether other dice give other words or drawings."""
        return re.sub(r"[\d\s]", "", self.passage.text) != re.sub(r"[\d\s]", "", self.twin_text)

    def scatters(self, hand: Hand) -> bool:
        """Whether these dice are all there, though not side by side. The reading may then be at fault."""
        return not self.find(hand) and not Counter(hand) - Counter(die.value for die in self.dice)

    def find(self, hand: Hand) -> Hand | None:
        """These dice as shown. Their own order goes first, since a stray number beside them makes another."""
        return next((each for each in (hand, *self.hands) if each in self.hands and sorted(each) == sorted(hand)), None)


@dataclass(eq=False)
class RerollTrial:
    case: RerollCase
    turn: Turn
    twin: Turn | None
    new_face: int
    slots: Collection[Slot]  # in which dice have stood, for a trial with no twin
    counts: bool | None = None  # whether the score was that of the expected dice; None where that is not known
    score: Score | None = None

    def _look(self, steps_of: Callable[[Turn], range]) -> DiceShown:
        passage = self.turn.passage(steps_of(self.turn))
        if self.twin:
            twin_text = self.twin.passage(steps_of(self.twin)).text
            shown = dice_shown(passage.text, twin_text)
        else:
            twin_text, shown = passage.text, [each for each in numbers_shown(passage.text) if each.slot in self.slots]
        return DiceShown(list(hands_among([each.value for each in shown])), shown, passage, twin_text)

    @cached_property
    def roll(self) -> DiceShown:
        return self._look(lambda turn: range(turn.roll_step, turn.first_steps.start))

    @cached_property
    def after_first(self) -> DiceShown:
        return self._after(_with_pauses)

    @cached_property
    def after_second(self) -> DiceShown:
        if not self.draws_again and self.after_first.hands:
            return self.after_first
        return self._after(lambda turn: turn.second_steps)

    def _after(self, steps_of: Callable[[Turn], range]) -> DiceShown:
        """What is shown from the last draw on, or else in all these steps."""
        drawing = [index for index, step in enumerate(self.turn.steps(steps_of(self.turn))) if dice_drawn(step.draws)]
        look = self._look(lambda turn: steps_of(turn)[max(drawing, default=0) :])
        return look if look.hands else self._look(steps_of)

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
        if self.case.by_face:
            return [with_face(self.turn.hand, self.case.positions, self.new_face)]
        orders = [hand for hand in self.roll.hands if sorted(hand) == sorted(self.turn.hand)]
        return [with_face(hand, self.case.positions, self.new_face) for hand in dict.fromkeys([self.rolled, *orders])]

    @property
    def look(self) -> DiceShown:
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
        """Whether the program broke or left in the stage that is looked at, before it showed the dice."""
        run = self.turn.game.transcript
        last_step = (self.turn.second_steps if self.case.final else self.turn.first_steps).stop - 1
        return last_step >= len(run.steps) - 1 and run.state != "waiting" and not self.shown_right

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


class RerollTrials:
    def __init__(self, stage: DiceStage, board: ScoreReader | None) -> None:
        """`board` is given where the program's chance box can be trusted to add up its dice."""
        self.stage = stage
        self.board = board
        self.played: list[RerollTrial] = []
        self._slots: frozenset[Slot] = frozenset()

    @property
    def faces(self) -> list[int]:
        """Those of the first roll, then one for each reroll. The next higher face of each can be staged too."""
        usable = [face for face in FACES if all({face, face + 1} <= roll.keys() for roll in self.stage.throws)]
        return usable if len(usable) >= DICE - 1 else list(FACES[:-1])

    def _hand(self, pattern: int, higher: int = 0) -> Hand:
        old = self.faces[:-2]
        return tuple(old[index % len(old)] + higher for index in PATTERNS[pattern % len(PATTERNS)])

    def case(self, form: Form, positions: tuple[int, ...], pattern: int = 0) -> RerollCase:
        keys = form.keys(positions, self._hand(pattern))
        return RerollCase(positions, form.passed, keys, pattern, by_face=form.naming == "face")

    def cases(self, form: Form, choices: Sequence[tuple[int, ...]]) -> list[RerollCase]:
        """A case for each choice of positions that this form can name, with hands that differ where they may."""
        cases = []
        for index, positions in enumerate(choices):
            patterns = [
                each for each in range(index, index + len(PATTERNS)) if form.can_name(positions, self._hand(each))
            ]
            cases += [self.case(form, positions, pattern) for pattern in patterns[:1]]
        return cases

    def _move(self, case: RerollCase, choices: tuple[str, ...], higher: int) -> TurnPlan:
        faces = (self.faces[-2] + higher, self.faces[-1] + higher)
        reroll = Reroll(case.passed, as_typed(case.first, higher), faces, as_typed(case.second, higher), case.then)
        return TurnPlan(self._hand(case.pattern, higher), choices, reroll)

    def glance(self, passed: int, keys: tuple[str, ...]) -> Turn:
        """Only type these keys, to dice whose middle three have the faces of their positions."""
        return self.stage.play(
            [TurnPlan((1, 2, 3, 4, 6), (), Reroll(passed, keys, (self.faces[-2], self.faces[-1])))]
        ).turns[0]

    def with_throws(self, case: RerollCase, first: int, second: int) -> Turn:
        """A turn whose two rerolls get these throws, whatever faces those give."""
        move, known = self._move(case, ("chance",), 0), self.stage.throws
        self.stage.throws = [known[0], dict.fromkeys(FACES, first), dict.fromkeys(FACES, second)]
        turn = self.stage.play([move]).turns[0]
        self.stage.throws = known
        return turn

    def alone(self, case: RerollCase) -> RerollTrial:
        return self._game([case])[0]

    def together(self, cases: Sequence[RerollCase]) -> list[RerollTrial]:
        """Many cases to a game, which also tries later turns and players. Any in doubt is played again alone."""
        size = max(self.stage.rounds - 1, 1) * self.stage.sheets
        trials: list[RerollTrial] = []
        while len(trials) < len(cases):
            for trial in self._game(cases[len(trials) : len(trials) + size]):
                if trial.turn.index and not (trial.shown_right and trial.is_right):
                    trial = self._in_doubt(trial)
                trials.append(trial)
        return trials

    def _in_doubt(self, trial: RerollTrial) -> RerollTrial:
        """A later turn's trial stands only if it works on a first turn, where the dice lay in the same order."""
        again = self.alone(trial.case)
        if again.shown_right and again.is_right and trial.roll.find(trial.turn.hand) == again.rolled:
            return trial
        self.played.remove(trial)
        return again

    def _game(self, cases: Sequence[RerollCase]) -> list[RerollTrial]:
        stage, board = self.stage, self.board
        wait = board.turns_to_wait if board and len(cases) == 1 else 0

        def play(higher: int) -> list[Turn]:
            moves = [self._move(case, (self._box(index),), higher) for index, case in enumerate(cases)]
            return stage.play(moves, extra_turns=0 if higher else wait).sure_turns

        turns, face = list(zip(cases, play(0), strict=False)), self.faces[-2]
        trials = [RerollTrial(case, turn, None, face, self._slots) for case, turn in turns]
        if not all(trial.roll.find(trial.turn.hand) and trial.shown_right for trial in trials):
            trials = [RerollTrial(*each, twin, face, ()) for each, twin in zip(turns, play(1), strict=False)]
            self._slots |= {die.slot for each in trials if each.shown_right for die in each.roll.dice + each.look.dice}
        first = trials[0]
        if board and first.turn.choice == "chance" and (score := board.read(first.turn)).is_read:
            sums = [sum(hand) for hand in first.expected]
            drawn = [dice_drawn(step.draws) for step in first.turn.steps(first.turn.second_steps)]
            is_next_turn = max(drawn, default=0) > DICE  # the reroll ran on into a fresh roll
            if (first.case.final or not first.draws_again) and not is_next_turn:
                first.counts, first.score = any(map(score.agrees, sums)), score
        self.played += trials
        return trials

    def _box(self, turn: int) -> str:
        """Chance first, whose score tells which dice the program holds."""
        return ("chance", *PLAIN_BOXES)[turn // self.stage.sheets % (len(PLAIN_BOXES) + 1)]
