"""The `players` check: turns in rotation, a sheet each, and the right winner."""

import re
from collections.abc import Mapping, Sequence

from ...reading.players import Players, players_in, with_swapped_names
from ...reading.slots import shape_of
from ...reading.winner import Outcome, read_outcome
from ..opening import typed_lines
from ..verdicts import Verdict, failed, listed, passed, unsure
from . import telling
from .games import Game
from .ledger import Ledger
from .rules import BOXES
from .table import Table
from .totals import is_pooled, last_words, won_by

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
    return _judge_winner(ledger, [game for game in games if game.ended])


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


def _leader(ledger: Ledger, game: Game) -> int | None:
    sums = [ledger.sum_of(game, seat) for seat in range(ledger.table.seats)]
    totals = [total for total in sums if total is not None]
    return totals.index(max(totals)) if totals == sums and totals.count(max(totals)) == 1 else None


def _judge_winner(ledger: Ledger, games: Sequence[Game]) -> Verdict:
    won = {game: leader for game in games if (leader := _leader(ledger, game)) in (0, 1) and leader is not None}
    if not won:
        return unsure("No game came to its end with a winner, so the winner could not be checked.")
    played, names = next(iter(won)).transcript, ledger.table.opening.route.names
    closings = {game: last_words(ledger, game) for game in won}
    one_win_each = {leader: closings[game] for game, leader in won.items()}
    players = players_in(played.echoed(), names)
    guessed = None
    if not any(_is_settled(read_outcome(text, players)) for text in closings.values()):
        guessed = with_swapped_names(players, list(one_win_each.values()), played.echoed(0, len(played.steps) // 2))
    # Where the grader knew only one question for a name, it cannot tell whose name that was.
    players, seats_are_sure = guessed or players, not guessed and len(names) != 1
    starter = _starter(ledger.table, next(iter(won)), players)
    outcomes = {game: read_outcome(text, players) for game, text in closings.items()}
    for game, leader in won.items():
        outcome = outcomes[game]
        is_draw = _is_draw(outcome)
        if outcome.winner == 1 - (leader ^ starter) or is_draw:
            offset = outcome.winners[0].offset if outcome.winners else 0
            fault = _wrong_winner(ledger, game, leader, closings[game], offset, is_draw)
            whoever_wins = any(won[other] != leader and outcome.repeats(outcomes[other]) for other in won)
            if is_draw or whoever_wins or (outcome.is_plain and seats_are_sure):
                return fault
            return unsure(f"The grader may have misread the closing message. {fault.message}", fault.evidence)
    if all(outcome.winner is not None for outcome in outcomes.values()):
        return passed()
    # No known word names the winner, so see which player the closing lines dwell on as the winner changes.
    lean = {
        leader: sum(1 if claim.player == starter else -1 for claim in outcomes[game].mentioned)
        for game, leader in won.items()
    }
    dwells_on_loser = len(lean) == 2 and lean[0] < lean[1]
    if len(lean) == 2 and lean[0] == lean[1]:
        dwells_on_loser = all(_named_first(game, closings, players) == 1 - (won[game] ^ starter) for game in won)
    if dwells_on_loser and not any(outcome.losers for outcome in outcomes.values()):
        game = next(iter(won))
        message = "The closing message singles out the player with the lower total, in words the grader cannot read."
        return unsure(message, ledger.closing(game).evidence())
    return passed()


def _is_draw(outcome: Outcome) -> bool:
    return outcome.speaks_of_draw and not outcome.speaks_of_winning and not outcome.mentioned


def _is_settled(outcome: Outcome) -> bool:
    return outcome.winner is not None or _is_draw(outcome)


def _named_first(game: Game, closings: Mapping[Game, str], players: Players) -> int | None:
    """In the lines of this game's closing that some other game's lacks."""
    shared = set.intersection(*({shape_of(line) for line in text.split("\n")} for text in closings.values()))
    own = "\n".join(line for line in closings[game].split("\n") if shape_of(line) not in shared)
    return next((mention.player for mention in players.mentions(own)), None)


def _starter(table: Table, game: Game, players: Players) -> int:
    """Which of the program's players sits first. That is in doubt only where it drew for it."""
    if not table.opening.lead_in:
        return 0
    votes = 0
    for turn in game.turns[1:]:
        lead_up = game.turns[turn.index - 1].after.text
        mentions = players.mentions(turn.before.text)[:1] or players.mentions(lead_up)[-1:]
        votes += sum(1 if mention.player != turn.seat else -1 for mention in mentions)
    return int(votes > len(game.turns) // 2)


def _wrong_winner(ledger: Ledger, game: Game, leader: int, text: str, offset: int, is_draw: bool) -> Verdict:
    line = text[text.rfind("\n", 0, offset) + 1 :].partition("\n")[0]
    closing = ledger.closing(game)
    sums = listed([ledger.sum_of(game, seat) for seat in range(ledger.table.seats)])
    return failed(
        f"The players' boxes added up to {sums}. Expected player {leader + 1} to win; your program "
        f"{'called it a tie' if is_draw else 'named the other'}.",
        "Compare the final totals, and name the player with the highest.",
        closing.evidence(max(closing.text.rfind(line), 0)),
    )
