"""Learns how a program shows the table, from games dealt at random, and then reads any of its games."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, product, takewhile
from typing import NamedTuple

from ...engine.verdicts import Evidence
from ...reading.cards import ACE
from ...terminal.transcript import Transcript
from .card_slots import CardSlots, Key, learn_card_slots, unlisted_ranks
from .count_slots import CountSlots, Gauge, Numbers, Sample, learn_count_slots, numbers_by_key
from .lines import BLANK, Item, Line, Wording, learn_wording, lines_of
from .rules import HAND_SIZE, PLAYERS, Counts, Pair, higher

FEWEST_PLAIN_TURNS, FEWEST_TELLINGS = 12, 3
USUALLY, SELDOM = 0.75, 0.25
NEARLY_ALWAYS = 0.95


class Card(NamedTuple):
    rank: int
    suit: str
    place: Evidence


@dataclass
class Showing:
    """A pair of cards, and all that follows until the next pair that is worded like a turn's first."""

    cards: list[Card]
    lines: list[Line]
    templates: list[str]
    numbers: Numbers
    items: list[Item]  # of the cards
    counts: tuple[int | None, int | None] = (None, None)  # after it
    counts_place: Evidence | None = None

    @property
    def pair(self) -> Pair:
        return self.cards[0].rank, self.cards[1].rank

    @property
    def is_tie(self) -> bool:
        return self.pair[0] == self.pair[1]

    @property
    def is_split(self) -> bool:
        """Whether an input came between the two cards."""
        return self.cards[0].place.step != self.cards[1].place.step

    def gains_on(self, before: Sequence[int | None]) -> bool:
        """Whether a count has risen, as it does when the cards on the table are taken."""
        pairs = zip(self.counts, before, strict=True)
        return any(new is not None and old is not None and new > old for new, old in pairs)

    @property
    def values(self) -> set[int]:
        return {item.value.token.value for items in self.numbers.values() for item in items}


class Stuck(NamedTuple):
    """In every game, these players turn their first card again and again."""

    second_turn: Showing
    players: list[int]


@dataclass
class Table:
    wording: Wording
    skipped: int  # lines before the play
    card_slots: CardSlots
    one_is_ace: bool = True
    openers: set[Key] = field(default_factory=set)  # the places of a turn's first card
    war_lines: set[str] = field(default_factory=set)
    winning_lines: dict[str, int] = field(default_factory=dict)  # template, and whose higher card it follows
    usual_lines: set[str] = field(default_factory=set)
    card_words: tuple[frozenset[str], ...] = (frozenset(), frozenset())
    count_slots: CountSlots = field(default_factory=lambda: CountSlots((None, None), unexplained=False))
    bare_wars: bool = False  # a war shows its face-up cards and no others
    splits_pairs: bool = False  # each player has a key of their own
    readable: bool = False
    stuck: Stuck | None = None

    @property
    def gauges(self) -> list[Gauge]:
        return [gauge for gauge in self.count_slots.gauges if gauge]

    @property
    def dealt(self) -> Counts:
        first, second = (gauge.dealt if gauge else HAND_SIZE for gauge in self.count_slots.gauges)
        return first, second

    def reseated(self) -> "Table":
        """With each count given to the other player."""
        return replace(self, count_slots=replace(self.count_slots, gauges=self.count_slots.gauges[::-1]))

    def cards_in(self, transcript: Transcript) -> tuple[list[Line], list[Item], list[tuple[Key, Item]]]:
        lines = lines_of(transcript)
        items = list(self.wording.items(lines, self.skipped))
        return lines, items, self.card_slots.cards(items)

    def read(self, transcript: Transcript) -> list[Showing]:
        lines, items, cards = self.cards_in(transcript)
        groups: list[list[Item]] = []
        for key, item in cards:
            if not groups or (key in self.openers and len(groups[-1]) >= len(PLAYERS)):
                groups.append([])
            groups[-1].append(item)
        position = {id(item): index for index, item in enumerate(items)}
        bounds = [*((position[id(group[0])], group[0].line) for group in groups), (len(items), len(lines))]
        showings = []
        for group, ((start, top), (stop, bottom)) in zip(groups, pairwise(bounds), strict=True):
            if len(group) >= len(PLAYERS):
                own = lines[top : max(bottom, top + 1)]
                others = [item for item in items[start:stop] if not self.card_slots.key(item)]
                shown = [self._card(item, lines, transcript) for item in group]
                templates = [self.wording.parse(line.text).template for line in own]
                showings.append(Showing(shown, own, templates, numbers_by_key(others), group))
        for index, showing in enumerate(showings):
            self._read_counts(showing, showings[index + 1 : index + 2], lines, transcript)
        return showings

    def plain_start(self, showings: Sequence[Showing], most: int = HAND_SIZE - 3) -> list[Showing]:
        """The turns before the first war. The last turn is left out, as it may be cut short."""
        return list(takewhile(lambda showing: not self.starts_war(showing), showings[:-1][:most]))

    def starts_war(self, showing: Showing) -> bool:
        if showing.is_tie or self.war_lines.isdisjoint(showing.templates):
            return showing.is_tie
        return len(showing.cards) > len(PLAYERS) or self.announced_winner(showing) is None

    def may_hide_a_turn(self, showing: Showing) -> bool:
        """Whether cards seem to have gone unread: a pair is split, or a count moves again after a further input."""
        shown = (showing.numbers.get(gauge.slots[0].key, []) for gauge in self.gauges)
        by_step = [{item.step: item.value.token.value for item in items} for items in shown]
        moves_twice = not showing.is_tie and any(len(set(values.values())) > 1 for values in by_step)
        return moves_twice or (showing.is_split and not self.splits_pairs)

    def announced_winner(self, showing: Showing) -> int | None:
        named = {self.winning_lines[template] for template in showing.templates if template in self.winning_lines}
        return named.pop() if len(named) == 1 else None

    def _card(self, item: Item, lines: list[Line], transcript: Transcript) -> Card:
        token = item.value.token
        rank = ACE if token.value == 1 and self.one_is_ace else token.value
        return Card(rank, token.suit, lines[item.line].place(transcript))

    def _read_counts(self, showing: Showing, following: list[Showing], lines: list[Line], run: Transcript) -> None:
        counts: list[int | None] = [None, None]
        for player, gauge in enumerate(self.count_slots.gauges):
            if gauge and (following or not gauge.slots[0].late):
                source = following[0] if gauge.slots[0].late else showing
                items = [item for slot in gauge.slots if (item := slot.item(source.numbers))]
                if len(items) == len(gauge.slots):
                    counts[player] = sum(item.value.token.value for item in items) + gauge.slots[0].more
                    showing.counts_place = lines[items[0].line].place(run)
        showing.counts = counts[0], counts[1]
        if counts == [None, None] and len(showing.cards) > len(PLAYERS) and len(self.gauges) == len(PLAYERS):
            self._read_reworded_counts(showing, lines, run)

    def _read_reworded_counts(self, war: Showing, lines: list[Line], run: Transcript) -> None:
        """A war may end in other words than a plain turn. Its counts are then believed only if they add up."""
        found = ([item for slot in gauge.spares if (item := slot.item(war.numbers))] for gauge in self.gauges)
        for first, second in product(*found):
            counts = first.value.token.value, second.value.token.value
            if first is not second and sum(counts) == sum(self.dealt) and first.line >= war.items[-1].line:
                war.counts, war.counts_place = counts, lines[second.line].place(run)
                return


def learn_table(transcripts: Sequence[Transcript]) -> Table:
    table = _learn_cards([lines_of(transcript) for transcript in transcripts])
    cards = [[(key, item.value.token.value) for key, item in table.cards_in(run)[2]] for run in transcripts]
    table.one_is_ace = all(rank != ACE for game in cards for _, rank in game)
    table.openers = _openers(cards)
    games = [table.read(transcript) for transcript in transcripts]
    table.war_lines = _telling_lines([(showing, showing.is_tie) for game in games for showing in game])
    table.usual_lines = {template for game in games for showing in game[:-1] for template in showing.templates}
    starts = [table.plain_start(game) for game in games]
    table.stuck = _stuck_hands(starts)
    if not table.stuck and sum(max(len(start) - 1, 0) for start in starts) >= FEWEST_PLAIN_TURNS:
        _learn_results(table, starts)
        table.bare_wars = _wars_are_bare(table, [table.read(transcript) for transcript in transcripts])
    return table


def _opening_length(games: Sequence[list[Line]]) -> int:
    """How many lines come before the play."""
    lines = games[0]
    skipped = len(list(takewhile(lambda lines: len({line.text for line in lines}) == 1, zip(*games, strict=False))))
    if skipped == max(map(len, games)):  # every game is the same, so only the opening can be told from the play
        return bisect_left([line.step for line in lines], 1) if lines and lines[-1].step else 0
    # A faulty shuffle may always deal the same first card, so lines of the first turn that come again are play.
    wording = Wording(frozenset(), glossed=False)
    later = {parsed.template for line in lines[skipped:] if (parsed := wording.parse(line.text)).has_words}
    while 0 < skipped < len(lines) and lines[skipped - 1].step == lines[skipped].step:
        if wording.parse(lines[skipped - 1].text).template not in later:
            break
        skipped -= 1
    return skipped


def _learn_cards(games: Sequence[list[Line]]) -> Table:
    skipped = _opening_length(games)
    wording = learn_wording({line.text for game in games for line in game[skipped:]})
    slots = learn_card_slots([list(wording.items(game, skipped)) for game in games])
    if learnt := unlisted_ranks(wording, slots, [game[skipped:] for game in games]):
        wording = replace(wording, learnt=learnt)
        slots = learn_card_slots([list(wording.items(game, skipped)) for game in games])
    return Table(wording, skipped, slots)


def _stuck_hands(starts: Sequence[Sequence[Showing]]) -> Stuck | None:
    long = [start for start in starts if len(start) > FEWEST_TELLINGS]
    players = [
        player
        for player in PLAYERS
        if all(turn.pair[player] == start[0].pair[player] for start in long for turn in start)
        and len({start[0].pair[player] for start in long}) >= FEWEST_TELLINGS
    ]
    just_two = all(len(turn.cards) == len(PLAYERS) for start in long for turn in start)
    return Stuck(long[0][1], players) if players and just_two else None


def _openers(games: Sequence[Sequence[tuple[Key, int]]]) -> set[Key]:
    """The wordings of a game's first card, and of a card that follows a pair whether or not that was a tie."""
    first_cards = {game[0][0] for game in games if game}
    after_tie = defaultdict(list)
    for cards in games:
        for (key, first), (_, second), (following, _) in zip(cards, cards[1:], cards[2:], strict=False):
            if key in first_cards:
                after_tie[following].append(first == second)
    return first_cards | {key for key, ties in after_tie.items() if len(ties) > 2 and sum(ties) < SELDOM * len(ties)}


def _telling_lines(labelled: Sequence[tuple[Showing, bool]]) -> set[str]:
    """The templates that usually come with the showings marked true, and seldom with the others."""
    marked = [set(showing.templates) for showing, mark in labelled if mark]
    others = [set(showing.templates) for showing, mark in labelled if not mark]
    usual = Counter(template for templates in marked for template in templates)
    return {
        template
        for template, count in usual.items()
        if template  # a line without words may be a ruler, a card's back or the banner
        and count >= max(USUALLY * len(marked), FEWEST_TELLINGS)
        and sum(template in templates for templates in others) < SELDOM * len(others)
    }


def _learn_results(table: Table, starts: Sequence[Sequence[Showing]]) -> None:
    turns = [showing for start in starts for showing in start]
    words = [frozenset.intersection(*(_words_beside(turn.items)[side] for turn in turns)) for side in PLAYERS]
    table.card_words = (words[0] - words[1], words[1] - words[0])
    for player in PLAYERS:
        won = _telling_lines([(turn, higher(*turn.pair) == player) for turn in turns])
        table.winning_lines |= dict.fromkeys(won, player)
    samples = [[Sample(turn.numbers, higher(*turn.pair) or 0) for turn in start] for start in starts]
    table.count_slots = learn_count_slots(samples, table.card_words)
    second_higher = sum(sample.higher for game in samples for sample in game) / len(turns)
    in_seat_order = 1 - NEARLY_ALWAYS < second_higher < NEARLY_ALWAYS  # and not the winner's card first
    just_two = sum(len(turn.cards) == len(PLAYERS) for turn in turns) >= NEARLY_ALWAYS * len(turns)
    announced = set(table.winning_lines.values()) == set(PLAYERS)
    # A pair that is seldom split is two turns' cards, one of each having gone unread.
    split = sum(turn.is_split for turn in turns) / len(turns)
    table.splits_pairs = split > USUALLY
    in_step = table.splits_pairs or not split
    table.readable = in_seat_order and in_step and (announced or (just_two and bool(table.gauges)))


def _words_beside(cards: Sequence[Item]) -> list[frozenset[str]]:
    """For each card, those before it or above it. Where each card starts a line of words, those after it."""
    first, second = cards[: len(PLAYERS)]
    if second.line == first.line + 1 and all(card.value.until and not card.value.before for card in (first, second)):
        return [frozenset(card.value.until) for card in (first, second)]
    beside = (card.value.since or card.heading.split() or [card.value.after] for card in (first, second))
    return [frozenset(words) - {"", BLANK} for words in beside]


def _wars_are_bare(table: Table, games: Sequence[Sequence[Showing]]) -> bool:
    """Whether a game's first war usually shows four cards and then the counts."""
    bare = []
    for game in games:
        turn = len(table.plain_start(game))
        if turn + 2 >= len(game) or not game[turn].is_tie:
            continue
        tie = game[turn]
        alone = len(tie.cards) > len(PLAYERS) or tie.gains_on(game[turn - 1].counts if turn else table.dealt)
        war = [tie] if alone else game[turn : turn + 2]
        ranks = [card.rank for showing in war for card in showing.cards]
        if len(ranks) < 4 or ranks[2] != ranks[3]:
            bare.append(len(ranks) == 4 and (not table.gauges or war[-1].counts != (None, None)))
    return sum(bare) > USUALLY * len(bare)
