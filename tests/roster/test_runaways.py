"""A class salted with runaway programs. Each one also stops by itself, in case a limit fails."""

import os
import tempfile
from pathlib import Path

import pytest

from croupier.assignment.loading import load_assignment
from croupier.roster.classroom import grade_class
from support.classes import grades_by_name, write_folder
from support.course import REFERENCE
from support.samples import PROGRAMS

HEADERS = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "string", "unistd", "signal"))
RUNAWAYS = {
    "endless-loop/game.c": "for (volatile long i = 0; i < 100000000000; i++);",
    "flood/game.c": 'for (int i = 0; i < 50000000; i++) puts("");',
    "memory-hog/game.c": "for (int i = 0; i < 40; i++) { char *p = malloc(1 << 26); memset(p, 1, 1 << 26); }",
    "spawner/game.c": "for (int i = 0; i < 100; i++) if (!fork()) { alarm(60); for (;;) pause(); } getchar();",
    "detached/game.c": "if (!fork()) { setsid(); if (!fork()) { alarm(60); for (;;) pause(); } _exit(0); } getchar();",
    "disk-filler/game.py": "for i in range(100):\n    open(f'{i}.bin', 'wb').write(bytes(4 << 20))\ninput()",
    "deleter/game.py": "import os, shutil\nshutil.rmtree(os.getcwd(), ignore_errors=True)\ninput()",
}
HONEST = {
    "right/fifty.py": (REFERENCE / "fifty.py").read_bytes(),
    "terse/lab5.c": (PROGRAMS / "fifty/several-faults/terse-c/lab5.c").read_bytes(),
}


def working_under(folder):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            found += [process.name] * os.readlink(process / "cwd").startswith(str(folder))
        except OSError:
            continue
    return found


@pytest.mark.needs("gcc")
def test_runaways_end_leave_nothing_and_change_no_other_grade(tmp_path, monkeypatch, scratch_folder):
    salt = {
        name: f"{HEADERS}int main() {{ {code} }}" if name.endswith(".c") else code for name, code in RUNAWAYS.items()
    }
    monkeypatch.setenv("TMPDIR", str(scratch_folder))
    monkeypatch.setattr("tempfile.tempdir", None)
    grades = []
    for name, files in (("clean", HONEST), ("salted", HONEST | salt)):
        grade_class(load_assignment("fifty"), write_folder(tmp_path / name, files), tmp_path / f"{name}-out")
        grades.append(grades_by_name(tmp_path / f"{name}-out"))
    clean, salted = grades

    assert clean["right"]["score"] == "100"
    assert {name: salted[name] for name in clean} == clean
    assert len(salted) == len(HONEST) + len(RUNAWAYS)
    assert all(row["sixes"] in ("0", "review") for name, row in salted.items() if name not in clean)
    assert working_under(scratch_folder) == []
    assert list(scratch_folder.iterdir()) == []


@pytest.fixture
def scratch_folder():
    """Outside pytest's own folders, which only their owner can enter."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)
