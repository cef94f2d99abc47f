import re
from datetime import datetime

import pytest

from croupier.assignment.loading import load_assignment
from croupier.errors import CroupierError
from croupier.roster.lateness import days_late, penalty
from croupier.roster.overrides import Answer, Decision, LatePolicy, add_decision, read_overrides
from croupier.roster.records import Student
from croupier.roster.store import OutFolder

FIFTY = load_assignment("fifty")
TYPED = """format = 1
[late]
percent_per_day = 10
[students."Zoë Test"]
extension_days = 2
[[decision]]
student = 11
check = "sixes"
points = 3
comment = "Très bien"
"""
DECISION = '[[decision]]\nstudent = "11"\ncheck = "sixes"\n'


def student(name="Zoë Test", number="11", key="zoe-test-11", **more):
    return Student(key=key, name=name, id=number, feedback_name="f", **more)


CLASS = (student(), student("Al Lee", "1", "al-lee-1"), student("Al Lee", "2", "al-lee-2"))


@pytest.fixture
def folder(out):
    folder = OutFolder(out)
    folder.claim()
    return folder


def read(folder, data, students=CLASS):
    folder.overrides.write_bytes(data.encode() if isinstance(data, str) else data)
    return read_overrides(folder, FIFTY, students)


def test_the_template_changes_nothing_and_its_examples_are_valid(folder):
    assert read_overrides(folder, FIFTY, CLASS).late == LatePolicy()
    template = folder.overrides.read_text().replace("student-name-1234", "11")
    examples = read(folder, re.sub(r"(?m)^# (?=\[|\w+ = )", "", template))
    assert examples.late.due == datetime(2030, 1, 31, 23, 59)
    assert examples.terms["zoe-test-11"].extension_days == 2
    assert examples.decisions["zoe-test-11"][0].verdict == "pass"


@pytest.mark.parametrize(
    "data",
    [
        TYPED.encode("utf-8-sig"),
        TYPED.replace("\n", "\r\n").encode("cp1252"),
        TYPED.replace("\n", "\r\n\r\n").encode("utf-16"),
        TYPED.replace("\n", "\r").rstrip().encode(),
        TYPED.replace('"sixes"', "“Sixes”").replace("percent_per_day", "Percent-Per-Day").encode(),
        TYPED.replace("[decision]", "[Decision]").replace("Zoë Test", "ZOE TEST").encode(),
    ],
    ids=["mark", "windows", "utf-16", "old mac", "word processor", "letter case"],
)
def test_it_reads_and_takes_a_decision_however_it_was_saved(folder, data):
    clean = read(folder, TYPED)
    assert read(folder, data) == clean
    comment = 'Said "hi" \\ \x1b\x7f\n[late] 🎲'
    add_decision(folder, Decision(student="zoe-test-11", check=["quit"], points=0, comment=comment))
    first, added = read_overrides(folder, FIFTY, CLASS).decisions["zoe-test-11"]
    assert (first.points, first.comment) == (3, "Très bien")
    assert (added.check, added.points, added.comment) == ("quit", 0, comment.replace("\x7f", ""))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 2\nnew_key = 1", "format 2.*Upgrade"),
        ("[late]\npercent_a_day = 5", "`late.percent_a_day`. Did you mean `percent_per_day`"),
        ("[late]\npercent_per_day = 0.1", "whole number"),
        ("[late]\npercent_per_day = 2,5", "line 2"),
        ('[late]\ndue = "01/02/2030"', "`late.due` is 01/02/2030. Write the year first"),
        ("[students.zoe-tset-11]", "Did you mean `zoe-test-11`"),
        ('[students."Al Lee"]', "al-lee-1 or al-lee-2"),
        ("[students.11]\n[students.zoe-test]", "twice"),
        (DECISION.replace("sixes", "sixs") + "points = 1", "number 1.*Did you mean `sixes`"),
        (DECISION + "points = 9", "`sixes` is worth 8"),
        (DECISION + "points = 2.3", "whole or half points"),
        (DECISION + "points = nan", "whole or half points"),
        ("[[adjustment]]\nstudent = 11\npoints = 2", "adjustment.*number 1.*reason"),
        (DECISION + 'verdict = "passed"', "Did you mean `pass`"),
        (DECISION, "either `points` or `verdict`"),
        ("[[decision]]\npoints = 1", "student"),
        ("[decision]\npoints = 1", "two brackets"),
    ],
)
def test_errors_name_the_file_the_key_and_the_nearest_spelling(folder, text, cause):
    with pytest.raises(CroupierError, match=f"overrides.toml: .*{cause}"):
        read(folder, text)


@pytest.mark.parametrize(
    ("submitted", "settings", "days"),
    [
        ("2030-01-31 23:59:59", "due = 2030-01-31 23:59:00", 0),
        ("2030-02-01 00:00:00", "due = 2030-01-31 23:59:00", 1),
        ("2030-02-01 23:59:30", "due = 2030-01-31", 1),
        ("2030-02-02 00:00:00", 'due = "2030-01-31 23:59"', 2),
        ("2030-02-01 00:10:00", "due = 2030-01-31\ngrace_minutes = 15", 0),
        ("2030-02-01 04:00:00Z", "due = 2030-01-31 23:59:00-05:00", 0),
        ("2030-02-03 10:00:00", "due = 2030-01-31\n[students.11]\nextension_days = 2", 1),
        ("2030-02-03 10:00:00", "due = 2030-01-31\n[students.11]\ndue = 2030-02-03", 0),
        ("2030-02-03 10:00:00", "[students.11]", 0),
        (None, "", 1),
        (None, "[students.11]\nextension_days = 1", 0),
        (None, "[students.11]\ndays_late = 3", 3),
    ],
)
def test_days_late(folder, submitted, settings, days):
    late = student(submitted=submitted and datetime.fromisoformat(submitted), marked_late=not submitted)
    overrides = read(folder, f"[late]\n{settings}" + ("" if "students" in settings else "\n[students.11]"), [late])
    assert days_late(late, overrides.late, overrides.terms[late.key]) == days


@pytest.mark.parametrize("text", ["", " ", "1", 'Player  "2"'])
def test_an_answer_is_read_back_as_it_was_given(folder, text):
    read(folder, TYPED)
    add_decision(folder, Answer(student="11", question="which-key", answer=text))
    assert [one.answer for one in read_overrides(folder, FIFTY, CLASS).answers["zoe-test-11"]] == [text]


def test_a_due_date_without_a_zone_is_not_guessed_at(folder):
    with pytest.raises(CroupierError, match="needs its zone"):
        read(folder, "[late]\ndue = 2030-01-31", [student(submitted=datetime.fromisoformat("2030-02-01 04:00Z"))])


def test_the_penalty_is_capped_and_rounded_for_the_student():
    policy = LatePolicy(percent_per_day=10, max_percent=30)
    assert [penalty(days, policy, 90, 95) for days in range(5)] == [0, 9, 19, 28, 28]
    assert penalty(3, policy, 5, 95) == 5
