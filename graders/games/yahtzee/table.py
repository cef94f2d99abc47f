"""Plays planned turns on a program, in the program's own dialogue."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import asdict

from ...engine.dice import FACES
from ...reading.banner import has_banner
from .cup import Throws, dice_drawn
from .dialogue import Dialogue, Lost, Phase, Question, is_pause
from .games import Attempt, Game, Move, Outcome, Reroll, Turn
from .hands import fitting_hands
from .rules import BOXES, DICE, SKIP, UPPER, Hand, surely_fits
from .runs import Opening, Run, rolled
from .settings import YahtzeeRules

MOST_QUESTIONS = 16
MOST_FALLBACKS = 4
CODES_TO_TRY = 3
SPARE_ROUNDS = 3
EARLIEST_END = 5  # turns; a question that comes sooner is one between turns


def _sound_die() -> dict[int, int]:
    return {face: face - 1 for face in FACES}


@dataclass
class Table:
    """A program, and what has been learnt of how it plays."""

    opening: Opening
    rules: YahtzeeRules
    throws: list[dict[int, int]] = field(default_factory=lambda: [_sound_die()] * 3)  # by roll, then by face
    seats: int = 1
    sheets: int = 1  # fewer than the seats where players wrongly share one
    length: int | None = None  # of a whole game, in turns
    skips_spare_turns: bool = False

    def __post_init__(self) -> None:
        self.codes: dict[str, int] = asdict(self.rules.codes)
        self.dialogue = Dialogue(self.opening, list(self.codes.values()))

    @property
    def faces(self) -> tuple[int, ...]:
        """Those that the first roll can show."""
        return tuple(face for face in FACES if face in self.throws[0])

    @property
    def rounds(self) -> int:
        return self.length // self.seats if self.length else self.rules.turns

    def code(self, choice: str) -> str:
        return str(self.codes.get(choice, choice))

    def fitting(self, box: str, variety: int = 0) -> Move:
        """A move that scores this box; where the dice cannot fit it, one that tries to."""
        hands = fitting_hands(box, self.faces) or fitting_hands("chance", self.faces)
        return Move(hands[variety % len(hands)], (box,))

    def for_each_seat(self, moves: Iterable[Move]) -> list[Move]:
        return [move for move in moves for _ in range(self.sheets)]

    def play(self, plan: Sequence[Move], *, extra_turns: int = 0) -> Game:
        """Play the plan, and then so many turns on open boxes, for as long as the game goes on."""
        return _Playing(self, plan, len(plan) + extra_turns).game

    def play_to_end(self, plan: Sequence[Move]) -> Game:
        most = (len(BOXES) + SPARE_ROUNDS) * self.seats + sum(move.choices[0] not in BOXES for move in plan)
        return self.play(plan, extra_turns=max(most, (self.length or 0) + SPARE_ROUNDS * self.seats) - len(plan))


class _Playing:
    def __init__(self, table: Table, plan: Sequence[Move], most_turns: int) -> None:
        self._table = table
        self._plan = plan
        self._filled: list[frozenset[str]] = [frozenset()] * table.sheets
        self._seat = 0
        self._move = plan[0]
        self._run = Run(table.opening, self._throws(self._move.hand))
        self.game = Game(self._run.transcript, roll_steps=[self._step])
        try:
            while self._run.waiting and len(self.game.turns) < most_turns and self._play_turn():
                self.game.roll_steps.append(self._step)
        except Lost:
            self.game.lost = True
        self.game.transcript = self._run.transcript

    @property
    def _step(self) -> int:
        return len(self._run.transcript.steps) - 1

    def _throws(self, hand: Hand, roll: int = 0) -> Throws:
        return tuple(self._table.throws[roll].get(face, face - 1) for face in hand)

    def _play_turn(self) -> bool:
        """Whether another turn has begun."""
        filled = self._filled[self._seat % self._table.sheets]
        turn = Turn(self.game, len(self.game.turns), self._seat, self._move, filled, self._step)
        self.game.turns.append(turn)
        if turn.move.reroll:
            self._reroll(turn, turn.move.reroll)
        elif self._keep(turn):
            self._seat, self._filled, self._move = self._following(turn, "")
            return True
        for choice in self._choices(turn) if self._run.waiting and turn.move.choices else ():
            following = self._following(turn, choice)
            step = self._step + 1
            turn.attempts.append(Attempt(choice, step, "lost"))
            outcome = self._choose(turn, choice, self._throws(following[2].hand))
            turn.attempts[-1] = Attempt(choice, step, outcome)
            if outcome != "refused":
                self._seat, self._filled, self._move = following
                self.game.ended = outcome == "ended"
                return outcome == "taken"
        return False

    def _following(self, turn: Turn, choice: str) -> tuple[int, list[frozenset[str]], Move]:
        """The next seat, the sheets and the next move, should this choice be taken."""
        table = self._table
        filled = list(self._filled)
        filled[turn.seat % table.sheets] = turn.filled | ({choice} & set(BOXES))
        seat = (turn.seat + 1) % table.seats
        if turn.index + 1 < len(self._plan):
            return seat, filled, self._plan[turn.index + 1]
        box = next((box for box in BOXES if box not in filled[seat % table.sheets]), None)
        return (
            seat,
            filled,
            table.fitting(box) if box and not table.skips_spare_turns else Move(table.fitting("chance").hand, (SKIP,)),
        )

    def _choices(self, turn: Turn) -> Iterator[str]:
        yield from turn.move.choices
        planned = {move.choices[0] for move in self._plan[turn.index + 1 :] if move.choices}
        others = [box for box in BOXES if box not in turn.filled and box not in turn.move.choices]
        values = self._table.rules.values
        others.sort(key=lambda box: (not surely_fits(box, turn.hand, values), box == "yahtzee", box in planned))
        yield from (*others[:MOST_FALLBACKS], SKIP)

    def _open_codes(self, turn: Turn) -> list[int]:
        """Codes that a code prompt would take now. Before the first, only those least like a list of positions."""
        table = self._table
        tried = {*turn.filled, *(attempt.choice for attempt in turn.attempts)}
        boxes = sorted(BOXES, key=lambda box: (not surely_fits(box, turn.hand, table.rules.values), box in UPPER))
        codes = [table.codes[choice] for choice in dict.fromkeys(["chance", SKIP, *boxes]) if choice not in tried]
        if not turn.attempts:
            no_positions = [code for code in codes if set(str(code)) & set("6789")]
            codes = no_positions or [code for code in codes if code > DICE]
        return codes[:CODES_TO_TRY]

    def _question(self, turn: Turn, phase: Phase, throws: Throws) -> Question:
        dialogue = self._table.dialogue
        known = dialogue.known(self._run.last, phase)
        return known or dialogue.question(self._run, phase, self._open_codes(turn), throws)

    def _asked(self, turn: Turn, throws: Throws) -> Question | None:
        """The question before the code that the program waits at, if any."""
        if not self._run.waiting:
            return None
        question = self._question(turn, "rolling", throws)
        return None if question.takes_code else question

    def _keep_key(self, turn: Turn, question: Question, throws: Throws) -> str:
        if question.key is not None:
            return question.key
        return self._table.dialogue.keep_key(self._run, question, self._open_codes(turn), throws)

    def _keep(self, turn: Turn) -> bool:
        """Keep all five dice. True where the program then scores them unasked, and rolls for the next turn."""
        throws = self._throws(turn.hand)
        for _ in range(MOST_QUESTIONS):
            if not (question := self._asked(turn, throws)):
                return False
            key = self._keep_key(turn, question, throws)
            if question.draws:
                self._run.type(key, throws)
            elif rolled(self._run.type(key, self._throws(self._following(turn, "")[2].hand))):
                return True
        raise Lost

    def _reroll(self, turn: Turn, reroll: Reroll) -> None:
        throws = self._throws(turn.hand)
        for _ in range(reroll.passed):
            if question := self._asked(turn, throws):
                self._run.type(self._keep_key(turn, question, throws), throws)
        start = self._step + 1
        throws = self._throws(reroll.faces[:1], roll=1)
        self._type_keys(turn, reroll.first, throws)
        while self._step < start + MOST_QUESTIONS and self._run.waiting and is_pause(self._run.last):
            if any(dice_drawn(step.draws) for step in self._run.transcript.steps[start:]):
                break
            self._run.type("", throws)
        turn.first_steps = range(start, self._step + 1)
        if turn.move.choices:
            self._second_reroll(turn, reroll)

    def _second_reroll(self, turn: Turn, reroll: Reroll) -> None:
        start = self._step + 1
        throws = self._throws(reroll.faces[1:], roll=2)
        try:
            self._type_keys(turn, reroll.second, throws)
            for _ in range(MOST_QUESTIONS):
                if not (question := self._asked(turn, throws)):
                    return
                keeps = reroll.then is None or is_pause(self._run.last)
                self._run.type(self._keep_key(turn, question, throws) if keeps else str(reroll.then), throws)
            raise Lost
        finally:
            turn.second_steps = range(start, self._step + 1)

    def _type_keys(self, turn: Turn, keys: Sequence[str], throws: Throws) -> None:
        for key in keys:
            known = self._table.dialogue.known(self._run.last, "rolling")
            if not self._run.waiting or (known and known.takes_code):
                turn.cut_short = True
                return
            self._run.type(key, throws)

    def _choose(self, turn: Turn, choice: str, throws: Throws) -> Outcome:
        table, run = self._table, self._run
        played = turn.index + 1
        run.type(table.code(choice), throws)
        for _ in range(MOST_QUESTIONS):
            over = played >= table.rounds * table.seats or not rolled(run.last)
            if run.transcript.broke:
                return "broke"
            if run.transcript.state == "exited" or (over and has_banner(run.last.text)):
                return "ended"
            if not run.waiting:
                break
            must_end = played == table.rules.turns * table.seats
            if rolled(run.last) and not table.dialogue.is_between_turns(run, throws, must_end):
                return "taken"
            question = self._question(turn, "scoring", throws)
            if question.takes_code:
                return "refused"
            may_end = played >= (table.length or min(EARLIEST_END, table.rules.turns * table.seats))
            if (key := table.dialogue.onward_key(run, question, throws, may_end or must_end, must_end)) is None:
                return "ended"
            run.type(key, throws)
        raise Lost
