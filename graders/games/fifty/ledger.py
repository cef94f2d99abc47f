"""Holds each shown score against the one shown before it, and finds the roll that is to blame for a difference."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from ...reading.slots import Shown
from .game import Game, Scene
from .rules import PLAIN, SEATS, Seat, check_for, kind_of, score_after
from .scoreboard import Scoreboard

Known = tuple[int | None, ...]


class Stretch(NamedTuple):
    """The rolls between two showings of one player's score."""

    game: Game
    owner: Seat
    scenes: list[Scene]
    start: int
    expected: int
    shown: Shown

    @property
    def doubles(self) -> list[Scene]:
        return [scene for scene in self.scenes if kind_of(scene.roll)]


class Slip(NamedTuple):
    stretch: Stretch
    scene: Scene  # the roll that is to blame

    @property
    def length(self) -> int:
        return self.stretch.game.scenes.index(self.stretch.scenes[-1]) + 1


@dataclass
class Ledger:
    board: Scoreboard
    slips: defaultdict[str, list[Slip]] = field(default_factory=lambda: defaultdict(list))  # by check
    proven: set[tuple[Seat, int]] = field(default_factory=set)  # roller and kind, seen to work where it matters
    unexplained: list[Stretch] = field(default_factory=list)
    _faulty_kinds: set[int] = field(default_factory=set)
    # By roller and kind, what a double was seen to add; None stands for a change to the other player's score.
    _changes: defaultdict[tuple[Seat, int], set[int | None]] = field(default_factory=lambda: defaultdict(set))

    def known_scores(self, game: Game) -> list[Known]:
        """Both scores after each roll: as shown, else as this program scores, and None where that cannot be told."""
        known = []
        scores: list[int | None] = [0, 0]
        for scene in game.scenes:
            scores = self._scores_after(scores, scene)
            for seat, shown in self.board.read(scene).items():
                scores[seat] = shown.value
            known.append(tuple(scores))
        return known

    def _scores_after(self, scores: list[int | None], scene: Scene) -> list[int | None]:
        kind, own = kind_of(scene.roll), scores[scene.seat]
        if kind not in self._faulty_kinds:
            own = None if own is None else score_after(self.board.rules, own, scene.roll)
        elif kind and len(changes := self._changes[scene.seat, kind]) == 1 and None not in changes:
            own = None if own is None else own + (next(iter(changes)) or 0)
        else:
            return [None, None]
        return [own if seat == scene.seat else scores[seat] for seat in SEATS]

    def _blame(self, stretch: Stretch, scene: Scene) -> None:
        kind = kind_of(scene.roll)
        self.slips[check_for(kind)].append(Slip(stretch, scene))
        self._faulty_kinds.add(kind)

    def enter(self, stretches: list[Stretch]) -> None:
        """Take the plainest evidence first, so that a known fault can account for the rest."""
        wrong = sorted((each for each in stretches if each.shown.value != each.expected), key=lambda s: len(s.doubles))
        right = [each for each in stretches if each.shown.value == each.expected]
        self.proven |= {mark for each in right for mark in _proof(each)}
        cleared = {kind_of(each.doubles[0].roll) for each in right if len(each.doubles) == 1}
        for stretch in stretches:
            for scene in stretch.doubles if len(stretch.doubles) == 1 else ():
                change = stretch.shown.value - stretch.start
                if scene.seat == stretch.owner or change:
                    self._changes[scene.seat, kind_of(scene.roll)].add(change if scene.seat == stretch.owner else None)
        for stretch in wrong:
            own = [scene for scene in stretch.scenes if scene.seat == stretch.owner]
            doubles = stretch.doubles
            if not doubles:
                self._blame(stretch, (own or stretch.scenes)[-1])
            elif PLAIN in self._faulty_kinds and not all(kind_of(scene.roll) for scene in own):
                continue
            elif len(doubles) == 1:
                self._blame(stretch, doubles[0])
            elif not any(kind_of(scene.roll) in self._faulty_kinds for scene in doubles):
                suspects = [scene for scene in doubles if kind_of(scene.roll) not in cleared] or doubles
                if len({check_for(kind_of(scene.roll)) for scene in suspects}) == 1:
                    self._blame(stretch, suspects[-1])
                else:
                    self.unexplained.append(stretch)


def audit(board: Scoreboard, games: list[Game]) -> Ledger:
    ledger = Ledger(board)
    ledger.enter([stretch for game in games for stretch in _stretches(board, game)])
    return ledger


def _stretches(board: Scoreboard, game: Game) -> list[Stretch]:
    stretches = []
    since, last = [0, 0], [0, 0]
    for index, (_, _, after, shown) in enumerate(board.follow(game)):
        for seat, number in shown.items():
            stretches.append(Stretch(game, seat, game.scenes[since[seat] : index + 1], last[seat], after[seat], number))
            since[seat], last[seat] = index + 1, number.value
    return stretches


def _proof(stretch: Stretch) -> set[tuple[Seat, int]]:
    """The owner's rolls that a right stretch vouches for. A score that stays at 0 proves nothing."""
    if not (stretch.start or stretch.expected):
        return set()
    return {(scene.seat, kind_of(scene.roll)) for scene in stretch.scenes if scene.seat == stretch.owner}
