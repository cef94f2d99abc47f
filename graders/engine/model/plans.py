"""The games to stage, worked out from the rules."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from functools import cache, cached_property, lru_cache

from msgspec import Struct

from .model import Model, Parted
from .moves import PLAYER, Move, Script, State
from .search import Means, Search, turned

FEW_OUTCOMES, FEW_ENDINGS, MOST_OUTCOMES = 6, 15, 36
MOST_TOURS, LONGEST_TOUR, NEARBY = 16, 150, 60
SHORT_TURN, LONG_TURN = 4, 1000
RANDOM_GAMES, RANDOM_MOVES = 2, 30
MOST_DELAYS = 20
STEADY_MOVES = 16
PLANS_KEPT = 8  # each takes some MB, and a class brings many kinds of faulty dice
SPARE_MOVES, SLOW_MOVES = 4, 60


class Plan(Struct, frozen=True, dict=True):
    search: Search

    @property
    def model(self) -> Model:
        return self.search.model

    def padded(self, script: Script, moves: int | None = None) -> Script:
        """With quiet moves after it, by default one for each player, in which to read what it did."""
        script = list(script)
        for _ in range(self.model.players if moves is None else moves):
            state = self.state_after(script)
            if (script and script[-1].ends) or not (move := self.search.filler(state, len(script))):
                break
            script.append(move)
        return script

    def state_after(self, script: Script) -> State:
        return self.model.going_on(script[-1]).after if script else self.model.start

    def steady(self, length: int) -> Script:
        """A game that goes on and on, and rolls at every move. Where players choose, they do so at every move."""
        script: Script = []
        while len(script) < length:
            state = self.state_after(script)
            moves = [move for move in self.search.branches(state) if move.chances and not move.ends]
            keeping = [move for move in moves if not move.passes and self.has_choices and self.model.players > 1]
            move = keeping[-1 - len(script) % min(len(keeping), 2)] if keeping else None
            if not (move := move or self._lasting_filler(script)):
                return script or self.search.branches(state)[:1]
            script.append(move)
        return script

    def _lasting_filler(self, script: Script) -> Move | None:
        """One that also ends nothing for a program that draws a roll or two which it never uses."""
        fillers = [self.search.filler(self.state_after(script), len(script) + turn) for turn in range(MOST_OUTCOMES)]
        for move in filter(None, fillers):
            if not any(each.ends for start in (1, 2) for each in self.model.retrace([*script, move][start:])):
                return move
        return fillers[0]

    @cached_property
    def has_choices(self) -> bool:
        return any(ask.kind == "choose" for ask in self.search.asks)

    @cached_property
    def singles(self) -> list[Script]:
        """For each situation, the shortest game: one for each of its outcomes, where those are few."""
        scripts = []
        for by_outcome in self.search.shortest.values():
            games = sorted(by_outcome.values(), key=len)
            last = games[0][-1]
            if last.ends and last.limits and self.search.is_race:
                continue
            few = (FEW_ENDINGS if len(games[0]) <= SHORT_TURN else 1) if last.ends else FEW_OUTCOMES
            scripts += games if len(games) <= few else games[:: len(games) // few + 1] if last.ends else games[:1]
        return sorted(map(self._quietly, scripts), key=len)

    def _quietly(self, script: Script) -> Script:
        """With quiet moves in place of all but the last, if that is then still the same situation."""
        lead = self.padded([], len(script) - 1)
        last = script[-1]
        moves = self.search.branches(self.state_after(lead))
        same = [move for move in moves if (move.situation, move.events) == (last.situation, last.events)]
        return lead + same[:1] if same and len(lead) == len(script) - 1 else script

    @cached_property
    def endings(self) -> list[Move]:
        """A last move of each kind that was found."""
        games = [game for player in range(self.model.players) for game in self.limit_games(player)]
        return [move for move in (*self.search.samples, *(game[-1] for game in games)) if move.ends]

    @cached_property
    def names_winner(self) -> bool:
        tested = [move for move in self.search.samples if move.limits]
        reached = [self.model.replay(move.before, move.events, limits=True) for move in tested[:1]]
        return any(move.winner is not None for move in (*reached, *self.search.samples))

    @cached_property
    def limit_rule(self) -> str:
        return next((test.rule for move in self.search.samples for test in move.limits), "")

    @cached_property
    def limit(self) -> int | None:
        return next((test.limit for move in self.search.samples for test in move.limits), None)

    @cached_property
    def short_games(self) -> list[Script]:
        """The singles, but for those that another one begins with."""
        scripts = [self.padded(script) for script in self.singles]
        starts = {tuple(script[:length]) for script in scripts for length in range(1, len(script))}
        return [list(script) for script in dict.fromkeys(map(tuple, scripts)) if script not in starts]

    @cached_property
    def long_games(self) -> list[Script]:
        games = [self.padded(self.search.random_game(seed, RANDOM_MOVES)) for seed in range(RANDOM_GAMES)]
        long_turn = [self.padded(self.steady(STEADY_MOVES))] if self.has_choices else []
        return [*self._tours(), *self._delayed_endings(), *long_turn, *games, *self._sweeps()]

    def _sweeps(self) -> Iterator[Script]:
        """Each number that is worth typing, since a program's branches may leave a gap between "near" and "far"."""
        for start in (script for script in self.singles if script[-1].events[-1].ask.kind == "secret"):
            left = [move.events for move in self.search.branches(start[-1].after) if not move.ends]
            while left:
                script = list(start)
                while moves := [move for move in self.search.branches(script[-1].after) if move.events in left]:
                    script.append(moves[0])
                    left.remove(moves[0].events)
                yield script

    def is_telling(self, move: Move) -> bool:
        """A fault of `=` for `+=`, or of the wrong player, shows only where no number is 0."""
        return all(fact.of(move.before) for fact in self.model.facts if fact.when != "game ends")

    def telling_game(self, mover: int, rule: str, avoid: frozenset[Hashable] = frozenset()) -> Script:
        """The shortest one for that rule; empty where the rules allow none."""
        way = self._way(
            self.model.start, lambda move: (move.mover, move.rule) == (mover, rule) and self.is_telling(move), avoid
        )
        return self.padded(way) if way else []

    def _tours(self) -> Iterator[Script]:
        """Every outcome of every rule where it tells most, each read by itself, in as few games as will do."""
        wanted = {
            (situation, outcome)
            for situation, by_outcome in self.search.shortest.items()
            for outcome, script in list(by_outcome.items())[:MOST_OUTCOMES]
            if not script[-1].ends and script[-1].mover != self.search.means.computer
        }

        def is_wanted(move: Move) -> bool:
            return self.is_telling(move) and (move.situation, move.outcome) in wanted

        for _ in range(MOST_TOURS):
            script: Script = []
            while len(script) < LONGEST_TOUR and (way := self._way(self.state_after(script), is_wanted)):
                wanted.remove((way[-1].situation, way[-1].outcome))
                script += way
                if way[-1].rule not in self.search.quiet_rules:
                    script = self.padded(script)
                elif self.model.facts and turned(self.model, way[-1]) != way[-1]:
                    script += self._again_turned(script)
            if not script:
                return
            yield self.padded(script) if script[-1].rule in self.search.quiet_rules else script

    def _again_turned(self, script: Script) -> Script:
        """The last roll with its dice the other way round, which falls to the next player."""
        try:
            move = self.model.replay(script[-1].after, turned(self.model, script[-1]).events)
        except Parted:
            return []
        return [move] if turned(self.model, move) in self.search.branches(move.before) else []

    def _way(
        self, start: State, is_wanted: Callable[[Move], bool], avoid: frozenset[Hashable] = frozenset()
    ) -> Script | None:
        """The nearest wanted move. Of several, the one that leaves the most room before a limit."""
        queue: deque[Script] = deque([[]])
        outline = cache(self._outline)
        seen = {outline(start)}
        while queue and len(seen) < NEARBY:
            path = queue.popleft()
            for move in self._by_quiet(path[-1].after if path else start):
                if is_wanted(move):
                    return [*path, move]
                is_sound = (move.mover, move.rule) not in avoid or move.rule in self.search.quiet_rules
                if is_sound and outline(move.after) not in seen:
                    seen.add(outline(move.after))
                    queue.append([*path, move])
        return None

    def _outline(self, state: State) -> State:
        return self.model.with_values(state, {fact: int(bool(fact.of(state))) for fact in self.model.facts})

    def _by_quiet(self, state: State) -> list[Move]:
        filler, values = self.search.filler(state), self.model.values

        @cache
        def loudness(after: State) -> tuple[bool, int]:
            changes = [new - old for old, new in zip(values(state), values(after), strict=True)]
            return any(change < 0 for change in changes), sum(changes)

        moves = [move for move in self.search.branches(state) if not move.ends]
        return sorted(moves, key=lambda move: (move != filler, loudness(move.after)))

    def _delayed_endings(self) -> Iterator[Script]:
        """Each ending again after quiet moves: after every number of them, where the closing gives a count."""
        counts = any(fact.when == "game ends" for fact in self.model.facts)
        for script in {script[-1].situation: script for script in self.singles[::-1] if script[-1].ends}.values():
            for delay in range(1, MOST_DELAYS) if counts else [2]:
                longer = self.padded(script[:-1], delay)
                moves = self.search.branches(self.state_after(longer))
                last = next((move for move in moves if move.situation == script[-1].situation), None)
                if last and len(longer) == len(script) - 1 + delay:
                    yield [*longer, last]

    def limit_games(self, player: int, avoid: frozenset[Hashable] = frozenset()) -> list[Script]:
        """Games that end on the limit, past it, and from just below it with the other player just below it too.

        `avoid` holds the movers and rules that the program gets wrong.
        """

        def climb(start: Script, climber: int, longest_turn: int = SHORT_TURN) -> dict[str, Script]:
            found = self.search.climb(self.state_after(start), climber, avoid, longest_turn)
            return {edge: start + path for edge, path in found.items()}

        if not self.search.is_race:
            return []
        alone = climb([], player) or climb([], player, LONG_TURN)
        rival = climb([], 1 - player).get("below", []) if self.model.players > 1 else []
        close = climb(rival, player).get("below") or alone.get("below", [])
        finish = climb(self.padded(close, 1), player)
        games = [alone.get("on"), alone.get("past"), finish.get("on") or finish.get("past")]
        return [list(game) for game in dict.fromkeys(tuple(game) for game in games if game)]

    def slow_win(self, player: int, rival_follows: bool = False) -> Script:
        """For a program that scores too little or plays too far: the best move again and again, past the limit."""
        return self.with_spare(next(iter(self.limit_games(player)), []), SLOW_MOVES, rival_follows)

    @cached_property
    def finished_games(self) -> list[Script]:
        """For a program that shows its numbers only at the end: each situation, and then the shortest way there."""
        kinds = sorted({(move.mover, move.rule) for move in self.search.samples})
        games = []
        for script in [*self.short_games, *(self.telling_game(*kind) for kind in kinds)] if self.search.is_race else []:
            for player in {move.mover for move in script[-self.model.players - 1 :][:1]}:
                ways = self.search.climb(self.state_after(script), player, frozenset(), SHORT_TURN)
                games += [script + min((ways[edge] for edge in ways.keys() - {"below"}), key=len, default=[])]
        return games

    def with_spare(self, script: Script, most: int = SPARE_MOVES, rival_follows: bool = False) -> Script:
        """An ended game, with moves for a program that plays on: to see its closing, or that it began afresh."""
        if not script or not script[-1].ends:
            return script
        if not script[-1].limits:
            return script + self.fresh_game
        script, player = list(script), script[-1].mover
        spare = 0
        while spare < most and (moves := self.search.branches(state := self.state_after(script))):
            moves = [self.model.going_on(move) for move in moves]
            is_winners = state[PLAYER] == player
            gains = (spare or self.has_choices) if is_winners else (rival_follows and spare > 1)
            script.append(min(moves, key=lambda move: -self._gain(move) if gains else self.search.loudness(move)))
            spare += is_winners or script[-1].after[PLAYER] == state[PLAYER]
        return script

    def _gain(self, move: Move) -> int:
        player = move.mover
        facts = [fact for fact in self.model.facts if fact.owner in (player, None)]
        return sum((fact.of(move.after) - fact.of(move.before)) * (1 + (fact.owner == player)) for fact in facts)

    @cached_property
    def fresh_game(self) -> Script:
        """The shortest whole game, and of those one whose last roll ends nothing later in a game."""
        endings = [script for script in self.singles if script[-1].ends]
        later = {script[-1].outcome for script in endings if len(script) > len(endings[0])}
        return min(endings, key=lambda script: (len(script), script[-1].outcome in later), default=[])


def plan_for(model: Model, means: Means | None = None) -> Plan:
    return _plan_of(model, means or Means())


@lru_cache(maxsize=PLANS_KEPT)
def _plan_of(model: Model, means: Means) -> Plan:
    return Plan(Search(model, means))
