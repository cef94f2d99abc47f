import json

import pytest
from msgspec.structs import replace

from croupier.reports.platforms import gradescope_graded, prairielearn_graded
from croupier.results import TranscriptLine
from support.reports import FIFTY, UNREADABLE, WRONG_SIXES, fifty_result

BOTH = pytest.mark.parametrize("report", [gradescope_graded, prairielearn_graded])


def test_gradescope_counts_a_hidden_check_and_keeps_it_from_the_student():
    report = gradescope_graded(fifty_result(sixes=WRONG_SIXES | {"hidden": True}))
    (hidden,) = (test for test in report["tests"] if test["visibility"] == "hidden")
    assert (report["score"], hidden["score"], hidden["max_score"], hidden["status"]) == (92, 0, 8, "failed")
    assert "--> Rolled 6 and 6" in hidden["output"]
    assert "92 of 92" in report["output"]
    assert {part["output_format"] for part in (report, *report["tests"])} == {"text"}


def test_prairielearn_counts_a_hidden_check_and_does_not_list_it():
    report = prairielearn_graded(fifty_result(sixes=WRONG_SIXES | {"hidden": True}))
    assert report["score"] == 0.92
    assert len(report["tests"]) == len(FIFTY.rubric) - 1
    assert "Expected 25" not in json.dumps(report)


@BOTH
def test_an_open_verdict_tells_student_and_staff(report):
    made = report(fifty_result(dice=UNREADABLE))
    summary = made.get("output") or made["message"]
    assert "6 points await a person" in summary and "Staff:" in summary
    assert sum(test["name"].startswith("[Awaits a person]") for test in made["tests"]) == 1


@BOTH
def test_a_hidden_open_verdict_is_not_passed_over(report):
    assert "A hidden check awaits a person" in json.dumps(report(fifty_result(dice=UNREADABLE | {"hidden": True})))


@BOTH
@pytest.mark.parametrize("character", ["🎲", "\x00", '"'])
def test_a_flood_fits_the_platform_and_keeps_the_wrong_line(report, character):
    flood = [TranscriptLine(character * 400)] * 30
    game = [*flood, TranscriptLine("the fault", wrong=True), *flood]
    fault = {"status": "fail", "message": character * 9000, "hint": character * 9000, "transcript": game}
    made = report(fifty_result(**{row.id: fault for row in FIFTY.rubric}))
    size = len(json.dumps(made, ensure_ascii=False).encode())
    assert size * 24 / len(FIFTY.rubric) < 1_000_000
    assert all("--> the fault" in test["output"] for test in made["tests"])


def test_prairielearn_is_given_no_tag():
    fault = {"status": "fail", "message": "<b>1 < 2", "transcript": [TranscriptLine("</pre><script>")]}
    text = json.dumps(prairielearn_graded(fifty_result(sixes=fault)), ensure_ascii=False)
    assert text.count("<") == text.count("1 < 2") and "1 < 2" in text


def test_any_number_of_checks_fits_prairielearn():
    fault = {"status": "fail", "message": "🎲" * 9000, "transcript": [TranscriptLine("🎲" * 300)] * 30}
    result = fifty_result(sixes=fault)
    made = prairielearn_graded(replace(result, checks=[check for check in result.checks if check.id == "sixes"] * 60))
    assert len(json.dumps(made, ensure_ascii=False, indent=1).encode()) < 2**20
    assert "🎲" in made["tests"][0]["output"]
