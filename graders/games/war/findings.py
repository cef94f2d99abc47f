"""What the referee notes while following games."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...engine.verdicts import Evidence
from ...reading.cards import rank_name
from .rules import Counts, Pair
from .table import Showing

SEATS = ("the first player", "the second player")


class Fault(NamedTuple):
    check: str
    message: str
    hint: str
    evidence: Evidence
    turn: int
    kind: object = None  # faults of one kind under two checks have one cause
    wars: int = 0  # in that turn
    sure: bool = True
    by_sight: bool = False  # it rests on the reading of a war's cards, which the counts do not belie


class Comparison(NamedTuple):
    """Two different ranks met, and the program chose this winner; None if it called a tie."""

    pair: Pair
    winner: int | None
    evidence: Evidence
    turn: int


class War(NamedTuple):
    """A war that ended rightly."""

    check: str
    short_hand: str  # the reading that it shows, if any
    short_player: int
    cards_left: int  # to that player, after the tie
    keys: bool | None  # whether it waited for a key; None if that cannot be told
    evidence: Evidence


class End(NamedTuple):
    """A game that ended when it should."""

    winner: int | None
    showing: Showing
    in_war: bool
    turn: int


@dataclass
class Findings:
    faults: list[Fault] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    wars: list[War] = field(default_factory=list)
    ends: list[End] = field(default_factory=list)
    tie_winners: list[tuple[int, Showing]] = field(default_factory=list)  # of ties that were settled like plain turns
    returns: int = 0  # of won cards into play
    out_of_order: list[Evidence] = field(default_factory=list)  # won cards that came back before earlier ones
    uncounted: list[Evidence] = field(default_factory=list)  # turns with a count missing

    def extend(self, more: "Findings") -> None:
        for name, found in vars(more).items():
            setattr(self, name, getattr(self, name) + found)

    def faults_of(self, check: str) -> list[Fault]:
        """The sure ones first, and then the shortest game."""
        faults = (fault for fault in self.faults if fault.check == check)
        return sorted(faults, key=lambda fault: (not fault.sure, fault.turn))


def a_card(rank: int) -> str:
    name = rank_name(rank)
    return f"an {name}" if name[0] in "a8" else f"a {name}"


def both(counts: Counts | tuple[int | None, int | None]) -> str:
    return " and ".join("no count" if count is None else str(count) for count in counts)
