"""Reads what a program gave for each turn, however it shows that: as points, as a total or on a display."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ...engine.dice import FACES
from ...engine.findings import Seen
from ...reading.slots import Shown, read_slots
from .hands import LESSON_HANDS, trial_hands
from .menus import box_named
from .record import StagedGame, Turn, TurnPlan
from .rules import BOXES, UPPER, possible_scores, surely_fits, tempting_scores
from .score import Score
from .score_places import (
    EXACT,
    Figures,
    Lines,
    ScorePlaces,
    as_points,
    as_total,
    learn_places,
    lines_of,
    screen_of,
    windows,
)
from .seating import LAST_BOXES, mixed_boxes
from .stage import DiceStage
from .wording import wording

TURNS_TO_LEARN_FROM = 22  # for each player
MOST_GAMES = 14
LEAST_SHARE_FRESH = 0.4
LATER_MUST_BE_BETTER_BY = 0.2


class Display(NamedTuple):
    """How one player's scores are shown."""

    points: ScorePlaces | None
    total: ScorePlaces | None
    fresh_in: int | None  # the window in which the points are among the new numbers
    always: Lines  # in that window

    @property
    def _whole(self) -> list[ScorePlaces]:
        return [places for places in (self.points, self.total) if places and len(places.sections) > 1]

    @property
    def depth(self) -> int:
        """How many windows must be seen. A total that comes later than the points is not waited for."""
        return 1 + min((places.window for places in self._whole), default=self.fresh_in or 0)

    @property
    def is_readable(self) -> bool:
        return self.fresh_in is not None or bool(self._whole)


class ScoreReader:
    def __init__(self, stage: DiceStage, games: Sequence[StagedGame]) -> None:
        """Learn from these games, in which no box came twice, and from as many more as that takes."""
        self._stage = stage
        self._values = stage.rules.values
        self.games = list(games)
        self._scores: dict[Turn, Score] = {}
        self.strays: dict[str, Turn] = {}  # rows of a closing sheet that moved with a turn for another box
        for variety in range(len(games), MOST_GAMES):
            self.games.append(stage.play(self._lesson(variety)))
            counts = [len(self._turns(seat)) for seat in range(stage.seats)]
            if min(counts) >= TURNS_TO_LEARN_FROM or (variety > 2 and max(counts) <= variety + 1):
                break
        for turn in (turn for game in self.games for turn in game.turns):
            for step in turn.steps(turn.waits) if surely_fits(turn.choice, turn.hand, self._values) else ():
                stage.usual_prompts.setdefault(wording(step), set()).add(turn.choice)
        self.displays = [self._learn(self._turns(seat)) for seat in range(stage.seats)]
        self.pool: ScorePlaces | None = None  # one total that every player adds to
        if stage.seats > 1 and not any(display.total for display in self.displays):
            everyone = sorted((turn for seat in range(stage.seats) for turn in self._turns(seat)), key=self._in_order)
            self.pool = learn_places(everyone, as_total, self._values)
        # With no score after a turn, only the final total is left: one box is tried, and the others get nothing.
        self.only_at_end = stage.spares_points = not (self.pool or all(each.is_readable for each in self.displays))
        if self.only_at_end:
            self.displays = []
            self._emptiest = stage.play([stage.spare("ones", 0)], extra_turns=self.turns_to_wait)

    @property
    def turns_to_wait(self) -> int:
        """How many more turns must be played before a turn's score is sure to have been shown."""
        if self.only_at_end:
            return (len(BOXES) + 1) * self._stage.seats
        return self._stage.seats if any(display.depth > 1 for display in self.displays) else 0

    def _lesson(self, variety: int) -> list[TurnPlan]:
        """A whole game of trial hands.

        Each player fills the boxes in another order, so that no pattern of the sheet passes for the points.
        """
        stage = self._stage
        orders = [(*mixed_boxes(variety + seat), *LAST_BOXES) for seat in range(stage.sheets)]
        moves = []
        for boxes in zip(*orders, strict=True):
            for seat, box in enumerate(boxes):
                hands = trial_hands(box, stage.faces)[:LESSON_HANDS] or [stage.fitting(box).hand]
                moves.append(TurnPlan(hands[(variety * stage.sheets + seat) % len(hands)], (box,)))
        return moves

    def _in_order(self, turn: Turn) -> tuple[int, int]:
        return self.games.index(turn.game), turn.index

    def _turns(self, seat: int) -> list[Turn]:
        """The player's turns that teach something: those before any that took no box, and before the last round."""
        turns = []
        for game in self.games:
            for turn in game.turns[: -self._stage.seats if game.ended else None]:
                if turn.choice not in BOXES or turn.move.choices[0] in LAST_BOXES:
                    break
                turns += [turn] if turn.seat == seat else []
        return turns

    def _learn(self, turns: Sequence[Turn]) -> Display:
        points, total = (learn_places(turns, measure, self._values) for measure in (as_points, as_total))
        display = Display(points, total, None, Counter())
        best = LEAST_SHARE_FRESH
        for window in range(2 * self._stage.seats):
            if best >= 1:
                break
            shown = {turn: lines_of(turn, window) for turn in turns if len(windows(turn)) > window}
            always = _common(list(shown.values()))
            if (share := self._share_fresh(shown, always)) > best:
                display, best = display._replace(fresh_in=window, always=always), share + LATER_MUST_BE_BETTER_BY
        upper = [turn for turn in turns if turn.choice in UPPER]
        if total and not display.is_readable and not learn_places(upper, as_total, self._values):
            return display._replace(total=ScorePlaces(total.places))  # no subtotal: the upper boxes just add nothing
        if not display.is_readable:
            points, total = (learn_places(turns, each, self._values, by_label=True) for each in (as_points, as_total))
            return display._replace(points=points, total=total)
        return display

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
        """What the game's one planned turn added to the last words of the game with the fewest points."""
        game = turn.game
        closing = game.turns[-1].after
        tempting = tempting_scores(turn.choice, turn.hand, self._values) - self._explained(turn)
        score = Score(closing, tempting=tempting, box=turn.choice)
        if turn.index or game.planned > 1 or not self._is_whole(game):
            return score
        score.fresh = lines_of(game.turns[-1], 0) - lines_of(self._emptiest.turns[-1], 0)
        own_row = Counter(score.fresh_for(turn.choice))
        row = {value for _, value in own_row}
        moved = {box_named(label) for label, _ in score.fresh} & {*BOXES} - {turn.choice}
        has_row = any(box_named(label) == turn.choice for label, _ in lines_of(game.turns[-1], 0))
        if moved and has_row and len(game.turns) > 1:
            # The total has moved with those other rows, so only the box's own tells.
            self.strays = dict.fromkeys(moved, turn) | self.strays
            return Score(closing, fresh=own_row, tempting=row - {0}, box=turn.choice)
        if (gains := self.gains_at_end(game, {turn.choice})) and len(game.turns) > 1:
            possible = possible_scores(turn.choice, turn.hand, self._values)
            # A closing sheet may have the box right and the total wrong.
            total = max(reversed(gains), key=lambda each: (gains[each] in possible, each.value))
            score.total, score.gain = Seen(total.value, closing.evidence(total.offset)), gains[total]
        # A box that always gives too much does so in the game with the fewest points too.
        if len(row) == 1 and score.gain and score.gain < min(row) < 2 * score.gain:
            score = Score(closing, fresh=own_row, tempting=row, box=turn.choice)
        return score

    def _is_whole(self, game: StagedGame) -> bool:
        return (game.ended, len(game.turns)) == (self._emptiest.ended, len(self._emptiest.turns))

    def gains_at_end(self, game: StagedGame, boxes: Collection[str]) -> dict[Shown, int]:
        """By how much the first player's points for these boxes have raised each number of the last words."""
        least = {shown.slot: shown.value for shown in read_slots(self._emptiest.turns[-1].after.text)}
        # Only chance cannot be filled with nothing.
        replaced = sum(sum(each.hand) for each in self._emptiest.of_seat(0) if each.choice == "chance" in boxes)
        figures = read_slots(game.turns[-1].after.text) if self._is_whole(game) else []
        moved = [shown for shown in figures if least.get(shown.slot, shown.value) != shown.value]
        return {shown: shown.value - least[shown.slot] + replaced for shown in moved}

    def _read_game(self, game: StagedGame) -> None:
        totals = [0] * self._stage.seats
        for turn in game.turns:
            display = self.displays[turn.seat]
            screen = screen_of(turn, max(display.depth, 1 + (display.total.window if display.total else 0)))
            score = self._scores[turn] = self._read_points(turn, display, screen)
            total, owner = (self.pool, 0) if self.pool else (display.total, turn.seat)
            found = total.read(screen) if total else None
            if total and found:
                if (turn.choice in UPPER) in total.sections and (len(total.sections) > 1 or turn.choice in BOXES):
                    score.gain = self._without_upper_bonus(turn, found[1].value - totals[owner])
                    score.total = Seen(found[1].value, windows(turn)[found[1].window].evidence(found[1].offset))
                    if turn.choice in total.boxes and not self.pool:  # so a 0 is no slip of the total's
                        score.fresh = None
                totals[owner] = found[1].value
            else:
                possible = possible_scores(turn.choice, turn.hand, self._values)
                totals[owner] += score.worth or max((value for value in possible if score.agrees(value)), default=0)

    def _read_points(self, turn: Turn, display: Display, screen: Figures) -> Score:
        score = Score(turn.after, tempting=tempting_scores(turn.choice, turn.hand, self._values), box=turn.choice)
        passages = windows(turn)
        if (
            display.points
            and (turn.choice in UPPER) in display.points.sections
            and (found := display.points.read(screen))
        ):
            place, figure = found
            score.points = self._without_upper_bonus(turn, figure.value)
            score.points_are_sure = place.kind == EXACT
            score.points_seen = Seen(figure.value, passages[figure.window].evidence(figure.offset))
        if display.fresh_in is not None and display.fresh_in < len(passages):
            score.passage, score.fresh = passages[display.fresh_in], self._fresh(turn, display, display.fresh_in)
            score.tempting -= self._explained(turn)
        return score

    def _fresh(self, turn: Turn, display: Display, window: int) -> Lines:
        shown = lines_of(turn, window)
        lines = shown - display.always
        if not (previous := _previous(turn)):
            return lines
        # The same points twice in a row leave the same line on the screen.
        again = possible_scores(previous.choice, previous.hand, self._values)
        again &= possible_scores(turn.choice, turn.hand, self._values)
        new = shown - (display.always | lines_of(previous, window))
        return new | Counter(line for line in lines if line[1] in again)

    def _explained(self, turn: Turn) -> set[int]:
        """Numbers that may be new on the screen for other reasons than this turn's points."""
        seats = self._stage.seats
        near = turn.game.turns[max(turn.index - seats + 1, 0) : turn.index + seats]
        others = [possible_scores(each.choice, each.hand, self._values) for each in near if each is not turn]
        round_number = turn.index // seats + 1
        keys = [int(entry.key) for entry in turn.entries if entry.key and entry.key.isdigit()]
        keys += range(len(BOXES) + 1) if self._stage.keys.renumbers else ()
        return {round_number, round_number + 1, *keys}.union(*others)

    def _without_upper_bonus(self, turn: Turn, value: int) -> int:
        possible = possible_scores(turn.choice, turn.hand, self._values)
        rest = value - self._values.upper_bonus
        if value in possible or rest not in possible:
            return value
        upper = [each for each in turn.game.of_seat(turn.seat) if each.index <= turn.index and each.choice in UPPER]
        earned = sum(max(possible_scores(each.choice, each.hand, self._values)) for each in upper)
        return rest if turn.choice in UPPER or earned >= self._values.upper_bonus_from else value


def _previous(turn: Turn) -> Turn | None:
    return next((each for each in reversed(turn.game.turns[: turn.index]) if each.seat == turn.seat), None)


def _common(screens: Sequence[Lines]) -> Lines:
    common = screens[0].copy() if screens else Counter()
    for lines in screens:
        common &= lines
    return common
