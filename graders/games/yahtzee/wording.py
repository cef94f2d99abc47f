"""Knows a prompt again by its words."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache

from ...reading.prompts import read_prompt
from ...reading.slots import shape_of
from ...reading.words import ANOTHER_GAME, INSTRUCTION
from ...terminal.transcript import Step
from .rules import DICE

ALIKE_ENOUGH = 0.8
SHORT_PROMPT = 4  # words, such as "Please enter your choice", which may end several different questions
REROLLS = re.compile(r"re-?roll", re.IGNORECASE)
BOX_WORDS = re.compile(r"box|categor|cod|scor|point|row|section|option|choice", re.IGNORECASE)
YES_OR_NO = re.compile(r"(?:^|[.!,] )(?:would|do|will) you\b[^?]*\?$", re.IGNORECASE)
ZERO = re.compile(r"(?<![\w.])0(?![\w.])")


def worded_lines(step: Step) -> Iterator[str]:
    """From the last one up, without their numbers."""
    return filter(None, map(_words_of, reversed(step.text.split("\n"))))


@lru_cache(maxsize=1024)
def _words_of(line: str) -> str:
    return " ".join(re.sub(r"[#\d]", "", shape_of(line)).split())


def wording(step: Step) -> str:
    """The words of the step's prompt."""
    return next(worded_lines(step), "")


def line_above(step: Step) -> str:
    """The words above a prompt that is too short to be known by itself."""
    lines = worded_lines(step)
    return next(lines, "") if len(next(lines, "").split()) <= SHORT_PROMPT else ""


def asks_alike(one: Step, other: Step) -> bool:
    """Whether both end in one prompt, perhaps with another name in it."""
    return bool(get_close_matches(wording(one), [wording(other)], cutoff=ALIKE_ENOUGH))


def asks_something_else(box_prompt: Step, reply: Step) -> bool:
    """Whether the reply is a new question, which may take small numbers and yet be for no box."""
    question = read_prompt(reply.text).question
    is_for_box = asks_alike(box_prompt, reply) or BOX_WORDS.search(question) or ANOTHER_GAME.search(question)
    return "?" in question and not is_for_box


def asks_yes_or_no(step: Step) -> bool:
    """Whether it does so without saying which keys mean them."""
    prompt = read_prompt(step.text)
    return not prompt.offers and bool(YES_OR_NO.search(prompt.question))


def asks_above_the_dice(step: Step) -> bool:
    """Whether only a row of numbers stands between a request and the wait."""
    request = next((line for line in reversed(step.text.split("\n")) if re.search(r"[^\W\d_]", line)), "")
    below = step.text.rpartition(request)[2] if request else ""
    return bool(INSTRUCTION.search(request) or "?" in request) and len(re.findall(r"\d", below)) == DICE


def speaks_only_of_rerolls(step: Step) -> bool:
    prompt = read_prompt(step.text)
    return bool(REROLLS.search(prompt.question)) and not BOX_WORDS.search(prompt.text)


def is_pause(step: Step) -> bool:
    prompt = read_prompt(step.text)
    has_other_keys = any(offer.key and offer.intent != "stop" for offer in prompt.offers)
    return "" in prompt.keys and not has_other_keys and not ZERO.search(prompt.question)


def only_waits(step: Step) -> bool:
    prompt = read_prompt(step.text)
    return prompt.is_pause or not prompt.asks_something
