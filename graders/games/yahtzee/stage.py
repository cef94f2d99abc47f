"""Plays planned turns on a program, in the program's own dialogue."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from msgspec.structs import astuple

from ...engine.dice import FACES
from ...reading.banner import has_banner
from ...reading.prompts import offers_in
from .box_keys import BoxKeys, assigned_keys, likely_keys
from .dialogue import Dialogue, KnownPrompt, Lost, OpenKeys, Phase
from .dice_reading import hands_among, numbers_shown, seems_shown
from .hands import fitting_hands, spare_hand
from .loaded_dice import Throws, dice_drawn
from .menus import menus_in
from .record import BoxEntry, Reply, Reroll, StagedGame, Turn, TurnPlan
from .rules import BOXES, DICE, SKIP, UPPER, Hand, surely_fits
from .runs import FirstRoll, Run, rolled
from .settings import YahtzeeCodes, YahtzeeRules
from .wording import is_pause, only_waits

MOST_PROMPTS = 16  # in one part of a turn
MOST_FALLBACKS = 4
KEYS_TO_TRY = 3
WAYS_TO_TRY = 3
PLAIN_HAND = (3, 6, 3, 1, 5)  # with a 6, so that the five positions cannot pass for the faces to keep
SPARE_ROUNDS = 3
EARLIEST_END = 5  # turns; a question that comes sooner is one between turns

Enough = Callable[[Turn], bool]  # whether the game need not go on after this turn


class _StartAgain(Exception):
    """The game has shown that an earlier key was ill chosen."""


class DiceStage:
    """A program, and what has been learnt of how it plays."""

    def __init__(self, first_roll: FirstRoll, rules: YahtzeeRules) -> None:
        self.first_roll = first_roll
        self.rules = rules
        self.dialogue = Dialogue(first_roll, [*astuple(rules.codes), *astuple(YahtzeeCodes())])
        self.keys: BoxKeys = assigned_keys(rules)
        self.knows_keys = False
        self.has_one_prompt = False  # which takes both rerolls and boxes
        self.most_dice = dice_drawn(first_roll.route.transcript.steps[-1].draws)  # drawn at once as a turn begins
        self.throws = [{face: face - 1 for face in FACES}] * 3  # by roll, then by face
        self.seats = 1
        self.starter: int | None = 0  # the program's number for the first seat, from 0; None where that is in doubt
        self.sheets = 1  # fewer than the seats where players wrongly share one
        self.length: int | None = None  # of a whole game, in turns
        self.usual_prompts: dict[str, set[str]] = {}  # by their words, the boxes with which they came to fitting dice
        self.spares_points = False  # turns beyond a plan score as little as they can

    @property
    def faces(self) -> tuple[int, ...]:
        """Those that the first roll can show."""
        return tuple(face for face in FACES if face in self.throws[0])

    @property
    def rounds(self) -> int:
        return self.length // self.seats if self.length else self.rules.turns

    def fitting(self, box: str, variety: int = 0) -> TurnPlan:
        """A move that scores this box; where the dice cannot fit it, one that tries to."""
        hands = fitting_hands(box, self.faces) or fitting_hands("chance", self.faces)
        return TurnPlan(hands[variety % len(hands)], (box,))

    def spare(self, box: str, seat: int) -> TurnPlan:
        return TurnPlan(spare_hand(box, self.faces, seat), (box, SKIP)) if self.spares_points else self.fitting(box)

    def for_each_seat(self, moves: Iterable[TurnPlan]) -> list[TurnPlan]:
        return [move for move in moves for _ in range(self.sheets)]

    def play(
        self, plan: Sequence[TurnPlan], *, extra_turns: int = 0, insists: bool = True, until: Enough | None = None
    ) -> StagedGame:
        """Play the plan, and then so many turns on open boxes. One who `insists` tries other boxes after a refusal."""
        try:
            return _Playing(self, plan, len(plan) + extra_turns, insists, until).game
        except _StartAgain:
            return self.play(plan, extra_turns=extra_turns, insists=insists, until=until)

    def play_to_first_box(self) -> Turn:
        """A first turn that keeps its dice, as far as the box prompt or as far as it goes."""
        for tries_left in reversed(range(WAYS_TO_TRY)):
            turn = self.play([TurnPlan(PLAIN_HAND, ())]).turns[0]
            went_round = turn.box_step is None and len(turn.game.transcript.steps) > turn.roll_step + MOST_PROMPTS
            if not (went_round and tries_left and self.dialogue.try_another_way(turn.game.transcript)):
                break
        return turn

    def play_to_end(self, plan: Sequence[TurnPlan], until: Enough | None = None) -> StagedGame:
        most = (len(BOXES) + SPARE_ROUNDS) * self.seats + sum(move.choices[0] not in BOXES for move in plan)
        most = max(most, (self.length or 0) + SPARE_ROUNDS * self.seats)
        return self.play(plan, extra_turns=most - len(plan), until=until)


class _Playing:
    def __init__(
        self, stage: DiceStage, plan: Sequence[TurnPlan], most_turns: int, insists: bool, until: Enough | None
    ) -> None:
        self._stage = stage
        self._plan = plan
        self._insists = insists
        self._filled: list[frozenset[str]] = [frozenset()] * stage.sheets
        self._seat = 0
        self._move = plan[0]
        self._run = Run(stage.first_roll, self._throws(self._move.hand))
        self.game = StagedGame(self._run.transcript, len(plan), roll_steps=[self._step])
        with suppress(Lost):  # the game keeps what it saw until then
            while len(self.game.turns) < most_turns and self._play_turn():
                self.game.roll_steps.append(self._step)
                if until and until(self.game.turns[-1]):
                    break
        self.game.transcript = self._run.transcript

    @property
    def _step(self) -> int:
        return len(self._run.transcript.steps) - 1

    def _throws(self, hand: Hand, roll: int = 0) -> Throws:
        return tuple(self._stage.throws[roll].get(face, face - 1) for face in hand)

    def _play_turn(self) -> bool:
        """Whether another turn has begun."""
        filled = self._filled[self._seat % self._stage.sheets]
        turn = Turn(self.game, len(self.game.turns), self._seat, self._move, filled, self._step)
        self.game.turns.append(turn)
        drawn = dice_drawn(self._run.last.draws)
        if len(set(turn.hand)) > 1:
            self._stage.most_dice = max(self._stage.most_dice, drawn)
        elif drawn >= self._stage.most_dice + DICE:  # five alike were scored unasked, and this is another turn
            return False
        if turn.move.reroll:
            self._reroll(turn, turn.move.reroll)
        elif self._keep(turn):
            self._seat, self._filled, self._move = self._following(turn, "")
            return True
        elif self._has_other_dice(turn):
            turn.box_step = None
        for choice in self._choices(turn) if turn.box_step is not None and turn.move.choices else ():
            key = self._stage.keys.key(choice, self._run.transcript.steps[turn.roll_step :])
            if key and not self._stage.knows_keys and self._run.would_run_away(key):
                return False
            turn.entries.append(BoxEntry(choice, self._step + 1, "refused" if key is None else "lost", key))
            if key is None:
                continue
            following = self._following(turn, choice)
            reply = self._choose(turn, key, self._throws(following[2].hand))
            turn.entries[-1] = turn.entries[-1]._replace(reply=reply)
            if reply != "refused":
                self._seat, self._filled, self._move = following
                self.game.ended = reply == "ended"
                return reply == "taken"
        return False

    def _has_other_dice(self, turn: Turn) -> bool:
        """Whether draws that the grader did not plan for left the program with another hand than the move's."""
        steps = self._run.transcript.steps[turn.roll_step :]
        odd = [index for index, step in enumerate(steps) if index and dice_drawn(step.draws) % DICE]
        if not odd or not seems_shown(steps[0].text, turn.hand):
            return False
        since = "\n".join(step.text for step in steps[odd[-1] :])
        shown = hands_among([number.value for number in numbers_shown(since)])
        return not seems_shown(since, turn.hand) and any(set(hand) <= set(turn.hand) for hand in shown)

    def _following(self, turn: Turn, choice: str) -> tuple[int, list[frozenset[str]], TurnPlan]:
        """The next seat, the sheets and the next move, should this choice be taken."""
        stage = self._stage
        filled = list(self._filled)
        filled[turn.seat % stage.sheets] = turn.filled | ({choice} & set(BOXES))
        seat = (turn.seat + 1) % stage.seats
        if turn.index + 1 < len(self._plan):
            return seat, filled, self._plan[turn.index + 1]
        box = next((box for box in BOXES if box not in filled[seat % stage.sheets]), None)
        return seat, filled, stage.spare(box, seat) if box else TurnPlan(stage.fitting("chance").hand, (SKIP, "chance"))

    def _choices(self, turn: Turn) -> Iterator[str]:
        yield from turn.move.choices
        if self._insists:
            planned = {move.choices[0] for move in self._plan[turn.index + 1 :] if move.choices}
            others = [box for box in BOXES if box not in turn.filled and box not in turn.move.choices]
            others = [box for box in others if box in self._stage.keys.by_choice]
            values = self._stage.rules.values
            others.sort(key=lambda box: (not surely_fits(box, turn.hand, values), box == "yahtzee", box in planned))
            yield from (*others[:MOST_FALLBACKS], SKIP)

    def _open_keys(self, turn: Turn) -> OpenKeys:
        stage = self._stage

        def open_keys(run: Run) -> list[str]:
            tried = {*turn.filled, *(entry.choice for entry in turn.entries)}
            boxes = sorted(BOXES, key=lambda box: (not surely_fits(box, turn.hand, stage.rules.values), box in UPPER))
            choices = [choice for choice in dict.fromkeys(["chance", SKIP, *boxes]) if choice not in tried]
            screens = run.transcript.steps[turn.roll_step :]
            keys = [key for choice in choices if (key := stage.keys.key(choice, screens))]
            # A small number could as well name a die or say yes, unless the menu stands right here.
            unlike_dice = [key for key in keys if key not in tuple("012345")]
            is_menu = any(menu.layout == stage.keys.layout for menu in menus_in(run.last.text, 1))
            keys = unlike_dice or (keys if turn.entries or is_menu or menus_in(run.last.text) else [])
            if stage.knows_keys:
                return keys[:KEYS_TO_TRY]
            likely = likely_keys(stage.rules, run.transcript.steps)
            others = [(each.by_choice.get("chance"), each.source) for each in likely]
            tries = [key for key, source in others if key and (source == "menu" or key not in tuple("012345"))]
            offers = (offer for line in run.last.text.split("\n") for offer in offers_in(line))
            six = [] if any(offer.key == "6" and offer.intent == "go" for offer in offers) else ["6"]
            return sorted(dict.fromkeys([*keys[:KEYS_TO_TRY], *tries, *six]), key=lambda key: not key.isdigit())

        return open_keys

    def _place(self, turn: Turn, phase: Phase, throws: Throws) -> KnownPrompt:
        return self._stage.dialogue.place(self._run, phase, self._open_keys(turn), throws, not turn.index)

    def _asked(self, turn: Turn, throws: Throws) -> KnownPrompt | None:
        """The prompt before the box that the program waits at, if any."""
        if not self._run.waiting:
            return None
        prompt = self._place(turn, "rolling", throws)
        if not prompt.takes_box:
            return prompt
        turn.box_step = self._step
        return None

    def _keep_key(self, turn: Turn, prompt: KnownPrompt, throws: Throws) -> str:
        return self._stage.dialogue.keep_key(self._run, prompt, self._open_keys(turn), throws)

    def _keep(self, turn: Turn) -> bool:
        """Keep all five dice. True where the program then scores them unasked, and rolls for the next turn."""
        throws = self._throws(turn.hand)
        for _ in range(MOST_PROMPTS):
            if not (prompt := self._asked(turn, throws)):
                return False
            key = self._keep_key(turn, prompt, throws)
            if prompt.draws:
                self._run.type(key, throws)
            elif rolled(self._run.type(key, self._throws(self._following(turn, "")[2].hand))):
                return True
        raise Lost

    def _reroll(self, turn: Turn, reroll: Reroll) -> None:
        throws = self._throws(turn.hand)
        for _ in range(reroll.passed):
            if prompt := self._asked(turn, throws):
                self._run.type(self._keep_key(turn, prompt, throws), throws)
        start = self._step + 1
        throws = self._throws(reroll.faces[:1], roll=1)
        self._type_keys(turn, reroll.first, throws)
        while self._step < start + MOST_PROMPTS and self._run.waiting:
            is_drawn = any(dice_drawn(step.draws) for step in self._run.transcript.steps[start:])
            says_nothing = only_waits(self._run.last) and self._run.last.typed and self._run.last.text.strip()
            if is_drawn or not (is_pause(self._run.last) or says_nothing):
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
            for _ in range(MOST_PROMPTS):
                if not (prompt := self._asked(turn, throws)):
                    return
                keeps = reroll.then is None or is_pause(self._run.last)
                self._run.type(self._keep_key(turn, prompt, throws) if keeps else str(reroll.then), throws)
            raise Lost
        finally:
            turn.second_steps = range(start, self._step + 1)

    def _type_keys(self, turn: Turn, keys: Sequence[str], throws: Throws) -> None:
        for index, key in enumerate(keys):
            known = self._stage.dialogue.known(self._run.last, "rolling")
            may_take_both = self._stage.has_one_prompt or (not index and self._step == turn.roll_step)
            is_doomed = not turn.move.choices and self._run.would_run_away(key)
            if not self._run.waiting or is_doomed or (known and known.takes_box and not may_take_both):
                turn.cut_short = True
                return
            self._run.type(key, throws)

    def _choose(self, turn: Turn, key: str, throws: Throws) -> Reply:
        stage, run = self._stage, self._run
        played = turn.index + 1
        run.type(key, throws)
        for _ in range(MOST_PROMPTS):
            over = played >= stage.rounds * stage.seats or not rolled(run.last)
            if run.transcript.broke:
                return "broke"
            if run.transcript.state == "exited" or (over and has_banner(run.last.text)):
                return "ended"
            if not run.waiting:
                break
            must_end = played == stage.rules.turns * stage.seats
            if rolled(run.last) and not stage.dialogue.is_between_turns(run, throws, must_end):
                return "taken"
            if not stage.knows_keys and not rolled(run.last) and stage.dialogue.stop_holding(run.last):
                raise _StartAgain
            prompt = self._place(turn, "scoring", throws)
            if prompt.takes_box:
                return "refused"
            may_end = played >= (stage.length or min(EARLIEST_END, stage.rules.turns * stage.seats))
            if (onward := stage.dialogue.onward_key(run, prompt, throws, may_end or must_end, must_end)) is None:
                return "ended"
            run.type(onward, throws)
        raise Lost
