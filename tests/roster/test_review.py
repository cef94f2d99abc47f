"""The marking that the terminal and the browser share, and the terminal's screen."""

import io
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest
from rich.cells import cell_len
from rich.console import Console

from croupier.errors import CroupierError
from croupier.results import TranscriptLine
from croupier.roster.causes import cause_of
from croupier.roster.desk import open_desk
from croupier.roster.review import review_class
from croupier.roster.review_screen import plain, print_screen
from support.classes import MANUAL, grade_rows, write_folder

ASKS = "# ask\n# review dice\n# review turns\n"


@pytest.fixture
def review(out, monkeypatch):
    """Types the replies into an 80 by 24 terminal, and returns what it showed."""

    def run(*replies):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{reply}\n" for reply in replies)))
        review_class(out, console := Console(file=io.StringIO(), width=80, height=24), marker="Kim")
        return console.file.getvalue()

    return run


def column(out, name):
    return [row[name] for row in grade_rows(out)]


def decide(desk, marker, key, check, ruling, comment=""):
    cause = cause_of(desk.record(key).result, check)
    desk.decide(marker, key, cause, desk.version(key, cause.ids), ruling, comment)


def test_one_decision_settles_all_who_share_the_cause(grade_here, out, review):
    grade_here({"al.py": "# review quit\n", "bo.py": "# review quit\n#", "cy.py": "# review dice\n"})
    assert "1 other student with the same cause" in review("e", "n", "2.5", "Close.", "q")
    assert (column(out, "quit"), column(out, "dice")) == (["2.5", "2.5", "6"], ["6", "6", "review"])
    assert {one["by"] for one in tomllib.loads((out / "overrides.toml").read_text())["decision"]} == {"Kim"}


def test_an_answer_grades_again_at_once_and_can_be_undone(grade_here, out, review):
    grade_here({"al.py": ASKS, "bo.py": ASKS + "#"})
    assert "Which key rolls?" in review("a", "1", "a", "2", "q")
    assert column(out, "pending") == ["0", "12"]
    review("u", "u", "q")
    assert column(out, "pending") == ["12", "12"]
    assert "\n[[answer]]" not in (out / "overrides.toml").read_text()


def test_a_stock_comment_is_given_by_its_number(grade_here, tmp_path, out, review):
    variant = write_folder(tmp_path / "variant", {"assignment.toml": f'game = "fifty"\n{MANUAL}'})
    grade_here({"al.py": "#", "al.txt": "Press r to roll.", "bo.py": "#"}, assignment=variant)
    assert "Press r to roll." in review("v", "p", "2 1")
    assert "Show a game. Clear." in (out / "reports" / "al.html").read_text()


def test_a_doubted_header_is_shown(grade_here, review):
    grade_here({"al.py": "# By Al, on the ides of March\n# review header\n" + "print(1)\n" * 50})
    screen = review("q").partition("Decide")[0].lstrip()
    assert "By Al, on the ides of March" in screen
    assert len(screen.split("\n")) <= 24


def test_the_name_the_reason_and_the_doubted_line_fit_one_screen():
    game = [TranscriptLine(f"line {number} " + "骰" * 60, wrong=number == 50) for number in range(57)]
    console = Console(file=io.StringIO(), width=80, height=24)
    print_screen(console, [plain("Al"), plain("The reason. " * 100)], game, [plain("The menu")])
    lines = console.file.getvalue().splitlines()
    assert (len(lines), max(map(cell_len, lines)) <= 80) == (22, True)
    assert (lines[0], lines[1][:11], lines[-1]) == ("Al", "The reason.", "The menu")
    assert any(line.startswith(" ? line 50") for line in lines)


def test_undo_takes_out_only_the_markers_own_last_act(grade_here, out):
    grade_here({"al.py": "# review quit\n", "bo.py": "# review quit\n"})
    with open_desk(out) as desk:
        decide(desk, "Kim", "al", "quit", "pass")
        first = (out / "overrides.toml").read_text()
        decide(desk, "Kim", "al", "sixes", {"sixes": 1}, 'Two\nlines\n[[decision]]\nby = "Kim"')
        with (out / "overrides.toml").open("a") as file:
            file.write(typed := '\n# My own note\n[students.bo]\ncomment = "Hello"\n')
        decide(desk, "Lee", "bo", "quit", "fail")
        desk.undo("Kim")
        desk.undo("Lee")
        assert (out / "overrides.toml").read_text() == first + typed
        with pytest.raises(CroupierError, match="nothing to undo"):
            desk.undo("Lee")


def test_separate_reviews_mark_at_once_and_keep_grade_out(grade_here, out):
    grade_here({f"s{number}.py": "# review quit\n" for number in range(12)})

    def mark(first):
        with open_desk(out) as desk:
            for number in range(first, 12, 3):
                decide(desk, f"Marker {first}", f"s{number}", "quit", {"quit": first})

    with open_desk(out), ThreadPoolExecutor(3) as markers:
        list(markers.map(mark, range(3)))
        with pytest.raises(CroupierError, match="another `croupier grade` or `review`"):
            grade_here()
    grade_here()
    assert sorted(column(out, "quit")) == [*"000011112222"]
