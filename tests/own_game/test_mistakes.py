"""A mistake in rules.py is told by its file, line and cause."""

import subprocess
import sys

import pytest

from croupier.assignment.loading import load_assignment
from croupier.engine.model import rulebook
from croupier.errors import CroupierError
from support.own_game import climb_in

ROLL = "die = table.roll()"
SLIP = "self.heights[self.player] = 0"


def place_of(text, folder):
    lines = (folder / "rules.py").read_text(encoding="utf-8").split("\n")
    return f"{folder / 'rules.py'}, line {next(at for at, line in enumerate(lines, 1) if text in line)}: "


def refusal(folder):
    with pytest.raises(CroupierError) as raised:
        load_assignment(folder)
    return str(raised.value)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("if die == 1:", "if die == 1", "if die == 1", "expected ':'"),
        ("from croupier.rules import Game,", "from croupier.rules import Gaem,", "Gaem", "ImportError"),
        (SLIP, "self.heights[self.player] = 1 // 0", "// 0", "ZeroDivisionError"),
        ("applies(self.slips)", "applies(self.slip)", "self.slip)", "no attribute 'slip'"),
        (SLIP, "raise SystemExit", "SystemExit", "SystemExit"),
        ("if die == 1:", "if die == 7:", "slips =", "no game reaches the rule `slips`"),
        ("self.winner = self.player", "self.pass_turn()", "def step", "no game ever ends"),
        (SLIP, "self.falls = 1", "self.falls", "`self.falls` needs a starting value"),
        (SLIP, "self.falls += 1", "self.falls", "no attribute 'falls'"),
        (SLIP, "self.top = 30", "self.top = 30", "a step cannot change it"),
        ("table.applies(self.slips)", "pass", "def step", "table.applies"),
        (ROLL, "die = table.roll(sides=100)", "sides=100", "4 to 20 sides"),
        (ROLL, "die = max(table.roll() for _ in range(99))", "range(99)", "one roll or move a step"),
        ('when="turn ends"', 'when="always"', "always", "The choices are"),
        ("reaches {top} or more", "reaches {tpo} or more", "{tpo}", "no setting or property"),
    ],
)
def test_a_mistake_is_placed_and_named(old, new, line, cause, tmp_path):
    folder = climb_in(tmp_path, (old, new))
    message = refusal(folder)
    assert message.startswith(place_of(line, folder))
    assert cause in message


@pytest.mark.parametrize("before", [SLIP, "players = 2"])
def test_a_loop_that_does_not_end_is_cut_short(before, tmp_path, monkeypatch):
    monkeypatch.setattr(rulebook, "MOST_SECONDS", 0.5)
    folder = climb_in(tmp_path, (before, "for _ in range(10**9): pass"))  # bounded, in case the limit fails
    message = refusal(folder)
    assert message.startswith(place_of("10**9", folder))
    assert "endless loop" in message


@pytest.mark.parametrize("command", ["verify", "play", "handout"])
def test_a_command_shows_the_mistake_and_no_traceback(command, tmp_path, monkeypatch):
    monkeypatch.delenv("CROUPIER_DEBUG")
    folder = climb_in(tmp_path, (SLIP, "self.heights[2] = 0"))
    done = subprocess.run([sys.executable, "-m", "croupier", command, folder], input="", capture_output=True, text=True)
    assert done.returncode == 2
    assert f"{place_of('[2]', folder)}IndexError" in done.stderr
    assert "Traceback" not in done.stderr
