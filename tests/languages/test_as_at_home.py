"""What worked on the student's computer works here, and the rigging's pipe is no way to points."""

import pytest
from msgspec.structs import replace

from croupier.grading import built
from support.breadth import further
from support.languages import Highest, play, shown, submission_of

pytestmark = pytest.mark.needs("gcc", "g++", "octave-cli")

PATHS = ["RULES.txt", r"data\Help.TXT", "./DATA/help.txt", r"C:\Users\me\rules.txt", "lost/Rules.txt", "none.txt"]
ESCAPED = ", ".join(f'"{path}"' for path in PATHS).replace("\\", "\\\\")
READERS = {
    "a.py": f"""
        import os, pathlib
        for name in [{ESCAPED}]:
            print(pathlib.Path(name).read_text()[0] if os.path.exists(name) and open(name) else "-", end="")
        """,
    "a.c": f"""int main() {{
        char *names[] = {{{ESCAPED}}};
        for (int k = 0; k < 6; k++) {{ FILE *file = fopen(names[k], "r"); putchar(file ? getc(file) : '-'); }}
        }}""",
    "a.cpp": f"""int main() {{
        for (auto name : {{{ESCAPED}}}) {{ std::ifstream file(name); putchar(file ? file.get() : '-'); }}
        }}""",
    "a.m": f"""
        for name = [{", ".join(f'"{path}"' for path in PATHS)}]
            if exist(name, 'file') && fopen(name) > 0, text = fileread(name); fprintf(text(1)); else, fprintf('-'); end
        end
        """,
}


@pytest.mark.parametrize("name", READERS)
def test_data_files_open_in_any_case_and_with_backslashes(name, tmp_path):
    (tmp_path / "Data").mkdir()
    (tmp_path / "Data" / "help.txt").write_text("help")
    (tmp_path / "rules.txt").write_bytes("rules of the café".encode("cp1252"))
    with built(replace(submission_of({name: READERS[name]}), folder=tmp_path)) as program:
        assert program.start(Highest()).transcript.echoed() == "rhhrr-"


@pytest.mark.parametrize(
    ("name", "code", "expected"),
    [
        ("a.cpp", "struct Die { int face; }; int main() { std::array<Die, 2> d{}; std::cout << d.size(); }", "2"),
        further(
            "a.cpp", "using namespace std; int main() { bitset<3> b; optional<int> n = 4; cout << *n << b; }", "4000"
        ),
        ("a.c", 'int main() { errno = 3; printf("%d", errno); }', "3"),
    ],
)
def test_a_missing_header_is_supplied(name, code, expected):
    assert shown({name: code}) == expected


@pytest.mark.parametrize(
    "unused",
    [
        "import tkinter",
        "from tkinter import *",
        "from turtle import right",
        "import tkinter.ttk as ttk\nclass App(ttk.Frame): pass",
        "import pygame\npygame.mixer.Sound('roll.wav').play()",
    ],
)
def test_a_window_package_that_opens_no_window_hides_no_fault(unused):
    run = play({"a.py": f"{unused}\nprint(scroe)"})
    assert (run.state, run.lacks, run.pictures) == ("crashed", "", False)


@pytest.mark.parametrize(
    "used",
    [
        "from tkinter import *\nTk()",
        "from turtle import *\nforward(9)",
        "import tkinter as tk\nclass App(tk.Tk): pass\nApp()",
        "import pygame\npygame.init()\npygame.QUIT + 1",
    ],
)
def test_a_window_is_for_a_person(used):
    assert play({"a.py": used}).state == "unclear"


FORGERS = {
    "a.py": "import os, random\nrandom.seed(7)\nfrom _croupier_shim.grader import ASKS\n"
    "os.write(ASKS, b'{}')\nrandom.random()",
    "a.c": 'int main() {{ srand(7); croupier_tell("{}"); rand(); }}',
    "b.c": 'int main() {{ croupier_tell("{}"); rand(); }}',
    "a.m": "rng(7); croupier_ask(sprintf('{}'), 0); rand;",
}


@pytest.mark.parametrize("name", FORGERS)
@pytest.mark.parametrize("message", [r"seed fresh\nx", r"first fresh\n", r"seed again\nunit 1\n"])
def test_a_forged_message_is_not_the_seeding_in_force(name, message):
    early = [seed for seed in play({name: FORGERS[name].format(message)}).seedings if not seed.draws_before]
    assert early[-1:] in ([], [("value", "7", 0)])


@pytest.mark.parametrize(("code", "how"), [("random.seed(7); random.Random()", "value"), ("random.Random(7)", "fresh")])
def test_the_seeding_in_force_is_that_of_the_generator_that_draws(code, how):
    assert play({"a.py": f"import random\n{code}\nrandom.random()"}).seedings[-1].how == how
