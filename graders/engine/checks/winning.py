"""What a game says once it is won, and whether it offers another."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ...reading import words
from ...reading.numbers import numbers_in
from ...reading.winner import read_outcome
from ..endings import Closing, ClosingFinder, WinnerReader
from ..findings import Absent, Crash, Fault, Finding, Right, Unreadable
from ..luck import RecordedLuck
from ..model.model import Parted
from ..opening import follow, search, typed_lines, ways_out
from ..record import Record, Scene
from ..shared_checks import Ending
from ..trial import Trial
from ..verdicts import Evidence
from .outcomes import Moment, Outcomes

ON_TIME, LATE, EARLY, PLAYED_ON = range(4)


class Win(NamedTuple):
    record: Record
    scene: Scene  # that closes the game
    seat: int | None  # None where nobody is to be named
    score: int | None
    closing: Closing
    timing: int
    is_shared: bool  # another fault has taken the other player to the limit too, though later and less far

    @property
    def ending(self) -> Ending:
        return Ending(
            "a win" if self.seat is not None and self.timing == ON_TIME else "a game",
            self.record.transcript,
            self.record.step_at(self.scene.start),
        )


def find_wins(trial: Trial, outcomes: Outcomes) -> list[Win]:
    """The shortest first. Where the end comes at the wrong time too, games that ended on time speak alone."""
    ordinary = {
        each.scene.text for each in outcomes.moments if not (each.should_end or each.ended or each.scene.shares_text)
    }
    ordinary -= {record.scenes[-1].text for record in trial.records if record.scenes and record.fate == "over"}
    finder = ClosingFinder(trial.calm.opening, ordinary)
    found = (_win(trial, moments, finder) for moments in outcomes.by_record.values() if moments)
    wins = [win for win in found if win]
    return [win for win in wins if win.timing == min(other.timing for other in wins if other.seat == win.seat)]


def _win(trial: Trial, moments: list[Moment], finder: ClosingFinder) -> Win | None:
    record, last = moments[-1].record, moments[-1]
    scene, timing, seat = record.scenes[-1], ON_TIME, last.entry.move.winner
    if last.should_end and last.ended:
        scene = last.scene
    elif last.should_end:
        timing = LATE if record.fate in ("over", "broke") else PLAYED_ON
        scene = scene if timing == LATE else last.scene
    elif last.ended and record.fate == "over":
        timing, last = EARLY, max(moments[-2:], key=lambda moment: moment.value or 0)
        rivals = [each.value or 0 for each in moments if each.scene.mover != last.scene.mover]
        if (last.value or 0) <= max(rivals, default=0) or last.entry.before == last.entry.after:
            return None
    else:
        return None
    if not trial.plan.search.is_race and (timing != ON_TIME or not last.entry.agrees) and last.entry.move.limits:
        return None
    if last.entry.move.limits:
        try:
            seat = trial.model.replay(last.entry.move.before, last.entry.move.events, limits=True).winner
        except Parted:
            return None
    closing = finder.find(scene.text, partial(record.evidence, scene))
    if timing == PLAYED_ON and not read_outcome(closing.text, trial.seating.players).winners:
        return None
    known = trial.ledger.known_values(record)[record.scenes.index(scene) :][:1]
    limit = last.entry.move.limits[-1].limit if last.entry.move.limits else None
    rival_values = [value for values in known for fact, value in values.items() if fact.owner not in (seat, None)]
    scores = [values[fact] for values in known for fact in values if fact.final and fact.owner in (seat, None)]
    is_shared = timing != ON_TIME and limit is not None and any(each is None or each >= limit for each in rival_values)
    own = [value or 0 for values in known for fact, value in values.items() if fact.owner == seat]
    if is_shared and not (timing == LATE and all(each is not None and [each] < own for each in rival_values)):
        return None  # the rules name no winner
    return Win(record, scene, seat, scores[0] if scores else None, closing, timing, is_shared)


def winner_reader(trial: Trial) -> WinnerReader:
    names = [trial.seating.name(trial.seating.player(player)) for player in range(2)]
    return WinnerReader(trial.seating.players, names, trial.referee.answers)


def check_winner(trial: Trial, wins: list[Win], reads_scores: bool) -> Iterator[Finding]:
    seating, reader = trial.seating, winner_reader(trial)
    unscored: list[Finding] = []
    for win in wins:
        if win.seat is None:
            continue
        is_read = any(fact.final and trial.board.reads(fact) for fact in trial.model.facts)
        account = "" if win.score is None else f" with {win.score}" if is_read else f" with {win.score} by the rules"
        won = f"{seating.name(win.seat)} won{account}."
        if win.record.transcript.state == "crashed":
            yield Crash(won, win.record.transcript, "The error is in the lines that announce the winner.")
            continue
        claims = read_outcome(win.closing.text, seating.players).winners
        if win.is_shared and any(claim.player != seating.player(win.seat) for claim in claims):
            continue  # a test of the limit that is sound for any game by the rules may name either
        if not claims and (always := read_outcome(win.scene.text, seating.players).winners) and not win.closing.lines:
            expected = f"{won} Expected a closing message. The same line names a winner in other turns too."
            line = win.record.evidence(win.scene, always[0].offset)
            yield Fault(expected, Absent(line), "Name the winner only when the game is over.")
            continue
        others = [other.closing for other in wins if other.seat == 1 - win.seat]
        named = reader.check(_without_the_score(win), seating.player(win.seat), others, won)
        yield Right(win.seat) if isinstance(named, Right) else named
        if win.score is None or win.score in [number.value for number in numbers_in(win.closing.text)]:
            continue
        if reads_scores:
            hint = "Print the winner's total in the closing message, from the variable that holds it."
            expected = f"{won} Expected that final score in the closing message."
            unscored.append(Fault(expected, Absent(win.closing.line), hint, share=0.5))
        else:
            yield Unreadable(f"{won} The grader could not read that score in the closing message.", win.closing.line)
    yield from unscored  # last, since a wrong name earns no half


def _without_the_score(win: Win) -> Closing:
    """In "Ann won: 50" the number is the final score, and no count of games won."""
    text = win.closing.text
    for cue in words.WINS.finditer(text):
        if score := re.compile(rf" *[:=] *{win.score}\b").match(text, cue.end()):
            text = f"{text[: score.start()]}{' ' * len(score[0])}{text[score.end() :]}"
    return win.closing._replace(text=text)


def names_every_loser(trial: Trial, wins: list[Win]) -> bool:
    named = [(win.seat, read_outcome(win.closing.text, trial.seating.players).winner) for win in wins]
    return bool(named) and all(seat is not None and winner == 1 - trial.seating.player(seat) for seat, winner in named)


def check_replay(trial: Trial, wins: list[Win]) -> Iterator[Finding]:
    """After a game, the program must wait at a prompt from which another can be started."""
    run = next((win.record.transcript for win in wins if win.record.fate == "over"), None)
    if run is None:
        return
    if run.state == "exited":
        hint = "Put the game in a loop, and after each game ask whether to play another."
        yield Fault("After a game, expected an offer of another; your program ended.", Absent(Evidence(run)), hint)
        return
    if run.state != "waiting":
        yield Unreadable(
            "After a game, the program began another with no question that the grader knew.", Evidence(run)
        )
        return
    drawn, controls = len(run.draws), trial.dealer.controls
    route = search(
        lambda: follow(trial.dealer.program, RecordedLuck(run.draws, controls.luck()), typed_lines(run)),
        lambda now: len(now.draws) > drawn,
        lambda prompt, _: (
            [controls.route.answers[prompt.shape]]
            if prompt.shape in controls.route.answers
            else [*ways_out(prompt)[: len(prompt.keys)][::-1], "y", "", "1"]
        ),
        most_tries=15,
    )
    hint = "When the players say yes, set everything back to its start and play again."
    expected = "After a game the program waited, but no answer started another."
    yield Right() if route else Fault(expected, Absent(Evidence(run)), hint)
