"""Works out how many players a game has, and whether each has a sheet."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...engine.opening import prompt_at
from ...reading.players import players_in
from ...reading.words import HOW_MANY, MACHINE, PEOPLE
from .record import StagedGame
from .rules import BOXES
from .stage import DiceStage

MOST_SEATS = 6
LAST_BOXES = ("yahtzee", "chance")  # nothing is learnt from these, since each may have the other's code
PLAIN_BOXES = tuple(box for box in BOXES if box not in LAST_BOXES)
TOKEN = re.compile(r"\d+|[^\W\d_]+")

Phrase = tuple[str, ...]


def mixed_boxes(variety: int) -> list[str]:
    """The plain boxes, upper and lower mixed, in another order for each `variety`."""
    stride = (4, 3, 5, 7)[variety % 4]
    return [PLAIN_BOXES[(variety + stride * index) % len(PLAIN_BOXES)] for index in range(len(PLAIN_BOXES))]


def seat_players(stage: DiceStage) -> list[StagedGame]:
    """Set the stage's seats and sheets. Returns any games that this took in which no box came twice."""
    sheets = _times_taken(stage, "twos") or None
    if sheets in (None, 1):  # that box alone may be faulty
        sheets = _times_taken(stage, "three_of_a_kind") or sheets
    if sheets and sheets > 1:
        stage.seats = stage.sheets = sheets
        return []
    games = [stage.play([stage.fitting(box, variety) for box in mixed_boxes(variety)]) for variety in range(2)]
    stage.seats = max(_period_of_wording(games), 1 if sheets else players_entered(stage))
    stage.sheets = sheets or stage.seats
    for game in games:
        for turn in game.turns:
            turn.seat = turn.index % stage.seats
    return games


def find_starter(stage: DiceStage, games: Sequence[StagedGame]) -> int | None:
    """Which of two players sits first. That is in doubt only where the program drew for it."""
    if not stage.first_roll.lead_in or stage.seats != 2:
        return 0
    players = players_in(games[0].transcript.echoed(), stage.first_roll.route.names)
    votes = []
    for earlier, turn in (pair for game in games for pair in pairwise(game.turns)):
        named = [mention.player for mention in players.mentions(turn.before.text)]
        if named.count(0) == named.count(1):  # as on a sheet for both
            named = [mention.player for mention in players.mentions(earlier.after.text)[-1:]]
        votes += [max(named, key=named.count) ^ turn.seat] if named else []
    return next((starter for starter in (0, 1) if votes.count(starter) > 2 * votes.count(1 - starter)), None)


def players_entered(stage: DiceStage) -> int:
    """The number that the grader gave where the program asked how many play."""
    run = stage.first_roll.route.transcript
    for index, step in enumerate(run.steps[1:]):
        question = prompt_at(run, index).question
        if (
            HOW_MANY.search(question)
            and PEOPLE.search(question)
            and step.typed == "2"
            and not MACHINE.search(run.echoed())
        ):
            return 2
    return 1


def _times_taken(stage: DiceStage, box: str) -> int | None:
    """For how many turns in a row one box is taken: once for each sheet. None where it is never refused."""
    game = stage.play([stage.fitting(box, variety) for variety in range(MOST_SEATS + 1)], insists=False)
    return next((turn.index for turn in game.turns if turn.entries and turn.entries[0].reply == "refused"), None)


def _period_of_wording(games: Sequence[StagedGame]) -> int:
    """The number of turns after which some words, such as "Player 2", come round again."""
    heard = [
        (turn.index, _phrases(earlier.after.text + "\n" + turn.before.text))
        for game in games
        for earlier, turn in pairwise(game.turns)
        if turn.entries and not (game.ended and turn is game.turns[-1])
    ]
    for period in range(2, MOST_SEATS + 1):
        if len(heard) < len(games) * 2 * period:
            break
        if all(_has_own_label(heard, period, seat) for seat in range(period)):
            return period
    return 1


def _has_own_label(heard: Sequence[tuple[int, set[Phrase]]], period: int, seat: int) -> bool:
    own = [phrases for index, phrases in heard if index % period == seat]
    others = [phrases for index, phrases in heard if index % period != seat]
    labels = set.intersection(*own).difference(*others) if own else set()
    return any(all(not word.isdigit() or int(word) in (seat, seat + 1) for word in label) for label in labels)


def _phrases(text: str) -> set[Phrase]:
    """Each word with the two that follow it, and with one."""
    lines = (["^", *TOKEN.findall(line), "$"] for line in text.split("\n"))
    phrases = (tuple(line[start : start + size]) for line in lines for size in (2, 3) for start in range(len(line) - 1))
    return {phrase for phrase in phrases if not phrase[0].isdigit()}
