"""Finds by experiment what to type: through a program's menus and questions to its game, and out of it again."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from itertools import count, pairwise

from msgspec import Struct

from ..reading import words
from ..reading.players import NAMES
from ..reading.prompts import Prompt, loose_keys, offers_in, read_prompt
from ..terminal.program import Program
from ..terminal.session import Session
from ..terminal.transcript import Luck, Transcript
from .luck import RecordedLuck, SeededLuck

NEXT_NAME = "\0name"  # stands for the next name not yet typed
USUAL_KEYS = ("", "1", "r", "y", "2", "roll", "yes")
USUAL_WAYS_OUT = ("n", "q", "0", "no", "", "quit", "2", "3", "x", "N", "Q", "exit")
MOST_TRIES = 70
MOST_LOOSE_KEYS = 8
MOST_ASKINGS_WITHOUT_A_DRAW = 3
MOST_INPUTS = 80

Answers = dict[tuple[str, ...], str]  # by the shape of the prompt
Suggest = Callable[[Prompt, Transcript], Sequence[str]]


class Route(Struct, frozen=True):
    """A way to the goal, and the run that took it."""

    answers: Answers
    transcript: Transcript

    @property
    def lines(self) -> list[str]:
        return typed_lines(self.transcript)

    @property
    def names(self) -> list[str]:
        steps = [(before, step) for before, step in pairwise(self.transcript.steps) if step.typed in NAMES]
        # Where each player gave two words, the second was read with no new prompt.
        firsts = [(before, step) for before, step in steps if before.text.strip()]
        return [step.typed or "" for _, step in (firsts if len(firsts) > 1 else steps)]


def typed_lines(run: Transcript) -> list[str]:
    return [step.typed for step in run.steps if step.typed is not None]


def prompt_at(run: Transcript, step: int = -1) -> Prompt:
    """The prompt on the screen after that step. Where the step showed nothing, the one before still stands."""
    index = step % len(run.steps)
    while index and not run.steps[index].text.strip():
        index -= 1
    return read_prompt(run.steps[index].text)


def line_for(answer: str, run: Transcript) -> str:
    if answer != NEXT_NAME:
        return answer
    return NAMES[sum(step.typed in NAMES for step in run.steps) % len(NAMES)]


def follow(
    program: Program, luck: Luck, lines: Iterable[str], clock: int = 0, most_lines: int | None = None
) -> Session:
    """A fresh run with these lines typed, for as long as the program takes them."""
    session = program.start(luck, clock, most_lines)
    for line in lines:
        if not session.waiting:
            break
        session.type(line)
    return session


def find_opening(
    program: Program,
    new_luck: Callable[[], Luck],
    reached: Callable[[Transcript], bool],
    *,
    players: int = 2,
    target: int | None = None,
    usual_keys: Sequence[str] = USUAL_KEYS,
    first_keys: Callable[[Prompt], Sequence[str]] = lambda _: (),
    most_lines: int | None = None,
) -> Route | None:
    """The likeliest answers that lead from the start until `reached` holds, which is asked after every step.

    `players` and `target` answer the questions for a player count and for a score or a length to play to.
    """

    def suggest(prompt: Prompt, run: Transcript) -> list[str]:
        return list(dict.fromkeys([*first_keys(prompt), *_ways_in(prompt, run, players, target, usual_keys)]))

    def start() -> Session:
        return program.start(new_luck(), most_lines=most_lines)

    route = search(start, reached, suggest)
    # A guessed name that never shows was a key press, and to a program that reads by character it is several.
    guessed = [shape for shape, answer in route.answers.items() if answer == NEXT_NAME] if route else []
    if route and guessed:
        shown = "".join(step.text for step in route.transcript.steps).lower()
        if not any(name.lower() in shown for name in NAMES):

            def without_guesses(prompt: Prompt, run: Transcript) -> list[str]:
                return [key for key in suggest(prompt, run) if key != NEXT_NAME or prompt.asks_for_name]

            return search(start, reached, without_guesses) or route
    return route


def find_way_out(
    program: Program, run: Transcript, done: Callable[[Transcript], bool] | None = None
) -> Transcript | None:
    """This run again, carried on with no further draw until the program exits or `done` holds."""

    def start() -> Session:
        return follow(program, RecordedLuck(run.draws, SeededLuck(0, most=0)), typed_lines(run), run.clock)

    route = search(start, lambda now: now.state == "exited" or bool(done and done(now)), ways_out, most_tries=15)
    return route.transcript if route else None


def search(
    start: Callable[[], Session], reached: Callable[[Transcript], bool], suggest: Suggest, most_tries: int = MOST_TRIES
) -> Route | None:
    """Try answers, the likeliest first. A prompt that comes again gets the answer that it got before."""
    order = count()
    queue: list[tuple[int, int, Answers]] = [(0, 0, {})]
    session: Session | None = None
    live: Answers = {}
    for _ in range(most_tries):
        if not queue:
            break
        cost, _, answers = heapq.heappop(queue)
        if session is None or dict(list(answers.items())[:-1]) != live:
            session = start()
        prompt = _answer_known_prompts(session, answers, reached)
        run = session.transcript
        if reached(run):
            return Route(answers, run)
        if prompt is None:
            session = None
            continue
        live = answers
        # A complaint and the old question in new words is still a refusal, so a prompt with the same keys costs more.
        repeats = sum(prompt_at(run, step).keys == prompt.keys for step in range(len(run.steps) - 1))
        refused = bool(prompt.keys) and repeats > 0 and not run.steps[-1].draws and not prompt.is_pause
        for rank, key in enumerate(suggest(prompt, run)):
            heapq.heappush(queue, (cost + rank + 3 * refused, -next(order), {**answers, prompt.shape: key}))
    return None


def _answer_known_prompts(session: Session, answers: Answers, reached: Callable[[Transcript], bool]) -> Prompt | None:
    """Play on to the goal or to a new prompt, which is returned. None means a dead end, or the goal."""
    run = session.transcript
    asked: list[tuple[str, ...]] = []
    for _ in range(MOST_INPUTS):
        if reached(run) or not session.waiting:
            return None
        prompt = prompt_at(run)
        if prompt.shape not in answers:
            return prompt
        asked = [prompt.shape] if session.last.draws else [*asked, prompt.shape]
        answer = answers[prompt.shape]
        if asked.count(prompt.shape) > (MOST_ASKINGS_WITHOUT_A_DRAW if answer in ("", NEXT_NAME) else 1):
            return None
        session.type(line_for(answer, run))
    return None


def _ways_in(prompt: Prompt, run: Transcript, players: int, target: int | None, usual: Sequence[str]) -> list[str]:
    question = prompt.question
    offers_help = bool(words.HELP.search(question)) and not any(offer.intent == "help" for offer in prompt.offers)
    liking = {"go": 0, "": 1, "help": 2, "stop": -1 if offers_help else 3}
    offers = sorted(prompt.offers, key=lambda offer: (bool(words.MACHINE.search(offer.label)), liking[offer.intent]))
    keys = [offer.key for offer in offers]
    if words.WHO_STARTS.search(question) and set(NAMES[:2]) <= set(typed_lines(run)):
        return [*keys, NAMES[0], *usual]
    if prompt.asks_for_name and not any(offer.key for offer in offers_in(question)):
        return [NEXT_NAME, "", " ".join(NAMES[:2]), *usual]
    first = []
    if words.HOW_MANY.search(question) and words.PEOPLE.search(question):
        first = [str(players)]
    elif not any(offer.intent for offer in offers if offer.key) and not prompt.is_pause:
        if target and (words.POINTS.search(question) or words.HOW_MANY.search(question)) and prompt.asks_something:
            first = [str(target)]
        elif words.HOW_MANY.search(question):
            first = ["1"]
    earlier = [offer for step in run.steps[:6] for line in step.text.split("\n")[:60] for offer in offers_in(line)]
    told = [offer.key for offer in earlier if offer.intent == "go"]
    name = [NEXT_NAME] if not keys and prompt.asks_something else []
    guess = [] if run.draws else name  # after a draw, the question is more likely one of the game's
    loose = loose_keys(prompt.text)[:MOST_LOOSE_KEYS] if prompt.asks_something else []
    lone = [key for key in loose if len(key) == 1]
    tries = [*first, *keys, *guess, *told, *map(str.lower, keys), *usual[:2], *lone, *usual, *name, *loose]
    return list(dict.fromkeys([*tries, str(target or 1), *map(str.lower, loose)]))


def ways_out(prompt: Prompt, _run: Transcript | None = None) -> list[str]:
    """What may decline, quit or exit at this prompt, the likeliest first."""
    liking = {"stop": 0, "": 1, "help": 2, "go": 3}
    last_first = prompt.offers[::-1]  # a menu ends with its way out
    keys = [offer.key for offer in sorted(last_first, key=lambda offer: liking[offer.intent])]
    return list(dict.fromkeys([*keys, *map(str.lower, keys), *USUAL_WAYS_OUT]))
