"""What holds for every game: how a result is put together, and that no fault of ours becomes a grade."""

import pytest

from croupier.assignment.loading import load_assignment
from croupier.engine import trial
from croupier.grading import grade_submission
from support.breadth import quick_first
from support.course import REFERENCE
from support.languages import shown
from support.samples import grade, write_program

FIFTY = REFERENCE / "fifty.py"
NEEDS_NO_PLAY = {"builds", "header", "style"}


def statuses_of_play(checks):
    return {check.status for name, check in checks.items() if name not in NEEDS_NO_PLAY}


def test_fault_of_the_grader_is_for_a_person(monkeypatch):
    monkeypatch.delenv("CROUPIER_DEBUG")
    monkeypatch.setattr(trial, "audit", lambda *_: 1 / 0)
    result = grade_submission(load_assignment("fifty"), FIFTY)
    assert statuses_of_play({check.id: check for check in result.checks}) == {"review"}
    assert result.score + result.pending == result.max_score


@pytest.mark.parametrize("place", ["import argparse\n", "            return True\n"])
def test_missing_package_is_named_and_fails_nothing(place, tmp_path):
    indent = place[: len(place) - len(place.lstrip())]
    checks = grade("fifty", write_program(FIFTY, tmp_path, [(place, f"{indent}import confetti_cannon\n{place}")]))
    assert {check.status for check in checks.values()} == {"pass", "review"}
    assert any("confetti_cannon" in check.message for check in checks.values())


@pytest.mark.parametrize("code", quick_first(1, ["def main(): input()", "while True: pass", "while True: print()"]))
def test_program_that_never_plays_earns_nothing_for_play(code, tmp_path):
    (tmp_path / "game.py").write_text(code)
    assert statuses_of_play(grade("fifty", tmp_path / "game.py")) == {"blocked"}


def test_prompt_toolkit_prompt_takes_a_line():
    assert "got r" in shown({"game.py": "from prompt_toolkit import prompt\nprint('got', prompt('key? '))"}, "r")


def test_result_says_which_program_was_passed_over(tmp_path):
    write_program(FIFTY, tmp_path)
    (tmp_path / "fifty_old.py").write_text("import random\nprint(random.randint(1, 6))")
    assert grade_submission(load_assignment("fifty"), tmp_path).notes == [
        "fifty.py was graded as the program, and not fifty_old.py."
    ]
