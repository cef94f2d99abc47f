"""Finds how a player quits, and judges what follows."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...reading import words
from ...reading.banner import has_banner
from ...reading.prompts import Prompt, loose_keys, offers_in
from ...reading.winner import read_outcome
from ...terminal.transcript import Transcript
from ..endings import Closing, ClosingFinder
from ..findings import Absent, Crash, Fault, Finding, Right, Unreadable
from ..luck import RecordedLuck, SeededLuck
from ..opening import follow, prompt_at, typed_lines
from ..record import Record, Scene
from ..shared_checks import Ending
from ..trial import Trial
from ..verdicts import Evidence
from .winning import Win, winner_reader

USUAL_QUIT_KEYS = ("q", "0", "n", "quit", "x", "2")
MOST_FOLLOW_UPS = 3
MOST_WORDS_TRIED = 30


class Wait(NamedTuple):
    """A prompt between two rolls."""

    record: Record
    step: int
    next_seat: int

    @property
    def prompt(self) -> Prompt:
        return prompt_at(self.record.transcript, self.step)


class Press(NamedTuple):
    wait: Wait
    key: str
    transcript: Transcript
    ended: bool | None  # None where the program went on to a question that the grader could not answer
    quitter: int | None  # None where the prompt is put to both players

    @property
    def text(self) -> str:
        return "\n".join(step.text for step in self.transcript.steps[self.wait.step + 1 :])

    @property
    def has_worked(self) -> bool:
        """MATLAB's `input` runs what is typed, so `quit` may have closed MATLAB without the program's knowing."""
        return bool(self.ended) and (self.key not in ("quit", "exit") or bool(self.text.strip()))

    def evidence(self, offset: int | None = None) -> Evidence:
        step = self.wait.step + 1
        while offset is not None and offset > len(self.transcript.steps[step].text):
            offset -= len(self.transcript.steps[step].text) + 1
            step += 1
        return Evidence(self.transcript, step, offset)


def check_quit(trial: Trial, wins: list[Win]) -> tuple[list[Finding], list[Ending]]:
    """The findings, and the quits that worked."""
    quits: list[Press] = []
    refusals: list[Press] = []
    for waits in _gaps(trial):
        presses = list(_presses(trial, waits, [each.key for each in quits], guess=not refusals))
        presses = [each for each in presses if each.has_worked or not each.ended or each.key in each.wait.prompt.keys]
        quits += [each for each in presses if each.has_worked] or [each for each in presses if each.ended]
        if not any(each.ended for each in presses):
            refusals += (
                presses[:1]
                if all(each.ended is False for each in presses)
                else [each for each in presses if each.ended is None]
            )
    endings = [Ending("a quit", each.transcript, each.wait.step + 1) for each in quits]
    unable = _who_cannot_quit(trial, quits, refusals)
    return [*filter(None, [unable]), *_who_is_named(trial, quits, wins)], endings


def _gaps(trial: Trial) -> Iterator[list[Wait]]:
    """For each seat, the prompts before its first roll, and those before a roll at which it leads."""
    controls, seats = trial.dealer.controls, range(trial.model.players)
    places = [
        (trial.calm, index)
        for index in range(min(len(seats) + (controls.dice_drawn_in_opening > 0), len(trial.calm.scenes)))
    ]
    for seat in seats:
        ahead = (
            (record, index)
            for record in sorted(trial.records, key=lambda record: len(record.scenes))
            for index, scene in enumerate(record.scenes)
            if scene.mover == seat
            and _leads(trial, scene)
            and not any(each.move.ends for each in record.scenes[:index])
        )
        places += islice(ahead, 1)
    for record, index in places:
        first = record.step_at(record.scenes[index - 1].start) if index else 0
        waits = [
            Wait(record, step, record.scenes[index].mover)
            for step in range(first, record.step_at(record.scenes[index].start))
        ]
        waits = [
            wait
            for wait in waits
            if controls.play_answer(wait.prompt) is not None
            or (not controls.play_prompts and _offers_to_stop(wait.prompt))
        ]
        if waits and (index or _offers_to_stop(waits[-1].prompt)):
            yield waits


def _leads(trial: Trial, scene: Scene) -> bool:
    facts = [fact for fact in trial.model.facts if fact.owner is not None]
    return sum(fact.of(scene.move.before) * (1 if fact.owner == scene.mover else -1) for fact in facts) > 0


def _offers_to_stop(prompt: Prompt) -> bool:
    return any(offer.intent == "stop" for offer in prompt.offers)


def _presses(trial: Trial, waits: list[Wait], known: list[str], guess: bool) -> Iterator[Press]:
    """Each offered way to stop. Where none works, other keys until one does."""
    controls = trial.dealer.controls
    worked = runs_away_on_words = False
    tried = set()
    for wait in waits:
        for key in [offer.key for offer in wait.prompt.offers if offer.intent == "stop"]:
            tried.add((wait.step, key))
            yield (press := _press(trial, wait, key))
            if press.has_worked:
                worked = True
                break
    opening = trial.calm.opening.split("\n")
    told = [offer.key for line in opening for offer in offers_in(line) if offer.intent == "stop"]
    for wait in reversed(waits):
        loose = [key.lower() for key in loose_keys(wait.prompt.text)[:MOST_WORDS_TRIED]]
        offered = [*wait.prompt.keys, *map(str.lower, wait.prompt.keys)]
        for key in dict.fromkeys([*known, *offered, *([*told, *USUAL_QUIT_KEYS, *loose] if guess else [])]):
            is_guessed_word = key.isalpha() and key not in (*known, *offered, *told)
            if worked or (wait.step, key) in tried or key == controls.play_answer(wait.prompt):
                continue
            if not (is_guessed_word and runs_away_on_words):
                yield (press := _press(trial, wait, key, is_guessed_word))
                worked = press.has_worked
                runs_away_on_words |= is_guessed_word and press.transcript.state in ("spinning", "flooding")


def _press(trial: Trial, wait: Wait, key: str, is_guess: bool = False) -> Press:
    run, controls = wait.record.transcript, trial.dealer.controls
    drawn = [draw for step in run.steps[: wait.step + 1] for draw in step.draws]
    luck = RecordedLuck(drawn, SeededLuck(0, most=0))
    session = follow(trial.dealer.program, luck, typed_lines(run)[: wait.step])
    if session.waiting:
        session.type(key, is_guess)
    ended: bool | None = None
    for _ in range(MOST_FOLLOW_UPS + 1):
        shown = session.transcript.echoed(wait.step + 1)
        if not session.waiting:
            ended = session.transcript.state == "exited" or (has_banner(shown) and not session.transcript.broke)
            break
        prompt = prompt_at(session.transcript)
        is_announced = has_banner(shown) or read_outcome(shown, trial.seating.players).winner is not None
        if controls.play_answer(prompt) is not None and not (prompt.is_pause and is_announced):
            ended = has_banner(shown)
            break
        if prompt.is_pause and not words.ANOTHER_GAME.search(prompt.text):
            session.type("")
        elif is_announced or controls.is_opening_prompt(prompt) or _offers_another_game(prompt, wait.prompt):
            ended = True
            break
        elif not prompt.asks_something or set(prompt.keys) == set(wait.prompt.keys) != {"y", "n"}:
            ended = False
            break
        elif confirm := [offer.key for offer in prompt.offers if offer.intent == "go"]:
            session.type(confirm[0])
        else:
            ended = None if _offers_to_stop(wait.prompt) and key in wait.prompt.keys else False
            break
    session.close()
    return Press(wait, key, session.transcript, ended, _asked_seat(trial, wait))


def _offers_another_game(prompt: Prompt, asked: Prompt) -> bool:
    return bool(words.ANOTHER_GAME.search(prompt.text)) and not set(prompt.keys) >= set(asked.keys) - {"y", "n"} > set()


def _asked_seat(trial: Trial, wait: Wait) -> int | None:
    """Whom the prompt is put to: the one it names, else the next to roll if it also comes before the first roll."""
    seating, controls = trial.seating, trial.dealer.controls
    named = {mention.player for mention in seating.players.mentions(wait.prompt.question)}
    if (
        len(named) == 1
        and seating.first_player is not None
        and not read_outcome(wait.prompt.question, seating.players).winners
    ):
        return named.pop() ^ seating.first_player
    calm = trial.calm
    before_first = [prompt_at(calm.transcript, step) for step in range(calm.step_at(calm.scenes[0].start))]
    leads_to_a_roll = any(
        prompt.keys == wait.prompt.keys and controls.play_answer(prompt) is not None for prompt in before_first
    )
    return wait.next_seat if leads_to_a_roll else None


def _who_cannot_quit(trial: Trial, quits: list[Press], refusals: list[Press]) -> Finding | None:
    able = {each.wait.next_seat if each.quitter is None else each.quitter for each in quits}
    playing = {scene.mover for scene in trial.calm.scenes}
    people = {seat for seat in trial.people if seat in playing and not _is_the_programs(trial, seat, quits + refusals)}
    if able >= people:
        return None
    if doubt := next((each for each in refusals if each.ended is None), None):
        return Unreadable(
            f"After {_typed(doubt.key)}, the program asked something that the grader could not answer.",
            doubt.evidence(),
        )
    seat = min(people - able, key=lambda seat: (all(each.wait.next_seat != seat for each in refusals), seat))
    name = trial.seating.name(seat)
    hint = "On every turn, offer each player a key that quits, and then name the other player as the winner."
    press = next((each for each in refusals if each.wait.next_seat == seat), None)
    if press is None:
        line = trial.calm.evidence(next(scene for scene in trial.calm.scenes if scene.mover == seat))
        return Fault(f"{name} is never asked whether to go on, and so cannot quit.", Absent(line), hint)
    typed = f"{name} typed {_typed(press.key)} to quit"
    if press.transcript.broke and press.key in press.wait.prompt.keys:
        return Crash(f"{typed}.", press.transcript, "The error is in the lines that handle a quit.")
    if _offers_to_stop(press.wait.prompt):
        return Fault(f"{typed}, and the game went on.", Absent(press.evidence()), hint)
    line = Evidence(press.wait.record.transcript, press.wait.step)
    return Fault(
        f"{name}'s prompt offers no way to quit, and none of the usual keys ends the game.", Absent(line), hint
    )


def _is_the_programs(trial: Trial, seat: int, presses: list[Press]) -> bool:
    """A seat that is named as a machine, or that plays against "you" and is never asked."""
    names = trial.seating.names
    is_asked = any(each.wait.next_seat == seat for each in presses)
    return bool(words.MACHINE.fullmatch(names[seat])) or (names[seat - 1] == "You" and not is_asked)


def _who_is_named(trial: Trial, quits: list[Press], wins: list[Win]) -> Iterator[Finding]:
    if trial.model.players == 1:
        yield from (Right(0) for _ in quits)
        return
    seating, reader = trial.seating, winner_reader(trial)
    finder = ClosingFinder(trial.calm.opening, [scene.text for scene in trial.calm.scenes[:4]])
    closings = [finder.find(each.text, each.evidence) for each in quits]
    quitters = [_quitter(trial, each, closing) for each, closing in zip(quits, closings, strict=True)]
    hint = "Whoever quits loses, whatever the scores. Keep track of whose turn it is, and name the other."
    for press, closing, seat in zip(quits, closings, quitters, strict=True):
        others = [other for other, by in zip(closings, quitters, strict=True) if by != seat]
        others = others or [win.closing for win in wins if win.seat == seat]
        situation = f"{seating.name(seat)} typed {_typed(press.key)} to quit."
        named = reader.check(closing, seating.player(1 - seat), others, situation, hint)
        yield Right(press.wait.next_seat) if isinstance(named, Right) else named
    winners = {read_outcome(closing.text, seating.players).winner for closing in closings}
    if len({each.wait.next_seat for each in quits}) > 1 and len(winners) == 1 and None not in winners:
        expected = "The same player is named the winner on whichever turn the game is quit."
        yield Fault(expected, Absent(quits[1].evidence()), hint)


def _quitter(trial: Trial, press: Press, closing: Closing) -> int:
    """A question put to nobody may be meant for the last roller or the next, so the program's own account stands."""
    if press.quitter is not None:
        return press.quitter
    outcome = read_outcome(closing.text, trial.seating.players)
    if outcome.quitters:
        return trial.seating.player(outcome.quitters[0].player)
    return press.wait.next_seat if outcome.winner is None else 1 - trial.seating.player(outcome.winner)


def _typed(key: str) -> str:
    return f'"{key}"' if key else "Enter"
