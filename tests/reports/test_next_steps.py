"""A student who only ever does what `check` says first must get from the starter file to full marks."""

import re

import pytest

from croupier.grading import grade_submission
from croupier.reports.single import present
from croupier.starters import write_starter
from support.breadth import further
from support.growing_fifty import LINES, fifty_with
from support.reports import FIFTY

PARTS = {part for part, _ in LINES} - {"starter"} | {"header"}


@pytest.fixture
def check(capsys, monkeypatch):
    """The result, and the report's next step with the id of the check that it is about."""
    monkeypatch.setenv("COLUMNS", "80")

    def run(program):
        result = grade_submission(FIFTY, program)
        present(result, as_json=False, html=None, arguments=("fifty", program.name))
        printed = capsys.readouterr().out
        assert len(printed.splitlines()) <= 40
        lead = re.search(r"\A.*?\n\nDo this next: (.*?)\n\n.*?\(([a-z-]+)[, ]", printed, re.DOTALL)
        return result, lead and " ".join(lead[1].split()), lead and lead[2]

    return run


def part_asked_for(advice, check_id):
    if "Write the first turn" in advice:
        return "loop"
    return "dice" if "roll_die" in advice else check_id.removeprefix("shows-")


def test_the_starters_next_step_is_the_first_turn(check, tmp_path):
    (program,) = write_starter(FIFTY, "python", tmp_path)
    assert part_asked_for(*check(program)[1:]) == "loop"


@pytest.mark.parametrize("left", [{"threes", "banner", "header"}, further(PARTS)], ids=["nearly done", "starter"])
def test_each_next_step_is_work_still_to_do_and_together_they_finish_the_game(left, check, tmp_path):
    (program,) = write_starter(FIFTY, "python", tmp_path)
    if done := sorted(PARTS - left):
        program.write_text(fifty_with(done))
    while (outcome := check(program))[1]:
        part = part_asked_for(*outcome[1:])
        assert part in PARTS - set(done), (done, outcome[1:])
        done.append(part)
        program.write_text(fifty_with(done))
    assert (outcome[0].score, set(done)) == (100, PARTS)
    assert done[-1] == "header"


@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ({'== "q"': '== "q" or "Q"'}, '== "q" or "Q"'),
        further({"scores[player] = 0": "scores[player] == 0"}, "scores[player] == 0"),
        ({"{first} and": "{frist} and"}, "{frist} and"),
        further(
            {
                "    first, second = roll_die(), roll_die()\n": "\n",
                "scores = [0, 0]": "scores = [0, 0]; first, second = roll_die(), roll_die()",
            },
            "; first",
        ),
    ],
    ids=["or", "dropped", "crash", "dice outside the loop"],
)
def test_a_slip_leads_with_its_line(check, tmp_path, changes, line):
    source = fifty_with(PARTS - {"header"})
    for old, new in changes.items():
        source = source.replace(old, new)
    (program := tmp_path / "fifty.py").write_text(source)
    _, advice, _ = check(program)
    assert f"line {source[: source.index(line)].count(chr(10)) + 1} of fifty.py" in advice
