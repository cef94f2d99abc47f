"""Yahtzee as other courses set it: other keys for the rerolls and the boxes."""

import pytest

from croupier.assignment.handout import handout_markdown
from croupier.assignment.loading import load_assignment
from croupier.errors import CroupierError
from croupier.games.yahtzee.settings import YahtzeeRules
from croupier.grading import grade_submission
from support.breadth import quick_first
from support.samples import PROGRAMS

BOXED = YahtzeeRules(edition="boxed")
KEEP_AND_NAMES = YahtzeeRules(reroll_keys="keep", box_keys="names")
EACH_DIE_AND_13 = YahtzeeRules(reroll_keys="each-die", box_keys="1-13")

BY_FACE = (
    "    return [position for position in ask_positions(toolbar) if position in allowed]",
    "    kept = input('Type the faces to keep, such as 6 6: ').split()\n"
    "    return [position for position in POSITIONS if str(roll.dice[position - 1]) not in kept]",
)
REMEMBER_DICE = ("    return rolled\n", "    roll.dice = rolled\n    return rolled\n")
UNKNOWN_WORDS = ('return box.replace("_", " ").capitalize()', 'return box[::-1].replace("_", "").capitalize()')
OTHER_ORDER = (
    "    codes = dict(CODES)\n",
    "    codes = CODES | {box: number * 5 % 13 + 1 for number, box in enumerate(UPPER + LOWER)}\n",
)
ONLY_AT_END = [("        show_points(player, choice, sheet, after)\n", ""), ('f"holds {sheet[box]}"', '"used"')]


def variant(folder, settings):
    (folder / "assignment.toml").write_text(f'game = "yahtzee"\n[rules]\n{settings}', encoding="utf-8")
    return load_assignment(folder)


def test_one_line_gives_the_boxed_game_and_its_handout(tmp_path):
    default = load_assignment("yahtzee").file.read_text(encoding="utf-8")
    (tmp_path / "assignment.toml").write_text(
        default.replace('edition = "course"', 'edition = "boxed"'), encoding="utf-8"
    )
    assignment = load_assignment(tmp_path)
    assert assignment.rules == BOXED
    assert (BOXED.second_reroll, BOXED.box_keys, BOXED.readings.upper_bonus) == ("official", "free", "paid")
    assert assignment.max_score == 97
    page = handout_markdown(assignment)
    assert "The keys for the boxes are yours" in page and "  13  Chance" in page
    assert "skip" not in page.lower() and "| Code |" not in page


def test_a_setting_of_the_instructors_outlasts_the_edition(tmp_path):
    rules = variant(tmp_path, 'edition = "boxed"\nreroll_keys = "keep"\nreadings.kinds = "exact"').rules
    assert (rules.reroll_keys, rules.readings.kinds, rules.box_keys) == ("keep", "exact", "free")


def test_the_handout_names_the_keys(tmp_path):
    page = handout_markdown(variant(tmp_path, 'reroll_keys = "keep"\nbox_keys = "names"'))
    assert "of the dice to keep" in page and "Type the name of a box: " in page


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ('box_keys = "1-13"\ncodes.chance = 30', "`codes` were changed"),
        ('edition = "boxed"\nreadings.misfit = "refused"', "could not be played"),
        ('reroll_keys = "free"\nreadings.positions = "one-line"', "`positions` is pinned"),
        ('reroll_keys = "keep"\nreadings.second_question = "each-die"', "`second_question` is pinned"),
        ('box_keys = "names"\nreadings.chance_code = "swapped"', "`chance_code` is pinned"),
    ],
)
def test_settings_that_contradict_each_other_are_refused(settings, words, tmp_path):
    with pytest.raises(CroupierError, match=words):
        variant(tmp_path, settings)


@pytest.mark.parametrize("rules", quick_first(1, [KEEP_AND_NAMES, BOXED, EACH_DIE_AND_13]))
def test_the_reference_follows_the_keys(rules, not_passed):
    assert not_passed(rules) == {}


@pytest.mark.parametrize(
    ("keys", "edits"),
    quick_first(
        1,
        [
            ({"reroll_keys": "each-die", "box_keys": "names"}, []),
            ({}, [BY_FACE, REMEMBER_DICE, UNKNOWN_WORDS, OTHER_ORDER]),
        ],
    ),
)
def test_free_keys_are_learnt_from_the_menu_or_by_experiment(keys, edits, not_passed):
    assert not_passed(BOXED, YahtzeeRules(edition="boxed", **keys), edits) == {}


@pytest.mark.parametrize(
    ("rules", "program", "told"),
    quick_first(
        1,
        [
            (
                YahtzeeRules(),
                EACH_DIE_AND_13,
                {"bad-code": "numbering of their own: the grader had to type 7 for three"},
            ),
            (YahtzeeRules(), YahtzeeRules(box_keys="names"), {"upper": "typed by name"}),
            (KEEP_AND_NAMES, YahtzeeRules(reroll_keys="reroll"), {"first-reroll": "Expected", "upper": "by its name"}),
        ],
    ),
)
def test_other_keys_than_the_assignments_cost_one_check(rules, program, told, not_passed):
    found = not_passed(rules, program)
    assert {name: check.status for name, check in found.items()} == dict.fromkeys(told, "fail")
    assert [name for name, words in told.items() if words not in found[name].message] == []


@pytest.mark.corpus
def test_a_score_that_comes_only_at_the_end_needs_no_skip(not_passed):
    wrong_value = ('"small_straight": 30', '"small_straight": 25')
    found = not_passed(YahtzeeRules(edition="boxed", turns=4), edits=[*ONLY_AT_END, wrong_value])
    assert {name: check.status for name, check in found.items()} == {"small-straight": "fail", "total": "fail"}


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("name", "fails"),
    [
        pytest.param("against-the-computer.c", set(), marks=pytest.mark.needs("g++")),
        ("commands.py", {"used-box", "total"}),
        ("offers.py", set()),
        ("one-line-sheet.py", {"full-house"}),
        ("shared-table.py", set()),
        ("two-cards.py", {"small-straight", "prompts"}),
    ],
)
def test_habits_of_programs_for_the_boxed_game(name, fails, tmp_path):
    """None of them pays the Yahtzee bonus or prints the banner."""
    checks = grade_submission(variant(tmp_path, 'edition = "boxed"'), PROGRAMS / "yahtzee/boxed" / name).checks
    found = {check.id: check.status for check in checks if check.status != "pass"}
    assert found == dict.fromkeys({"yahtzee-bonus", "banner", *fails}, "fail")


@pytest.mark.corpus
def test_a_prompt_that_took_no_box_is_not_judged_as_the_box_prompt(tmp_path):
    program = PROGRAMS / "yahtzee/boxed" / "sets-aside.py"
    found = {
        check.id: check.status for check in grade_submission(variant(tmp_path, 'edition = "boxed"'), program).checks
    }
    assert (found["first-reroll"], found["bad-code"]) == ("review", "review")
