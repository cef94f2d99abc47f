"""The `total` check: whole games, their length, their final totals and the upper bonus."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...engine.dice import FACES
from ...engine.findings import Absent, Crash, Fault, Finding, Right, Seen, Unreadable
from ...engine.opening import prompt_at
from ...engine.verdicts import Evidence, listed
from ...reading.prompts import Prompt, read_prompt
from ...reading.slots import Slot, read_slots
from ...reading.words import ANOTHER_GAME, POINTS
from . import telling
from .record import StagedGame, Turn, interleaved
from .rules import BOXES, LOWER, SKIP, UPPER, surely_fits
from .score_places import screen_of
from .scorekeeper import LATER_YAHTZEES, WELL_PAST_THE_BONUS, Scorekeeper
from .shared_games import SharedGames

LEAST_TOTAL = 20  # a smaller number in a closing message is more likely a rank or a count


def plain_games(keeper: Scorekeeper) -> list[StagedGame]:
    """Whole games that stay short of the upper bonus. Those of the trial hands serve, if each box gave its points."""
    stage, lessons = keeper.stage, keeper.board.games
    turns = [turn for game in lessons for turn in game.turns]
    are_sound = all(map(keeper.boxes.passes, BOXES)) and not keeper.boxes.swapped and not keeper.board.only_at_end
    are_whole = all(game.ended for game in lessons) and all(turn.as_planned for turn in turns)
    are_plain = not any(keeper.earns_upper_bonus(game, seat) for game in lessons for seat in range(stage.seats))
    are_full = {turn.choice for turn in turns if keeper.worth(turn)} == set(BOXES)
    if stage.seats == 2 and are_sound and are_whole and are_plain and are_full:
        return list(lessons)
    return [stage.play_to_end(keeper.won_by(1))]


def further_games(keeper: Scorekeeper, plain: Sequence[StagedGame], shared: SharedGames) -> list[StagedGame]:
    """Games that pass the mark of the upper bonus, reach it and stop short of it, and one that each player wins."""
    stage, mark = keeper.stage, keeper.stage.rules.values.upper_bonus_from
    games = [shared.refusals] if shared.refusals else []
    targets = [mark + WELL_PAST_THE_BONUS, mark, mark - 1][len(games) :]
    if games and upper_bonus_reading(keeper, games) == "none" and _unpaid_at_the_mark(keeper, shared):
        targets = []
    sheets = [sheet for target in targets if (sheet := keeper.sheet_with_upper_sum(target))]
    if sheets and stage.rounds == len(BOXES):  # the bonus may also be earned in the last turn
        sheets[0].sort(key=lambda move: move.choices[0] in UPPER)
    for start in range(0, len(sheets), stage.sheets):
        if start == 2 and upper_bonus_reading(keeper, games) == "none":  # a bonus that is never paid is not paid early
            break
        plan = interleaved([sheets[min(start + seat, len(sheets) - 1)] for seat in range(stage.sheets)])
        games.append(stage.play_to_end(plan))
    leaders = {keeper.leader(game) for game in (*plain, *games)} - {None}
    yet_to_win = [seat for seat in (0, 1)[: stage.sheets] if leaders and seat not in leaders]
    return games + [stage.play_to_end(keeper.won_by(seat)) for seat in yet_to_win]


def _unpaid_at_the_mark(keeper: Scorekeeper, shared: SharedGames) -> bool:
    game, bonuses = shared.skips_and_bonuses, LATER_YAHTZEES * keeper.stage.rules.values.yahtzee_bonus
    return game is not None and keeper.ends_with(game, 0, (keeper.sum_of(game, 0) or 0) + bonuses)


def check_total(keeper: Scorekeeper, games: Sequence[StagedGame]) -> Iterator[Finding]:
    yield from check_length(keeper, games)
    for turn in _silent_turns(keeper, games[0]) if keeper.board.only_at_end else ():
        yield Fault(
            f"{telling.played(keeper.stage, turn)} Expected each turn to show its points or the new total, "
            "but neither came before the player's next box.",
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


def adds_up(keeper: Scorekeeper, games: Sequence[StagedGame]) -> bool:
    findings = [] if is_pooled(keeper, games[0]) else list(_sums(keeper, games))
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
            is_shown = keeper.ends_with(game, seat, total)
            if not is_shown and (doubt := _after_odd_refusal(keeper, game, seat)):
                yield doubt
                return
            totals.setdefault(game, []).append(total)
            unearned = not keeper.earns_upper_bonus(game, seat) and keeper.ends_with(game, seat, total + bonus)
            if not is_shown or (unearned and _only_with_bonus(keeper, game, seat)):
                yield _wrong_total(keeper, game, seat, total)
            else:
                yield Right("sum")
    yield from _wrong_last_words(keeper, totals)


def _after_odd_refusal(keeper: Scorekeeper, game: StagedGame, seat: int) -> Unreadable | None:
    """A program that asks again after an open box that the dice fit may have scored it all the same."""
    for turn in game.of_seat(seat):
        for entry in turn.entries:
            is_open = entry.key and entry.choice in {*BOXES} - turn.filled
            if is_open and entry.reply == "refused" and surely_fits(entry.choice, turn.hand, keeper.stage.rules.values):
                why = "That box was open, yet another was asked for, so the grader cannot add up the total."
                return Unreadable(
                    f"{telling.played(keeper.stage, turn, entry)} {why}", Evidence(game.transcript, entry.step)
                )
    return None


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


def _wrong_total(keeper: Scorekeeper, game: StagedGame, seat: int, total: int) -> Fault | Unreadable:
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
    if nearest and 0 < abs(nearest.value - total) < (total if labelled else total // 2):
        return Fault(expected, Seen(nearest.value, closing.evidence(nearest.offset)), hint)
    if nearest and nearest.value == total:  # and beside it, the same with a bonus that was not earned
        return Fault(f"{expected}, with no bonus.", Absent(closing.evidence(nearest.offset)), hint)
    if game.transcript.state == "waiting" and _may_lead_to_totals(keeper, prompt_at(game.transcript)):
        return Unreadable(f"{expected}. It may come after the last question.", Evidence(game.transcript))
    return Fault(f"{expected}, which was not shown.", Absent(Evidence(game.transcript)), hint)


def _may_lead_to_totals(keeper: Scorekeeper, prompt: Prompt) -> bool:
    """Whether it is neither the offer of another game nor a menu of the opening."""
    opening = {read_prompt(step.text).shape for step in keeper.stage.first_roll.route.transcript.steps}
    return not ANOTHER_GAME.search(prompt.text) and prompt.shape not in opening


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
