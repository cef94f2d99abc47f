"""Learns which keys play a program, and how its draws fall into rolls."""

import itertools
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from ...engine.opening import Route, find_opening, prompt_at
from ...reading import words
from ...reading.prompts import Prompt
from ...terminal.program import Program
from ...terminal.transcript import Step, Transcript
from .feed import NoDoubles, Pacing, dice_in

TURNS_TO_SEE = 6
ALIKE_SHARE = 0.6
LONGEST_STRIDE = 42


@dataclass(frozen=True)
class Controls:
    route: Route

    @cached_property
    def _waits(self) -> list[Prompt]:
        """The prompt before each line that the route typed."""
        run = self.route.transcript
        return [prompt_at(run, step) for step in range(len(run.steps) - 1)]

    @cached_property
    def _rolling_steps(self) -> list[int]:
        return [index for index, step in enumerate(self.route.transcript.steps) if dice_drawn(step)]

    @cached_property
    def play_prompts(self) -> dict[tuple[str, ...], Prompt]:
        """The prompts of an ordinary turn, as against those of the opening."""
        settled = self._rolling_steps[2:3]
        return {prompt.shape: prompt for prompt in self._waits[settled[0] :]} if settled else {}

    @cached_property
    def roll_key(self) -> str:
        return self.route.transcript.steps[self._rolling_steps[-1]].typed or ""

    def play_answer(self, prompt: Prompt) -> str | None:
        """The answer to a prompt of an ordinary turn, also where a score has changed a word of it."""
        if prompt.shape in self.play_prompts:
            return self.route.answers[prompt.shape]
        alike = [(_likeness(prompt, known), shape) for shape, known in self.play_prompts.items()]
        likeness, shape = max(alike, default=(0.0, ()))
        return self.route.answers[shape] if likeness >= ALIKE_SHARE else None

    def is_opening_prompt(self, prompt: Prompt) -> bool:
        return prompt.shape in self.route.answers and prompt.shape not in self.play_prompts

    @cached_property
    def opening_steps(self) -> int:
        """How many steps come before the first prompt of an ordinary turn is answered."""
        first = (index + 1 for index, prompt in enumerate(self._waits) if prompt.shape in self.play_prompts)
        return next(first, len(self.route.transcript.steps))

    @cached_property
    def lets_players_choose_starter(self) -> bool:
        """Whether the opening asks who starts, beyond asking for the two names in order."""
        opening = self._waits[: self.opening_steps - 1]
        for_names = [
            prompt for prompt, line in zip(opening, self.route.lines, strict=False) if line in self.route.names
        ]
        return any(words.WHO_STARTS.search(prompt.text) for prompt in opening if prompt not in for_names[:2])

    @property
    def dice_drawn_in_opening(self) -> int:
        return sum(map(dice_drawn, self.route.transcript.steps[: self.opening_steps]))

    @property
    def draws_one_die_a_turn(self) -> bool:
        """As against a key for each die, where only the first prompt of a turn offers to quit."""
        steps, settled = self.route.transcript.steps, self._rolling_steps[2:]
        return bool(settled) and all(
            dice_drawn(steps[index]) == 1 and words.STOP.search(self._waits[index - 1].text) for index in settled
        )

    def pacings(self) -> list[Pacing]:
        """The ways in which its draws may fall into rolls, the likeliest first."""
        run = self.route.transcript
        if not self.play_prompts:
            early = sum(map(dice_drawn, run.steps[:-1]))
            return list(dict.fromkeys([Pacing(early), Pacing(early, _period(run.steps[-1])), Pacing(early + 1)]))
        sizes = Counter(dice_drawn(run.steps[index]) for index in self._rolling_steps[2:])
        usual = sizes.most_common(1)[0][0]
        strides = [2] if usual == 1 else [2, None] if usual in (2, 4) else [None]
        early = self.dice_drawn_in_opening
        # Dice drawn before the first prompt of a turn are a first roll that needed no key, or they pick who starts.
        a_roll = max(usual, 2)
        skips = [early - a_roll, early] if early >= a_roll else [early]
        roll_offs = [Pacing(early + extra, strides[0]) for extra in (2, 4)]
        return [Pacing(skip, stride) for skip in skips for stride in strides] + roll_offs


def learn_controls(program: Program, target: int) -> Controls | None:
    route = find_opening(program, NoDoubles, _plays_on, target=target)
    return Controls(route) if route else None


def dice_drawn(step: Step) -> int:
    return sum(dice_in(draw.request) for draw in step.draws)


def _plays_on(run: Transcript) -> bool:
    if run.state in ("stopped", "exited") and dice_drawn(run.steps[-1]) >= 2 * TURNS_TO_SEE:
        return True  # it rolls on by itself
    return sum(1 for step in run.steps if dice_drawn(step)) >= TURNS_TO_SEE + 2 and not run.broke


def _period(step: Step) -> int:
    """In a program that never waits, after how many dice the pattern of draws and printed lines repeats."""
    draws = [draw for draw in step.draws if dice_in(draw.request)][: 6 * LONGEST_STRIDE]
    pattern = [step.text.count("\n", one.offset, other.offset) for one, other in itertools.pairwise(draws)]
    repeats = (size for size in range(1, LONGEST_STRIDE) if pattern[size:] == pattern[:-size])
    size = next(repeats, 2)
    dice = sum(dice_in(draw.request) for draw in draws[:size])
    # The pattern of a whole round holds two rolls.
    return dice // 2 if dice > 4 and dice % 2 == 0 and _halves_alike(pattern[:size]) else max(dice, 2)


def _halves_alike(pattern: list[int]) -> bool:
    half = len(pattern) // 2
    return pattern[: half - 1] == pattern[half:-1]


def _likeness(prompt: Prompt, known: Prompt) -> float:
    offers_more = words.ANOTHER_GAME.search(prompt.text) and not words.ANOTHER_GAME.search(known.text)
    if prompt.shape[-1:] == known.shape[-1:] and (set(prompt.keys) >= set(known.keys) or not prompt.keys):
        return 1.0
    if offers_more or prompt.keys != known.keys:
        return 0.0
    ours, theirs = (set(" ".join(each.shape[-1:]).split()) for each in (prompt, known))
    return len(ours & theirs) / max(len(ours), len(theirs), 1)
