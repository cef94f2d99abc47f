"""The prompt_toolkit interface, on a real pty."""

import re

import pytest

from support.breadth import further
from support.course import BANNER, GAMES, Terminal, reference_command

FIRST_MOVE = {"fifty": "\r", "war": "1\r", "yahtzee": "\r"}
COLOUR = re.compile(rb"\x1b\[(\d+;)*(3[0-8]|9[0-7])(;\d+)*m")


def test_a_whole_game_of_fifty():
    with Terminal(reference_command("fifty", "--seed", "1288")) as terminal:
        terminal.reply("x")
        terminal.see("That key does nothing here.")
        terminal.see("Player 1 has 0, Player 2 has 0 | First to 50")
        terminal.type("\r\x7f1\r")
        terminal.see("│ ●   ● │ │ ●   ● │\n" * 3 + "└───────┘ └───────┘\nPlayer 1 rolled 6 and 6.")
        terminal.see("Player 1 has 25, Player 2 has 0 | First to 50")
        rolls = 1
        while "again" not in terminal.next_prompt():
            terminal.type("\r")
            rolls += 1
        assert rolls == 62
        assert f"Player 2 wins with a final score of 50.\n{BANNER}" in terminal.text
        terminal.type("y\r")
        terminal.reply("Q\r")
        assert terminal.exit_status() == 0
        assert f"Player 1 quits. Player 2 wins!\n{BANNER}" in terminal.text


def test_a_whole_game_of_war():
    with Terminal(reference_command("war", "--seed", "3")) as terminal:
        terminal.reply("\r")
        terminal.see("Type a key before you press Enter.")
        terminal.type("1\r")
        terminal.see("│2   ♦│")
        terminal.see("Player 1 has 25 cards, Player 2 has 27 cards | 1: play")
        terminal.reply("1\r")
        terminal.reply("1\r")
        terminal.see("│░░░░░│ │░░░░░│ │░░░░░│ │3   ♦│")
        while terminal.next_prompt():
            terminal.type("1\r")
        assert terminal.exit_status() == 0
        assert f"Player 1 has 52 cards, Player 2 has 0 cards.\n\nPlayer 1 wins the game!\n{BANNER}" in terminal.text


def test_a_whole_game_of_yahtzee():
    with Terminal(reference_command("yahtzee", "--seed", "29", "--players", "1")) as terminal:
        terminal.reply("7")
        terminal.see("A position is a number from 1 to 5.")
        terminal.type("\x7f[2 3]\r")
        terminal.reply("y\r")
        terminal.see("Please type 1 or 0.")
        terminal.type("\x7f1\r")
        terminal.reply("0\r")
        terminal.reply("7\r")
        terminal.see("That code is not available.")
        terminal.type("\x7f1")
        terminal.see("Three of a kind: 20")
        assert "Dice: 5 5 1 5 5" in terminal.text
        assert re.search(r"5  Fives +would score 20 +14  Large straight +would score 0", terminal.text)
        terminal.type("\t\t\r")
        terminal.see("Player 1 scores 20 for Three of a kind.")
        for code in (1, 2, 3, 4, 5, 6, 11, 12, 13, 14, 15, 16):
            terminal.reply("\r")
            terminal.reply(f"{code}\r")
        assert terminal.exit_status() == 0
        total = sum(map(int, re.findall(rb"Player 1 scores (\d+)", terminal.output)))
        assert f"Final totals: Player 1 has {total}.\nPlayer 1 wins!\n{BANNER}" in terminal.text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("key", "term"), [("\x03", "xterm"), ("\x04", "dumb"), further("\x03", "dumb"), further("\x04", "xterm")]
)
def test_ctrl_c_and_the_end_of_input_end_the_game(game, key, term):
    with Terminal(reference_command(game), TERM=term) as terminal:
        assert terminal.wait_until(lambda: "Enter" in terminal.prompt and terminal.prompt.endswith(": "))
        assert (b"\x1b" in terminal.output) == (term == "xterm")
        terminal.wait_until_asleep()
        terminal.type(key)
        assert terminal.exit_status() == 0
        assert BANNER in terminal.text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("environment", "colour", "corner"),
    [({"NO_COLOR": "1"}, False, "┌──"), ({"PYTHONIOENCODING": "cp1252"}, True, "+--")],
    ids=["no-color", "no-unicode"],
)
def test_colour_and_drawing_suit_the_terminal(game, environment, colour, corner):
    with Terminal(reference_command(game), **environment) as terminal:
        terminal.reply(FIRST_MOVE[game])
        terminal.next_prompt()
        assert corner in terminal.text and "?" not in terminal.text
        assert bool(COLOUR.search(terminal.output)) == colour


@pytest.mark.parametrize("game", GAMES)
def test_without_prompt_toolkit_the_game_is_plain(game, tmp_path):
    (tmp_path / "prompt_toolkit.py").write_text("raise ImportError")
    with Terminal(reference_command(game), PYTHONPATH=str(tmp_path)) as terminal:
        terminal.type(FIRST_MOVE[game] + "q\r")
        assert terminal.exit_status() == 0
        assert BANNER in terminal.text and b"\x1b" not in terminal.output
