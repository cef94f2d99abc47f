"""Learns which keys play a program, and how its draws fall into rolls."""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from msgspec import Struct

from ..reading import words
from ..reading.prompts import Prompt
from ..reading.slots import shape_of
from ..terminal.program import Program
from ..terminal.transcript import Step, Transcript
from .feed import Pacing, SteadyLuck, dice_drawn, dice_in, fewest_sides
from .model.moves import Ask
from .model.plans import Plan
from .opening import USUAL_KEYS, Answers, Route, find_opening, follow, prompt_at, typed_lines

ROLLS_TO_SEE, STEADY_MOVES = 8, 12
ALIKE_SHARE = 0.6
LONGEST_STRIDE = 42
MOST_NUMBER_PROMPTS = 4
MENU_ITEM = re.compile(r"(?<![\w-])\d ?[=).:-] ?[^\W\d]")
ABOUT_THE_DICE = re.compile(r"(?:how many|number of) (?:(faces|sides)|dice)\b", re.IGNORECASE)
USUAL_STAKES = ("10", "100")


class Controls(Struct, frozen=True, dict=True):
    route: Route
    ask: Ask  # the chance that the game begins with
    luck: Callable[[], SteadyLuck]
    has_choices: bool = False  # so the next player's rolls may follow one input
    draws_the_sum: bool = False

    def dice_drawn(self, step: Step) -> int:
        return dice_drawn(step, fewest_sides([self.ask]))

    @cached_property
    def _waits(self) -> list[Prompt]:
        """The prompt before each line that the route typed."""
        run = self.route.transcript
        return [prompt_at(run, step) for step in range(len(run.steps) - 1)]

    @cached_property
    def _rolling_steps(self) -> list[int]:
        return [index for index, step in enumerate(self.route.transcript.steps) if self.dice_drawn(step)]

    @cached_property
    def play_prompts(self) -> dict[tuple[str, ...], Prompt]:
        """The prompts of an ordinary turn, as against those of the opening."""
        steps = self._rolling_steps if self.ask.kind != "secret" else []
        # A game in which every roll scores may be over before it has settled down.
        is_brief = len(steps) == 3 and steps[-1] == len(self._waits) and self.route.transcript.state == "exited"
        settled = steps[:1] if is_brief else steps[2:3]
        waits = self._waits[settled[0] :] if settled else []
        # A faulty game may have ended already. The offer of another comes seldom, unlike "Roll again?".
        offers = [prompt for prompt in waits if words.ANOTHER_GAME.search(prompt.text)]
        is_seldom = len(offers) * 2 < len(self._rolling_steps[3:])
        return {prompt.shape: prompt for prompt in waits if not (is_seldom and prompt in offers)}

    @cached_property
    def roll_key(self) -> str:
        return next((self.route.transcript.steps[index].typed or "" for index in self._rolling_steps[-1:]), "")

    def play_answer(self, prompt: Prompt) -> str | None:
        """The answer to a prompt of an ordinary turn, also where a score has changed a word of it."""
        if prompt.shape in self.play_prompts:
            return self.route.answers[prompt.shape]
        alike = [(likeness(prompt, known), shape) for shape, known in self.play_prompts.items()]
        most, shape = max(alike, default=(0.0, ()))
        return self.route.answers[shape] if most >= ALIKE_SHARE else None

    def is_opening_prompt(self, prompt: Prompt) -> bool:
        return prompt.shape in self.route.answers and prompt.shape not in self.play_prompts

    def begins_a_turn(self, prompt: Prompt) -> bool:
        """Where players choose, the route is one long turn, so it met the prompt for a turn's first roll only once."""
        first = self._rolling_steps[0] if self._rolling_steps else 0
        return self.has_choices and first > 0 and prompt.shape == self._waits[first - 1].shape

    @cached_property
    def opening_steps(self) -> int:
        """How many steps come before the first prompt of an ordinary turn is answered."""
        first = (index + 1 for index, prompt in enumerate(self._waits) if prompt.shape in self.play_prompts)
        return next(first, len(self.route.transcript.steps))

    @property
    def dice_drawn_in_opening(self) -> int:
        return sum(map(self.dice_drawn, self.route.transcript.steps[: self.opening_steps]))

    def other_answers(self) -> Iterator[Answers]:
        """What else the opening offered, such as an easier level, another opponent or another first player."""
        for prompt, typed in zip(self._waits[: self.opening_steps - 1], self.route.lines, strict=False):
            keys = [
                offer.key for offer in prompt.offers if offer.intent != "help" and not words.STOP.search(offer.label)
            ]
            keys.sort(key=lambda key: len(key) > 1)
            is_choice = len(keys) > 1 and not words.HELP.search(prompt.question)
            yield from ({prompt.shape: key} for key in keys if is_choice and key.lower() != typed.lower())

    @property
    def draws_too_few_dice(self) -> bool:
        """As against a key for each die, where the prompts differ and only the first of a turn offers to quit."""
        steps, settled = self.route.transcript.steps, self._rolling_steps[2:]
        if not settled or any(self.dice_drawn(steps[index]) >= self.ask.dice for index in settled):
            return False
        waits = [self._waits[index - 1] for index in settled]
        return all(words.STOP.search(wait.text) for wait in waits) or len({wait.question for wait in waits}) == 1

    def pacings(self) -> list[Pacing]:
        """The ways in which its draws may fall into rolls, the likeliest first."""
        run, dice = self.route.transcript, self.ask.dice
        sizes = {draw.request.size for draw in run.draws if draw.request.kind in ("int", "order")}
        others = frozenset(size for size in sizes if abs(size - len(self.ask.options)) > 1)
        plain = Pacing(other_sizes=others if others != sizes else frozenset())
        if self.draws_the_sum:
            return [Pacing()]
        if self.ask.kind != "roll":
            return [plain._replace(stride=None if self.ask.kind == "secret" else 0), plain._replace(stride=None)]

        def drawn(step: Step) -> int:
            return sum(dice_in(draw.request) for draw in step.draws if draw.request.size not in plain.other_sizes)

        if self.play_prompts:
            usual = Counter(drawn(run.steps[index]) for index in self._rolling_steps[2:]).most_common(1)[0][0]
            is_plain = usual in (dice, 2 * dice) or self.has_choices
            strides = [0] if usual < dice else [0, None] if is_plain else [None, 0]
            early = sum(map(drawn, run.steps[: self.opening_steps]))
            a_roll = dice if self.has_choices else max(usual, dice)
        else:
            strides = [0, _period(run.steps[-1], dice)]
            early, a_roll = sum(map(drawn, run.steps[:-1])), dice
        # Dice drawn before the first prompt of a turn are a first roll that needed no key, or they pick who starts.
        skips = [early - a_roll, early] if early >= a_roll else [early]
        if self.has_choices and early > 3 * a_roll:  # too many for that: the computer has had the first turn
            skips.insert(0, 0)
        likely = [plain._replace(skip=skip, stride=stride) for skip in skips for stride in strides]
        roll_offs = [likely[0]._replace(skip=skip) for skip in (0, dice, early + 1, early + 2, early + 4)] + [plain]
        return list(dict.fromkeys(likely + roll_offs))


def learn_controls(
    program: Program, plan: Plan, first_key: str | None = None, answers: Answers | None = None
) -> Controls | None:
    """None where no answers lead to a first draw. `answers` are tried first, and then a key that a person gave."""
    preferred = answers or {}
    steady = plan.steady(STEADY_MOVES)
    chances = [event for move in steady for event in move.chances]
    ask = chances[0].ask
    throws = [0 if ask.kind == "secret" else each.ask.options.index(value) for each in chances for value in each.values]

    def luck() -> SteadyLuck:
        return SteadyLuck(throws, ask)

    moves = next((each.options for each in plan.search.asks if each.kind == "choose"), ())

    def given(prompt: Prompt) -> list[str]:
        keys = [key for key in (preferred.get(prompt.shape), first_key) if key is not None]
        if ask.kind == "roll" and (asked := ABOUT_THE_DICE.search(prompt.question)):
            keys.append(str(len(ask.options) if asked[1] else ask.dice))
        return keys + [
            move for move in moves[:1] if not prompt.keys and all(each in prompt.text.lower() for each in moves)
        ]

    number = next((each for each in plan.search.asks if each.kind == "number"), None)
    if number and ask.kind == "secret":
        route = _route_to_number(program, luck, number, given, preferred)
        return Controls(route, ask, luck) if route else None

    def rolls_in(run: Transcript) -> int:
        drawn = [dice_drawn(step, fewest_sides([ask])) for step in run.steps]
        may_play_alone = run.state in ("stopped", "exited") or not plan.limit_rule
        rolls_by_itself = may_play_alone and drawn[-1] >= ask.dice * (ROLLS_TO_SEE - 2)
        return ROLLS_TO_SEE if rolls_by_itself else sum(map(bool, drawn))

    def route_to(reached: Callable[[Transcript], bool]) -> Route | None:
        usual = [*USUAL_KEYS, *USUAL_STAKES]
        return find_opening(
            program,
            luck,
            reached,
            players=plan.model.players,
            target=plan.limit,
            usual_keys=usual,
            first_keys=given,
        )

    first = len(program.transcripts)
    wanted = min(ROLLS_TO_SEE, len(chances))
    route = route_to(lambda run: rolls_in(run) >= wanted and not run.broke)
    # An unfinished program is played as far as it goes.
    if not route and (furthest := max(map(rolls_in, program.transcripts[first:]))):
        route = route_to(lambda run: rolls_in(run) >= furthest)
    return Controls(route, ask, luck, plan.has_choices) if route else None


def _route_to_number(
    program: Program, luck: Callable[[], SteadyLuck], ask: Ask, given: Callable[[Prompt], list[str]], answers: Answers
) -> Route | None:
    """Up to the first prompt at which a low and a high number get different words, or else the first to take one."""
    low, high = ask.options[0], ask.options[-1]
    probe = str(low + len(ask.options) // 7 + 1)
    passed: list[tuple[str, ...]] = []

    def first_keys(prompt: Prompt) -> Sequence[str]:
        if prompt.shape in answers or prompt.asks_for_name:
            return given(prompt)
        if len(MENU_ITEM.findall(prompt.text)) > 1:
            return given(prompt)  # a menu
        if prompt.is_pause or any(offer.intent == "go" for offer in prompt.offers):
            return [
                *given(prompt),
                *[offer.key for offer in prompt.offers if offer.intent == "go" or not offer.key][:1],
                probe,
            ]
        if prompt.shape not in passed:
            return [probe]
        bound = str(low if words.LOWEST.search(prompt.question) else high)
        return [*given(prompt), *prompt.keys[:1], bound]

    def takes_probe(run: Transcript) -> bool:
        return run.steps[-1].typed == probe and prompt_at(run, -2).shape not in passed and not run.broke

    routes = []
    while len(passed) < MOST_NUMBER_PROMPTS and (
        route := find_opening(program, luck, takes_probe, first_keys=first_keys)
    ):
        passed.append(prompt_at(route.transcript, -2).shape)
        lead = typed_lines(route.transcript)[:-1]
        runs = [follow(program, luck(), [*lead, *numbers]).transcript for numbers in ([], [str(low + 1)], [str(high)])]
        routes.append(Route({shape: key for shape, key in route.answers.items() if shape != passed[-1]}, runs[0]))
        if len({tuple(map(shape_of, run.steps[-1].text.split("\n"))) for run in runs[1:]}) > 1 and runs[1].draws:
            return routes[-1]
    return next((route for route in routes if route.transcript.draws), routes[0] if routes else None)


def _period(step: Step, dice: int) -> int:
    """In a program that never waits, after how many dice the pattern of draws and printed lines repeats."""
    draws = [draw for draw in step.draws if dice_in(draw.request)][: 6 * LONGEST_STRIDE]
    pattern = [step.text.count("\n", one.offset, other.offset) for one, other in itertools.pairwise(draws)]
    repeats = (size for size in range(1, LONGEST_STRIDE) if pattern[size:] == pattern[:-size])
    size = next(repeats, dice)
    drawn = sum(dice_in(draw.request) for draw in draws[:size])
    # The pattern of a whole round holds two rolls.
    if drawn > 2 * dice and drawn % 2 == 0 and pattern[: size // 2 - 1] == pattern[size // 2 : size - 1]:
        return drawn // 2
    return drawn if drawn > dice else 0


def likeness(prompt: Prompt, known: Prompt) -> float:
    offers_more = words.ANOTHER_GAME.search(prompt.text) and not words.ANOTHER_GAME.search(known.text)
    if prompt.shape[-1:] == known.shape[-1:] and (set(prompt.keys) >= set(known.keys) or not prompt.keys):
        return 1.0
    if offers_more or prompt.keys != known.keys:
        return 0.0
    ours, theirs = (set(" ".join(each.shape[-1:]).split()) for each in (prompt, known))
    return len(ours & theirs) / max(len(ours), len(theirs), 1)
