"""Finds how a player quits, and judges what follows."""

from collections.abc import Iterator
from typing import NamedTuple

from ...engine.luck import RecordedLuck, SeededLuck
from ...engine.opening import MOST_LOOSE_KEYS, follow, prompt_at, typed_lines
from ...engine.shared_checks import Ending
from ...engine.verdicts import Evidence, Verdict, failed, passed, unsure
from ...reading import words
from ...reading.banner import has_banner
from ...reading.prompts import Prompt, loose_keys, offers_in
from ...reading.winner import read_outcome
from ...terminal.transcript import Transcript
from .closing import Closing, ClosingFinder, naming
from .game import Game
from .rules import SEATS, Seat
from .study import Study

USUAL_QUIT_KEYS = ("q", "0", "n", "quit", "x", "2")
MOST_FOLLOW_UPS = 3


class Wait(NamedTuple):
    """A prompt between two rolls."""

    game: Game
    step: int
    next_seat: Seat

    @property
    def prompt(self) -> Prompt:
        return prompt_at(self.game.transcript, self.step)


class Attempt(NamedTuple):
    wait: Wait
    key: str
    transcript: Transcript
    ended: bool | None  # None where the program went on to a question that the grader could not answer
    quitter: Seat | None  # None where the prompt is put to both players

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


def judge_quit(study: Study) -> tuple[Verdict, list[Ending]]:
    """The verdict, and the quits that worked."""
    quits: list[Attempt] = []
    refusals: list[Attempt] = []
    for waits in _gaps(study):
        attempts = list(_attempts(study, waits, [each.key for each in quits], guess=not refusals))
        quits += [each for each in attempts if each.has_worked] or [each for each in attempts if each.ended]
        if not any(each.ended for each in attempts):
            refusals += (
                attempts[:1]
                if all(each.ended is False for each in attempts)
                else [each for each in attempts if each.ended is None]
            )
    endings = [Ending("a quit", each.transcript, each.wait.step + 1) for each in quits]
    return _who_can_quit(study, quits, refusals) or _who_is_named(study, quits), endings


def _gaps(study: Study) -> Iterator[list[Wait]]:
    """For each seat, the prompts before its first roll, and those before a roll at which it leads."""
    scripts, controls = study.scripts, study.table.controls
    plain = study.dice.survey
    leading = [study.play(scripts.rolls(scripts.primed(seat)) + scripts.rolls([])) for seat in SEATS]
    places = [(plain, 0), (plain, 1)]
    for seat, game in enumerate(leading):
        places += [(game, index) for index, scene in enumerate(game.scenes) if scene.seat == seat and index > seat + 1][
            :1
        ]
    for game, index in places:
        first = game.step_at(game.scenes[index - 1].start) if index else 0
        steps = range(first, game.step_at(game.scenes[index].start))
        waits = [Wait(game, step, game.scenes[index].seat) for step in steps]
        waits = [wait for wait in waits if controls.play_answer(wait.prompt) is not None]
        if waits and (index or _offers_to_stop(waits[-1].prompt)):
            yield waits


def _offers_to_stop(prompt: Prompt) -> bool:
    return any(offer.intent == "stop" for offer in prompt.offers)


def _attempts(study: Study, waits: list[Wait], known: list[str], guess: bool) -> Iterator[Attempt]:
    """Each offered way to stop. Where none works, other keys until one does."""
    controls = study.table.controls
    worked = False
    tried = set()
    for wait in waits:
        for key in [offer.key for offer in wait.prompt.offers if offer.intent == "stop"]:
            tried.add((wait.step, key))
            yield (attempt := _attempt(study, wait, key))
            if attempt.has_worked:
                worked = True
                break
    opening = study.dice.survey.opening.split("\n")
    told = [offer.key for line in opening for offer in offers_in(line) if offer.intent == "stop"]
    for wait in reversed(waits):
        loose = [key.lower() for key in loose_keys(wait.prompt.text)[:MOST_LOOSE_KEYS]]
        offered = [*wait.prompt.keys, *map(str.lower, wait.prompt.keys)]
        for key in dict.fromkeys([*known, *offered, *([*told, *USUAL_QUIT_KEYS, *loose] if guess else [])]):
            if not worked and (wait.step, key) not in tried and key != controls.play_answer(wait.prompt):
                yield (attempt := _attempt(study, wait, key))
                worked = attempt.has_worked


def _attempt(study: Study, wait: Wait, key: str) -> Attempt:
    run, controls = wait.game.transcript, study.table.controls
    drawn = [draw for step in run.steps[: wait.step + 1] for draw in step.draws]
    luck = RecordedLuck(drawn, SeededLuck(0, most=0))
    session = follow(study.table.program, luck, [*typed_lines(run)[: wait.step], key])
    ended: bool | None = None
    for _ in range(MOST_FOLLOW_UPS + 1):
        shown = session.transcript.echoed(wait.step + 1)
        if not session.waiting:
            ended = session.transcript.state == "exited" or (has_banner(shown) and not session.transcript.broke)
            break
        prompt = prompt_at(session.transcript)
        is_announced = has_banner(shown) or read_outcome(shown, study.seating.players).winner is not None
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
    return Attempt(wait, key, session.transcript, ended, _asked_seat(study, wait))


def _offers_another_game(prompt: Prompt, asked: Prompt) -> bool:
    return bool(words.ANOTHER_GAME.search(prompt.text)) and not set(prompt.keys) >= set(asked.keys) - {"y", "n"} > set()


def _asked_seat(study: Study, wait: Wait) -> Seat | None:
    """Whom the prompt is put to: the one it names, else the next to roll if it also comes before the first roll."""
    seating, controls = study.seating, study.table.controls
    named = {mention.player for mention in seating.players.mentions(wait.prompt.question)}
    if (
        len(named) == 1
        and seating.first_player is not None
        and not read_outcome(wait.prompt.question, seating.players).winners
    ):
        return named.pop() ^ seating.first_player
    survey = study.dice.survey
    before_first = [prompt_at(survey.transcript, step) for step in range(survey.step_at(survey.scenes[0].start))]
    leads_to_a_roll = any(
        prompt.keys == wait.prompt.keys and controls.play_answer(prompt) is not None for prompt in before_first
    )
    return wait.next_seat if leads_to_a_roll else None


def _who_can_quit(study: Study, quits: list[Attempt], refusals: list[Attempt]) -> Verdict | None:
    able = {each.wait.next_seat if each.quitter is None else each.quitter for each in quits}
    people = {scene.seat for game in study.games for scene in game.scenes}
    people -= {seat for seat in SEATS if words.MACHINE.fullmatch(study.seating.name(seat))}
    if able >= people:
        return None
    if doubt := next((each for each in refusals if each.ended is None), None):
        return unsure(
            f"After {_typed(doubt.key)}, the program asked something that the grader could not answer.",
            doubt.evidence(),
        )
    seat = min(people - able, key=lambda seat: (all(each.wait.next_seat != seat for each in refusals), seat))
    name = study.seating.name(seat)
    hint = "On every turn, offer each player a key that quits, and then name the other player as the winner."
    attempt = next((each for each in refusals if each.wait.next_seat == seat), None)
    if attempt is None:
        survey = study.dice.survey
        return failed(
            f"{name} is never asked whether to go on, and so cannot quit.", hint, survey.evidence(survey.scenes[seat])
        )
    if attempt.transcript.broke and attempt.key in attempt.wait.prompt.keys:
        message = f"{name} typed {_typed(attempt.key)} to quit, and the program broke down: {attempt.transcript.cause}"
        return failed(message, "The error is in the lines that handle a quit.", Evidence(attempt.transcript))
    if _offers_to_stop(attempt.wait.prompt):
        return failed(f"{name} typed {_typed(attempt.key)} to quit, and the game went on.", hint, attempt.evidence())
    evidence = Evidence(attempt.wait.game.transcript, attempt.wait.step)
    return failed(f"{name}'s prompt offers no way to quit, and none of the usual keys ends the game.", hint, evidence)


def _who_is_named(study: Study, quits: list[Attempt]) -> Verdict:
    seating, survey = study.seating, study.dice.survey
    finder = ClosingFinder(survey.opening, [scene.text for scene in survey.scenes[:4]])
    closings = [finder.find(each.text) for each in quits]
    quitters = [_quitter(study, each, closing) for each, closing in zip(quits, closings, strict=True)]
    doubt = None
    for attempt, closing, seat in zip(quits, closings, quitters, strict=True):
        others = [other for other, by in zip(closings, quitters, strict=True) if by != seat]
        named = naming(closing, seating.player(1 - seat), seating.players, others)
        expected = (
            f"{seating.name(seat)} typed {_typed(attempt.key)} to quit. "
            f"Expected {seating.name(1 - seat)} to be named the winner"
        )
        evidence = attempt.evidence(closing.offset)
        if named == "wrong":
            hint = "Whoever quits loses, whatever the scores. Check which player the message names."
            return failed(f"{expected}; your program named {seating.name(seat)}.", hint, evidence)
        if named == "nobody":
            return failed(
                f"{expected}; your program named none.", "After a quit, print that the other player wins.", evidence
            )
        if named == "unclear":
            doubt = doubt or unsure(f"{expected}. The grader could not tell whom the message names.", evidence)
    winners = {read_outcome(closing.text, seating.players).winner for closing in closings}
    if len({each.wait.next_seat for each in quits}) > 1 and len(winners) == 1 and None not in winners:
        hint = "Whoever quits loses. Keep track of whose turn it is, and name the other."
        return failed(
            "The same player is named the winner on whichever turn the game is quit.", hint, quits[1].evidence()
        )
    return doubt or passed()


def _quitter(study: Study, attempt: Attempt, closing: Closing) -> Seat:
    """A question put to nobody may be meant for the last roller or the next, so the program's own account stands."""
    if attempt.quitter is not None:
        return attempt.quitter
    outcome = read_outcome(closing.text, study.seating.players)
    if outcome.quitters:
        return study.seating.player(outcome.quitters[0].player)
    return attempt.wait.next_seat if outcome.winner is None else 1 - study.seating.player(outcome.winner)


def _typed(key: str) -> str:
    return f'"{key}"' if key else "Enter"
