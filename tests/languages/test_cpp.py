import pytest

from croupier.languages.base import BuildError
from support.languages import play, requests, seeds_by_clock, shown

pytestmark = pytest.mark.needs("g++")


def main(body, before="", name="game.cpp"):
    return {name: f"#include <cstdio>\n{before}\nusing namespace std;\nint main() {{\n{body}\n}}\n"}


QUIRKS = {
    "in a .c file, with forgotten includes": (
        main('vector<int> v{2, 1}; sort(v.begin(), v.end()); cout << setw(2) << v[0] << strlen("a");', name="a.c"),
        " 11",
    ),
    "void main and no return": (
        {"a.cpp": 'int show() { printf("a"); }\nvoid main() { show(); printf("b"); return; }'},
        "ab",
    ),
    "turbo": ({"a.cpp": "#include <iostream.h>\n#include <conio.h>\nmain() { cout << 1; }"}, "1"),
    "own random, sleep and index": (
        main(
            'sleep(0.5); printf("%d", random() + index + time);',
            "#include <cstring>\n#include <unistd.h>\n"
            "int index = 1, time = 1; int random() { return 1; } void sleep(int) {}",
        ),
        "3",
    ),
    "globals named as in std": (
        main(
            'string s = "ab"; count++; printf("%d", count + size + (int)s.size());',
            "#include <algorithm>\nint count, size = 1;",
        ),
        "4",
    ),
    "own shuffle": (main('int d[2]; shuffle(d); printf("%d", d[0]);', "void shuffle(int d[]) { d[0] = 5; }"), "5"),
    "microsoft": (
        main(
            'char a[9], b[9]; strcpy_s(a, "x"); sprintf_s(b, "%s%d", a, 1); printf("%s %g", b, max(1, 2.5));',
            "#include <windows.h>",
        ),
        "x1 2.5",
    ),
    "wide output": (
        main('_setmode(_fileno(stdout), _O_U16TEXT); wcout << L"\\u2660"; cout << 1;', "#include <io.h>"),
        "♠1",
    ),
    "c++20": (main('printf("%d", set<int>{1}.contains(1));', "#include <set>"), "1"),
    "sleeps": (
        main(
            "auto start = chrono::steady_clock::now(); this_thread::sleep_for(chrono::minutes(9));"
            'printf("%d", chrono::steady_clock::now() - start >= chrono::minutes(9));',
            "#include <thread>",
        ),
        "1",
    ),
    "a header with no guard": (
        {
            "main.cpp": '#include "die.h"\nint main() { printf("%d", Die().roll()); }',
            "Die.h": "struct Die { int roll(); };",
            "Die.cpp": '#include "Die.h"\nint Die::roll() { return 4; }',
        },
        "4",
    ),
}


@pytest.mark.parametrize(("files", "expected"), QUIRKS.values(), ids=QUIRKS)
def test_what_worked_on_windows_works_here(files, expected):
    assert shown(files) == expected


def test_cin_shares_the_keyboard_with_stdio():
    body = """ios::sync_with_stdio(false); int n; string name; char key;
        cin >> n; cin.ignore(numeric_limits<streamsize>::max(), '\\n'); getline(cin, name);
        cin >> key; fflush(stdin); cout << n << name << key << (char)cin.get();"""
    assert shown(main(body), "12 x", "Ann Lee", "yes", "z") == "12Ann Leeyz"


@pytest.mark.parametrize(
    "headers", ["#include <random>", "#include <algorithm>\n#include <random>\n#include <numeric>"]
)
def test_random_asks_the_grader(headers):
    body = """random_device device; mt19937 engine(device()); uniform_int_distribution<> die(1, 6);
        int deck[] = {1, 2, 3, 4}, hand[2];
        shuffle(deck, deck + 4, engine); random_shuffle(deck, deck + 4); sample(deck, deck + 4, hand, 2, engine);
        printf("%d%d%d%d %d%d ", deck[0], deck[1], deck[2], deck[3], hand[0], hand[1]);
        printf("%d ", die(engine)); printf("%g", uniform_real_distribution<double>(1, 7)(device)); engine();"""
    run = play(main(body, headers))
    assert run.echoed() == "3412 41 6 5.5"
    orders = [("order", 0, 3, 4), ("order", 0, 3, 4), ("order", 0, 3, 2)]
    assert requests(run) == [*orders, ("int", 1, 6, 1), ("unit", 0, 1, 1), ("raw", 0, 2**32 - 1, 1)]


def test_a_rare_distribution_draws_from_the_rigged_engine():
    body = 'mt19937 engine; discrete_distribution<> coin{1, 1}; printf("%d", coin(engine));'
    assert shown(main(body, "#include <random>")) == "1"


def test_a_device_that_rolls_the_dice_itself():
    assert requests(play(main("random_device device; device() % 6;"))) == [("raw", 0, 2**32 - 1, 1)]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("mt19937 engine; srand(time(0));", []),
        ("default_random_engine engine(42);", [("value", "42")]),
        ("mt19937 engine{random_device{}()};", [("fresh", "")]),
        ("random_device d; unsigned seed = d(); mt19937_64 engine; engine.seed(seed);", [("fresh", "")]),
        ("random_device d; seed_seq s{d(), d(), d()}; mt19937 engine(s);", [("fresh", "")]),
    ],
)
def test_seeding(body, expected):
    assert seeds_by_clock(main(f"{body} engine(); engine();", "#include <random>")) == [expected] * 3


def test_a_chrono_seed_repeats_with_the_clock():
    body = "mt19937 engine(chrono::system_clock::now().time_since_epoch().count()); engine();"
    first, again, later = seeds_by_clock(main(body))
    assert first == again != later


def test_an_engine_passed_by_value_is_seen_to_start_again():
    roll = "#include <random>\nint roll(std::mt19937 engine) { return engine(); }"
    run = play(main("mt19937 engine(random_device{}()); roll(engine); roll(engine);", roll))
    assert [seed.how for seed in run.seedings] == ["fresh", "value"]


def test_an_error_inside_a_template_is_shown_at_the_students_line():
    with pytest.raises(BuildError, match=r"^game\.cpp:5: error: .*\n    Card c\[2\]"):
        play(main("Card c[2]; sort(c, c + 2);", "struct Card {};"))
