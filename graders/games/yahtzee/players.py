"""The `players` check: turns in rotation, a sheet each, and the right winner."""

import re
from collections.abc import Sequence

from ...engine.opening import typed_lines
from ...engine.verdicts import Verdict, failed, passed, unsure
from ...reading.players import players_in
from ...reading.winner import read_outcome
from . import telling
from .games import Game
from .ledger import Ledger
from .rules import BOXES
from .table import Table
from .totals import is_pooled, last_words, won_by
from .winner import judge_winner

NO_POINTS = re.compile(r"[^\d\n]{1,20}0(?!\d)")
OWN_SHEET = "Give each player a sheet of their own: their own used boxes and their own total."


def judge_players(ledger: Ledger, games: Sequence[Game]) -> Verdict:
    table = ledger.table
    if table.seats == 1:
        return _left_out(ledger, games[0]) or passed()
    if table.sheets < table.seats:
        return _shared_boxes(table)
    if ledger.board.pool or is_pooled(ledger, games[0]):
        second = games[0].turns[1 if ledger.board.pool else -1]
        return failed("The players' points all go into one total.", OWN_SHEET, ledger.board.read(second).evidence)
    if games[0].ended and not ledger.adds_up:  # wide margins, so that a slip in the total changes no winner
        games = [table.play_to_end(won_by(ledger, seat, len(BOXES))) for seat in (0, 1)]
    return judge_winner(ledger, [game for game in games if game.ended])


def judge_relay(ledger: Ledger, game: Game) -> Verdict | None:
    """For a game that seems to be solo and too long: a new sheet after the last turn is another player's."""
    table = ledger.table
    if table.seats > 1 or len(game.turns) <= table.rules.turns:
        return None
    sheet = ledger.sheet()[: table.rules.turns]
    extra = table.play([*sheet, sheet[0], sheet[0]]).turns[len(sheet) :]
    if [turn.attempts[0].outcome for turn in extra if turn.attempts] != ["taken", "refused"]:
        return None
    message = f"After {len(sheet)} turns a new sheet begins, as if each player played a whole game before the next."
    return unsure(message, extra[0].before.evidence())


def _left_out(ledger: Ledger, game: Game) -> Verdict | None:
    """A game with one sheet that ends by naming a winner over a second player, who has 0."""
    route = ledger.table.opening.route
    if not game.ended or "1" in typed_lines(route.transcript):  # it may have been told that one is playing
        return None
    text = last_words(ledger, game)
    players = players_in(game.transcript.echoed(), route.names)
    mentions = players.mentions(text)
    idle = {each.player for each in mentions if NO_POINTS.match(text, each.end)}
    if len(idle) != 1 or read_outcome(text, players).winner in (None, *idle):
        return None
    return failed(
        f"Player {idle.pop() + 1} never had a turn, and ended with 0.",
        "Check both ends of the loop over the players.",
        ledger.closing(game).evidence(),
    )


def _shared_boxes(table: Table) -> Verdict:
    turn = table.play([table.fitting("twos")] * 2).turns[-1]
    return telling.wrong_answer(table, turn, turn.attempts[0], "it to be open, as only player 1 has used it", OWN_SHEET)
