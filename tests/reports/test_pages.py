"""The pages, in a real browser."""

import shutil

import pytest
from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from croupier.languages.base import Source
from croupier.reports.dashboard import write_dashboard, write_source_page
from croupier.reports.student_page import student_page
from croupier.results import LikelyCause, TranscriptLine
from croupier.roster.similarity import Comparison, Region, SimilarPair
from support.breadth import further
from support.reports import FIFTY, GAME, UNREADABLE, WRONG_SIXES, fifty_result, record_of

pytestmark = pytest.mark.needs("chromium")

MARKUP = '"></pre></title><img src=x onerror=alert(1)>{{ 7*7 }}'
CLASS = [
    record_of("Zoë", fifty_result()),
    record_of("Abe", fifty_result(sixes=WRONG_SIXES), key="abe #1?", penalty=83, days_late=2),
    record_of("Mia", fifty_result(sixes=WRONG_SIXES, quit={"status": "fail", "message": "No quit."})),
    record_of("Kit", fifty_result(dice=UNREADABLE, turns=UNREADABLE)),
]
COMPARISON = Comparison(["a = 1", "own"], ["mine", "more", "b = 1"], [Region((0, 0), (2, 2))])


@pytest.fixture(scope="module")
def watched_page():
    """One tab for all the tests, since a new one costs more than most of them, and what went wrong in it."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(offline=True)
        page.set_default_timeout(300_000)  # a loaded machine is no fault of the page
        troubles = []
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("console", lambda message: troubles.append(message.text))
        page.on("request", lambda request: request.resource_type == "document" or troubles.append(request.url))
        yield page, troubles


@pytest.fixture
def open_class(watched_page, tmp_path):
    """Opens a class's dashboard, and afterwards sees that no page met an error or asked for anything but a page."""
    page, troubles = watched_page
    troubles.clear()
    page.set_viewport_size({"width": 1280, "height": 720})
    page.emulate_media(media="screen")

    def open_(records, pairs=(), assignment=FIFTY):
        (tmp_path / "reports").mkdir()
        for record in records[:10]:
            (tmp_path / record.page).write_text(student_page(record, FIFTY), encoding="utf-8")
            write_source_page(tmp_path, record.student, [Source("a.py", f"x = 1\n# {MARKUP}\n")])
        write_dashboard(tmp_path, assignment, iter(records), pairs)
        page.goto((tmp_path / "index.html").as_uri())
        return page

    yield open_
    assert not troubles


def names(page):
    return page.locator("#grid tbody tr:not([hidden]) th").all_text_contents()


def test_the_dashboard_sums_up_the_class(open_class):
    page = open_class(CLASS)
    assert page.locator("nav strong").all_inner_texts() == ["4", "86", "1", "0", "0"]
    bars = [" ".join(text.split()) for text in page.locator(".histogram li").all_text_contents()]
    assert [bar for bar in bars if not bar.endswith(" 0")] == ["0–9 points: 1", "80–89 points: 2", "100 points: 1"]
    assert [text.strip() for text in page.locator("#faults td").all_inner_texts()] == ["2", "1"]
    queue = page.locator("#queue tbody tr > *").all_inner_texts()
    assert queue == ["Kit", "The dice could not be read.\ndice, turns", "12"]


def test_the_grid_sorts_and_filters_by_keyboard(open_class):
    page = open_class(CLASS)
    page.focus("#search")
    for _ in range(4):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert names(page) == ["Abe", "Mia", "Kit", "Zoë"]
    page.keyboard.press("Space")
    assert names(page) == ["Zoë", "Kit", "Mia", "Abe"]
    assert page.locator("[aria-sort=descending]").inner_text() == "Score"
    page.get_by_role("button", name="quit", exact=True).press("Enter")
    assert names(page)[0] == "Mia"
    page.fill("#search", "ZOE")
    assert names(page) == ["Zoë"]


def test_a_failed_cell_leads_to_the_wrong_line_on_a_page_about_that_student_alone(open_class):
    page = open_class(CLASS, [SimilarPair(first="Zoë", second="abe #1?", percent=90, comparison=COMPARISON)])
    page.get_by_label("Fail: sixes").first.click()
    assert page.locator(":target mark").inner_text().startswith("Rolled 6 and 6. Score: 5")
    assert page.locator("pre kbd").all_inner_texts() == ["r", "(Enter)"]
    assert page.locator(".score").inner_text() == "9 of 100"
    assert "(2 days): 83 points taken off" in page.inner_text("main")
    assert not any(name in page.content() for name in ("Zoë", "Mia", "Kit"))


def test_a_decision_shows_with_its_comment_unless_the_check_is_hidden(open_class):
    result = fifty_result(sixes={"hidden": True})
    page = open_class(
        [record_of("Kit", result, comments={"dice": "Seen by eye.", "sixes": "Secret."}, comment="Neat.")]
    )
    page.get_by_role("link", name="Kit").click()
    assert "Decided by your instructor. Seen by eye." in page.inner_text("#dice")
    assert "Neat." in page.inner_text("main")
    assert "Secret." not in page.content()
    assert page.locator(".score").inner_text() == "100 of 100"


def test_a_hidden_check_counts_on_the_students_page_and_only_the_instructor_sees_its_game(open_class):
    rubric = tuple(replace(row, hidden=row.id == "sixes") for row in FIFTY.rubric)
    record = record_of("Kit", fifty_result(sixes=WRONG_SIXES | {"hidden": True}))
    page = open_class([record], assignment=replace(FIFTY, rubric=rubric))
    page.get_by_label("Fail: sixes").click()
    assert page.locator(":target mark").inner_text().startswith("Rolled 6 and 6")
    page.go_back()
    page.get_by_role("link", name="Kit").click()
    assert page.locator(".score").inner_text() == "92 of 100"
    assert page.locator("tbody tr").last.inner_text().endswith("0 / 8")
    assert "Rolled" not in page.content()


def test_a_page_leads_with_the_next_step_and_has_one_card_a_decision(open_class):
    decided = {"status": "fail", "message": "Unread."}
    result = fifty_result(
        header={"status": "fail", "message": "No date.", "hint": "Add the date."},
        sixes=WRONG_SIXES | {"likely_cause": LikelyCause("a.py", 7, "total + 25", "Store `the sum`.")},
        dice=decided,
        turns=decided,
        quit=UNREADABLE | {"transcript": GAME},
    )
    page = open_class([record_of("Kit", result, comments=dict.fromkeys(("dice", "turns"), "No dice."))])
    page.locator("#grid th a").click()
    assert page.inner_text(".next") == "Look at line 7 of a.py. Store the sum."
    assert page.locator(".verdict").evaluate_all("cards => cards.map(card => card.id)") == [
        "sixes",
        "header",
        "quit",
        "dice",
    ]
    assert page.inner_text("#sixes .source").split("\n") == ["a.py, line 7", "total + 25"]
    assert "wrong" not in page.inner_text("#quit")


def test_the_grid_links_each_programs_source_as_text(open_class):
    page = open_class(CLASS)
    page.get_by_role("link", name="Python").nth(1).click()
    assert (page.inner_text("h1"), page.inner_text("pre").strip()) == ("Abe", f"x = 1\n# {MARKUP}")


def test_back_keeps_the_sort_and_the_filter(open_class):
    page = open_class(CLASS)
    for _ in range(2):
        page.get_by_role("button", name="Student").click()
    page.fill("#search", "i")
    page.locator("nav a").first.click()
    page.locator("#grid").get_by_role("link", name="Kit").click()
    page.go_back()
    assert (names(page), page.input_value("#search")) == (["Mia", "Kit"], "i")


def test_on_a_phone_names_stay_in_view_and_nothing_sticky_hides_the_focus(open_class):
    result = fifty_result(header=WRONG_SIXES, style=WRONG_SIXES)
    page = open_class([record_of(f"Student {number}", result) for number in range(40)])
    page.set_viewport_size({"width": 390, "height": 600})
    is_on_top = """element => {
        const box = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(box.left + box.width / 2, box.top + 3));
    }"""
    page.locator("#grid a").last.focus()
    assert page.locator("#grid tbody th a").last.evaluate(is_on_top)
    for _ in range(70):
        page.keyboard.press("Shift+Tab")
        assert page.locator(":focus").evaluate(is_on_top)


def test_on_a_phone_compared_programs_stack_and_drawn_dice_do_not_wrap(open_class):
    game = [
        TranscriptLine("+-------+ " * 5),
        TranscriptLine("| o   o | " * 5, wrong=True),
        TranscriptLine("word " * 30),
    ]
    record = record_of("Kit", fifty_result(sixes=WRONG_SIXES | {"transcript": game}))
    page = open_class([record], [SimilarPair(first="Kit", second="Kit", percent=90, comparison=COMPARISON)])
    page.set_viewport_size({"width": 390, "height": 700})
    page.locator("summary").click()
    upper, lower = (side.bounding_box() for side in page.locator(".sides pre").all())
    assert upper["y"] + upper["height"] <= lower["y"]
    page.locator("#grid th a").click()
    edge, pips, prose = (line.bounding_box()["height"] for line in page.locator("pre > *").all())
    assert max(edge, pips) < 30 < prose
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize(("alike", "notices"), [(3, 1), (2, 0)])
def test_a_check_that_most_fail_in_one_way_is_pointed_out(open_class, alike, notices):
    messages = [
        f'{key.upper()} {had} typed "{key}". Expected {had + 25}; your program showed {had + gain}.'
        for had, (key, gain) in enumerate([*((key, 20) for key in "rgx"[:alike]), ("r", 5), ("r", 0)])
    ]
    records = [
        record_of(text, fifty_result(sixes=WRONG_SIXES | {"message": text}), f"s{at}")
        for at, text in enumerate(messages)
    ]
    shown = open_class(records).locator(".shared").all_inner_texts()
    assert ["sixes" in text and "3 of 5" in text for text in shown] == [True] * notices


def test_similar_programs_stand_side_by_side(open_class):
    pairs = [
        SimilarPair(first="fifty.py", second="Mia", percent=97, first_is_reference=True, comparison=COMPARISON),
        SimilarPair(first="Zoë", second="Kit", percent=60),
    ]
    page = open_class(CLASS, pairs)
    page.get_by_text("The reference program fifty.py and Mia").press("Enter")
    left, right = (side.bounding_box() for side in page.locator(".sides pre").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
    page.locator(".sides mark a").first.press("Enter")
    assert page.locator("mark:has(:target)").inner_text().endswith("b = 1")
    assert "60% alike: Zoë and Kit" in page.text_content("#similar")


def test_a_students_text_stays_text(open_class):
    fault = {"status": "fail", "message": MARKUP, "hint": MARKUP, "transcript": [TranscriptLine(MARKUP, MARKUP)]}
    record = record_of(MARKUP, fifty_result(sixes=fault, dice=fault | {"status": "review"}), "key", problem=MARKUP)
    comparison = Comparison([MARKUP], [MARKUP], [Region((0, 0), (0, 0))])
    page = open_class([record], [SimilarPair(first="key", second="key", percent=99, comparison=comparison)])
    assert names(page) == [MARKUP]
    assert page.locator("img").count() == 0
    page.locator("#grid th a").click()
    assert page.inner_text("h1") == MARKUP
    assert page.locator("img").count() == 0


@pytest.mark.parametrize("size", [120, further(1000)])
def test_a_large_class_sorts_and_prints_whole(open_class, size):
    result = fifty_result(sixes=WRONG_SIXES)
    page = open_class([record_of(f"Student {number}", result) for number in range(size, 0, -1)])
    page.locator("#grid button").first.click()
    assert names(page) == [f"Student {number}" for number in range(1, size + 1)]
    page.emulate_media(media="print")
    assert page.locator("#students .scrolls").evaluate("box => box.scrollHeight <= box.clientHeight + 1")


def test_a_phone_needs_no_sideways_scrolling(open_class):
    page = open_class(CLASS)
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    page.locator("#grid").get_by_role("link", name="Mia").click()
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_an_empty_class_has_a_page(open_class):
    assert open_class([]).locator("nav strong").all_inner_texts() == ["0", "–", "0", "0", "0"]
