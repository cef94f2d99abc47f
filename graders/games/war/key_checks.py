"""The checks on the keys: 1 plays one turn, and any other quits."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...engine.opening import prompt_at
from ...engine.shared_checks import Ending
from ...engine.verdicts import Evidence, Verdict, failed, passed, unsure
from ...reading.winner import read_outcome
from ...terminal.transcript import Transcript
from .campaign import Campaign
from .closing import ClosingReader
from .driving import TURN_KEY, Run
from .findings import Findings
from .settings import WarRules

OTHER_KEYS = ("z", "7", "0", "2", "q")
INPUTS_AFTER_A_KEY = 4
LATER_TURN = 5
FEWEST_WAITS = 10
NUMERIC_INPUT = "Error using input"  # MATLAB's input() takes a letter for a variable, and asks again
TURN_HINT = "Read the key inside the game's loop, once for every turn."
QUIT_HINT = "Play only if the key is 1, and end the game for anything else, a letter too."


class Press(NamedTuple):
    """A key typed at a turn's prompt, and what came of it."""

    key: str
    run: Run
    step: int
    played: bool  # it turned cards at once

    @property
    def evidence(self) -> Evidence:
        return Evidence(self.run.transcript, self.step)

    @property
    def quit(self) -> bool:
        return self.run.over and not self.run.transcript.broke and not self.played


class Keys:
    """Finds the prompts that ask for a turn, in one game, and tries other keys at them."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        table = campaign.table
        game = max(campaign.games[: len(campaign.fair_runs)], key=lambda game: len(table.plain_start(game.showings)))
        self.one_deal_only = campaign.always_the_same  # which may be over in one turn
        self.run = game.run.transcript
        self.turns = table.plain_start(game.showings) if table.readable else []
        starts = [turn.cards[0].place.step for turn in self.turns]
        self.crowded = next((turn for turn, (one, two) in enumerate(pairwise(starts)) if one == two), None)
        first = len(campaign.driver.route.lines)
        if not table.readable:
            starts = [step for step in range(first, len(self.run.steps)) if self.run.steps[step].typed == TURN_KEY]
        self.steps = [self._key_step(one, two) for one, two in pairwise(starts) if one < two]
        opening = [step for step in range(1, starts[0] + 1 if starts else 0) if self._is_like_a_turn(step, first)]
        self.steps = opening[-1:] + self.steps

    def press(self, key: str, step: int) -> Press:
        driver, table = self._campaign.driver, self._campaign.table
        session = driver.resume(self.run, step)
        cards = len(table.cards_in(session.transcript)[2])
        if session.waiting:
            session.type(key)
        played = len(table.cards_in(session.transcript)[2]) > cards
        run = driver.play_on(session, INPUTS_AFTER_A_KEY)
        return Press(key, run, step, played or (run.over and len(table.cards_in(run.transcript)[2]) > cards))

    def _key_step(self, after: int, until: int) -> int:
        steps = range(after + 1, until + 1)
        return next((step for step in steps if self.run.steps[step].typed == TURN_KEY), until)

    def _is_like_a_turn(self, step: int, first: int) -> bool:
        """The first turn may start from a menu, which need not take other keys as the game does."""
        if not self.steps:
            return step == first
        return prompt_at(self.run, step - 1).shape == prompt_at(self.run, self.steps[0] - 1).shape


def judge_turn_key(keys: Keys, findings: Findings, rules: WarRules) -> Verdict:
    run = keys.run
    if len(run.steps) == 1 and run.state != "waiting":
        place = keys.turns[1].cards[0].place if len(keys.turns) > 1 else Evidence(run)
        return failed("The program plays without ever waiting for a key.", TURN_HINT, place)
    if keys.crowded is not None:
        message = f"Turn {keys.crowded + 2} followed turn {keys.crowded + 1} with no wait for a key."
        return failed(message, TURN_HINT, keys.turns[keys.crowded + 1].cards[0].place)
    if faults := findings.faults_of("turn-key"):
        return failed(faults[0].message, faults[0].hint, faults[0].evidence)
    if len(keys.turns) < 2 or len(keys.steps) < 2:
        return _judge_unread_turns(run, keys.one_deal_only)
    step = keys.steps[1]
    if run.steps[step].typed != TURN_KEY and not (press := keys.press(TURN_KEY, step)).played:
        message = f"Typing {TURN_KEY} did not play a turn; your program wants {run.steps[step].typed or 'Enter alone'}."
        return failed(message, f"The key for a turn is {TURN_KEY}, and then Enter.", press.evidence)
    if rules.readings.enter_alone == "asks-again" and (press := keys.press("", step)).played:
        return failed(
            "Enter alone played a turn. Expected to be asked again.", "Ask until a key is typed.", press.evidence
        )
    return passed()


def _judge_unread_turns(run: Transcript, one_deal_only: bool) -> Verdict:
    if one_deal_only or run.state == "waiting" or len(run.steps) > FEWEST_WAITS:
        return unsure(f"The grader could not tell whether {TURN_KEY} plays one turn.", Evidence(run))
    did = f"crashed: {run.cause}" if run.broke else "ended."
    hint = f'{TURN_HINT} In C, scanf("%c") reads the Enter too: use " %c".'
    return failed(f"Expected a turn and then a wait for the next key; your program {did}", hint, Evidence(run))


def try_quitting(keys: Keys) -> list[Press]:
    """Other keys at the first turn, the second and a later one. A key with a job of its own in the prompt is spared."""
    presses = []
    for index, step in enumerate(dict.fromkeys(keys.steps[:2] + keys.steps[LATER_TURN : LATER_TURN + 1])):
        busy = {offer.key.lower() for offer in prompt_at(keys.run, step - 1).offers if offer.intent != "stop"}
        presses += [keys.press(key, step) for key in OTHER_KEYS[: None if index == 1 else 2] if key not in busy]
    return [press for press in presses if NUMERIC_INPUT not in press.run.transcript.echoed(press.step, press.step + 1)]


def judge_quit(keys: Keys, presses: Sequence[Press], rules: WarRules, closings: ClosingReader | None) -> Verdict:
    if not presses:
        if len(keys.run.steps) == 1:
            return failed("The program never waits, so no key can end the game.", QUIT_HINT, Evidence(keys.run))
        return unsure("The grader found no prompt for a turn at which to quit.", Evidence(keys.run))
    for press in presses:
        if not press.quit:
            run = press.run.transcript
            did = "played a turn." if press.played else f"crashed: {run.cause}" if run.broke else "went on."
            message = f"Typed {press.key} in place of {TURN_KEY}. Expected the game to end; your program {did}"
            return failed(message, QUIT_HINT, press.evidence)
    if rules.readings.enter_alone == "asks-again" and (press := keys.press("", keys.steps[-1])).quit:
        return failed(
            "Enter alone ended the game. Expected to be asked again.", "Ask until a key is typed.", press.evidence
        )
    if rules.readings.quit_winner == "none" and closings:
        for press in presses:
            if read_outcome(press.run.transcript.echoed(press.step), closings.players).winners:
                message = "After a quit, your program named a winner. Expected none."
                return failed(message, "After a quit, show both counts and no winner.", press.evidence)
    return passed()


def quit_endings(presses: Sequence[Press]) -> list[Ending]:
    """One for each turn at which quitting worked."""
    by_step = {press.step: press for press in reversed(presses) if press.quit}
    return [Ending("a quit", press.run.transcript, step) for step, press in sorted(by_step.items())]
