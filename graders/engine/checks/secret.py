"""The check on a secret number: its range, that it stays the same, and that it is kept."""

from collections import defaultdict
from collections.abc import Iterator

from ...reading.slots import Shown, Slot, read_slots
from ..faces import Die
from ..findings import Absent, Fault, Finding, Right, Seen, Unreadable
from ..model.moves import Ask
from ..record import Record, Scene
from ..secret_survey import guessing
from ..trial import Trial
from ..verdicts import Evidence

FEWEST_SECRETS = 3


def check_secret(trial: Trial, ask: Ask, rule: str) -> Iterator[Finding]:
    die, hint = Die(ask.options, 0, 0), trial.model.hint(rule)
    seen, low, high = trial.faces.seen_at[die], ask.options[0], ask.options[-1]
    yield from _changes(trial, ask, trial.faces.by_throw[die], hint)
    yield from _leaks(trial, hint)
    expected = f"Expected any number from {low} to {high}"
    if len(seen) == 1 and trial.calm.transcript.draws:
        yield Unreadable("The grader could find the secret number for one random draw only.", seen[min(seen)])
    elif min(seen) < low or max(seen) > high:
        stray, side = (min(seen), f"below {low}") if min(seen) < low else (max(seen), f"above {high}")
        yield Fault(f"{expected}. At the end of its range, the secret number is {side}.", Absent(seen[stray]), hint)
    elif len(seen) == 1:
        yield Fault(f"{expected}. It is always {min(seen)}, with no random draw.", Absent(seen[min(seen)]), hint)
    elif min(seen) > low or max(seen) < high:
        end = max(seen) if max(seen) < high else min(seen)
        if len(trial.faces.by_throw[die]) < FEWEST_SECRETS + 1:
            yield Unreadable("The grader could not find the secret number at the ends of its range.", seen[end])
        else:
            never = high if max(seen) < high else low
            yield Fault(
                f"{expected}. Over its whole range of random numbers, it is never {never}.", Absent(seen[end]), hint
            )
    else:
        yield Right((0, rule))


def _changes(trial: Trial, ask: Ask, secrets: dict[int, int], hint: str) -> Iterator[Finding]:
    """A program that draws again in mid-game is given another value then, to see whether that is its new secret."""
    if not any(record.redrawn for record in trial.records) or len(set(secrets.values())) < 2:
        return
    first, other = secrets[0], next(throw for throw, secret in secrets.items() if secret != secrets[0])
    script = guessing(trial.plan, ask, first, [first - 1, first - 2, first])
    same, changed = (trial.dealer.play(script, [(0,), (throw,)]) for throw in (0, other))
    if same.fate == "over" != changed.fate and changed.scenes:
        expected = f"The secret number was {first}, and the player typed it. Your program had picked another by then."
        yield Fault(expected, Absent(changed.evidence(changed.scenes[-1])), hint)


def _leaks(trial: Trial, hint: str) -> Iterator[Fault]:
    """A place that holds the secret, whichever it is, before the game's last move."""
    sightings: defaultdict[Slot, list[tuple[int, Shown, Record, Scene]]] = defaultdict(list)
    for record in [*trial.faces.surveys, *trial.records]:
        if not record.scenes:
            continue
        secret = record.script[0].events[0].values[0]
        early = record.scenes[: next((index for index, each in enumerate(record.scenes) if each.move.ends), None)]
        for scene in early[:-1] if record.fate == "over" and len(early) == len(record.scenes) else early:
            for shown in read_slots(scene.text):
                sightings[shown.slot].append((secret, shown, record, scene))
    for seen in sightings.values():
        if all(shown.value == secret for secret, shown, _, _ in seen) and len({each[0] for each in seen}) > 1:
            secret, shown, record, scene = seen[0]
            line: Evidence = record.evidence(scene, shown.offset)
            yield Fault(
                "Expected the number to stay secret until the end",
                Seen(secret, line),
                "Remove the line that prints it. " + hint,
            )
