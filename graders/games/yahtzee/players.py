"""The `players` check: turns in rotation, a sheet each, and the right winner."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ...engine.endings import Closing, WinnerReader
from ...engine.findings import Absent, Fault, Finding, Right, Unreadable
from ...engine.opening import typed_lines
from ...engine.verdicts import listed
from ...reading.players import Players, players_in, with_swapped_names
from ...reading.winner import read_outcome, winning_word
from . import telling
from .record import StagedGame
from .rules import BOXES
from .scorekeeper import Scorekeeper
from .seating import players_entered
from .totals import is_pooled

NO_POINTS = re.compile(r"[^\d\n]{1,20}0(?!\d)")
SMALL_NUMBER = re.compile(r"(?<!\d)[012](?!\d)")
FIRST_PLACE = re.compile(r"\W*1(?:st|[°º.)])")
OWN_SHEET = "Give each player a sheet of their own: their own used boxes and their own total."
UNNAMED = "The closing message changes with the winner, but the grader cannot tell whom it names."
HIGHEST = "Compare the final totals, and name the player with the highest."


def check_players(keeper: Scorekeeper, games: Sequence[StagedGame], answers: Mapping[str, str]) -> Iterator[Finding]:
    stage = keeper.stage
    if stage.seats == 1:
        yield _left_out(keeper, games[0]) or (Right() if len(games[0].turns) > 1 else telling.cannot_follow(games[0]))
        if players_entered(stage) > 1:
            yield Unreadable("Two players were entered, but the grader saw only one take turns.")
    elif games[0].ended and len(games[0].turns) < stage.seats:
        yield telling.cannot_follow(games[0])
    elif stage.sheets < stage.seats:
        turn = stage.play([stage.fitting("twos")] * 2).turns[-1]
        yield telling.wrong_answer(
            stage, turn, turn.entries[0], "it to be open, as only player 1 has used it", OWN_SHEET
        )
    elif is_pooled(keeper, games[0]):
        line = keeper.board.read(games[0].turns[1]).line if keeper.board.pool else keeper.closing(games[0]).evidence()
        yield Fault("The players' points all go into one total.", Absent(line), OWN_SHEET)
    else:
        if games[0].ended and not keeper.adds_up:  # wide margins, so that a slip in the total changes no winner
            wide = [stage.play_to_end(keeper.won_by(seat, len(BOXES))) for seat in (0, 1)]
            games = wide + [game for game in games[:1] if not keeper.last_words(game).lines]
        yield from _winners(keeper, [game for game in games if game.ended], answers)


def relay(keeper: Scorekeeper, game: StagedGame) -> Unreadable | None:
    """For a game that seems to be solo and too long: a new sheet after the last turn is another player's."""
    stage = keeper.stage
    if stage.seats > 1 or len(game.turns) <= stage.rules.turns:
        return None
    sheet = keeper.sheet()[: stage.rules.turns]
    extra = stage.play([*sheet, sheet[0], sheet[0]]).turns[len(sheet) :]
    if [turn.entries[0].reply for turn in extra if turn.entries] != ["taken", "refused"]:
        return None
    message = f"After {len(sheet)} turns a new sheet begins, as if each player played a whole game before the next."
    return Unreadable(message, extra[0].before.evidence())


def _left_out(keeper: Scorekeeper, game: StagedGame) -> Fault | None:
    """A game with one sheet that ends by naming a winner over a second player, who has 0."""
    route = keeper.stage.first_roll.route
    if not game.ended or "1" in typed_lines(route.transcript):  # it may have been told that one is playing
        return None
    closing = keeper.last_words(game)
    players = players_in(game.transcript.echoed(), route.names)
    idle = {each.player: each for each in players.mentions(closing.text) if NO_POINTS.match(closing.text, each.end)}
    if len(idle) != 1 or read_outcome(closing.text, players).winner in (None, *idle):
        return None
    (mention,) = idle.values()
    message = f"Player {mention.player + 1} never had a turn, and ended with 0."
    return Fault(message, Absent(closing.locate(mention.start)), "Check both ends of the loop over the players.")


def _winners(keeper: Scorekeeper, games: Sequence[StagedGame], answers: Mapping[str, str]) -> Iterator[Finding]:
    won = {game: leader for game in games if (leader := keeper.leader(game)) in (0, 1) and leader is not None}
    if games and not any(keeper.last_words(game).lines for game in games):
        yield Right()
        return
    if not won:
        yield Unreadable("No game came to its end with a known winner, so the winner could not be checked.")
        return
    closings = {game: keeper.last_words(game) for game in won}
    played, names = next(iter(won)).transcript, keeper.stage.first_roll.route.names
    players, guessed = players_in(played.echoed(), names), None
    if all(read_outcome(closing.text, players).winner is None for closing in closings.values()):
        one_win_each = {leader: closings[game].text for game, leader in won.items()}
        guessed = with_swapped_names(players, list(one_win_each.values()), played.echoed(0, len(played.steps) // 2))
    players = guessed or players
    # Where the grader knew only one question for a name, it cannot tell whose name that was.
    are_sure = not guessed and len(names) != 1 and keeper.stage.starter is not None
    reader = WinnerReader(players, ("player 1", "player 2"), answers, labels_are_sure=are_sure)
    outcomes = {game: read_outcome(closing.text, players) for game, closing in closings.items()}
    names_one = any(outcome.winners or outcome.losers for outcome in outcomes.values())
    starter = keeper.stage.starter or 0
    for game, leader in won.items():
        closing, others = closings[game], [closings[other] for other in won if won[other] != leader]
        outcome = outcomes[game]
        sums = listed([keeper.sum_of(game, seat ^ starter) for seat in range(keeper.stage.seats)])
        situation = f"By the points for their boxes, the players should have {sums}."
        if outcome.speaks_of_draw and not outcome.speaks_of_winning and (keeper.adds_up or not outcome.mentioned):
            yield Fault(f"{situation} Expected a winner, not a tie.", Absent(closing.line), HIGHEST)
        elif (others and not outcome.mentioned and _is_numbered_rightly(closing, others[0], leader ^ starter)) or (
            not outcome.winners and not outcome.losers and _ranked_first(closing, players) == {leader ^ starter}
        ):
            yield Right()
        elif outcome.winners or outcome.losers or any(_differ(closing, other) for other in others):
            finding = reader.check(closing, leader ^ starter, others, situation, HIGHEST)
            is_unnamed = isinstance(finding, Fault) and not names_one and not answers
            yield Unreadable(UNNAMED, closing.line) if is_unnamed else finding
        elif outcome.speaks_of_winning:
            yield Unreadable(
                "The closing message seems to name a winner, but the grader cannot tell whom.", closing.line
            )
        else:
            yield Right()  # a winner need not be named


def _ranked_first(closing: Closing, players: Players) -> set[int]:
    return {each.player for line in closing.lines if FIRST_PLACE.match(line) for each in players.mentions(line)}


def _is_numbered_rightly(closing: Closing, other: Closing, winner: int) -> bool:
    """For players under a title of the program's own: the second one's win is announced with the higher number."""
    own, others = (
        [number for line in each.lines if winning_word(line) for number in SMALL_NUMBER.findall(line)]
        for each in (closing, other)
    )
    return len(own) == len(others) == 1 and int(own[0]) - int(others[0]) == (1 if winner else -1)


def _differ(one: Closing, other: Closing) -> bool:
    """In more than their scores. A bare 1 or 2 may be a name."""
    small = [sorted(SMALL_NUMBER.findall(closing.text)) for closing in (one, other)]
    words = [{shape.replace("#", "").strip() for shape in closing.shapes} for closing in (one, other)]
    return words[0] != words[1] or (small[0] != small[1] and len(small[0]) == len(small[1]) <= 3)
