import json
import shutil
import subprocess
import sys

from croupier.demo.grading import SUBMISSIONS

FAULTS = {
    "Dottie Pips": set(),
    "Professor Boxcars": set(),
    "Madame Hasard": set(),
    "Copy Cat": set(),
    "Sir Rollsalot": {"target"},
    "Penny Ante": {"target"},
    "Lady Luck": {"threes", "quit"},
    "Captain Snake-Eyes": {"header", "intro", "threes", "banner"},
    "Baron von Bust": {"builds"},
    "Pixel Pete": set(),
    "Count Forgetful": set(),
}


def croupier(folder, *arguments):
    return subprocess.run([sys.executable, "-m", "croupier", *arguments], cwd=folder, capture_output=True, text=True)


def test_the_demo_finds_each_planted_fault_and_no_other(tmp_path):
    done = croupier(tmp_path, "demo")
    assert done.returncode == 0, done.stderr
    assert "croupier-demo/index.html" in done.stdout
    records = json.loads((tmp_path / "croupier-demo/results.json").read_text(encoding="utf-8"))["students"]
    failed = {
        record["student"]["name"]: {check["id"] for check in record["result"]["checks"] if check["status"] == "fail"}
        for record in records
    }
    assert {name: checks - {"style"} for name, checks in failed.items()} == FAULTS
    assert [record["student"]["name"] for record in records if record["pending"]] == ["Pixel Pete"]
    assert [record["student"]["name"] for record in records if record["problem"]] == ["Count Forgetful"]
    dashboard = (tmp_path / "croupier-demo/index.html").read_text(encoding="utf-8")
    assert dashboard.count("% alike") == 1
    assert "100% alike</span> Copy Cat and Dottie Pips" in dashboard
    assert croupier(tmp_path, "demo").returncode == 0


def test_the_demo_leaves_a_real_class_alone(tmp_path):
    shutil.copytree(SUBMISSIONS / "Count Forgetful", tmp_path / "class" / "student")
    croupier(tmp_path, "grade", "fifty", "class", "--out", "grades", "--no-sandbox")
    before = (tmp_path / "grades/grades.csv").read_bytes()
    done = croupier(tmp_path, "demo", "--out", "grades")
    assert (done.returncode, "another class's grades" in done.stderr) == (2, True)
    assert (tmp_path / "grades/grades.csv").read_bytes() == before
