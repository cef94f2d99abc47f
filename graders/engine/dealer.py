"""Plays staged games with a program whose keys are known."""

from collections.abc import Callable, Sequence
from functools import cached_property

from msgspec import Struct, field

from ..reading import words
from ..reading.banner import has_banner
from ..reading.prompts import Prompt
from ..terminal.program import Program
from ..terminal.session import Session
from ..terminal.transcript import Transcript
from .choices import learn_choice
from .controls import ALIKE_SHARE, Controls, likeness
from .feed import Feed, Pacing, Throws
from .luck import RecordedLuck
from .model.moves import Event, Move, Script
from .model.search import Search
from .opening import follow, line_for, prompt_at, typed_lines
from .record import Fate, Record

MOST_INPUTS_A_MOVE = 10
MOST_CHOICE_PROMPTS = 24


class _NewPrompt(Exception):
    """The script has a choice to make, at a prompt whose keys are not known yet."""

    def __init__(self, run: Transcript, move: Move, event: Event) -> None:
        self.run, self.move, self.event = run, move, event


class Dealer(Struct, dict=True):
    program: Program
    controls: Controls
    pacing: Pacing
    search: Search
    throws_for: Callable[[int, Event], Throws]  # for that player
    computer: int | None = None
    choices: list[tuple[Prompt, Sequence[str], dict[str, str] | None]] = field(default_factory=list)

    def play(self, script: Script, throws: Sequence[Throws] = ()) -> Record:
        """Play until the script is used up or the game is over. `throws` replace those of the script's last chances."""
        chances = [(index, event) for index, move in enumerate(script) for event in move.chances]
        all_throws = [self.throws_for(script[index].mover, event) for index, event in chances]
        all_throws[max(len(chances) - len(throws), 0) :] = throws or all_throws[len(chances) :]
        while True:
            feed = Feed(script, all_throws, self.pacing, self.computer)
            try:
                with self.program.start(feed) as session:
                    fate = self._drive(session, feed)
                break
            except _NewPrompt as new:
                self._learn(new)
        record = Record(session.transcript, fate, script)
        by_move = {index: each for (index, _), each in zip(chances, all_throws, strict=False)}
        record.cut_into_scenes(feed, by_move, self.pacing.late, self.computer)
        return record

    def keys_at(self, prompt: Prompt) -> dict[str, str] | None:
        """Each move's key, if this is a prompt at which the player is known to choose."""
        known = [(likeness(prompt, other), index) for index, (other, _, keys) in enumerate(self.choices) if keys]
        most, index = max(known, default=(0.0, 0))
        return self.choices[index][2] if most >= ALIKE_SHARE else None

    def _drive(self, session: Session, feed: Feed) -> Fate:
        run = session.transcript
        left, since = len(feed.waiting), 0
        answered_offer = False
        while session.waiting:
            if answered_offer and feed.redrawn and session.last.draws:
                return "over"  # it has picked another secret
            if len(feed.waiting) != left:
                left, since = len(feed.waiting), len(run.steps) - 1
            if len(run.steps) - max(since, self.controls.opening_steps) > MOST_INPUTS_A_MOVE:
                return "stalled"
            prompt = prompt_at(run)
            answer = self._decision(run, prompt, feed)
            if answer is None and self._wants_decision(prompt, feed):
                return "goes on"
            answered_offer = answer is None and not prompt.is_pause and bool(feed.marks)
            if answer is None and (answer := self._answer(run, prompt, feed, since)) is None:
                return "over"
            feed.note_input()
            session.type(answer)
        if run.broke:
            return "broke"
        if run.state == "stopped" and not feed.ran_away:
            return "goes on" if feed.unasked is None else "unasked"
        return "over" if run.state == "exited" else "stalled"

    def _decision(self, run: Transcript, prompt: Prompt, feed: Feed) -> str | None:
        """The script's next choice or number, if this is the prompt for it."""
        cue = feed.next_decision()
        if cue is None or feed.script[cue.move].mover == self.computer:
            return None
        if cue.event.ask.kind == "number":
            takes_it = len(run.steps) >= self.controls.opening_steps and self._takes_number(prompt, feed)
            answer = str(cue.event.values[0]) if takes_it else None
        else:
            keys = self._keys(run, prompt, feed.script[cue.move], cue.event)
            answer = keys[cue.event.values[0]] if keys else None
        if answer is not None:
            feed.decide(cue, len(run.steps))
        return answer

    def _takes_number(self, prompt: Prompt, feed: Feed) -> bool:
        if prompt.shape[-1:] == prompt_at(self.controls.route.transcript).shape[-1:]:
            return True
        is_yes_or_no = any(offer.intent == "go" and offer.key for offer in prompt.offers)
        has_ended = feed.latest >= 0 and feed.script[feed.latest].ends
        return not (prompt.is_pause or is_yes_or_no or self.controls.is_opening_prompt(prompt) or has_ended)

    def _keys(self, run: Transcript, prompt: Prompt, move: Move, choice: Event) -> dict[str, str] | None:
        options = choice.ask.options
        for known, for_options, keys in self.choices:
            if for_options == options and (known.shape == prompt.shape or (keys and likeness(prompt, known) == 1)):
                return keys
        if len(self.choices) < MOST_CHOICE_PROMPTS:
            raise _NewPrompt(run, move, choice)
        return None

    @cached_property
    def _rolling_choice(self) -> Move | None:
        moves = (move for move in self.search.samples if [each.ask.kind for each in move.events] == ["choose", "roll"])
        return next(moves, None)

    def _learn(self, new: _NewPrompt) -> None:
        run, ask = new.run, new.event.ask
        rolls = dict.fromkeys(ask.options, False)
        for move in self.search.all_moves(new.move.before):
            for event, following in zip(move.events, move.events[1:], strict=False):
                if event.ask == ask and following.ask.kind == "roll":
                    rolls[event.values[0]] = True

        prompt = prompt_at(run)

        def press(key: str) -> tuple[Transcript, int]:
            luck = RecordedLuck(run.draws, self.controls.luck())
            with follow(self.program, luck, [*typed_lines(run), key]) as session:
                following = prompt_at(session.transcript)
                goes_on = any(offer.key == key and offer.intent == "go" for offer in prompt.offers)
                is_other = session.waiting and not session.last.draws and likeness(following, prompt) < ALIKE_SHARE
                if goes_on and is_other and following.shape in self.controls.play_prompts:
                    session.type(self.controls.route.answers[following.shape])
                return session.transcript, len(run.steps)

        self.choices.append((prompt, ask.options, learn_choice(prompt, run.echoed(), rolls, press)))

    def _wants_decision(self, prompt: Prompt, feed: Feed) -> bool:
        """Whether the program asks a person for a move that the script does not have."""
        cue = feed.next_decision()
        if self.controls.ask.kind == "secret":
            is_in_play = len(feed.marks) > 1 and self._takes_number(prompt, feed)
            return is_in_play and (cue is None or cue.event.ask.kind != "number")
        move = feed.script[cue.move] if cue else None
        is_computers = move is not None and move.mover == self.computer and bool(move.chances)
        return (is_computers or not feed.waiting) and self.keys_at(prompt) is not None and not self._is_fresh(feed)

    def _is_fresh(self, feed: Feed) -> bool:
        """After a game of one choice, that choice can only belong to the next game."""
        return all(move.ends for move in feed.script)

    def _answer(self, run: Transcript, prompt: Prompt, feed: Feed, since: int) -> str | None:
        """What carries the game on at a prompt with no choice in it; None where the game is over."""
        controls = self.controls
        if len(run.steps) < controls.opening_steps and prompt.shape in controls.route.answers:
            return line_for(controls.route.answers[prompt.shape], run)
        may_be_over = feed.may_have_ended
        # The key that first led to a roll may have been a hold, and the roll the next player's.
        if not may_be_over and (sample := self._rolling_choice):
            self._keys(run, prompt, sample, sample.events[0])
        if keys := self.keys_at(prompt):
            return None if may_be_over and self._is_fresh(feed) else next(iter(keys.values()))
        if (answer := controls.play_answer(prompt)) is not None:
            return answer
        shown = run.echoed(since)
        seems_over = may_be_over or has_banner(shown) or bool(words.WINNER.search(shown))
        offers_again = bool(words.ANOTHER_GAME.search(prompt.text))
        if prompt.is_pause:
            return None if offers_again and seems_over else ""
        if not prompt.asks_something:
            return controls.roll_key
        if controls.begins_a_turn(prompt) and not seems_over and not words.WINS.search(shown):
            return controls.route.answers[prompt.shape]
        if controls.is_opening_prompt(prompt) or may_be_over or has_banner(shown):
            return None
        if offers_again and (seems_over or words.WINS.search(shown)):
            return None
        return next((offer.key for offer in prompt.offers if offer.intent == "go"), controls.roll_key)
