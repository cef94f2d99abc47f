"""A folder with only a rules.py, through every command."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from croupier import verify
from croupier.assignment.bundled import bundled_folder
from croupier.assignment.loading import load_assignment
from croupier.assignment.mutants import mutants_of
from croupier.languages import LANGUAGES
from croupier.replay import WRONG_LINE_MARK
from croupier.terminal.confinement import available_confinement
from support.breadth import quick_first
from support.classes import grade_rows, write_folder
from support.course import Terminal
from support.own_game import LOW_SUMMIT, NEVER_SLIPS, RULES, SOLUTION, climb_in
from support.samples import grade, not_passed

COMMAND = [sys.executable, "-m", "croupier"]
DETAILS = 'course = "Computing 7"\ndue = 2027-03-05\nprose = "Work in **pairs**."\n'


def croupier(*arguments, keys="", exits=0):
    done = subprocess.run([*COMMAND, *map(str, arguments)], input=keys, capture_output=True, text=True, timeout=900)
    assert (done.returncode, "Traceback" in done.stderr) == (exits, False), done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def climb(tmp_path):
    return climb_in(tmp_path, LOW_SUMMIT)


def program_in(folder, source, **others):
    return write_folder(folder / "handed-in", {"climb.py": source, **others}) / "climb.py"


def test_a_piped_game_keeps_to_the_rules_and_repeats_with_its_seed(climb):
    shown = croupier("play", climb, "--seed", 3, keys="\n" * 500)
    assert "reach step 8 wins" in " ".join(shown.split())
    heights = {"1": 0, "2": 0}
    for player, die, *board in re.findall(r"Player (\d) rolled (\d)\.\n.*has (\d+), .*has (\d+)", shown):
        heights[player] = 0 if die == "1" else heights[player] + int(die)
        assert list(map(int, board)) == list(heights.values())
    assert heights[player] >= 8 and shown.endswith(f"Player {player} wins!\n")
    assert croupier("play", climb, "--seed", 3, keys="\n" * 500) == shown


def test_on_a_terminal_a_toolbar_shows_the_state_and_a_wrong_key_is_refused(climb):
    with Terminal([*COMMAND, "play", str(climb)]) as terminal:
        terminal.see("Heights: Player 1 has 0, Player 2 has 0.")
        terminal.reply("x\r")
        terminal.see("That does nothing here.")
        terminal.type("\x7f\r")
        terminal.see("Player 1 rolled")
        terminal.reply("q\r")
        terminal.see("Player 2 quits. Player 1 wins!")
        assert terminal.exit_status() == 0


def test_the_handout_has_the_rules_a_sample_game_and_the_rubric(climb):
    handout = croupier("handout", climb)
    assert "reach step 8 wins" in " ".join(handout.split()) and "Player 1 rolled" in handout
    assert [row.title for row in load_assignment(climb).rubric if row.title not in handout] == []


@pytest.mark.parametrize("game", quick_first(2, ["", "fifty", "war", "yahtzee"]))
def test_the_handout_has_the_instructors_course_date_and_prose(game, tmp_path):
    folder = tmp_path if game else climb_in(tmp_path)
    (folder / "assignment.toml").write_text(f'game = "{game}"\n' * bool(game) + DETAILS)
    croupier("handout", folder, "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert [text for text in ("Computing 7", "2027-03-05", "Work in <strong>pairs</strong>.") if text not in page] == []


def test_settings_and_points_come_from_the_file_beside_the_rules(climb):
    (climb / "assignment.toml").write_text("[rules]\ntop = 33\n[points]\nsummit = 7\n")
    summit = next(row for row in load_assignment(climb).rubric if row.id == "summit")
    assert (summit.title, summit.points) == ("The game ends when a player reaches 33 or more", 7)


@pytest.mark.needs("g++", "javac", "octave-cli")
@pytest.mark.parametrize("language", quick_first(2, LANGUAGES))
def test_the_starter_builds_and_earns_no_rule(language, climb, tmp_path):
    croupier("start", climb, "--language", language, "--out", tmp_path / "mine")
    (starter,) = (tmp_path / "mine").iterdir()
    assert "TODO: A 1 sends the roller back to 0." in starter.read_text()
    checks = grade(climb, starter)
    assert checks["builds"].status == "pass"
    assert {checks[name].status for name in ("climbs", "slips", "summit")} <= {"fail", "blocked"}


def test_check_charges_a_fault_to_its_rule_and_replay_shows_it(climb, tmp_path):
    program = program_in(tmp_path, NEVER_SLIPS)
    checks = json.loads(croupier("check", climb, program, "--json", exits=1))["checks"]
    (slips,) = [check for check in checks if check["status"] != "pass"]
    assert (slips["id"], slips["status"], slips["hint"]) == ("slips", "fail", "Set the roller's height to 0.")
    before, mark, _ = croupier("replay", climb, program, "slips").partition(WRONG_LINE_MARK)
    assert mark and before.split("\n")[-2] == "The die shows 1"


def test_changing_the_rules_grades_again_and_review_outlives_the_folder(climb, tmp_path):
    odd_closing = SOLUTION.replace("wins!", "zorbles")
    students = write_folder(tmp_path / "class", {"al.py": odd_closing})
    out = tmp_path / "out"

    def marks():
        return [grade_rows(out)[0][check] for check in ("slips", "summit", "winner")]

    croupier("grade", climb, students, "--out", out)
    assert marks() == ["20", "15", "review"]
    climb_in(tmp_path, LOW_SUMMIT, ("self.heights[self.player] = 0", "self.heights[self.player] = 1"))
    croupier("grade", climb, students, "--out", out)
    assert marks() == ["0", "15", "review"]
    climb.rename(tmp_path / "moved")
    assert "zorbles" in croupier("review", out, keys="a\n1\nq\n")
    assert marks() == ["0", "15", "6"]


def test_the_gradescope_export_grades_by_its_own_copy(climb, tmp_path):
    croupier("export", climb, "--to", "gradescope", "--out", tmp_path / "autograder.zip")
    shutil.rmtree(climb)
    root = write_folder(tmp_path / "root", {"submission/climb.py": NEVER_SLIPS})
    shutil.unpack_archive(tmp_path / "autograder.zip", root / "source")
    assert not_passed(grade(root / "source", root / "submission")).keys() == {"slips"}


def test_the_students_zip_is_enough_to_check_a_program(climb, tmp_path):
    rubric = load_assignment(climb).rubric
    (climb / "solution.py").write_text(SOLUTION)
    croupier("export", climb, "--to", "students", "--out", tmp_path / "post.zip")
    shutil.rmtree(climb)
    with zipfile.ZipFile(tmp_path / "post.zip") as posted:
        assert {"rules.py", "handout.html", "starter.py"} <= set(posted.namelist())
        assert "solution.py" not in posted.namelist()
        posted.extractall(tmp_path / "student")
    assert load_assignment(tmp_path / "student").rubric == rubric
    (tmp_path / "student" / "climb.py").write_text(SOLUTION)
    croupier("check", tmp_path / "student", tmp_path / "student" / "climb.py")


def test_new_starts_from_a_bundled_games_rules_and_replaces_nothing(tmp_path):
    croupier("new", "pig", tmp_path, "--rules")
    rules = tmp_path / "rules.py"
    assert rules.read_bytes() == (bundled_folder("assignments") / "pig" / "rules.py").read_bytes()
    mine = rules.read_text().replace("class Pig", "class Hog").replace("= 100", "= 40")
    rules.write_text(mine)
    assignment = load_assignment(tmp_path)
    assert (assignment.title, assignment.rules.as_table()["target"]) == ("Hog", 40)
    croupier("new", "pig", tmp_path, "--rules", exits=2)
    croupier("new", "war", tmp_path / "war", "--rules", exits=2)
    assert rules.read_text() == mine and not (tmp_path / "war").exists()


def test_a_submissions_own_rules_are_never_loaded(climb, tmp_path, monkeypatch):
    trace = tmp_path / "loaded"
    kinder = RULES.replace("self.heights[self.player] = 0", "self.heights[self.player] += 1")
    files = {"rules.py": f"open({str(trace)!r}, 'w').close()\n{kinder}", "assignment.toml": "[points]\nslips = 0\n"}
    handed_in = program_in(tmp_path, NEVER_SLIPS, **files).parent
    monkeypatch.chdir(handed_in)
    checks = grade(climb, handed_in)
    assert (not_passed(checks).keys(), checks["slips"].max_points) == ({"slips"}, 20)
    assert not trace.exists()


@pytest.mark.skipif(available_confinement() == "none", reason="this machine has no confinement")
def test_a_submission_cannot_read_the_rules_or_their_copy(tmp_path, monkeypatch):
    packages = write_folder(tmp_path / "site-packages", {"package.py": ""})  # a folder that programs may read
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [str(packages), os.environ.get("PYTHONPATH")])))
    climb, out = climb_in(packages), packages / "out"
    files = [packages / "package.py", climb / "rules.py", out / ".croupier" / "rules.py"]
    prying = f"""
read = []
for file in {list(map(str, files))}:
    try:
        read.append(bool(open(file)))
    except PermissionError:
        read.append(False)
raise SystemError(read)
"""
    croupier("grade", climb, write_folder(tmp_path / "class", {"eve.py": prying}), "--out", out)
    assert files[-1].is_file()
    assert "[True, False, False]" in (out / "results.json").read_text()


def test_verify_says_which_check_catches_a_mutant(climb, monkeypatch, capsys):
    def those_of_the_slip(*rules):
        return [mutant for mutant in mutants_of(*rules) if mutant.change == "`0` becomes `1`"]

    monkeypatch.setattr(verify, "mutants_of", those_of_the_slip)
    assert verify.verify(load_assignment(climb), [])
    told = capsys.readouterr().out
    assert "the generated game: full marks" in told
    assert "`0` becomes `1`: caught by slips\n1 caught, 0 left for a person, 0 missed." in told


@pytest.mark.corpus
def test_verify_trusts_the_manuals_game(tmp_path):
    program = program_in(tmp_path, SOLUTION.replace(">= 8", ">= 20"))
    told = croupier("verify", climb_in(tmp_path), program)
    assert "the generated game: full marks" in told and f"{program}: full marks" in told
    assert [rule for rule in ("climbs", "slips", "summit") if f"caught by {rule}" not in told] == []
    assert " 0 missed." in told


def test_verify_exits_1_for_a_solution_that_disagrees(climb, tmp_path):
    told = croupier("verify", climb, program_in(tmp_path, NEVER_SLIPS), exits=1)
    assert "NOT full marks\n    slips is fail" in told
