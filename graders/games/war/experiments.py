"""The experiments, in order: learn to read the program, learn its shuffle, and then stage or seek every situation."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count, pairwise, takewhile

from ...engine.deck import NoReshuffle, Sighting, StackedDeck, fair_luck, learn_deck
from ...reading.card_lines import MOST_LINES
from ...reading.cards import JOKER
from ...terminal.budget import MOST_DRAWS
from ...terminal.transcript import Luck
from . import staging
from .driver import Driver, Play
from .following import Follower, ShownGame
from .layout import Card, Layout, Showing
from .learning import learn_layout
from .naming import announced_by_name, winner_reader
from .notes import Notes
from .own_rules import own_ranks, own_wars
from .rules import DECK_SIZE, HAND_SIZE, LOWEST_LIMIT, OF_EACH_RANK, PLAYERS, HouseRules, WarShape, by_order, rank_order
from .settings import WarRules
from .staging import Scene, Stage

LEARNING_GAMES, LEARNING_TURNS = 12, 22
MOST_LEARNING_GAMES, MOST_SHORT_GAMES = 36, 84
ENOUGH_PLAIN_TURNS, ENOUGH_COMPARISONS = 75, 100
MOST_DRAWS_BEFORE_A_SEARCH = 180_000  # one more long game must fit in what a program may store
GAMES_TO_SEE_WARS = 24
MANY_WARS = 150  # a tie within one has come by then, if it can be seen at all
SLOWEST_PACE = 8  # inputs a turn
MOST_REVEALING_GAMES = 12
SPARE_TURNS = 4  # for the keys of a war, and the pauses at the end
LONGEST_SEARCH, LONGEST_SEARCH_BESIDE_SCENES = 9_000, 1_000  # turns in all
HIGHEST_LIMIT, TRIES_FOR_A_LIMIT = 5_000, 3
BOUND = re.compile(r"(?:[<>=:]|range\((?:\d, ?)?|define \w+ )\s*([1-9][\d_]{1,5}(?:e\d)?)\b")


class Experiments:
    def __init__(self, driver: Driver, rules: WarRules) -> None:
        self.driver = driver
        self.order = rank_order(rules)
        laid = rules.face_down + 1
        self.rules = HouseRules(WarShape(laid, laid), by_order(self.order), laid)
        self.own_rules = self.rules  # the program's, so that one wrong rule does not spoil the other checks
        self.deck: StackedDeck | None = None
        self.made_up_card: tuple[Showing, Card] | None = None  # which shows that the cards come from no deck
        self._followed: dict[tuple[HouseRules, ShownGame], Notes] = {}
        self._seeds = count()
        self.layout, self.fair_games = self._learn_to_read()
        self.games = list(self.fair_games)
        self.always_the_same = len({game.play.run.echoed() for game in self.fair_games}) == 1

    @property
    def plain_turns(self) -> list[Showing]:
        return [turn for game in self.fair_games for turn in self.layout.plain_start(game.showings)]

    def play_out(self) -> None:
        if not self.layout.counts:
            reader = winner_reader(self.layout, self.plain_turns, self.driver.route.names, {})
            showings = [showing for game in self.fair_games for showing in game.showings[:-1] or game.showings]
            self.layout.winning_lines |= announced_by_name(self.layout, reader, showings)
        self.deck = self._learn_the_deck()
        if self.deck:
            if sum(map(len, self.deck.seats)) == self.deck.shuffle.size:
                self.layout.cut = len(self.deck.seats[0]), len(self.deck.seats[1])
            if not self.deck.reshuffles:
                self.games = list(map(self._with_hands, self.games))
            self._play_staged(self.deck)
        else:
            self.made_up_card = self._seek_a_made_up_card()
            self._search(LONGEST_SEARCH_BESIDE_SCENES)
            self._learn_hands_with_jokers()
            self._learn_own_rules()
        self._search(LONGEST_SEARCH_BESIDE_SCENES if self.deck else LONGEST_SEARCH)
        if not self.deck:
            self._learn_own_rules()
        self._seek_a_limit()

    @property
    def overstated_hand(self) -> int | None:
        """A player whose count starts above the cards that the deck has from their first one to its end."""
        seats = self.deck.seats if self.deck and len(self.layout.counts) == len(PLAYERS) else ()
        return next((player for player, seat in enumerate(seats) if len(seat) < self.layout.dealt[player]), None)

    def _seek_a_made_up_card(self) -> tuple[Showing, Card] | None:
        """A deck soon runs out of the card that one and the same draw gives. Cards made up one by one never do."""
        if not all(game.draws_as_it_goes for game in self.fair_games if game.showings):
            return None
        ties = takewhile(lambda showing: showing.is_tie, self._play(NoReshuffle(0, 0), 1).showings)
        cards = [(showing, card) for showing in ties for card in showing.cards][: OF_EACH_RANK + 1]
        return cards[-1] if len(cards) > OF_EACH_RANK and len({card.rank for _, card in cards}) == 1 else None

    def _learn_hands_with_jokers(self) -> None:
        """With no counts and no known deck, hands of one more card show where every game ends after them."""
        lengths = {len(game.showings) for game in self.games if game.play.over}
        ranks = (card.rank for game in self.games for showing in game.showings for card in showing.cards)
        if not self.layout.counts and lengths == {HAND_SIZE + 1} and JOKER in ranks:
            self.layout.cut = HAND_SIZE + 1, HAND_SIZE + 1
            self._followed.clear()

    def notes(self, rules: HouseRules, games: Iterable[ShownGame] | None = None) -> Notes:
        notes = Notes()
        for game in self.games if games is None else games:
            if (rules, game) not in self._followed:
                self._followed[rules, game] = Follower(self.layout, rules, game).follow()
            notes.extend(self._followed[rules, game])
        if self.made_up_card or self.overstated_hand is not None:
            notes.blame_the_deal_for_strays()
        notes.blame_the_end_for_stops()
        notes.blame_wars_for_stops()
        return notes

    def _learn_to_read(self) -> tuple[Layout, list[ShownGame]]:
        """More games follow where pauses used up the inputs, or wars or ends came early."""
        driver, wanted = self.driver, LEARNING_GAMES
        plays: list[Play] = []
        while True:
            for _ in range(wanted):
                if len(plays) < LEARNING_GAMES // 2 or self._has_room(share=0.5):
                    plays.append(driver.play(fair_luck(next(self._seeds)), LEARNING_TURNS, learning=True))
            layout, games = learn_layout([play.run for play in plays])
            longest = max(games, key=len)
            if driver.plays_itself and longest:
                driver.pace = sum(len(turn.lines) for turn in longest) * 2 // len(longest) + 2  # with blank lines
            elif len(longest) > 1 and len(plays) == LEARNING_GAMES:
                inputs = longest[-1].step - longest[0].step
                driver.pace = min(max(round(inputs / (len(longest) - 1)), 1), SLOWEST_PACE)
            wanted = LEARNING_GAMES * (3 if len(longest) == 1 else 1)
            most = MOST_SHORT_GAMES if len(longest) == 1 else MOST_LEARNING_GAMES
            plain_turns = sum(len(layout.plain_start(game)) for game in games)
            if not longest or plain_turns >= ENOUGH_PLAIN_TURNS or len(plays) >= most or not self._has_room(share=0.5):
                return layout, list(map(ShownGame, plays, games))

    def _play(self, luck: Luck, turns: int) -> ShownGame:
        return self._with_hands(self._read(self.driver.play(luck, turns + SPARE_TURNS)))

    def _read(self, play: Play) -> ShownGame:
        is_read_whole = sum(step.text.count("\n") for step in play.run.steps) < MOST_LINES
        return ShownGame(play._replace(over=play.over and is_read_whole), self.layout.read(play.run))

    def _with_hands(self, game: ShownGame) -> ShownGame:
        return replace(game, hands=self.deck.hands(game.deal)) if self.deck and game.showings else game

    def _sightings(self, games: Sequence[ShownGame]) -> list[Sighting]:
        """The pairs up to the first tie, which is still off the top."""
        return [
            Sighting(game.deal, [each.pair for each in shown[: len(self.layout.plain_start(shown)) + 1]])
            for game in games
            if (shown := game.showings)
        ]

    def _learn_the_deck(self) -> StackedDeck | None:
        dealt, total = [count.dealt if count else None for count in self.layout.found.seats], sum(self.layout.dealt)
        size = max(total, DECK_SIZE) if total % 4 else total
        sightings = self._sightings(self.games)
        deck = learn_deck(sightings, dealt, size)
        if deck is None and any(len(game.play.run.draws) > 1 for game in self.games):
            draws = sightings[0].draws
            orders = (draw.request.amount for draw in draws if draw.request.kind == "order")
            fair = next(orders, sum(draw.request.amount for draw in draws))
            games = [self._play(NoReshuffle(seed, fair), LEARNING_TURNS) for seed in range(LEARNING_GAMES)]
            if (sightings := self._sightings(games)) and (deck := learn_deck(sightings, dealt, size)):
                deck.reshuffles = True
            else:  # a shuffled deck may as well have fallen so, and such games may reach ends that are rare otherwise
                self.games += [game for game in games if game.showings and not game.draws_as_it_goes]
        for _ in range(MOST_REVEALING_GAMES):
            if deck is None or not (unknown := deck.unknown_labels):
                return deck
            seed = next(self._seeds)
            unknown = unknown[seed % len(unknown) :] + unknown[: seed % len(unknown)]
            game = self._play(deck.luck_for_labels((unknown[::2], unknown[1::2]), seed), len(unknown) // 2)
            for sighting in self._sightings([game]):
                deck.note(sighting)
        return None

    def _stage(self, deck: StackedDeck) -> Stage:
        """For the program's own rules, as far as they are known by now."""
        ranks = list(deck.ranks.values())
        order = [*sorted(set(ranks) - set(self.order)), *(rank for rank in self.order if rank in ranks)]
        order, dealt = self._learn_own_order(order), (len(deck.seats[0]), len(deck.seats[1]))
        is_sound = self.own_rules == self.rules and not self.notes(self.rules).slips
        is_sound = is_sound and len(self.layout.counts) == len(PLAYERS)
        return Stage(ranks, order, dealt, self.own_rules.shape, is_sound, self._wars_are_brisk)

    @cached_property
    def _wars_are_brisk(self) -> bool:
        """Whether each input brings a turn's counts, war or no war."""
        games = [[each.step for each in game.showings if None not in each.counts] for game in self.fair_games]
        return all(later - step == 1 for steps in games for step, later in pairwise(steps)) and not any(
            war.keys for war in self.notes(self.rules).wars
        )

    def _play_staged(self, deck: StackedDeck) -> None:
        def play(*groups: Iterable[Scene]) -> None:
            for scenes in groups:
                for hands, turns in scenes:
                    self.games.append(game := self._play(deck.luck_for_ranks(hands, next(self._seeds)), turns))
                    if game.play.ran_away:
                        break  # that settles the rule, and each runaway is slow

        play([staging.neighbours_scene(self._stage(deck))])
        play(staging.unmet_rank_scenes(self._stage(deck), {each.pair for each in self.notes(self.rules).comparisons}))
        if not self.layout.counts:
            play(staging.ending_scenes(self._stage(deck), win="first"))
            self._learn_a_short_hand(deck)
        play(staging.ending_scenes(self._stage(deck), win="last"))
        if not (self._stage(deck).is_sound and self.notes(self.rules).shows_both_win):
            play(staging.ending_scenes(self._stage(deck), win=None))
        self._check_seats()
        stage = self._stage(deck)
        play(staging.war_scenes(stage, wars=1), () if stage.is_sound else staging.lost_war_scenes(stage))
        self._learn_own_wars()
        if self.own_rules.fights_wars:
            stage = self._stage(deck)
            play(staging.war_scenes(stage, wars=2), staging.war_scenes(stage, wars=3))
            if not self.layout.counts:
                play(*(staging.squandered_war_scenes(stage, wars) for wars in (1, 2, 3)))
            stage = self._stage(deck)
            play(staging.short_scenes(stage), staging.late_war_scenes(stage), staging.tie_chain_scenes(stage))
            notes = self.notes(self.own_rules)
            if not (self.layout.counts or notes.hidden_ties) and any(end.in_war for end in notes.ends):
                self.layout.shows_every_tie = True
                self._followed.clear()

    def _learn_a_short_hand(self, deck: StackedDeck) -> None:
        """With no counts, a hand that was dealt too few shows by coming to its won cards before the other one does."""
        stops: tuple[list[int], list[int]] = ([], [])  # how many of its dealt cards each hand played before another
        for game in self.games:
            turns = self.layout.plain_start(game.showings, HAND_SIZE)
            for player, hand in enumerate(game.hands or ()):
                dealt = zip(turns, hand, strict=False)
                stops[player].extend([at for at, (turn, rank) in enumerate(dealt) if turn.pair[player] != rank][:1])
        for player in PLAYERS:
            size = min(stops[player], default=0)
            if size >= LEARNING_TURNS and stops[player].count(size) > 1 and not stops[1 - player]:
                first, second = deck.seats
                deck.seats = (first, second[:size]) if player else (first[:size], second)
                self.layout.cut = len(deck.seats[0]), len(deck.seats[1])
                self.games = [self._with_hands(game) if game.hands else replace(game) for game in self.games]

    def _search(self, turns: int) -> None:
        """Play whole games dealt at random, for whatever has not been seen yet."""
        while turns > 0 and self._has_room() and not self._has_seen_enough(self.notes(self.own_rules)):
            self.games.append(game := self._read(self.driver.play(fair_luck(next(self._seeds)), LOWEST_LIMIT)))
            turns -= len(game.showings) + HAND_SIZE + LOWEST_LIMIT * game.play.ran_away

    def _has_room(self, share: float = 1) -> bool:
        runs = self.driver.program.transcripts
        floods = sum(run.state == "flooding" for run in runs)  # their records are cut short
        draws = sum(len(step.draws) for run in runs for step in run.steps) + floods * MOST_DRAWS
        return draws < share * MOST_DRAWS_BEFORE_A_SEARCH

    def _has_seen_enough(self, notes: Notes) -> bool:
        failed = {slip.check for slip in notes.slips if slip.sure}
        if len(notes.comparisons) < ENOUGH_COMPARISONS:
            return False
        if {"winnings", "winner", "turn-key"} & failed and (self.deck or "early" in notes.kinds("turn-key")):
            return True  # long games would only meet that fault again
        wars = Counter(war.check for war in notes.wars)
        short_hands = {(war.short_player, war.cards_left) for war in notes.wars if war.check == "short-war"}
        cannot_be_won = "no return" in notes.kinds("winnings") and len(self.games) >= GAMES_TO_SEE_WARS
        return (
            ("winner" in failed or notes.shows_both_win or cannot_be_won)
            and bool({"war", "repeated-war"} & failed or wars["repeated-war"] > 1 or wars["war"] > MANY_WARS)
            and bool({"war", "short-war"} & failed or len(short_hands) >= 2 * self.own_rules.shape.laid)
        )

    def _seek_a_limit(self) -> None:
        """Until a game outlasts the lowest limit on turns that is allowed, and each bound in the code."""
        bounds = {int(float(digits.replace("_", ""))) for digits in BOUND.findall(self.driver.program.code())}
        turns = max(bound for bound in (LOWEST_LIMIT, *bounds) if bound <= HIGHEST_LIMIT) + SPARE_TURNS
        left = TRIES_FOR_A_LIMIT * turns
        lucks = (fair_luck(seed) for seed in self._seeds)
        luck = next(lucks)
        if self.deck:
            luck = self.deck.luck_for_ranks(staging.endless_hands(self._stage(self.deck)), 0, keep_order=True)
        while left > 0 and self._has_room() and max(len(game.showings) for game in self.games) < turns:
            notes = self.notes(self.own_rules)
            if notes.long_ends or any(slip.sure and slip.kind in ("early", "no return") for slip in notes.slips):
                return
            self.games.append(game := self._read(self.driver.play(luck, turns + SPARE_TURNS)))
            if not game.play.over:
                return
            left, luck = left - len(game.showings) - 2 * HAND_SIZE, next(lucks)

    def _learn_own_rules(self) -> None:
        self._check_seats()
        self._learn_own_order(self.order)
        self._learn_own_wars()

    def _check_seats(self) -> None:
        """Words may mislead as to who won a turn. Won cards cannot: they come back from the hand that grew."""
        notes = self.notes(self.rules)
        seats = zip(self.layout.found.seats, self.layout.card_words, strict=True)
        is_labelled = any(count and count.words & words for count, words in seats)
        right = sum(each.winner in self.rules.compare(*each.pair) for each in notes.comparisons)
        if "astray" not in notes.kinds("winnings") or (is_labelled and 2 * right > len(notes.comparisons)):
            return
        layout = self.layout.reseated()
        games = [ShownGame(game.play, layout.read(game.play.run), game.hands) for game in self.games]
        followed = [Follower(layout, self.rules, game).follow() for game in games]
        came_back = 2 * sum(len(each.returns) for each in followed) > len(notes.returns)
        if came_back and not any("astray" in each.kinds("winnings") for each in followed):
            self.layout, self.games, self.own_rules = layout, games, self.rules

    def _learn_own_order(self, order: Sequence[int]) -> list[int]:
        compare, own_order = own_ranks(self.notes(self.rules).comparisons, self.rules.compare, order)
        self.own_rules = self.own_rules._replace(compare=compare)
        return own_order

    def _learn_own_wars(self) -> None:
        games = [game for game in self.games if game.hands] or self.games[:GAMES_TO_SEE_WARS]
        self.own_rules = own_wars(self.notes, games, self.layout, self.rules._replace(compare=self.own_rules.compare))
