"""The `total` check: whole games, their length, their final totals and the upper bonus."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ...engine.verdicts import Evidence, Verdict, failed, listed, passed, unsure
from ...reading.slots import Slot, read_slots, shape_of
from . import telling
from .games import Game, Move
from .hands import hand_with, upper_counts
from .ledger import ORDER, Ledger
from .rules import BOXES, LOWER, SKIP, UPPER

WELL_PAST_THE_BONUS = 9
LEAST_TOTAL = 20  # a smaller number in a closing message is more likely a rank or a count


def play_whole_games(ledger: Ledger) -> list[Game]:
    """Games that each player wins by a little, and that stop short of the upper bonus, reach it and pass it."""
    table = ledger.table
    games = [table.play_to_end(won_by(ledger, 1))]
    if not games[0].ended:
        return games
    table.length = len(games[0].turns)
    edge = table.rules.values.upper_bonus_from
    targets = [edge, edge - 1, edge + WELL_PAST_THE_BONUS] if ledger.boxes.passes("ones") else []
    sheets = [sheet for target in targets if (sheet := _sheet_with_upper_sum(ledger, target))]
    plans = [
        _interleaved([sheets[min(start + seat, len(sheets) - 1)] for seat in range(table.sheets)])
        for start in range(0, len(sheets), table.sheets)
    ]
    if len(sheets) < 2 or table.sheets > 2:
        plans.append(won_by(ledger, 0))
    return games + [table.play_to_end(plan) for plan in plans]


def _interleaved(sheets: Sequence[Sequence[Move]]) -> list[Move]:
    return [move for moves in zip_longest(*sheets) for move in moves if move]


def won_by(ledger: Ledger, winner: int, boxes: int = 1) -> list[Move]:
    """A game in which one player does better in so many boxes, and all else is equal."""
    worth = ledger.boxes.worth
    better: dict[str, Move] = {}
    for box in sorted(ORDER, key=lambda box: not ledger.boxes.passes(box)):
        moves = ledger.known_moves(box)
        higher = [move for move in moves if worth[box, move.hand] > worth[box, moves[0].hand]]
        if higher and len(better) < boxes:
            better[box] = higher[0]
    usual = {box: ledger.safe_move(box) for box in better}
    return _interleaved(
        [ledger.sheet(instead=better if seat == winner else usual) for seat in range(ledger.table.sheets)]
    )


def _sheet_with_upper_sum(ledger: Ledger, target: int) -> list[Move] | None:
    table = ledger.table
    counts = upper_counts(target, table.faces, table.rounds)
    if counts is None or list(counts.values()).count(5) > 1:
        return None
    moves = {box: Move(hand_with(UPPER.index(box) + 1, count, table.faces), (box,)) for box, count in counts.items()}
    return ledger.sheet(instead=moves)


def judge_total(ledger: Ledger, games: Sequence[Game]) -> tuple[Verdict, dict[str, str]]:
    """The verdict, and the reading of the upper bonus where one was seen. Also sets `ledger.adds_up`."""
    pooled = bool(ledger.board.pool) or is_pooled(ledger, games[0])  # which is the fault of `players`
    ledger.adds_up = games[0].ended and not pooled and not any(_faults_in_sums(ledger, games[:1]))
    faults = [*_faults_in_length(ledger, games), *_silent_turns(ledger, games[0])]
    if not pooled:
        faults += [*_miscounts(ledger), *_faults_in_sums(ledger, games)]
    verdict = min(faults, key=lambda fault: fault.status != "fail", default=passed())
    reading = _upper_bonus_reading(ledger, games)
    return verdict, {"upper_bonus": reading} if reading and verdict.status == "pass" else {}


def _faults_in_length(ledger: Ledger, games: Sequence[Game]) -> Iterator[Verdict]:
    table = ledger.table
    wanted = table.rules.turns
    each = " each" * (table.seats > 1)
    hint = f"Check both ends of the loop over turns: it must run {wanted} times."
    for game in games:
        played, last = len(game.turns), game.turns[-1]
        if played > wanted * table.seats and any(turn.choice == SKIP for turn in game.turns[: wanted * table.seats]):
            message = "A faulty box had to be skipped, so the game's length could not be judged."
            yield unsure(message, Evidence(game.transcript))
        elif played > wanted * table.seats:
            extra = game.turns[wanted * table.seats]
            message = f"Expected the game to end after {wanted} turns{each}; your program rolled for another."
            yield failed(message, hint, extra.before.evidence())
        elif game.ended and played < wanted * table.seats:
            counts = listed(list(dict.fromkeys(len(game.of_seat(seat)) for seat in range(table.seats))))
            yield failed(f"Expected {wanted} turns{each}; the game ended after {counts}.", hint, last.after.evidence())
        elif game.transcript.broke and last.attempts:
            expected = "the final total" if played == wanted * table.seats else "the game to go on"
            yield telling.wrong_answer(table, last, last.attempts[-1], expected, "Play a whole game to see the error.")
        elif not game.ended:
            yield telling.cannot_follow(game)


def _silent_turns(ledger: Ledger, game: Game) -> Iterator[Verdict]:
    if ledger.board.only_at_end:
        turn = game.turns[0]
        yield failed(
            f"{telling.played(ledger.table, turn, turn.choice)} Expected each turn to show its points or the new "
            "total; your program shows the score only at the end.",
            "After every turn, print the points, the total or the score sheet.",
            turn.after.evidence(),
        )


def _miscounts(ledger: Ledger) -> Iterator[Verdict]:
    for turn, points in sorted(ledger.boxes.miscounted, key=lambda each: each[0].index)[:1]:
        score = ledger.board.read(turn)
        yield failed(
            f"{telling.played(ledger.table, turn, turn.choice)} Your program gave the right {points} points, "
            f"but the total rose by {score.gain}.",
            "Check that the total adds every box once, and starts from 0 each time it is worked out.",
            score.evidence,
        )


def _upper_bonus_reading(ledger: Ledger, games: Sequence[Game]) -> str:
    """The pinned reading, or that of the game that passes the mark by most."""
    table = ledger.table
    if table.rules.readings.upper_bonus != "any":
        return table.rules.readings.upper_bonus
    earned = [
        (total, game, seat)
        for game in games
        for seat in range(table.seats)
        if game.ended and ledger.earns_upper_bonus(game, seat) and (total := ledger.sum_of(game, seat))
    ]
    if not earned:
        return ""
    total, game, seat = max(earned, key=lambda each: each[0])
    return "paid" if ledger.ends_with(game, seat, total + table.rules.values.upper_bonus) else "none"


def _faults_in_sums(ledger: Ledger, games: Sequence[Game]) -> Iterator[Verdict]:
    table, bonus = ledger.table, ledger.table.rules.values.upper_bonus
    paid = _upper_bonus_reading(ledger, games) == "paid"
    ended = [game for game in games if game.ended]
    totals: dict[Game, list[int]] = {}
    for game in ended:
        for seat in range(min(table.seats, len(game.turns))):
            if (total := ledger.sum_of(game, seat)) is None:
                yield unsure("A box gave points that the grader could not read, so it cannot add up the total.")
                return
            total += bonus * (paid and ledger.earns_upper_bonus(game, seat))
            totals.setdefault(game, []).append(total)
            unearned = not ledger.earns_upper_bonus(game, seat) and ledger.ends_with(game, seat, total + bonus)
            if not ledger.ends_with(game, seat, total) or (unearned and _only_with_bonus(ledger, game, seat)):
                yield _wrong_total(ledger, game, seat, total)
    yield from _wrong_last_words(ledger, totals)


def _only_with_bonus(ledger: Ledger, game: Game, seat: int) -> bool:
    """Whether a sum with the bonus in it can be no other player's total."""
    total = (ledger.sum_of(game, seat) or 0) + ledger.table.rules.values.upper_bonus
    others = [ledger.sum_of(game, other) or 0 for other in range(ledger.table.seats) if other != seat]
    return not any(total in (other, other + ledger.table.rules.values.upper_bonus) for other in others)


def is_pooled(ledger: Ledger, game: Game) -> bool:
    """Whether the game ends with all the players' points in one total, and not with each one's own."""
    sums = [ledger.sum_of(game, seat) or 0 for seat in range(ledger.table.seats)]
    last = len(sums) - 1
    return (
        game.ended
        and last > 0
        and ledger.ends_with(game, last, sum(sums))
        and not ledger.ends_with(game, last, sums[last])
    )


def _wrong_total(ledger: Ledger, game: Game, seat: int, total: int) -> Verdict:
    table, values = ledger.table, ledger.table.rules.values
    upper = ledger.sum_of(game, seat, UPPER) or 0
    hint = "Check that every box is added once, and that the total is shown when the game ends."
    if upper >= values.upper_bonus_from - 1:
        hint = f"The upper boxes hold {upper}. The bonus is {values.upper_bonus}, from {values.upper_bonus_from} up."
        if table.rules.readings.upper_bonus == "none":
            hint = "This assignment has no upper bonus."
    points = " + ".join(str(ledger.worth(turn)) for turn in game.of_seat(seat))
    closing = ledger.closing(game)
    large = [shown for shown in read_slots(closing.text) if shown.value >= LEAST_TOTAL]
    nearest = min(reversed(large), key=lambda shown: abs(shown.value - total), default=None)
    shown = f"showed {nearest.value}" if nearest and abs(nearest.value - total) < total else "did not show it"
    return failed(
        f"{telling.who(table, seat)} scored {points}. Expected a final total of {total}; your program {shown}.",
        hint,
        closing.evidence(nearest.offset) if nearest else Evidence(game.transcript),
    )


def _wrong_last_words(ledger: Ledger, totals: dict[Game, list[int]]) -> Iterator[Verdict]:
    """A right running total must not hide a wrong figure in the lines that only the game's end has."""
    closings = {game: last_words(ledger, game) for game in totals}
    values: dict[Slot, set[int]] = {}
    for shown in (shown for text in closings.values() for shown in read_slots(text)):
        values.setdefault(shown.slot, set()).add(shown.value)
    for game, text in closings.items():
        figures = {shown.value for shown in read_slots(text) if len(values[shown.slot]) > 1}
        strays = {figure for figure in figures if figure >= LEAST_TOTAL} - _parts(ledger, game, totals[game])
        if strays and not {shown.value for shown in read_slots(text)} & set(totals[game]):
            closing = ledger.closing(game)
            offset = [shown.offset for shown in read_slots(closing.text) if shown.value == max(strays)][-1]
            message = f"Expected a final total of {listed(totals[game])}; your program showed {max(strays)}."
            yield failed(message, "The last message does not use the total that was kept.", closing.evidence(offset))


def _parts(ledger: Ledger, game: Game, totals: Sequence[int]) -> set[int | None]:
    """The other figures that a closing message may rightly hold."""
    bonus = ledger.table.rules.values.upper_bonus
    sums = {ledger.sum_of(game, seat, boxes) or 0 for seat in range(len(totals)) for boxes in (UPPER, LOWER, BOXES)}
    margins = {first - second for first in totals for second in totals}
    return {*sums, *(each + bonus for each in sums), *margins, bonus, sum(totals), *map(ledger.worth, game.turns)}


def last_words(ledger: Ledger, game: Game) -> str:
    """The closing lines, without those that come after other turns too."""
    earlier = [turn for each in (game, *ledger.board.games) for turn in each.turns[:-1]]
    usual = {shape_of(line) for turn in earlier for line in turn.after.text.split("\n")}
    return "\n".join(line for line in ledger.closing(game).text.split("\n") if shape_of(line) not in usual)
