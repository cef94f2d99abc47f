"""Tells what was played, in the rules' terms. Nothing here claims that a program showed anything."""

from ..model.moves import Event, Fact, Move
from ..record import Record, Scene
from ..trial import Trial
from ..verdicts import listed

MOST_MOVES_TOLD = 4


def deed(move: Move) -> str:
    """As in "rolled 3 and 4" or "chose hold"."""
    has_roll = any(event.ask.kind == "roll" for event in move.events)
    events = [event for event in move.events if event.ask.kind != "choose" or not has_roll]
    return " and ".join(map(_told, events))


def _told(event: Event) -> str:
    value = listed(event.values)
    return {
        "roll": f"rolled {value}",
        "pick": f"met {value}",
        "secret": f"had to find {value}",
        "choose": f"chose {value}",
        "number": f"typed {value}",
    }[event.ask.kind]


def whose(trial: Trial, fact: Fact) -> str:
    """As in "Player 1's score" or "the turn total"."""
    if fact.owner is None:
        return fact.phrase
    name = trial.seating.name(fact.owner)
    return f"your {fact.noun}" if name.lower() in ("you", "your") else f"{name}'s {fact.noun}"


def story(trial: Trial, record: Record, scene: Scene) -> str:
    """A sentence on that scene, and on the turn's moves before it."""
    moves = [move for each in record.scenes[: record.scenes.index(scene) + 1] for move in each.moves]
    start = max(
        (index + 1 for index, move in enumerate(moves[:-1]) if move.passes or move.mover != scene.mover), default=0
    )
    deeds = [deed(move) for move in moves[start:]]
    if len(deeds) > MOST_MOVES_TOLD:
        deeds = [deeds[0], f"made {len(deeds) - 2} more moves", deeds[-1]]
    return f"{trial.seating.name(scene.mover)} {', then '.join(deeds)}."
