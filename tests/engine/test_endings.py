"""Finding a game's closing message, and reading whom it names."""

import pytest

from croupier.engine.endings import FIRST_NAMED, NOBODY, THE_OTHER, Closing, ClosingFinder, WinnerReader
from croupier.engine.findings import Fault, Right, Unreadable
from croupier.engine.referee import marked_line
from croupier.engine.verdicts import Evidence
from croupier.reading.players import players_in
from croupier.terminal.transcript import Step, Transcript

NAMES = ["Player 1", "Player 2"]
OPENING = "Welcome! The first to 50 wins.\nPlayer 1, press Enter: "
TURN = "You rolled 2 and 5\nScores: 10 to 5\n"
ODD_WORDS = "Player {winner} zorbles"


def locator(text):
    run = Transcript(steps=[Step(None, text)])
    return lambda offset: Evidence(run, 0, offset)


def finding_for(wording, winner=0, answers=None, **options):
    """`wording` closes this game, and another that the other player won."""
    texts = [wording.format(winner=each + 1, loser=2 - each) for each in (winner, 1 - winner)]
    own, other = (Closing(text, locator(text)) for text in texts)
    reader = WinnerReader(players_in(" and ".join(NAMES)), NAMES, answers or {}, **options)
    return reader.check(own, winner, [other], "The game ended.")


@pytest.mark.parametrize(
    ("screen", "lines"),
    [
        (TURN, []),
        ("You rolled 6 and 6\nScores: 55 to 5\nPlayer 1 wins!\n", ["Player 1 wins!"]),
        ("You rolled 6 and 6\nPlayer 1 wins!\nScores: 55 to 5\n", ["Player 1 wins!", "Scores: 55 to 5"]),
        (f"{TURN}Game over\nScores: 55 to 5\n", ["Game over", "Scores: 55 to 5"]),
        (f"{TURN}Player 2 wins!\n{OPENING}", ["Player 2 wins!"]),
    ],
)
def test_the_closing_is_what_no_turn_and_no_opening_shows(screen, lines):
    assert ClosingFinder(OPENING, [TURN]).find(screen, locator(screen)).lines == lines


def test_the_closing_is_marked_at_the_line_that_speaks_of_winning():
    screen = f"{TURN}Game over\nPlayer 2 wins!\nBye\n"
    assert marked_line(ClosingFinder(OPENING, [TURN]).find(screen, locator(screen)).line) == "Player 2 wins!"


@pytest.mark.parametrize("winner", [0, 1])
@pytest.mark.parametrize(
    "wording",
    [
        "Player {winner} wins!",
        "The winner is player {winner}.",
        "Player {winner} beats Player {loser}",
        "Player {loser} loses. Player {winner} has won.",
        "Player {loser} quits, so Player {winner} wins",
        "Congratulations, Player {winner}!",
    ],
)
def test_the_right_winner_is_seen(wording, winner):
    assert finding_for(wording, winner) == Right(winner)


@pytest.mark.parametrize("wording", ["Game over\nPlayer {loser} wins!", "Game over\nPlayer 2 wins!"])
def test_the_wrong_name_is_a_fault_on_its_own_line(wording):
    found = finding_for(wording).found
    assert (found.value, marked_line(found.line)) == ("Player 2", "Player 2 wins!")


@pytest.mark.parametrize(
    ("wording", "words"),
    [("Game over", "None was named"), ("We have a winner!", "None was named"), ("Player {winner} loses", "the loser")],
)
def test_a_closing_that_names_no_winner_is_a_fault(wording, words):
    assert words in finding_for(wording).expected


def test_guessed_labels_convict_only_a_name_that_never_changes():
    assert isinstance(finding_for("Player {loser} wins!", labels_are_sure=False), Unreadable)
    assert isinstance(finding_for("Player 2 wins!", labels_are_sure=False), Fault)


def test_an_unknown_word_proves_nothing_and_asks_one_question_for_both_players():
    first, second = (finding_for(ODD_WORDS, winner).question for winner in (0, 1))
    assert (first.text, first.options) == (
        'Who wins, by the line "Player 1 zorbles"?',
        [FIRST_NAMED, THE_OTHER, NOBODY],
    )
    assert first.id == second.id != finding_for("Player {winner} quonks").question.id


@pytest.mark.parametrize("winner", [0, 1])
@pytest.mark.parametrize(("answer", "kind"), [(FIRST_NAMED, Right), (THE_OTHER, Fault), (NOBODY, Fault)])
def test_a_persons_answer_settles_it(winner, answer, kind):
    answers = {finding_for(ODD_WORDS).question.id: answer}
    assert isinstance(finding_for(ODD_WORDS, winner, answers), kind)
    assert isinstance(finding_for("Player {winner} quonks", winner, answers), Unreadable)


def test_a_line_with_no_known_name_is_answered_with_a_player():
    question = finding_for("Crew {winner} zorbles").question
    assert question.options == [*NAMES, NOBODY]
    assert finding_for("Crew {winner} zorbles", 0, {question.id: "Player 1"}) == Right(0)
    assert isinstance(finding_for("Crew {winner} zorbles", 0, {question.id: "Player 2"}), Fault)
    assert isinstance(finding_for("Crew {winner} zorbles", 1, {question.id: "Player 1"}), Unreadable)
