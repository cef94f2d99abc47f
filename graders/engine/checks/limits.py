"""When a game that is played to a limit ends."""

from collections.abc import Iterator

from ..findings import Absent, Fault, Finding, Right, Unreadable
from ..scoreboard import facts_in_play
from ..trial import Trial
from ..verdicts import Evidence
from .obstacles import fixed_length
from .outcomes import Moment, Outcomes
from .wording import deed


def check_limit(trial: Trial, outcomes: Outcomes, rule: str) -> Iterator[Finding]:
    moments = [moment for moment in outcomes.moments if outcomes.ending_rule(moment) == rule]
    late = [each for each in moments if each.should_end and not each.ended]
    early = [each for each in moments if each.ended and not each.should_end and _is_to_blame(trial, each, moments)]
    unread = [fact for fact in facts_in_play(trial.model) if not fact.rule and not trial.board.reads(fact)]
    scored = any(each.value for each in early)
    if late and unread and (record := fixed_length(trial)):
        stops = f"It stops after {len(record.played)} moves, whatever is rolled."
        hint = "Loop until a score is high enough, and not for a set number of turns."
        yield Fault(
            f"Expected the game to go on to {trial.plan.limit}. {stops}", Absent(Evidence(record.transcript)), hint
        )
    elif (late or scored) and unread and len(unread) == sum(not fact.rule for fact in facts_in_play(trial.model)):
        wrong = (late + early)[0]
        why = "The game did not end where the rules end it, but with no score to read the cause cannot be told."
        yield Unreadable(why, wrong.record.evidence(wrong.scene))
    elif early:
        yield _ended_early(trial, min(early, key=lambda each: (each.value or 0, each.position)), moments)
    elif late:
        yield _ended_late(trial, late, moments)
    # An end on a choice says nothing for a reading under which games end on a roll.
    by_chance = {bool(move.chances) for move in trial.plan.endings}
    ends = [each for each in moments if each.should_end and each.ended and bool(each.entry.move.chances) in by_chance]
    yield from (Right((each.scene.mover, rule)) for each in ends)


def _is_to_blame(trial: Trial, moment: Moment, moments: list[Moment]) -> bool:
    """An unshown last score may be a move that scored too much, unless the program never plays on that high."""
    known = trial.ledger.known_values(moment.record)[moment.position]
    if trial.plan.search.is_race and any(
        value is None or value >= (trial.plan.limit or 0) for fact, value in known.items() if fact.owner is not None
    ):
        return False  # another fault has taken a score there
    if moment.value is None or moment.entry.shown or moment.entry.before == moment.entry.after:
        return True
    own = [each.value or 0 for each in moments if each.scene.mover == moment.scene.mover and not each.ended]
    return max(own, default=0) < moment.value


def _told(trial: Trial, moment: Moment) -> str:
    had = "" if moment.value is None or not trial.plan.search.is_race else f", which makes {moment.value}"
    return f"{trial.seating.name(moment.scene.mover)} {deed(moment.entry.move)}{had}."


def _ended_early(trial: Trial, moment: Moment, moments: list[Moment]) -> Fault:
    limit = trial.plan.limit
    hint = f"The game ends only at {limit} or more. Check the condition of the loop."
    if (
        moment.value
        and trial.plan.search.is_race
        and not any((each.value or 0) >= moment.value and not each.ended for each in moments)
    ):
        hint = f"The target seems to be left at {moment.value}. Set it back to {limit}."
    expected = f"{_told(trial, moment)} Expected the game to go on to {limit}; your program ended it."
    return Fault(expected, Absent(moment.record.evidence(moment.scene, _last_word(moment.scene.text))), hint)


def _last_word(text: str) -> int:
    return max((index for index, character in enumerate(text) if character.isalnum()), default=0)


def _ended_late(trial: Trial, late: list[Moment], moments: list[Moment]) -> Fault:
    limit, moment = trial.plan.limit, late[0]
    values = {each.value for each in late}
    one_more_turn = all(
        each.record.fate == "over" and {scene.mover for scene in each.record.scenes[each.position + 1 :]} == {1}
        for each in late
    )
    if one_more_turn:
        hint = "A winner is sought only after both players have had a turn. Look for one after each turn."
    elif limit not in values and any(each.value == limit and each.ended for each in moments):
        hint = f"The game ends on exactly {limit} only. Test with >= {limit}, not == {limit}."
    elif values == {limit}:
        hint = f"Exactly {limit} ends the game too. Test with >= {limit}, not > {limit}."
    else:
        hint = f"End the game as soon as a player has {limit} or more. Check this for each player."
    following = moment.record.scenes[moment.position + 1 : moment.position + 2]
    line = moment.record.evidence(following[0]) if following else Evidence(moment.record.transcript)
    return Fault(f"{_told(trial, moment)} Expected the game to end there; your program played on.", Absent(line), hint)
