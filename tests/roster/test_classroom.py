"""A class's run, with a stand-in for the grader that can be made to misbehave."""

import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest
from rich.console import Console

from croupier.assignment.loading import load_assignment
from croupier.errors import CroupierError
from croupier.roster import batch, classroom, digests, pool
from croupier.roster.overrides import Decision, add_decision
from croupier.roster.store import OutFolder
from support.classes import grade_rows, grades_by_name, write_folder

PAIR = {"al.py": "# fail sixes\n", "bo.py": "# review quit\n"}


def totals(out):
    return {name: (int(row["score"]), int(row["pending"])) for name, row in grades_by_name(out).items()}


def test_the_outputs(grade_quickly, out):
    said = io.StringIO()
    grade_quickly(PAIR | {"Zoë/essay.pdf": "%PDF", "dee/": ""}, jobs=2, console=Console(file=said))
    rows = grades_by_name(out)
    checks = [row.id for row in load_assignment("fifty").rubric]
    assert list(rows["al"]) == ["student", "id", "score", "max_score", "pending", *checks, "note"]
    assert totals(out) == {"al": (92, 0), "bo": (94, 6), "dee": (0, 0), "Zoë": (0, 0)}
    assert (rows["al"]["sixes"], rows["al"]["quit"], rows["bo"]["quit"]) == ("0", "6", "review")
    assert (rows["Zoë"]["note"], rows["dee"]["note"]) == ("There is no program in essay.pdf.", "No file was handed in.")
    assert (out / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,")
    results = json.loads((out / "results.json").read_text())
    assert (results["schema"], [one["score"] for one in results["students"]]) == (1, [92, 94, 0, 0])
    with zipfile.ZipFile(out / "feedback.zip") as feedback:
        assert feedback.namelist() == ["al.html", "bo.html", "dee.html", "Zoë.html"]
        assert feedback.read("Zoë.html") == (out / "reports" / "zoe.html").read_bytes()
    assert "reports/zoe.html" in (out / "index.html").read_text()
    assert "Zoë: There is no program" in said.getvalue()
    assert "croupier review" in said.getvalue()


def test_no_cell_runs_as_a_formula(grade_quickly, out):
    grade_quickly({f"{name}/": "" for name in ("=1+1", "+a", "-b", "@c", " =d", "e;=1", "f-g")})
    assert set(grades_by_name(out)) == {"'=1+1", "'+a", "'-b", "'@c", "'=d", "e;'=1", "f-g"}


def test_a_fault_of_the_grader_is_one_open_verdict_and_is_tried_again(grade_quickly, out):
    grade_quickly({"a.py": "# die", "b.py": "# raise", "c.py": "# fine"})
    assert totals(out) == {"a": (0, 100), "b": (0, 100), "c": (100, 0)}
    assert ["died" in row["note"] or "KeyError" in row["note"] for row in grade_rows(out)] == [True, True, False]
    assert grade_quickly().graded_afresh == 2


def test_a_worker_that_hangs_is_given_up_on(grade_quickly, out, monkeypatch):
    monkeypatch.setattr(pool, "MAX_SECONDS_A_SUBMISSION", 0.5)
    grade_quickly({"a.py": "# hang"})
    assert totals(out) == {"a": (0, 100)}
    assert "did not finish" in grade_rows(out)[0]["note"]


def test_only_what_changed_is_graded_again(grade_quickly, tmp_path, out, monkeypatch):
    assert grade_quickly(PAIR).graded_afresh == 2
    assert grade_quickly().graded_afresh == 0
    assert grade_quickly({"al.py": "# mended"}).graded_afresh == 1
    monkeypatch.setattr(batch, "tools_digest", lambda: "a package was installed")
    assert grade_quickly().graded_afresh == 1  # the open verdict
    monkeypatch.setattr(classroom, "grader_digest", lambda: "second grader")
    assert grade_quickly().graded_afresh == 2
    variant = write_folder(tmp_path / "variant", {"assignment.toml": 'game = "fifty"\n[points]\nquit = 16\n'})
    assert grade_quickly(assignment=variant).graded_afresh == 0
    assert totals(out) == {"al": (110, 0), "bo": (94, 16)}


def test_the_graders_digest_follows_what_decides_a_verdict(tmp_path, monkeypatch):
    monkeypatch.setattr(digests, "GRADER", write_folder(tmp_path, {"grading.py": "", "languages/shim.h": ""}))
    first = digests.grader_digest()
    write_folder(tmp_path, {"reports/page.html": "", "languages/__pycache__/c.pyc": ""})
    assert digests.grader_digest() == first
    write_folder(tmp_path, {"languages/shim.h": "changed"})
    assert digests.grader_digest() != first


def test_a_newer_compiler_behind_the_same_command_counts_as_other_tools(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    seen = set()
    for version in ("17", "21"):
        (tmp_path / version).touch(0o755)
        (tmp_path / "javac").unlink(missing_ok=True)
        (tmp_path / "javac").symlink_to(version)
        seen.add(digests.tools_digest())
    assert len(seen) == 2


def test_damaged_state_is_redone_and_newer_state_is_refused(grade_quickly, out):
    grade_quickly(PAIR)
    next((out / ".croupier" / "outcomes").iterdir()).write_bytes(b'{"form')
    assert grade_quickly().graded_afresh == 1
    (out / ".croupier" / "roster.json").write_text('{"format": 3}')
    with pytest.raises(CroupierError, match="Upgrade"):
        grade_quickly()


def test_a_write_up_sent_after_the_program_is_not_a_zero(grade_quickly, out):
    grade_quickly({"1-9 - Al - Jan 1, 2030 900 AM/f.py": "#", "1-9 - Al - Jan 1, 2030 905 AM/essay.pdf": "%PDF"})
    assert totals(out) == {"Al": (0, 100)}


def test_decisions_survive_a_regrade_but_not_a_new_submission(grade_quickly, out, monkeypatch):
    grade_quickly(PAIR)
    folder = OutFolder(out)
    digest = folder.read_roster().submissions[1].digest
    add_decision(folder, Decision(student="al", check="sixes", points=2))
    add_decision(folder, Decision(student="al", check="sixes", points=5, comment="Nearly right"))
    add_decision(folder, Decision(student="bo", check="quit", verdict="pass", submission=digest))
    monkeypatch.setattr(classroom, "grader_digest", lambda: "second grader")
    grade_quickly()
    assert totals(out) == {"al": (97, 0), "bo": (100, 0)}
    assert "Nearly right" in (out / "reports" / "al.html").read_text()
    grade_quickly({name: text + "# again\n" for name, text in PAIR.items()})
    assert totals(out) == {"al": (97, 0), "bo": (94, 6)}
    assert "set aside" in grades_by_name(out)["bo"]["note"]


def test_the_gradebook_follows_lateness_and_later_decisions(grade_quickly, tmp_path, out):
    sheet = "Student,ID,Section,Fifty (6)\nPoints Possible,,,10\nAl,1,A,{}\nBo,2,A,{}\n"
    write_folder(tmp_path, {"sheet.csv": sheet.format("", ""), "out/overrides.toml": "[late]\npercent_per_day = 10"})
    grade_quickly({"al_LATE_1_7_f.py": PAIR["al.py"], "bo_2_8_f.py": PAIR["bo.py"]}, gradebook=tmp_path / "sheet.csv")
    assert (out / "gradebook-filled.csv").read_text() == "".join(sheet.format(8.2, "").splitlines(True)[:-1])
    assert grades_by_name(out)["al"]["note"] == "10 points off for 1 day late."
    add_decision(OutFolder(out), Decision(student="bo", check="quit", verdict="fail"))
    grade_quickly()
    assert (out / "gradebook-filled.csv").read_text() == sheet.format(8.2, 9.4)
    assert (tmp_path / "sheet.csv").read_text() == sheet.format("", "")


def test_a_remembered_gradebook_is_no_student_when_run_from_another_folder(grade_quickly, tmp_path, out, monkeypatch):
    folder = write_folder(tmp_path / "class", PAIR | {"sheet.csv": "Student,ID,Section,Fifty (6)\nAl,1,A,\n"})
    for place, options in ((folder, {"gradebook": Path("sheet.csv")}), (tmp_path, {})):
        monkeypatch.chdir(place)
        summary = classroom.grade_class(load_assignment("fifty"), folder, out, allow_unconfined=True, **options)
        assert summary.students == 2


def test_a_due_date_that_cannot_be_applied_is_pointed_out(grade_quickly, out):
    write_folder(out, {"overrides.toml": "[late]\npercent_per_day = 10\ndue = 2030-01-31"})
    [(note, names)] = grade_quickly({"al.py": "#"}).notes.items()
    assert ("`due` was not applied" in note, names) == (True, ["al"])


def test_a_bad_gradebook_is_refused_before_any_grading(grade_quickly, tmp_path, out):
    write_folder(tmp_path, {"sheet.csv": "a,b\n1,2\n"})
    with pytest.raises(CroupierError, match="not a sheet"):
        grade_quickly(PAIR, gradebook=tmp_path / "sheet.csv")
    assert not (out / "programs").exists()


def test_grading_without_confinement_must_be_asked_for(grade_quickly, out, monkeypatch):
    monkeypatch.setattr(classroom, "available_confinement", lambda: "none")
    with pytest.raises(CroupierError, match="--no-sandbox"):
        grade_quickly(PAIR, allow_unconfined=False)
    assert not out.exists()


def test_two_runs_in_one_folder_are_refused(grade_quickly, out):
    folder = OutFolder(out)
    folder.claim()
    with folder.locked(), pytest.raises(CroupierError, match="another `croupier grade`"):
        grade_quickly(PAIR)


def test_nothing_of_the_instructors_is_replaced(grade_quickly, tmp_path, out):
    write_folder(out, {"programs/mine.c": ""})
    with pytest.raises(CroupierError, match="holds programs"):
        grade_quickly(PAIR)
    shutil.rmtree(out)
    grade_quickly()
    for submissions in (out, out / "programs"):
        with pytest.raises(CroupierError, match=r"another folder|Copy it"):
            classroom.grade_class(load_assignment("fifty"), submissions, out, allow_unconfined=True)


def test_one_games_decisions_are_never_applied_to_another(grade_quickly):
    grade_quickly(PAIR)
    with pytest.raises(CroupierError, match="decisions for fifty"):
        grade_quickly(assignment="war")


def test_the_out_folder_may_lie_among_the_submissions(grade_quickly, tmp_path):
    folder = write_folder(tmp_path / "class", PAIR)
    for _ in range(2):
        summary = classroom.grade_class(load_assignment("fifty"), folder, folder / "graded", allow_unconfined=True)
        assert summary.students == 2
