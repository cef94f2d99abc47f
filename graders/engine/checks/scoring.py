"""What each rule does to the numbers on the screen."""

from collections.abc import Iterator

from ..findings import Fault, Finding, Right, Seen, Unreadable
from ..ledger import Slip
from ..model.moves import Script
from ..scoreboard import facts_in_play
from ..trial import Trial
from .wording import deed, story, whose

SHORT_ENOUGH = 4
MOST_SHORTENING_TRIES = 30


def check_values(trial: Trial, rule: str) -> Iterator[Finding]:
    ledger = trial.ledger
    if slips := sorted((slip for slip in ledger.slips if slip.rule == rule), key=lambda slip: slip.length):
        yield _may_be_a_sum(trial, slips[0]) or _fault(trial, _shortest(trial, slips[0]))
    for stretch, rules in ledger.unexplained:
        if rule in rules:
            why = f"A {stretch.fact.noun} went wrong over several moves, and too little is shown to tell on which."
            yield Unreadable(why, stretch.record.evidence(stretch.entries[-1].scene, stretch.shown.offset))
    for mover, each in ledger.agreed:
        if each == rule and ((mover, rule) in ledger.proven or _cannot_tell_more(trial, mover, rule)):
            yield Right((mover, rule))


def _may_be_a_sum(trial: Trial, slip: Slip) -> Unreadable | None:
    """A program may keep one running number, such as what holding would give, where the rules keep two."""
    stretch, move = slip.stretch, slip.move
    for other in facts_in_play(trial.model) if stretch.fact.rule else ():
        is_unread = other.owner == move.mover and not trial.board.reads(other)
        if is_unread and stretch.shown.value == stretch.expected + other.of(move.after):
            why = f"The grader could not tell {stretch.fact.phrase} from {other.phrase}."
            return Unreadable(why, stretch.record.evidence(stretch.entries[-1].scene, stretch.shown.offset))
    return None


def _cannot_tell_more(trial: Trial, mover: int, rule: str) -> bool:
    """A rule that changes nothing has been seen at its best if the rules, or the program's faults, keep all at 0."""
    if not trial.plan.telling_game(mover, rule):
        return True
    own = [fact for fact in facts_in_play(trial.model) if fact.owner in (mover, None) and not fact.rule]
    entries = (entry for record in trial.records for entry in trial.board.entries(record))
    never_moves = not any(entry.shown[fact].value for entry in entries for fact in own if fact in entry.shown)
    moves = [move for move in trial.plan.telling_game(mover, rule) if (move.mover, move.rule) == (mover, rule)]
    return never_moves and all(fact.of(move.before) == fact.of(move.after) for move in moves for fact in own)


def _shortest(trial: Trial, slip: Slip) -> Slip:
    """Drop a round at a time for as long as the same move still goes wrong."""

    def moves_of(each: Slip) -> Script:
        return [move for scene in each.stretch.record.scenes[: each.length] for move in scene.moves]

    script, players = moves_of(slip), trial.model.players
    size, start = max(len(script) // (2 * players) * players, players), 0
    for _ in range(MOST_SHORTENING_TRIES if trial.dealer.computer is None else 0):
        if start + size >= len(script):
            size, start = size // (2 * players) * players, 0
        if not size or len(script) <= SHORT_ENOUGH:
            break
        fewer = trial.model.retrace(script[:start] + script[start + size :])
        found = trial.audit([trial.play(fewer)]).slips if fewer and len(fewer) == len(script) - size else []
        if same := [each for each in found if (each.rule, each.move.events) == (slip.rule, slip.move.events)]:
            slip = same[0]
            script = moves_of(slip)
        else:
            start += size
    return slip


def _fault(trial: Trial, slip: Slip) -> Fault:
    stretch, move, name = slip.stretch, slip.move, trial.seating.name
    fact, last = stretch.fact, stretch.entries[-1].scene
    loud = [each for _, each in stretch.moves if each.rule not in trial.plan.search.quiet_rules]
    if fact.owner == move.mover and len(loud) <= 1 and len(trial.model.facts) <= trial.model.players:
        expected = f"{name(move.mover)} had {stretch.start} and {deed(move)}. Expected {stretch.expected}"
    else:
        when = " by then" if last is not slip.entry.scene else ""
        told = story(trial, stretch.record, slip.entry.scene)
        expected = f"{told} Expected {whose(trial, fact)} to be {stretch.expected}{when}"
    return Fault(
        expected, Seen(stretch.shown.value, stretch.record.evidence(last, stretch.shown.offset)), _hint(trial, slip)
    )


def _hint(trial: Trial, slip: Slip) -> str:
    """The usual slips leave a mark on the number. Otherwise the rule's own hint serves."""
    stretch, move, fact = slip.stretch, slip.move, slip.stretch.fact
    gain, change = fact.of(move.after) - fact.of(move.before), stretch.shown.value - stretch.start
    samples = [each for each in trial.plan.search.samples if each.rule != move.rule]
    others = {other for each in samples if (other := fact.of(each.after) - fact.of(each.before)) > 0}
    if fact.owner not in (None, move.mover):
        return f"This changed the other player's {fact.noun}. Check which variable this branch changes."
    if gain > 0 and not fact.rule:
        if stretch.start and stretch.shown.value == gain:
            return (
                f"{fact.phrase.capitalize()} was set to {gain}, not raised by it. Check for = or =+ where += is meant."
            )
        if not change:
            return "Nothing changed. Check that this case has a branch, for each player, and that its result is stored."
        if change - gain in others:
            return "Two branches both added their points. Chain them with else, so that one roll takes one branch."
        if change in others:
            return "This was scored like another case. Test the special cases before the general one."
    return trial.model.hint(slip.rule)
