"""Whether a game of several players names the right winner."""

from collections.abc import Sequence

from ...engine.verdicts import Verdict, failed, listed, passed, unsure
from ...reading.numbers import numbers_in
from ...reading.players import Players, players_in, with_swapped_names
from ...reading.slots import shape_of
from ...reading.winner import Outcome, read_outcome, winning_word
from .games import Game
from .ledger import Ledger
from .table import Table
from .totals import last_words


def _leader(ledger: Ledger, game: Game) -> int | None:
    sums = [ledger.sum_of(game, seat) for seat in range(ledger.table.seats)]
    totals = [total for total in sums if total is not None]
    return totals.index(max(totals)) if totals == sums and totals.count(max(totals)) == 1 else None


def judge_winner(ledger: Ledger, games: Sequence[Game]) -> Verdict:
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
    if all(outcome.winner is not None or outcome.losers for outcome in outcomes.values()):
        return passed()
    by_seat = [one_win_each[seat] for seat in sorted(one_win_each)]
    doubt = _doubt(by_seat, players, starter)
    return unsure(doubt, ledger.closing(next(iter(won))).evidence()) if doubt else passed()


def _doubt(closings: list[str], players: Players, starter: int) -> str:
    """Why a person must read closings in which no winner was made out. None need be named."""
    both_won = len(closings) == 2
    if both_won and _dwells_on_loser(closings, players, starter):
        return "The closing message singles out the player with the lower total, in words the grader cannot read."
    dwells_on_winner = both_won and _dwells_on_loser(closings[::-1], players, starter)
    if any(map(_winning_lines, closings)) and not dwells_on_winner:
        return "The closing message seems to name a winner, but the grader cannot tell whom."
    return ""


def _dwells_on_loser(closings: list[str], players: Players, starter: int) -> bool:
    """Given the closing of each seat's win, whether the loser is the one named by number, most often, or first."""
    numbered = list(map(_winning_numbers, closings))
    if list(map(len, numbered)) == [1, 1] and numbered[0] > numbered[1]:
        return True
    lean = [sum(1 if each.player == starter else -1 for each in players.mentions(text)) for text in closings]
    if lean[0] != lean[1]:
        return lean[0] < lean[1]
    return all(_named_first(closings[seat], closings[1 - seat], players) == 1 - (seat ^ starter) for seat in (0, 1))


def _is_draw(outcome: Outcome) -> bool:
    return outcome.speaks_of_draw and not outcome.speaks_of_winning and not outcome.mentioned


def _is_settled(outcome: Outcome) -> bool:
    return outcome.winner is not None or _is_draw(outcome)


def _winning_lines(closing: str) -> list[str]:
    return [line for line in closing.split("\n") if winning_word(line)]


def _winning_numbers(closing: str) -> list[int]:
    """Those that could be a player's."""
    return [each.value for line in _winning_lines(closing) for each in numbers_in(line) if each.value in (0, 1, 2)]


def _named_first(closing: str, other: str, players: Players) -> int | None:
    """In the lines that the other closing lacks."""
    shared = set(map(shape_of, other.split("\n")))
    own = "\n".join(line for line in closing.split("\n") if shape_of(line) not in shared)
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
