"""Learns each of a program's prompts by experiment: whether it takes a box, and if not, what gets past it."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from ...engine.opening import USUAL_KEYS, ways_out
from ...reading.prompts import Prompt, loose_keys, read_prompt
from ...reading.words import ANOTHER_GAME
from ...terminal.transcript import Step, Transcript
from .loaded_dice import Throws, dice_drawn
from .menus import menus_in
from .rules import BOXES, DICE
from .runs import FirstRoll, Run, ran_away, rolled
from .wording import (
    ALIKE_ENOUGH,
    ZERO,
    asks_alike,
    is_pause,
    line_above,
    only_waits,
    speaks_only_of_rerolls,
    worded_lines,
    wording,
)

Phase = Literal["rolling", "scoring"]  # before and after the turn's first box is typed
OpenKeys = Callable[[Run], Sequence[str]]  # some keys that a box prompt would now take

KEEP_KEYS = ("0", "", "n", "no", "[]", "none", "2", "N", "-1", "0 0 0 0 0", "[0 0 0 0 0]", "00000", "nnnnn")
EVERY_POSITION = ("1 2 3 4 5", "[1 2 3 4 5]", "1,2,3,4,5", "12345")
KEEP_EVERY_DIE = (*EVERY_POSITION, "yyyyy", "11111", "1 1 1 1 1", "all", "y", "yes")
MOST_REPEATS = 12
MOST_STUDIES, MOST_STUDIES_OF_A_LINE = 40, 6
MOST_LOOSE_KEYS = 14
MOST_WAYS_OUT = 4
ENOUGH_KEYS = 3  # that get past a prompt, to choose the best from


class Lost(Exception):
    """The grader cannot find its way on from the prompt that the program waits at."""


@dataclass(eq=False)
class KnownPrompt:
    takes_box: bool
    key: str | None = None  # that gets past it: keeps the dice, or leads on to the next turn
    draws: bool = False  # the program draws dice even on that key
    ends_game: bool = False
    is_dead_end: bool = False
    leads_round: set[str] = field(default_factory=set)  # keys after which the box prompt never came


class Keep(NamedTuple):
    """A key that gets past a prompt before the box. The least is the best."""

    changes_dice: bool
    draws: bool
    asks_more: bool
    rank: int
    key: str


class Dialogue:
    def __init__(self, first_roll: FirstRoll, codes: Sequence[int]) -> None:
        self._first_roll = first_roll
        self._codes = {*codes, *range(len(BOXES) + 2)}  # that some program may take for a box
        # By the prompt's words, and then by the line above them.
        self._known: dict[Phase, dict[str, dict[str, KnownPrompt]]] = {"rolling": {}, "scoring": {}}
        self._before_dice = {read_prompt(step.text).shape for step in first_roll.route.transcript.steps[:-1]}
        self._studies: Counter[str] = Counter()
        self._holds_dice = True  # to keep them, rather than roll them to the same faces

    def _met(self, step: Step, phase: Phase) -> dict[str, KnownPrompt]:
        words, known = wording(step), self._known[phase]
        if words not in known and (alike := get_close_matches(words, known, 1, ALIKE_ENOUGH)):
            known[words] = known[alike[0]]
        return known.get(words, {})

    def known(self, step: Step, phase: Phase) -> KnownPrompt | None:
        met = self._met(step, phase)
        only = set(met.values())
        return only.pop() if len(only) == 1 else met.get(line_above(step))

    def place(self, run: Run, phase: Phase, open_keys: OpenKeys, throws: Throws, is_first_turn: bool) -> KnownPrompt:
        """The prompt that the run waits at. In a first turn, a short one under a new line is tried again."""
        step, words = run.last, wording(run.last)
        met, prompt = self._met(step, phase), self.known(step, phase)
        is_new = is_first_turn and line_above(step) not in met and self._studies[words] < MOST_STUDIES_OF_A_LINE
        if prompt and not is_new:
            return prompt
        self._studies[words] += 1
        if self._studies.total() > MOST_STUDIES:
            raise Lost
        came_before_dice = (
            phase == "scoring" and len(shape := read_prompt(step.text).shape) > 1 and shape in self._before_dice
        )
        takes_box = not came_before_dice and self._takes_box(run, phase, open_keys(run), throws)
        prompt = next((each for each in met.values() if each.takes_box == takes_box), KnownPrompt(takes_box))
        for each in (phase, "scoring") if takes_box else (phase,):
            met = self._known[each].setdefault(words, {})
            met[line_above(step)] = prompt
            for line in worded_lines(step) if takes_box else ():  # a menu's last line changes as boxes are used
                met.setdefault(line, prompt)
        return prompt

    def _takes_box(self, run: Run, phase: Phase, keys: Sequence[str], throws: Throws) -> bool:
        """Only a box prompt tells a box's key from unknown ones that look like it."""

        @cache
        def after(key: str) -> Run:
            branch = run.branch()
            branch.type(key, throws)
            return branch

        def rerolls(key: str) -> bool:
            return 0 < dice_drawn(after(key).last.draws) < DICE

        def stays(key: str) -> bool:
            step = after(key).last
            return after(key).waiting and not step.draws and (not wording(step) or asks_alike(run.last, step))

        def effect(key: str, other: str) -> tuple[str, bool, set[str]]:
            """A prompt that reads by character complains once for each, and a pause leaves them to the next turn."""
            step, ended = after(key).last, after(key).transcript
            text = step.text[: step.draws[0].offset] if rolled(step) and is_pause(run.last) else step.text
            echoes = re.compile(rf"(?<!\w)(?:{re.escape(key)}|{re.escape(other)})(?!\w)", re.IGNORECASE)
            return ended.state, rolled(step), set() if ended.broke else set(echoes.sub("#", text).split("\n"))

        last, offers = run.last, read_prompt(run.last.text).offers
        is_bare = wording(last) and len(offers) < 2 and not any(offer.intent for offer in offers)
        if phase == "scoring" and last.typed and is_bare and not last.draws:
            again = after(last.typed).last
            if again.text == last.text and not again.draws:  # a bare complaint, whichever keys it would take
                return True
        takes_dice = False
        for key in keys[:1] if speaks_only_of_rerolls(run.last) else keys:
            if takes_dice and not (key.isalpha() and len(key) == 1):  # one prompt may take dice, and letters for boxes
                continue
            if run.would_run_away(key) or (len(key) == 1 and stays(key)):  # it may have marked a die
                continue
            for decoy in self._decoys(key):
                if rerolls(key) and (len(key) == 1 or rerolls(decoy)):
                    takes_dice = True
                    break
                is_count = [str(dice_drawn(after(each).last.draws)) for each in (key, decoy)] == [key, decoy]
                if is_count or effect(key, decoy) == effect(decoy, key):
                    break
            else:
                return True
            if phase == "rolling" and not takes_dice and self._starts_turn(run, after(key)):
                return True
        return False

    def _decoys(self, key: str) -> list[str]:
        """One that starts as the key does, one with the same characters, and one that ends as it does.

        A prompt that reads one character leaves the rest of the line to the next, which may be the box prompt.
        """
        if not key.isdigit():
            jumbled = key[0] + key[:0:-1]
            return ["z"] if len(key) == 1 else [jumbled if jumbled != key else f"{key[0]}z", f"z{key[1:]}"]
        unknown = (f"{key[0]}{end}" for end in (8, 7, 0, 9, 99) if int(f"{key[0]}{end}") not in self._codes)
        same_digits = key + key[-1] if int(key[::-1]) in self._codes else key[::-1]
        first = "0" if len(key) == 1 else "9"
        return [next(unknown), same_digits, ("8" if key[0] == first else first) + key[1:]]

    def _starts_turn(self, before: Run, after: Run) -> bool:
        """For a program that takes anything for a box, and shows nothing for it."""
        *opening, roll = self._first_roll.route.transcript.steps
        first, led_to_roll = wording(roll), any(asks_alike(step, before.last) for step in opening[-1:])
        opens_turn = led_to_roll and not menus_in(before.last.text)
        is_between = opens_turn or is_pause(before.last) or ANOTHER_GAME.search(wording(before.last))
        return rolled(after.last) and wording(after.last) == first != wording(before.last) and not is_between

    def is_between_turns(self, run: Run, throws: Throws, must_end: bool) -> bool:
        """Whether the dice just drawn were a computer player's, so that the next turn has yet to begin."""
        if self._met(run.last, "rolling"):
            return False
        if prompt := self.known(run.last, "scoring"):
            return not prompt.takes_box
        return must_end or ("" in read_prompt(run.last.text).keys and rolled(run.branch().type("", throws)))

    def keep_key(self, run: Run, prompt: KnownPrompt, open_keys: OpenKeys, throws: Throws) -> str:
        """What keeps the dice at this prompt. Best is a key that draws nothing and leads straight to the box."""
        if prompt.key is None and not prompt.is_dead_end:
            prompt.is_dead_end = True
            ruled_out = prompt.leads_round.union(() if self._holds_dice else KEEP_EVERY_DIE)
            best = self._find_keep_key(run, open_keys, throws, ruled_out)
            prompt.key, prompt.draws = best.key, best.draws
        if prompt.key is None:
            raise Lost
        return prompt.key

    def try_another_way(self, run: Transcript) -> bool:
        """After a first turn that went round in circles: drop the keys to its prompts, and rule out the first."""
        first = self.known(run.steps[self._first_roll.roll_step], "rolling")
        if first is None or first.key is None or run.state != "waiting":
            return False
        first.leads_round.add(first.key)
        self._forget_keep_keys()
        return True

    def stop_holding(self, step: Step) -> bool:
        """Whether a box led here with no roll because every die is still held. They are then kept another way."""
        prompt = self.known(step, "rolling")
        if prompt is None or prompt.key not in EVERY_POSITION:
            return False
        self._holds_dice = False
        self._forget_keep_keys()
        return True

    def forget_scoring(self) -> None:
        """After names that the program did not take. Typed where it reads a number, they leave it in an odd state."""
        rolling = self._known["rolling"]
        self._known["scoring"] = {words: met for words, met in self._known["scoring"].items() if words in rolling}

    def _forget_keep_keys(self) -> None:
        for prompt in (each for met in self._known["rolling"].values() for each in met.values()):
            prompt.key, prompt.is_dead_end = None, False

    def _find_keep_key(self, run: Run, open_keys: OpenKeys, throws: Throws, ruled_out: set[str]) -> Keep:
        found: list[Keep] = []
        stops: dict[str, tuple[bool, str]] = {}  # whether each key drew dice before the program stopped, and why
        prompt, refuses = read_prompt(run.last.text), False

        def at_box(branch: Run) -> bool:
            return self.place(branch, "rolling", open_keys, throws, is_first_turn=True).takes_box

        for key in (key for key in _keep_keys(prompt) if key not in ruled_out and not run.would_run_away(key)):
            branch = run.branch()
            gets_past = _gets_past(branch, key, throws, at_box)
            asks_more = gets_past and not at_box(branch)
            if asks_more and only_waits(branch.last) and not only_waits(run.last):  # the dice may roll after a pause
                branch.type("", throws)
            drawn = dice_drawn(branch.transcript.draws) - dice_drawn(run.transcript.draws)
            if found and ran_away(branch.transcript):  # it does not take guesses well
                break
            if not gets_past:
                refuses |= branch.waiting
                stops |= {} if branch.waiting else {key: (drawn > 0, branch.transcript.cause)}
                continue
            # The hand is dealt again from its first die, so rerolling that one, or all, changes nothing.
            found.append(Keep(drawn % DICE > (key == "1"), drawn > 0, asks_more, len(found), key))
            is_best = not drawn and (not asks_more or (key == "" and is_pause(run.last)))
            if is_best or max(sum(not each.draws for each in found), len(found) // 8) >= ENOUGH_KEYS:
                break
        going_on = [offer.key for offer in prompt.offers if offer.intent != "stop"]
        invited = [
            key for key in going_on if key in stops and not stops[key][0] and (refuses or found or prompt.is_pause)
        ]
        ending = [key for key in invited if not stops[key][1]]
        if found and not (ending and min(found).draws):
            return min(found)
        # The stop lies past the prompt if it also follows a reroll, or a key offered by a prompt that checks its keys.
        after_reroll = {cause for draws, cause in stops.values() if draws}
        alike = [key for key, (draws, cause) in stops.items() if not draws and cause in after_reroll]
        if not (keys := [*ending, *alike, *invited]):
            raise Lost
        return Keep(False, False, False, 0, keys[0])

    def onward_key(self, run: Run, prompt: KnownPrompt, throws: Throws, may_end: bool, must_end: bool) -> str | None:
        """What leads on from a prompt that follows a box. None where the game is over."""
        if prompt.key is None and not prompt.ends_game:
            way_out = _way_out(run, throws) if may_end else None
            if way_out == "":  # a pause before the last words
                prompt.key = way_out
            elif way_out or (must_end and not is_pause(run.last)):
                prompt.ends_game = True
            elif prompt.is_dead_end:
                raise Lost
            else:
                prompt.is_dead_end = True
                prompt.key = self._find_onward_key(run, throws)
        asked = read_prompt(run.last.text)
        return None if must_end and len(asked.keys) > 1 and ANOTHER_GAME.search(asked.question) else prompt.key

    def _find_onward_key(self, run: Run, throws: Throws) -> str:
        moves_on = []
        for key in (key for key in self._onward_keys(run) if not run.would_run_away(key)):
            branch = run.branch()
            step = branch.type(key, throws)
            if not branch.waiting:
                continue
            following = self.known(step, "scoring")
            if rolled(step) or (following and following.takes_box and step.text.strip()):
                return key
            if not step.draws and wording(step) != wording(run.last):
                moves_on.append(key)
                if len(moves_on) >= ENOUGH_KEYS or (key == "" and is_pause(run.last)):
                    break
        if moves_on:
            return moves_on[0]
        if is_pause(run.last):  # so the program stops after it
            return ""
        raise Lost

    def _onward_keys(self, run: Run) -> list[str]:
        prompt = read_prompt(run.last.text)
        route = self._first_roll.route.transcript.steps
        used = [after.typed for step, after in pairwise(route) if wording(step) == wording(run.last)]
        before_box = self.known(run.last, "rolling")
        liking = {"go": 0, "": 1, "help": 2, "stop": 3}
        offered = [offer.key for offer in sorted(prompt.offers, key=lambda offer: liking[offer.intent])]
        keys = [before_box and before_box.key, *used, *offered, *USUAL_KEYS, "0", "n", *_loose(prompt)]
        return list(dict.fromkeys(key for key in keys if isinstance(key, str)))


def _loose(prompt: Prompt) -> list[str]:
    return loose_keys(prompt.question)[:MOST_LOOSE_KEYS]


def _keep_keys(prompt: Prompt) -> list[str]:
    zero = ["0"] if ZERO.search(prompt.text) else [] if prompt.asks_something else [""]
    liking = {"stop": 0, "": 1, "go": 1, "help": 2}
    offered = [offer.key for offer in sorted(prompt.offers, key=lambda offer: liking[offer.intent])]
    named = [key for key in offered if key not in tuple("12345")]
    return list(
        dict.fromkeys([*zero, *named, *KEEP_KEYS[:3], *offered, *KEEP_KEYS, *KEEP_EVERY_DIE, *_loose(prompt), "1"])
    )


def _gets_past(run: Run, key: str, throws: Throws, at_box: Callable[[Run], bool]) -> bool:
    """Type the key for as long as the prompt comes, which may be once for each die."""
    asked = run.last
    for _ in range(MOST_REPEATS):
        step = run.type(key, throws)
        if not run.waiting:
            return False
        if step.text.strip() and (not asks_alike(asked, step) or (line_above(step) and at_box(run))):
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
