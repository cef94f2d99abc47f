import io
import json
import os
import zipfile

import msgspec
import pytest

from croupier.assignment.loading import load_assignment
from croupier.errors import CroupierError, NoProgramError, UnreadWorkError
from croupier.grading import built, judge_submission
from croupier.languages.submission import open_submission
from support.classes import tarred
from support.languages import Highest

FIFTY = load_assignment("fifty")
C = '#include <stdio.h>\nint main() { printf("doubles %d", rand()); }\n'
PYTHON = "import random\nprint('doublés', random.randint(1, 6))\n"
WAR = "import random\ndeck = list(range(52))\nrandom.shuffle(deck)\nprint('cards', deck)\n" * 9
STARTER = (FIFTY.file.parent / "starter.py").read_text()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def names(path, assignment=FIFTY):
    with open_submission(path, assignment) as submission:
        return [source.name for source in submission.sources]


FOLDERS = {
    "an IDE's project": (
        {"p/main.c": C, "p/cmake-build-debug/CMakeFiles/3.2/CompilerIdC/Id.c": C * 9, "p/Debug/p.exe": b"MZ\0"},
        ["p/main.c"],
    ),
    "a venv": ({"a.py": PYTHON, "env/pyvenv.cfg": "", "env/bin/fifty.py": PYTHON * 9, "._a.py": b"\0"}, ["a.py"]),
    "drafts": ({"fifty_old.py": PYTHON * 2, "backup/fifty.py": PYTHON * 2, "hw.py": PYTHON}, ["hw.py"]),
    "versions": ({"fifty2.py": PYTHON, "fifty10.py": PYTHON, "fifty.py": PYTHON}, ["fifty10.py"]),
    "another game": ({"hw1.py": PYTHON, "hw2.py": WAR}, ["hw1.py"]),
    "an exercise": ({"main.c": "int main() { return 0; }" + " " * 900, "lab.c": C}, ["lab.c"]),
    "a starter": ({"fifty.py": (FIFTY.file.parent / "starter.py").read_text(), "a.c": C}, ["a.c"]),
    "a program in a venv's folder": ({"v/pyvenv.cfg": "", "v/a.py": PYTHON, "v/Scripts/b.py": PYTHON * 9}, ["v/a.py"]),
    "a second download": ({"fifty.py": STARTER, "fifty.py (1)": PYTHON}, ["fifty.py (1)"]),
    "a tar": ({"fifty.py": STARTER, "hw.tgz": tarred({"a.py": PYTHON})}, ["hw.tgz/a.py"]),
    "pasted beside a starter": ({"fifty.py": STARTER, "typed.txt": PYTHON}, ["typed.txt.py"]),
    "pasted MATLAB": ({"typed.txt": "while true\n  d = randi(6);\nend\n"}, ["typed.txt.m"]),
    "only what was handed out": (
        {"a.py": STARTER, "handout.md": (FIFTY.file.parent / "handout.md").read_bytes()},
        ["a.py"],
    ),
    "a write-up": ({"a.py": PYTHON, "a.pdf": "%PDF", "old.7z": "7z"}, ["a.py"]),
    "odd suffixes": ({"Mon Jeu é.C.TXT": C}, ["Mon Jeu é.C.TXT"]),
    "code in a text file": ({"notes.txt": "my notes", "fifty.txt": C}, ["fifty.txt.c"]),
    "modules": ({"dice.py": PYTHON * 9, "play.py": "from dice import *", "unused.py": "x = ("}, ["play.py", "dice.py"]),
    "tests": ({"fifty.py": PYTHON, "test_fifty.py": "import fifty\n" + PYTHON * 3}, ["fifty.py"]),
    "C parts": (
        {
            "main.c": '#include "Dice.h"\nint main() { roll(); show(); }',
            "inc/dice.h": "int roll(); void show();",
            "dice.c": "int roll() { return rand(); }",
            "dice_old.c": "int roll() { return 1; }",
            "screen.c": "void show() {}",
            "unused.c": "void other() {}",
        },
        ["main.c", "inc/dice.h", "dice.c", "screen.c"],
    ),
    "C parts with no header": (
        {"a.c": "int main() { roll(); }", "b.c": "int roll() { return rand(); }"},
        ["a.c", "b.c"],
    ),
    "MATLAB": (
        {"game.m": "x = roll(2);", "roll.m": "function d = roll(n)\nd = randi(6, 1, n);\nend", "war.m": "randperm(52)"},
        ["game.m", "roll.m"],
    ),
    "zips": (
        {"a.zip": zipped({"b.zip": zipped({"f.py": PYTHON}), "__MACOSX/._f.py": "x"}), "bad.zip": b"x"},
        ["a.zip/b/f.py"],
    ),
}


@pytest.mark.parametrize(("files", "expected"), FOLDERS.values(), ids=FOLDERS)
def test_the_program_is_found(files, expected, tmp_path):
    assert names(write(tmp_path, files)) == expected


def test_a_zip(tmp_path):
    assert names(write(tmp_path, {"A.ZIP": zipped({"x/f.c": C})}) / "A.ZIP") == ["x/f.c"]


def test_a_lone_file_takes_only_what_it_names(tmp_path):
    text = "import dice\nopen('rules.txt')"
    write(tmp_path, {"a.py": text, "dice.py": PYTHON, "b.py": PYTHON, "rules.txt": "r", "diary.txt": "d"})
    with open_submission(tmp_path / "a.py", FIFTY) as submission:
        assert [source.name for source in submission.sources] == ["a.py", "dice.py"]
        assert os.listdir(submission.folder) == ["rules.txt"]


def test_a_lone_file_with_its_header_and_partner(tmp_path):
    write(tmp_path, {"a.c": '#include "d.h"\n' + C, "d.h": "", "d.c": "int x;", "b.c": C})
    assert names(tmp_path / "a.c") == ["a.c", "d.h", "d.c"]


def test_data_files_lie_beside_the_running_program(tmp_path):
    write(tmp_path, {"p/a.py": "print(open('data/rules.txt').read())", "p/data/rules.txt": "Roll."})
    with open_submission(tmp_path, FIFTY) as submission, built(submission) as program:
        assert program.start(Highest()).last.text == "Roll.\n"


def test_links_are_not_followed(tmp_path):
    write(tmp_path, {"outside/key.py": PYTHON, "in/a.py": "import key\nopen('key.txt')"})
    for link in ("key.py", "key.txt"):
        (tmp_path / "in" / link).symlink_to(tmp_path / "outside/key.py")
    (tmp_path / "in/folder").symlink_to(tmp_path / "outside")
    for path in (tmp_path / "in", tmp_path / "in/a.py"):
        with open_submission(path, FIFTY) as submission:
            assert (len(submission.sources), submission.folder) == (1, None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings(encoding, tmp_path):
    write(tmp_path, {"a.py": (PYTHON.replace("\n", "\r\n") + "\x1a").encode(encoding)})
    with open_submission(tmp_path, FIFTY) as submission:
        assert submission.sources[0].text == PYTHON


def test_a_notebook(tmp_path):
    cells = [{"cell_type": "markdown", "source": ["Ann"]}, {"cell_type": "code", "source": ["%reset\n", "x = 1"]}]
    with open_submission(write(tmp_path, {"a.ipynb": json.dumps({"cells": cells})}), FIFTY) as submission:
        assert submission.sources[0].text == "# Ann\n# %reset\nx = 1\n"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "no files"),
        ({"a.c": " \n", ".DS_Store": "x"}, "a.c is empty"),
        ({"a.zip": zipped({"a.pdf": ""})}, "is empty"),
    ],
)
def test_nothing_handed_in(files, message, tmp_path):
    with pytest.raises(NoProgramError, match=message):
        names(write(tmp_path, files))


@pytest.mark.parametrize(
    "beside", ["", STARTER, STARTER.replace("# Name:", "# Name: Al")], ids=["", "starter", "named"]
)
@pytest.mark.parametrize(
    "name", ["a.pdf", "a.7z", "a.rar", "a.mlapp", "A.cs", "link.txt", "cut.zip", "a.c", ".venv/Scripts/a.py"]
)
def test_work_that_cannot_be_run_is_for_a_person(name, beside, tmp_path):
    with pytest.raises(UnreadWorkError, match=name):
        names(
            write(tmp_path, {name: "work", "fifty.py": beside}), msgspec.structs.replace(FIFTY, languages=("python",))
        )


def test_an_exercise_is_not_graded_for_the_archive_beside_it(tmp_path):
    with pytest.raises(UnreadWorkError, match=r"game\.rar"):
        names(write(tmp_path, {"hello.py": "print('hello')", "game.rar": "Rar!"}))


@pytest.mark.parametrize(("name", "status"), [("typed-text.txt", "review"), ("a.py", "fail")])
def test_a_pasted_program_that_does_not_build_is_for_a_person(name, status, tmp_path):
    with open_submission(write(tmp_path, {name: "Here it is!\n" + PYTHON}), FIFTY) as submission:
        assert judge_submission(FIFTY, submission).verdicts["builds"].status == status


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.py": "#" * (2**20 + 1)}, "larger than 1 MB"),
        ({f"{number}.py": "" for number in range(501)}, "more than 500 source files"),
        ({"a.zip": b"not a zip"}, "cannot be unpacked"),
        ({"a.ipynb": "[]"}, "damaged"),
    ],
)
def test_refusals(files, message, tmp_path):
    with pytest.raises(CroupierError, match=message):
        names(write(tmp_path, files))


def test_a_missing_path(tmp_path):
    with pytest.raises(CroupierError, match="does not exist"):
        names(tmp_path / "nothing.c")


def test_the_folder_that_was_handed_out_holds_no_program_but_the_students(tmp_path):
    rules = load_assignment("pig").rules_source + "# The course's own.\n"
    own = load_assignment(write(tmp_path, {"rules.py": rules, "starter.c": "int main() {}", "mine.py": "input()"}))
    with open_submission(tmp_path, own) as submission:
        assert (submission.sources[0].name, submission.passed_over) == ("mine.py", ())
