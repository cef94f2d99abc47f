"""The `yahtzee-bonus` check: each later Yahtzee earns the bonus, by its code or by itself, and nothing else does."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...engine.verdicts import Evidence, Verdict, failed, passed, unsure
from . import telling
from .choices import ASK_AGAIN
from .games import Game, Move, Turn
from .hands import misfit_hand
from .ledger import Ledger
from .rules import BONUS, DICE, SKIP, UPPER

LATER_YAHTZEES = 3


class Try(NamedTuple):
    fault: Verdict | None
    extras: int  # how many later Yahtzees earned more than their box


def judge_bonus(ledger: Ledger, others: Mapping[str, Verdict]) -> tuple[Verdict, dict[str, str]]:
    table = ledger.table
    scored = (move for move in ledger.known_moves("yahtzee") if ledger.boxes.worth["yahtzee", move.hand])
    first = next((move for move in scored if len(set(move.hand)) == 1), None)
    if first is None:
        return unsure("A first Yahtzee scores nothing here, so a later one could not be staged."), {}
    pinned = table.rules.readings.yahtzee_bonus
    tries = {}
    for reading in ("by-code", "automatic") if pinned == "any" else (pinned,):
        tries[reading] = _try_reading(ledger, first, reading)
        if tries[reading].fault is None:
            unearned = next(_unearned(ledger, first, reading, others), None)
            return (unearned, {}) if unearned else (passed(), {"yahtzee_bonus": reading})
    nearest = max(tries.values(), key=lambda each: each.extras)
    assert nearest.fault
    if not nearest.extras and ("yahtzee", first.hand) not in ledger.boxes.right:
        message = "The bonus was not paid, perhaps only because a first Yahtzee scores wrongly."
        return unsure(message, nearest.fault.evidence), {}
    if nearest.extras and not ledger.adds_up and nearest.fault.status == "fail" and others["total"].status == "fail":
        message = "The bonus came out wrong, perhaps only because the total is kept wrongly."
        return unsure(message, nearest.fault.evidence), {}
    return nearest.fault, {}


def _later(ledger: Ledger, reading: str) -> list[Move]:
    """A joker must go in the upper box of its face, so that box is left open for it."""
    faces = ledger.table.faces[:LATER_YAHTZEES]
    return [Move((face,) * DICE, (BONUS if reading == "by-code" else UPPER[face - 1],)) for face in faces]


def _rounds(ledger: Ledger, moves: list[Move]) -> list[Move]:
    """Each move for each player. Where the players wrongly share a sheet, only the first plays it."""
    table = ledger.table
    skips = [Move(table.fitting("chance").hand, (SKIP,))] * (table.seats - table.sheets)
    return [each for move in moves for each in (*table.for_each_seat([move]), *skips)]


def _try_reading(ledger: Ledger, first: Move, reading: str) -> Try:
    table = ledger.table
    later = _later(ledger, reading)
    plain, *rest = ledger.sheet(without={"yahtzee", *(move.choices[0] for move in later)})
    game = table.play_to_end(_rounds(ledger, [first, *later[:-1], plain, later[-1], *rest]))
    turns = [turn for turn in game.turns if turn.move in later]
    scores = [(ledger.board.read(turn), ledger.worth(turn) or 0) for turn in turns if turn.as_planned]
    extras = sum(max(score.gain or 0, score.points or 0) > worth for score, worth in scores)
    return Try(_fault(ledger, game, turns) if turns else telling.cannot_follow(game), extras)


def _fault(ledger: Ledger, game: Game, later: list[Turn]) -> Verdict | None:
    """The final total has the last word, since a program may add its bonuses only then."""
    table, bonus = ledger.table, ledger.table.rules.values.yahtzee_bonus
    hint = f"Once the Yahtzee box holds its points, each further Yahtzee adds {bonus}."
    for turn in later:
        if turn.attempts and not turn.as_planned:
            expected = f"a bonus of {bonus} for this later Yahtzee"
            return telling.wrong_answer(table, turn, turn.attempts[0], expected, hint)
        if not turn.attempts and game.transcript.broke:
            rolled = f"{telling.who(table, turn.seat)} rolled {telling.dice(turn.hand)}, a later Yahtzee"
            return failed(
                f"{rolled}, and your program stopped: {game.transcript.cause}", hint, Evidence(game.transcript)
            )
    earned = Counter(turn.seat for turn in later)
    ends_right = [ledger.ends_right(game, seat, earned[seat] * bonus) for seat in range(table.seats)]
    if all(ends_right):
        return None
    paid = any(_shows_bonus(ledger, turn) for turn in later)
    readable = [turn for turn in later if ledger.board.read(turn).is_read and turn is not game.turns[-1]]
    if missed := next((turn for turn in readable if not _shows_bonus(ledger, turn)), None):
        return _not_paid(ledger, missed, f"{hint} Add to the bonus each time: += and not =." if paid else hint)
    if False in ends_right:
        message = f"After later Yahtzees, the final total does not hold {bonus} for each."
        return failed(message, "Add each bonus to the total too.", ledger.closing(game).evidence())
    return None if paid else telling.cannot_follow(game)


def _shows_bonus(ledger: Ledger, turn: Turn) -> bool:
    score, bonus = ledger.board.read(turn), ledger.table.rules.values.yahtzee_bonus
    box = ledger.worth(turn)
    if score.gain is not None and not ledger.board.pool:
        upper_bonus = ledger.table.rules.values.upper_bonus * (turn.choice in UPPER)
        return score.gain >= bonus if box is None else score.gain - box in (bonus, bonus + upper_bonus)
    said = {score.points, score.gain, *(score.fresh or ())}
    kept = set(range(bonus, (LATER_YAHTZEES + 1) * bonus, bonus)) & (score.fresh or set())  # a sheet adds them up
    return bool(kept or said & {bonus, bonus + (box or 0)}) or f"{bonus}" in turn.after.text.replace("+", " ").split()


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
            message = f"Expected no bonus, since {reason}; your program paid it."
            yield failed(
                f"{telling.played(table, turn, attempt.choice)} {message}", hint, ledger.board.read(turn).evidence
            )
        elif (
            attempt.choice not in UPPER
            and others["bad-code" if attempt.choice == BONUS else "used-box"].status == "pass"
        ):
            yield telling.wrong_answer(table, turn, attempt, f"{ASK_AGAIN}, since {reason}", hint)
    turn = _last_turn(ledger, [first], five_alike._replace(choices=("yahtzee",)))
    if turn and turn.as_planned and others["used-box"].status == "pass":
        score, values = ledger.board.read(turn), table.rules.values
        if score.agrees(values.yahtzee) and not score.agrees(values.yahtzee_bonus):
            yield telling.wrong_answer(table, turn, turn.attempts[0], "the bonus, or the used box to be refused", hint)


def _last_turn(ledger: Ledger, before: list[Move], move: Move) -> Turn | None:
    plan = [*_rounds(ledger, before), move]
    turns = ledger.table.play(plan, extra_turns=ledger.board.turns_to_wait).turns
    reached = len(turns) >= len(plan) and all(turn.as_planned for turn in turns[: len(plan) - 1])
    return turns[len(plan) - 1] if reached and turns[len(plan) - 1].attempts else None
