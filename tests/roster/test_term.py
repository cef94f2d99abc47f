"""One out folder through a term: later downloads, resubmissions, removals, new rubrics and edits by hand."""

import os
import shutil

import pytest

from croupier.errors import CroupierError
from croupier.roster.overrides import Decision, add_decision
from croupier.roster.store import OutFolder
from support.classes import SHAPES, download, grade_rows, grades_by_name, write_folder

FAILS = "# fail sixes\n"


def scores(out):
    return {row["student"]: row["score"] for row in grade_rows(out)}


def kept(out, pattern):
    return [path.read_text(encoding="utf-8-sig") for path in sorted(out.glob(f"kept/*/{pattern}"))]


def append(path, text):
    with path.open("a") as file:
        file.write(text)


@pytest.fixture
def rubric(tmp_path):
    return lambda text="": write_folder(tmp_path / "variant", {"assignment.toml": f'game = "fifty"\n{text}'})


@pytest.mark.parametrize("shape", SHAPES)
def test_a_late_download_adds_to_the_class(grade_here, out, shape):
    grade_here(download(shape, [("Al One", 1, {"f.py": FAILS}), ("Bo Two", 2, {"f.py": "# b"})]))
    summary = grade_here(download(shape, [("Cy Three", 3, {"f.py": "# c"})]), download="late")
    assert (summary.platform, summary.graded_afresh) == (shape, 1)
    assert sorted(scores(out).values()) == ["100", "100", "92"]
    assert len(list(out.glob("reports/*.html"))) == len(list(out.glob("programs/*/f.py"))) == 3
    assert not (out / "kept").exists()


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("al.py", "Al.py"),
        ("al_1_11_f.py", "al_LATE_1_25_f.py"),
        ("al_1_11_f.py", "almarried_1_25_f.py"),
        ("al_1_11_f.py", "al-1.py"),
        ("Al_1_assignsubmission_file_/f.py", "Al_1_assignsubmission_file_/f.py"),
        ("1-9 - Al - Jan 1, 2030 900 AM/f.py", "1-9 - Al - Jan 2, 2030 900 AM/f.py"),
    ],
)
def test_a_resubmission_counts_and_the_old_download_does_not_undo_it(grade_here, out, first, second):
    grade_here({first: FAILS})
    [before] = grade_rows(out)
    grade_here({second: "# mended"}, download="late")
    grade_here()
    [after] = grade_rows(out)
    assert (after["score"], after["id"]) == ("100", before["id"])
    assert kept(out, "programs/*/*.py") == [FAILS]
    grade_here(download=next(out.glob("kept/*/programs")))
    assert [(row["score"], row["id"]) for row in grade_rows(out)] == [("92", before["id"])]


def test_an_earlier_attempt_that_comes_later_does_not_count(grade_here, out):
    grade_here({"al_LATE_1_25_f.py": "# mended"}, download="late")
    grade_here({"al_1_11_f.py": FAILS})
    assert scores(out) == {"al": "100"}


def test_a_change_undone_in_the_same_folder_is_undone(grade_here, out):
    for text in (FAILS, "# tried", FAILS):
        grade_here({"al.py": text})
    assert scores(out) == {"al": "92"}


def test_a_later_write_up_or_empty_folder_is_no_zero(grade_here, out):
    grade_here({"al.py": "#", "bo.py": "#"})
    grade_here({"al.pdf": "%PDF", "bo/": ""}, download="late")
    assert [(row["score"], row["pending"]) for row in grade_rows(out)] == [("0", "100"), ("100", "0")]


def test_namesakes_are_not_taken_for_each_other(grade_here, out):
    grade_here({"al_1_11_f.py": FAILS})
    grade_here({"al_2_12_f.py": "#"}, download="late")
    grade_here({"al.py": "# fail quit\n"}, download="mail")
    assert {row["id"]: row["score"] for row in grade_rows(out) if row["student"] == "al"} == {
        "": "94",
        "1": "92",
        "2": "100",
    }


def test_a_decision_follows_its_student_when_a_namesake_joins(grade_here, out):
    grade_here({"al.py": FAILS})
    add_decision(OutFolder(out), Decision(student="al", check="sixes", points=3))
    grade_here({"al.c": "#"})
    assert sorted(row["score"] for row in grade_rows(out)) == ["0", "95"]


def test_a_decision_holds_when_the_same_upload_is_unpacked_under_another_name(grade_here, out):
    grade_here({"al_1_11_f.py": FAILS})
    digest = OutFolder(out).read_roster().submissions[0].digest
    add_decision(OutFolder(out), Decision(student="al", check="sixes", verdict="pass", submission=digest))
    grade_here({"al_1_11_g.py": FAILS}, download="again")
    assert scores(out) == {"al": "100"}


def test_another_platforms_download_is_refused(grade_here, out):
    grade_here({"al_1_11_f.py": "#"})
    with pytest.raises(CroupierError, match="class from Canvas"):
        grade_here({"Bo_1_assignsubmission_file_/f.py": FAILS}, download="late")
    assert [path.name for path in out.glob("programs/*")] == ["al-1"]


def test_a_removed_student_stays_out_until_they_are_let_back(grade_here, out):
    grade_here({"al.py": "#", "bo.py": FAILS})
    add_decision(OutFolder(out), Decision(student="bo", check="sixes", points=1))
    before = (out / "overrides.toml").read_text()
    append(out / "overrides.toml", "[students.bo]\nremoved = true\n")
    assert grade_here().removed == 1
    assert (list(scores(out)), [page.name for page in (out / "reports").iterdir()]) == (["al"], ["al.html"])
    (out / "overrides.toml").write_text(before)
    grade_here()
    assert scores(out) == {"al": "100", "bo": "93"}


def test_a_changed_copy_is_never_graded_as_the_students(grade_here, out, rubric):
    grade_here({"al.py": FAILS})
    (out / "programs/al/al.py").write_text("# mended by the instructor")
    grade_here({"bo.py": "#"}, download="late", assignment=rubric("[rules]\ntarget = 40"))
    assert grades_by_name(out)["al"]["pending"] == "100"
    grade_here(assignment=rubric("[rules]\ntarget = 40"))
    assert (scores(out)["al"], kept(out, "programs/al/al.py")) == ("92", ["# mended by the instructor"])


def test_a_damaged_roster_is_not_taken_for_an_empty_class(grade_here, out):
    grade_here({"al.py": "#"})
    (out / ".croupier/roster.json").write_text('{"form')
    with pytest.raises(CroupierError, match="damaged"):
        grade_here({"bo.py": "#"}, download="late")


def test_new_points_play_nothing_again_and_keep_every_share(grade_here, out, rubric):
    grade_here({"al.py": "# fail style\n# review quit\n"}, assignment=rubric())
    for check, points in (("sixes", 8), ("threes", 5), ("doubles", 8)):
        add_decision(OutFolder(out), Decision(student="al", check=check, points=points))
    grade_here(assignment=rubric())
    points = (
        "title = 'Lab'\nchecks_hidden = ['dice']\n[points]\nsixes = 20\nthrees = 20\ndoubles = 2\nstyle = 9\nquit = 1"
    )
    assert grade_here(assignment=rubric(points)).graded_afresh == 0
    row = grades_by_name(out)["al"]
    assert [row[column] for column in ("sixes", "threes", "doubles", "style", "pending")] == [
        "20",
        "12.5",
        "2",
        "6",
        "1",
    ]
    assert (row["score"], row["max_score"]) == ("107.5", "119")
    add_decision(OutFolder(out), Decision(student="al", check="sixes", points=8))
    grade_here(assignment=rubric(points))
    assert grades_by_name(out)["al"]["sixes"] == "8"


@pytest.mark.parametrize(("seconds_after_the_rubric", "points"), [(-60, "10"), (60, "4")])
def test_a_typed_decision_is_about_the_rubric_of_its_time(grade_here, out, rubric, seconds_after_the_rubric, points):
    grade_here({"al.py": "#"}, assignment=rubric())
    add_decision(OutFolder(out), Decision(student="al", check="sixes", points=4))
    variant = rubric("[points]\nsixes = 20")
    saved = (variant / "assignment.toml").stat().st_mtime + seconds_after_the_rubric
    os.utime(out / "overrides.toml", (saved, saved))
    grade_here(assignment=variant)
    assert grades_by_name(out)["al"]["sixes"] == points


def test_a_decision_waits_while_its_check_is_off(grade_here, out, rubric):
    grade_here({"al.py": FAILS}, assignment=rubric())
    add_decision(OutFolder(out), Decision(student="al", check=["sixes", "quit"], points=3, comment="Half right"))
    grade_here(assignment=rubric('checks_off = ["sixes"]'))
    assert (scores(out), grades_by_name(out)["al"]["note"]) == ({"al": "89"}, "")
    grade_here(assignment=rubric("[points]\nsixes = 16"))
    assert grades_by_name(out)["al"]["sixes"] == "6"


@pytest.mark.parametrize("name", ["grades.csv", "results.json", "index.html", "reports/al.html", "reports/mine.txt"])
def test_an_edited_output_is_kept_once(grade_here, out, name):
    grade_here({"al.py": "#"})
    (out / name).write_text("my own words")
    for _ in range(2):
        grade_here()
    assert kept(out, name) == ["my own words"]
    assert len([path for path in out.glob("kept/**/*") if path.is_file()]) == 1


def test_deleted_outputs_are_written_again(grade_here, out):
    grade_here({"al.py": "#"})
    shutil.rmtree(out / "programs")
    (out / "grades.csv").unlink()
    grade_here({"bo.py": FAILS}, download="late")
    assert scores(out) == {"al": "100", "bo": "92"}
