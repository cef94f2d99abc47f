"""`croupier grade` and `croupier review` as an instructor runs them, on real programs."""

import json
import signal
import subprocess
import sys
import time
import tomllib

import msgspec
import pexpect
import pytest

from croupier.assignment.loading import load_assignment
from croupier.grading import grade_submission
from croupier.roster.classroom import grade_class
from support.breadth import quick_first
from support.classes import SHAPES, descendants, download, grades_by_name, is_running, write_folder, write_zip, zipped
from support.samples import PROGRAMS

CROUPIER = [sys.executable, "-m", "croupier"]
FIFTY = load_assignment("fifty")


def sample(name):
    [source] = PROGRAMS.glob(f"fifty/*/{name}/*.*")
    return source.read_bytes()


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    """Three students' files, and the checks that `check` gives each."""
    faulty = sample("enter-c").replace(b"score + 25", b"score + 20")
    project = zipped({"Fifty/src/main.c": sample("terse-c"), "Fifty/Debug/main.obj": "", "__MACOSX/._main.c": ""})
    students = [
        ("Zoë Test", 11, {"my game.py": sample("keys-py"), "write-up.pdf": "%PDF"}),
        ("Sam Sample", 12, {"fifty.c": faulty}),
        ("Eve Example", 13, {"project.zip": project}),
    ]
    folders = [write_folder(tmp_path_factory.mktemp("own"), files) for _, _, files in students]
    paths = (folders[0], folders[1] / "fifty.c", folders[2] / "project.zip")
    return students, [msgspec.to_builtins(grade_submission(FIFTY, path).checks) for path in paths]


@pytest.mark.needs("gcc", "g++")
@pytest.mark.parametrize("shape", quick_first(1, SHAPES))
def test_each_shape_gives_the_grades_that_check_gives(tmp_path, out, checked, shape):
    students, expected = checked
    files = download(shape, [*students, ("Pat Paper", 14, {"fifty.pdf": "%PDF"}), ("Nil Null", 15, {"fifty.c": ""})])
    grade_class(FIFTY, write_zip(tmp_path / "submissions.zip", files), out)
    ids = {name: str(number) for name, number, _ in students}
    graded = json.loads((out / "results.json").read_text())["students"]
    by_id = {one["student"]["id"] or ids.get(one["student"]["name"]): one["result"]["checks"] for one in graded}
    assert [by_id[number] for number in ids.values()] == expected
    assert {check["id"]: check["status"] for check in by_id["12"]}["sixes"] == "fail"
    notes = sorted(row["note"] for row in grades_by_name(out).values() if row["score"] == "0")
    assert len(notes) == 2
    assert "only fifty.pdf" in notes[0]
    assert notes[1] == "fifty.c is empty."
    assert [row["pending"] for row in grades_by_name(out).values() if "fifty.pdf" in row["note"]] == ["100"]


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    """A class, and the grades.csv of one unbroken run."""
    root = tmp_path_factory.mktemp("unbroken")
    programs = {
        f"student {n}.py": sample("plain-py").replace(b"score + 25", b"score + %d" % (24 + n)) for n in range(4)
    }
    grade_class(FIFTY, write_folder(root / "class", programs), root / "out")
    return root / "class", (root / "out" / "grades.csv").read_bytes()


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize(("stop", "status"), quick_first(1, [(signal.SIGKILL, -9), (signal.SIGINT, 130)]))
def test_a_run_stopped_halfway_goes_on_to_the_same_grades(unbroken, out, stop, status):
    submissions, grades = unbroken
    command = [*CROUPIER, "grade", "fifty", submissions, "--out", out, "--jobs", "1"]

    def stored():
        return len(list(out.glob(".croupier/outcomes/*.json")))

    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        wait_until(lambda: stored() >= 2)
        wait_until(lambda: len(descendants(run.pid)) > 1)
        started = descendants(run.pid)
        run.send_signal(stop)
        assert "Traceback" not in run.stderr.read()
    assert run.returncode == status
    wait_until(lambda: not any(map(is_running, started)))
    left = 4 - stored()
    assert 0 < left <= 2
    assert not (out / "grades.csv").exists()
    again = subprocess.run(command, capture_output=True, text=True, check=True)
    assert f"; {left} submission" in again.stdout
    assert (out / "grades.csv").read_bytes() == grades


def test_a_program_reaches_neither_a_classmates_files_nor_the_grades(tmp_path, out):
    classmate, overrides = out / "programs" / "bo" / "bo.txt", out / "overrides.toml"
    nosy = f"""
for path, mode in [({str(classmate)!r}, "r"), ({str(overrides)!r}, "a")]:
    try:
        open(path, mode)
        print("reached", mode)
    except OSError:
        print("refused", mode)
raise SystemError
"""
    grade_class(FIFTY, write_folder(tmp_path / "class", {"al.py": nosy, "bo.txt": "private"}), out)
    checks = json.loads((out / "results.json").read_text())["students"][0]["result"]["checks"]
    assert classmate.exists()
    assert {"refused r", "refused a"} <= {line.get("shown") for check in checks for line in check["transcript"]}


def test_review_on_a_terminal(grade_quickly, out):
    plays = 'print("You said", input("Your word? ").upper())\n'
    grade_quickly(
        {
            "al.py": f"# review quit\n# review banner\n{plays}",
            "bo.py": "# review sixes\n",
            "cy.py": "# review dice\n",
            "di.py": "# review turns\n",
        }
    )
    terminal = pexpect.spawn(CROUPIER[0], [*CROUPIER[1:], "review", str(out)], encoding="utf-8", timeout=60)
    for shown, typed in [
        (r"al: student 1 of 4.*banner.*Ordered to review.*Decide 2 checks, 11 points", "what"),
        ("Decide", "v"),
        (r"3 print\(.*Decide", "g"),
        (r"Your word\? ", "hello"),
        ("You said HELLO.*Decide", "n"),
        ("quit.*0 to 6", "7"),
        ("worth 6 points.*0 to 6", "4"),
        ("banner.*0 to 5", "5"),
        ("Comment", 'Quits on "Q" [only]'),
        ("bo: student 2.*Decide", "s"),
        ("cy: student 3.*Decide", "P"),
        ("Comment", ""),
    ]:
        terminal.expect(shown)
        terminal.sendline(typed)
    terminal.expect("di: student 4.*Decide")
    terminal.sendintr()
    terminal.expect("Open verdicts hold up 2 grades")
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 0
    totals = {name: (row["score"], row["pending"]) for name, row in grades_by_name(out).items()}
    assert totals == {"al": ("98", "0"), "bo": ("92", "8"), "cy": ("100", "0"), "di": ("94", "6")}
    assert tomllib.loads((out / "overrides.toml").read_text())["decision"][0]["comment"] == 'Quits on "Q" [only]'


def test_review_needs_a_graded_class(tmp_path):
    run = subprocess.run([*CROUPIER, "review", tmp_path], capture_output=True, text=True)
    assert (run.returncode, "holds no graded class" in run.stderr) == (2, True)
