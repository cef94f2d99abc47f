"""Two whole games that each serve several checks.

Such a game counts only if all of it goes as planned, since a fault in it could be any of those checks'. Otherwise each
check plays games of its own.
"""

from collections.abc import Sequence
from functools import cached_property

from .hands import misfit_hand
from .record import StagedGame, TurnPlan, interleaved
from .rules import BONUS, BOXES, DICE, LOWER, SKIP, UPPER
from .scorekeeper import LATER_YAHTZEES, WELL_PAST_THE_BONUS, Scorekeeper


class SharedGames:
    def __init__(self, keeper: Scorekeeper, unknown_keys: Sequence[str]) -> None:
        self._keeper, self._stage = keeper, keeper.stage
        self.unknown_keys = unknown_keys

    @property
    def _may_go_right(self) -> bool:
        keeper, stage = self._keeper, self._stage
        is_whole_game_for_two = (stage.seats, stage.sheets, stage.length) == (2, 2, 2 * len(BOXES))
        return is_whole_game_for_two and keeper.adds_up and all(map(keeper.boxes.passes, BOXES))

    @cached_property
    def refusals(self) -> StagedGame | None:
        """Unknown codes come in the first turns, and every used box in the last.

        The first player passes the mark of the upper bonus, and the second fills every box but chance with 0.
        """
        keeper, stage = self._keeper, self._stage
        if not self._may_go_right or keeper.boxes.refuses_misfits:
            return None
        points = keeper.sheet_with_upper_sum(stage.rules.values.upper_bonus_from + WELL_PAST_THE_BONUS)
        if points is None:
            return None
        zeros = [TurnPlan(hand, (box,)) for box in BOXES if (hand := misfit_hand(box, stage.faces))]
        sheets = [points, [*zeros, keeper.safe_move("chance")]]
        for sheet in sheets:
            sheet[-1] = sheet[-1]._replace(choices=tuple(move.choices[0] for move in sheet))
        game = stage.play(after_unknown_keys(interleaved(sheets), self.unknown_keys, stage.seats), insists=False)
        return game if len(game.turns) == stage.length and self._went_right(game, 0) else None

    @cached_property
    def skips_and_bonuses(self) -> StagedGame | None:
        """Each player skips twice and claims the later Yahtzees by their code. Between them they fill every box.

        Each also claims a bonus too soon, and with other dice. The first just reaches the mark of the upper bonus.
        """
        keeper, stage = self._keeper, self._stage
        if not self._may_go_right or not {SKIP, BONUS} <= stage.keys.by_choice.keys():
            return None
        at_the_mark = keeper.sheet_with_upper_sum(stage.rules.values.upper_bonus_from)
        if at_the_mark is None or stage.rules.readings.yahtzee_bonus == "automatic":
            return None
        skip, first = TurnPlan(stage.fitting("full_house").hand, (SKIP,)), keeper.safe_move("yahtzee")
        later = [TurnPlan((face,) * DICE, (BONUS,)) for face in stage.faces[:LATER_YAHTZEES]]
        lower_first = [keeper.safe_move(box) for box in (*LOWER, *UPPER)]
        sheets = ([move for move in sheet if move != first] for sheet in (at_the_mark, lower_first))
        plan = interleaved(
            [[skip, _claimed(first), skip, *later[:-1], _claimed(plain), later[-1], *rest] for plain, *rest in sheets]
        )
        game = stage.play(plan, insists=False)
        return game if self._went_right(game, len(later) * stage.rules.values.yahtzee_bonus) else None

    def _went_right(self, game: StagedGame, bonuses: int) -> bool:
        as_planned = all(turn.choice == turn.move.choices[-1] for turn in game.turns)
        return as_planned and all(self._keeper.ends_right(game, seat, bonuses) for seat in range(self._stage.seats))


def _claimed(move: TurnPlan) -> TurnPlan:
    return move._replace(choices=(BONUS, *move.choices))


def after_unknown_keys(plan: Sequence[TurnPlan], unknown: Sequence[str], seats: int) -> list[TurnPlan]:
    """All of them come in the first turn, and two in each turn up to the first player's second."""
    return [
        move._replace(choices=(*(unknown[:2] if index else unknown), *move.choices)) if index <= seats else move
        for index, move in enumerate(plan)
    ]
