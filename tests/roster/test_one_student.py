import pytest

from croupier.roster.downloads.reading import open_download
from support.classes import write_folder

MAIN = "int main(void) {\n  return toss();\n}\n"


def names(tmp_path, files):
    with open_download(write_folder(tmp_path / "late", files)) as download:
        return {hand_in.student.name: len(hand_in.files) for hand_in in download.hand_ins}


@pytest.mark.parametrize(
    "files",
    [
        {"zork.py": "import random, grue", "grue.py": ""},
        {"zork.py": "from grue.cave import dark", "grue/cave.py": "", "Dee Lee's essay.pdf": ""},
        {"zork.c": MAIN, "grue.c": "int toss(void)\n{\n  return 0;\n}\n"},
        {"Zork.java": "void main() { new Grue(); }", "Grue.java": "class Grue {}"},
        {"zork.m": "x = grue(2);", "grue.m": "% rolls\nfunction x = grue(n)\n"},
    ],
)
@pytest.mark.parametrize("folder", ["dee/", "week 2/dee/"])
def test_files_that_use_each_other_are_one_students(tmp_path, files, folder):
    assert names(tmp_path, {folder + name: text for name, text in files.items()}) == {"dee": len(files)}


@pytest.mark.parametrize(
    "paths",
    [
        ("fifty.py", "fifty_old.py"),
        ("dee_fifty.py", "User Manual.pdf"),
        ("src/main.c", "README.md"),
        ("lab3/zork.c",),
        ("zork.py", "Lee manual.pdf"),
    ],
)
def test_files_named_for_nobody_are_one_students(tmp_path, paths):
    assert names(tmp_path, {f"dee/{path}": "" for path in paths}) == {"dee": len(paths)}


def test_a_loose_manual_goes_with_its_program(tmp_path):
    files = dict.fromkeys(("al.py", "Al - User Manual.pdf", "bo.c", "bo_readme.txt", "cy_manual.pdf"), "")
    assert names(tmp_path, files) == {"al": 2, "bo": 2, "cy_manual": 1}


def test_a_students_own_folder_may_be_the_download(tmp_path):
    assert names(tmp_path, {"fifty.py": "import helper", "helper.py": ""}) == {"late": 2}


@pytest.mark.parametrize(
    "files",
    [
        {"al.py": "import random", "bo.py": ""},
        {"al.py": "", "bo.pdf": ""},
        {"al.py": "", "fifty.py": ""},
        {"1041.py": "", "1042.py": ""},
        {"al.c": '#include "al.h"\n' + MAIN, "al.h": "", "bo.c": MAIN},
        {"al.m": "x = max(1, 2);", "max.m": "disp(1)"},
    ],
)
@pytest.mark.parametrize("folder", ["", "lab3/", "lab3/lab3/"])
def test_a_small_class_is_still_a_class(tmp_path, files, folder):
    assert len(names(tmp_path, {folder + name: text for name, text in files.items()})) == 2
