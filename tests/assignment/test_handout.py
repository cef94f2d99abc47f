import re
import shutil
import sys

import pexpect
import pytest
from playwright.sync_api import sync_playwright

from croupier.assignment.bundled import bundled_games
from croupier.assignment.handout import handout_html, handout_markdown
from croupier.assignment.loading import load_assignment
from croupier.assignment.reference import reference_source
from croupier.assignment.sample_game import sample_script
from support.course import GAMES, REFERENCE, ROOT, variant

VARIANTS = {
    "fifty": 'banner = "off"\n[rules]\ntarget = 80\ndouble_3 = 12\ndouble_4 = "wipe"\nreplay = true',
    "war": '[rules]\nface_down = 1\nace = "low"\nreadings.war_keys = "each-step"',
    "yahtzee": '[rules]\nturns = 4\nsecond_reroll = "official"\ncodes.chance = 30\nreadings.kinds = "exact"',
}


def played_on_a_terminal(game, program, seed):
    arguments = [str(program), "--seed", seed]
    with pexpect.spawn(sys.executable, arguments, env={"TERM": "dumb"}, encoding="ascii") as child:
        child.delaybeforesend = None
        screen, script = "", sample_script(load_assignment(game))
        while child.expect([r"(?<=\n)[^\n]*(quit|for no|keep all|a box|press Enter): $", pexpect.EOF]) == 0:
            screen += child.before + child.after
            printed = child.before.replace("\r", "").partition("\n")[2]
            child.sendline(script.answer(child.after, printed))
    return re.sub(r" *\r\n", "\n", screen + child.before)


def assert_sample_is_real(page, game, program):
    sample = re.search(r"```text\n(.*?)```", page, re.DOTALL)[1]
    screen = played_on_a_terminal(game, program, re.search(r"--seed (\d+)", page)[1])
    opening, left_out, ending = re.split(r"\[\.\.\. (\d+) more turns \.\.\.\]\n\n", sample)
    assert screen.startswith(opening) and screen.endswith(ending)
    assert screen[len(opening) : -len(ending)].count("\n\n") == int(left_out)


@pytest.mark.parametrize("game", bundled_games())
def test_the_stored_handout_is_the_rendered_one(game):
    """To bring it up to date: croupier handout GAME > assignments/GAME/handout.md"""
    assert (ROOT / "assignments" / game / "handout.md").read_text() == handout_markdown(load_assignment(game))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("page", ["assignments/{}/handout.md", "manuals/{}.md"])
def test_a_stored_sample_game_is_what_the_reference_prints(game, page):
    assert_sample_is_real((ROOT / page.format(game)).read_text(encoding="utf-8"), game, REFERENCE / f"{game}.py")


@pytest.mark.parametrize("game", GAMES)
def test_a_variants_sample_game_is_what_its_reference_prints(game, tmp_path):
    assignment = variant(tmp_path, game, VARIANTS[game])
    (tmp_path / "game.py").write_text(reference_source(assignment), encoding="utf-8")
    assert_sample_is_real(handout_markdown(assignment), game, tmp_path / "game.py")


@pytest.mark.parametrize(
    ("game", "present", "absent"),
    [
        ("fifty", ["reach 80 or more", "| Double 3 | The roller adds 12.", "- After a win, offer"], ["banner", "50"]),
        ("war", ["ace 1: aces are low", "takes all 6 cards", "for each step. | Nothing else."], ["plays through"]),
        (
            "yahtzee",
            ["gets 4 turns", "| 30 | Chance", "exactly four of them", "may be\n   rolled now"],
            ["cannot be r"],
        ),
    ],
)
def test_the_handout_follows_the_rules(tmp_path, game, present, absent):
    page = handout_markdown(variant(tmp_path, game, VARIANTS[game]))
    assert [text for text in present if text not in page] == []
    assert [text for text in absent if text in page] == []


def test_the_handout_follows_the_rubric_and_languages(tmp_path):
    settings = 'languages = ["python"]\nchecks_hidden = ["sixes", "quit"]\nchecks_off = ["header"]'
    page = handout_markdown(variant(tmp_path, "fifty", settings))
    assert "Write it in Python," in page and "MATLAB" not in page and "srand" not in page
    assert "`sixes`" not in page and "`quit`" not in page and "comment block" not in page
    assert "requirements | 14 |\n| | **Total** | **96** |" in page


def test_a_variant_that_hardly_ever_ends_still_gets_a_handout(tmp_path):
    wipes = "".join(f'double_{face} = "wipe"\n' for face in range(1, 6))
    assert "quits. Player" in handout_markdown(variant(tmp_path, "fifty", f"[rules]\ntarget = 1000\n{wipes}"))


@pytest.mark.needs("chromium")
def test_the_page_in_a_browser(tmp_path):
    title = "<script>x</script> *Dés* & [more](x) #"
    assignment = variant(tmp_path, "yahtzee", f'title = "{title}"')
    (tmp_path / "handout.html").write_text(handout_html(assignment), encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 800})
        page.goto((tmp_path / "handout.html").as_uri())
        assert (page.title(), page.inner_text("h1")) == (title, f"Assignment: {title}")
        assert page.locator("script, a").count() == 0
        assert page.locator("table").last.locator("tbody tr").count() == len(assignment.rubric) + 1
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
