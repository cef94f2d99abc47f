"""Learns which key makes which move, at a prompt where the player may have a choice."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..reading.prompts import OTHER_KEYS, Offer, Prompt, loose_keys, offers_in
from ..reading.slots import shape_of
from ..terminal.transcript import Transcript

USUAL_CHOICES = ("y", "n", "yes", "no", "1", "2", "0", "")
MOST_KEYS = 20


class Response(NamedTuple):
    """What a key led to."""

    shapes: tuple[str, ...]
    draws: int
    inputs: int  # the key, and one more where the roll has a prompt of its own
    lines_to_draw: int  # how much it printed before its next draw
    new_lines: int  # that the screen before did not have
    ends: bool
    broke: bool

    @property
    def look(self) -> tuple[tuple[str, ...], int]:
        """The same for keys that do the same."""
        return self.shapes, self.draws

    @property
    def distance(self) -> tuple[int, ...]:
        """Least for another roll by the same player."""
        return self.draws, self.inputs, self.lines_to_draw, self.new_lines


def learn_choice(
    prompt: Prompt, screen: str, rolls: Mapping[str, bool], press: Callable[[str], tuple[Transcript, int]]
) -> dict[str, str] | None:
    """The key for each move, or None where the prompt offers no choice.

    `rolls` says for each move whether chance follows it at once. `press` plays up to the prompt, types a key,
    and gives the run and the step of that key.
    """
    moves = list(rolls)
    if prompt.asks_for_name or (prompt.is_pause and not _hints_at_choice(prompt, moves)):
        return None
    responses: dict[str, Response] = {}

    def response(key: str) -> Response:
        if key not in responses:
            responses[key] = _response(*press(key), key if len(moves) > 2 else "")
        return responses[key]

    offers = [*prompt.offers, *(offer for line in screen.split("\n")[:-40:-1] for offer in offers_in(line))]
    if len(moves) == 2 and len(set(rolls.values())) == 2:
        rolling, other = sorted(moves, key=rolls.__getitem__, reverse=True)
        return _by_experiment(prompt, offers, rolling, other, response)
    return _by_words(offers, moves, response)


def _hints_at_choice(prompt: Prompt, moves: Sequence[str]) -> bool:
    return bool(OTHER_KEYS.search(prompt.text)) or all(move.lower() in prompt.text.lower() for move in moves)


def _response(run: Transcript, first: int, key: str) -> Response:
    """A word that is only echoed makes no difference, so `key` is left out of the look."""
    step, earlier = run.steps[-1], "".join(f"{each.text}\n" for each in run.steps[first:-1])
    echo = re.compile(rf"(?<!\w){re.escape(key)}(?!\w)", re.IGNORECASE)
    look = tuple(shape_of(echo.sub("", line) if len(key) > 1 else line) for line in (earlier + step.text).split("\n"))
    before = earlier + step.text[: step.draws[0].offset if step.draws else None]
    lines = sum(bool(line.strip()) for line in before.split("\n"))
    new_lines = len(set(look) - set(map(shape_of, run.steps[first - 1].text.split("\n"))))
    return Response(look, len(step.draws), len(run.steps) - first, lines, new_lines, run.state == "exited", run.broke)


def _names(offer: Offer, move: str) -> bool:
    return move.lower() in f"{offer.key} {offer.label}".lower() or offer.key.lower() == move[0].lower()


def _by_experiment(
    prompt: Prompt, offers: Sequence[Offer], rolling: str, other: str, response: Callable[[str], Response]
) -> dict[str, str] | None:
    """The key that rolls draws least, and soonest. The other is the likeliest of those that do something else."""
    named = [offer.key for offer in offers if _names(offer, rolling) or _names(offer, other)]
    for_other = {offer.key for offer in offers if _names(offer, other)}
    said_to_roll = {each.key for each in prompt.offers if rolling in each.label.lower() and each.intent == "go"}
    said_to_roll -= for_other
    spelt = [form for move in (rolling, other) for form in (move[0], move, move[0].upper())]
    offered = list(dict.fromkeys([*prompt.keys, *map(str.lower, prompt.keys), *named]))
    lone = [key for key in loose_keys(prompt.text) if len(key) == 1]
    guessed = list(dict.fromkeys([*offered, *lone, "", *spelt, *USUAL_CHOICES]))[:MOST_KEYS]
    for keys in (list(prompt.keys), offered, guessed):
        drawing = [key for key in keys if response(key).draws]
        if not drawing:
            continue
        goes = {offer.key for offer in offers if _names(offer, rolling) or offer.intent == "go"}
        goes |= {rolling} & set(re.findall(r"\w+", prompt.text.lower()))
        roll = min(drawing, key=lambda key: (key not in said_to_roll, *response(key).distance, key not in goes))
        rest = [key for key in keys if response(key).look != response(roll).look and not response(key).broke]
        rest = [key for key in rest if key in prompt.keys or not _is_refused(response(key), prompt)]
        # A silent hold looks like a refusal, so the prompt's own word for it comes first.
        told = for_other & set(prompt.keys)
        rest.sort(key=lambda key: (_is_refused(response(key), prompt), key not in for_other))
        rest.sort(key=lambda key: (response(key).ends, key not in told))
        if rest and (keys is guessed or not response(rest[0]).ends):
            return None if response(rest[0]).ends and rest[0] not in named else {rolling: roll, other: rest[0]}
    return None


def _is_refused(response: Response, prompt: Prompt) -> bool:
    """The same question again, with no number or draw before it."""
    shapes = [shape for shape in response.shapes if shape]
    same = not shapes or shapes[-1:] == list(prompt.shape[-1:])
    return same and not response.draws and not any("#" in each for each in shapes if each not in prompt.shape)


def _by_words(
    offers: Sequence[Offer], moves: Sequence[str], response: Callable[[str], Response]
) -> dict[str, str] | None:
    """No experiment tells rock from paper, so the words must: as offered, or in a form that the program takes."""
    labelled = [next((offer.key for offer in offers if move.lower() in offer.label.lower()), None) for move in moves]
    named = [next((offer.key for offer in offers if _names(offer, move)), None) for move in moves]
    spellings: list[Callable[[str], str]] = [str.lower, str.title, lambda move: move[0], lambda move: move[0].upper()]
    families: list[Sequence[str | None]] = [named, labelled, *([spell(each) for each in moves] for spell in spellings)]
    best: list[str] = []
    most = 1
    for family in families:
        keys = [key for key in family if key is not None]
        if len(set(keys)) == len(moves) and not any(response(key).broke for key in keys):
            looks = len({response(key).look for key in keys})
            if looks > most:
                best, most = keys, looks
            if looks == len(moves):
                break
    return dict(zip(moves, best, strict=True)) if best else None
