"""Whose turn it is: who starts, and when the turn passes."""

from collections.abc import Iterator
from itertools import pairwise

from ..findings import Absent, Fault, Finding, Right, Unreadable
from ..model.moves import Move
from ..record import Record, Scene
from ..scoreboard import facts_in_play
from ..trial import Trial
from ..verdicts import Evidence
from .wording import story

SCENES_SAMPLED = 2  # of each game


def turn_faults(trial: Trial) -> Iterator[tuple[str, Fault]]:
    """Each with its check. Where only some rules pass the turn, doing so is a part of those rules."""
    always_passes = all(move.passes or move.ends for move in trial.plan.search.samples)
    quiet = [(scene.move.rule, scene.shapes) for scene in trial.calm.scenes[2:4]]
    for record in sorted(trial.records, key=lambda record: len(record.scenes)):
        for scene, following in pairwise(record.scenes):
            move = trial.model.going_on(scene.move)
            is_telling = (following.move.rule, following.shapes) in quiet and following is not record.scenes[-1]
            seat = trial.seating.seat_of(following) if is_telling else None
            if scene.move.ends:
                break
            if ((following.mover if seat is None else seat) != scene.mover) != move.passes:
                check = move.rule if move.passes and not always_passes else "turns"
                yield check, _wrong_turn(trial, record, scene, following, move)
                break
        else:
            if record.fate == "unasked" and record.scenes and not record.scenes[-1].move.ends:
                yield "turns" if trial.model.players > 1 else record.scenes[-1].move.rule, _unasked(trial, record)


def _wrong_turn(trial: Trial, record: Record, scene: Scene, following: Scene, move: Move) -> Fault:
    name, told = trial.seating.name, story(trial, record, scene)
    if move.passes:
        expected = f"{told} Expected {name(1 - scene.mover)} next; the same player went again."
        return Fault(expected, Absent(record.evidence(following)), "Pass the turn here, on every path.")
    expected = f"{told} Expected the same player to go on; the turn passed."
    return Fault(expected, Absent(record.evidence(following)), "Pass the turn only where the rules end it.")


def _unasked(trial: Trial, record: Record) -> Fault:
    told = story(trial, record, record.scenes[-1])
    expected = f"{told} Expected that player to choose next; your program went on by itself."
    return Fault(
        expected, Absent(Evidence(record.transcript)), "Ask the player each time, and do just what they choose."
    )


def stuck_turn(trial: Trial) -> Fault | None:
    """Every prompt calls on one player, and the other is never seen to score."""
    calm, seating = trial.calm, trial.seating
    prompts = (scene.text.rstrip().rpartition("\n")[2] for scene in calm.scenes[:-1])
    called = {tuple(each.player for each in seating.players.mentions(prompt)) for prompt in prompts}
    if seating.alternates or called not in ({(0,)}, {(1,)}) or not calm.scenes[0].move.passes:
        return None
    has_scored = any(mover == 1 for mover, _ in trial.ledger.proven)
    if has_scored and not any(slip.move.mover == 1 and slip.stretch.fact.owner == 0 for slip in trial.ledger.slips):
        return None
    expected = f"{story(trial, calm, calm.scenes[0])} Expected the other player next; the same player went again."
    line = calm.evidence(calm.scenes[0], len(calm.scenes[0].text.rstrip()))
    return Fault(expected, Absent(line), "Pass the turn to the other player at the end of each turn.")


def check_turns(trial: Trial) -> Iterator[Finding]:
    seating = trial.seating
    if len(trial.calm.scenes) < 2:
        return
    if stuck := stuck_turn(trial):
        yield stuck
    if seating.first_player == 1 and not _leaves_it_to_chance(trial):
        hint = "Check the first value of the variable that holds whose turn it is, and when it changes."
        calm = trial.calm
        calls = [each.start - calm.scenes[0].start for each in seating.players.mentions(calm.opening) if each.player]
        line = calm.evidence(calm.scenes[0], calls[-1] if calls else None)
        yield Fault(f"Expected player 1 to go first; your program began with {seating.name(0)}.", Absent(line), hint)
    owned = [fact for fact in facts_in_play(trial.model) if fact.owner is not None]
    if seating.alternates or (owned and all(map(trial.board.reads, owned))):
        yield Right()
    elif len(trial.calm.scenes) > 2:
        yield Unreadable("The grader could not tell whose turn each move was.", Evidence(trial.calm.transcript))


def _leaves_it_to_chance(trial: Trial) -> bool:
    calm = trial.calm
    draws = [draw for step in calm.transcript.steps[: calm.step_at(calm.scenes[0].start) + 1] for draw in step.draws]
    return bool(trial.dealer.pacing.skip) or any(
        each.request.size == 2 and each.request.kind != "unit" for each in draws
    )


def first_player_by_scores(trial: Trial) -> int | None:
    """Which player has seat 0, where every score on the screens follows its owner's name."""
    owners = set()
    for entry in (entry for record in trial.records for entry in trial.board.entries(record)[:SCENES_SAMPLED]):
        text = entry.scene.text
        for fact, shown in entry.shown.items():
            named = trial.seating.players.mentions(text[text.rfind("\n", 0, shown.offset) + 1 : shown.offset])
            owners |= set() if fact.owner is None else {(fact.owner, named[-1].player if named else None)}
    return next((first for first in (0, 1) if owners == {(0, first), (1, 1 - first)}), None)
