"""All six reference programs, and the starter files, with their input piped."""

import os
import re
import subprocess
import sys

import pytest

from croupier.assignment.loading import load_assignment
from support.course import BANNER, GAMES, REFERENCE, ROOT, reference_command, reference_module

MOVES = {"fifty": "\n" * 9, "war": "1\n" * 9, "yahtzee": "\n19\n" * 3}


def run(command, keys, cwd=None, **environment):
    keys = keys if isinstance(keys, bytes) else keys.encode()
    done = subprocess.run(command, input=keys, capture_output=True, cwd=cwd, env=os.environ | environment, timeout=120)
    assert done.returncode == 0 and b"Traceback" not in done.stderr, done.stderr
    return done.stdout.decode("ascii")


def octave(call, keys):
    return run(["octave-cli", "--no-init-file", "--eval", call], keys, cwd=REFERENCE)


def build(source, folder):
    subprocess.run(["gcc", "-std=c99", "-Wall", "-Wextra", "-Werror", source, "-o", folder / "game"], check=True)
    return [folder / "game"]


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_a_game_and_no_seed_does_not(game):
    seeded, unseeded = reference_command(game, "--seed", "0"), reference_command(game)
    assert run(seeded, MOVES[game]) == run(seeded, MOVES[game])
    assert run(unseeded, MOVES[game]) != run(unseeded, MOVES[game])


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_runs_alone_on_an_ascii_pipe_with_garbled_keys(game, tmp_path):
    copy = tmp_path / "copy.py"
    copy.write_bytes((REFERENCE / f"{game}.py").read_bytes())
    keys = MOVES[game].encode() + b"\xff\x00\xe9\n"
    assert run([sys.executable, "-S", copy], keys, PYTHONIOENCODING="ascii").endswith(BANNER)


def test_official_rules_open_the_second_reroll_to_all_dice():
    def asked(*arguments):
        return re.findall(r"Reroll die (\d)", run(reference_command("yahtzee", *arguments), "2,4\n" + "0\n" * 5))

    assert asked() == ["2", "4"]
    assert asked("--rules", "official") == ["1", "2", "3", "4", "5"]


@pytest.mark.needs("gcc")
def test_fifty_in_c_plays_by_the_rules(tmp_path):
    fifty = reference_module(load_assignment("fifty"))
    game = build(REFERENCE / "fifty.c", tmp_path)
    for seed in range(20):
        printed = run([*game, "--seed", str(seed)], "roll\n" + "\n" * 2000)
        turns = re.findall(r"Player (\d) rolled (\d) and (\d).*?has (\d+), Player 2 has (\d+)", printed, re.DOTALL)
        scores = [0, 0]
        for number, (player, first, second, *shown) in enumerate([*map(int, turn)] for turn in turns):
            assert max(scores) < 50 and player == number % 2 + 1
            scores[player - 1] = fifty.score_after(scores[player - 1], (first, second))
            assert shown == scores
        assert max(scores) >= 50 and printed.count("does nothing") == 1
        assert f"Player {player} wins with a final score of {max(scores)}.\n{BANNER}Play again?" in printed
    assert run(game, "1\nq\n").endswith(f"Player 2 quits. Player 1 wins!\n{BANNER}")


@pytest.mark.needs("octave-cli")
def test_war_in_matlab_plays_by_the_rules():
    war = reference_module(load_assignment("war"))
    printed = octave("war(3)", "\n" + "1\n" * 5000)
    *turns, last = printed.split("Type 1 to take")[2:]
    held = 26
    for turn in turns:
        values = [war.value(war.Card(*card)) for card in re.findall(r"plays the (\w+) of (\w+)", turn)]
        assert values[:-2:2] == values[1:-2:2] and values[-2] != values[-1]
        held += (2 * len(values) - 3) * (1 if values[-2] > values[-1] else -1)
        assert re.findall(r"has (\d+) card", turn) == [str(held), str(52 - held)]
    assert "This means war" in printed
    assert re.search(r"Player (\d) has 52 cards.*Player \1 wins the game", last, re.DOTALL) and last.endswith(BANNER)
    assert octave("war", "x\n").endswith(f"Player 1 has 26 cards, Player 2 has 26 cards.\n{BANNER}")


@pytest.mark.needs("octave-cli")
def test_yahtzee_in_matlab_offers_what_the_python_one_does():
    yahtzee = reference_module(load_assignment("yahtzee"))
    boxes = yahtzee.UPPER + yahtzee.LOWER
    keys = "".join(f"6\n[1 3]\n2\n1\n0\n18\n{yahtzee.CODES[box]}\n" * 2 for box in boxes)
    printed = octave("yahtzee(2, 1)", keys)
    sheets = [{}, {}]
    for number, turn in enumerate(re.split(r"Player \d, turn", printed)[1:]):
        dice = [int(face) for face in re.findall(r"Dice: (.*)", turn)[2].split()]
        offers = yahtzee.offers(dice, sheets[number % 2], yahtzee.COURSE_RULES)
        shown = {int(code): int(points) for code, points in re.findall(r"(\d+)  .*would score (\d+)", turn)}
        assert shown == {yahtzee.CODES[box]: points for box, points in offers.items()}
        sheets[number % 2][boxes[number // 2]] = offers[boxes[number // 2]]
    assert number == 25
    assert f"Final totals: {yahtzee.describe_totals(sheets)}." in printed and printed.endswith(BANNER)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "suffix",
    ["py", pytest.param("c", marks=pytest.mark.needs("gcc")), pytest.param("m", marks=pytest.mark.needs("octave-cli"))],
)
def test_starter_files_run(game, suffix, tmp_path):
    starter = ROOT / "assignments" / game / f"starter.{suffix}"
    command = (
        build(starter, tmp_path) if suffix == "c" else [sys.executable if suffix == "py" else "octave-cli", starter]
    )
    assert run(command, "") == f"{game.upper()}\n"


@pytest.mark.parametrize(
    ("game", "options", "keys"),
    [("fifty", [], "\n" * 900), ("war", [], "1\n" * 300), ("yahtzee", ["--players", "9"], "\n19\n" * 117)],
    ids=GAMES,
)
def test_a_game_fits_80_columns(game, options, keys):
    printed = run(reference_command(game, "--seed", "1", *options), keys)
    lines = re.sub(r"((?:quit|Enter|all|box|no): )", r"\1\n", printed).splitlines()  # a pipe echoes no reply
    assert max(map(len, lines)) < 80


@pytest.mark.needs("octave-cli")
def test_yahtzee_in_matlab_fits_80_columns():
    printed = octave("yahtzee(7, 1)", "\n19\n" * 91)
    assert "It is a tie" in printed
    assert max(map(len, re.sub(r"((?:all|box): )", r"\1\n", printed).splitlines())) < 80


@pytest.mark.needs("javac")
def test_the_java_starters_run(tmp_path):
    starters = sorted(ROOT.glob("assignments/*/starter.java"))
    run(["javac", "-d", tmp_path, *starters], "")
    for game in (starter.parent.name for starter in starters):
        assert run(["java", "-cp", tmp_path, game.title()], "") == f"{game.upper()}\n"
