"""How one program lays out a turn, with which any of its games can be read."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, product, takewhile
from typing import NamedTuple

from ...engine.findings import Seen
from ...engine.verdicts import Evidence
from ...reading.card_lines import Item, Key, Line, Wording, printed_lines
from ...reading.card_places import CardPlaces
from ...reading.cards import ACE
from ...terminal.transcript import Transcript
from .counts import Count, CountsFound
from .rules import HAND_SIZE, PLAYERS, Counts, Pair

LONGEST_QUOTE = 100


class Card(NamedTuple):
    rank: int
    suit: str
    line: Line
    item: Item


@dataclass
class Showing:
    """A pair of cards, and all that follows until the next pair that is worded like a turn's first."""

    run: Transcript
    cards: list[Card]
    lines: list[Line]
    templates: list[str]
    numbers: list[Item]
    counts: tuple[int | None, int | None] = (None, None)  # after it
    count_lines: dict[int, Line] = field(default_factory=dict)  # by player

    def __post_init__(self) -> None:
        self.pair: Pair = self.cards[0].rank, self.cards[1].rank
        self.is_tie = self.pair[0] == self.pair[1]
        self.step = self.cards[0].line.step

    @property
    def is_split(self) -> bool:
        """Whether an input came between the two cards."""
        return self.step != self.cards[1].line.step

    @property
    def values(self) -> set[int]:
        return {item.number for item in self.numbers}

    def gains_on(self, before: Sequence[int | None]) -> bool:
        """Whether a count has risen, as it does when the cards on the table are taken."""
        pairs = zip(self.counts, before, strict=True)
        return any(new is not None and old is not None and new > old for new, old in pairs)

    def at(self, line: Line | None = None) -> Evidence:
        """That line, or else the one that shows the result best."""
        line = line or next(iter(self.count_lines.values()), self.cards[-1].line)
        return Evidence(self.run, line.step, line.offset)

    def drawn_until(self, later: Line) -> int:
        """How many random numbers were drawn between this showing's first line and that one."""
        start = self.lines[0]
        return sum(
            draw.request.amount
            for step in range(start.step, later.step + 1)
            for draw in self.run.steps[step].draws
            if (start.step, start.offset) < (step, draw.offset) <= (later.step, later.offset)
        )

    def quote(self, line: Line) -> Seen[str]:
        return Seen(line.text.strip()[:LONGEST_QUOTE], self.at(line))


@dataclass
class Layout:
    wording: Wording
    skipped: int  # lines before the play
    card_places: CardPlaces
    one_is_ace: bool = True
    openers: set[Key] = field(default_factory=set)  # the places of a turn's first card
    war_lines: set[str] = field(default_factory=set)
    midwar_lines: set[str] = field(default_factory=set)  # that every war shows before it is settled
    winning_lines: dict[str, int] = field(default_factory=dict)  # template, and the player whose win it announces
    usual_lines: set[str] = field(default_factory=set)
    card_words: tuple[frozenset[str], ...] = (frozenset(), frozenset())
    found: CountsFound = field(default_factory=CountsFound)
    cut: Counts = (HAND_SIZE, HAND_SIZE)  # the hands as the shuffle deals them, for counts that are not shown
    bare_wars: bool = False  # a war shows its face-up cards and no others
    seats_war_cards: bool = True  # a war's cards come in the order of a plain turn's, and not the winner's first
    shows_every_tie: bool = False  # even one that ends the game
    splits_pairs: bool = False  # each player has a key of their own
    fixed_turns: int = 0  # pairs of cards among the skipped lines, which are the same in every game
    readable: bool = False

    @property
    def counts(self) -> list[Count]:
        return [count for count in self.found.seats if count]

    @property
    def dealt(self) -> Counts:
        first, second = (count.dealt if count else size for count, size in zip(self.found.seats, self.cut, strict=True))
        return first, second

    @property
    def starts_midway(self) -> bool:
        """Whether cards have moved before the first turn that is read, so that its counts do not show the deal."""
        return self.fixed_turns > 0 and self.dealt != (HAND_SIZE, HAND_SIZE)

    def reseated(self) -> "Layout":
        """With each count, or else each announcement of a turn's winner, given to the other player."""
        if not self.counts:
            return replace(self, winning_lines={line: 1 - player for line, player in self.winning_lines.items()})
        return replace(self, found=self.found._replace(seats=self.found.seats[::-1]))

    def cards_in(self, run: Transcript) -> tuple[list[Line], list[Item], list[tuple[Key, Item]]]:
        lines = printed_lines(run)
        items = list(self.wording.items(lines, self.skipped))
        return lines, items, self.card_places.cards(self.card_places.rows(items))

    def read(self, run: Transcript) -> list[Showing]:
        return self.with_counts(self.showings(run, *self.cards_in(run)))

    def showings(
        self, run: Transcript, lines: list[Line], items: list[Item], cards: list[tuple[Key, Item]]
    ) -> list[Showing]:
        groups: list[list[Item]] = []
        for key, item in cards:
            if not groups or (key in self.openers and len(groups[-1]) >= len(PLAYERS)):
                groups.append([])
            groups[-1].append(item)
        position = {item: index for index, item in enumerate(items)}
        bounds = [*((position[group[0]], group[0].line) for group in groups), (len(items), len(lines))]
        templates = [self.wording.parse(line.text).template for line in lines]
        showings = []
        for group, ((start, top), (stop, bottom)) in zip(groups, pairwise(bounds), strict=True):
            if len(group) >= len(PLAYERS):
                own = slice(top, max(bottom, top + 1))
                numbers = [item for item in items[start:stop] if not self.card_places.key(item)]
                shown = [Card(self._rank(item), item.value.token.suit, lines[item.line], item) for item in group]
                showings.append(Showing(run, shown, lines[own], templates[own], numbers))
        return showings

    def with_counts(self, showings: list[Showing]) -> list[Showing]:
        for index, showing in enumerate(showings):
            counts: list[int | None] = [None, None]
            for player, count in enumerate(self.found.seats):
                if count and index + count.places[0].late < len(showings):
                    source = showings[index + count.places[0].late]
                    items = [item for place in count.places if (item := place.item(source.numbers))]
                    if len(items) == len(count.places):
                        counts[player] = sum(item.number for item in items) + count.places[0].more
                        showing.count_lines[player] = _line_of(items[0], source)
            showing.counts = counts[0], counts[1]
            if counts == [None, None] and len(showing.cards) > len(PLAYERS) and len(self.counts) == len(PLAYERS):
                self._read_reworded_counts(showing)
        return showings

    def plain_start(self, showings: Sequence[Showing], most: int = HAND_SIZE - 3) -> list[Showing]:
        """The turns before the first war. The last of several is left out, as it may be cut short."""
        return list(takewhile(lambda showing: not self.starts_war(showing), (showings[:-1] or showings)[:most]))

    def starts_war(self, showing: Showing) -> bool:
        if showing.is_tie or self.war_lines.isdisjoint(showing.templates):
            return showing.is_tie
        return len(showing.cards) > len(PLAYERS) or self.announcement(showing) is None

    def is_midwar(self, showing: Showing) -> bool:
        """Whether nothing is said of these cards but what comes before any war's result, as with face-down ones."""
        return self.midwar_lines >= set(showing.templates) - {""}

    def may_hide_a_turn(self, showing: Showing) -> bool:
        """Whether cards seem to have gone unread: a pair is split, or a count moves again after a further input."""
        by_step = [{item.step: item.number for item in count.places[0].items(showing.numbers)} for count in self.counts]
        moves_twice = not showing.is_tie and any(len(set(values.values())) > 1 for values in by_step)
        return moves_twice or (showing.is_split and not self.splits_pairs)

    def announcement(self, showing: Showing) -> tuple[int, Line] | None:
        """Who is said to win the turn, and where."""
        lines = zip(showing.templates, showing.lines, strict=True)
        named = {self.winning_lines[template]: line for template, line in lines if template in self.winning_lines}
        return named.popitem() if len(named) == 1 else None

    def _rank(self, item: Item) -> int:
        return ACE if item.number == 1 and self.one_is_ace else item.number

    def _read_reworded_counts(self, war: Showing) -> None:
        """A war may end in other words than a plain turn. Its counts are then believed only if they add up."""
        found = ([item for place in count.spares if (item := place.item(war.numbers))] for count in self.counts)
        for first, second in product(*found):
            counts = first.number, second.number
            if first is not second and sum(counts) == sum(self.dealt) and first.line >= war.cards[-1].item.line:
                war.counts, war.count_lines = counts, {0: _line_of(first, war), 1: _line_of(second, war)}
                return


def _line_of(item: Item, showing: Showing) -> Line:
    return showing.lines[min(item.line - showing.cards[0].item.line, len(showing.lines) - 1)]
