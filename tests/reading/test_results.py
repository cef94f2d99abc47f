"""What a lone player is told at the end, and numbers that are drawn as rows of marks."""

import pytest

from croupier.reading.pips import tallies
from croupier.reading.results import result_in

LINES = {
    "win": [
        "You win!",
        "WIN",
        "Player wins",
        "You won $10.",
        "Winner, winner!",
        "Congratulations, you made your point!",
        "The house loses.",
        "You beat the computer",
        "Paper beats rock, so you win",
        "I lose!",
        "You win! Wins: 3, losses: 2",
        "¡Ganaste!",
    ],
    "lose": [
        "You lose.",
        "Craps! You lost 5 chips",
        "Player loses",
        "The house wins",
        "I win!",
        "Computer beats you",
        "The winner is the computer",
        "Sorry, better luck next time",
        "Sorry, the casino wins this one",
        "Nice try, but you lose",
    ],
    "draw": ["It's a draw.", "Draw!", "It's a tie!", "Tie game"],
    "": [
        "",
        "You rolled 7",
        "Roll 6 again to win",
        "If you roll a 7 you lose",
        "Your point is 6. If you roll it again, you win.",
        "You will lose on a 7",
        "Wins: 3",
        "Wins: 3 Losses: 2",
        "You did not win",
        "Rock beats scissors",
        "Draw a card",
        "7 wins and 2 loses, or you win and you lose",
    ],
}


@pytest.mark.parametrize(("line", "result"), [(line, result) for result, lines in LINES.items() for line in lines])
def test_a_result_is_read_from_the_players_side(line, result):
    assert result_in(line) == result


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("You rolled *** and *****", [3, 5]),
        ("[oo] [oooooo]", [2, 6]),
        ("●●●●\n●", [4, 1]),
        ("Die: ||||", [4]),
        ("You rolled IV and VI", [4, 6]),
        ("Too good to lose...", []),
        ("Score 100", []),
        ("VIVID XIV", []),
    ],
)
def test_tallies_and_roman_numerals(text, values):
    assert tallies(text) == values
