import pytest

from croupier.errors import CroupierError
from croupier.languages.base import BuildError, UnsupportedError
from croupier.languages.c import toolchain
from croupier.terminal.confinement import Finished, Sandbox
from support.breadth import further
from support.languages import play, requests, seeds_by_clock, shown

pytestmark = pytest.mark.needs("gcc", "g++")


def main(body, before=""):
    return {"game.c": f"#include <stdio.h>\n{before}\nint main(void) {{\n{body}\n}}\n"}


QUIRKS = {
    "no includes, implicit int": (
        {"a.c": 'twice(n) { return 2 * n; }\nmain() { printf("%d", twice(toupper(2))); }'},
        "4",
    ),
    "void main": ({"a.c": 'void main() { printf("%.0f", pow(2, 3)); return; }'}, "8"),
    "_tmain": ({"a.cpp": '#include "stdafx.h"\nvoid _tmain(int argc, _TCHAR* argv[]) { printf("ok"); }'}, "ok"),
    "type above main": ({"a.c": 'int\nmain() { printf("ok"); }'}, "ok"),
    "bool": (main('bool done = true; printf("%d", done);'), "1"),
    "own bool": (main('bool done = true; printf("%d", done);', "typedef enum { false, true } bool;"), "1"),
    "references": (main('int n = 1; add(n); printf("%d", n);', "void add(int &n) { n++; }"), "2"),
    "C in a .cpp": ({"a.cpp": 'int main() { int new = 3, class = 4; printf("%d", new + class); }'}, "7"),
    "inline": (main('printf("%d", one());', "inline int one(void) { return 1; }"), "1"),
    "unset local": (
        main('dirty(); printf("%d", get());', "void dirty() { int a = 7; } int get() { int b; return b; }"),
        "0",
    ),
    "pasted space": (main('int\xa0n = 1; printf("%d\xa0", n);'), "1\xa0"),
    "windows headers": (
        main(
            "HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); SetConsoleTextAttribute(out, FOREGROUND_RED | 8);"
            'SetConsoleOutputCP(CP_UTF8); system("color 0A"); Sleep(99000); printf_s("%d", max(1, 2));',
            '#include "stdafx.h"\n#include <Windows.h>\n#include <Stdlib.h>\n#include <conio.h>',
        ),
        "2",
    ),
    "microsoft strings": (
        main(
            'char a[20], b[20]; strcpy_s(a, 20, "Ab"); strcat_s(a, 20, itoa(-12, b, 10)); sprintf_s(b, 20, "%s!", a);'
            'printf("%s %d", strupr(b), stricmp("a", "A"));'
        ),
        "AB-12! 0",
    ),
    "names of the library": (
        main(
            'write(); sleep(); printf("%d", random(2) + index + y1 + time + round + getline() + read);',
            "#include <stdlib.h>\n#include <math.h>\n#include <string.h>\n"
            "int index = 1, y1 = 1, time = 1, round = 1, read;\n"
            'int random(int n) { return n; } void sleep() {} int getline() { return 1; } void write() { printf("w"); }',
        ),
        "w7",
    ),
    "a name that only the compiler knows": (
        main(
            'printf("%d", drem + ffs());',
            "#include <math.h>\n#include <string.h>\nint drem = 2; int ffs() { return 1; }",
        ),
        "3",
    ),
    "own gotoxy and delay": (
        main(
            'gotoxy(0, 0); delay(9000); printf("ok");',
            "#include <windows.h>\n#include <conio.h>\n#include <time.h>\n"
            "void gotoxy(int x, int y) { COORD c = {x, y}; }\n"
            "void delay(int ms) { clock_t start = clock(); while (clock() < start + ms); }",
        ),
        "ok",
    ),
    "a function only for windows": (
        main('usleep(5); printf("ok");', "#ifdef _WIN32\nvoid usleep(int n) { }\n#endif"),
        "ok",
    ),
    "every sleep": (
        main(
            "time_t start = time(0); sleep(500); usleep(900000); while (time(0) < start + 600);"
            'for (long i = 0; i < 90000000000; i++); printf("%d", time(0) - start >= 600);'
        ),
        "1",
    ),
    "several files": (
        {
            "src/-my gäme.c": '#include "..\\inc\\DICE.H"\n#include "more.c"\n'
            'int main() { printf("%d", one() + two()); }',
            "inc/dice.h": "int one(void); int shared;",
            "src/dice.c": '#include "dice.h"\nint one(void) { return 1; }',
            "src/more.c": "int two(void) { return 2; }",
        },
        "3",
    ),
}


@pytest.mark.parametrize(("files", "expected"), QUIRKS.values(), ids=QUIRKS)
def test_what_worked_on_windows_works_here(files, expected):
    assert shown(files) == expected


INPUT = {
    "fflush": ('scanf("%c", &a); fflush(stdin); scanf("%c", &b);', ["xyz", "q"], "x q"),
    "rewind": ("a = getchar(); rewind(stdin); b = getchar();", ["xyz", "q"], "x q"),
    "getch": ("a = _getch(); b = getch() == '\\r' ? 'E' : '?';", ["roll", ""], "r E"),
    "getch declared": ("int getch(void); a = b = getch();", ["x"], "x x"),
    "getch after scanf": ('scanf("%c", &a); b = getch();', ["x", "y"], "x y"),
    "kbhit": ("while (kbhit()) getch(); while (!kbhit()) Sleep(50); a = b = getch();", ["k"], "k k"),
    "scanf_s": ('char s[4]; int n; scanf_s(" %c%d %s", &a, 1, &n, s, 4); b = s[n];', ["x 2 abcdef"], "x c"),
    "scanf_s with no size": ('scanf_s(" %c", &a); scanf_s(" %c", &b);', ["x", "y"], "x y"),
    "gets": ("char s[9]; a = gets(s)[1]; b = gets_s(s, 9)[0];", ["ab", "cd"], "b c"),
    "a word into one char": (
        'scanf("%s", &b); scanf("%s", &a); scanf("%s", &b);',
        ["no", "x", "yes"],
        "x y",
    ),
    "pause": ("system(\"PAUSE > nul\"); a = b = 'p';", [""], "\np p"),
    "raw terminal": (
        "struct termios t; tcgetattr(0, &t); t.c_lflag &= ~ICANON; tcsetattr(0, TCSANOW, &t);"
        "a = getchar(); read(0, &b, 1);",
        ["x", "y"],
        "x y",
    ),
}


@pytest.mark.parametrize(("body", "lines", "expected"), INPUT.values(), ids=INPUT)
def test_input(body, lines, expected):
    headers = "#include <conio.h>\n#include <termios.h>\n#include <unistd.h>"
    assert shown(main(f'char a, b; {body} printf("%c %c", a, b);', headers), *lines) == expected


def test_pause_asks_for_a_key():
    run = play(main('system("cls"); system("pause");'))
    assert (run.state, run.echoed().strip()) == ("waiting", "Press any key to continue . . .")


def test_another_command_is_beyond_the_grader():
    assert "notepad" in play(main('system("notepad rules.txt");')).lacks


def test_every_generator_asks_the_grader():
    run = play(main('unsigned n; rand(); random(); arc4random_uniform(6); rand_s(&n); printf("%g", drand48());'))
    most = 2**31 - 1
    assert requests(run) == [("raw", 0, most, 1)] * 2 + [("int", 0, 5, 1), ("raw", 0, 2**32 - 1, 1), ("unit", 0, 1, 1)]
    assert run.echoed() == "0.75"


def test_scaling_that_needs_the_small_range_of_windows():
    assert shown(main('printf("%d", rand() * 6 / (RAND_MAX + 1) + 1);')) == "6"


@pytest.mark.parametrize("seed", ["time(NULL)", "clock()", "GetTickCount()"])
def test_a_clock_seed_repeats_with_the_clock(seed):
    first, again, later = seeds_by_clock(main(f"srand({seed}); rand();"))
    assert first == again != later


def test_a_fixed_seed_and_none():
    assert seeds_by_clock(main("rand(); srand(7); rand(); rand();"), [5]) == [[("value", "7")]]


def test_a_crash_keeps_what_was_printed():
    run = play(main('printf("so far"); *(volatile int *)0 = 1;'))
    assert (run.state, run.echoed()) == ("crashed", "so far")


def test_a_build_error_is_in_the_students_terms():
    with pytest.raises(BuildError) as raised:
        play({"src/my game.c": "void main() {\n  int index = 1;\n  index = scroe;\n}"})
    assert str(raised.value).startswith("src/my game.c:3: error:")
    assert "scroe" in str(raised.value).split("\n")[0]
    assert str(raised.value).split("\n")[1] == "    index = scroe;"
    assert "croupier" not in str(raised.value)


@pytest.mark.parametrize(
    ("files", "error", "words"),
    [
        (main("roll();"), BuildError, "undefined reference to 'roll'"),
        ({"a.c": "int roll() { return 1; }"}, BuildError, "main"),
        (main("", "#include <studio.h>"), BuildError, "studio.h"),
        further(main("RollDise();", "#include <windows.h>\nvoid RollDice() {}"), BuildError, "RollDise"),
        (main("", "#include <cs50.h>"), UnsupportedError, "cs50.h"),
        (main("GetAsyncKeyState(13);", "#include <windows.h>"), UnsupportedError, "GetAsyncKeyState"),
    ],
)
def test_whose_fault_a_failed_build_is(files, error, words):
    with pytest.raises(error, match=words):
        play(files)


def test_a_build_that_passes_a_limit_is_not_the_students_fail(monkeypatch):
    shown(main(""))
    monkeypatch.setattr(Sandbox, "run", lambda *_, **__: Finished(None, "game.c:1:1: error: cut short"))
    with pytest.raises(UnsupportedError, match="limits"):
        play(main(""))


def test_no_compiler(monkeypatch):
    monkeypatch.setattr(toolchain.shutil, "which", lambda _: None)
    with pytest.raises(CroupierError, match="Install gcc"):
        play(main(""))


@pytest.mark.parametrize("cache", ["empty", "a file"])
def test_the_cache_is_optional(cache, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / cache))
    assert shown(main('printf("ok");')) == "ok"
    assert len(list(tmp_path.glob("*/croupier/*"))) == (cache == "empty")


@pytest.mark.parametrize(("skip", "state"), [("", "spinning"), ("getchar();", "waiting")])
def test_a_scanf_that_is_stuck_on_a_letter_is_named(skip, state):
    run = play(main(f'int n; while (scanf("%d", &n) != 1) {{ {skip} }}'), "q")
    assert (run.state, "scanf" in run.cause) == (state, not skip)
