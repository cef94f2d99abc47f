"""Learns a program's layout from games dealt at random."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from ...reading.card_lines import BLANK, Key, Line, Wording, learn_wording, printed_lines
from ...reading.card_places import learn_card_places, unlisted_ranks
from ...reading.cards import ACE
from ...terminal.transcript import Transcript
from .counts import PlainTurn, learn_counts
from .layout import Layout, Showing
from .rules import HAND_SIZE, PLAYERS, higher

FEWEST_PLAIN_TURNS, FEWEST_TELLINGS = 20, 3
USUALLY, SELDOM = 0.75, 0.25
NEARLY_ALWAYS = 0.95
HIGHEST_DIGIT = 9  # a program that misplaces aces or compares text still ranks these cards rightly


def learn_layout(runs: Sequence[Transcript]) -> tuple[Layout, list[list[Showing]]]:
    """The layout, and these games as it reads them."""
    layout = _learn_cards([printed_lines(run) for run in runs])
    found = [layout.cards_in(run) for run in runs]
    layout.openers, spoils = _openers([[(key, item.number) for key, item in game[2]] for game in found])
    if spoils:
        layout.card_places.listings |= spoils
        found = [layout.cards_in(run) for run in runs]
    layout.one_is_ace = all(item.number not in (0, ACE) for game in found for _, item in game[2])
    games = [layout.showings(run, *game) for run, game in zip(runs, found, strict=True)]
    layout.war_lines = _telling_lines([(showing, showing.is_tie) for game in games for showing in game])
    layout.usual_lines = {
        template for game in games for showing in game[:-1][: HAND_SIZE - 3] for template in showing.templates
    }
    starts = [layout.plain_start(game) for game in games]
    if sum(map(len, starts)) >= FEWEST_PLAIN_TURNS:
        _learn_results(layout, starts)
        layout.midwar_lines = set() if len(layout.counts) == len(PLAYERS) else _midwar_lines(layout, games, starts)
        layout.seats_war_cards = _war_cards_are_seated(layout, games)
        layout.bare_wars = _wars_are_bare(layout, [layout.with_counts(game) for game in games])
    return layout, games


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


def _learn_cards(games: Sequence[list[Line]]) -> Layout:
    skipped = _opening_length(games)
    wording = learn_wording({line.text for game in games for line in game[skipped:]})
    places = learn_card_places([list(wording.items(game, skipped)) for game in games])
    if learnt := unlisted_ranks(wording, places, [game[skipped:] for game in games]):
        wording = replace(wording, learnt=learnt)
        places = learn_card_places([list(wording.items(game, skipped)) for game in games])
    fixed = places.cards(places.rows(list(wording.items(games[0][:skipped], 0))))
    return Layout(wording, skipped, places, fixed_turns=len(fixed) // len(PLAYERS))


def _openers(games: Sequence[Sequence[tuple[Key, int]]]) -> tuple[set[Key], set[str]]:
    """The wordings of a game's first card, and of a card that follows a pair whether or not that was a tie.

    Words that follow a pair only once there has been a war open no turn. They list what was won, and come second.
    """
    first_cards = {game[0][0] for game in games if game}
    after_tie, in_peace = defaultdict(list), {key[0] for key in first_cards}
    for cards in games:
        at_war = False
        for (key, first), (_, second), (following, _) in zip(cards, cards[1:], cards[2:], strict=False):
            if key in first_cards:
                after_tie[following].append(first == second)
                at_war = at_war or first == second
                in_peace |= set() if at_war else {following[0]}
    following_any = {key for key, ties in after_tie.items() if len(ties) > 2 and sum(ties) < SELDOM * len(ties)}
    spoils = {key[0] for key, ties in after_tie.items() if len(ties) > 1 and not any(ties)} - in_peace
    return first_cards | {key for key in following_any if key[0] in in_peace}, spoils - {""}


def _telling_lines(labelled: Sequence[tuple[Showing, bool]]) -> set[str]:
    """The templates that usually come with the showings marked true, and seldom with the others."""
    marked, others = (
        Counter(template for showing, mark in labelled if mark == wanted for template in set(showing.templates))
        for wanted in (True, False)
    )
    times = sum(mark for _, mark in labelled)
    return {
        template
        for template, count in marked.items()
        if template  # a line without words may be a ruler, a card's back or the banner
        and count >= max(USUALLY * times, FEWEST_TELLINGS)
        and others[template] < SELDOM * (len(labelled) - times)
    }


def _learn_results(layout: Layout, starts: Sequence[Sequence[Showing]]) -> None:
    turns = [showing for start in starts for showing in start]
    words = [frozenset.intersection(*(_words_beside(turn)[side] for turn in turns)) for side in PLAYERS]
    layout.card_words = (words[0] - words[1], words[1] - words[0])
    for sample in (turns, [turn for turn in turns if max(turn.pair) <= HIGHEST_DIGIT]):
        for player in set(PLAYERS) - set(layout.winning_lines.values()):
            won = _telling_lines([(turn, higher(*turn.pair) == player) for turn in sample])
            layout.winning_lines |= dict.fromkeys(won, player)
    games = [[PlainTurn(turn.numbers, higher(*turn.pair) or 0) for turn in start] for start in starts]
    layout.found = learn_counts(games, layout.card_words)
    second_higher = sum(turn.higher for game in games for turn in game) / len(turns)
    in_seat_order = 1 - NEARLY_ALWAYS < second_higher < NEARLY_ALWAYS  # and not the winner's card first
    just_two = sum(len(turn.cards) == len(PLAYERS) for turn in turns) >= NEARLY_ALWAYS * len(turns)
    announced = set(layout.winning_lines.values()) == set(PLAYERS)
    # A pair that is seldom split is two turns' cards, one of each having gone unread.
    split = sum(turn.is_split for turn in turns) / len(turns)
    layout.splits_pairs = split > USUALLY
    in_step = layout.splits_pairs or not split
    layout.readable = in_step and (announced or (in_seat_order and just_two and bool(layout.counts)))


def _words_beside(turn: Showing) -> list[frozenset[str]]:
    """For each card, those before it or above it. Where each card starts a line of words, those after it."""
    first, second = (card.item for card in turn.cards[: len(PLAYERS)])
    if second.line == first.line + 1 and all(card.value.until and not card.value.before for card in (first, second)):
        return [frozenset(card.value.until) for card in (first, second)]
    beside = (card.value.since or card.heading.split() or [card.value.after] for card in (first, second))
    return [frozenset(words) - {"", BLANK} for words in beside]


def _midwar_lines(layout: Layout, games: Sequence[Sequence[Showing]], starts: Sequence[Sequence[Showing]]) -> set[str]:
    """Those that come with every game's first tie, or with the cards after it, and close no plain turn."""
    wars = [two for game in games for two in [two for two in pairwise(game[:-1]) if two[0].is_tie][:1]]
    if len(wars) < FEWEST_TELLINGS:
        return set()
    common = [set.intersection(*(set(each.templates) for each in part)) for part in zip(*wars, strict=True)]
    turns = [turn for start in starts for turn in start]
    with_cards = {layout.wording.parse(card.line.text).template for turn in turns for card in turn.cards}
    closing = {template for turn in turns for template in turn.templates} - with_cards
    return set.union(*common) - closing - set(layout.winning_lines)


def _war_cards_are_seated(layout: Layout, games: Sequence[Sequence[Showing]]) -> bool:
    """Not if the higher always comes first, or the first has the second player's label."""
    pairs = [each.cards[2:] for game in games for each in game if each.is_tie and len(each.cards) == 4]
    winners = [higher(first.rank, second.rank) for first, second in pairs if first.rank != second.rank]
    labels = {word for first, _ in pairs for word in first.item.value.since}
    are_swapped = labels & layout.card_words[1] and not labels & layout.card_words[0]
    return not are_swapped and not (len(winners) > FEWEST_TELLINGS and len(set(winners)) == 1)


def _wars_are_bare(layout: Layout, games: Sequence[Sequence[Showing]]) -> bool:
    """Whether a game's first war usually shows four cards and then the counts."""
    bare = []
    for game in games:
        turn = len(layout.plain_start(game))
        if turn + 2 >= len(game) or not game[turn].is_tie:
            continue
        tie = game[turn]
        alone = len(tie.cards) > len(PLAYERS) or tie.gains_on(game[turn - 1].counts if turn else layout.dealt)
        war = [tie] if alone else game[turn : turn + 2]
        ranks = [card.rank for showing in war for card in showing.cards]
        if len(ranks) < 4 or ranks[2] != ranks[3]:
            is_over = war[-1].counts != (None, None) if layout.counts else not layout.is_midwar(war[-1])
            bare.append(len(ranks) == 4 and is_over)
    return sum(bare) > USUALLY * len(bare)
