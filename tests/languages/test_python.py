import sys

import pytest

from croupier.grading import built
from croupier.languages.base import BuildError, UnsupportedError
from croupier.languages.python.newer import without_f_strings
from support.languages import Highest, play, requests, seeds_by_clock, shown, submission_of


def game(text):
    return {"game.py": text}


DRAWS = [
    ("random.randint(1, 6)", "6", ("int", 1, 6, 1)),
    ("random.randrange(6)", "5", ("int", 0, 5, 1)),
    ("random.randrange(2, 13, 2)", "12", ("int", 0, 5, 1)),
    ("random.choice('abc')", "c", ("int", 0, 2, 1)),
    ("random.choices(range(1, 7), k=2)", "[6, 6]", ("int", 0, 5, 2)),
    ("random.choices('ab', [9, 1])", "['a']", ("unit", 0, 1, 1)),
    ("random.sample([1, 2, 3], 2)", "[2, 3]", ("order", 0, 2, 2)),
    ("random.shuffle(deck) or deck", "[2, 3, 1]", ("order", 0, 2, 3)),
    ("random.uniform(1, 7)", "5.5", ("unit", 0, 1, 1)),
    ("random.getrandbits(3)", "7", ("raw", 0, 7, 1)),
    ("random.Random().randint(1, 6)", "6", ("int", 1, 6, 1)),
    ("random.SystemRandom().random()", "0.75", ("unit", 0, 1, 1)),
    ("secrets.randbelow(6)", "5", ("int", 0, 5, 1)),
    ("secrets.choice('ab')", "b", ("int", 0, 1, 1)),
]
NUMPY_DRAWS = [
    ("np.random.randint(1, 7)", "6", ("int", 1, 6, 1)),
    ("np.random.randint(6, size=(1, 2))", "[[5 5]]", ("int", 0, 5, 2)),
    ("np.random.random_integers(1, 6)", "6", ("int", 1, 6, 1)),
    ("np.random.rand(2)", "[0.75 0.75]", ("unit", 0, 1, 2)),
    ("np.random.choice(deck, 2)", "[3 3]", ("int", 0, 2, 2)),
    ("np.random.choice(6)", "5", ("int", 0, 5, 1)),
    ("np.random.permutation(3)", "[1 2 0]", ("order", 0, 2, 3)),
    ("np.random.RandomState().uniform(1, 7)", "5.5", ("unit", 0, 1, 1)),
    ("rng.integers(1, 6, endpoint=True, size=2)", "[6 6]", ("int", 1, 6, 2)),
    ("rng.choice(deck, 2, replace=False)", "[2 3]", ("order", 0, 2, 2)),
    ("rng.shuffle(deck) or deck", "[2, 3, 1]", ("order", 0, 2, 3)),
]


@pytest.mark.parametrize(
    ("start", "draws"),
    [("import random, secrets", DRAWS), ("import numpy as np; rng = np.random.default_rng()", NUMPY_DRAWS)],
    ids=["standard", "numpy"],
)
def test_every_draw_is_one_request(start, draws):
    run = play(game("\n".join([start, *(f"deck = [1, 2, 3]; print({call})" for call, _, _ in draws)])))
    assert run.echoed().splitlines() == [printed for _, printed, _ in draws]
    assert requests(run) == [request for _, _, request in draws]


@pytest.mark.parametrize(
    ("call", "error"),
    [
        ("randint(6, 1)", "ValueError"),
        ("randint(1)", "TypeError"),
        ("choice([])", "IndexError"),
        ("sample([1], 2)", "ValueError"),
        ("shuffle((1, 2))", "TypeError"),
    ],
)
def test_bad_arguments_raise_the_real_error(call, error):
    assert play(game(f"from random import *\n{call}")).cause.startswith(error)


def test_a_librarys_own_draws_are_no_dice():
    run = play(game("import tempfile\ntempfile.mktemp()"))
    assert (run.state, run.draws, len(run.seedings)) == ("exited", [], 1)


@pytest.mark.parametrize(
    ("call", "last"),
    [
        ("pass", ("fresh", "")),
        ("random.seed()", ("again", "")),
        ("random.seed(42)", ("value", "42")),
        ("random.Random(7)", ("value", "7")),
        ("random.seed(os.urandom(8))", None),
        ("import numpy; numpy.random.seed(3)", ("value", "3")),
        ("import numpy; numpy.random.default_rng(3)", ("value", "3")),
        ("import numpy; numpy.random.default_rng()", ("fresh", "")),
        ("import numpy", ("fresh", "")),
    ],
)
def test_seeding(call, last):
    first, _, later = seeds_by_clock(game(f"import os, random\n{call}"))
    assert first[-1] == later[-1] == last if last else first != later


@pytest.mark.parametrize("seed", ["time.time()", "time.time_ns()", "datetime.now()", "datetime.now().microsecond"])
def test_a_clock_seed_repeats_with_the_clock(seed):
    first, again, later = seeds_by_clock(
        game(f"import random, time\nfrom datetime import datetime\nrandom.seed({seed})")
    )
    assert first == again != later


QUIRKS = {
    "runs once as main": ("print(__name__)\nexit()\nprint('more')", [], "__main__\n"),
    "sleeps": (
        "import time, asyncio\nt = time.time(); time.sleep(500); asyncio.run(asyncio.sleep(500))\n"
        "while time.time() < t + 1100: pass\nprint('up')",
        [],
        "up\n",
    ),
    "stdin": (
        "import sys\nprint(sys.stdin.readline().strip(), input('? '), next(sys.stdin))",
        ["a", "b", "c"],
        "? a b c\n\n",
    ),
    "commands": ("import os, subprocess\nos.system('color 2'); subprocess.call('pause>nul', shell=True)", [""], "\n"),
    "msvcrt": (
        "import msvcrt, winsound, subprocess\nwinsound.Beep(1, 1)\nwhile not msvcrt.kbhit(): pass\n"
        "print(msvcrt.getch(), repr(msvcrt.getwch()))",
        ["roll", ""],
        "b'r' '\\r'\n",
    ),
    "raw terminal": (
        "import sys, tty\ntty.setcbreak(0)\nprint(sys.stdin.read(1), sys.stdin.read(1))",
        ["a", "b"],
        "a b\n",
    ),
    "getpass": ("from getpass import getpass\nprint(getpass('?'))", ["a"], "?a\n"),
    "a caught import": ("try:\n    import colorama9\nexcept ImportError:\n    print('plain')", [], "plain\n"),
    "a coding line": ("# coding: cp1252\nprint('é')", [], "é\n"),
    "threads": ("import threading\nthreading.Thread(target=lambda: print(input())).start()", ["a"], "a\n"),
    "nested quotes": ('s = {"a": 1}\nprint(f"{s["a"]:>{2}} {"\\n".join("x")}" "!")', [], " 1 x!\n"),
    "python 2": (
        'n = input("n? ")\nname = raw_input()\nif n <> 1: print "half", n / 2,  # note\nprint name\nprint\n'
        'try:\n\tdeck = range(2) + [round(2.5)]\nexcept ValueError, e:\n        pass\nprint "%s;" % (\n deck,)',
        ["7", "Ann"],
        "n? half 3 Ann\n\n[0, 1, 3.0];\n",
    ),
    "python 2 with brackets": ('print("hi " + raw_input())', ["Ann"], "hi Ann\n"),
}


@pytest.mark.parametrize(("text", "lines", "expected"), QUIRKS.values(), ids=QUIRKS)
def test_quirks(text, lines, expected):
    run = play(game(text), *lines)
    assert (run.state, run.lacks, "".join(step.text for step in run.steps)) == ("exited", "", expected)


def test_own_modules_and_packages():
    files = {
        "app/main.py": "import dice\nfrom lib.rules import TARGET\nprint(dice.SIDES, TARGET)",
        "app/dice.py.txt": "# coding: latin-1\nSIDES = 'é'",
        "lib/rules.py": "TARGET = 50",
    }
    assert shown(files) == "é 50\n"


def test_every_game_starts_afresh_and_alike():
    text = "import math\nmath.games = getattr(math, 'games', 0) + 1\nprint(math.games, hash('a'))"
    with built(submission_of(game(text))) as program:
        first, second = (program.start(Highest()).last.text for _ in range(2))
    assert first == second == shown(game(text))
    assert first.startswith("1 ")


def test_a_crash_shows_only_the_students_lines():
    run = play(game("import random\ndef roll():\n    return random.choice([])\nroll()"))
    assert run.state == "crashed"
    assert run.cause.startswith("IndexError") and run.cause.endswith("(game.py, line 3)")
    files = [line.strip() for line in run.echoed().splitlines() if "File" in line]
    assert files == ['File "game.py", line 4, in <module>', 'File "game.py", line 3, in roll']


@pytest.mark.parametrize(
    ("text", "lacks"),
    [
        ("import pyfiglet9", "pyfiglet9"),
        ("import tkinter\ntkinter.Tk()", "tkinter"),
        ("import ctypes\nctypes.windll", "Windows"),
        ("print 'a'\nprint 1 < 'a'", "Python 2"),
    ],
)
def test_what_this_machine_lacks(text, lacks):
    run = play(game(text))
    assert run.state == "unclear" and lacks in run.lacks


@pytest.mark.parametrize("text", ["import radnom", "import Random", "from random import randit", "import croupier"])
def test_a_slip_is_the_students_crash(text):
    run = play(game(text))
    assert (run.state, run.lacks) == ("crashed", "")


@pytest.mark.parametrize("slip", ["if x = 1: pass", 'print "b"', 'print(f"{x")', "  x = 1", "x = '\0"])
def test_a_syntax_error_is_a_build_error(slip):
    with pytest.raises(BuildError, match=r'File "game\.py", line [12]'):
        play(game(f'print("a")\n{slip}\n'))


def test_newer_syntax_is_not_the_students_fail():
    files = game("type Die = int\nprint('ok')")
    if sys.version_info >= (3, 12):
        assert shown(files) == "ok\n"
    else:
        with pytest.raises(UnsupportedError, match=r"3\.12"):
            play(files)


@pytest.mark.parametrize(
    "literal",
    [
        'f"{n=} {n = :3} {n!r:>4} {{}} {n != 2}"',
        "rf'\\d{n}' '{'",
        'f"""{[n][0]:{n}}\n"""',
        "('a'  # b\n f'{n}').upper()",
    ],
)
def test_rewritten_f_strings_mean_the_same(literal):
    assert eval(without_f_strings(literal), {"n": 3}) == eval(literal, {"n": 3})
