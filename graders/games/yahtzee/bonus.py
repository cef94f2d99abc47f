"""The `yahtzee-bonus` check: each later Yahtzee earns the bonus, by its code or by itself, and nothing else does."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..verdicts import Verdict, failed, passed, unsure
from . import telling
from .choices import ASK_AGAIN
from .games import Game, Move, Turn
from .hands import misfit_hand
from .ledger import Ledger
from .rules import BONUS, DICE, UPPER
from .totals import is_pooled

LATER_YAHTZEES = 3


class Try(NamedTuple):
    fault: Verdict | None
    paid: int  # how many bonuses were seen


def judge_bonus(ledger: Ledger, others: Mapping[str, Verdict]) -> tuple[Verdict, dict[str, str]]:
    table = ledger.table
    first = ledger.safe_move("yahtzee")
    if len(set(first.hand)) > 1 or not ledger.boxes.worth.get(("yahtzee", first.hand)):
        return unsure("A first Yahtzee scores nothing here, so a later one could not be staged."), {}
    pinned = table.rules.readings.yahtzee_bonus
    tries = {}
    for reading in ("by-code", "automatic") if pinned == "any" else (pinned,):
        tries[reading] = _try_reading(ledger, first, reading)
        if tries[reading].fault is None:
            unearned = next(_unearned(ledger, first, reading, others), None)
            return (unearned, {}) if unearned else (passed(), {"yahtzee_bonus": reading})
    fault = max(tries.values(), key=lambda each: each.paid).fault or passed()
    if ("yahtzee", first.hand) not in ledger.boxes.right:
        return unsure(
            "The bonus was not paid, perhaps only because a first Yahtzee scores wrongly.", fault.evidence
        ), {}
    return fault, {}


def _later(ledger: Ledger, reading: str) -> list[Move]:
    """A joker must go in the upper box of its face, so that box is left open for it."""
    faces = ledger.table.faces[:LATER_YAHTZEES]
    return [Move((face,) * DICE, (BONUS if reading == "by-code" else UPPER[face - 1],)) for face in faces]


def _try_reading(ledger: Ledger, first: Move, reading: str) -> Try:
    table = ledger.table
    later = _later(ledger, reading)
    plain, *rest = ledger.sheet(without={"yahtzee", *(move.choices[0] for move in later)})
    game = table.play_to_end(table.for_each_seat([first, *later[:-1], plain, later[-1], *rest]))
    turns = [turn for turn in game.turns if turn.move in later]
    paid = sum(_shows_bonus(ledger, turn) for turn in turns)
    if not turns:
        return Try(telling.cannot_follow(game), 0)
    hint = f"Once the Yahtzee box holds its points, each further Yahtzee adds {table.rules.values.yahtzee_bonus}."
    for turn in turns:
        if turn.attempts and not turn.as_planned:
            expected = f"a bonus of {table.rules.values.yahtzee_bonus} for this later Yahtzee"
            return Try(telling.wrong_answer(table, turn, turn.attempts[0], expected, hint), paid)
    ends_right = [_ends_right(ledger, game, seat, turns) for seat in range(table.seats)]
    if all(ends_right):
        return Try(None, paid)
    readable = [
        turn
        for turn in turns
        if ledger.board.read(turn).is_read and turn.attempts[-1:] and turn.attempts[-1].outcome == "taken"
    ]
    if missed := next((turn for turn in readable if not _shows_bonus(ledger, turn)), None):
        return Try(
            _not_paid(ledger, missed, hint if not paid else f"{hint} Add to the bonus each time: += and not =."), paid
        )
    if False in ends_right:
        message = f"After later Yahtzees, the final total does not hold {table.rules.values.yahtzee_bonus} for each."
        return Try(failed(message, "Add each bonus to the total too.", ledger.closing(game).evidence()), paid)
    return Try(None if paid else telling.cannot_follow(game), paid)


def _ends_right(ledger: Ledger, game: Game, seat: int, later: list[Turn]) -> bool | None:
    if ledger.board.pool or (game.ended and is_pooled(ledger, game)):
        return None
    own = sum(turn.seat == seat for turn in later)
    return ledger.ends_right(game, seat, extra=own * ledger.table.rules.values.yahtzee_bonus)


def _shows_bonus(ledger: Ledger, turn: Turn) -> bool:
    score, bonus = ledger.board.read(turn), ledger.table.rules.values.yahtzee_bonus
    box = ledger.worth(turn)
    if score.gain is not None:
        upper_bonus = ledger.table.rules.values.upper_bonus * (turn.choice in UPPER)
        return score.gain >= bonus if box is None else score.gain - box in (bonus, bonus + upper_bonus)
    said = {score.points, *(score.fresh or ())}
    return bool(said & {bonus, bonus + (box or 0)}) or f"{bonus}" in turn.after.text.replace("+", " ").split()


def _not_paid(ledger: Ledger, turn: Turn, hint: str) -> Verdict:
    table, score = ledger.table, ledger.board.read(turn)
    expected = table.rules.values.yahtzee_bonus + (ledger.worth(turn) or 0)
    given = score.gain if score.gain is not None else score.shown
    return failed(
        f"The Yahtzee box was already scored. {telling.played(table, turn, turn.choice)} Expected {expected} points "
        f"with the bonus; your program {'did not show that' if given is None else f'gave {given}'}.",
        hint,
        score.evidence,
    )


def _unearned(ledger: Ledger, first: Move, reading: str, others: Mapping[str, Verdict]) -> Iterator[Verdict]:
    """The bonus without a first Yahtzee, without a later one, and after a Yahtzee box that holds 0."""
    table = ledger.table
    five_alike = _later(ledger, reading)[0]
    plain = table.fitting("chance").hand
    cases = [([first], Move(plain, (BONUS, "chance")), "these dice are no Yahtzee")]
    if reading == "by-code":
        cases.insert(0, ([], five_alike, "the Yahtzee box has not been scored"))
    if not ledger.boxes.refuses_misfits and (misfit := misfit_hand("yahtzee", table.faces)):
        zero = Move(misfit, ("yahtzee",))
        cases += [
            ([zero], move, "the Yahtzee box holds 0")
            for move in (five_alike, five_alike._replace(choices=("yahtzee",)))
        ]
    hint = "Pay the bonus only for five alike, and only when the Yahtzee box already holds its points."
    for before, move, reason in cases:
        turn = _last_turn(ledger, before, move)
        if not turn or turn.attempts[0].outcome == "refused":
            continue
        attempt = turn.attempts[0]
        if attempt.outcome == "taken" and _shows_bonus(ledger, turn):
            message = f"{telling.played(table, turn, attempt.choice)} Expected no bonus, since {reason}; your program paid it."
            yield failed(message, hint, ledger.board.read(turn).evidence)
        elif (
            attempt.choice not in UPPER
            and others["bad-code" if attempt.choice == BONUS else "used-box"].status == "pass"
        ):
            yield telling.wrong_answer(table, turn, attempt, f"{ASK_AGAIN}, since {reason}", hint)
    turn = _last_turn(ledger, [first], five_alike._replace(choices=("yahtzee",)))
    if (
        turn
        and turn.as_planned
        and others["used-box"].status == "pass"
        and ledger.board.read(turn).agrees(table.rules.values.yahtzee)
    ):
        if not _shows_bonus_again(ledger, turn):
            yield telling.wrong_answer(table, turn, turn.attempts[0], "the bonus, or the used box to be refused", hint)


def _shows_bonus_again(ledger: Ledger, turn: Turn) -> bool:
    return ledger.board.read(turn).agrees(ledger.table.rules.values.yahtzee_bonus)


def _last_turn(ledger: Ledger, before: list[Move], move: Move) -> Turn | None:
    plan = [*ledger.table.for_each_seat(before), move]
    turns = ledger.table.play(plan, extra_turns=ledger.board.turns_to_wait).turns
    reached = len(turns) >= len(plan) and all(turn.as_planned for turn in turns[: len(plan) - 1])
    return turns[len(plan) - 1] if reached and turns[len(plan) - 1].attempts else None
