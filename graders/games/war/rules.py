"""The rules of War, as pure functions. Players are 0 and 1, and a card is its rank."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from ...reading.cards import ACE, JOKER, RANKS, rank_name
from .settings import WarRules

DECK_SIZE, HAND_SIZE, OF_EACH_RANK = 52, 26, 4
PLAYERS = (0, 1)
SEATS = ("the first player", "the second player")
LOWEST_LIMIT = 500  # turns, at which a program may stop a game

Counts = tuple[int, int]
Pair = tuple[int, int]


class WarShape(NamedTuple):
    """How many cards each player lays for a war, and which of them, counted from 1, settles it."""

    laid: int
    decisive: int


class Settlement(NamedTuple):
    """One way in which a turn may rightly end."""

    winner: int | None  # None for a drawn game
    laid: Counts
    wars: int = 0
    short_hand: Literal["", "loses", "last-card"] = ""  # the reading followed, where a hand was too short
    forfeit: bool = False  # a war could not be fought, so the game is over

    def counts_after(self, before: Counts) -> Counts:
        if self.winner == 0:
            return before[0] + self.laid[1], before[1] - self.laid[1]
        return before[0] - self.laid[0], before[1] + self.laid[0]

    def ends_game(self, before: Counts) -> bool:
        return self.forfeit or min(self.counts_after(before)) <= 0


# Given the number of the war and how deep each face-up card lay: who may win that battle, with None for a tie.
Battle = Callable[[int, Counts], set[int | None]]
Compare = Callable[[int, int], set[int | None]]  # who may win with these two ranks; None for a tie


class HouseRules(NamedTuple):
    """The rules to follow a game by: the assignment's, or the program's own where a check has failed already."""

    shape: WarShape
    compare: Compare
    needed: int  # the cards that the assignment's war takes, without which a player may lose
    fights_wars: bool = True
    wars_go_to_the_higher: bool = True
    lays_from_the_top: bool = True  # or else nobody knows which cards a war takes


def a_card(rank: int) -> str:
    name = rank_name(rank)
    return f"an {name}" if name[0] in "a8" else f"a {name}"


def by_order(order: Sequence[int]) -> Compare:
    """A rank that no deck has is the lowest, but for a joker, which may be either."""
    strength = {rank: index for index, rank in enumerate(order)}

    @cache
    def compare(first: int, second: int) -> set[int | None]:
        if JOKER in (first, second) and first != second:
            return set(PLAYERS)
        return {higher(strength.get(first, first - ACE), strength.get(second, second - ACE))}

    return compare


def rank_order(rules: WarRules) -> list[int]:
    """The ranks from the lowest to the highest."""
    return list(RANKS) if rules.ace == "high" else [ACE, *RANKS[:-1]]


def higher(first: int, second: int) -> int | None:
    return None if first == second else int(second > first)


def war_settlements(
    counts: Counts, shape: WarShape, battle: Battle, laid: Counts = (1, 1), wars: int = 1
) -> Iterator[Settlement]:
    """Every accepted end of a turn that stands at a tie, with `laid` cards on the table."""
    left = (counts[0] - laid[0], counts[1] - laid[1])
    fewest = min(left)
    short = fewest < shape.laid
    if short:
        yield Settlement(higher(*left), counts, wars, "loses" if fewest > 0 else "", forfeit=True)
        if fewest <= 0:
            return
    as_many = min(fewest, shape.laid)
    for more in sorted({(min(left[0], shape.laid), min(left[1], shape.laid)), (as_many, as_many)}):
        now = (laid[0] + more[0], laid[1] + more[1])
        depths = (laid[0] + min(more[0], shape.decisive), laid[1] + min(more[1], shape.decisive))
        for winner in sorted(battle(wars, depths), key=str):
            ends = (
                [Settlement(winner, now, wars)]
                if winner is not None
                else war_settlements(counts, shape, battle, now, wars + 1)
            )
            yield from (end._replace(short_hand="last-card") if short else end for end in ends)
