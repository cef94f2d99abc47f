"""The commands that grade nothing, run as on Windows: with none of the modules that only POSIX has."""

import os
import re
import subprocess
import sys

import msgspec
import pytest

from croupier.games import GAMES as REGISTERED
from support.course import BANNER, GAMES, ROOT, Terminal, reference_command

WITHOUT_POSIX = """
import sys
for name in "termios tty pty fcntl resource pwd grp pexpect ptyprocess".split():
    sys.modules[name] = None
from croupier.cli import main
{}
main()
"""


def croupier(*arguments, keys="", before="", **environment):
    command = [sys.executable, "-c", WITHOUT_POSIX.format(before), *map(str, arguments)]
    return subprocess.run(command, input=keys, capture_output=True, encoding="latin-1", env=os.environ | environment)


@pytest.mark.parametrize(
    ("game", "options"), [("fifty", []), ("war", []), ("yahtzee", ["--players", "3", "--rules", "official"])]
)
def test_play_runs_the_reference(game, options):
    options, keys = ["--seed", "-4", *options], "1\n" * 9
    played = croupier("play", game, *options, keys=keys)
    direct = subprocess.run(reference_command(game, *options), input=keys, capture_output=True, text=True)
    assert (played.returncode, played.stdout) == (0, direct.stdout)
    assert played.stdout.endswith(BANNER)


def test_play_draws_on_a_terminal():
    with Terminal([sys.executable, "-m", "croupier", "play", "yahtzee", "--rules", "official"]) as terminal:
        terminal.reply("\r")
        terminal.see("Towards the bonus: 0 of 63")
        terminal.reply("\x03")
        assert terminal.exit_status() == 0


def test_a_new_variant_drives_the_game_and_the_handout(tmp_path):
    assert croupier("new", "fifty", tmp_path).returncode == 0
    file = tmp_path / "assignment.toml"
    assert file.read_text().count("target = 50") == 1
    file.write_text(file.read_text().replace("target = 50", "target = 30").replace('"Fifty"', '"Dés"'), "utf-8")
    assert "first to reach 30 points" in croupier("play", tmp_path).stdout
    handout = croupier("handout", tmp_path, PYTHONIOENCODING="ascii").stdout
    assert handout.startswith("# Assignment: D&#233;s\n") and "reach 30 or more" in handout
    assert croupier("handout", tmp_path, "--html", tmp_path / "page.html").returncode == 0
    assert "<h1>Assignment: Dés</h1>" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_manual_lists_every_page_and_shows_one():
    listed = [line.split()[0] for line in croupier("manual").stdout.splitlines() if line.strip()]
    assert {page.stem for page in (ROOT / "manuals").glob("*.md")} | {f"{game}-handout" for game in GAMES} <= {*listed}
    shown = croupier("manual", "war-handout", PYTHONIOENCODING="cp1252")
    assert shown.returncode == 0 and "Assignment: War" in shown.stdout and "```" not in shown.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["manual", "yatzee"], "Did you mean `yahtzee`?"),
        (["play", "war", "--players", "3"], "are for Yahtzee"),
        (["new", "chess", "unused"], "The choices are: fifty, war, yahtzee."),
        (["new", "war", __file__], "is a file"),
        (["handout", "war", "--html", f"{__file__}/page.html"], "Not a directory"),
    ],
)
def test_a_mistake_exits_2_with_its_cause(arguments, message):
    done = croupier(*arguments)
    assert done.returncode == 2 and message in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("arguments", [["check"], ["replay", "quit"], ["grade", "--out", "unused"]])
def test_grading_on_windows_gives_the_steps_for_wsl(arguments):
    # sysconfig finds its data by the platform's name, so it is loaded while that is still true.
    pretend = "import sysconfig; sysconfig.get_config_vars(); sys.platform = 'win32'"
    done = croupier(arguments[0], "fifty", __file__, *arguments[1:], before=pretend)
    assert done.returncode == 2 and "wsl --install" in done.stderr


@pytest.mark.parametrize("game", GAMES)
def test_the_variants_manual_names_every_key(game):
    def keys(table):
        return {name for key, value in table.items() for name in (keys(value) if isinstance(value, dict) else [key])}

    named = set(re.findall(r"`(\w+)`", (ROOT / "manuals" / "variants.md").read_text(encoding="utf-8")))
    assert keys(msgspec.to_builtins(REGISTERED[game].rules())) <= named
