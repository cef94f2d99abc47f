"""The checks on the cards themselves: the deal, what is shown, the ranks and the winnings."""

from collections import Counter
from collections.abc import Sequence

from ...engine.referee import Referee
from ...engine.shared_checks import check_seeding
from ...engine.verdicts import Evidence, Verdict, failed, listed, passed, unsure
from ...reading.cards import ACE, RANK_LETTERS, RANKS, rank_name
from ...reading.signs import with_own_sign
from .campaign import Campaign
from .card_slots import Key, most_unread_ranks
from .findings import SEATS, Comparison, Findings, a_card, both
from .lines import Item
from .referee import WINNINGS_HINT
from .rules import HAND_SIZE, OF_EACH_RANK, PLAYERS, higher
from .settings import WarRules
from .table import Card, Showing, Stuck, Table

FEWEST_COMPARISONS = 100
MOSTLY, OFTEN, CHANCE_MARGIN = 0.8, 0.03, 0.1
CARDS_TO_SEE_EVERY_RANK = 400
MOST_SCREENS_WITHOUT_CARDS = 4
DECK_HINT = "Build one deck with each of the 13 ranks in each of 4 suits, shuffle it, and give each player half."
COUNTS_HINT = "On every turn, print how many cards each player has."
WON_CARDS = {
    "bottom": (
        "Won cards must go to the bottom of the hand, but they were kept apart or came back out of turn.",
        "Add each turn's cards to the end of the winner's hand.",
    ),
    "won-pile": (
        "Won cards must go to a pile that is shuffled, but they came back in the order in which they were won.",
        "Keep each player's won cards apart. When the hand is empty, shuffle that pile and play on with it.",
    ),
}


def judge_shuffled(campaign: Campaign) -> Verdict:
    run = campaign.fair_runs[0].transcript
    if campaign.always_the_same and not run.pictures:
        cause = "The shuffled order is never used" if run.draws else "The program draws no random numbers"
        hint = "Shuffle the deck, keep the result, and then deal from it."
        return failed(f"{cause}, so every run has the same deal.", hint, Evidence(run, min(1, len(run.steps) - 1)))
    return Referee(campaign.driver.program).rule([check_seeding(campaign.driver.program, run, what="deal", once=False)])


def judge_deal(campaign: Campaign, findings: Findings) -> Verdict:
    table = campaign.table
    first_turn = next(game.showings[0] for game in campaign.games if game.showings)
    if table.dealt != (HAND_SIZE, HAND_SIZE):
        message = f"The players started with {both(table.dealt)} cards. Expected {HAND_SIZE} each."
        return failed(message, DECK_HINT, first_turn.counts_place)
    cards = [card for game in campaign.games for showing in game.showings for card in showing.cards]
    if stray := next((card for card in cards if card.rank not in RANKS and table.gauges), None):
        return failed(f"A card showed as {stray.rank}, beside aces. A deck has 13 ranks.", DECK_HINT, stray.place)
    if campaign.stack:
        # The hands keep their order, so every card before the first war or the first won card is a dealt one.
        games = [game for game in campaign.games if game.hands or not campaign.stack.calm]
        for game in games:
            if verdict := _repeated_card([each.cards for each in table.plain_start(game.showings, HAND_SIZE)]):
                return verdict
    elif faults := findings.faults_of("deal"):
        return failed(faults[0].message, DECK_HINT, faults[0].evidence)
    missing = [rank_name(rank) for rank in RANKS if rank not in {card.rank for card in cards}]
    if missing and len(cards) >= CARDS_TO_SEE_EVERY_RANK:
        message = f"In {len(cards)} cards played, there was no {' and no '.join(missing)}."
        return failed(message, DECK_HINT, first_turn.cards[0].place)
    return passed()


def _repeated_card(turns: Sequence[Sequence[Card]]) -> Verdict | None:
    cards = [card for turn in turns for card in turn[: len(PLAYERS)]]
    suited = all(card.suit for card in cards) and len({card.suit for card in cards}) > 2
    ranks: Counter[int] = Counter()
    seen = set()
    for index, card in enumerate(cards):
        ranks[card.rank] += 1
        turn = f"By turn {index // 2 + 1}, before any won card came back,"
        if ranks[card.rank] > OF_EACH_RANK:
            return failed(f"{turn} {a_card(card.rank)} had been played 5 times. A deck has 4.", DECK_HINT, card.place)
        if suited and card[:2] in seen:
            return failed(f"{turn} the {rank_name(card.rank)} of {card.suit} had come twice.", DECK_HINT, card.place)
        seen.add(card[:2])
    return None


def judge_shows_turn(campaign: Campaign, findings: Findings) -> Verdict:
    table = campaign.table
    first_turn = next(game.showings[0] for game in campaign.games if game.showings)
    place = first_turn.counts_place or first_turn.cards[1].place
    if len(table.gauges) < len(PLAYERS):
        if table.count_slots.unexplained:
            return unsure("Each turn shows numbers, but they do not follow all the cards of both players.", place)
        if has_unread_counts(campaign):
            return unsure("The counts seem to be shown, but in a way that the grader cannot follow.", place)
        shown = "only one player's card count" if table.gauges else "no card counts"
        return failed(f"A turn shows {shown}. Expected both, before or after it.", COUNTS_HINT, place)
    if findings.uncounted:
        return failed("One turn did not show both card counts, though others did.", COUNTS_HINT, findings.uncounted[0])
    return passed()


def has_unread_counts(campaign: Campaign) -> bool:
    """Whether a count that was not found is in the plain turns somewhere, or has words or drawings that follow it."""
    if len(campaign.table.gauges) == len(PLAYERS):
        return False
    turns: list[tuple[set[int], Showing]] = []
    for game in campaign.games[: len(campaign.fair_runs)]:
        lead = 0
        for turn in campaign.table.plain_start(game.showings):
            lead += 1 if higher(*turn.pair) == 0 else -1
            turns.append(({HAND_SIZE + lead, HAND_SIZE - lead}, turn))
    uneven = [(counts, turn) for counts, turn in turns if len(counts) > 1]
    if sum(counts <= turn.values for counts, turn in uneven) > MOSTLY * len(uneven):
        return True
    screens = [(counts, "\n".join(line.text for line in turn.lines)) for counts, turn in turns]
    common_counts = {HAND_SIZE + 1, HAND_SIZE + 2}
    return not campaign.table.gauges and with_own_sign(common_counts, screens) == common_counts


def judge_unread_turn(campaign: Campaign) -> Verdict:
    """`shows-turn`, where no two cards could be read."""
    runs = [run.transcript for run in campaign.fair_runs]
    step = len(campaign.driver.route.lines)
    place = Evidence(runs[0], step)
    hint = "On every turn, print the card that each player turns."
    if any(run.pictures for run in runs):
        return unsure("The cards seem to be shown only as pictures.", place)
    if not campaign.always_the_same and len({run.echoed(0, step + 1) for run in runs}) <= MOST_SCREENS_WITHOUT_CARDS:
        turns = {each.text for run in runs for each in run.steps[step : step + 3]}
        if not campaign.table.card_slots.keys and len(turns) < 2 * len(runs):
            return failed("A turn does not show the cards: it looks the same whichever are dealt.", hint, place)
    places: Counter[Key] = Counter()
    steps: Counter[tuple[int, int]] = Counter()
    values: list[Item] = []
    for index, run in enumerate(runs):
        lines, items, cards = campaign.table.cards_in(run)
        values += items
        places.update(key for key, _ in cards)
        steps.update((index, lines[item.line].step) for _, item in cards)
    in_one_place = max(places.values(), default=0) > max(MOSTLY * places.total(), FEWEST_COMPARISONS)
    may_hide_a_card = most_unread_ranks(campaign.table.card_slots, values) > MOSTLY * len(steps)
    if may_hide_a_card or not in_one_place or list(steps.values()).count(1) < MOSTLY * len(steps):
        return unsure("The grader could not find both cards and the turn's result in the output.", place)
    return failed("A turn shows only one card. Expected both players' cards.", hint, place)


def judge_ranks(campaign: Campaign, findings: Findings, rules: WarRules) -> Verdict:
    guessed = set(campaign.table.wording.learnt.values())
    wrong = [
        comparison
        for comparison in findings.comparisons
        if comparison.winner not in campaign.rules.compare(*comparison.pair)
        and not (guessed >= set(comparison.pair) and comparison.winner is not None)
    ]
    if wrong:
        certain = _corroborated(wrong, findings.comparisons)
        first = min(certain or wrong, key=lambda comparison: comparison.turn)
        (right,) = campaign.rules.compare(*first.pair)
        did = "called it a tie" if first.winner is None else f"gave them to {SEATS[first.winner]}"
        message = (
            f"On turn {first.turn} the first player turned {a_card(first.pair[0])} and the second "
            f"{a_card(first.pair[1])}. Expected {SEATS[right or 0]} to take both; your program {did}."
        )
        if not certain:
            return unsure(f"This may be misread, as those ranks went rightly at other times. {message}", first.evidence)
        return failed(message, _rank_hint(wrong, findings.comparisons, rules), first.evidence)
    if suits_settle_ties(findings):
        tie = findings.tie_winners[0][1]
        message = f"Both players turned {a_card(tie.pair[0])}. Expected a tie; your program let the suit decide."
        return failed(message, "Compare the ranks alone.", tie.counts_place)
    if len(findings.comparisons) < FEWEST_COMPARISONS:
        return unsure("Too few turns could be played to compare all the ranks.")
    return passed()


def _corroborated(wrong: Sequence[Comparison], every: Sequence[Comparison]) -> Sequence[Comparison]:
    """A wrong rule goes wrong often, or whenever its ranks meet. A rare wording that is misread does neither."""
    if len(wrong) > OFTEN * len(every):
        return wrong
    met, slips = (Counter(each.pair for each in some) for some in (every, wrong))
    return [each for each in wrong if slips[each.pair] == met[each.pair]]


def ignores_the_cards(campaign: Campaign, findings: Findings) -> bool:
    """Whether the cards come from no deck that could be learnt, and say no more of the winner than a coin does."""
    right = sum(each.winner in campaign.rules.compare(*each.pair) for each in findings.comparisons)
    return not campaign.stack and abs(right / max(len(findings.comparisons), 1) - 0.5) < CHANCE_MARGIN


def suits_settle_ties(findings: Findings) -> bool:
    """Whether equal ranks never start a war, and either player may win them."""
    fought = any(war.check == "war" for war in findings.wars)
    return {player for player, _ in findings.tie_winners} == set(PLAYERS) and not fought


def _rank_hint(wrong: Sequence[Comparison], every: Sequence[Comparison], rules: WarRules) -> str:
    letters = {rank: letter for letter, rank in RANK_LETTERS.items() if letter.isupper() and rank > 10}

    def as_text(pair: tuple[int, int]) -> int:
        first, second = (letters.get(rank, str(rank)) for rank in pair)
        return int(second > first)

    if all(comparison.winner == as_text(comparison.pair) for comparison in every):
        return 'The ranks are compared as text, where "10" comes before "2". Give each rank a number and compare those.'
    if all(ACE in comparison.pair for comparison in wrong):
        value = "14, above the king" if rules.ace == "high" else "1, below the 2"
        return f"Aces are {rules.ace}: give the ace the value {value}."
    if all(comparison.winner != higher(*comparison.pair) for comparison in every):
        return "The lower card always wins. Check which way round the comparison is."
    return "Check each rank's value (jack 11, queen 12, king 13), and that the suit plays no part."


def judge_winnings(campaign: Campaign, findings: Findings, rules: WarRules) -> Verdict:
    if faults := findings.faults_of("winnings"):
        return failed(faults[0].message, faults[0].hint, faults[0].evidence)
    if not findings.returns:
        return unsure("No game lasted until the won cards came back into play.")
    if rules.readings.won_cards not in ("any", won_cards_reading(campaign.table, findings)):
        place = next(iter(findings.out_of_order), findings.comparisons[0].evidence)
        return failed(*WON_CARDS[rules.readings.won_cards], place)
    return passed()


def judge_stuck_hands(stuck: Stuck) -> Verdict:
    cards = [stuck.second_turn.cards[player] for player in stuck.players]
    ranks = listed(a_card(card.rank) for card in cards)
    message = f"Every turn showed {ranks} again. Expected the cards played to leave the tops of the hands."
    return failed(message, WINNINGS_HINT, cards[0].place)


def won_cards_reading(table: Table, findings: Findings) -> str:
    """A pile that is neither shown nor shuffled plays just as the bottom of the hand does."""
    shows_pile = any(len(gauge.slots) > 1 for gauge in table.gauges)
    return "won-pile" if findings.out_of_order or shows_pile else "bottom"
