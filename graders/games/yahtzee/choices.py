"""The checks of what else may be typed at the code prompt: a skip, a used box and an unknown code."""

from collections.abc import Iterator, Sequence

from ...engine.verdicts import Verdict, failed, listed, passed
from ...reading.prompts import offers_in
from . import telling
from .games import Game, Move, Turn
from .hands import misfit_hand
from .ledger import ORDER, Ledger
from .rules import BOXES, SKIP

USUAL_UNKNOWN_CODES = (7, 18, 20)
MOST_UNKNOWN_CODES = 9
ASK_AGAIN = "it to be refused and asked again"


def judge_skip(ledger: Ledger) -> tuple[Verdict, dict[str, str]]:
    """Every player skips in the same round, so that the same player is next whichever reading holds."""
    table = ledger.table
    skip = Move(table.fitting("full_house").hand, (SKIP,))
    first, second, *rest = sheet = ledger.sheet()
    whole = table.play_to_end(table.for_each_seat([first, skip, skip, second, *rest]))
    at_once = table.play(table.for_each_seat([skip, *sheet[:-4:-1]][: table.rounds - 1]))
    skips = [turn for turn in whole.turns[: 3 * table.sheets] if turn.move is skip]
    extra = len(whole.turns) - table.length if whole.ended and table.length else None
    reading = "plays-again" if extra else "uses-turn"
    faults = [
        *(fault for game in (whole, at_once) for fault in _skip_refusals(ledger, game)),
        *_skip_points(ledger, whole, skips if extra == 0 else []),
    ]
    if whole.ended and extra is not None and skips:
        wanted = {"any": (0, len(skips)), "uses-turn": (0,), "plays-again": (len(skips),)}[table.rules.readings.skip]
        if extra not in wanted:
            lengths = listed([len(whole.turns) - extra + each for each in wanted], "or")
            message = f"With {len(skips)} skips, expected {lengths} turns in all; your program had {len(whole.turns)}."
            hint = "A skip uses up the turn." if 0 in wanted else "After a skip, the same turn is played again."
            faults.append(failed(message, hint, skips[0].after.evidence()))
    if not faults and not any(turn.choice == SKIP for turn in skips):
        faults.append(telling.cannot_follow(whole))
    return (faults[0], {}) if faults else (passed(), {"skip": reading} if extra is not None else {})


def _skip_refusals(ledger: Ledger, game: Game) -> Iterator[Verdict]:
    table = ledger.table
    for turn in (turn for turn in game.turns if turn.attempts):
        attempt = turn.attempts[0]
        is_last = turn.index + 1 >= (table.length or table.rules.turns * table.seats)
        if attempt.choice == SKIP and attempt.outcome != "taken" and not is_last:
            hint = f"Accept {table.code(SKIP)} on any turn, as often as it is typed, before looking it up as a box."
            yield telling.wrong_answer(table, turn, attempt, "the turn to be skipped", hint)
            return
        if attempt.outcome == "refused" and attempt.choice in BOXES and attempt.choice not in turn.filled:
            hint = "A skip must leave every box open."
            yield telling.wrong_answer(table, turn, attempt, "the box to be open after the skip", hint)
            return


def _skip_points(ledger: Ledger, game: Game, skips: Sequence[Turn]) -> Iterator[Verdict]:
    table = ledger.table
    hint = "Set the turn's points to 0 on a skip, or those of the turn before are added again."
    for turn in skips:
        score = ledger.board.read(turn)
        given = score.gain or (ledger.adds_up and score.points_are_sure and score.points)
        if turn.choice == SKIP and given:
            message = f"{telling.played(table, turn, SKIP)} Expected 0 points; your program gave {given}."
            yield failed(message, hint, score.evidence)
    for seat in range(table.seats):
        if ledger.ends_right(game, seat) is False:
            message = (
                f"{telling.who(table, seat)} skipped twice, and the other turns add up to {ledger.sum_of(game, seat)}. "
                "Your program ended with another total."
            )
            yield failed(message, hint, ledger.closing(game).evidence())


def judge_used_box(ledger: Ledger) -> Verdict:
    """Each box is filled, with points and with a zero, and typed again some turns later with dice that fit."""
    table = ledger.table
    known = [box for box in ORDER if ledger.known_moves(box)]
    fills = [ledger.safe_move(box) for box in known]
    zeros = [
        Move(hand, (box,)) for box in known if (hand := misfit_hand(box, table.faces)) and ledger.boxes.passes(box)
    ]
    size = max((table.rounds - 1) // 2, 1)
    refused = False
    for batch in (fills, [] if ledger.boxes.refuses_misfits else zeros):
        for start in range(0, len(batch), size * table.sheets):
            moves = batch[start : start + size * table.sheets]
            moves += moves[-1:] * (-len(moves) % table.sheets)
            game = table.play(
                [*moves, *(_again(ledger, move) for move in moves)], extra_turns=ledger.board.turns_to_wait
            )
            for turn in game.sure_turns:
                if turn.attempts and turn.attempts[0].choice in turn.filled:
                    if fault := _used_box_fault(ledger, turn):
                        return _shortest_used_box(ledger, turn) or fault
                    refused = True
    return passed() if refused else telling.cannot_follow(ledger.board.games[0])


def _again(ledger: Ledger, move: Move) -> Move:
    box = move.choices[0]
    if box == "yahtzee":  # five alike would claim the bonus
        return Move(ledger.table.fitting("chance").hand, (box,))
    return ledger.safe_move(box)


def _filled_in(turn: Turn) -> Turn:
    box = turn.attempts[0].choice
    return next(
        each
        for each in reversed(turn.game.turns[: turn.index])
        if each.choice == box and box not in each.filled and each.filled <= turn.filled
    )


def _used_box_fault(ledger: Ledger, turn: Turn) -> Verdict | None:
    attempt = turn.attempts[0]
    if attempt.outcome == "refused":
        return _points_after_refusal(ledger, turn)
    hint = "Mark a box as used when it is scored, and keep asking until an open one is typed."
    if ledger.worth(_filled_in(turn)) == 0:
        hint = "The box held 0. A score of 0 fills a box too, so mark used boxes apart from their points."
    return telling.wrong_answer(ledger.table, turn, attempt, f"{ASK_AGAIN}, since that box is used", hint)


def _shortest_used_box(ledger: Ledger, turn: Turn) -> Verdict | None:
    fill = Move(_filled_in(turn).hand, turn.move.choices)
    game = ledger.table.play([*ledger.table.for_each_seat([fill]), turn.move])
    last = game.turns[-1]
    return _used_box_fault(ledger, last) if last.attempts and last.attempts[0].choice in last.filled else None


def _points_after_refusal(ledger: Ledger, turn: Turn) -> Verdict | None:
    """What is refused must add nothing, and the box that is typed next must score as ever."""
    worth, score = ledger.worth(turn), ledger.board.read(turn)
    earlier = [ledger.board.read(each).gain == ledger.worth(each) for each in turn.game.turns[: turn.index]]
    if turn.choice not in BOXES or worth is None or score.gain in (None, worth) or not all(earlier):
        return None
    if not ledger.adds_up or turn.attempts[-1].outcome != "taken":
        return None
    table = ledger.table
    return failed(
        f"{telling.played(table, turn, turn.attempts[0].choice)} That was refused, and "
        f"{telling.typed(table, turn.choice)} was typed next. Expected {worth} points; the total rose by {score.gain}.",
        "Score only once the code is known to be good, and score the code that was typed last.",
        score.evidence,
    )


def judge_bad_code(ledger: Ledger) -> Verdict:
    table = ledger.table
    unknown = _unknown_codes(ledger)
    sheet = table.for_each_seat(ledger.sheet())
    plan = [
        move._replace(choices=(*(unknown[:2] if index else unknown), *move.choices)) if index <= table.seats else move
        for index, move in enumerate(sheet)
    ]
    game = table.play_to_end(plan)
    hint = "Test the code against the list of codes before using it, and ask in a loop until it is one of them."
    for turn in game.turns[: table.seats + 1]:
        if not turn.attempts:
            return telling.cannot_follow(game)
        for attempt in turn.attempts:
            if attempt.choice in unknown and attempt.outcome != "refused":
                short = table.play([*sheet[: turn.index], turn.move._replace(choices=(attempt.choice,))]).turns[-1]
                shown = short if short.attempts and short.attempts[0].outcome == attempt.outcome else turn
                return telling.wrong_answer(
                    table, shown, shown.attempts[0] if shown is short else attempt, ASK_AGAIN, hint
                )
            if attempt.choice == turn.move.choices[-1] != SKIP and attempt.outcome in ("refused", "broke"):
                return telling.wrong_answer(table, turn, attempt, "it to be taken after the unknown code", hint)
        if fault := _points_after_refusal(ledger, turn):
            return fault
    if game.ended and table.length and len(game.turns) < table.length:
        message = f"After some unknown codes, the game ended {table.length - len(game.turns)} turns early."
        return failed(message, "Count a turn only when a code is taken.", ledger.closing(game).evidence())
    return passed()


def _unknown_codes(ledger: Ledger) -> list[str]:
    """The numbers next to the codes, but for any that the program offers as a way to quit."""
    codes = set(ledger.table.codes.values())
    run = ledger.board.games[0].transcript
    shown = run.echoed(0, ledger.board.games[0].turns[0].attempts[0].step).split("\n")
    code_lines = [line for line in shown if "quit" in line.lower()] + shown[-4:]
    offered = {offer.key for line in code_lines for offer in offers_in(line) if offer.intent == "stop"}
    near = sorted({code + step for code in codes for step in (-1, 1, 2)}, key=lambda code: (code == 0, code))
    unknown = [str(code) for code in dict.fromkeys([*USUAL_UNKNOWN_CODES, *near]) if code not in codes]
    return [code for code in unknown if code not in offered][:MOST_UNKNOWN_CODES]
