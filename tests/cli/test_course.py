"""The commands that grade nothing, run as on Windows: with none of the modules that only POSIX has."""

import os
import re
import subprocess
import sys
import zipfile
from importlib.metadata import version

import pytest

from croupier.assignment.bundled import bundled_games
from croupier.assignment.loading import load_assignment
from support.classes import write_folder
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
        (["new", "bridge", "unused"], "The choices are: craps, fifty, guess, pig, war, yahtzee."),
        (["start", "war"], "--language c or"),
        (["start", "war", "--language", "pyton"], "Did you mean `python`?"),
        (["export", "war", "--to", "students", "--out", __file__], "is no earlier export"),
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


@pytest.mark.parametrize("game", bundled_games())
def test_the_variants_manual_names_every_key(game):
    def keys(table):
        return {name for key, value in table.items() for name in (keys(value) if isinstance(value, dict) else [key])}

    named = set(re.findall(r"`(\w+)`", (ROOT / "manuals" / "variants.md").read_text(encoding="utf-8")))
    assert keys(load_assignment(game).rules.as_table()) <= named


def test_the_readme_lists_every_manual():
    linked = set(re.findall(r"^\| .*", (ROOT / "README.md").read_text(encoding="utf-8"), re.MULTILINE))
    assert all(f"(manuals/{page.name})" in "".join(linked) for page in (ROOT / "manuals").glob("*.md"))


def test_version():
    assert croupier("--version").stdout == f"croupier {version('croupier')}\n"


def test_a_long_manual_goes_through_the_pager_on_a_terminal():
    with Terminal([sys.executable, "-m", "croupier", "manual", "war"], PAGER="sed -n 1,3s/^/paged:/p") as terminal:
        assert terminal.exit_status() == 0
        assert terminal.output.count(b"paged:") == 3


@pytest.mark.parametrize(
    ("language", "name"), [("python", "war.py"), ("C++", "war.cpp"), ("MATLAB", "war.m"), ("java", "War.java")]
)
def test_start_writes_the_starter_and_replaces_nothing(language, name, tmp_path):
    done = croupier("start", "war", "--language", language, "--out", tmp_path)
    assert f"croupier check war {tmp_path / name}" in done.stdout
    assert "TODO" in (tmp_path / name).read_text()
    (tmp_path / name).write_text("mine")
    assert croupier("start", "war", "--language", language, "--out", tmp_path).returncode == 2
    assert (tmp_path / name).read_text() == "mine"


@pytest.fixture
def course_folder(tmp_path):
    files = {
        "assignment.toml": 'game = "fifty"  # SECRET\nlanguages = ["python"]\nChecks-Hidden = ["quit", "viva"]\n'
        '[rules]\ntarget = 30\n[points]\nquit = 77\nsixes = 9\n[[by_hand]]\nid = "viva"\ntitle = "SECRET"\npoints = 1\n'
        '[[by_hand]]\nid = "manual"\ntitle = "A manual"\npoints = 5\ncomments = ["SECRET"]\n',
        "starter.py": "print(open('logo.txt').read())",
        "logo.txt": "FIFTY",
        "data/faces.txt": "1 to 6",
        "data/graded/.croupier/roster.json": "SECRET",
        "data/graded/grades.csv": "SECRET",
        "solution.py": "SECRET",
        "gradebook.csv": "SECRET",
    }
    return write_folder(tmp_path / "course", files)


def test_start_brings_the_instructors_own_starter_and_its_data(course_folder, tmp_path):
    assert croupier("start", course_folder, "--out", tmp_path / "mine").returncode == 0
    written = {path.name for path in (tmp_path / "mine").rglob("*.*")}
    assert written == {"fifty.py", "logo.txt", "faces.txt"}


def test_the_students_zip_holds_the_assignment_and_nothing_private(course_folder, tmp_path):
    for _ in range(2):
        assert croupier("export", course_folder, "--to", "students", "--out", tmp_path / "post.zip").returncode == 0
    with zipfile.ZipFile(tmp_path / "post.zip") as posted:
        assert set(posted.namelist()) == {
            *("assignment.toml", "handout.html", "handout.md", "student-guide.md"),
            *("starter.py", "logo.txt", "data/faces.txt"),
        }
        assert not any(b"SECRET" in posted.read(name) for name in posted.namelist())
        assert b"77" not in posted.read("assignment.toml")
        posted.extractall(tmp_path / "student")
    own, public = load_assignment(course_folder), load_assignment(tmp_path / "student")
    assert public.rules == own.rules
    assert [(row.id, row.points) for row in public.rubric] == [
        (row.id, row.points) for row in own.rubric if not row.hidden
    ]


def test_the_games_manual_is_posted_only_with_the_rules_that_it_describes(course_folder, tmp_path):
    posted = {
        name: "manual.md" in croupier("export", name, "--to", "students", "--out", tmp_path / "post.zip").stdout
        for name in ("fifty", "war", course_folder)
    }
    assert posted == {"fifty": True, "war": True, course_folder: False}
