"""Reads what a program gave for each turn, however it shows that: as points, as a total or on a sheet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...engine.dice import FACES
from ...engine.verdicts import Evidence
from .games import Game, Move, Turn
from .gauges import EXACT, Gauge, Lines, Sample, Screen, as_points, as_total, learn_gauge, lines_of, screen_of, windows
from .hands import misfit_hand
from .rules import BOXES, SKIP, UPPER, possible_scores, tempting_scores
from .seating import mixed_boxes
from .table import Table

TURNS_TO_LEARN_FROM = 24  # for each player
MOST_GAMES = 14
MISFIT_EVERY = 4
LEAST_SHARE_FRESH = 0.4
LATER_MUST_BE_BETTER_BY = 0.2


@dataclass
class Score:
    """What was shown for one turn. `fresh` holds the numbers that are new on the screen, where no gauge is needed."""

    evidence: Evidence
    gain: int | None = None  # of the total
    points: int | None = None
    points_are_sure: bool = False
    fresh: set[int] | None = None
    tempting: set[int] = field(default_factory=set)

    @property
    def is_read(self) -> bool:
        return self.gain is not None or self.points is not None or self.fresh is not None

    @property
    def given(self) -> int | None:
        """A turn that scores 0 often has other words, and then another number may stand where the points do."""
        return self.points if self.points_are_sure or self.gain is None else self.gain

    @property
    def shown(self) -> int | None:
        wrongly_fresh = sorted((self.fresh or set()) & self.tempting)
        return next((value for value in (self.given, *wrongly_fresh) if value is not None), None)

    def agrees(self, value: int) -> bool:
        if value in (self.gain, self.points):
            return True
        if self.points_are_sure:
            return False
        if value:  # a sheet may hold the points although its total leaves them out
            return value in (self.fresh or ()) and (self.gain is None or (self.gain == 0 and self.points is None))
        return self.gain is None and not self.tempting & {self.points, *(self.fresh or ())}

    def is_miscounted(self, value: int) -> bool:
        """Whether the points are right and the total is not."""
        is_no_accident = value == self.points or value > max(FACES)  # a small number may be a die or a code
        return self.agrees(value) and is_no_accident and self.gain not in (None, value)


class Sheet(NamedTuple):
    """How one player's scores are shown."""

    points: Gauge | None
    total: Gauge | None
    fresh_in: int | None  # the window in which the points are among the new numbers
    always: Lines  # in that window

    @property
    def _whole_gauges(self) -> list[Gauge]:
        return [gauge for gauge in (self.points, self.total) if gauge and len(gauge.sections) > 1]

    @property
    def depth(self) -> int:
        """How many windows must be seen. A total that comes later than the points is not waited for."""
        return 1 + min((gauge.window for gauge in self._whole_gauges), default=self.fresh_in or 0)

    @property
    def is_readable(self) -> bool:
        return self.fresh_in is not None or bool(self._whole_gauges)


class Scoreboard:
    def __init__(self, table: Table, games: Sequence[Game]) -> None:
        """Learn from these games, in which every box fitted, and from as many more as that takes."""
        self._table = table
        self._values = table.rules.values
        self.games = list(games)
        self._scores: dict[Turn, Score] = {}
        for variety in range(len(games), MOST_GAMES):
            self.games.append(table.play(self._lesson(variety)))
            if all(len(self._turns(seat)) >= TURNS_TO_LEARN_FROM for seat in range(table.seats)):
                break
        samples = [[Sample(turn, screen_of(turn)) for turn in self._turns(seat)] for seat in range(table.seats)]
        self.sheets = [self._learn(each) for each in samples]
        self.pool: Gauge | None = None  # one total that every player adds to
        if table.seats > 1 and not any(sheet.total for sheet in self.sheets):
            everyone = sorted((sample for each in samples for sample in each), key=self._in_order)
            self.pool = learn_gauge(everyone, as_total, self._values)
        # With no score after a turn, only the final total is left: one box is scored, and the other turns skipped.
        self.only_at_end = table.skips_spare_turns = not (self.pool or all(each.is_readable for each in self.sheets))
        if self.only_at_end:
            self.sheets = []
            skips = table.play([Move(table.fitting("chance").hand, (SKIP,))], extra_turns=self.turns_to_wait)
            self._always_at_end = _closing_lines(skips)

    @property
    def turns_to_wait(self) -> int:
        """How many more turns must be played before a turn's score is sure to have been shown."""
        if self.only_at_end:
            return (len(BOXES) + 1) * self._table.seats
        return self._table.seats if any(sheet.depth > 1 for sheet in self.sheets) else 0

    def _lesson(self, variety: int) -> list[Move]:
        """Each player fills the boxes in another order, so that no pattern of the sheet passes for the points."""
        table = self._table
        orders = [mixed_boxes(variety + seat) for seat in range(table.sheets)]
        moves = []
        for index, boxes in enumerate(zip(*orders, strict=True)):
            for seat, box in enumerate(boxes):
                misfit = misfit_hand(box, table.faces) if index % MISFIT_EVERY == MISFIT_EVERY - 1 else None
                moves.append(Move(misfit, (box,)) if misfit else table.fitting(box, variety * table.sheets + seat))
        return moves

    def _in_order(self, sample: Sample) -> tuple[int, int]:
        return self.games.index(sample.turn.game), sample.turn.index

    def _turns(self, seat: int) -> list[Turn]:
        """The player's turns that teach something: those before any that took no box, and before the last round."""
        turns = []
        for game in self.games:
            for turn in game.turns[: -self._table.seats if game.ended else None]:
                if turn.choice not in BOXES:
                    break
                turns += [turn] if turn.seat == seat else []
        return turns

    def _learn(self, samples: Sequence[Sample]) -> Sheet:
        points, total = (learn_gauge(samples, measure, self._values) for measure in (as_points, as_total))
        sheet = Sheet(points, total, None, Counter())
        best = LEAST_SHARE_FRESH
        for window in range(2 * self._table.seats):
            shown = {turn: lines_of(turn, window) for turn, _ in samples if len(windows(turn)) > window}
            always = _common(list(shown.values()))
            if (share := self._share_fresh(shown, always)) > best:
                sheet, best = sheet._replace(fresh_in=window, always=always), share + LATER_MUST_BE_BETTER_BY
        upper = [sample for sample in samples if sample.turn.choice in UPPER]
        if total and not sheet.is_readable and not learn_gauge(upper, as_total, self._values):
            return sheet._replace(total=Gauge(total.places))  # no subtotal: the upper boxes just add nothing
        return sheet

    def _share_fresh(self, shown: Mapping[Turn, Lines], always: Lines) -> float:
        """How often a turn's points are new on its screen. Small points could as well be dice, and do not count."""
        hits = []
        for turn, lines in shown.items():
            possible, previous = possible_scores(turn.choice, turn.hand, self._values), _previous(turn)
            if previous and previous in shown and min(possible) > max(FACES):
                hits.append(any(value in possible for _, value in lines - (always | shown[previous])))
        return sum(hits) / len(hits) if hits else 0

    def read(self, turn: Turn) -> Score:
        if self.only_at_end:
            return self._read_at_end(turn)
        if turn not in self._scores:
            self._read_game(turn.game)
        return self._scores[turn]

    def _read_at_end(self, turn: Turn) -> Score:
        game = turn.game
        fresh = {value for _, value in _closing_lines(game) - self._always_at_end} if game.ended else None
        tempting = tempting_scores(turn.choice, turn.hand, self._values) - self._explained(turn)
        return Score(game.turns[-1].after.evidence(), fresh=fresh, tempting=tempting)

    def _read_game(self, game: Game) -> None:
        totals = [0] * self._table.seats
        for turn in game.turns:
            sheet = self.sheets[turn.seat]
            screen = screen_of(turn, max(sheet.depth, 1 + (sheet.total.window if sheet.total else 0)))
            score = self._scores[turn] = self._read_points(turn, sheet, screen)
            total, owner = (self.pool, 0) if self.pool else (sheet.total, turn.seat)
            found = total.read(screen) if total else None
            if total and found:
                if (turn.choice in UPPER) in total.sections and (len(total.sections) > 1 or turn.choice in BOXES):
                    score.gain = self._without_upper_bonus(turn, found[1].value - totals[owner])
                    if score.points is None:
                        score.evidence = windows(turn)[found[1].window].evidence(found[1].offset)
                totals[owner] = found[1].value
            else:
                possible = possible_scores(turn.choice, turn.hand, self._values)
                totals[owner] += score.shown or max((value for value in possible if score.agrees(value)), default=0)

    def _read_points(self, turn: Turn, sheet: Sheet, screen: Screen) -> Score:
        score = Score(turn.after.evidence(), tempting=tempting_scores(turn.choice, turn.hand, self._values))
        passages = windows(turn)
        if sheet.points and (found := sheet.points.read(screen)):
            place, figure = found
            score.points = self._without_upper_bonus(turn, figure.value)
            score.points_are_sure = place.kind == EXACT
            score.evidence = passages[figure.window].evidence(figure.offset)
        if sheet.fresh_in is not None and sheet.fresh_in < len(passages):
            score.fresh = self._fresh(turn, sheet, sheet.fresh_in)
            score.tempting -= self._explained(turn)
        return score

    def _fresh(self, turn: Turn, sheet: Sheet, window: int) -> set[int]:
        shown = lines_of(turn, window)
        lines = shown - sheet.always
        if not (previous := _previous(turn)):
            return {value for _, value in lines}
        # The same points twice in a row leave the same line on the screen.
        again = possible_scores(previous.choice, previous.hand, self._values)
        again &= possible_scores(turn.choice, turn.hand, self._values)
        new = shown - (sheet.always | lines_of(previous, window))
        return {value for _, value in new} | ({value for _, value in lines} & again)

    def _explained(self, turn: Turn) -> set[int]:
        """Numbers that may be new on the screen for other reasons than this turn's points."""
        seats = self._table.seats
        near = turn.game.turns[max(turn.index - seats + 1, 0) : turn.index + seats]
        others = [possible_scores(each.choice, each.hand, self._values) for each in near if each is not turn]
        round_number = turn.index // seats + 1
        return {round_number, round_number + 1, self._table.codes.get(turn.choice, 0)}.union(*others)

    def _without_upper_bonus(self, turn: Turn, value: int) -> int:
        possible = possible_scores(turn.choice, turn.hand, self._values)
        upper = [each for each in turn.game.of_seat(turn.seat) if each.index <= turn.index and each.choice in UPPER]
        earned = sum(max(possible_scores(each.choice, each.hand, self._values)) for each in upper)
        may_be_paid = turn.choice in UPPER or earned >= self._values.upper_bonus_from
        rest = value - self._values.upper_bonus
        return rest if may_be_paid and value not in possible and rest in possible else value


def _previous(turn: Turn) -> Turn | None:
    return next((each for each in reversed(turn.game.turns[: turn.index]) if each.seat == turn.seat), None)


def _closing_lines(game: Game) -> Lines:
    return lines_of(game.turns[-1], 0)


def _common(screens: Sequence[Lines]) -> Lines:
    common = screens[0].copy() if screens else Counter()
    for lines in screens:
        common &= lines
    return common
