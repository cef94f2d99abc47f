"""The check on the end of the game: when it comes, and whom it names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...engine.endings import Closing, WinnerReader
from ...engine.findings import Absent, Blocked, Fault, Finding, Right, Seen, Unreadable
from ...reading.winner import read_outcome, winning_word
from ...reading.words import PLAYER
from .layout import Layout
from .naming import GAME_OVER, closing_of, with_closing_names
from .notes import HINTS, GameEnd, Notes
from .rules import PLAYERS, SEATS

NEARLY = 0.8  # as a war may count as a turn
YOU_LOSE = re.compile(r"\byou(?:'ve| have)? los[et]\b", re.IGNORECASE)
NUMBERED_PLAYER = re.compile(rf"\b(?:{PLAYER}) ?#?-?\d+", re.IGNORECASE)


class Closings(NamedTuple):
    """The games that ended when they should, the shortest first, and those that ended in a war last."""

    reader: WinnerReader
    ends: list[tuple[GameEnd, Closing]]

    def won_by(self, player: int | None) -> list[Closing]:
        return [closing for end, closing in self.ends if end.winner == player]


def read_closings(notes: Notes, layout: Layout, reader: WinnerReader) -> Closings:
    ends = [end for end in notes.ends if layout.counts or not (end.in_war and notes.miscounts)]
    ends.sort(key=lambda end: (end.in_war, end.turn))
    closings = Closings(reader, [(end, closing_of(end, layout, reader.players)) for end in ends])
    if all(map(closings.won_by, PLAYERS)):
        return closings._replace(reader=with_closing_names(reader, [closings.won_by(each)[0] for each in PLAYERS]))
    return closings


def check_winner(notes: Notes, layout: Layout, closings: Closings) -> Iterator[Finding]:
    """Each `Right` carries the game's winner."""
    drops_cards = "no return" in notes.kinds("winnings") and not layout.counts
    slips = [slip for slip in notes.slips_of("winner") if not (slip.by_our_count and notes.miscounts)]
    longest = max((each.turn for each in notes.comparisons), default=0)
    stops = [slip.turn for slip in slips if slip.kind == "early"]
    # After wars that showed no counts, a lost card may stop a game too. A limit stops them all at the same length.
    is_a_limit = len(stops) > 1 and min(stops) >= NEARLY * longest
    yield from notes.weigh(slip._replace(sure=slip.sure or is_a_limit) for slip in slips)
    yield from _limits_are_told(notes, layout, closings)
    if not all(map(closings.won_by, PLAYERS)):
        if causes := [slip for slip in notes.slips_of("winnings") if slip.kind in ("counts", "no return")]:
            yield Blocked("The fault under `winnings` keeps a game from being won by each player.", causes[0].line)
        if len({each.winner for each in notes.comparisons}) == 1:
            yield Blocked("One player takes every turn, so the other can never win.", notes.comparisons[0].showing.at())
        yield notes.unseen("a win for each player", "turn-key", "winnings")
        return
    firsts = [closings.won_by(player)[0] for player in PLAYERS]
    named = {read_outcome(closing.text, closings.reader.players).winner for closing in firsts}
    if drops_cards and named in ({0}, {1}):
        yield from map(Right, PLAYERS)  # both hands are empty, so either name will do
        return
    for end, closing in closings.ends:
        if end.winner is not None and (closing in firsts or not end.in_war):
            situation = f"On turn {end.turn} {SEATS[1 - end.winner]} ran out of cards."
            finding = closings.reader.check(closing, end.winner, closings.won_by(1 - end.winner)[:1], situation)
            if isinstance(finding, Unreadable) and (stranger := _stranger(closing, closings.reader)):
                expected = f"{situation} Expected {SEATS[end.winner]} to be named the winner"
                finding = Fault(expected, stranger, HINTS["winner"])
            if isinstance(finding, Unreadable) and _tells_the_loser(closing, closings.reader, 1 - end.winner):
                finding = Right(end.winner)
            if not closing.text and any(GAME_OVER.search(line.text) for line in end.showing.lines):
                finding = Unreadable("Other turns close with the same words of the game's end.", closing.line)
            if closing in firsts or isinstance(finding, Fault):
                yield finding


def _tells_the_loser(closing: Closing, reader: WinnerReader, loser: int) -> bool:
    """Where the program speaks to one of its two players, "You lose" leaves no doubt who won."""
    said = read_outcome(closing.text, reader.players)
    is_spoken_to = any(each.player == loser for each in reader.players.mentions("you"))
    return is_spoken_to and bool(YOU_LOSE.search(closing.text)) and not said.winners


def _stranger(closing: Closing, reader: WinnerReader) -> Seen[str] | None:
    """A winner who is neither player, as "Player 3"."""
    named = NUMBERED_PLAYER.search(closing.text)
    if named and winning_word(closing.text) and not reader.players.mentions(closing.text):
        return Seen(named[0], closing.locate(named.start()))
    return None


def _limits_are_told(notes: Notes, layout: Layout, closings: Closings) -> Iterator[Fault]:
    usual = {shape for _, closing in closings.ends for shape in closing.shapes}
    for end in notes.long_ends:
        if (closing := closing_of(end, layout, closings.reader.players)).shapes <= usual:
            expected = f"The game stopped after turn {end.turn}, with cards on both sides, and did not say why."
            yield Fault(expected, Absent(closing.line), "When a game reaches your limit on turns, print that it has.")
