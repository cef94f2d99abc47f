"""The pages, in a real browser."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from croupier.reports.dashboard import write_dashboard
from croupier.reports.student_page import student_page
from croupier.results import TranscriptLine
from croupier.roster.similarity import Comparison, Region, SimilarPair
from support.reports import FIFTY, UNREADABLE, WRONG_SIXES, fifty_result, record_of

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
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_class(browser, tmp_path):
    """Opens a class's dashboard, and afterwards sees that no page met an error or asked for anything but a page."""
    page = browser.new_page(offline=True)
    page.set_default_timeout(300_000)  # a loaded machine is no fault of the page
    troubles = []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("console", lambda message: troubles.append(message.text))
    page.on("request", lambda request: request.resource_type == "document" or troubles.append(request.url))

    def open_(records, pairs=()):
        (tmp_path / "reports").mkdir()
        for record in records[:10]:
            (tmp_path / record.page).write_text(student_page(record, FIFTY), encoding="utf-8")
        write_dashboard(tmp_path, FIFTY, iter(records), pairs)
        page.goto((tmp_path / "index.html").as_uri())
        return page

    yield open_
    page.close()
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
    assert page.locator(".score").inner_text() == "92 of 92"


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


def test_a_class_of_a_thousand_sorts_and_prints_whole(open_class):
    result = fifty_result(sixes=WRONG_SIXES)
    page = open_class([record_of(f"Student {number}", result) for number in range(1000, 0, -1)])
    page.locator("#grid button").first.click()
    assert names(page) == [f"Student {number}" for number in range(1, 1001)]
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
