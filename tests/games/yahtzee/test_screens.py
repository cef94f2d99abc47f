"""Yahtzee's screen readers, on screens alone."""

import pytest

from croupier.engine.findings import Absent
from croupier.games.yahtzee.box_keys import BoxKeys
from croupier.games.yahtzee.dice_reading import dice_shown, seems_shown
from croupier.games.yahtzee.menus import menus_in, names_in
from croupier.games.yahtzee.record import BoxEntry, Passage, StagedGame, Turn, TurnPlan
from croupier.games.yahtzee.reroll_forms import MASK, ONE_A_PROMPT, ONE_A_ROUND, Form, as_typed
from croupier.games.yahtzee.score import Score
from croupier.games.yahtzee.score_places import as_points, as_total, learn_places, lines_of, screen_of
from croupier.games.yahtzee.settings import YahtzeeValues
from croupier.terminal.transcript import Step, Transcript


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("1. Sum of 1's: 4\t7. Three-of-a-kind: --", {"ones": "1", "three_of_a_kind": "7"}),
        ("a) Aces\nk) Lg. Straight\nl) 4 of a kind", {"ones": "a", "large_straight": "k", "four_of_a_kind": "l"}),
        ("⑴ Aces\n⒀ Chance\n55555: Yahtzee", {"ones": "1", "chance": "13"}),
        ("1:Aces 55555:Yahtzee", {"ones": "1", "yahtzee": "55555"}),
        ("Full house [fh]  Chance [c]", {"full_house": "fh", "chance": "c"}),
        ("12 Yatzy, 17 Yahtzee bonus, 19 Skip", {"yahtzee": "12", "yahtzee_bonus": "17", "skip": "19"}),
        ("Press 9 for a full house\nPress 13 for chance", {"full_house": "9", "chance": "13"}),
    ],
)
def test_a_menu_gives_the_key_of_each_box(text, keys):
    assert menus_in(text)[0].keys == keys


@pytest.mark.parametrize("text", ["Ones: 0\nTwos: 0\nChance: 0", "1. Play Yahtzee\n2. Quit", "Choose one of these"])
def test_what_is_no_menu(text):
    assert menus_in(text) == []


def test_names_are_read_in_the_programs_spelling():
    assert names_in("Open: full_house, 3 of a Kind") == {"full_house": "full_house", "three_of_a_kind": "3 of a Kind"}


def test_a_menu_that_is_numbered_anew_is_read_each_turn():
    first = menus_in("1) Ones\n2) Twos\n3) Chance")[0]
    keys = BoxKeys("menu", dict(first.keys), first.layout)
    assert keys.key("twos", [Step(None, "1) Ones\n3) Chance")]) == "2"  # a used box, in a menu that keeps its numbers
    later = [Step(None, "1) Twos\n2) Chance")]
    assert (keys.key("chance", later), keys.key("ones", later)) == ("2", None)
    assert keys.key("chance", [Step(None, "1) Chance")]) == "1"


def test_unlabelled_boxes_of_a_menu_that_is_numbered_anew_are_in_doubt():
    first = menus_in("1. 5\n2. 6\n3. Full house\n4. Yahtzee\n5. Chance")[0]
    keys = BoxKeys("menu", first.keys | {"fives": "1", "sixes": "2"}, first.layout)
    assert keys.key("chance", [Step(None, "1. 6\n2. Full house\n3. Yahtzee\n4. Chance")]) == "4"
    assert keys.guessed == {"fives", "sixes"}


@pytest.mark.parametrize(
    "layout",
    ["Turn 1 of 13\nDice: {} {} {} {} {}", "1) {}  2) {}  3) {}  4) {}  5) {}", "<{}{}{}{}{}>", "Die: {}\n" * 5],
)
def test_dice_are_the_numbers_that_rise_with_the_roll(layout):
    hand = (2, 3, 1, 2, 5)
    text, twin = (layout.format(*(die + higher for die in hand)) for higher in (0, 1))
    assert tuple(shown.value for shown in dice_shown(text, twin)) == hand
    assert seems_shown(text, hand) and not seems_shown(text, (6, 6, 1, 2, 5))


def test_long_keys_on_a_menu_are_no_dice():
    assert dice_shown(*["12345: Large straight, 55555: Yahtzee"] * 2) == []


@pytest.mark.parametrize(
    ("form", "keys"),
    [
        (Form("[{} {}]"), ("[2 5]",)),
        (Form("{},{}", keeps=True), ("1,3,4",)),
        (Form("{} {}", naming="face"), ("4 1",)),
        (Form("{}{}", naming="index"), ("14",)),
        (Form(ONE_A_PROMPT, gate=("y",), counted=True), ("y", "2", "2", "5")),
        (Form(ONE_A_ROUND, gate=("h",), yes="h", no="r"), ("h", "5", "h", "2", "r")),
        (Form("{} {}", keeps=True, held=(1, 2), tail=("y",)), ("2 3 4", "y")),
        (Form(MASK + "{}{}", yes="y", no="n", keeps=True), ("ynyyn",)),
    ],
)
def test_keys_that_reroll_the_second_and_fifth_die(form, keys):
    assert as_typed(form.keys((2, 5), (6, 4, 6, 6, 1)), 0) == keys


def turns_showing(screens):
    """A solo game of ones to sixes, each with two dice that fit."""
    steps = [step for text in screens for step in (Step("", "Dice"), Step("1", text))]
    game = StagedGame(Transcript(steps=steps), len(screens), roll_steps=list(range(0, len(steps), 2)))
    for index, box in enumerate(("ones", "twos", "threes", "fours", "fives", "sixes")):
        other = 1 + (index + 1) % 6
        move = TurnPlan((index + 1, index + 1, other, other, other), (box,))
        turn = Turn(game, index, 0, move, frozenset(), 2 * index, entries=[BoxEntry(box, 2 * index + 1, "taken", "1")])
        game.turns.append(turn)
    return game.turns


def test_the_points_and_the_total_are_told_from_other_numbers():
    turns = turns_showing([f"Round {n}: you get {2 * n}, so {n * (n + 1)} in all" for n in range(1, 7)])
    for measure, value in ((as_points, 8), (as_total, 20)):
        assert learn_places(turns, measure, YahtzeeValues()).read(screen_of(turns[3]))[1].value == value


@pytest.mark.parametrize(("label", "is_found"), [("Points", True), ("Apples", False)])
def test_a_label_vouches_for_a_score_that_is_often_wrong(label, is_found):
    turns = turns_showing([f"{label}: {points}" for points in (2, 4, 1, 8, 3, 12)])
    assert learn_places(turns, as_points, YahtzeeValues()) is None
    assert bool(learn_places(turns, as_points, YahtzeeValues(), by_label=True)) == is_found


def test_a_fault_gives_only_a_number_that_is_on_the_screen():
    turn = turns_showing(["Sheet\nFull house 25"] * 6)[0]
    shown = Score(turn.after, fresh=lines_of(turn, 0), tempting={25}, box="full_house")
    found = shown.fault("", 0, "").found
    assert (found.value, found.line.offset) == (25, len("Sheet\nFull house "))
    assert Score(turn.after, fresh=lines_of(turn, 0), tempting={25}, box="chance").agrees(0)
    assert isinstance(Score(turn.after, fresh=lines_of(turn, 0)).fault("", 30, "").found, Absent)


def test_silence_agrees_with_nothing():
    assert not Score(Passage(Transcript(), (0, 0), (0, 0))).agrees(0)
