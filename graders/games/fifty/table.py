"""Plays staged games with a program whose keys are known."""

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.opening import line_for, prompt_at
from ...reading import words
from ...reading.banner import has_banner
from ...reading.prompts import Prompt
from ...terminal.program import Program
from ...terminal.session import Session
from .controls import Controls
from .feed import DiceFeed, Pacing, Throws
from .game import Fate, Game

MOST_INPUTS_A_ROLL = 10


@dataclass
class Table:
    program: Program
    controls: Controls
    pacing: Pacing

    def play(self, script: list[Throws], may_be_won: Callable[[int], bool] = lambda _rolls: False) -> Game:
        """Play until the script is used up or the game is over. `may_be_won` takes the number of rolls so far."""
        feed = DiceFeed(script, self.pacing)
        with self.program.start(feed) as session:
            fate = self._drive(session, feed, may_be_won)
        game = Game(session.transcript, fate)
        game.cut_into_scenes(script, feed.first_draws, self.pacing.late)
        return game

    def _drive(self, session: Session, feed: DiceFeed, may_be_won: Callable[[int], bool]) -> Fate:
        run = session.transcript
        rolls = roll_step = 0
        while session.waiting:
            if len(feed.first_draws) > rolls:
                rolls, roll_step = len(feed.first_draws), len(run.steps) - 1
            in_opening = len(run.steps) < self.controls.opening_steps
            if len(run.steps) - max(roll_step, self.controls.opening_steps) > MOST_INPUTS_A_ROLL:
                return "stalled"
            prompt = prompt_at(run)
            if in_opening and prompt.shape in self.controls.route.answers:
                answer: str | None = line_for(self.controls.route.answers[prompt.shape], run)
            elif (answer := self.controls.play_answer(prompt)) is None:
                answer = self._answer_to_unusual(prompt, run.echoed(roll_step), may_be_won(rolls))
            if answer is None:
                return "over"
            feed.note_input()
            session.type(answer)
        if run.broke:
            return "broke"
        return "over" if run.state == "exited" else "goes on" if run.state == "stopped" else "stalled"

    def _answer_to_unusual(self, prompt: Prompt, since_roll: str, may_be_won: bool) -> str | None:
        """What carries the game on at a prompt that no ordinary turn has; None where the game is over."""
        seems_over = may_be_won or has_banner(since_roll) or bool(words.WINNER.search(since_roll))
        offers_again = bool(words.ANOTHER_GAME.search(prompt.text))
        if prompt.is_pause:
            return None if offers_again and seems_over else ""
        if not prompt.asks_something:
            return self.controls.roll_key
        if self.controls.is_opening_prompt(prompt) or may_be_won or has_banner(since_roll):
            return None
        if offers_again and (seems_over or words.WINS.search(since_roll)):
            return None
        return next((offer.key for offer in prompt.offers if offer.intent == "go"), self.controls.roll_key)
