"""The check on the deal: two hands of 26, from one standard deck."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from ...engine.findings import Fault, Finding, Right, Unreadable
from ...reading.cards import JOKER, RANKS, rank_name
from .experiments import Experiments
from .following import ShownGame
from .layout import Layout, Showing
from .notes import Notes, doubted, fault
from .rules import HAND_SIZE, OF_EACH_RANK, PLAYERS, SEATS

CARDS_TO_SEE_EVERY_RANK = 400
RARELY = 0.03


def check_deal(experiments: Experiments, notes: Notes) -> Iterator[Finding]:
    layout, deck = experiments.layout, experiments.deck
    showings = [showing for game in experiments.games for showing in game.showings]
    if layout.starts_midway:
        yield Unreadable("Every game opens with the same turns, so the deal could not be checked.", showings[0].at())
        return
    if layout.dealt != (HAND_SIZE, HAND_SIZE):
        first, hands = showings[0], f"hands of {layout.dealt[0]} and {layout.dealt[1]}"
        told = f"The counts show {hands} at the start" if layout.counts else f"The deck is cut into {hands}"
        yield fault("deal", f"{told}. Expected {HAND_SIZE} each", first.at(None if layout.counts else first.lines[0]))
    if notes.hands_may_be_larger:
        yield Unreadable(f"A hand may have been dealt more than {HAND_SIZE} cards.", notes.from_nowhere[0])
    seen = Counter(card.rank for showing in showings for card in showing.cards)
    strays = {
        rank
        for rank in seen
        if rank not in RANKS and (layout.counts or rank == JOKER or seen[rank] > RARELY * seen.total())
    }
    for showing in showings if strays else []:
        for card in (card for card in showing.cards if card.rank in strays):
            expected = f"The ranks run from 2 to the ace. Expected no {rank_name(card.rank)}"
            yield fault("deal", expected, showing.quote(card.line))
    if experiments.made_up_card:
        showing, card = experiments.made_up_card
        expected = f"Each card is drawn afresh, and not from a deck. Expected no fifth {rank_name(card.rank)}"
        yield fault("deal", expected, showing.quote(card.line))
    if deck and (short := experiments.overstated_hand) is not None and notes.slips:
        hand = f"{SEATS[short]} gets only the deck's last {len(deck.seats[short])} cards"
        finding = fault("deal", f"Whatever the counts say, {hand}. Expected {HAND_SIZE} each", showings[0].at())
        yield finding if notes.slips_of("deal") else doubted(finding, "The deal may be misread.")
    if deck:
        repeats = [each for game in experiments.games if (each := _repeated_card(_dealt_turns(layout, game)))]
        yield from (finding for _, finding in sorted(repeats, key=lambda each: each[0]))
    else:
        yield from copied_cards(experiments, notes) or notes.weigh(notes.slips_of("deal"))
    if missing := [rank_name(rank) for rank in RANKS if rank not in seen]:
        finding = fault(
            "deal",
            f"In {seen.total()} cards played, there was no {' and no '.join(missing)}",
            showings[0].at(showings[0].lines[0]),
        )
        yield finding if seen.total() >= CARDS_TO_SEE_EVERY_RANK else doubted(finding, "Too few cards were played.")
    yield Right()


def copied_cards(experiments: Experiments, notes: Notes) -> list[Unreadable]:
    """Where cards are picked at random from shuffled hands, a card too many may be the deck's or a copy from play."""
    games = [game for game in experiments.fair_games if len(game.showings) > 1 and not game.showings[0].is_tie]
    if (experiments.deck and not experiments.deck.reshuffles) or not all(map(_picks_from_shuffled_hands, games)):
        return []
    winners = {id(each.showing): each.winner for each in notes.comparisons}
    strays = (_lost_card_played(experiments.layout.plain_start(game.showings), winners) for game in games)
    findings = [*(slip.finding for slip in notes.slips_of("deal")), *filter(None, strays)]
    return [doubted(each, "Either the deck is wrong, or a lost card stays in its hand.") for each in findings[:1]]


def _picks_from_shuffled_hands(game: ShownGame) -> bool:
    first, second = game.showings[:2]
    return any(draw.request.kind == "order" for draw in game.deal) and first.drawn_until(second.lines[0]) > 0


def _lost_card_played(turns: Sequence[Showing], winners: Mapping[int, int | None]) -> Fault | None:
    """A player turns a card that the other holds. `winners` are by the id of the turn."""
    if len({card.suit for turn in turns for card in turn.cards} - {""}) <= 2:
        return None
    holders: dict[tuple[int, str], int | None] = {}
    for number, turn in enumerate(turns, 1):
        for player, card in zip(PLAYERS, turn.cards, strict=False):
            if card.suit and holders.get(card[:2]) == 1 - player:
                expected = f"By turn {number} {SEATS[1 - player]} had won this card. Expected another"
                return fault("winnings", expected, turn.quote(card.line))
            holders[card[:2]] = winners.get(id(turn))
    return None


def _dealt_turns(layout: Layout, game: ShownGame) -> list[Showing]:
    """The turns before the first war, as far as they show the hands that were dealt."""
    turns = zip(layout.plain_start(game.showings, HAND_SIZE), zip(*game.hands or (), strict=False), strict=False)
    return [turn for turn, _ in takewhile(lambda each: each[0].pair == each[1], turns)]


def _repeated_card(turns: Sequence[Showing]) -> tuple[int, Fault] | None:
    """The turn, and what is wrong with it."""
    cards = [(turn, card) for turn in turns for card in turn.cards[: len(PLAYERS)]]
    suited = all(card.suit for _, card in cards) and len({card.suit for _, card in cards}) > 2
    ranks: Counter[int] = Counter()
    seen = set()
    for index, (turn, card) in enumerate(cards):
        ranks[card.rank] += 1
        number, name = index // 2 + 1, rank_name(card.rank)
        if (too_many := ranks[card.rank] > OF_EACH_RANK) or (suited and card[:2] in seen):
            what = f"fifth {name}" if too_many else f"second {name} of {card.suit}"
            return number, fault(
                "deal", f"On turn {number} no won card was back yet. Expected no {what}", turn.quote(card.line)
            )
        seen.add(card[:2])
    return None
