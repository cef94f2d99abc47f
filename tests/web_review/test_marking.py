"""Marking in a real browser, by keyboard alone."""

import re
import signal
import tomllib

import pytest

from croupier.demo.grading import SUBMISSIONS
from support.classes import descendants, grades_by_name, is_running, pdf_saying, zipped

pytestmark = pytest.mark.needs("chromium")

ASKS = "# ask\n# review dice\n# review turns\n"
# It names no key that rolls, and double sixes earn too little.
SECRET_WORD = """
import random

print("Fifty: take turns with two dice. Doubles score, and the first to 50 points wins.")
scores = [0, 0]
player = 0
while max(scores) < 50:
    word = input(f"Player {player + 1}, say the magic word, or q to quit: ")
    if word == "q":
        break
    if word[::-1] == "mazakala":
        first, second = random.randint(1, 6), random.randint(1, 6)
        print(f"Player {player + 1} rolled {first} and {second}")
        if first == second:
            scores[player] = 0 if first == 3 else scores[player] + (20 if first == 6 else 5)
        print(f"Player 1 has {scores[0]}, Player 2 has {scores[1]}")
        player = 1 - player
print(f"Player {2 - player} wins!")
print(("*" * 20 + "\\n") * 10)
"""
MARKUP = '"></pre></textarea><img src=x onerror=alert(1)><script>alert(2)</script>{{ 7*7 }}'


def go(page, key):
    """Press a key that leads to another screen."""
    with page.expect_navigation():
        page.keyboard.press(key)


def heading(page):
    return page.inner_text("h1"), page.inner_text("#cause h2")


def decisions(out):
    return tomllib.loads((out / "overrides.toml").read_text()).get("decision", [])


def test_a_class_is_marked_and_the_grades_outlive_the_server(graded, serve, sit_down, out):
    pete = (SUBMISSIONS / "Pixel Pete" / "window.py").read_bytes()
    files = {"Pixel Pete/window.py": pete, "Pixel Pete/manual.pdf": pdf_saying("How to play"), "Quinn.py": SECRET_WORD}
    graded(files, real=True)
    server = serve(real=True)
    page = sit_down(server.link, "Kim")
    go(page, "s")
    assert heading(page)[0] == "Pixel Pete"
    assert "petes_dice_pictures" in page.inner_text("#cause")
    assert "import" in page.locator("#file .kn").all_inner_texts()
    page.keyboard.type("cPlayed in my office.\n")
    go(page, "p")

    assert "A manual" in heading(page)[1]
    assert page.get_attribute("#file iframe", "title") == "manual.pdf"
    page.keyboard.type("2n3")
    go(page, "Enter")
    go(page, "u")
    assert heading(page) == ("Pixel Pete", "To mark A manual 10 points")
    assert page.input_value("textarea") == "Show a game."
    page.keyboard.type("n7.5")
    go(page, "Enter")

    assert heading(page)[0] == "Quinn"
    assert "checks with one cause" in heading(page)[1]
    page.keyboard.type("aalakazam")
    go(page, "Enter")
    assert re.search(r"\d\d passed, \d failed, 0 still open", page.inner_text(".notices"))

    server.stop(signal.SIGKILL)
    page = sit_down(serve(real=True).link, "Kim")
    assert "1 still open" in page.inner_text("header")
    row = grades_by_name(out)["Pixel Pete"]
    assert (row["score"], row["pending"], row["manual"]) == ("107.5", "0", "7.5")
    row = grades_by_name(out)["Quinn"]
    assert (row["doubles"], row["threes"], row["sixes"], row["pending"]) == ("8", "8", "0", "10")
    assert [(one["by"], one["comment"]) for one in decisions(out)] == [
        ("Kim", "Played in my office."),
        ("Kim", "Show a game."),
    ]


def test_two_markers_lose_nothing_of_each_others(graded, serve, sit_down, out):
    graded({name: f"# review quit\n# {name}" for name in ("al.py", "bo.py", "cy.py")})
    server = serve()
    kim, lee = sit_down(server.link, "Kim"), sit_down(server.link, "Lee")
    go(kim, "s")
    go(lee, "s")
    assert (heading(kim)[0], heading(lee)[0]) == ("al", "bo")
    go(lee, "k")
    assert "Kim has this student open too" in lee.inner_text("main")
    lee.keyboard.type("cMy own view\n")
    kim.keyboard.press("e")
    go(kim, "p")
    go(lee, "f")
    assert "Kim changed this" in lee.inner_text("[role=alert]")
    assert lee.input_value("textarea") == "My own view"
    go(lee, "f")
    go(kim, "u")
    assert [(one["student"], one["by"], one["verdict"]) for one in decisions(out)] == [("al", "Lee", "fail")]
    assert "Open verdicts hold up 3 grades" in server.stop()
    assert [row["quit"] for row in grades_by_name(out).values()] == ["0", "review", "review"]


def test_filters_lead_through_one_check_and_anyone_can_be_visited(graded, serve, sit_down, out):
    graded({"al.py": "# review quit\n", "bo.py": ASKS, "Zoë.py": "# fail sixes\n"})
    server = serve()
    page = sit_down(server.link, "Kim")
    page.keyboard.type("cmanual")
    go(page, "Enter")
    go(page, "s")
    for name in ("al", "bo", "Zoë"):
        assert heading(page) == (name, "To mark A manual 10 points")
        go(page, "p")
    assert "Nothing is open among" in page.inner_text(".notices")
    page.goto(server.link)
    page.keyboard.type("/zoe")
    go(page, "Enter")
    assert page.locator("#students tbody th").all_inner_texts() == ["Zoë"]
    page.keyboard.press("j")
    go(page, "Enter")
    page.keyboard.type("d-1.5")
    page.keyboard.press("Tab")
    page.keyboard.type("Handed in by mail.")
    go(page, "Enter")
    assert page.inner_text("#score") == "100.5 of 110"
    go(page, "r")
    assert "Handed in by mail." in page.inner_text("main")


def test_a_listed_answer_is_given_by_its_number(graded, serve, sit_down):
    graded({"al.py": ASKS})
    page = sit_down(serve().link, "Kim")
    go(page, "s")
    assert page.inner_text("#question") == "Which key rolls?"
    go(page, "2")
    assert "2 passed, 0 failed, 0 still open" in page.inner_text(".notices")
    go(page, "u")
    assert page.inner_text("#score") == "88 of 110, with 22 open"


def test_a_program_is_played_confined_with_chosen_dice(graded, serve, sit_down, out):
    program = f"""import random
try:
    open({str(out / "grades.csv")!r})
except OSError:
    print("no grades")
while input("Roll? ") == "r":
    print("<b>", random.randint(1, 6), random.choice([1, 2, 3, 4, 5, 6]), int(random.random() * 6) + 1)
"""
    graded({"al.py": program})
    server = serve()
    page = sit_down(server.link, "Kim")
    go(page, "s")
    page.keyboard.press("g")
    page.keyboard.press("Tab")
    page.keyboard.type("6 5 4 3 3 3 2")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("r\nr\nq\n")
    page.wait_for_selector("#game b")
    assert (
        page.text_content("#game") == "no grades\nRoll? r\n<b> 6 5 4\nRoll? r\n<b> 3 3 3\nRoll? q\nThe program ended."
    )
    assert page.input_value("[name=dice]") == "2"
    page.press("#restart", "Enter")
    page.wait_for_selector("#game:not(:has(b)) samp")
    started = descendants(server.process.pid)
    server.stop()
    assert started
    assert not any(map(is_running, started))


def test_a_students_html_svg_and_source_stay_text(graded, serve, sit_down):
    name = "<img src=x onerror=alert(3)>"
    files = {
        f"{name}.py": f"# {MARKUP}\nprint({MARKUP!r})",
        "page.html": MARKUP,
        "x.svg": "<svg onload='alert(4)'/>",
        "manual.txt": MARKUP,
    }
    graded({f"{name}.zip": zipped(files), "bo.py": "#"})
    page = sit_down(serve().link + "?name=img", "<i>Kim")
    page.keyboard.press("j")
    go(page, "Enter")
    assert heading(page)[0] == name
    shown = []
    for _ in files:
        page.evaluate("document.querySelector('#file').replaceChildren()")
        page.keyboard.press("v")
        shown.append(page.inner_text("#file pre"))
        assert not page.locator("body :is(img, svg, script, iframe, i)").count()
    assert sorted(text.strip() for text in shown) == sorted(files.values())
    page.keyboard.press("g")
    assert MARKUP in page.inner_text("#game samp")
    assert not page.locator("body :is(img, script)").count()
