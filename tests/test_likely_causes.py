from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from croupier.likely_causes.attaching import with_likely_causes
from support.languages import submission_of
from support.reports import FIFTY, fifty_result

FAILS = {"status": "fail", "message": "Wrong."}
SCORING = {"sixes": FAILS | {"message": "Not 25."}, "threes": FAILS | {"message": "Not 0."}}
NO_GAME = {row.id: {"status": "review", "message": "No game."} for row in FIFTY.rubric[2:-1]}
C = "#include <stdio.h>\nint a, b; char key;\nint main(void)\n{{\n    {}\n    return 0;\n}}\n"


def causes(files, verdicts):
    """The code and the advice for each check that has a likely cause."""
    before = fifty_result(**verdicts)
    after = with_likely_causes(before, submission_of(files))
    assert [replace(check, likely_cause=None) for check in after.checks] == before.checks
    return {check.id: (cause.code, cause.advice) for check in after.checks if (cause := check.likely_cause)}


@pytest.mark.needs("gcc", "g++")
@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
@pytest.mark.parametrize(
    ("line", "check", "advice"),
    [
        ("if (a = 3) b = 0;", "threes", "write `==`"),
        ("if (key = 'q') return 0;", "quit", "write `==`"),
        ('scanf("%d", a);', "sixes", "`&`"),
        ("if (a == 6); b += 25;", "sixes", "`;` ends"),
    ],
)
def test_the_compilers_warning_goes_to_the_check_that_it_explains(name, line, check, advice):
    found = causes({name: C.format(line)}, SCORING | {"quit": FAILS, "intro": FAILS | {"message": "No rules."}})
    assert list(found) == [check]
    assert found[check][0] == line and advice in found[check][1] and "compiler warns" in found[check][1]


SLIPS = {
    "or": ("a.py", 'if key.lower() == "q" or "quit":  # <\n    pass', 'or key.lower() == "quit"'),
    "or in C": ("a.c", C.format("if (key == 'q' || 'Q') return 0; // <"), "|| key == 'Q'"),
    "or in MATLAB": ("a.m", "if key == 'q' || 'Q' % <\nend", "|| key == 'Q'"),
    "or in brackets": ("a.py", 'while key != ("q" or "Q"):  # <\n    pass', "whole test"),
    "strings in Java": ("A.java", 'class A { void f() {\n if (key == "r") roll(); // <\n} }', ".equals"),
    "lower": ("a.py", "key = input()\nkey.lower()  # <", "key = key.lower()"),
    "dice before the loop": (
        "a.py",
        """
        def roll():
            return random.randint(1, 6)
        die = roll()  # <
        while input() != "q":
            print(die)
        """,
        "inside",
    ),
    "dice before the loop in C": (
        "a.c",
        "int roll(void);\nint main()\n{\n int die = roll(); // <\n do {\n  show(die);\n } while (ask());\n}\n"
        "int roll(void) { return rand() % 6 + 1; }",
        "inside",
    ),
    "dice before the loop in MATLAB": ("a.m", "d = randi(6, 1, 2); % <\nwhile true\n disp(d(end));\nend", "inside"),
    "no loop": ("a.py", "input()\ndie = random.randint(1, 6)  # <\nprint(die)", "in a loop"),
    "no roll": ("a.py", "def roll():  # <\n    return random.randint(1, 6)\ninput()", "Nothing calls roll"),
    "a file named random.py": ("random.py", "import time, random  # <", "Rename"),
}


@pytest.mark.parametrize(("name", "text", "advice"), SLIPS.values(), ids=SLIPS)
def test_a_slip_that_leaves_no_game_is_named_with_its_line(name, text, advice):
    found = causes({name: text}, NO_GAME)
    assert found.keys() == NO_GAME.keys()
    assert found["intro"][0].endswith("<") and advice in found["intro"][1]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "if a == 6:\n    score += 25\nif a == b == 3:\n    score[who] == 0  # <"),
        ("a.py", "if a == b == 3:\n    score - score  # <"),
        ("a.py", "def wiped(score):\n    return score * 0\nif a == 3:\n    wiped(score)  # <"),
        ("a.c", "int wiped(int);\nint wiped(int s) { return s * 0; }\nint main() {\n if (a == 3)\n  wiped(b); // <\n}"),
        ("a.m", "if a == 3\n  wiped(s); % <\nend\nfunction s = wiped(s)\n  s = 0;\nend"),
    ],
)
def test_a_dropped_result_goes_to_the_rule_that_it_stands_under(name, text):
    found = causes({name: text}, SCORING)
    assert list(found) == ["threes"] and found["threes"][0].endswith("<") and "drops it" in found["threes"][1]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", 'print(\'key == "q" or "Q"\')  # score + 5\nif key == "q" or "Q" in key:\n    pass'),
        ("a.py", "total = (\n    score + 5\n)\ndef f():\n    return -1"),
        ("a.py", "def turn():\n    print(random.randint(1, 6))\n    turn()\nturn()"),
        ("a.py", "secret = random.randint(1, 100)\nwhile input():\n    pass"),
        ("a.py", "def roll():\n    return random.randint(1, 6)\npoint = roll()\nwhile roll() != point:\n    pass"),
        ("a.c", "int main() {\n int d = rand() % 6;\n while (ask())\n  d = rand() % 6;\n}"),
        ("a.c", "int main() {\nagain:\n d = rand() % 6;\n while (getchar() != 10) {}\n goto again;\n}"),
        ("a.c", C.format('char word[9]; scanf("%s", word); while (a = getchar()) {}')),
    ],
)
def test_sound_code_is_not_blamed(name, text):
    assert causes({name: text}, NO_GAME) == causes({name: text}, SCORING) == {}


def test_a_slip_that_explains_no_failure_is_not_attached():
    assert causes({"a.py": SLIPS["or"][1]}, SCORING | {"banner": FAILS}) == {}


def test_a_crash_gets_its_line():
    crash = FAILS | {"breakdown": "NameError: name 'x' is not defined (b.py, line 2)"}
    assert causes({"a.py": "import b\nscore + 5", "b.py": "\nprint(x)"}, {"sixes": crash}) == {
        "sixes": ("print(x)", "")
    }


def test_a_crash_in_a_java_project_gets_its_line():
    crash = FAILS | {"breakdown": "java.lang.NullPointerException (Fifty.java, line 2)"}
    files = {"src/game/Fifty.java": "class Fifty { void main() {\n  name.trim().length();\n} }"}
    assert causes(files, {"sixes": crash}) == {"sixes": ("name.trim().length();", "")}


def test_a_hidden_module_is_noted_even_where_every_check_passes():
    (note,) = with_likely_causes(fifty_result(), submission_of({"random.py": "import random"})).notes
    assert "random.py, line 1" in note


PIECES = [
    "{",
    "}",
    "(",
    ")",
    "\n",
    " ",
    "end",
    "function ",
    "def f",
    "f(",
    "while ",
    "rand(6)",
    "=",
    ";",
    "'",
    "return x",
]


@given(st.sampled_from(["a.py", "a.c", "a.m"]), st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_can_be_searched(name, text):
    assert all(code in dedent(text) for code, _ in causes({name: text}, NO_GAME).values())
