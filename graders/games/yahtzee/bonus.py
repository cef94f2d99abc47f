"""The `yahtzee-bonus` check: each later Yahtzee earns the bonus, by its code or by itself, and nothing else does."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from ...engine.findings import Absent, Blocked, Crash, Fault, Finding, Right, Unreadable
from ...reading.numbers import numbers_in
from . import telling
from .hands import misfit_hand
from .record import StagedGame, Turn, TurnPlan
from .rules import BONUS, DICE, SKIP, UPPER
from .scorekeeper import LATER_YAHTZEES, Scorekeeper
from .shared_games import SharedGames


class BonusTrial(NamedTuple):
    """A game with later Yahtzees, played by one reading."""

    reading: str
    finding: Finding
    extras: int  # how many of them earned more than their box


class Bonus:
    def __init__(self, keeper: Scorekeeper) -> None:
        self._keeper, self._stage = keeper, keeper.stage
        self._points = keeper.stage.rules.values.yahtzee_bonus
        self._has_key = BONUS in keeper.stage.keys.by_choice
        self.reading = ""

    def check(self, shared: SharedGames, statuses: Mapping[str, str]) -> Iterator[Finding]:
        """`statuses` are those of the other checks, whose faults show here too."""
        passed = {check for check, status in statuses.items() if status == "pass"}
        keeper, boxes = self._keeper, self._keeper.boxes
        scored = (move for move in keeper.known_moves("yahtzee") if boxes.worth["yahtzee", move.hand])
        first = next((move for move in scored if len(set(move.hand)) == 1), None)
        if first is None:
            cause = "A first Yahtzee scored nothing, so there was no later one."
            is_fault = statuses["yahtzee"] == "fail"
            yield Blocked(cause) if is_fault else Unreadable("The grader could not stage a first Yahtzee.")
            return
        pinned = self._stage.rules.readings.yahtzee_bonus
        trials = []
        for reading in ("by-code", "automatic") if pinned == "any" else (pinned,):
            is_seen = reading == "by-code" and shared.skips_and_bonuses
            trials.append(BonusTrial(reading, Right(), 0) if is_seen else self._try(first, reading))
            if isinstance(trials[-1].finding, Right):
                self.reading = reading
                yield trials[-1].finding
                yield from self._unearned(first, passed, bool(is_seen))
                return
        nearest = max(trials, key=lambda each: (each.extras, isinstance(each.finding, Unreadable)))
        if not nearest.extras and ("yahtzee", first.hand) not in boxes.right:
            why = "The bonus was not paid, perhaps only because a first Yahtzee scores wrongly."
            yield from telling.in_doubt([nearest.finding], why)
        elif nearest.extras and not keeper.adds_up and "total" not in passed:
            why = "The bonus came out wrong, perhaps only because the total is kept wrongly."
            yield from telling.in_doubt([nearest.finding], why)
        else:
            yield nearest.finding

    def _later(self, reading: str) -> list[TurnPlan]:
        """A joker must go in the upper box of its face, so that box is left open for it."""
        claim = BONUS if self._has_key else "yahtzee"
        faces = self._stage.faces[:LATER_YAHTZEES]
        return [TurnPlan((face,) * DICE, (claim if reading == "by-code" else UPPER[face - 1],)) for face in faces]

    def _rounds(self, moves: list[TurnPlan]) -> list[TurnPlan]:
        """Each move for each player. Where the players wrongly share a sheet, only the first plays it."""
        stage = self._stage
        skips = [TurnPlan(stage.fitting("chance").hand, (SKIP,))] * (stage.seats - stage.sheets)
        return [each for move in moves for each in (*stage.for_each_seat([move]), *skips)]

    def _try(self, first: TurnPlan, reading: str) -> BonusTrial:
        keeper, later = self._keeper, self._later(reading)
        sheet = keeper.sheet(without={"yahtzee", *(move.choices[0] for move in later)})
        plain, *rest = sorted(sheet, key=lambda move: move.choices == (SKIP,))  # a refused skip would use up a box
        plan = self._rounds([first, *later[:-1], plain, later[-1], *rest])
        game = self._stage.play_to_end(plan, until=lambda turn: turn.move in later and not turn.as_planned)
        turns = [turn for turn in game.turns if any(turn.move is move for move in later)]
        scores = [(keeper.board.read(turn), self._keeper.worth(turn) or 0) for turn in turns if turn.as_planned]
        extras = sum(max(score.gain or 0, score.points or 0) > worth for score, worth in scores)
        finding = self._paid(game, turns) if turns else telling.cannot_follow(game)
        if isinstance(finding, Fault):
            finding = next(filter(None, (telling.odd_question(self._stage, turn) for turn in turns)), finding)
        return BonusTrial(reading, finding, extras)

    def _paid(self, game: StagedGame, later: list[Turn]) -> Finding:
        """The final total has the last word, since a program may add its bonuses only then."""
        keeper, stage, bonus = self._keeper, self._stage, self._points
        hint = f"Once the Yahtzee box holds its points, each further Yahtzee adds {bonus}."
        for turn in later:
            if turn.move.choices[0] in turn.filled & set(UPPER):
                return Unreadable("The grader could not keep a box open for a later Yahtzee.", turn.before.evidence())
            if turn.entries and not turn.as_planned:
                return telling.wrong_answer(
                    stage, turn, turn.entries[0], f"a bonus of {bonus} for this later Yahtzee", hint
                )
            if not turn.entries and game.transcript.broke:
                rolled = f"{telling.who(stage, turn.seat)} rolled {telling.dice(turn.hand)}, a later Yahtzee."
                return Crash(rolled, game.transcript, hint)
        earned = Counter(turn.seat for turn in later)
        ends_right = [keeper.ends_right(game, seat, earned[seat] * bonus) for seat in range(stage.seats)]
        if all(ends_right):
            return Right()
        unpaid = [turn for turn in later if not self._shows_bonus(turn) and not self._announces_bonus(turn)]
        paid = len(unpaid) < len(later)
        for turn in unpaid:
            score = keeper.board.read(turn)
            if turn.entries and score.is_read and turn is not game.turns[-1]:
                story = f"This was a later Yahtzee, which earns {bonus} more. {telling.played(stage, turn)}"
                hint += " Add to the bonus each time: += and not =." * paid
                return score.fault(story, bonus + (self._keeper.worth(turn) or 0), hint)
        if False in ends_right:
            message = f"After later Yahtzees, the final total does not hold {bonus} for each."
            return Fault(message, Absent(keeper.closing(game).evidence()), "Add each bonus to the total too.")
        return (
            Right()
            if paid
            else Unreadable("The grader could not read what a later Yahtzee scored.", later[0].after.evidence())
        )

    def _says_bonus(self, turn: Turn, when: Literal["before", "after"]) -> bool:
        """Whether its points stand on that screen more often than in the turns that had none."""

        def times(each: Turn) -> int:
            return sum(number.value == self._points for number in numbers_in(getattr(each, when).text))

        earlier = (each for each in turn.game.turns[: turn.index] if len(set(each.hand)) > 1 or not each.filled)
        return times(turn) > max(map(times, earlier), default=0)

    def _announces_bonus(self, turn: Turn) -> bool:
        """As soon as the dice are rolled, in a program with no running total that could say otherwise."""
        return self._keeper.board.read(turn).gain is None and self._says_bonus(turn, "before")

    def _shows_bonus(self, turn: Turn) -> bool:
        score, bonus, box = self._keeper.board.read(turn), self._points, self._keeper.worth(turn)
        if score.gain is not None and not self._keeper.board.pool:
            upper_bonus = self._stage.rules.values.upper_bonus * (turn.choice in UPPER)
            return score.gain >= bonus if box is None else score.gain - box in (bonus, bonus + upper_bonus)
        said = {score.points, score.gain, *score.fresh_values}
        starts = (0, self._stage.rules.values.yahtzee)  # a sheet adds them up, in a row of their own or in the box
        kept = {start + bonus * (count + 1) for start in starts for count in range(LATER_YAHTZEES)} & score.fresh_values
        return bool(kept or said & {bonus, bonus + (box or 0)}) or self._says_bonus(turn, "after")

    def _unearned(self, first: TurnPlan, passed: set[str], were_tried: bool) -> Iterator[Finding]:
        """The bonus without a first Yahtzee and without a later one, unless those `were_tried`, and after a 0."""
        keeper, stage = self._keeper, self._stage
        five_alike = self._later(self.reading)[0]
        again = five_alike._replace(choices=("yahtzee",))
        cases: list[tuple[list[TurnPlan], TurnPlan, str]] = []
        if five_alike.choices == (BONUS,) and not were_tried:
            cases.append(([], five_alike, "the Yahtzee box has not been scored"))
        if self._has_key and not were_tried:
            cases.append(
                ([first], TurnPlan(stage.fitting("chance").hand, (BONUS, "chance")), "these dice are no Yahtzee")
            )
        if not keeper.boxes.refuses_misfits and (misfit := misfit_hand("yahtzee", stage.faces)):
            cases += [
                ([TurnPlan(misfit, ("yahtzee",))], move, "the Yahtzee box holds 0") for move in (five_alike, again)
            ]
        hint = "Pay the bonus only for five alike, and only when the Yahtzee box already holds its points."
        for before, move, reason in cases:
            turn = self._last_turn(before, move)
            if not turn or (entry := turn.entries[0]).reply == "refused":
                continue
            if entry.reply == "taken" and self._shows_bonus(turn):
                message = f"{telling.played(stage, turn, entry)} Expected no bonus, since {reason}, but it was paid."
                yield Fault(message, Absent(keeper.board.read(turn).line), hint)
            elif entry.choice not in UPPER and ("bad-code" if entry.choice == BONUS else "used-box") in passed:
                yield telling.wrong_answer(stage, turn, entry, f"{telling.ASK_AGAIN}, since {reason}", hint)
        turn = self._last_turn([first], again)
        if turn and turn.as_planned and "used-box" in passed:
            score = keeper.board.read(turn)
            if score.agrees(stage.rules.values.yahtzee) and not self._shows_bonus(turn):
                yield telling.wrong_answer(
                    stage, turn, turn.entries[0], "the bonus, or the used box to be refused", hint
                )

    def _last_turn(self, before: list[TurnPlan], move: TurnPlan) -> Turn | None:
        plan = [*self._rounds(before), move]
        turns = self._stage.play(plan, extra_turns=self._keeper.board.turns_to_wait).turns
        reached = len(turns) >= len(plan) and all(turn.as_planned for turn in turns[: len(plan) - 1])
        return turns[len(plan) - 1] if reached and turns[len(plan) - 1].entries else None
