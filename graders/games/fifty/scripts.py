"""The games to stage, worked out from the rules."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, permutations

from ...engine.dice import FACES
from .rules import PLAIN, SEATS, Roll, Seat, gain, kind_of, score_after, shortest_paths
from .settings import FiftyRules

Move = tuple[Seat, Roll]

RANDOM_GAMES = 2
RANDOM_ROLLS = 50


@dataclass(frozen=True)
class TurnOrder:
    """After which rolls, by seat and kind, the same player rolls again. The rules have none."""

    again: frozenset[tuple[Seat, int]] = frozenset()

    def after(self, seat: Seat, roll: Roll) -> Seat:
        return seat if (seat, kind_of(roll)) in self.again else 1 - seat

    def seats(self, rolls: list[Roll]) -> list[Seat]:
        seats = [0]
        for roll in rolls[:-1]:
            seats.append(self.after(seats[-1], roll))
        return seats[: len(rolls)]


@dataclass
class Scripts:
    rules: FiftyRules
    faces: list[int]  # that the program's dice can show
    order: TurnOrder

    def __post_init__(self) -> None:
        # Filling rolls keep clear of the faces with rules of their own, where a fault is likeliest.
        quiet = [face for face in self.faces if face not in (3, 6)]
        self._fillers = list(permutations(quiet if len(quiet) > 1 else self.faces, 2))
        self._scoring = sorted((face for face in self.faces if gain(self.rules, face)), key=self._gain)

    def _gain(self, face: int) -> int:
        return gain(self.rules, face)

    def rolls(self, moves: list[Move]) -> list[Roll]:
        """The moves, with plain rolls between them to pass the dice, and two after them to read both scores."""
        fillers = cycle(self._fillers)
        rolls: list[Roll] = []
        up = 0
        for seat, roll in moves:
            if up != seat:
                rolls.append(next(fillers))
                up = self.order.after(up, rolls[-1])
            rolls.append(roll)
            up = self.order.after(up, roll)
        return [*rolls, next(fillers), next(fillers)]

    def single(self, seat: Seat, face: int) -> list[Roll]:
        return self.rolls(_doubles(seat, [face]))

    def primed(self, seat: Seat, times: int = 1) -> list[Move]:
        """The smallest double, where that many of it do not win."""
        fits = self._scoring and times * self._gain(self._scoring[0]) < self.rules.target
        return _doubles(seat, self._scoring[:1] * times) if fits else []

    def scoring_games(self) -> Iterator[list[Roll]]:
        both = self.primed(0) + self.primed(1)
        yield self.rolls(both + [(seat, roll) for roll in permutations(self.faces, 2) for seat in SEATS])
        for seat in SEATS:
            other = self.primed(1 - seat)
            for face in self.faces:
                if face in (3, 6) or not gain(self.rules, face):
                    yield self.rolls(sorted(self.primed(seat) + other) + _doubles(seat, [face]))
            yield from self._chains(seat, self.primed(1 - seat, 2) or other)

    def _chains(self, seat: Seat, start: list[Move]) -> Iterator[list[Roll]]:
        """Every double on top of an earlier score, each read by itself, in as few games as the target allows."""
        fresh = start + self.primed(seat)
        moves = list(fresh)
        for face in sorted(self.faces, key=lambda face: (not self._gain(face), self._gain(face))):
            test = [(seat, (face, face)), (1 - seat, self._fillers[0]), (seat, self._fillers[-1])]
            if moves != fresh and self._score(seat, moves + test) >= self.rules.target:
                yield self.rolls(moves)
                moves = list(fresh)
            moves += test
        yield self.rolls(moves)

    def _score(self, seat: Seat, moves: list[Move]) -> int:
        score = 0
        for roller, roll in moves:
            score = score_after(self.rules, score, roll) if roller == seat else score
        return score

    def winning_games(self, seat: Seat) -> Iterator[list[Roll]]:
        """Wins on the target, past it, and from just below it with the other player just below it too."""
        if not self._scoring:
            return
        target, paths = self.rules.target, shortest_paths(self.rules, self._scoring)
        below = paths[max(score for score in paths if score < target)]
        past = min((score for score in paths if score > target), key=lambda score: len(paths[score]), default=target)
        # A program that plays on past the target gets more doubles, so that its closing message is seen all the same.
        spare = [(seat, self._fillers[0]), *_doubles(seat, self._scoring[-1:] * 3)]
        if target in paths:
            yield self.rolls(_doubles(seat, paths[target]) + spare)
        yield self.rolls(self.primed(1 - seat) + _doubles(seat, paths[past]) + spare)
        rival = _doubles(1 - seat, below)
        climb = [move for pair in zip(rival, _doubles(seat, below), strict=True) for move in sorted(pair)]
        yield self.rolls([*climb, (seat, self._fillers[0]), *_doubles(seat, self._scoring[:1]), *spare])

    def slow_win(self, seat: Seat) -> list[Roll]:
        """For a program whose best double scores too little."""
        smallest = self._scoring[:1]
        needed = min(self.rules.target // self._gain(smallest[0]) + 2, 60) if smallest else 0
        return self.rolls(_doubles(seat, smallest * needed))

    def random_games(self) -> Iterator[list[Roll]]:
        """Seeded, and richer in doubles than fair dice."""
        for seed in range(RANDOM_GAMES):
            chance = random.Random(seed)
            kinds = chance.choices([PLAIN, *self.faces], [2 * len(FACES)] + [1] * len(self.faces), k=RANDOM_ROLLS)
            plain = list(permutations(self.faces, 2))
            yield [(kind, kind) if kind else chance.choice(plain) for kind in kinds] + self._fillers[:2]


def _doubles(seat: Seat, faces: list[int]) -> list[Move]:
    return [(seat, (face, face)) for face in faces]
