"""The reference programs' rule functions, against figures worked out apart from them."""

import random
from collections import Counter
from itertools import product
from statistics import mean

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from croupier.assignment.loading import load_assignment
from support.breadth import further
from support.course import reference_module, variant

fifty, war, yahtzee = (reference_module(load_assignment(game)) for game in ("fifty", "war", "yahtzee"))
ALL_ROLLS = [list(roll) for roll in product(range(1, 7), repeat=5)]


def test_fifty_has_the_exact_odds_and_length():
    scores = [score for score in range(0, 100, 5) if not fifty.has_won(score)]
    states = {state: index for index, state in enumerate(product((1, 2), scores, scores))}
    steps = numpy.zeros((len(states), len(states)))
    first_wins = numpy.zeros(len(states))
    for (player, own, other), index in states.items():
        for roll in product(range(1, 7), repeat=2):
            score = fifty.score_after(own, roll)
            if not fifty.has_won(score):
                steps[index, states[fifty.opponent(player), other, score]] += 1 / 36
            elif player == 1:
                first_wins[index] += 1 / 36
    visits = numpy.linalg.inv(numpy.eye(len(states)) - steps)[states[1, 0, 0]]
    assert round(visits @ first_wins, 6) == 0.503958
    assert round(visits.sum(), 4) == 83.1407


def war_states(rules, chance, *, shuffle_winnings=True):
    """The hands after each turn of a game."""
    deck = chance.sample(rules.new_deck(), 52)
    hands = [deck[:26], deck[26:]]
    while all(hands):
        turn = rules.play_turn(hands)
        winnings = rules.cards_on_table(hands, turn)
        if shuffle_winnings:
            chance.shuffle(winnings)
        hands = rules.hands_after(hands, turn, winnings)
        yield hands
        if turn.winner is None:
            return


@pytest.mark.parametrize("games", [300, further(2000)])
def test_war_lasts_235_turns_on_average(games):
    chance = random.Random(1)
    turns = [sum(1 for _ in war_states(war, chance)) for _ in range(games)]
    assert mean(turns) == pytest.approx(235.5, abs=3 * 185 / games**0.5)


@pytest.mark.parametrize("games", [20, further(300)])
def test_war_is_endless_in_a_third_of_games_when_won_cards_keep_their_order(games):
    def goes_round(states):
        remembered = None
        for number, hands in enumerate(states):
            ranks = [[card.rank for card in hand] for hand in hands]
            if ranks == remembered:
                return True
            if number & (number - 1) == 0:
                remembered = ranks
        return False

    chance = random.Random(1)
    share = mean(goes_round(war_states(war, chance, shuffle_winnings=False)) for _ in range(games))
    assert share == pytest.approx(0.36, abs=3 * (0.36 * 0.64 / games) ** 0.5)


@pytest.mark.parametrize("short_hand", ["loses", "last-card"])
@pytest.mark.parametrize("face_down", [0, 3, 5])
def test_war_always_keeps_its_52_cards(tmp_path, face_down, short_hand):
    settings = f'rules.face_down = {face_down}\nrules.readings.short_hand = "{short_hand}"'
    rules = reference_module(variant(tmp_path, "war", settings))
    deck = set(rules.new_deck())
    assert len(deck) == 52
    for seed in range(20):
        for first, second in war_states(rules, random.Random(seed)):
            assert len(first + second) == 52 and set(first + second) == deck


def hands(*rows):
    return [[war.Card(rank, "Clubs") for rank in row.split()] for row in rows]


@pytest.mark.parametrize(
    ("settings", "first", "second", "winner", "played"),
    [
        ("", "10 2", "9 2", 0, [1, 1]),
        ("", "King", "Ace", 1, [1, 1]),
        ('ace = "low"', "2", "Ace", 0, [1, 1]),
        ("", "5 Ace Ace Ace 2 9", "5 2 2 2 3 9", 1, [5, 5]),
        ("", "5 2 2 2 7 2 2 2 9 2", "5 3 3 3 7 3 3 3 8", 0, [9, 9]),
        ("face_down = 1", "5 2 9 2 2", "5 3 8 3 3", 0, [3, 3]),
        ("", "5 Ace Ace Ace", "5 2 2 2 2 2", 1, [4, 6]),
        ("", "5 2 2", "5 Ace", 0, [3, 2]),
        ("", "5 2", "5 Ace", None, [2, 2]),
        ('readings.short_hand = "last-card"', "5 2 Ace", "5 3 3 3 King 3", 0, [3, 5]),
        ('readings.short_hand = "last-card"', "5", "5 2", 1, [1, 2]),
    ],
)
def test_war_turns(tmp_path, settings, first, second, winner, played):
    turn = reference_module(variant(tmp_path, "war", f"[rules]\n{settings}")).play_turn(hands(first, second))
    assert (turn.winner, turn.played) == (winner, played)


def test_yahtzee_counts_over_all_rolls():
    def counts(rules):
        return Counter(box for dice in ALL_ROLLS for box in yahtzee.LOWER if yahtzee.score_box(box, dice, rules))

    expected = {"three_of_a_kind": 1656, "four_of_a_kind": 156, "full_house": 300, "small_straight": 1200}
    expected |= {"yahtzee": 6, "chance": 7776}
    assert counts(yahtzee.COURSE_RULES) == expected | {"large_straight": 720}
    assert counts(yahtzee.OFFICIAL_RULES) == expected | {"large_straight": 240}


@pytest.mark.parametrize(
    ("settings", "dice", "box", "points"),
    [
        ("", [4, 2, 4, 4, 4], "fours", 16),
        ("", [4, 2, 4, 4, 4], "three_of_a_kind", 16),
        ('readings.kinds = "all-five"', [4, 2, 4, 4, 4], "three_of_a_kind", 18),
        ('readings.kinds = "exact"', [4, 2, 4, 4, 4], "three_of_a_kind", 12),
        ("", [4] * 5, "full_house", 0),
        ('readings.full_house = "five-alike-too"\nvalues.full_house = 7', [4] * 5, "full_house", 7),
        ("", [6, 1, 2, 5, 3], "large_straight", 40),
        ('readings.large_straight = "in-a-row"', [6, 1, 2, 5, 3], "large_straight", 0),
        ("", [3, 4, 3, 6, 5], "small_straight", 30),
        ("", [1, 1, 2, 2, 3], "full_house", 0),
        ('readings.misfit = "refused"', [1, 1, 2, 2, 3], "full_house", None),
    ],
)
def test_yahtzee_boxes(tmp_path, settings, dice, box, points):
    game = reference_module(variant(tmp_path, "yahtzee", f"[rules]\n{settings}"))
    assert game.offers(dice, {}, game.COURSE_RULES).get(box) == points


def test_the_course_bonus_needs_a_yahtzee_after_one_that_scored():
    rules = yahtzee.COURSE_RULES
    for dice, sheet in [([2] * 5, {}), ([2] * 5, {"yahtzee": 0}), ([2, 2, 2, 2, 3], {"yahtzee": 50})]:
        assert "yahtzee_bonus" not in yahtzee.offers(dice, sheet, rules)
    sheet = {"yahtzee": 50, "yahtzee_bonus": 100}
    assert yahtzee.sheet_after("yahtzee_bonus", [2] * 5, sheet, rules) == {"yahtzee": 50, "yahtzee_bonus": 200}
    assert yahtzee.sheet_after("twos", [2] * 5, sheet, rules) == sheet | {"twos": 10}


def test_official_jokers_are_forced():
    rules, dice = yahtzee.OFFICIAL_RULES, [4] * 5
    assert yahtzee.offers(dice, {"yahtzee": 50}, rules) == {"fours": 20}
    assert yahtzee.total(yahtzee.sheet_after("fours", dice, {"yahtzee": 50}, rules)) == 170
    assert yahtzee.total(yahtzee.sheet_after("fours", dice, {"yahtzee": 0}, rules)) == 20
    lower = yahtzee.offers(dice, {"yahtzee": 0, "fours": 8}, rules)
    assert list(lower.values()) == [20, 20, 25, 30, 40, 20]
    upper = yahtzee.offers(dice, dict.fromkeys([*yahtzee.LOWER, "fours"], 0), rules)
    assert upper == dict.fromkeys(["ones", "twos", "threes", "fives", "sixes"], 0)


@pytest.mark.parametrize(("so_far", "rules", "total"), [(60, "OFFICIAL", 98), (59, "OFFICIAL", 62), (60, "COURSE", 63)])
def test_the_upper_bonus_starts_at_63(so_far, rules, total):
    sheet = yahtzee.sheet_after("ones", [1, 1, 1, 2, 3], {"sixes": so_far}, getattr(yahtzee, f"{rules}_RULES"))
    assert yahtzee.total(sheet) == total


@given(st.sets(st.integers(1, 5)), st.sampled_from([" ", ",", "", ", "]), st.sampled_from(["{}", "[{}]"]))
def test_positions_are_read_in_every_form(positions, separator, brackets):
    assert yahtzee.read_positions(brackets.format(separator.join(map(str, positions)))) == sorted(positions)


@pytest.mark.parametrize("text", ["6", "1 0", "-1", "1.5", "two", "²"])
def test_bad_positions_are_refused(text):
    assert yahtzee.read_positions(text) is None
