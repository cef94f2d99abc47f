"""The experiments, in order: learn to read the program, learn its shuffle, and then stage or seek every situation."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count

from ...terminal.transcript import Luck
from . import staging
from .driving import Driver, Run, fair_luck
from .findings import Findings
from .referee import Game, Referee, Rules
from .rules import DECK_SIZE, HAND_SIZE, PLAYERS, WarShape, higher, rank_order, war_shape
from .settings import WarRules
from .stacking import CalmLuck, Sighting, Stack, dealing_draws, learn_stack
from .staging import Scene, Stage
from .table import Table, learn_table
from .wars import Compare

LEARNING_GAMES, LEARNING_INPUTS = 10, 26
MOST_INPUTS_A_TURN = 8
ENOUGH_PLAIN_TURNS = 75
MOST_REVEALING_GAMES = 8
INPUTS_A_WAR = 10
LONGEST_WAR = 7  # cards that a program may lay for one
LONGEST_GAME = 400  # turns
SEARCH_EFFORT = 12_000


class Campaign:
    def __init__(self, driver: Driver, rules: WarRules) -> None:
        self.driver = driver
        self.order = rank_order(rules)
        self.rules = Rules(war_shape(rules), _by_order(self.order))
        self.own_rules = self.rules  # the program's, so that one wrong rule does not spoil the other checks
        self.stack: Stack | None = None
        self._inputs_a_turn = 1
        self._followed: dict[tuple[Rules, Game], Findings] = {}
        self._seeds = count()
        self.fair_runs, self.table = self._learn_to_read()
        self.games = [Game(run, self.table.read(run.transcript), None) for run in self.fair_runs]

    @property
    def always_the_same(self) -> bool:
        return len({run.transcript.echoed() for run in self.fair_runs[:LEARNING_GAMES]}) == 1

    def play_out(self) -> None:
        if self.always_the_same:
            self.games = [self._play(fair_luck(0), LONGEST_GAME)]
            return
        self.stack = self._learn_to_stack()
        if self.stack:
            self._play_staged(self.stack)
        self._search()

    def findings(self, rules: Rules, games: Iterable[Game] | None = None) -> Findings:
        findings = Findings()
        for game in self.games if games is None else games:
            if (rules, game) not in self._followed:
                self._followed[rules, game] = Referee(self.table, rules, game).follow()
            findings.extend(self._followed[rules, game])
        return findings

    def _learn_to_read(self) -> tuple[list[Run], Table]:
        runs = self._learning_runs()
        table = learn_table([run.transcript for run in runs])
        games = [table.read(run.transcript) for run in runs]
        if turns := max(map(len, games)):
            self._inputs_a_turn = min(max(round(LEARNING_INPUTS / max(turns - 1, 1)), 1), MOST_INPUTS_A_TURN)
        plain_turns = sum(len(table.plain_start(game)) for game in games)
        if turns and plain_turns < ENOUGH_PLAIN_TURNS:  # pauses used up the inputs, or the wars came early
            runs += self._learning_runs()
            runs += self._learning_runs() if plain_turns < ENOUGH_PLAIN_TURNS * 2 // 3 else []
            table = learn_table([run.transcript for run in runs])
        return runs, table

    def _learning_runs(self) -> list[Run]:
        inputs = LEARNING_INPUTS * self._inputs_a_turn
        return [self.driver.play(fair_luck(next(self._seeds)), inputs, learning=True) for _ in range(LEARNING_GAMES)]

    def _play(self, luck: Luck, turns: int) -> Game:
        run = self.driver.play(luck, turns * self._inputs_a_turn + INPUTS_A_WAR)
        showings = self.table.read(run.transcript)
        return Game(run, showings, self.stack.hands(dealing_draws(showings[0])) if self.stack and showings else None)

    def _sightings(self, games: Sequence[Game]) -> list[Sighting]:
        """The pairs up to the first tie, which is still off the top."""
        return [
            Sighting(dealing_draws(shown[0]), [each.pair for each in shown[: len(self.table.plain_start(shown)) + 1]])
            for shown in (game.showings for game in games)
            if shown
        ]

    def _learn_to_stack(self) -> Stack | None:
        dealt = self.table.dealt
        deck_size = max(sum(dealt), DECK_SIZE) if sum(dealt) % 4 else sum(dealt)
        sightings = self._sightings(self.games)
        stack = learn_stack(sightings, dealt, deck_size)
        if stack is None and any(len(game.run.transcript.draws) > 1 for game in self.games):
            first_order = next((draw for draw in sightings[0].draws if draw.request.kind == "order"), None)
            fair = (
                first_order.request.amount if first_order else sum(draw.request.amount for draw in sightings[0].draws)
            )
            calm = [self._play(CalmLuck(seed, fair), HAND_SIZE - INPUTS_A_WAR) for seed in range(LEARNING_GAMES)]
            if (sightings := self._sightings(calm)) and (stack := learn_stack(sightings, dealt, deck_size)):
                stack.calm = True
        for _ in range(MOST_REVEALING_GAMES):
            if stack is None or not stack.unknown_labels:
                return stack
            seed = next(self._seeds)
            unknown = stack.unknown_labels
            unknown = unknown[seed % len(unknown) :] + unknown[: seed % len(unknown)]
            game = self._play(stack.luck_for_labels((unknown[::2], unknown[1::2]), seed), len(unknown) // 2)
            for sighting in self._sightings([game]):
                stack.note(sighting)
        return None

    def _play_staged(self, stack: Stack) -> None:
        def play(scenes: Iterable[Scene]) -> None:
            for scene in scenes:
                self.games.append(self._play(stack.luck_for_ranks(scene.hands, next(self._seeds)), scene.turns))

        deck = list(stack.ranks.values())
        order = [*sorted(set(deck) - set(self.order)), *(rank for rank in self.order if rank in deck)]
        stage = Stage(deck, order, (len(stack.seats[0]), len(stack.seats[1])), self.rules.shape)
        play(staging.rank_scenes(stage))
        play(staging.ending_scenes(stage._replace(order=self._learn_own_order(order))))
        self._check_seats()
        stage = stage._replace(order=self._learn_own_order(order))
        play([*staging.war_scenes(stage, wars=1), *staging.lost_war_scenes(stage)])
        stage = stage._replace(shape=self._learn_own_shape())
        play([*staging.war_scenes(stage, wars=2), *staging.war_scenes(stage, wars=3)])
        play([*staging.short_scenes(stage), *staging.late_war_scenes(stage), *staging.tie_chain_scenes(stage)])
        if not stack.calm:
            self.games.append(self._play(fair_luck(next(self._seeds)), LONGEST_GAME // 4))

    def _search(self) -> None:
        """Play whole games dealt at random, for whatever has not been seen yet."""
        limit = self.driver.effort + SEARCH_EFFORT
        if not self.stack:
            self._check_seats()
            self._learn_own_order(self.order)
        while self.driver.effort < limit and not self._has_seen_enough(self.findings(self.own_rules)):
            game = self._play(fair_luck(next(self._seeds)), LONGEST_GAME)
            self.games.append(Game(game.run, game.showings, None))
            limit -= HAND_SIZE  # for the start, so that games which stop at once use the effort up too
        if not self.stack:
            self._learn_own_order(self.order)
            self._learn_own_shape()

    def _has_seen_enough(self, findings: Findings) -> bool:
        failed = {fault.check for fault in findings.faults if fault.sure}
        wars = Counter(war.check for war in findings.wars)
        winners = {end.winner for end in findings.ends if not end.in_war}
        short_hands = {(war.short_player, war.cards_left) for war in findings.wars if war.check == "short-war"}
        if {"winnings", "winner", "turn-key"} & failed and self.stack:
            return True  # long games would only meet that fault again
        return (
            ("winner" in failed or winners >= set(PLAYERS))
            and bool({"war", "repeated-war"} & failed or wars["repeated-war"] > 1)
            and bool({"war", "short-war"} & failed or len(short_hands) >= 2 * self.own_rules.shape.laid)
        )

    def _check_seats(self) -> None:
        """Words may mislead as to whose count is whose. Won cards cannot: they come back from the hand that grew."""
        if not self.table.gauges or not _strays(self.findings(self.rules)):
            return
        table = self.table.reseated()
        games = [Game(game.run, table.read(game.run.transcript), game.hands) for game in self.games]
        followed = [Referee(table, self.rules, game).follow() for game in games]
        if not any(map(_strays, followed)) and any(findings.returns for findings in followed):
            self.table, self.games, self.own_rules = table, games, self.rules

    def _learn_own_order(self, order: Sequence[int]) -> list[int]:
        """The ranks in the order of the program's own results."""
        results: defaultdict[tuple[int, int], set[int | None]] = defaultdict(set)
        for comparison in self.findings(self.rules).comparisons:
            results[comparison.pair].add(comparison.winner)
        wrong = [winners for pair, winners in results.items() if winners != self.rules.compare(*pair)]
        if not wrong:
            return list(order)
        anything: set[int | None] = {0, 1, *(winner for winners in wrong for winner in winners)}

        def compare(first: int, second: int) -> set[int | None]:
            return {None} if first == second else results.get((first, second), anything)

        self.own_rules = self.own_rules._replace(compare=compare)
        if all(winners == {None} for winners in wrong):
            return list(order)  # some neighbours count as equal, and the order stands
        wins = Counter(pair[side] for pair, winners in results.items() for side in PLAYERS if winners == {side})
        return sorted(order, key=wins.__getitem__)

    def _learn_own_shape(self) -> WarShape:
        """The shape of war that explains all of the program's single wars, if the right one does not."""
        shapes = [WarShape(laid, decisive) for laid in range(1, LONGEST_WAR + 1) for decisive in range(laid, 0, -1)]
        games = [game for game in self.games if game.hands] or self.games[: 2 * LEARNING_GAMES]
        for shape in [self.own_rules.shape, *shapes]:
            rules = self.own_rules._replace(shape=shape)
            faults = (fault for game in reversed(games) for fault in self.findings(rules, [game]).faults_of("war"))
            if all(fault.kind == "astray" for fault in faults) and self.findings(rules, games).wars:
                self.own_rules = rules
                break
        return self.own_rules.shape


def _strays(findings: Findings) -> bool:
    return any(fault.kind == "astray" for fault in findings.faults_of("winnings"))


def _by_order(order: Sequence[int]) -> Compare:
    """A rank that no deck has is the lowest."""
    strength = {rank: index for index, rank in enumerate(order)}

    @cache
    def compare(first: int, second: int) -> set[int | None]:
        return {higher(strength.get(first, -1), strength.get(second, -1))}

    return compare
