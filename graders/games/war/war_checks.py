"""The checks on wars and on the end of the game. A fault that follows from an earlier one is not charged again."""

from collections.abc import Sequence

from ...engine.verdicts import Verdict, failed, passed, unsure
from .closing import Closing, ClosingReader
from .findings import SEATS, End, Fault, Findings, War
from .rules import PLAYERS
from .settings import WarRules
from .wars import HINTS

UNSEEN = {
    "war": "No tie could be staged or found.",
    "repeated-war": "No tie within a war could be staged or found.",
    "short-war": "No war with too few cards could be staged or found.",
}
RIGHT_WARS_A_SLIP = 5
READINGS = {"loses": "lose at once", "last-card": "play their last card face up"}


def judge_war(findings: Findings, rules: WarRules) -> Verdict:
    """`findings` follow the assignment's shape of war."""
    verdict = _judge("war", findings, findings.faults_of("winnings"))
    wanted = rules.readings.war_keys
    if verdict.status == "pass" and wanted != "any":
        for war in findings.wars:
            if war.check == "war" and war.keys == (wanted == "none"):
                did = "waited for a key" if war.keys else "played it through"
                expected = "no key" if war.keys else "a key for each step"
                return failed(f"A war must take {expected}; your program {did}.", HINTS["war"], war.evidence)
    return verdict


def judge_repeated_war(findings: Findings) -> Verdict:
    return _judge("repeated-war", findings, findings.faults_of("winnings") + findings.faults_of("war"))


def judge_short_war(findings: Findings, rules: WarRules, closings: ClosingReader, winner: Verdict) -> Verdict:
    if findings.faults_of("repeated-war"):
        findings = _without_repeated_wars(findings)
    earlier = [fault for check in ("winnings", "war", "winner") for fault in findings.faults_of(check)]
    verdict = _judge("short-war", findings, earlier)
    if verdict.status != "pass":
        return verdict
    wars = [war for war in findings.wars if war.short_hand]
    wanted = rules.readings.short_hand
    kept = short_hand_reading(findings) if wanted == "any" else wanted
    if odd := next((war for war in wars if war.short_hand != kept), None):
        why = "as it does at other times" if wanted == "any" else "as this assignment asks"
        message = (
            f"After a tie, {SEATS[odd.short_player]} had {odd.cards_left} left. Expected your program to let them "
            f"{READINGS[kept]}, {why}; it let them {READINGS[odd.short_hand]}."
        )
        return failed(message, "Treat every short hand alike, for both players.", odd.evidence)
    ends = [(end, closings.read(end)) for end in findings.ends if end.in_war and winner.status == "pass"]
    for end, closing in ends:
        if closing.named not in (None, end.winner) and not (end.winner is None and closing.outcome.speaks_of_draw):
            due = "a draw, as both ran out together" if end.winner is None else f"{SEATS[end.winner]} to win"
            message = f"The game ended in a war on turn {end.turn}. Expected {due}; your program named "
            hint = "When both players are short, the one with fewer cards loses, and equal hands draw."
            return _misnamed(f"{message}{SEATS[closing.named or 0]}.", hint, closing, ends)
    return _judge_false_draws(ends)


def _misnamed(message: str, hint: str, closing: Closing, ends: Sequence[tuple[End, Closing]]) -> Verdict:
    whoever_wins = len({end.winner for end, other in ends if closing.outcome.repeats(other.outcome)}) > 1
    if closing.is_plain or whoever_wins:
        return failed(message, hint, closing.evidence)
    return unsure(f"The grader may have misread the closing message. {message}", closing.evidence)


def _judge_false_draws(ends: Sequence[tuple[End, Closing]]) -> Verdict:
    """Words of a draw may only speak of the tie, so they count where they are the same whichever player is short."""
    drawn = [
        (end, closing)
        for end, closing in ends
        if end.winner is not None
        and closing.outcome.speaks_of_draw
        and (closing.named, closing.implied) == (None, None)
        and 0 not in end.showing.counts
    ]
    for end, closing in drawn:
        if any(other.winner != end.winner and words.wording == closing.wording for other, words in drawn):
            message = (
                f"On turn {end.turn}, {SEATS[1 - (end.winner or 0)]} had too few cards for a war. Expected "
                f"{SEATS[end.winner or 0]} to win; your program called it a draw."
            )
            return failed(message, "The player with fewer cards loses. Only equal hands draw.", closing.evidence)
    return passed()


def _without_repeated_wars(findings: Findings) -> Findings:
    faults = [fault for fault in findings.faults if fault.wars < 2 and fault.kind != "astray"]
    ends = [end for end in findings.ends if end.winner is not None and end.turn > 2]
    return Findings(faults=faults, wars=[war for war in findings.wars if war.cards_left >= 0], ends=ends)


def short_hand_reading(findings: Findings) -> str:
    readings = [war.short_hand for war in findings.wars if war.short_hand]
    return max(READINGS, key=readings.count) if readings else ""


def war_keys_reading(wars: Sequence[War]) -> str:
    keys = [war.keys for war in wars if war.keys is not None]
    return "" if not keys else "each-step" if any(keys) else "none"


def _judge(check: str, findings: Findings, earlier: Sequence[Fault]) -> Verdict:
    faults = findings.faults_of(check)
    # A rare wording may be misread, but a wrong rule goes wrong often.
    if RIGHT_WARS_A_SLIP * len(faults) < sum(war.check == check for war in findings.wars):
        faults = [fault for fault in faults if not fault.by_sight]
    known_kinds = {fault.kind for fault in earlier}
    if "counts" in known_kinds or "no return" in known_kinds:
        known_kinds |= {"astray", "crash"} if "no return" in known_kinds else {"astray"}
    fresh = [fault for fault in faults if fault.kind not in known_kinds]
    if fresh:
        fault = fresh[0]
        tangled = any(other.check == "war" and other.kind != "astray" for other in earlier) and fault.kind != "crash"
        if tangled:
            return unsure(f"This may only follow from the fault in a plain war. {fault.message}", fault.evidence)
        if fault.sure:
            return failed(fault.message, fault.hint, fault.evidence)
        if not any(other.sure for other in findings.faults):
            return unsure(fault.message, fault.evidence)
    if any(war.check == check for war in findings.wars) or any(isinstance(fault.kind, tuple) for fault in faults):
        return passed()
    return unsure(UNSEEN[check])


def judge_winner(findings: Findings, closings: ClosingReader) -> Verdict:
    if faults := findings.faults_of("winner"):
        return failed(faults[0].message, faults[0].hint, faults[0].evidence)
    ends = sorted((end for end in findings.ends if not end.in_war), key=lambda end: end.turn)
    winning = [next((end for end in ends if end.winner == player), None) for player in PLAYERS]
    if winning[0] and winning[1]:
        closings.learn_names(closings.read(winning[0]), closings.read(winning[1]))
    read = [(end, closings.read(end)) for end in ends]
    hint = "When a player has no cards left, print that the other one has won."
    for end, closing in read:
        if closing.named not in (None, end.winner):
            winner = end.winner or 0
            message = (
                f"After turn {end.turn}, {SEATS[1 - winner]} had no cards. Expected {SEATS[winner]} to be named the "
                f"winner; your program named {SEATS[1 - winner]}."
            )
            return _misnamed(message, hint, closing, read)
    # Where one player never lost by a plain turn, a game that ended in a war shows the naming as well.
    read += [(end, closings.read(end)) for end in findings.ends if end.in_war]
    firsts = [next((closing for end, closing in read if end.winner == player), None) for player in PLAYERS]
    if not firsts[0] or not firsts[1]:
        return unsure(
            "The grader could not bring a game to its end for both players.", read[0][1].evidence if read else None
        )
    if firsts[0].stranger and firsts[1].stranger:
        message = f"Expected the first player to be named the winner; your program named {firsts[0].stranger}."
        return failed(message, hint, firsts[0].evidence)
    if firsts[0].wording == firsts[1].wording:
        return failed(
            "The game ends with the same words whoever wins, so it names no winner.", hint, firsts[0].evidence
        )
    for player, closing in enumerate((firsts[0], firsts[1])):
        if player not in (closing.named, closing.implied):
            return unsure(
                f"The grader could not tell whether this names {SEATS[player]} as the winner.", closing.evidence
            )
    return passed()
