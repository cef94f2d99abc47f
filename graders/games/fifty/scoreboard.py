"""Learns which numbers on a program's screens are the two scores.

A score is the number that follows one player's history better than any rival account of it: the points of the roll,
the score before it, the leader's score, or a constant. Each scene is held against the scores that the program last
showed, so one wrong rule spoils few scenes.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ...reading.slots import Shown, Slot
from .game import Game, Scene
from .rules import SEATS, Seat, kind_of, score_after
from .settings import FiftyRules

Place = tuple[Seat, Slot]  # a slot in the scenes of one roller
Scores = tuple[int, ...]

PASSES = 3
LEAST_FIT = 0.5
MOST_DOUBLES = 0.8
FEW = 10  # sightings, as of a number in the closing message


class Role(NamedTuple):
    fit: float
    hits: int
    owner: Seat

    @property
    def is_trusted(self) -> bool:
        return self.fit > LEAST_FIT and self.hits > FEW


class Sighting(NamedTuple):
    value: int
    scene: Scene
    before: Scores
    after: Scores
    history: tuple[tuple[int, ...], ...]  # each seat's doubles so far


@dataclass
class Scoreboard:
    rules: FiftyRules
    roles: dict[Place, Role] = field(default_factory=dict)
    _read: dict[Scene, dict[Seat, Shown]] = field(default_factory=dict)

    def read(self, scene: Scene) -> dict[Seat, Shown]:
        """The scores that a scene shows, each from its most trusted place."""
        if scene not in self._read:
            found = [(role, shown) for shown in scene.numbers if (role := self.roles.get((scene.seat, shown.slot)))]
            found.sort(key=lambda each: each[0])
            own = [(role, shown) for role, shown in found if role.owner == scene.seat or not scene.shares_text]
            self._read[scene] = {role.owner: shown for role, shown in own}
        return self._read[scene]

    def reads(self, seat: Seat) -> bool:
        return any(role.owner == seat for role in self.roles.values())

    def follow(self, game: Game) -> Iterator[tuple[Scene, Scores, Scores, dict[Seat, Shown]]]:
        """Each scene, with the scores before it, the scores that the rules then give, and those that it shows."""
        scores = [0, 0]
        for scene in game.scenes:
            before = tuple(scores)
            scores[scene.seat] = score_after(self.rules, scores[scene.seat], scene.roll)
            shown = self.read(scene)
            yield scene, before, tuple(scores), shown
            for seat, number in shown.items():
                scores[seat] = number.value

    def agreement(self, games: list[Game]) -> tuple[int, int]:
        """How many changes of score it shows as the rules give them, and how many scores it shows otherwise."""
        right = wrong = 0
        for game in games:
            last = [0, 0]
            for _, _, after, shown in self.follow(game):
                for seat, number in shown.items():
                    right += last[seat] != number.value == after[seat]
                    wrong += number.value != after[seat]
                    last[seat] = number.value
        return right, wrong


def learn_scoreboard(rules: FiftyRules, games: list[Game], dice: set[Place]) -> Scoreboard:
    board = Scoreboard(rules)
    for attempt in range(PASSES):
        sightings = _sightings(board, games, dice)
        least_fit = LEAST_FIT if attempt else 0.0
        roles = {place: role for place, seen in sightings.items() if (role := _role(seen)) and role.fit > least_fit}
        for seat in SEATS:
            trusted = [place for place, role in roles.items() if role.owner == seat and role.is_trusted]
            if not any(roller == seat for roller, _ in trusted):
                roles |= _adding_doubles(rules, games, sightings, seat)
            if not trusted:
                roles = _following_history(sightings, seat) | roles
        board = Scoreboard(rules, roles)
        if not board.agreement(games)[1]:
            break
    return Scoreboard(rules, board.roles | _stuck_scores(board, games, sightings))


def _sightings(board: Scoreboard, games: list[Game], dice: set[Place]) -> dict[Place, list[Sighting]]:
    sightings: defaultdict[Place, list[Sighting]] = defaultdict(list)
    for game in games:
        history: list[tuple[int, ...]] = [(), ()]
        for scene, before, after, _ in board.follow(game):
            if kind := kind_of(scene.roll):
                history[scene.seat] += (kind,)
            so_far = tuple(history)
            for shown in scene.numbers:
                if (place := (scene.seat, shown.slot)) not in dice:
                    sightings[place].append(Sighting(shown.value, scene, before, after, so_far))
    return sightings


def _role(seen: list[Sighting]) -> Role | None:
    values = Counter(each.value for each in seen)
    if len(values) < 2:
        return None
    hits = [sum(each.value == each.after[seat] for each in seen) for seat in SEATS]
    owner = seen[0].scene.seat if hits[0] == hits[1] else hits.index(max(hits))
    if len({each.value for each in seen if each.value == each.after[owner]}) < 2:
        return None
    if hits[owner] <= max(values.values()) or _follows_the_roll(seen):
        return None
    rivals = (
        sum(each.value == each.before[owner] for each in seen),
        sum(each.value == max(each.after) for each in seen),
        sum(each.value == min(each.after) for each in seen),
        sum(each.value == abs(each.after[0] - each.after[1]) for each in seen),
        sum(each.value == sum(each.after) for each in seen),
        sum(each.value == each.after[each.scene.seat] - each.before[each.scene.seat] for each in seen),
    )
    return Role(hits[owner] / len(seen), hits[owner], owner) if hits[owner] >= max(rivals) else None


def _follows_the_roll(seen: list[Sighting]) -> bool:
    """Whether the roll alone gives the number, though the same roll came at different scores."""
    by_roll = {(each.scene.roll, each.value) for each in seen}
    return len(by_roll) == len(dict(by_roll)) < len({(each.scene.roll, each.after) for each in seen})


def _following_history(sightings: dict[Place, list[Sighting]], seat: Seat) -> dict[Place, Role]:
    """Where the points are too wrong to fit: numbers that start at 0 and move with this seat's doubles alone."""
    roles = {}
    for place, seen in sightings.items():
        by_history = {(each.history[seat], each.value) for each in seen}
        is_function = len(by_history) == len(dict(by_history)) < len(seen)
        values = {value for _, value in by_history}
        if is_function and dict(by_history).get(()) == 0 and len(values) > 1 and not _follows_the_roll(seen):
            roles[place] = Role(LEAST_FIT, max(values), seat)  # a score climbs higher than a count of doubles
    return roles


def _adding_doubles(
    rules: FiftyRules, games: list[Game], sightings: dict[Place, list[Sighting]], seat: Seat
) -> dict[Place, Role]:
    """Where plain rolls change the score: numbers that this seat's doubles raise from their own last value."""
    right: Counter[Slot] = Counter()
    tried: Counter[Slot] = Counter()
    for game in games:
        last: dict[Slot, int] | None = None
        for scene in (scene for scene in game.scenes if scene.seat == seat):
            values = {shown.slot: shown.value for shown in scene.numbers if (seat, shown.slot) in sightings}
            for slot, value in values.items() if kind_of(scene.roll) else ():
                if last is None or slot in last:
                    tried[slot] += 1
                    right[slot] += value == score_after(rules, last[slot] if last else 0, scene.roll)
            last = values
    return {
        (seat, slot): Role(right[slot] / count, right[slot], seat)
        for slot, count in tried.items()
        if right[slot] > max(FEW, MOST_DOUBLES * count) and not _follows_the_roll(sightings[seat, slot])
    }


def _stuck_scores(board: Scoreboard, games: list[Game], sightings: dict[Place, list[Sighting]]) -> dict[Place, Role]:
    """A score that never leaves 0, beside one that works, is still a score if its owner never wins either."""
    roles = {}
    for seat in SEATS:
        if board.reads(seat) or not board.reads(1 - seat):
            continue
        wins = any(game.fate == "over" and game.scenes and game.scenes[-1].seat == seat for game in games)
        if wins and not _scores_for_both(board, games, 1 - seat):
            continue
        for place, seen in sightings.items():
            kinds = {kind_of(each.scene.roll) for each in seen}
            if place[0] == seat and len(kinds) > 2 and not any(each.value for each in seen):
                roles[place] = Role(LEAST_FIT, len(seen), seat)
    return roles


def _scores_for_both(board: Scoreboard, games: list[Game], seat: Seat) -> bool:
    return any(
        scene.seat != seat and seat in shown and shown[seat].value > after[seat]
        for game in games
        for scene, _, after, shown in board.follow(game)
    )
