import pytest
from hypothesis import given
from hypothesis import strategies as st

from croupier.reading.banner import has_banner, star_blocks
from croupier.reading.numbers import numbers_in
from croupier.reading.pips import drawn_dice
from croupier.reading.players import NAMES, players_in
from croupier.reading.prompts import loose_keys, read_prompt
from croupier.reading.signs import with_own_sign
from croupier.reading.slots import read_slots, shape_of
from croupier.reading.winner import read_outcome

ROW = "*" * 20 + "\n"


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Final score 50-5", [50, 5]),
        ("score: -5", [-5]),
        ("two 4s", [2, 4]),
        ("⚂ ⚅", [3, 6]),
        ("You have 5.0 points", [5]),
        ("un six et un trois", [1, 6, 1, 3]),
        ("Twenty-five to fifteen, then fifty", [25, 15, 50]),
        ("someone", []),
    ],
)
def test_numbers(text, values):
    assert [number.value for number in numbers_in(text)] == values


@pytest.mark.parametrize(
    ("art", "faces"),
    [
        ("+-----+ +-----+\n|o   o| |     |\n|  o  | |  o  |\n|o   o| |     |\n+-----+ +-----+", [5, 1]),
        ("|*    |   |* * *|\n|     |   |     |\n|    *|   |* * *|", [2, 6]),
        ("-----\n[O   ]\n[ O  ]\n[   O]\n-----\n[O  O]\n[    ]\n[O  O]", [3, 4]),
        ("| o . . |\n| . . . |\n| . . o |", [2]),
        ("*******\n*o   o*\n*     *\n*o   o*\n*******", [4]),
        ("| Zuli | Vexa |\n|    0 |    0 |\n", []),
    ],
)
def test_drawn_dice(art, faces):
    assert [die.value for die in drawn_dice(art)] == faces


def test_shape_ignores_values_and_padding_but_keeps_the_player():
    assert shape_of("Player 1 ....  5 [#    ]") == shape_of("Player 1 ... 25 [#####]") != shape_of("Player 2 .... 5")


def test_lines_of_one_shape_have_slots_of_their_own():
    first, second = read_slots("Die: 3\nDie: 5")
    assert (first.slot != second.slot, first.value, second.value) == (True, 3, 5)


@pytest.mark.parametrize(
    ("text", "offers"),
    [
        ("Press Enter to roll, or type q to quit: ", {"": "go", "q": "stop"}),
        ("Joueur 1 : tapez 1 pour lancer, q pour quitter : ", {"1": "go", "q": "stop"}),
        ("Zuli, (r)oll or (q)uit? ", {"r": "go", "q": "stop"}),
        ("Roll (R) or give up (G)? ", {"R": "go", "G": "stop"}),
        ('Type "roll" or "stop": ', {"roll": "go", "stop": "stop"}),
        ("Type 1 and hit enter to play: ", {"1": "go"}),
        ("MENU\n1. Rules\n2. Play\n3. Exit\n-----\nChoice: ", {"1": "help", "2": "go", "3": "stop"}),
        ("Type roll or forfeit: ", {"roll": "go", "forfeit": "stop"}),
        ("Enter your name: ", {}),
        ("Digite o nome do jogador 1: ", {}),
        ("You have 5 point(s)\n", {}),
    ],
)
def test_offered_keys(text, offers):
    assert {offer.key: offer.intent for offer in read_prompt(text).offers} == offers


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Enter hup (roll) or whoa (stop): ", {"hup", "whoa"}),
        ("Tapez hop (lancer) ou basta (quitter) : ", {"hop", "basta"}),
        ("Press Enter (roll) or q (quit): ", {"", "q"}),
    ],
)
def test_a_word_with_its_meaning_in_brackets_is_offered(text, keys):
    assert keys <= set(read_prompt(text).keys)


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        ("Congratulations, Player 2, you win!", 1),
        ("Player 1 quit, so Player 2 wins!", 1),
        ("Sorry Player B, you lose. Congratulations to Player A!", 0),
        ("Well done! Vexa beats Zuli, 50 points to 5.", 1),
        ("Congratulations, Vexa! You beat Zuli with 50.", 1),
        ("Player 1 forfeits the win to Player 2", 1),
        ("Winner: Vexa\nGames won so far: Zuli 0, Vexa 1", 1),
        ("Vexa wins!\nZuli has 0 wins and has won 0 games", 1),
        ("Zuli chiude la pizzeria: vince Vexa!", 1),
        ("Zuli has been defeated. Vexa wins the game!", 1),
        ("Loser: Zuli  Winner: Vexa", 1),
        ("PLAYER ONE WINS against player two", 0),
        ("Gana el jugador 2", 1),
        ("Vexa has defeated Zuli and wins the game!", 1),
        ("And the winner is...\nVexa", 1),
        ("Player 1 quit. The other player wins.", None),
        ("Vexawins with 50", 1),
        ("Player 2wins with 50", 1),
        ("Player 1 won50", 0),
        ("The winning player is 2 with 55", 1),
        ("The winner is 2 points ahead", None),
        ("Player 1 did not win.", None),
        ("The first to 50 wins.", None),
    ],
)
def test_named_winner(text, winner):
    assert read_outcome(text, players_in(text, NAMES[:2])).winner == winner


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (ROW * 10, True),
        (f"  {ROW}\n" * 10, True),
        (ROW * 10 + "\n" + ROW + "MENU", True),
        (ROW * 9, False),
        (ROW * 11, False),
        ("Bye" + ROW * 10, False),
        (("*" * 21 + "\n") * 10, False),
    ],
)
def test_banner(text, found):
    assert has_banner(text) is found


FRAGMENTS = ["Player 1", " wins", "(y/n)", "|", " o ", "*" * 20, "\n", "⚂", "-5", "'", "Enter", ": ", "٣", "²", "İ"]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=8), max_size=40).map("".join))
def test_any_screen_is_read_and_every_place_lies_within_it(text):
    outcome = read_outcome(text, players_in(text, NAMES[:2]))
    places = [each.offset for each in [*read_slots(text), *star_blocks(text), *outcome.winners, *outcome.mentioned]]
    assert all(0 <= place < len(text) for place in places)
    assert all(line in text for line in read_prompt(text).lines)


@pytest.mark.parametrize(
    ("text", "is_plain"),
    [
        ("Player 1 quits. Player 2 wins!", True),
        ("And the winner of this long and thrilling game is Player 2", True),
        ("Player 1 hands over to Player 2 what has become an easy win", False),
        ("Player 1 quits which means a win elsewhere", False),
    ],
)
def test_only_plain_words_can_convict(text, is_plain):
    outcome = read_outcome(text, players_in(text))
    assert (outcome.winner is not None, outcome.is_plain) == (True, is_plain)


@pytest.mark.parametrize(
    ("sample", "closing", "winner"),
    [
        ("1. Spieler: 5\n2. Spieler: 0", "Der 2. Spieler gewinnt!", 1),
        ("1º jugador: 5\n2º jugador: 0", "Gana el 1º jugador", 0),
        ("Player 1 rolled a 2. Player 2 rolled a 1. Player 1 leads.", "You rolled a 1. Player 2 wins", 1),
    ],
)
def test_a_number_before_the_word_names_a_player_only_where_none_follows_it(sample, closing, winner):
    assert read_outcome(closing, players_in(sample)).winner == winner


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        ("Victor has 20 and Bravo has 5.", None),
        ("Victor won't play on. The trophy belongs to Bravo.", 1),
        ('Victor bowed low. "Congratulations," said the trees,\nfor Bravo had won.', 1),
    ],
)
def test_words_that_only_look_like_winning(text, winner):
    assert read_outcome(text, players_in(text, ["Victor", "Bravo"])).winner == winner


def test_a_value_has_a_sign_of_its_own_only_if_nothing_else_shows_it():
    screens = [({5}, "skor lima, bagus"), ({5}, "skor lima"), ({10}, "skor bagus"), ({10}, "skor"), ({0}, "skor")]
    assert with_own_sign((5, 10, 0), screens) == {5}


def test_a_full_house_is_not_the_computer():
    players = players_in("12 Full House\n12 Full House")
    assert read_outcome("Rose, you win!", players).winner is None


def test_a_name_in_the_sentence_before_cannot_convict():
    outcome = read_outcome("Zuli has fainted. The Goblin is victorious!", players_in("", ["Zuli"]))
    assert (outcome.winner, outcome.is_plain) == (0, False)


@pytest.mark.parametrize(("text", "is_name"), [("El nombre de tu rival: ", True), ("Nombre de joueurs : ", False)])
def test_nombre_is_a_name_in_spanish_and_a_number_in_french(text, is_name):
    assert read_prompt(text).asks_for_name == is_name


def test_a_question_for_a_name_may_stand_above_a_bare_line():
    assert read_prompt("Player 1, what is your name\nYour answer: ").asks_for_name
    assert not read_prompt("Name   Score\nType r to roll: ").asks_for_name


def test_pips_may_share_a_row_with_the_bottom_edge():
    assert [die.value for die in drawn_dice(" _____\n|*   *|\n|  *  |\n|*___*|")] == [5]


def test_the_word_name_is_no_key():
    assert read_prompt("Enter name for player 1").keys == ()


def test_a_letter_beside_an_accented_one_is_no_lone_key():
    assert [key for key in loose_keys("atmak için 1, bırakmanız için 0") if len(key) == 1] == ["1", "0"]


def test_a_range_may_follow_the_colon_of_a_question():
    assert read_prompt("How many are playing tonight: (1-4)\n").asks_something
    assert not read_prompt("Your last roll (1-4)\n").asks_something
