"""A layout is learnt from screens alone, and then gives back the cards and counts that were printed."""

import random

import pytest

from croupier.games.war.learning import learn_layout
from croupier.reading.card_lines import Line, learn_wording
from croupier.reading.card_places import learn_card_places
from croupier.terminal.transcript import Step, Transcript

NAMES = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
CARDS = "Player 1 plays {a}\nPlayer 2 plays {b}\n"
WINNER = "Player {winner} takes them\n"
COUNTS = "Player 1 has {one}, Player 2 has {two}\n"


def played(screen, seed):
    """Twelve turns with no tie, and each one's cards and counts."""
    chance, one = random.Random(seed), 26
    run, turns = Transcript(steps=[Step(None, "WAR, with 52 cards\n> ")], state="waiting"), []
    for turn in range(1, 13):
        pair = tuple(chance.sample(range(2, 15), 2))
        was, one = one, one + (1 if pair[0] > pair[1] else -1)
        a, b = (f"{NAMES.get(rank, rank)} of {chance.choice(['Clubs', 'Hearts', 'Spades'])}" for rank in pair)
        facts = {"a": a, "b": b, "x": pair[0], "y": pair[1], "winner": 1 + (pair[0] < pair[1]), "turn": turn}
        counts = {"one": one, "two": 52 - one, "was": was, "other": 52 - was, "hand": 26 - turn}
        piles = {"pile": one - 26 + turn, "other_pile": 26 - one + turn, "wins": (one - 26 + turn) // 2}
        run.steps.append(Step("1", screen.format(**facts, **counts, **piles) + "> "))
        turns.append((pair, (one, 52 - one)))
    return run, turns


def learnt(screen):
    return learn_layout([played(screen, seed)[0] for seed in range(8)])[0]


@pytest.mark.parametrize(
    "screen",
    [
        CARDS + WINNER + COUNTS,
        "Round {turn}\n{x} v {y}\n{one} - {two}\n",
        "Player 1 has {was}, Player 2 has {other}\n" + CARDS + WINNER,
        CARDS + "Player 2 has {two}\nPlayer 1 has {one}\n",
        CARDS + "Player 1: hand {hand}, pile {pile}\nPlayer 2: hand {hand}, pile {other_pile}\n",
        "Your card: {a}\nDealer's card: {b}\n{a} against {b}\nYou hold {one} and the dealer {two}\n",
        CARDS + CARDS + WINNER + COUNTS,
    ],
    ids=[
        "sentences",
        "bare numbers",
        "counts first",
        "second player first",
        "won piles",
        "cards told twice",
        "lines told twice",
    ],
)
def test_cards_and_counts_are_read(screen):
    layout, (run, turns) = learnt(screen), played(screen, seed=99)
    assert layout.readable
    assert layout.dealt == (26, 26)
    assert [(turn.pair, turn.counts) for turn in layout.read(run)][:-1] == turns[:-1]


def test_a_count_that_never_moves_is_known_by_its_label():
    screen = CARDS + WINNER + "Player 1 has 26, Player 2 has 26\n"
    assert {turn.counts for turn in learnt(screen).read(played(screen, 99)[0])} == {(26, 26)}


@pytest.mark.parametrize("more", ["", "Round {turn} of 26\n", "Player 1 has won {wins}\n"])
def test_other_numbers_are_no_counts(more):
    layout = learnt(CARDS + WINNER + more)
    assert (layout.readable, layout.counts) == (True, [])


def test_the_winner_is_read_from_the_line_that_follows_the_higher_card():
    layout, (run, turns) = learnt(CARDS + WINNER), played(CARDS + WINNER, 99)
    assert [layout.announcement(turn)[0] for turn in layout.read(run)] == [int(a < b) for (a, b), _ in turns]


def test_one_card_a_turn_is_unreadable():
    assert not learnt("Player 1 plays {a}\n" + WINNER + COUNTS).readable


def test_a_template_keeps_the_player_and_drops_the_card():
    lines = ["Player 1 plays the King of Clubs", "Player 1 plays the 7 of Hearts", "Player 2 plays the 9 of Hearts"]
    first, second, third = (learn_wording(lines).parse(line).template for line in lines)
    assert first == second != third


def test_a_count_that_is_low_after_a_few_wars_is_no_card():
    chance, games = random.Random(1), []
    for low in (15, 9, 13, 4):
        lines = []
        for count in (26, 25, 26, 27, 26, low):
            lines += ["Blue takes the war" if count == low else "Next turn", f"Red holds {count}"]
            lines += [f"{name} turns {chance.randint(2, 14)}" for name in ("Red", "Blue")]
        games.append([Line(text, 0, 0) for text in lines])
    wording = learn_wording(line.text for game in games for line in game)
    places = learn_card_places([list(wording.items(game, 0)) for game in games])
    assert places.keys == {("red turn",), ("blue turn",)}
