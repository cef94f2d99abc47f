"""What was noted while following games."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ...engine.findings import Absent, Blocked, Crash, Fault, Seen, Unreadable
from ...engine.verdicts import Evidence
from .layout import Showing
from .rules import HAND_SIZE, PLAYERS, Pair

HINTS = {
    "turn-key": 'Read the key in the loop, once for every turn. In C, scanf("%c") reads the Enter too: use " %c".',
    "deal": "Build one deck with each of the 13 ranks in each of 4 suits, shuffle it, and give each player half.",
    "winnings": "Take one card off each hand, and add both, once each, to the winner's cards, to be played again.",
    "war": "Each player lays the face-down cards and turns one more. The higher takes every card on the table.",
    "repeated-war": "Fight wars in a loop, while the cards are equal, and keep adding to one pile for the winner.",
    "short-war": "Before each war, check that both players have enough cards, and decide what happens if one has not.",
    "winner": "After every turn, end the game if either player has no cards, and not before.",
}


class Slip(NamedTuple):
    """A turn that went against the rules."""

    check: str
    finding: Fault | Crash
    turn: int
    kind: str  # slips of one kind under two checks have one cause
    wars: int = 0  # in that turn, or in the game where it stopped at the last dealt card
    sure: bool = True  # or it may be another check's
    errors: tuple[int | None, ...] = ()  # how far each count is out, the winner's first
    by_our_count: bool = False  # it rests on a count that the screen does not show
    by_sight: bool = False  # it rests on the reading of a war's cards, which the counts do not belie
    on_last_card: bool = False  # the game stopped where a player won a turn with their only card

    @property
    def line(self) -> Evidence:
        return Evidence(self.finding.run) if isinstance(self.finding, Crash) else self.finding.found.line


class Comparison(NamedTuple):
    """Two ranks met, and the program chose this winner; None if it called a tie."""

    pair: Pair
    winner: int | None
    showing: Showing
    turn: int


class War(NamedTuple):
    """A war that ended in an accepted way."""

    check: str
    winner: int | None
    decided: bool | None  # whether the deciding cards bear the winner out; None if they are not known
    short_hand: str  # the reading that it shows, if any
    short_player: int
    cards_left: int  # to that player, after the tie
    keys: bool | None  # whether it waited for a key; None if that cannot be told
    line: Evidence


class GameEnd(NamedTuple):
    winner: int | None
    showing: Showing
    in_war: bool
    turn: int


@dataclass
class Notes:
    slips: list[Slip] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    settled_ties: list[Comparison] = field(default_factory=list)  # that went to a player with no war
    wars: list[War] = field(default_factory=list)
    ends: list[GameEnd] = field(default_factory=list)  # that came when they should
    long_ends: list[GameEnd] = field(default_factory=list)  # at an allowed limit on turns
    after_wars: list[Evidence] = field(default_factory=list)  # cards that came next after a war, as they should
    returns: list[Evidence] = field(default_factory=list)  # of won cards into play
    out_of_order: list[Evidence] = field(default_factory=list)  # won cards that came back before earlier ones
    from_nowhere: list[Evidence] = field(default_factory=list)  # cards played from a hand that should be empty
    hidden_ties: list[Evidence] = field(default_factory=list)  # that ended a game before their cards were shown
    uncounted: list[Evidence] = field(default_factory=list)  # turns with a count missing

    def extend(self, more: "Notes") -> None:
        for name, found in vars(more).items():
            getattr(self, name).extend(found)

    def blame_the_deal_for_strays(self) -> None:
        """Where the hands are not what the counts say, a card from nowhere shows nothing about the play."""
        self.slips = [slip._replace(check="deal") if slip.kind == "astray" else slip for slip in self.slips]

    def blame_the_end_for_stops(self) -> None:
        """Where won cards do come back, but not to a hand that was empty for a moment, the end comes too soon."""
        stops = [slip for slip in self.slips if slip.kind == "no return"]
        if self.returns and stops and all(slip.on_last_card for slip in stops):
            self.slips = [slip for slip in self.slips if slip.kind != "no return"]
            for slip in stops:
                expected = f"On turn {slip.turn} a player's last card won. Expected the game to go on, but it ended"
                self.slips.append(Slip("winner", fault("winner", expected, slip.line), slip.turn, "last card"))

    def blame_wars_for_stops(self) -> None:
        """Where won cards do come back, and only games with a war stop at the last dealt card, the war lost them."""
        stops = [slip for slip in self.slips if slip.kind == "no return"]
        if self.returns and all(slip.wars for slip in stops):
            self.slips = [
                slip._replace(check="war", kind="early", sure=False) if slip.kind == "no return" else slip
                for slip in self.slips
            ]

    def slips_of(self, *checks: str) -> list[Slip]:
        """The sure ones first, and then the shortest game."""
        return sorted(
            (slip for slip in self.slips if slip.check in checks), key=lambda slip: (not slip.sure, slip.turn)
        )

    def kinds(self, *checks: str, sure: bool = False) -> set[str]:
        return {slip.kind for slip in self.slips if slip.check in checks and slip.sure >= sure}

    @property
    def shows_both_win(self) -> bool:
        """Whether each player has won a game on a plain turn."""
        return {end.winner for end in self.ends if not end.in_war} >= set(PLAYERS)

    @property
    def hands_may_be_larger(self) -> bool:
        """Whether hands outlast the grader's own count of them, which no game's end bears out."""
        return bool(self.from_nowhere) and all(end.in_war for end in self.ends)

    @property
    def miscounts(self) -> bool:
        """Whether the program's hands are not of the sizes that the rules give, so that only shown counts hold."""
        return bool(self.kinds("winnings") & {"counts", "no return"}) or bool(self.lost_in_plain_turns)

    @property
    def lost_in_plain_turns(self) -> list[Slip]:
        """Games that end at a wrong time after won cards were played, though others end rightly."""
        ends_rightly = not any(slip.sure and slip.turn <= HAND_SIZE for slip in self.slips_of("winner"))
        return [slip for slip in self.slips_of("winnings") if slip.kind == "miscount" and ends_rightly]

    def errors(self, *checks: str) -> set[tuple[int | None, ...]]:
        return {slip.errors for slip in self.slips if slip.check in checks and slip.errors}

    def weigh(self, slips: Iterable[Slip]) -> Iterator[Fault | Crash | Unreadable]:
        """One that may be another check's is left to a person, unless some sure slip can account for it."""
        for slip in slips:
            if slip.sure:
                yield slip.finding
            elif not any(other.sure for other in self.slips):
                yield doubted(slip.finding, "The grader cannot tell which rule is at fault.")

    def unseen(self, situation: str, *checks: str) -> Blocked | Unreadable:
        """Why that did not come about: a slip under one of these checks stops the games, or else nobody knows."""
        for slip in self.slips_of(*checks):
            if slip.sure and slip.kind in ("crash", "early", "no war"):
                cause = f"The fault under `{slip.check}` comes first, so {situation} could not be reached."
                return Blocked(cause, slip.line)
        return Unreadable(f"The grader could not bring about {situation}.")


def doubted(finding: Fault | Crash | Blocked, why: str) -> Unreadable:
    if isinstance(finding, Blocked):
        return Unreadable(why, finding.line)
    if isinstance(finding, Crash):
        return Unreadable(f"{why} {finding.situation} Then it broke down: {finding.run.cause}", Evidence(finding.run))
    return Unreadable(f"{why} {finding.expected.rstrip('.')}.", finding.found.line)


def fault(check: str, expected: str, found: Seen[str] | Evidence) -> Fault:
    """With the check's own hint. `expected` has no full stop."""
    if isinstance(found, Seen):
        return Fault(expected, found, HINTS[check])
    return Fault(f"{expected}.", Absent(found), HINTS[check])
