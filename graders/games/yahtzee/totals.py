"""The `total` check: whole games, their length, their final totals and the upper bonus."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ...engine.dice import FACES
from ...engine.findings import Absent, Crash, Fault, Finding, Right, Seen, Unreadable
from ...engine.verdicts import Evidence, listed
from ...reading.slots import Slot, read_slots
from ...reading.words import POINTS
from . import telling
from .hands import hand_with, upper_counts
from .record import StagedGame, Turn, TurnPlan
from .rules import BOXES, LOWER, SKIP, UPPER
from .score_places import screen_of
from .scorekeeper import ORDER, Scorekeeper

WELL_PAST_THE_BONUS = 9
LEAST_TOTAL = 20  # a smaller number in a closing message is more likely a rank or a count


def play_whole_games(keeper: Scorekeeper) -> list[StagedGame]:
    """Games that each player wins, and that stop short of the upper bonus, reach it and pass it."""
    stage = keeper.stage
    edge = stage.rules.values.upper_bonus_from
    targets = [edge + WELL_PAST_THE_BONUS, edge, edge - 1] if keeper.boxes.passes("ones") else []
    first = won_by(keeper, 1)
    if (
        targets
        and stage.sheets == 2
        and stage.rules.turns == len(BOXES)
        and (short := _sheet_with_upper_sum(keeper, edge - 1))
    ):
        first, targets = _interleaved([keeper.sheet(), short]), targets[:-1]  # which saves a game
    games = [stage.play_to_end(first)]
    if not games[0].ended:
        return games
    stage.length = len(games[0].turns)
    sheets = [sheet for target in targets if (sheet := _sheet_with_upper_sum(keeper, target))]
    plans = [
        _interleaved([sheets[min(start + seat, len(sheets) - 1)] for seat in range(stage.sheets)])
        for start in range(0, len(sheets), stage.sheets)
    ]
    if len(sheets) < 2 or stage.sheets > 2:
        plans.append(won_by(keeper, 0))
    return games + [stage.play_to_end(plan) for plan in plans]


def _interleaved(sheets: Sequence[Sequence[TurnPlan]]) -> list[TurnPlan]:
    return [move for moves in zip_longest(*sheets) for move in moves if move]


def won_by(keeper: Scorekeeper, winner: int, boxes: int = 1) -> list[TurnPlan]:
    """A game in which one player does better in so many boxes, and all else is equal."""
    worth = keeper.boxes.worth
    better: dict[str, TurnPlan] = {}
    for box in sorted(ORDER, key=lambda box: not keeper.boxes.passes(box)):
        moves = keeper.known_moves(box)
        higher = [move for move in moves if worth[box, move.hand] > worth[box, moves[0].hand]]
        if higher and len(better) < boxes:
            better[box] = higher[0]
    usual = {box: keeper.safe_move(box) for box in better}
    return _interleaved(
        [keeper.sheet(instead=better if seat == winner else usual) for seat in range(keeper.stage.sheets)]
    )


def _sheet_with_upper_sum(keeper: Scorekeeper, target: int) -> list[TurnPlan] | None:
    stage = keeper.stage
    counts = upper_counts(target, stage.faces, stage.rounds)
    if counts is None or list(counts.values()).count(5) > 1:
        return None
    moves = {
        box: TurnPlan(hand_with(UPPER.index(box) + 1, count, stage.faces), (box,)) for box, count in counts.items()
    }
    return keeper.sheet(instead=moves)


def check_total(keeper: Scorekeeper, games: Sequence[StagedGame]) -> Iterator[Finding]:
    yield from check_length(keeper, games)
    for turn in _silent_turns(keeper, games[0]) if keeper.board.only_at_end else ():
        yield Fault(
            f"{telling.played(keeper.stage, turn)} Expected each turn to show its points or the new total, "
            "but the score comes only at the end.",
            Absent(turn.after.evidence()),
            "After every turn, print the points, the total or the score sheet.",
        )
    if not is_pooled(keeper, games[0]):  # which is the fault of `players`
        yield from _miscounts(keeper)
        yield from _sums(keeper, games)


def _silent_turns(keeper: Scorekeeper, game: StagedGame) -> Iterator[Turn]:
    """Those whose points, and the total with them, are nowhere on the screen before the player's next box."""
    totals: Counter[int] = Counter()
    for turn in game.turns[:-1]:
        points = keeper.worth(turn) or 0
        totals[turn.seat] += points
        shown = {figure.value for figure in screen_of(turn).values()}
        if points > max(FACES) and not shown & {points, totals[turn.seat]}:
            yield turn


def adds_up(keeper: Scorekeeper, game: StagedGame) -> bool:
    findings = [] if is_pooled(keeper, game) else list(_sums(keeper, [game]))
    return bool(findings) and all(isinstance(finding, Right) for finding in findings)


def check_length(keeper: Scorekeeper, games: Sequence[StagedGame]) -> Iterator[Finding]:
    stage = keeper.stage
    wanted = stage.rules.turns * stage.seats
    turns = f"{stage.rules.turns} turns" + " each" * (stage.seats > 1)
    hint = f"Check both ends of the loop over turns: it must run {stage.rules.turns} times."
    for game in games:
        played, last = len(game.turns), game.turns[-1]
        if played > wanted and any(turn.choice == SKIP for turn in game.turns[:wanted]):
            yield Unreadable("A faulty box had to be skipped, so the game's length could not be judged.")
        elif played > wanted:
            extra = game.turns[wanted].before.evidence()
            yield Fault(f"Expected the game to end after {turns}, but another began.", Absent(extra), hint)
        elif game.ended and played < wanted:
            counts = listed(list(dict.fromkeys(len(game.of_seat(seat)) for seat in range(stage.seats))))
            yield Fault(f"Expected {turns}, but the game ended after {counts}.", Absent(last.after.evidence()), hint)
        elif game.transcript.broke:
            yield Crash(f"The game was in turn {played}.", game.transcript, "Play a whole game to see the error.")
        else:
            yield Right("length") if game.ended else telling.cannot_follow(game)


def _miscounts(keeper: Scorekeeper) -> Iterator[Fault]:
    for turn, points in sorted(keeper.boxes.miscounted, key=lambda each: each[0].index)[:1]:
        score = keeper.board.read(turn)
        assert score.total and score.gain is not None
        yield Fault(
            f"{telling.played(keeper.stage, turn)} The {points} points were right. "
            f"Expected a total of {score.total.value - score.gain + points}",
            score.total,
            "Check that the total adds every box once, and starts from 0 each time it is worked out.",
        )


def upper_bonus_reading(keeper: Scorekeeper, games: Sequence[StagedGame]) -> str:
    """The pinned reading, or that of the game that passes the mark by most."""
    stage = keeper.stage
    if stage.rules.readings.upper_bonus != "any":
        return stage.rules.readings.upper_bonus
    earned = [
        (total, game, seat)
        for game in games
        for seat in range(stage.seats)
        if game.ended and keeper.earns_upper_bonus(game, seat) and (total := keeper.sum_of(game, seat))
    ]
    if not earned:
        return ""
    total, game, seat = max(earned, key=lambda each: each[0])
    return "paid" if keeper.ends_with(game, seat, total + stage.rules.values.upper_bonus) else "none"


def _sums(keeper: Scorekeeper, games: Sequence[StagedGame]) -> Iterator[Finding]:
    stage, bonus = keeper.stage, keeper.stage.rules.values.upper_bonus
    paid = upper_bonus_reading(keeper, games) == "paid"
    ended = [game for game in games if game.ended]
    totals: dict[StagedGame, list[int]] = {}
    for game in ended:
        for seat in range(min(stage.seats, len(game.turns))):
            if (total := keeper.sum_of(game, seat)) is None:
                yield Unreadable("A box gave points that the grader could not read, so it cannot add up the total.")
                return
            total += bonus * (paid and keeper.earns_upper_bonus(game, seat))
            totals.setdefault(game, []).append(total)
            unearned = not keeper.earns_upper_bonus(game, seat) and keeper.ends_with(game, seat, total + bonus)
            if not keeper.ends_with(game, seat, total) or (unearned and _only_with_bonus(keeper, game, seat)):
                yield _wrong_total(keeper, game, seat, total)
            else:
                yield Right("sum")
    yield from _wrong_last_words(keeper, totals)


def _only_with_bonus(keeper: Scorekeeper, game: StagedGame, seat: int) -> bool:
    """Whether a sum with the bonus in it can be no other player's total."""
    total = (keeper.sum_of(game, seat) or 0) + keeper.stage.rules.values.upper_bonus
    others = [keeper.sum_of(game, other) or 0 for other in range(keeper.stage.seats) if other != seat]
    return not any(total in (other, other + keeper.stage.rules.values.upper_bonus) for other in others)


def is_pooled(keeper: Scorekeeper, game: StagedGame) -> bool:
    """Whether the game ends with all the players' points in one total, and not with each one's own."""
    sums = [keeper.sum_of(game, seat) or 0 for seat in range(keeper.stage.seats)]
    last = len(sums) - 1
    return bool(keeper.board.pool) or (
        game.ended
        and len(game.turns) > last
        and last > 0
        and keeper.ends_with(game, last, sum(sums))
        and not keeper.ends_with(game, last, sums[last])
    )


def _wrong_total(keeper: Scorekeeper, game: StagedGame, seat: int, total: int) -> Fault:
    stage, values = keeper.stage, keeper.stage.rules.values
    upper = keeper.sum_of(game, seat, UPPER) or 0
    hint = "Check that every box is added once, and that the total is shown when the game ends."
    if upper >= values.upper_bonus_from - 1:
        hint = f"The upper boxes hold {upper}. The bonus is {values.upper_bonus}, from {values.upper_bonus_from} up."
        if stage.rules.readings.upper_bonus == "none":
            hint = "This assignment has no upper bonus."
    points = " + ".join(str(keeper.worth(turn)) for turn in game.of_seat(seat))
    points += " and earned the upper bonus" * (total != keeper.sum_of(game, seat))
    closing = keeper.closing(game)
    figures = read_slots(keeper.last_words(game).text)
    labelled = [shown for shown in figures if POINTS.search(shown.slot.start)]
    likely = [shown for shown in labelled or figures if shown.value >= LEAST_TOTAL]
    nearest = min(reversed(likely), key=lambda shown: abs(shown.value - total), default=None)
    expected = f"{telling.who(stage, seat)} scored {points}. Expected a final total of {total}"
    if nearest and 0 < abs(nearest.value - total) < total:
        return Fault(expected, Seen(nearest.value, closing.evidence(nearest.offset)), hint)
    if nearest and nearest.value == total:  # and beside it, the same with a bonus that was not earned
        return Fault(f"{expected}, with no bonus.", Absent(closing.evidence(nearest.offset)), hint)
    return Fault(f"{expected}, which was not shown.", Absent(Evidence(game.transcript)), hint)


def _wrong_last_words(keeper: Scorekeeper, totals: dict[StagedGame, list[int]]) -> Iterator[Fault]:
    """A right running total must not hide a wrong figure in the lines that only the game's end has."""
    closings = {game: keeper.last_words(game).text for game in totals}
    values: dict[Slot, set[int]] = {}
    for shown in (shown for text in closings.values() for shown in read_slots(text)):
        values.setdefault(shown.slot, set()).add(shown.value)
    for game, text in closings.items():
        figures = {shown.value for shown in read_slots(text) if len(values[shown.slot]) > 1}
        strays = {figure for figure in figures if figure >= LEAST_TOTAL} - _parts(keeper, game, totals[game])
        if strays and not {shown.value for shown in read_slots(text)} & set(totals[game]):
            stray = next(shown for shown in reversed(read_slots(text)) if shown.value == max(strays))
            found = Seen(stray.value, keeper.closing(game).evidence(stray.offset))
            hint = "The last message does not use the total that was kept."
            yield Fault(f"Expected a final total of {listed(totals[game])}", found, hint)


def _parts(keeper: Scorekeeper, game: StagedGame, totals: Sequence[int]) -> set[int | None]:
    """The other figures that a closing message may rightly hold."""
    bonus = keeper.stage.rules.values.upper_bonus
    sums = {keeper.sum_of(game, seat, boxes) or 0 for seat in range(len(totals)) for boxes in (UPPER, LOWER, BOXES)}
    margins = {first - second for first in totals for second in totals}
    return {*sums, *(each + bonus for each in sums), *margins, bonus, sum(totals), *map(keeper.worth, game.turns)}
