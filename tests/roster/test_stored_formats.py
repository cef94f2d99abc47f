"""What a release stored opens whole in every later one. The `format-1` folders are never written anew."""

import json
import shutil
from pathlib import Path

import pytest
from rich.console import Console

from croupier.assignment.loading import load_assignment
from croupier.roster.classroom import grade_class
from croupier.roster.review import review_class
from support.classes import grade_rows, write_folder

STORED = Path(__file__).parent / "format-1"
TERM = Path(__file__).parent / "format-1-term"


def holds(new, old):
    """JSON may gain fields, but loses and changes none."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("rules_gained_a_key", [False, True])
def test_a_class_of_format_1_keeps_its_results_and_decisions(out, monkeypatch, rules_gained_a_key):
    shutil.copytree(STORED, out, ignore=shutil.ignore_patterns("grades.csv", "results.json"))
    if rules_gained_a_key:
        monkeypatch.setattr("croupier.roster.desk.assignment_digest", lambda assignment: "another digest")
    review_class(out, Console(quiet=True))
    assert holds(grade_rows(out), grade_rows(STORED))
    assert holds(*(json.loads((folder / "results.json").read_bytes()) for folder in (out, STORED)))
    assert (out / "overrides.toml").read_bytes() == (STORED / "overrides.toml").read_bytes()


@pytest.fixture
def term(out):
    """A Canvas class that 1.0.0 graded, with a gradebook, a late policy, and decisions both typed and from `review`."""
    shutil.copytree(TERM / "out", out, ignore=shutil.ignore_patterns("grades.csv", "results.json"))
    return write_folder(out.parent / "course", {"assignment.toml": (out / ".croupier/assignment.toml").read_bytes()})


def standings(out):
    students = json.loads((out / "results.json").read_bytes())["students"]
    return {one["student"]["id"]: [one[key] for key in ("score", "penalty", "comments", "comment")] for one in students}


def test_a_term_of_format_1_opens_whole(term, out):
    review_class(out, Console(quiet=True))
    assert holds(*(json.loads((folder / "results.json").read_bytes()) for folder in (out, TERM / "out")))
    for name in ("grades.csv", "overrides.toml"):
        assert (out / name).read_bytes() == (TERM / "out" / name).read_bytes()
    assert "Extension granted." in (out / "reports" / "mockcy-3.html").read_text()
    assert "69.57" in (out / "gradebook-filled.csv").read_text()


def test_a_term_of_format_1_is_graded_again_with_the_same_decisions(term, out):
    grade_class(load_assignment(term), TERM / "download", out, jobs=1)
    assert standings(out) == standings(TERM / "out")
    assert standings(out)["2"][:2] == [16, 2]


def test_a_term_of_format_1_takes_a_late_student_and_new_points_at_once(term, out, grade_quickly):
    with (term / "assignment.toml").open("a") as file:
        file.write("[points]\nsixes = 20\n")
    grade_quickly({"dummydi_LATE_4_14_fifty.py": "#"}, assignment=term)
    assert {row["id"]: row["sixes"] for row in grade_rows(out)} == {"1": "10", "2": "15", "3": "20", "4": "20"}
    assert all(standings(out)[number][2:] == old[2:] for number, old in standings(TERM / "out").items())
