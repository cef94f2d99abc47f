"""Gets a program to its first turn, and keeps it playing."""

from dataclasses import dataclass, field, replace
from itertools import count

from ...engine.luck import RecordedLuck, SeededLuck
from ...engine.opening import Route, find_opening, follow, prompt_at, typed_lines
from ...reading import words
from ...reading.banner import has_banner
from ...reading.cards import tokens
from ...reading.prompts import Prompt
from ...terminal.program import Program
from ...terminal.session import Session
from ...terminal.transcript import Draw, Luck, Transcript
from .rules import DECK_SIZE

TURN_KEY = "1"
USUAL_KEYS = (TURN_KEY, "", "y", "2", "p", "d", "yes")
ROUNDS_IF_ASKED = 1000
MOST_FALSE_STARTS = 8
OTHER_DEALS = 4
MOST_DRAWS = 40_000
EARLY_INPUTS = 8  # no game is over this soon, so a prompt that comes by then is part of the play
LONGEST_OFFER = 5  # inputs from the offer of another game to its deal


@dataclass(frozen=True)
class Run:
    transcript: Transcript
    over: bool  # the game came to its end, by the rules or not


@dataclass
class Driver:
    program: Program
    route: Route
    familiar: set[tuple[str, ...]] = field(default_factory=set)  # the shapes of prompts that come during play
    effort: int = 0  # inputs and draws so far: a measure of time that is the same on every machine

    def play(self, luck: Luck, inputs: int, learning: bool = False) -> Run:
        """`learning` is for games dealt at random, whose early prompts are taken as familiar."""
        return self.play_on(follow(self.program, luck, self.route.lines), inputs, learning)

    def resume(self, run: Transcript, step: int) -> Session:
        """That run again, up to the prompt that this step answered."""
        luck = RecordedLuck(run.draws, fair_luck(0))
        return follow(self.program, luck, typed_lines(run)[: step - 1], run.clock)

    def play_on(self, session: Session, inputs: int, learning: bool = False) -> Run:
        run = self._play_on(session, inputs, learning)
        self.effort += len(session.transcript.steps) + len(session.transcript.draws)
        return run

    def _play_on(self, session: Session, inputs: int, learning: bool) -> Run:
        run = session.transcript
        strange: list[int] = []
        for number in count():
            if not session.waiting:
                return Run(run, over=run.state != "stopped" and not self._never_ends(run))
            prompt = prompt_at(run)
            if learning and number < EARLY_INPUTS and not has_banner(session.last.text):
                self.familiar.add(prompt.shape)
            if prompt.shape not in self.familiar:
                if self._follows_a_game(prompt, session.last.text):
                    return Run(run, over=True)
                strange.append(len(run.steps))
            if number >= inputs:
                break
            step = session.type(self._answer(prompt))
            recent = [index for index in strange if index >= len(run.steps) - LONGEST_OFFER]
            if recent and self._is_a_deal(step.draws):
                return Run(replace(run, steps=run.steps[: recent[0]], state="waiting", cause=""), over=True)
        return Run(run, over=False)

    @staticmethod
    def _never_ends(run: Transcript) -> bool:
        """A program that does not wait floods the screen in an endless game, which is no crash."""
        return run.state == "flooding" and len(set(run.steps[-1].text[-20_000:].split("\n"))) > EARLY_INPUTS

    def _follows_a_game(self, prompt: Prompt, text: str) -> bool:
        if has_banner(text):
            return True
        offers_another = bool(words.ANOTHER_GAME.search(prompt.text)) and TURN_KEY not in prompt.keys
        return not prompt.is_pause and (offers_another or prompt.shape in list(self.route.answers)[:-1])

    def _answer(self, prompt: Prompt) -> str:
        known = self.route.answers.get(prompt.shape)
        if known is not None and known.isprintable():
            return known
        if TURN_KEY in prompt.keys or prompt.is_pause:
            return "" if prompt.is_pause else TURN_KEY
        return next(
            (offer.key for offer in prompt.offers if offer.intent == "go"), "" if "" in prompt.keys else TURN_KEY
        )

    def _is_a_deal(self, draws: list[Draw]) -> bool:
        deal = max((step.draws for step in self.route.transcript.steps), key=_size)
        length = min(len(deal), DECK_SIZE - 1)
        return bool(deal) and [draw.request for draw in draws[:length]] == [draw.request for draw in deal[:length]]


def fair_luck(seed: int) -> Luck:
    return SeededLuck(seed, most=MOST_DRAWS)


def find_driver(program: Program) -> Driver | None:
    """A turn has been played when the screen depends on the shuffle."""
    first = program.start(fair_luck(0)).transcript
    if first.state != "waiting":
        return Driver(program, Route({}, first))
    fixed_screens: set[str] = set()
    false_starts: list[Route] = []

    def may_be_a_turn(run: Transcript) -> bool:
        step = run.steps[-1]
        if step.typed is None or not step.text.strip() or step.text in fixed_screens:
            return False
        return bool(run.draws) or _ranks_in(step.text) > 1

    while len(false_starts) < MOST_FALSE_STARTS:
        route = find_opening(
            program, lambda: fair_luck(0), may_be_a_turn, target=ROUNDS_IF_ASKED, usual_keys=USUAL_KEYS
        )
        if route is None:
            break
        screen = route.transcript.steps[-1].text
        others = (follow(program, fair_luck(seed), route.lines) for seed in range(1, OTHER_DEALS + 1))
        if any(other.last.text != screen for other in others):
            return Driver(program, route)
        fixed_screens.add(screen)
        false_starts.append(route)
    # No screen depends on a shuffle, so the best guess is the first that shows ranks after the turn key.
    false_starts.sort(key=lambda route: (route.lines[-1] != TURN_KEY, _ranks_in(route.transcript.steps[-1].text) < 2))
    return Driver(program, false_starts[0]) if false_starts else None


def _ranks_in(text: str) -> int:
    return sum(token.kind != "word" for token in tokens(text[:2000]))


def _size(draws: list[Draw]) -> int:
    return sum(draw.request.amount for draw in draws)
