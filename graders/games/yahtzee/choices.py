"""The checks of what else may be typed at the box prompt: a skip, a used box and an unknown code."""

from collections.abc import Iterator, Sequence

from ...engine.findings import Absent, Fault, Finding, Right
from ...engine.verdicts import listed
from ...reading.prompts import offers_in
from . import telling
from .box_keys import UNKNOWN_NAME
from .hands import misfit_hand
from .record import BoxEntry, StagedGame, Turn, TurnPlan, interleaved
from .rules import BONUS, BOXES, SKIP, surely_fits
from .scorekeeper import ORDER, Scorekeeper
from .shared_games import SharedGames, after_unknown_keys
from .telling import ASK_AGAIN

USUAL_UNKNOWN_CODES = (7, 18, 20)
MOST_UNKNOWN_CODES = 9


def check_skip(keeper: Scorekeeper, shared: SharedGames, readings: dict[str, str]) -> Iterator[Finding]:
    """Every player skips in the same round, so that the same player is next whichever reading holds."""
    stage = keeper.stage
    if not (whole := shared.skips_and_bonuses):
        skip = TurnPlan(stage.fitting("full_house").hand, (SKIP,))
        first, *rest = sheet = keeper.sheet()
        opening = [skip, *sheet[:-4:-1]][: max(stage.rounds - 1, 1)]
        yield from _skip_refusals(keeper, stage.play(stage.for_each_seat(opening)))
        whole = stage.play_to_end(stage.for_each_seat([first, skip, skip, *rest]))
        yield from _skip_refusals(keeper, whole)
    skips = [turn for turn in whole.turns[: 3 * stage.sheets] if turn.as_planned and turn.choice == SKIP]
    extra = len(whole.turns) - stage.length if whole.ended and stage.length else None
    yield from _skip_points(keeper, whole, skips if extra == 0 else [])
    if not skips:
        yield telling.cannot_follow(whole)
        return
    if extra is not None:
        wanted = {"uses-turn": (0,), "plays-again": (len(skips),)}.get(stage.rules.readings.skip, (0, len(skips)))
        if extra not in wanted:
            lengths = listed([len(whole.turns) - extra + each for each in wanted], "or")
            message = f"With {len(skips)} skips, expected {lengths} turns in all, but the game had {len(whole.turns)}."
            hint = "A skip uses up the turn." if 0 in wanted else "After a skip, the same turn is played again."
            yield Fault(message, Absent(skips[0].after.evidence()), hint)
        readings["skip"] = "plays-again" if extra else "uses-turn"
    yield Right()


def _skip_refusals(keeper: Scorekeeper, game: StagedGame) -> Iterator[Finding]:
    stage = keeper.stage
    for turn in (turn for turn in game.turns if turn.entries):
        entry = turn.entries[0]
        is_last = turn.index + 1 >= (stage.length or stage.rules.turns * stage.seats)
        if entry.choice == SKIP and entry.reply != "taken" and not (is_last and entry.reply != "refused"):
            if turn.index < game.planned and not (is_last and turn.index):
                hint = "Accept a skip on any turn, as often as it is typed, before looking it up as a box."
                yield telling.wrong_answer(stage, turn, entry, "the turn to be skipped", hint)
            return
        if entry.reply == "refused" and entry.choice not in turn.filled and keeper.boxes.passes(entry.choice):
            hint = "A skip must leave every box open."
            yield telling.wrong_answer(stage, turn, entry, "the box to be open after the skip", hint)
            return


def _skip_points(keeper: Scorekeeper, game: StagedGame, skips: Sequence[Turn]) -> Iterator[Fault]:
    stage = keeper.stage
    hint = "Set the turn's points to 0 on a skip, or those of the turn before are added again."
    for turn in skips:
        score = keeper.board.read(turn)
        if score.gain or (keeper.adds_up and score.points_are_sure and score.points):
            yield score.fault(telling.played(stage, turn), 0, hint)
    for seat in range(stage.seats):
        claims = sum(turn.choice == BONUS for turn in game.of_seat(seat))
        if keeper.ends_right(game, seat, claims * stage.rules.values.yahtzee_bonus) is False:
            message = f"{telling.who(stage, seat)} skipped twice. Expected a final total of {keeper.sum_of(game, seat)}"
            yield Fault(f"{message}, which was not shown.", Absent(keeper.closing(game).evidence()), hint)


def check_used_box(keeper: Scorekeeper, shared: SharedGames) -> Iterator[Finding]:
    """Each box is filled, with points and with a zero, and typed again in a later turn."""
    untried = boxes_to_refuse(keeper)
    for index, game in enumerate([shared.refusals] if shared.refusals else _refilling_games(keeper, untried)):
        tries = [(turn, entry) for turn in game.sure_turns for entry in turn.entries if entry.choice in turn.filled]
        tries = [(turn, entry) for turn, entry in tries if not _has_no_move(keeper, turn)]
        untried[:] = [box for box in untried if all(entry.choice != box for _, entry in tries)]
        for turn, entry in tries:
            fault = _used_box_fault(keeper, turn, entry)
            yield Right(entry.choice) if fault is None else _shortest_used_box(keeper, turn, entry) or fault
        if not tries and not index:
            yield telling.cannot_follow(game)
    for turn in keeper.boxes.shut_too_soon:
        hint = "These dice are taken on a first turn. Check that scoring a box marks no other as used."
        yield telling.wrong_answer(keeper.stage, turn, turn.entries[0], "it to be taken, since that box is open", hint)


def _has_no_move(keeper: Scorekeeper, turn: Turn) -> bool:
    """A program that refuses dice which do not fit must somehow end a turn in which they fit no open box."""
    fits = (surely_fits(box, turn.hand, keeper.stage.rules.values) for box in BOXES if box not in turn.filled)
    return keeper.boxes.refuses_misfits and not any(fits)


def boxes_to_refuse(keeper: Scorekeeper) -> list[str]:
    """Those that must be seen to be refused. Where the keys are in doubt, only all of them leave no box out."""
    sound = [box for box in BOXES if keeper.boxes.passes(box) and box not in keeper.boxes.never_taken]
    return list(BOXES) if keeper.doubts_keys else sound


def _refilling_games(keeper: Scorekeeper, untried: Sequence[str]) -> Iterator[StagedGame]:
    """Long games, and then a short one for each box that they have left `untried`."""
    stage = keeper.stage
    boxes = [box for box in ORDER if box not in keeper.boxes.never_taken]
    fills = [keeper.safe_move(box) for box in boxes]
    sound = filter(keeper.boxes.passes, boxes) if keeper.boxes.is_understood else boxes
    zeros = [TurnPlan(hand, (box,)) for box in sound if (hand := misfit_hand(box, stage.faces))]
    # Where dice that do not fit are refused anyway, each used box needs a turn of its own, with dice that do.
    is_picky = keeper.boxes.refuses_misfits
    size = max((stage.rounds - 1) // (1 + is_picky), 1)
    sheets = [
        each[start : start + size] for each in (fills, [] if is_picky else zeros) for start in range(0, len(each), size)
    ]
    sheets.sort(key=len, reverse=True)
    for start in range(0, len(sheets), stage.sheets):
        plan = _fill_and_refill(keeper, sheets[start : start + stage.sheets])
        yield stage.play(plan, extra_turns=keeper.board.turns_to_wait)
    yield from (_typed_twice(keeper, keeper.safe_move(box)) for box in list(untried) if box in boxes)


def _typed_twice(keeper: Scorekeeper, fill: TurnPlan) -> StagedGame:
    return keeper.stage.play([*keeper.stage.for_each_seat([fill]), _again(keeper, fill)])


def _fill_and_refill(keeper: Scorekeeper, sheets: Sequence[Sequence[TurnPlan]]) -> list[TurnPlan]:
    """`sheets` has the longest first. A player whose own is missing or shorter plays that one."""
    plans = []
    for seat in range(keeper.stage.sheets):
        own = list(sheets[seat] if seat < len(sheets) else sheets[0])
        own += [move for move in sheets[0] if move.choices not in [each.choices for each in own]][
            : len(sheets[0]) - len(own)
        ]
        if keeper.boxes.refuses_misfits:
            plans.append([*own, *(_again(keeper, move) for move in own)])
        else:
            plans.append([*own, TurnPlan(keeper.stage.fitting("chance").hand, tuple(move.choices[0] for move in own))])
    return interleaved(plans)


def _again(keeper: Scorekeeper, move: TurnPlan) -> TurnPlan:
    box = move.choices[0]
    if box == "yahtzee":  # five alike would claim the bonus
        return TurnPlan(keeper.stage.fitting("chance").hand, (box,))
    return keeper.safe_move(box)


def _filled_in(turn: Turn, box: str) -> Turn:
    earlier = reversed(turn.game.turns[: turn.index])
    return next(
        each for each in earlier if each.choice == box and box not in each.filled and each.filled <= turn.filled
    )


def _used_box_fault(keeper: Scorekeeper, turn: Turn, entry: BoxEntry) -> Finding | None:
    if entry.reply == "refused":
        return _points_after_refusal(keeper, turn) if entry is turn.entries[0] else None
    hint = "Mark a box as used when it is scored, and keep asking until an open one is typed."
    if keeper.worth(_filled_in(turn, entry.choice)) == 0:
        hint = "The box held 0. A score of 0 fills a box too, so mark used boxes apart from their points."
    return telling.wrong_answer(keeper.stage, turn, entry, f"{ASK_AGAIN}, since that box is used", hint)


def _shortest_used_box(keeper: Scorekeeper, turn: Turn, entry: BoxEntry) -> Finding | None:
    last = _typed_twice(keeper, TurnPlan(_filled_in(turn, entry.choice).hand, (entry.choice,))).turns[-1]
    is_used = last.entries and last.entries[0].choice in last.filled
    return _used_box_fault(keeper, last, last.entries[0]) if is_used else None


def _points_after_refusal(keeper: Scorekeeper, turn: Turn) -> Fault | None:
    """What is refused must add nothing, and the box that is typed next must score as ever."""
    if turn.choice not in {*BOXES} - turn.filled or not keeper.adds_up or turn.entries[-1].reply != "taken":
        return None
    worth, score = keeper.worth(turn), keeper.board.read(turn)
    earlier = (keeper.board.read(each).gain == keeper.worth(each) for each in turn.game.turns[: turn.index])
    if worth is None or score.gain in (None, worth) or not all(earlier):
        return None
    story = f"{telling.played(keeper.stage, turn, turn.entries[0])} That was refused."
    hint = "Score only once the code is known to be good, and score the code that was typed last."
    return score.fault(f"{story} The player then {telling.typed(turn.entries[-1])}.", worth, hint)


def check_bad_code(keeper: Scorekeeper, shared: SharedGames) -> Iterator[Finding]:
    stage, unknown = keeper.stage, shared.unknown_keys
    sheet = stage.for_each_seat(keeper.sheet())
    plan = after_unknown_keys(sheet, unknown, stage.seats)
    game = shared.refusals or stage.play(plan[: stage.seats + 1], extra_turns=keeper.board.turns_to_wait)
    hint = "Test what is typed against the list of boxes before using it, and ask in a loop until it is one of them."
    for turn in game.turns[: stage.seats + 1]:
        for entry in turn.entries:
            if entry.choice in unknown and entry.reply != "refused":
                short = stage.play([*sheet[: turn.index], turn.move._replace(choices=(entry.choice,))]).turns[-1]
                shown = (
                    (short, short.entries[0])
                    if short.entries and short.entries[0].reply == entry.reply
                    else (turn, entry)
                )
                yield telling.wrong_answer(stage, *shown, ASK_AGAIN, hint)
                return
            is_sound = entry.choice in {*BOXES} - turn.filled and keeper.boxes.passes(entry.choice)
            if entry.choice == turn.move.choices[-1] and is_sound and entry.reply in ("refused", "broke"):
                yield telling.wrong_answer(stage, turn, entry, "it to be taken after the unknown code", hint)
        if turn.choice and turn.entries[0].choice in unknown:  # a prompt that takes nothing proves nothing
            yield _points_after_refusal(keeper, turn) or Right()
    game = shared.refusals or stage.play_to_end(plan)
    if game.ended and stage.length and len(game.turns) < stage.length:
        message = f"After some unknown codes, the game ended {stage.length - len(game.turns)} turns early."
        yield Fault(message, Absent(keeper.closing(game).evidence()), "Count a turn only when a code is taken.")


def unknown_keys(keeper: Scorekeeper, plain: Turn) -> list[str]:
    """The numbers next to the codes, but for any that the program offers for something else."""
    keys = keeper.stage.keys
    if not all(key.isdigit() for box, key in keys.by_choice.items() if box in BOXES):
        return [UNKNOWN_NAME if keys.source == "names" else "z"]
    codes = {int(key) for key in keys.by_choice.values() if key.isdigit()}
    shown = plain.game.transcript.echoed().split("\n")
    if keys.source == "assignment":
        lines = [line for line in shown if "quit" in line.lower()] + shown[-4:]
        offered = {offer.key for line in lines for offer in offers_in(line) if offer.intent == "stop"}
    else:
        offered = {offer.key for line in shown for offer in offers_in(line)}
    near = sorted({code + step for code in codes for step in (-1, 1, 2)}, key=lambda code: (code == 0, code))
    numbers = [code for code in dict.fromkeys([*USUAL_UNKNOWN_CODES, *near]) if code not in codes]
    if keys.renumbers:
        numbers = [code for code in numbers if code > len(BOXES) + 2]
    if keeper.stage.rules.readings.skip == "none":  # a skip is not asked for, and does no harm
        offered.add(str(keeper.stage.rules.codes.skip))
    return [str(code) for code in numbers if str(code) not in offered][:MOST_UNKNOWN_CODES]
