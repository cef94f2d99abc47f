import pytest
from hypothesis import given
from hypothesis import strategies as st

from croupier.reading.cards import tokens


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("10H vs KS", [(10, "♥"), (13, "♠")]),
        ("8 of Clubs (VS) A of Diamonds", [(8, "♣"), (14, "♦")]),
        ("│ T♦ │ │ ♣7 │", [(10, "♦"), (7, "♣")]),
        ("You drew ('Q', 'spades')", [(12, "♠")]),
        ("an Ace of Clubs and a Seven of Hearts", [(14, "♣"), (7, "♥")]),
        ("Dealer's card: 9 of Hearts, PLAYER 2'S: 4", [(9, "♥"), (2, ""), (4, "")]),
        ("('S', 9)", [(9, "♠")]),
        ("As de Carreau", [(14, "♦")]),
        ("Herz König", [(13, "♥")]),
        ("🂭 🃑", [(12, "♠"), (14, "♣")]),
    ],
)
def test_ranks_and_suits(line, cards):
    assert [(token.value, token.suit) for token in tokens(line) if token.kind != "word"] == cards


@given(st.text())
def test_every_token_comes_from_the_line(line):
    assert all(token.text in line or token.text.lower() in line for token in tokens(line))


def test_a_learnt_initial_is_a_rank_where_it_stands_apart_and_a_suit_beside_one():
    found = tokens("|5    |   |D    |  7D  DD", {"D": 12})
    assert [(token.value, token.suit) for token in found] == [(5, ""), (12, ""), (7, "♦"), (12, "♦")]
