"""Items marked by hand, half points and adjustments."""

import json
import re
import subprocess
import sys

import msgspec
import pytest

from croupier.assignment.bundled import bundled_assignment_file
from croupier.assignment.handout import handout_html
from croupier.assignment.loading import load_assignment
from croupier.errors import CroupierError
from croupier.reports.platforms import gradescope_graded, prairielearn_graded
from croupier.results import Result
from croupier.roster.overrides import Adjustment, Answer, Decision, add_decision
from croupier.roster.store import OutFolder
from support.classes import MANUAL, grades_by_name, write_folder


@pytest.fixture
def variant(tmp_path):
    return lambda text: write_folder(tmp_path / "variant", {"assignment.toml": f'game = "fifty"\n{text}'})


@pytest.mark.parametrize("game", ["fifty", "war", "yahtzee"])
def test_each_game_has_a_manual_ready_to_turn_on(tmp_path, game):
    before, heading, item = bundled_assignment_file(game).read_text().partition("# [[by_hand]]")
    text = before + re.sub(r"(?m)^# ", "", heading + item)
    assignment = load_assignment(write_folder(tmp_path, {"assignment.toml": text}))
    assert (assignment.rubric[-1].id, assignment.max_score) == ("manual", load_assignment(game).max_score + 20)
    assert len(assignment.rubric[-1].stock_comments) == 5


def test_the_handout_has_its_row(variant):
    page = handout_html(load_assignment(variant(MANUAL.replace("A manual", "<b>A | *manual*"))))
    assert "<td>Marked by hand: &lt;b&gt;A | *manual*. Say how to play.</td>" in page
    assert "<strong>110</strong>" in page


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MANUAL.replace('"manual"', '"Sixes"'), "number 1: the id `sixes` is taken"),
        (MANUAL * 2, "number 2: the id `manual` is taken"),
        (MANUAL.replace('"manual"', '"=x"'), "letters, digits and hyphens"),
        (MANUAL.replace("points = 10", ""), "points"),
        (MANUAL.replace("title", "titel"), "Did you mean `title`"),
        (MANUAL.replace("[[by_hand]]", "[by_hand]"), "two brackets"),
    ],
)
def test_a_mistake_is_named(variant, text, cause):
    with pytest.raises(CroupierError, match=cause):
        load_assignment(variant(text))


def test_check_shows_it_as_marked_later_and_exits_as_without_it(variant):
    reference = bundled_assignment_file("fifty").parents[2] / "reference" / "fifty.py"
    command = [sys.executable, "-m", "croupier", "check", variant(MANUAL), reference]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0
    assert re.search(r"MARKED LATER.*manual", done.stdout)
    assert "10 points will be marked later" in done.stdout
    assert "could not tell" not in done.stdout


def test_it_is_pending_until_marked_and_plays_nothing_again(grade_here, out, variant):
    grade_here({"al.py": "#", "bo.pdf": "%PDF", "cy/": ""}, assignment=variant(""))
    assert grade_here(assignment=variant(MANUAL)).graded_afresh == 0
    rows = grades_by_name(out)
    assert [rows[name]["manual"] for name in ("al", "bo", "cy")] == ["review", "review", "0"]
    assert (rows["al"]["score"], rows["al"]["max_score"], rows["al"]["pending"]) == ("100", "110", "10")
    result = msgspec.convert(json.loads((out / "results.json").read_text())["students"][0]["result"], Result)
    assert prairielearn_graded(result)["score"] == 1
    assert "Marked later, by hand: A manual" in gradescope_graded(result)["output"]
    add_decision(OutFolder(out), Decision(student="al", check="manual", points=7.5, comment="Show a game."))
    for text, score in ((MANUAL, "107.5"), ("", "100"), (MANUAL.replace("= 10", "= 20"), "115")):
        grade_here(assignment=variant(text))
        assert (grades_by_name(out)["al"]["score"], grades_by_name(out)["al"]["pending"]) == (score, "0")
    assert "Show a game." in (out / "reports" / "al.html").read_text()


def test_adjustments_reach_the_grades_the_report_and_the_gradebook(grade_here, tmp_path, out):
    write_folder(tmp_path, {"sheet.csv": "Student,ID,Section,Fifty (6)\nPoints Possible,,,10\nAl,1,A,\nBo,2,A,\n"})
    grade_here({"al_1_7_f.py": "# fail sixes\n", "bo_2_8_f.py": "#"}, gradebook=tmp_path / "sheet.csv")
    for name, points in (("al", 3), ("al", -0.5), ("bo", -200)):
        add_decision(OutFolder(out), Adjustment(student=name, points=points, reason="As we agreed."))
    grade_here()
    assert [row["score"] for row in grades_by_name(out).values()] == ["94.5", "0"]
    assert "-0.5: As we agreed." in grades_by_name(out)["al"]["note"]
    assert all(text in (out / "reports" / "al-1.html").read_text() for text in ("94.5", "As we agreed."))
    assert "9.45" in (out / "gradebook-filled.csv").read_text()


def test_an_answer_is_one_students_and_is_about_these_files(grade_here, out):
    asks = "# ask\n# review dice\n# review turns\n"
    grade_here({"al/f.py": asks, "bo/f.py": asks})
    digest = OutFolder(out).read_roster().submissions[0].digest
    add_decision(OutFolder(out), Answer(student="al", question="roll-key", answer="r", submission=digest))
    assert grade_here().graded_afresh == 1
    assert [row["pending"] for row in grades_by_name(out).values()] == ["0", "12"]
    grade_here({"al/f.py": asks + "# again"})
    assert grades_by_name(out)["al"]["pending"] == "12"
