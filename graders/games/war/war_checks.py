"""The checks on wars. A fault that follows from an earlier one is not charged again."""

from collections.abc import Iterator, Sequence

from ...engine.findings import Absent, Blocked, Fault, Finding, Right, Unreadable
from ...reading.players import Players
from ...reading.winner import read_outcome
from .layout import Layout
from .naming import closing_of
from .notes import Notes, Slip, doubted, fault
from .rules import PLAYERS, SEATS
from .settings import WarReadings
from .winner_check import Closings

SITUATIONS = {"war": "a war", "repeated-war": "a tie within a war", "short-war": "a war with too few cards"}
RIGHT_WARS_A_SLIP = 5
WARS_TO_SEE_BOTH_WIN = 20
SHORT_HAND = {"loses": "lose at once", "last-card": "play their last card face up"}


def check_war(notes: Notes, readings: WarReadings, is_another_kind: bool) -> Iterator[Finding]:
    """Each `Right` carries the war's winner.

    `notes` follow the assignment's kind of war. `is_another_kind` says that another explains all of the program's.
    """
    if len({tie.winner for tie in notes.settled_ties}) > 1:
        yield Blocked("The suits settle every tie, so no war ever starts.", notes.settled_ties[0].showing.at())
        return
    slips = [slip._replace(sure=slip.sure or is_another_kind) for slip in notes.slips_of("war")]
    yield from _own_slips("war", notes, slips, ["winnings"])
    wars = [war for war in notes.wars if war.check == "war"]
    turn_winners = {each.winner for each in notes.comparisons}
    unexplained = [war for war in wars if not war.decided]
    if len(unexplained) >= WARS_TO_SEE_BOTH_WIN and len({war.winner for war in wars}) == 1 < len(turn_winners):
        expected = f"Expected each player to win some wars, but all {len(wars)} went to {SEATS[wars[0].winner or 0]}"
        yield fault("war", expected, wars[0].line)
    if RIGHT_WARS_A_SLIP * sum(war.decided is False for war in wars) > len(wars):
        yield Unreadable("The grader could not tell which cards settle a war.", wars[0].line)
    if readings.war_keys != "any":
        expected = "no key, but it waited for one" if readings.war_keys == "none" else "a key for each step"
        odd = (war for war in wars if war.keys == (readings.war_keys == "none"))
        yield from (fault("war", f"A war must take {expected}", war.line) for war in odd)


def check_repeated_war(notes: Notes) -> Iterator[Finding]:
    slips = notes.slips_of("repeated-war")
    yield from _own_slips("repeated-war", notes, slips, ["winnings", "war"])
    if "early" in notes.kinds("war") - notes.kinds("winner", "turn-key", sure=True) and not notes.miscounts:
        why = "Every war loses cards, and no count shows whether a second war loses more."
        yield from (doubted(slip.finding, why) for slip in slips if slip.kind == "early")


def check_short_war(notes: Notes, pinned: str, closings: Closings | None) -> Iterator[Finding]:
    """`closings` are None where the program names its winners wrongly anyhow."""
    slips, ends = notes.slips_of("short-war"), closings.ends if closings else []
    if notes.slips_of("repeated-war"):
        its_own = {"crash"} - notes.kinds("repeated-war")  # however many ties came first
        slips = [
            slip for slip in slips if slip.kind in its_own or (slip.wars < 2 and slip.kind not in ("astray", "depth"))
        ]
        ends = [(end, closing) for end, closing in ends if end.winner is not None and end.turn > 2]
    yield from _own_slips("short-war", notes, slips, ["winnings", "war", "winner"])
    if "no return" in notes.kinds("winnings"):
        return  # nobody knows how many cards the other player can still lay
    kept = short_hand_reading(notes) if pinned == "any" else pinned
    for war in notes.wars:
        if war.short_hand not in ("", kept):
            why = "as at other times" if pinned == "any" else "as this assignment asks"
            expected = (
                f"After a tie, {SEATS[war.short_player]} had {war.cards_left} left. Expected them to "
                f"{SHORT_HAND[kept]}, {why}, and not to {SHORT_HAND[war.short_hand]}."
            )
            yield Fault(expected, Absent(war.line), "Treat every short hand alike, for both players.")
    if closings and not notes.slips_of("war"):
        yield from _short_war_winners(Closings(closings.reader, [each for each in ends if each[0].in_war]))


def check_equal_hands(notes: Notes, layout: Layout, players: Players) -> Iterator[Unreadable]:
    """Where only wars of two equally short hands came about, the end of the game proves nothing unless it is a draw."""
    are_equal = "no return" in notes.kinds("winnings") or all(
        war.winner is None for war in notes.wars if war.check == "short-war"
    )
    ends = [end for end in notes.ends if end.in_war]
    said = (read_outcome(closing_of(end, layout, players).text, players) for end in ends)
    if are_equal and not layout.counts and not any(each.speaks_of_draw and not each.winners for each in said):
        why = "Only wars with two equally short hands were seen, and no draw was announced."
        yield Unreadable(why, ends[0].showing.at() if ends else None)


def _short_war_winners(closings: Closings) -> Iterator[Finding]:
    """A forfeit need not name the winner again, but it must not name the wrong one."""
    hint = "When a player is short, the one with fewer cards loses, and only equal hands draw."
    for end, closing in closings.ends:
        said, situation = (
            read_outcome(closing.text, closings.reader.players),
            f"A war ended the game on turn {end.turn}.",
        )
        if end.winner is None:
            if said.winner is not None and not said.speaks_of_draw and said.is_plain:
                expected = f"{situation} Expected a draw, as both players ran out together, but a winner was named."
                yield Fault(expected, Absent(closing.line), hint)
        elif said.winner == 1 - end.winner:
            yield closings.reader.check(closing, end.winner, closings.won_by(1 - end.winner), situation, hint)
        elif said.speaks_of_draw and not (said.winners or said.losers or 0 in end.showing.counts):
            expected = f"{situation} Expected {SEATS[end.winner]} to win, but it was called a draw."
            # Words of a draw may only speak of the tie, so they count where they are the same whoever is short.
            if any(other.shapes == closing.shapes for other in closings.won_by(1 - end.winner)):
                yield Fault(expected, Absent(closing.line), hint)


def short_hand_reading(notes: Notes) -> str:
    readings = [war.short_hand for war in notes.wars if war.short_hand]
    return max(SHORT_HAND, key=readings.count) if readings else ""


def war_keys_reading(notes: Notes) -> str:
    keys = [war.keys for war in notes.wars if war.keys is not None]
    return "" if not keys else "each-step" if any(keys) else "none"


def _own_slips(check: str, notes: Notes, slips: Sequence[Slip], earlier: Sequence[str]) -> Iterator[Finding]:
    """The slips that no earlier check accounts for, and the wars that were right but for those that one does."""
    wars = [war for war in notes.wars if war.check == check]
    if RIGHT_WARS_A_SLIP * len(slips) < len(wars):  # a rare wording may be misread, but a wrong rule goes wrong often
        slips = [slip for slip in slips if not slip.by_sight]
    known = notes.kinds(*set(earlier) - {"winner"}) - {"counts"}
    known |= notes.kinds("winner", sure=True) & ({"early", "no end", "crash"} if "winner" in earlier else {"early"})
    if notes.miscounts:
        known |= {"astray", "early", "no end"}
    if known & {"crash", "no return"}:
        known.add("no pile")
    moved = known | (notes.kinds("repeated-war", "winner") if check == "short-war" else set())
    errors = notes.errors(*earlier)
    alike = {_signs(each) for each in notes.errors("winnings")}
    plain_wars = [slip for slip in notes.slips_of("war") if slip.errors not in notes.errors("winnings")]
    is_tangled = "war" in earlier and any(slip.kind not in ("astray", "early") for slip in plain_wars)
    rights: list[Finding] = [Right(war.winner) for war in wars if war.decided or check == "short-war"]
    for slip in slips:
        is_miscounted = slip.by_our_count and not moved.isdisjoint({"early", "no end"})
        if slip.errors in errors:
            rights += map(Right, PLAYERS)
        elif slip.kind in known or (is_miscounted and (notes.miscounts or slip.kind == "no pile")):
            continue
        elif _signs(slip.errors) in alike or is_miscounted or (is_tangled and slip.kind != "crash"):
            yield doubted(slip.finding, "This may only follow from the fault in a simpler turn.")
        else:
            yield from notes.weigh([slip])
    yield from rights or [notes.unseen(SITUATIONS[check], "turn-key", "winner", *earlier)]


def _signs(errors: Sequence[int | None]) -> tuple[int | None, ...]:
    return tuple(error and error // abs(error) for error in errors)
