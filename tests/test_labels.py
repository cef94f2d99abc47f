"""The helper that holds every labelled program to its labels."""

import pytest

from croupier.results import CheckResult, TranscriptLine
from support.samples import HANDFUL, labelled_cases, wrong_verdicts

DRAWN_THREE = ["+-----+", "|o    |", "|  o  |", "|    o|", "+-----+"]


def sixes(status, message="", lines=(), marked=0):
    transcript = [TranscriptLine(line, wrong=index == marked) for index, line in enumerate(lines)]
    fields = {"status": status, "message": message, "transcript": transcript}
    return {"sixes": CheckResult(id="sixes", title="", points=0, max_points=1, **fields)}


@pytest.mark.parametrize("game", HANDFUL)
def test_every_case_of_the_handful_exists(game):
    quick = [param for param in labelled_cases(game) if pytest.mark.corpus not in param.marks]
    assert sorted(param.values[0]["name"] for param in quick) == sorted(HANDFUL[game])


@pytest.mark.parametrize("game", HANDFUL)
def test_each_case_has_its_own_name_and_a_program(game):
    cases = [param.values[0] for param in labelled_cases(game)]
    assert len({case["name"] for case in cases}) == len(cases)
    assert [case["name"] for case in cases if not case["source"].exists()] == []


@pytest.mark.parametrize(
    ("value", "lines", "marked", "is_true"),
    [
        ("20", ["Score: 20"], 0, True),
        ("20", ["Score: 120"], 0, False),
        ("20", ["Score: 20", "Next"], 1, False),
        ("20", [], 0, False),
        ('"Player 2"', ["Player 2 wins"], 0, True),
        ('"Player 2"', ["Player 1 wins"], 0, False),
        ("3", DRAWN_THREE, 1, True),
        ("3", DRAWN_THREE, 0, False),
    ],
)
def test_a_value_must_be_on_the_marked_line(value, lines, marked, is_true):
    checks = sixes("fail", f"Expected 25; your program showed {value}.", lines, marked)
    assert (wrong_verdicts(checks, {"fails": ["sixes"]}) == {}) == is_true


def test_review_and_silence_are_wrong_unless_the_case_allows_them():
    assert wrong_verdicts(sixes("review"), {}).keys() == {"sixes"}
    assert wrong_verdicts(sixes("review"), {"open": ["sixes"]}) == {}
    assert wrong_verdicts(sixes("fail", "No."), {"fails": ["sixes"], "says": ["No", "Yes"]}) == {"Yes": "not said"}
