"""Which way a hint points. "Higher" may speak of the guess or of the number to find."""

import runpy

import pytest

from croupier.assignment.bundled import bundled_folder

direction = runpy.run_path(str(bundled_folder("assignments") / "guess" / "rules.py"))["direction"]

# Each is said of a guess that is too high, and its second form of one that is too low.
HINTS = [
    "Too {high|low}!",
    "TOO {BIG|SMALL}",
    "to {high|low}",
    "{High|Low}",
    "{Lower|Higher}",
    "{Lower|Higher} number please!",
    "Go {lower|higher}.",
    "Go {down|up}",
    "Guess {lower|higher}!",
    "Try a {smaller|bigger} number",
    "Try something {less|greater}",
    "Aim a little {lower|higher}",
    "A bit {lower|higher}...",
    "Think {smaller|larger}",
    "{Less|More}",
    "Too {much|little}",
    "Way too {large|small}, try again",
    "Too {high|low}, guess {lower|higher}",
    "Too {high|low} try {lower|higher}",
    "Too {high|low}! You have 3 more guesses.",
    "Too {high|low}. 3 more to go",
    "Too {high|low}, try once more",
    "Too {high|low}! Don't give up!",
    "Too {high|low}! Enter 0 to give up",
    "Too {high|low}. Game over.",
    "Too {high|low}! Please follow the hint below",
    "Great try, but too {high|low}",
    "Your guess is too {high|low}.",
    "Your guess is {high|low}",
    "Your guess was {higher|lower} than the number",
    "Your guess is {greater|less} than my number",
    "Your guess of 40 is {above|below} the secret",
    "Your number is {bigger|smaller} than mine",
    "Your answer is {higher|lower} than the number",
    "Your guess is a little {high|low}",
    "Your guess is much too {high|low}",
    "Your guess is much {higher|lower} than the number",
    "You guessed too {high|low}",
    "You guessed {higher|lower} than the number",
    "You guessed a {bigger|smaller} number",
    "You entered a {larger|smaller} number",
    "You went {over|under}",
    "You're {above|below} it",
    "You are too {high|low}",
    "That's {more|less} than my number",
    "40 is {greater|less} than the secret number",
    "Sorry, 40 is too {high|low}",
    "The number you entered is {higher|lower} than the secret",
    "The guessed number is {greater|smaller} than the actual number",
    "Guess is {higher|lower} than the number",
    "The number is {lower|higher}",
    "The number is {less|greater} than 40",
    "The number is {smaller|larger} than your guess",
    "The secret number is {below|above} that",
    "My number is {lower|higher} than 40.",
    "The number I'm thinking of is {lower|higher}",
    "The number you are looking for is {smaller|bigger}",
    "The number to guess is {lower|higher}",
    "The number you have to guess is {smaller|bigger}",
    "It's {lower|higher}!",
    "It is {less|more} than 40",
    "You need to go {lower|higher}",
    "You should guess {lower|higher}",
    "Your guess should be {lower|higher}",
    "Your next guess must be {smaller|larger}",
    "{Decrease|Increase} your guess",
    "{Lower|Raise} your guess",
    "Wrong! Hint: {lower|higher}",
    "Demasiado {alto|bajo}",
    "El número es {menor|mayor}",
    "Tu número es {mayor|menor} que el secreto",
    "Más {bajo|alto}",
    "Trop {grand|petit}",
    "C'est {moins|plus} !",
    "Plus {petit|grand}",
    "Zu {hoch|niedrig}",
    "Die Zahl ist {kleiner|größer}",
    "Muito {alto|baixo}",
]


def forms(hint):
    pieces = [piece.split("|") for part in hint.split("{") for piece in part.split("}")]
    return ["".join(piece[side] for piece in pieces) for side in (0, -1)]


@pytest.mark.parametrize("hint", HINTS)
def test_a_hint_points_the_way_that_a_person_reads_it(hint):
    assert list(map(direction, forms(hint))) == [1, -1]


@pytest.mark.parametrize(
    "line",
    [
        "Wrong, try again",
        "Enter your guess:",
        "Warmer",
        "You have 3 more tries",
        "I will say too high or too low",
        "Higher or lower?",
        "Game over",
        "Great job!",
        "Only numbers are allowed",
    ],
)
def test_other_lines_point_no_way(line):
    assert direction(line) == 0


@pytest.mark.parametrize("hint", ["Not that {high|low}", "It's not so {big|small}", "The number is not {higher|lower}"])
def test_a_denial_is_never_read_the_wrong_way_round(hint):
    too_high, too_low = map(direction, forms(hint))
    assert too_high >= 0 >= too_low
