"""The checks on a plain turn: what is shown, the ranks and the winnings."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...engine.findings import Absent, Fault, Finding, Right, Unreadable
from ...reading.cards import ACE, RANK_LETTERS
from ...reading.signs import with_own_sign
from .deal_check import copied_cards
from .experiments import ENOUGH_COMPARISONS, Experiments
from .layout import Layout, Showing
from .notes import Comparison, Notes, doubted, fault
from .rules import DECK_SIZE, HAND_SIZE, PLAYERS, SEATS, a_card, higher
from .settings import WarRules

SOMETIMES, OFTEN, CHANCE_MARGIN = 0.25, 0.03, 0.1
FEWEST_STUCK_GAMES = 3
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


def check_shows_turn(experiments: Experiments, notes: Notes) -> Iterator[Finding]:
    layout = experiments.layout
    line = next(game.showings[0] for game in experiments.games if game.showings).at()
    # With no won cards to play, the dealt ones are all that a player has.
    hands = layout.found.dwindling if "no return" in notes.kinds("winnings") else 0
    if len(layout.counts) == len(PLAYERS):
        message = "One turn did not show both card counts, though others did."
        yield from (Fault(message, Absent(each), COUNTS_HINT) for each in notes.uncounted)
        yield Right()
    elif hands >= len(PLAYERS):
        yield Right()
    elif not hands and (layout.found.unexplained or has_unread_counts(experiments)):
        yield Unreadable("Each turn shows what may be the card counts, in a way that the grader cannot follow.", line)
    else:
        shown = "only one player's card count" if layout.counts or hands else "no card counts"
        yield Fault(f"A turn shows {shown}. Expected both, before or after it.", Absent(line), COUNTS_HINT)


def has_unread_counts(experiments: Experiments) -> bool:
    """Whether a count that was not found is in the plain turns somewhere, or has words or drawings that follow it."""
    layout = experiments.layout
    if len(layout.counts) == len(PLAYERS):
        return False
    turns: list[tuple[set[int], Showing]] = []
    firsts = []
    for game in experiments.fair_games:
        lead = 0
        for turn in (start := layout.plain_start(game.showings)):
            lead += 1 if higher(*turn.pair) == 0 else -1
            turns.append(({HAND_SIZE + lead, HAND_SIZE - lead}, turn))
        firsts += start[:1]
    whole = [turn for _, turn in turns if any(DECK_SIZE - value in turn.values - {value} for value in turn.values)]
    if len(whole) > SOMETIMES * len(turns):
        return True
    if layout.counts or layout.found.dwindling:
        return False
    screens = [(counts, "\n".join(line.text for line in turn.lines)) for counts, turn in turns]
    common = {HAND_SIZE + 1, HAND_SIZE + 2}
    return (
        all(turn.values & {HAND_SIZE - 1, HAND_SIZE + 1} for turn in firsts) or with_own_sign(common, screens) == common
    )


def check_ranks(experiments: Experiments, notes: Notes, rules: WarRules) -> Iterator[Finding]:
    layout, compare = experiments.layout, experiments.rules.compare
    guessed = set(layout.wording.learnt.values())
    every = sorted(notes.comparisons, key=lambda each: each.turn)
    wrong = [
        each
        for each in every
        if each.winner not in compare(*each.pair) and not (guessed >= set(each.pair) and each.winner is not None)
    ]
    # A wrong rule goes wrong often, or whenever its ranks meet. A rare wording that is misread does neither.
    met, slips = (Counter(each.pair for each in some) for some in (every, wrong))
    certain = [each for each in wrong if len(wrong) > OFTEN * len(every) or slips[each.pair] == met[each.pair]]
    hint = _rank_hint(wrong, every, rules)
    for each in certain or wrong[:1]:
        right = min(compare(*each.pair), key=str)
        cards = f"the first player turned {a_card(each.pair[0])} and the second {a_card(each.pair[1])}"
        finding = _wrong_winner(
            layout, each, f"On turn {each.turn} {cards}. Expected {SEATS[right or 0]} to take both", hint
        )
        yield (
            finding if certain else doubted(finding, "This may be misread, as those ranks went rightly at other times.")
        )
    if len({tie.winner for tie in notes.settled_ties}) > 1:
        tie = min(notes.settled_ties, key=lambda each: each.turn)
        expected = f"On turn {tie.turn} both players turned {a_card(tie.pair[0])}. Expected a tie, whatever the suits"
        yield _wrong_winner(layout, tie, expected, "Compare the ranks alone.")
    if len(every) >= ENOUGH_COMPARISONS:
        yield Right()
    else:
        yield notes.unseen("enough turns to compare all the ranks", "turn-key", "winnings", "winner")


def _wrong_winner(layout: Layout, comparison: Comparison, expected: str, hint: str) -> Fault:
    showing = comparison.showing
    if comparison.winner is None:
        return Fault(f"{expected}, but it was taken for a tie.", Absent(showing.at(showing.cards[1].line)), hint)
    said = layout.announcement(showing)
    lines = [said[1]] if said and said[0] == comparison.winner else list(showing.count_lines.values())
    return Fault(expected, showing.quote(lines[0]), hint)


def cards_decide_nothing(experiments: Experiments, notes: Notes) -> bool:
    """Whether the cards come from no deck that could be learnt, and say no more of the winner than a coin does."""
    right = sum(each.winner in experiments.rules.compare(*each.pair) for each in notes.comparisons)
    return not experiments.deck and abs(right / max(len(notes.comparisons), 1) - 0.5) < CHANCE_MARGIN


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


def check_winnings(experiments: Experiments, notes: Notes, pinned: str) -> Iterator[Finding]:
    yield from notes.weigh(slip for slip in notes.slips_of("winnings") if slip.kind != "miscount")
    yield from notes.weigh(notes.lost_in_plain_turns)
    yield from copied_cards(experiments, notes)
    if not notes.returns:
        yield notes.unseen("the return of won cards", "turn-key", "winner")
    elif experiments.made_up_card and not experiments.layout.counts:
        why = "The cards come from no deck and no counts are shown, so nothing shows who gains them."
        yield Unreadable(why, notes.returns[0])
    elif pinned in ("any", won_cards_reading(experiments.layout, notes)):
        yield Right()
    else:
        expected, hint = WON_CARDS[pinned]
        yield Fault(expected, Absent([*notes.out_of_order, *notes.returns][0]), hint)


def stuck_hand(experiments: Experiments) -> Fault | None:
    """In every game a player turns their first card again and again."""
    starts = [experiments.layout.plain_start(game.showings) for game in experiments.fair_games]
    starts = [start for start in starts if len(start) > FEWEST_STUCK_GAMES]
    if any(len(turn.cards) > len(PLAYERS) for start in starts for turn in start):
        return None
    for player in PLAYERS:
        ranks = [{turn.pair[player] for turn in start} for start in starts]
        if all(len(each) == 1 for each in ranks) and len(set().union(*ranks)) >= FEWEST_STUCK_GAMES:
            second = starts[0][1]
            expected = f"Every turn showed the same card for {SEATS[player]}. Expected another on turn 2"
            return fault("winnings", expected, second.quote(second.cards[player].line))
    return None


def won_cards_reading(layout: Layout, notes: Notes) -> str:
    """A pile that is neither shown nor shuffled plays just as the bottom of the hand does."""
    if not notes.returns:
        return ""
    return "won-pile" if notes.out_of_order or any(len(count.places) > 1 for count in layout.counts) else "bottom"
