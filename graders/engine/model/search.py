"""Searches a model for the situations of its rules, and for the shortest way to each."""

import heapq
import random
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, count, islice
from math import gcd
from typing import Any

from msgspec import Struct

from .model import Model, Parted
from .moves import OVER, PLAYER, Ask, Event, Move, Script, State

MOST_BRANCHES = 600
MOST_MOVES_TRIED, ENOUGH_WITHOUT_NEWS = 20_000, 250
PLAYOUTS, LONGEST_PLAYOUT = 40, 300
MOST_STATES_TO_A_LIMIT = 600
NEAR = (0, -1, 1, -9, 9, -2, 2, -3, 3, -5, 5, -10, 10, -20, 20)


class Means(Struct, frozen=True):
    """What one program lets the grader stage."""

    usable: tuple[tuple[Sequence[Any], tuple[Any, ...]], ...] = ()  # of an ask's options, those that chance can give
    computer: int | None = None  # the player whose choices the program makes


class Search:
    def __init__(self, model: Model, means: Means) -> None:
        self.model, self.means = model, means
        self._branches: dict[State, list[Move]] = {}
        self._fillers: dict[State, list[Move]] = {}
        self._climbs: dict[Hashable, dict[str, Script]] = {}

    def branches(self, state: State) -> list[Move]:
        """The moves that the grader can bring about from here, with each roll's dice in falling order."""
        if state not in self._branches:
            moves = [move for move in self.all_moves(state) if not move.is_open]
            if state[PLAYER] == self.means.computer:
                moves = [move for move in moves if move.passes and len(move.chances) == len(move.events)]
            self._branches[state] = moves
        return self._branches[state]

    def all_moves(self, state: State) -> Iterator[Move]:
        """Counts through the answers to a step's asks, as an odometer does."""
        wheels: list[list[tuple[Any, ...]]] = []
        given: list[tuple[Any, ...]] = []

        def answer(ask: Ask) -> tuple[Any, ...]:
            if len(given) == len(wheels):
                wheels.append(self._answers(ask, [*state, *(values[0] for values in given)]))
            given.append(wheels[len(given)][-1])
            return given[-1]

        for _ in range(MOST_BRANCHES):
            given.clear()
            yield self.model.play(state, answer)
            while wheels and len(wheels[-1]) == 1:
                wheels.pop()
            if not wheels:
                return
            wheels[-1].pop()

    def _answers(self, ask: Ask, known: list[object]) -> list[tuple[Any, ...]]:
        """The last is tried first."""
        usable = dict(self.means.usable).get(ask.options)
        if ask.kind == "roll":
            return list(_rolls(usable or ask.options, ask.dice))
        if ask.kind == "secret":
            low, size = ask.options[0], len(ask.options)
            return [(value,) for value in reversed(usable or (low + size * 2 // 5, low, low + size - 1))]
        if ask.kind == "number":
            low, high = (min(usable), max(usable)) if usable and len(usable) > 1 else (ask.options[0], ask.options[-1])
            counts = {fact.place for fact in self.model.facts}
            hidden = [each for place, each in enumerate(known) if place > OVER and place not in counts]
            near = [each + gap for gap in NEAR for each in hidden if type(each) is int]
            return [(value,) for value in reversed(dict.fromkeys([*near, low, high])) if low <= value <= high]
        return [(option,) for option in reversed(usable if usable and ask.kind == "pick" else ask.options)]

    @cached_property
    def shortest(self) -> dict[Hashable, dict[Hashable, Script]]:
        """By situation and then by outcome, the shortest game found that ends with such a move."""
        found: defaultdict[Hashable, dict[Hashable, Script]] = defaultdict(dict)
        unreached = set(self.model.book.rules)

        def note(script: Script) -> bool:
            move = script[-1]
            unreached.difference_update(move.rules, (test.rule for test in move.tests))
            known, outcome = found[move.situation], move.outcome
            is_news = outcome not in known
            if is_news or len(script) < len(known[outcome]):
                known[outcome] = script
            return is_news

        stale = 0
        for script in islice(self._novel_paths(), MOST_MOVES_TRIED):
            stale = 0 if note(script) else stale + 1
            if stale > ENOUGH_WITHOUT_NEWS and not unreached:
                break
        is_race = self._is_race([script[-1] for known in found.values() for script in known.values()])
        for seed in range(-1, PLAYOUTS if unreached or not is_race else -1):
            # These reach what takes two things at once, such as the last round with player 2 ahead.
            script = self.random_game(seed, LONGEST_PLAYOUT) if seed >= 0 else self._quietest_game()
            for length in range(len(script)):
                note(script[: length + 1])
        return dict(found)

    @cached_property
    def is_race(self) -> bool:
        """Whether the game is to bring a value to a limit, which whoever does so first wins."""
        return self._is_race(self.samples)

    def _is_race(self, moves: list[Move]) -> bool:
        try:
            ends = [self.model.replay(move.before, move.events, limits=True) for move in moves if move.limits]
        except Parted:
            return False
        return bool(ends) and all(self.model.players == 1 or move.winner == move.mover for move in ends)

    @cached_property
    def samples(self) -> list[Move]:
        return [script[-1] for by_outcome in self.shortest.values() for script in by_outcome.values()]

    @cached_property
    def asks(self) -> list[Ask]:
        return list(dict.fromkeys(event.ask for move in self.samples for event in move.events))

    def _novel_paths(self) -> Iterator[Script]:
        """Breadth first, through the states in which some part has a value that it never had for that player."""
        seen = set(_features(self.model.start))
        queue: deque[tuple[State, Script]] = deque([(self.model.start, [])])
        while queue:
            state, path = queue.popleft()
            for move in self.branches(state):
                yield [*path, move]
                if not move.ends and not seen.issuperset(features := _features(move.after)):
                    seen.update(features)
                    queue.append((move.after, [*path, move]))

    def _quietest_game(self) -> Script:
        script: Script = []
        while len(script) < LONGEST_PLAYOUT and not (script and script[-1].ends):
            if not (moves := self.branches(script[-1].after if script else self.model.start)):
                break
            script.append(min(moves, key=self._change))
        return script

    def random_game(self, seed: int, longest: int) -> Script:
        """Each rule is as likely as another, so rare rolls come often."""
        chance, state = random.Random(seed), self.model.start
        script: Script = []
        while len(script) < longest and (moves := self.branches(state)):
            rule = chance.choice(sorted({move.rule for move in moves}))
            script.append(chance.choice([move for move in moves if move.rule == rule]))
            state = script[-1].after
            if script[-1].ends:
                break
        return script

    @cached_property
    def quiet_rules(self) -> frozenset[str]:
        """Those under which no number on the screen ever changes."""
        loud = {move.rule for move in self.samples if self._change(move, owned_too=True) or move.ends}
        return frozenset(move.rule for move in self.samples) - loud

    def filler(self, state: State, turn: int = 0) -> Move | None:
        """A move that changes as little as can be and passes the turn. `turn` chooses among equally quiet ones."""
        if state != self.model.start and (move := self._pass(state, turn)):
            return move
        if state not in self._fillers:
            costs = {move: self.loudness(move) for move in self.branches(state) if not move.ends}
            least = min(costs.values(), default=None)
            self._fillers[state] = [move for move, cost in costs.items() if cost == least]
        moves = self._fillers[state]
        return moves[turn % len(moves)] if moves else None

    def _pass(self, state: State, turn: int) -> Move | None:
        """A filler of the first move that here too only passes the turn, which saves trying every move."""
        like = self.filler(self.model.start, turn)
        if not like or not like.passes or like.after[1:] != like.before[1:] or self.model.odd_turns:
            return None
        try:
            move = self.model.replay(state, like.events)
        except Parted:
            return None
        is_alike = (move.events, move.rules, move.passes) == (like.events, like.rules, True) and not move.is_open
        return move if is_alike and move.after[1:] == state[1:] else None

    def loudness(self, move: Move) -> tuple[int, ...]:
        faces = [value for event in move.chances for value in event.values]
        special = sum(face in self._special_faces for face in faces) + (move.outcome in self._sudden_endings)
        return self._change(move), not move.passes, move.rule not in self.quiet_rules, special

    def _change(self, move: Move, owned_too: bool = False) -> int:
        if move.after[1:] == move.before[1:]:
            return 0
        facts = [fact for fact in self.model.facts if fact.when != "game ends" and (owned_too or not fact.rule)]
        return sum(abs(fact.of(move.after) - fact.of(move.before)) for fact in facts)

    @cached_property
    def _special_faces(self) -> set[object]:
        """Those of the rolls that have a rule to themselves, where a fault is likeliest."""
        outcomes = Counter(rule for rule, _ in {(move.rule, move.outcome) for move in self.samples})
        lone = [move for move in self.samples if outcomes[move.rule] == 1]
        return {value for move in lone for event in move.chances for value in event.values}

    @cached_property
    def _sudden_endings(self) -> set[Hashable]:
        return {move.outcome for move in self.branches(self.model.start) if move.ends}

    def climb(self, start: State, player: int, avoid: frozenset[Hashable], longest_turn: int) -> dict[str, Script]:
        """Ways to bring this player "below" a limit (as near as can be), "on" it and "past" it, best first."""
        if (key := (start, player, avoid, longest_turn)) in self._climbs:
            return self._climbs[key]
        found = self._climbs[key] = {}
        order, seen, nearest = count(), {(start, 0)}, None
        grain = 0  # every gap so far is a multiple of it, so none is likely to be smaller
        queue: list[tuple[int, int, int, State, int, Script]] = [(0, 0, next(order), start, 0, [])]
        for _ in range(MOST_STATES_TO_A_LIMIT):
            if not queue or (nearest == grain and len(found) == 3):
                break
            _, _, _, state, in_turn, path = heapq.heappop(queue)
            filler = self.filler(state, len(path))
            moves = self.branches(state) if state[PLAYER] == player else [filler] if filler else []
            for move in sorted(moves, key=lambda move: move != filler):
                if move != filler and (move.mover, move.rule) in avoid:
                    continue
                for test in move.limits if move.mover == player else ():
                    gap = test.limit - test.value
                    grain = gcd(grain, gap)
                    if gap <= 0:
                        found.setdefault("past" if gap else "on", [*path, move])
                    elif not move.ends and (nearest is None or gap < nearest):
                        found["below"], nearest = [*path, move], gap
                length = in_turn + 1 if move.after[PLAYER] == move.mover else 0
                if not move.ends and length < longest_turn and (move.after, length) not in seen:
                    seen.add((move.after, length))
                    height = sum(_numbers_in(move.after[3:]))
                    heapq.heappush(queue, (-height, len(path), next(order), move.after, length, [*path, move]))
        return found


def turned(model: Model, move: Move) -> Move:
    """With each roll's dice the other way round."""
    return model.replay(move.before, tuple(Event(event.ask, event.values[::-1]) for event in move.events))


@lru_cache(maxsize=32)
def _rolls(faces: Sequence[int], dice: int) -> list[tuple[int, ...]]:
    return [roll[::-1] for roll in sorted(combinations_with_replacement(faces, dice))]


def _features(state: State) -> list[Hashable]:
    return [
        (state[PLAYER], place, index, item)
        for place, part in enumerate(state)
        for index, item in enumerate(part if isinstance(part, tuple) else (part,))
    ]


def _numbers_in(parts: Sequence[Any]) -> Iterator[int]:
    for part in parts:
        if isinstance(part, tuple):
            yield from _numbers_in(part)
        elif isinstance(part, int):
            yield part
