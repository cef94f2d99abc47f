"""The checks on the keys: 1 plays one turn, and any other quits."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...engine.findings import Absent, Blocked, Crash, Fault, Finding, Right, Unreadable
from ...engine.opening import prompt_at
from ...engine.shared_checks import Ending
from ...engine.verdicts import Evidence
from ...reading.numbers import numbers_in
from ...reading.players import Players
from ...reading.winner import read_outcome
from .driver import EARLY_INPUTS, TURN_KEY, Play
from .experiments import Experiments
from .following import ShownGame
from .notes import HINTS, Notes, fault
from .rules import HAND_SIZE
from .settings import WarReadings
from .unread import missing_play

OTHER_KEYS = {0: "z7", 1: "q0", 5: "z2"}  # by the turns played before them
INPUTS_AFTER_A_KEY = 4
NUMERIC_INPUT = "Error using input"  # MATLAB's input() takes a letter for a variable, and asks again
QUIT_HINT = "Play only if the key is 1, and end the game for anything else, a letter too."
ASK_AGAIN = "Ask until a key is typed."


class Press(NamedTuple):
    """A key typed at a turn's prompt, and what came of it."""

    key: str
    play: Play
    step: int
    played: bool  # it turned cards at once

    @property
    def line(self) -> Evidence:
        return Evidence(self.play.run, self.step)

    @property
    def quit(self) -> bool:
        return self.play.over and not self.play.run.broke and not self.played


class Keys:
    """Finds the prompts that ask for a turn, in one game, and tries other keys at them."""

    def __init__(self, experiments: Experiments) -> None:
        self.experiments, layout = experiments, experiments.layout
        game = max(experiments.fair_games, key=lambda game: len(layout.plain_start(game.showings)))
        self.play, self.run = game.play, game.play.run
        self.turns = layout.plain_start(game.showings) if layout.readable else []
        starts = [turn.step for turn in self.turns]
        first = len(experiments.driver.route.lines)
        if not layout.readable:
            typed = [step.typed for step in self.run.steps[first:]]
            key = TURN_KEY if TURN_KEY in typed[1:] else typed[-1]
            starts = [step for step, line in enumerate(typed, first) if line == key]
        self.steps = [self._key_step(one, two) for one, two in pairwise(starts) if one < two]
        opening = [step for step in range(1, starts[0] + 1 if starts else 0) if self._is_like_a_turn(step, first)]
        self.steps = [] if experiments.driver.plays_itself else opening[-1:] + self.steps
        self.quits = self._try_quitting()
        breaks_unasked = experiments.driver.plays_itself and self.run.broke
        self.breaks_at_once = bool(breaks_unasked and not layout.readable and missing_play(experiments))

    def press(self, key: str, step: int) -> Press:
        driver, layout = self.experiments.driver, self.experiments.layout
        session = driver.resume(self.run, step)
        cards = len(layout.cards_in(session.transcript)[2])
        if session.waiting:
            session.type(key)
        played = len(layout.cards_in(session.transcript)[2]) > cards
        play = driver.play_on(session, INPUTS_AFTER_A_KEY)
        return Press(key, play, step, played or (play.over and len(layout.cards_in(play.run)[2]) > cards))

    def _try_quitting(self) -> list[Press]:
        """At the first turn, the second and a later one. A key with a job of its own in the prompt is spared."""
        presses = []
        for turn, keys in OTHER_KEYS.items():
            for step in self.steps[turn : turn + 1]:
                busy = {offer.key.lower() for offer in prompt_at(self.run, step - 1).offers if offer.intent != "stop"}
                presses += [self.press(key, step) for key in keys if key not in busy]
        return [press for press in presses if NUMERIC_INPUT not in press.play.run.echoed(press.step, press.step + 1)]

    def _key_step(self, after: int, until: int) -> int:
        steps = range(after + 1, until + 1)
        return next((step for step in steps if self.run.steps[step].typed == TURN_KEY), until)

    def _is_like_a_turn(self, step: int, first: int) -> bool:
        """The first turn may start from a menu, which need not take other keys as the game does."""
        if not self.steps:
            return step == first
        return prompt_at(self.run, step - 1).shape == prompt_at(self.run, self.steps[0] - 1).shape


def check_turn_key(keys: Keys, notes: Notes, readings: WarReadings) -> Iterator[Finding]:
    run, experiments = keys.run, keys.experiments
    for number, (before, turn) in enumerate(pairwise(keys.turns), 1):
        if before.step == turn.step:
            expected = f"Turn {number + 1} followed turn {number} with no wait for a key"
            yield fault("turn-key", expected, turn.at(turn.lines[0]))
    if keys.breaks_at_once:
        yield Crash("A game was started.", run, HINTS["turn-key"])
    elif experiments.driver.plays_itself:
        yield fault("turn-key", "The program never waits for a key to play a turn", _start_of_play(keys))
    yield from notes.weigh(notes.slips_of("turn-key"))
    if len(keys.steps) > 1 and (typed := run.steps[keys.steps[1]].typed) != TURN_KEY:
        press = keys.press(TURN_KEY, keys.steps[1])
        if not press.played and (keys.turns or press.play.over):
            expected = f"Typing {TURN_KEY} did not play a turn, though {typed or 'Enter alone'} does."
            yield Fault(expected, Absent(press.line), f"The key for a turn is {TURN_KEY}, and then Enter.")
    if len(keys.turns) > 1 and len(keys.steps) > 1:
        if readings.enter_alone == "asks-again" and (press := keys.press("", keys.steps[1])).played:
            yield Fault("Enter alone played a turn. Expected to be asked again.", Absent(press.line), ASK_AGAIN)
        yield Right()
    elif (
        (experiments.always_the_same and not run.broke)
        or not keys.play.over
        or keys.play.guessed
        or len(run.steps) > EARLY_INPUTS
    ):
        yield Unreadable(f"The grader could not tell whether {TURN_KEY} plays one turn.", Evidence(run))
    elif run.broke:
        yield Crash("A game was started.", run, HINTS["turn-key"])
    else:
        yield fault("turn-key", "Expected a turn and then a wait for the next, but the game ended", Evidence(run))


def check_quit(keys: Keys, readings: WarReadings, players: Players | None) -> Iterator[Finding]:
    if keys.breaks_at_once:
        yield Blocked("The program breaks down before it asks for a turn.", Evidence(keys.run))
    elif keys.experiments.driver.plays_itself:
        expected = "The program never waits during a game, so no key can end one."
        yield Fault(expected, Absent(_start_of_play(keys)), QUIT_HINT)
    for press in keys.quits:
        run = press.play.run
        did = "a turn was played." if press.played else f"it broke down: {run.cause}" if run.broke else "it went on."
        expected = f"The grader typed {press.key} in place of a turn. Expected the game to end, but {did}"
        yield Right() if press.quit else Fault(expected, Absent(press.line), QUIT_HINT)
    games = keys.experiments.fair_games
    if not (keys.turns or keys.experiments.always_the_same) and all(map(_is_played_at_one_key, games)):
        yield Unreadable("One key seems to play a whole game, so there may be no turn to quit at.", Evidence(keys.run))
    if not keys.quits:
        yield Unreadable("The grader found no prompt for a turn at which to quit.", Evidence(keys.run))
        return
    if readings.enter_alone == "asks-again" and (press := keys.press("", keys.steps[-1])).quit:
        yield Fault("Enter alone ended the game. Expected to be asked again.", Absent(press.line), ASK_AGAIN)
    if readings.quit_winner == "none" and players:
        hint = "After a quit, show both counts and no winner."
        for press in keys.quits:
            text = press.play.run.echoed(press.step)
            counts = [(HAND_SIZE, HAND_SIZE), *(turn.counts for turn in keys.turns if turn.step < press.step)][-1]
            are_whole = all(len(count.places) == 1 for count in keys.experiments.layout.counts) and None not in counts
            if read_outcome(text, players).winners:
                yield Fault("After a quit, a winner was named. Expected none.", Absent(press.line), hint)
            elif are_whole and not set(counts) <= {number.value for number in numbers_in(text)}:
                yield Fault("After a quit, expected both players' card counts.", Absent(press.line), hint)


def _is_played_at_one_key(game: ShownGame) -> bool:
    return game.play.over and len(game.showings) > 2 and game.showings[0].step == game.showings[-1].step


def _start_of_play(keys: Keys) -> Evidence:
    if keys.turns:
        return keys.turns[0].at(keys.turns[0].lines[0])
    step = min(len(keys.experiments.driver.route.lines), len(keys.run.steps) - 1)
    text = keys.run.steps[step].text
    return Evidence(keys.run, step, len(text) - len(text.lstrip()))


def quit_endings(presses: Sequence[Press]) -> list[Ending]:
    """One for each turn at which quitting worked."""
    by_step = {press.step: press for press in reversed(presses) if press.quit}
    return [Ending("a quit", press.play.run, step) for step, press in sorted(by_step.items())]
