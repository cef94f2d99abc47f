"""Works out how many players a game has, and whether each has a sheet."""

import re
from collections.abc import Sequence
from itertools import pairwise

from .games import Game, Move
from .rules import BOXES
from .table import Table

MOST_SEATS = 6
# Neither of these can be staged until it is known which has which code.
PLAIN_BOXES = tuple(box for box in BOXES if box not in ("chance", "yahtzee"))
TOKEN = re.compile(r"\d+|[^\W\d_]+")


def mixed_boxes(variety: int) -> list[str]:
    """The plain boxes, upper and lower mixed, in another order for each `variety`."""
    stride = (4, 3, 5, 7)[variety % 4]
    return [PLAIN_BOXES[(variety + stride * index) % len(PLAIN_BOXES)] for index in range(len(PLAIN_BOXES))]


def seat_players(table: Table) -> list[Game]:
    """Set the table's seats and sheets. Returns the games in which no box came twice."""
    games = [table.play([table.fitting(box, variety) for box in mixed_boxes(variety)]) for variety in range(2)]
    counts = [_times_taken(table, box) for box in ("twos", "three_of_a_kind")]
    sheets = max((count for count in counts if count), default=None)
    named = _period_of_wording(games)
    table.seats = sheets if sheets and sheets > 1 else named
    table.sheets = sheets or table.seats
    for game in games:
        for turn in game.turns:
            turn.seat = turn.index % table.seats
    return games


def _times_taken(table: Table, box: str) -> int | None:
    """For how many turns in a row one box is taken: once for each sheet. None where it is never refused."""
    moves: list[Move] = [table.fitting(box, variety) for variety in range(MOST_SEATS + 1)]
    for length in (3, len(moves)):
        game = table.play(moves[:length])
        for turn in game.turns:
            if turn.attempts and turn.attempts[0].outcome == "refused":
                return turn.index
    return None


def _period_of_wording(games: Sequence[Game]) -> int:
    """The number of turns after which some words, such as "Player 2", come round again."""
    heard = [
        (turn.index, _phrases(earlier.after.text + "\n" + turn.before.text))
        for game in games
        for earlier, turn in pairwise(game.turns)
        if turn.attempts and not (game.ended and turn is game.turns[-1])
    ]
    for period in range(2, MOST_SEATS + 1):
        if len(heard) < len(games) * 2 * period:
            break
        for seat in range(period):
            own = [phrases for index, phrases in heard if index % period == seat]
            others = [phrases for index, phrases in heard if index % period != seat]
            if own and set.intersection(*own) - set().union(*others):
                return period
    return 1


def _phrases(text: str) -> set[tuple[str, str]]:
    pairs = (pair for line in text.split("\n") for pair in pairwise(["^", *TOKEN.findall(line), "$"]))
    return {(first, second) for first, second in pairs if not first.isdigit()}
