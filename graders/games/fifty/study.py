"""Plays a program through the staged games, and gathers all that was learnt about it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ...engine.dice import FACES
from ...reading.banner import has_banner
from ...reading.winner import read_outcome
from ...terminal.program import Program
from .controls import Controls, dice_drawn
from .dice import DiceReading, read_dice
from .feed import Pacing
from .game import Game, Scene
from .rules import PLAIN, SEATS, Roll, Seat, score_after
from .scoreboard import Scoreboard, learn_scoreboard
from .scripts import Scripts, TurnOrder
from .seats import Seating, read_seating
from .settings import FiftyRules
from .table import Table

EVERY_DOUBLE = frozenset((seat, face) for seat in SEATS for face in FACES)
EVERY_PLAIN = frozenset((seat, PLAIN) for seat in SEATS)


@dataclass
class Study:
    rules: FiftyRules
    table: Table
    dice: DiceReading
    seating: Seating
    order: TurnOrder = field(default_factory=TurnOrder)
    games: list[Game] = field(default_factory=list)
    board: Scoreboard = field(init=False)

    @property
    def scripts(self) -> Scripts:
        return Scripts(self.rules, self.dice.usable_faces, self.order)

    def play(self, rolls: list[Roll]) -> Game:
        seats = self.order.seats(rolls)
        totals = _totals(self.rules, rolls, seats)
        script = [self.dice.throws_for(seat, roll) for seat, roll in zip(seats, rolls, strict=True)]
        game = self.table.play(script, lambda count: count > 0 and max(totals[count - 1]) >= self.rules.target)
        for scene, roll, seat in zip(game.scenes, rolls, seats, strict=False):
            scene.roll, scene.seat = roll, seat
        self._cut_off_next_game(game, totals)
        return game

    def stage(self, scripts: Iterable[list[Roll]]) -> None:
        self.games += [self.play(rolls) for rolls in scripts]

    def reorder(self, order: TurnOrder) -> None:
        self.order = order
        for game in self.games:
            for scene, seat in zip(game.scenes, order.seats([scene.roll for scene in game.scenes]), strict=True):
                scene.seat = seat

    def learn_scores(self) -> None:
        dice = {(seat, slot) for (seat, _), slot in self.dice.slots.items()}
        self.board = learn_scoreboard(self.rules, self.games, dice)

    def _cut_off_next_game(self, game: Game, totals: list[tuple[int, ...]]) -> None:
        """Some programs go straight into another game. That differs from playing on in that the score is gone."""
        usual = [shown.value for scene in self.dice.survey.scenes[2:4] for shown in scene.numbers]
        if has_banner(self.dice.survey.scenes[2].text):
            return
        for index, scene in enumerate(game.scenes[:-2]):
            best = max(totals[index])
            if has_banner(scene.text) or (best >= self.rules.target and self._names_a_winner(scene)):
                following = game.scenes[index + 1 : index + 3]
                values = [shown.value for later in following for shown in later.numbers]
                if values.count(best) <= usual.count(best) and not any(has_banner(later.text) for later in following):
                    game.scenes, game.fate = game.scenes[: index + 1], "over"
                return

    def _names_a_winner(self, scene: Scene) -> bool:
        return read_outcome(scene.text, self.seating.players).winner is not None


def study_program(program: Program, controls: Controls, rules: FiftyRules) -> Study | None:
    """Try the ways in which its draws may fall into rolls, and keep the one under which its scores make most sense."""
    best: Study | None = None
    best_right = best_wrong = 0
    for pacing in controls.pacings():
        if best and not _worth_trying(pacing, best, is_muddled=best_wrong * 2 >= best_right):
            continue
        if study := _study(Table(program, controls, pacing), rules):
            right, wrong = study.board.agreement(study.games)
            # A less likely pacing must be clearly better, since a program's own faults can favour one by chance.
            if best is None or (
                right > best_right / 2 and wrong <= best_wrong // 2 and right - wrong > best_right - best_wrong
            ):
                best, best_right, best_wrong = study, right, wrong
            if best_right and not best_wrong:
                break
    return best


def _worth_trying(pacing: Pacing, best: Study, is_muddled: bool) -> bool:
    controls = best.table.controls
    if pacing.skip != best.table.pacing.skip:
        return is_muddled or pacing.skip == controls.dice_drawn_in_opening
    steps = [step for game in best.games for step in game.transcript.steps[controls.opening_steps :]]
    return any(dice_drawn(step) > 2 for step in steps)


def _study(table: Table, rules: FiftyRules) -> Study | None:
    dice = read_dice(table)
    if dice and dice.is_shown_after_input():
        table.pacing = table.pacing._replace(late=True)
        dice = read_dice(table)
    if dice is None or len(dice.usable_faces) < 2:
        return None
    study = Study(rules, table, dice, read_seating(dice.survey, table.controls.route.names))
    singles = {(seat, face): study.scripts.single(seat, face) for seat in SEATS for face in dice.usable_faces}
    study.stage(singles.values())
    study.reorder(_order_on_screen(study.seating, dict(zip(singles, study.games, strict=True))))
    study.stage(study.scripts.scoring_games())
    if not study.seating.alternates:
        _order_by_scores(study)
    for seat in SEATS:
        first = len(study.games)
        study.stage(study.scripts.winning_games(seat))
        if not any(game.fate == "over" for game in study.games[first:]):
            study.stage([study.scripts.slow_win(seat)])
    study.stage(study.scripts.random_games())
    study.learn_scores()
    return study


def _order_on_screen(seating: Seating, singles: dict[tuple[Seat, int], Game]) -> TurnOrder:
    """From each game with one double: did the same seat make the roll after it?"""
    next_seats = {
        (seat, face): seating.seat_of(game.scenes[seat + 1])
        for (seat, face), game in singles.items()
        if len(game.scenes) > seat + 1
    }
    again = {(seat, face) for (seat, face), following in next_seats.items() if following == seat}
    unseen = singles.keys() - next_seats.keys()
    return TurnOrder(frozenset(again | unseen if len(again) > len(next_seats) / 2 else again))


def _order_by_scores(study: Study) -> None:
    """Where the screen does not say whose turn it is, the order under which the scores add up."""
    merits = {}
    for again in (frozenset(), EVERY_DOUBLE, EVERY_PLAIN, EVERY_DOUBLE | EVERY_PLAIN):
        study.reorder(TurnOrder(again))
        study.learn_scores()
        right, wrong = study.board.agreement(study.games)
        merits[study.order] = (bool(right and not wrong), -len(again) if wrong else right, right)
        if right and not wrong and all(map(study.board.reads, SEATS)):
            return
    study.reorder(max(merits, key=merits.__getitem__))


def _totals(rules: FiftyRules, rolls: list[Roll], seats: list[Seat]) -> list[tuple[int, ...]]:
    """Both scores after each roll, by the rules."""
    scores, totals = [0, 0], []
    for roll, seat in zip(rolls, seats, strict=True):
        scores[seat] = score_after(rules, scores[seat], roll)
        totals.append(tuple(scores))
    return totals


def describe_roll(scene: Scene) -> str:
    return f"{scene.roll[0]} and {scene.roll[1]}"
