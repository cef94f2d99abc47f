"""Plays against a program that takes one seat itself, with a strategy of its own."""

from collections import Counter
from collections.abc import Iterator

from .dealer import Dealer
from .dice import FEWEST_SIDES
from .feed import dice_in
from .model.moves import PLAYER, Event, Move, Script
from .model.plans import Plan
from .opening import prompt_at
from .record import Record

MOST_TURNS, LONGEST_TURN = 20, 40


def find_computer(dealer: Dealer, plan: Plan) -> int | None:
    """The one player who is never asked to choose, where the rules allow that."""
    model = plan.model
    if not model.game_at(model.start).computer_may_play or len(dealer.controls.route.names) > 1:
        return None
    choosing = [script for script in plan.singles[::-1] if len(script[-1].events) > len(script[-1].chances) > 0]
    games = {script[-1].mover: _with_low_faces(plan, script) for script in choosing}
    unasked = [player for player, script in sorted(games.items()) if dealer.play(script).fate == "unasked"]
    return unasked[0] if len(unasked) == 1 else None


def _with_low_faces(plan: Plan, script: Script) -> Script:
    """The dice are not known yet, and a faulty one may turn its highest throws into its lowest faces."""

    def lowered(event: Event) -> Event:
        is_roll = event.ask.kind == "roll"
        return Event(event.ask, tuple(min(face, FEWEST_SIDES) for face in event.values)) if is_roll else event

    low = plan.model.retrace([move._replace(events=tuple(map(lowered, move.events))) for move in script])
    return low if [move.situation for move in low] == [move.situation for move in script] else script


def computer_games(dealer: Dealer, plan: Plan, calm: Record) -> Iterator[Script]:
    """One that it wins. Each of its turns is first played with no end of dice, to count how many it takes."""
    if dealer.computer is None:
        return
    waits = range(len(calm.transcript.steps) - 1)
    # Unless the person is asked before a turn's first roll, that roll is made before the next question.
    persons_rolls = int(not any(dealer.keys_at(prompt_at(calm.transcript, step)) for step in waits))
    script: Script = []
    for _ in range(MOST_TURNS):
        if plan.state_after(script)[PLAYER] != dealer.computer:
            script = plan.padded(script, 1)
        turn = _long_turn(plan, script)
        record = dealer.play(script + turn)
        taken = len(record.played) - len(script) - persons_rolls * (record.fate != "over")
        if record.fate not in ("over", "goes on") or not 0 < taken < len(turn) - 1:
            break
        script += turn[:taken]
        stop = [move for move in plan.search.all_moves(script[-1].after) if not move.chances]
        if ending := next((index for index, move in enumerate(script) if move.ends), None):
            script = script[: ending + 1]
        elif stop:
            script.append(stop[0])
        if script[-1].ends or record.fate == "over":
            break
    yield plan.padded(script) if script else []


def is_followed(record: Record) -> bool:
    """A computer may also draw to decide, or roll unseen. So its draws must be plain dice, or each be on the screen."""
    for scene in (scene for scene in record.scenes if len(scene.moves) > 1):
        rolls = [event for move in scene.moves for event in move.chances]
        times = Counter(
            (each.slot.shape, each.slot.position) for each in scene.numbers if each.value == rolls[0].values[0]
        )
        requests = {draw.request for draw in record.transcript.draws if dice_in(draw.request)}
        are_plain = all(each.kind == "int" and each.size == len(rolls[0].ask.options) for each in requests)
        if len(rolls) not in times.values() and (times or not are_plain):
            return False
    return True


def _long_turn(plan: Plan, script: Script) -> Script:
    turn: Script = []
    while len(turn) < LONGEST_TURN:
        moves: list[Move] = list(plan.search.all_moves(plan.state_after(script + turn)))
        if not (keeping := [move for move in moves if move.chances and not plan.model.going_on(move).passes]):
            break
        turn.append(keeping[min(1, len(keeping) - 1)])
    return turn
