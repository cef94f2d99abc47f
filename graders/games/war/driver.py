"""Gets a program to its first turn, and keeps it playing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from ...engine.deck import SMALLEST_DEAL, fair_luck
from ...engine.luck import RecordedLuck
from ...engine.opening import Route, find_opening, follow, prompt_at, typed_lines
from ...engine.start import MOST_OPENING_LINES
from ...reading import words
from ...reading.banner import has_banner
from ...reading.cards import tokens
from ...reading.numbers import numbers_in
from ...reading.prompts import Prompt
from ...reading.slots import shape_of
from ...terminal.program import Program
from ...terminal.session import Session
from ...terminal.transcript import Draw, Luck, Transcript
from .rules import DECK_SIZE

TURN_KEY = "1"
USUAL_KEYS = (TURN_KEY, "", "y", "2", "p", "d", "yes")
ROUNDS_IF_ASKED = 1000
MOST_FALSE_STARTS = 8
TRIAL_DEALS = 5
EARLY_INPUTS = 8  # no game is over this soon, so a prompt that comes by then is part of the play
LONGEST_OFFER = 5  # inputs from the offer of another game to its deal
SHORTEST_GAME, LONGEST_OPENING = 50, 200  # lines
USUAL_TURN = 6  # lines


class Play(NamedTuple):
    run: Transcript
    over: bool  # the game came to its end, by the rules or not
    guessed: bool = False  # the last key answered a prompt that offered no such key and is no turn's

    @property
    def ran_away(self) -> bool:
        return self.over and self.run.state in ("spinning", "flooding")


@dataclass
class Driver:
    program: Program
    route: Route
    plays_itself: bool = False
    pace: int = 1  # the inputs that a turn takes, or its lines where the program plays itself
    familiar: set[tuple[str, ...]] = field(default_factory=set)  # the shapes of prompts that come during play
    offers: set[tuple[str, ...]] = field(default_factory=set)  # and of those that lead to another deal

    def play(self, luck: Luck, turns: int, learning: bool = False) -> Play:
        """`learning` is for games dealt at random, whose early prompts are taken as familiar."""
        if not self.plays_itself:
            return self.play_on(follow(self.program, luck, self.route.lines), turns * self.pace, learning)
        run = follow(self.program, luck, self.route.lines, most_lines=LONGEST_OPENING + turns * self.pace).transcript
        if run.state == "stopped" and _is_a_rut(run):  # only its full allowance shows a runaway
            run = follow(self.program, RecordedLuck(run.draws, fair_luck(0)), self.route.lines).transcript
        return Play(run, over=_has_ended(run))

    def resume(self, run: Transcript, step: int) -> Session:
        """That run again, up to the prompt that this step answered."""
        luck = RecordedLuck(run.draws, fair_luck(0))
        return follow(self.program, luck, typed_lines(run)[: step - 1], run.clock)

    def play_on(self, session: Session, inputs: int, learning: bool = False) -> Play:
        run, guessed = session.transcript, False
        strange: list[int] = []
        prompt: Prompt | None = None
        for number in range(inputs + 1):
            if not session.waiting:
                return Play(run, _has_ended(run), guessed)
            if not (prompt and prompt.keys and session.last.text.rstrip().endswith(f"\n{prompt.text}")):
                prompt = prompt_at(run)
            shape = prompt.shape
            if learning and number < EARLY_INPUTS and not has_banner(session.last.text):
                self.familiar.add(shape)
            if shape not in self.familiar:
                if has_banner(session.last.text) or (not prompt.is_pause and shape in list(self.route.answers)[:-1]):
                    return Play(run, True, guessed)
                if _offers_another(prompt) and TURN_KEY not in prompt.keys:
                    return Play(replace(run, steps=run.steps[:]), True, guessed or not self._deals_again(session))
                strange.append(len(run.steps))
            if number < inputs:
                key = self.answer(prompt)
                guessed = shape not in self.familiar and prompt.asks_something and key not in prompt.keys
                step = session.type(key)
                recent = [index for index in strange if index >= len(run.steps) - LONGEST_OFFER]
                if recent and self._is_a_deal(step.draws):
                    return Play(replace(run, steps=run.steps[: recent[0]], state="waiting", cause=""), over=True)
        return Play(run, over=False)

    def answer(self, prompt: Prompt) -> str:
        known = self.route.answers.get(prompt.shape)
        if known is not None and known.isprintable():
            return known
        return TURN_KEY if (key := offered_key(prompt)) is None else key

    @property
    def chosen_lengths(self) -> set[int]:
        """The numbers of turns that the grader may have asked for, by typing one or by its choice from a menu."""
        run, lengths = self.route.transcript, set()
        for step, typed in enumerate(self.route.lines):
            prompt = prompt_at(run, step)
            if words.HOW_MANY.search(prompt.question) and not words.PEOPLE.search(prompt.question):
                lengths |= {number.value for number in numbers_in(typed)}
            labels = " ".join(offer.label for offer in prompt.offers if offer.key == typed)
            lengths |= {number.value for number in numbers_in(labels) if number.value > 2}
        return lengths

    def _deals_again(self, session: Session) -> bool:
        """Whether words such as "again" do offer another game, and not another card."""
        shape = prompt_at(session.transcript).shape
        for _ in range(LONGEST_OFFER):
            if shape not in self.offers and session.waiting:
                step = session.type(self.answer(prompt_at(session.transcript)))
                self.offers |= {shape} if self._is_a_deal(step.draws) else set()
        return shape in self.offers or not self.route.transcript.draws

    def _is_a_deal(self, draws: list[Draw]) -> bool:
        steps = self.route.transcript.steps
        deal = max((step.draws for step in steps), key=lambda some: sum(draw.request.amount for draw in some))
        length = min(len(deal), DECK_SIZE - 1)
        return bool(deal) and [draw.request for draw in draws[:length]] == [draw.request for draw in deal[:length]]


def offered_key(prompt: Prompt) -> str | None:
    """The key with which the prompt itself offers to go on."""
    going_on = [offer.key for offer in prompt.offers if offer.intent == "go"]
    return next((key for key in (TURN_KEY, *going_on, "") if key in prompt.keys), None)


def find_driver(program: Program) -> Driver | None:
    """A turn has been played when the screen depends on the shuffle. None where no keys lead to one."""

    def trials(route: Route) -> list[Transcript]:
        runs = [route.transcript] if _is_a_short_step(route.transcript) else []
        for seed in range(len(runs), TRIAL_DEALS):
            runs.append(follow(program, fair_luck(seed), route.lines, most_lines=2 * LONGEST_OPENING).transcript)
            differ = runs[0].steps[-1].text != runs[-1].steps[-1].text
            if differ and (all(map(_is_a_short_step, runs)) or any(map(_plays_on_and_on, runs))):
                break
        return runs

    def driver(route: Route, runs: Sequence[Transcript]) -> Driver:
        alone = _are_whole_games(runs) and not any(_only_pauses(Driver(program, route), run) for run in runs)
        return Driver(program, route, alone, USUAL_TURN if alone else 1)

    no_keys = Route({}, first := program.transcripts[-1])  # the run that showed that it starts, with the same luck
    if not _is_a_short_step(first) and (found := driver(no_keys, trials(no_keys))).plays_itself:
        return found
    fixed_screens: set[str] = set()
    showing_ranks: list[Driver] = []

    def may_be_a_turn(run: Transcript) -> bool:
        step = run.steps[-1]
        if step.typed is None or not step.text.strip() or step.text in fixed_screens:
            return False
        return bool(run.draws) or _shows_ranks(step.text)

    while len(fixed_screens) < MOST_FALSE_STARTS:
        route = find_opening(
            program,
            lambda: fair_luck(0),
            may_be_a_turn,
            target=ROUNDS_IF_ASKED,
            usual_keys=USUAL_KEYS,
            most_lines=MOST_OPENING_LINES,
        )
        if route is None:
            break
        runs = trials(route)
        if len({run.steps[-1].text for run in runs}) > 1:
            return driver(route, runs)
        fixed_screens.add(screen := route.transcript.steps[-1].text)
        again = follow(program, fair_luck(0), [*route.lines, route.lines[-1]], most_lines=MOST_OPENING_LINES).transcript
        was_refused = [step.text for step in again.steps[-2:]] == [screen, screen]
        is_whole = route.transcript.state in ("waiting", "exited")
        if route.transcript.pictures or (_shows_ranks(screen) and is_whole and not was_refused):
            showing_ranks.append(driver(route, runs))
    # No screen after a key depends on a shuffle: the deck is never shuffled, or all comes before a last pause.
    if showing_ranks:
        return min(showing_ranks, key=lambda each: each.route.lines[-1] != TURN_KEY)
    is_last_pause = prompt_at(first).is_pause and not follow(program, fair_luck(0), [""]).waiting
    if is_last_pause and len({run.steps[0].text for run in trials(no_keys)}) > 1:
        return Driver(program, no_keys, plays_itself=True, pace=USUAL_TURN)
    return None


def _is_a_short_step(run: Transcript) -> bool:
    """Whether it waits, after too little for a whole game."""
    return run.state == "waiting" and run.steps[-1].text.count("\n") < SHORTEST_GAME


def _plays_on_and_on(run: Transcript) -> bool:
    return run.state == "stopped" and not _is_a_rut(run)


def _are_whole_games(runs: Sequence[Transcript]) -> bool:
    """Whether the last step of each deal's run holds a game, and not a turn. Games differ in length."""
    lengths = [run.steps[-1].text.count("\n") for run in runs]
    if all(run.state != "waiting" and len(run.steps) == 1 for run in runs):
        return True
    if any(map(_plays_on_and_on, runs)):
        return True
    are_over = all(run.state != "waiting" or _offers_another(prompt_at(run)) for run in runs)
    return max(lengths) >= SHORTEST_GAME and (are_over or len(set(lengths)) >= len(runs) - 1)


def _only_pauses(driver: Driver, run: Transcript) -> bool:
    """Whether the same game goes on after this wait, as where only a war needs a key."""
    if run.state != "waiting":
        return False
    lines = [*typed_lines(run), driver.answer(prompt_at(run))]
    again = follow(driver.program, RecordedLuck(run.draws, fair_luck(0)), lines, most_lines=MOST_OPENING_LINES)
    known = set(map(shape_of, run.steps[-1].text.split("\n")))
    familiar = [line for line in again.last.text.split("\n") if shape_of(line) in known - {""}]
    return len(familiar) >= USUAL_TURN and sum(draw.request.amount for draw in again.last.draws) < SMALLEST_DEAL


def _offers_another(prompt: Prompt) -> bool:
    return not prompt.is_pause and bool(words.ANOTHER_GAME.search(prompt.text))


def _is_a_rut(run: Transcript) -> bool:
    """Whether it prints the same few lines again and again."""
    return len(set(run.steps[-1].text.split("\n")[-LONGEST_OPENING:])) <= EARLY_INPUTS


def _has_ended(run: Transcript) -> bool:
    """A game that goes round in a circle floods the screen if it does not wait, and that is no crash."""
    return run.state != "stopped" and (run.state != "flooding" or _is_a_rut(run))


def _shows_ranks(text: str) -> bool:
    return sum(token.kind != "word" for token in tokens(text[:2000])) > 1
