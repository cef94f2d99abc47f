import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from croupier.reports.platforms import prairielearn_graded
from croupier.reports.single import present
from croupier.reports.wording import safe_text
from croupier.results import TranscriptLine
from support.breadth import quick_first
from support.reports import FIFTY, GAME, UNREADABLE, WRONG_SIXES, fifty_result


@pytest.fixture
def shown(capsys):
    def show(result, in_full=False):
        present(result, as_json=False, html=None, arguments=("fifty", "my game.c"), in_full=in_full)
        return " ".join(capsys.readouterr().out.split())

    return show


@pytest.mark.parametrize("in_full", [False, True])
def test_a_failure_shows_its_game_its_hint_and_how_to_replay(shown, in_full):
    text = shown(fifty_result(sixes=WRONG_SIXES), in_full)
    for part in ("Expected 25.", "roll? «r»", "(4 lines left out)", "wrong > Rolled 6 and 6", "«(Enter)»"):
        assert part in text
    assert "Do this next: Test for sixes first." in text
    assert "croupier replay fifty 'my game.c' sixes" in text
    assert text.endswith("Score: 92 of 100")


def test_a_pass_keeps_its_hint(shown):
    assert "Hint for seeded: Shuffle first." in shown(fifty_result(seeded={"hint": "Shuffle first."}))


def test_one_cause_is_said_once(shown):
    blocked = {row.id: {"status": "blocked", "message": "It does not build."} for row in FIFTY.rubric}
    assert shown(fifty_result(**blocked)).count("It does not build.") == 1


def test_a_crash_leads_and_is_one_cause_under_its_own_title(shown):
    crash = {"breakdown": "KeyError: 7", "transcript": GAME}
    result = fifty_result(
        header={"status": "fail", "message": "No date."},
        intro=crash | {"status": "blocked", "message": "At the start: KeyError: 7"},
        sixes=crash | {"status": "blocked", "message": "On 6 and 6: KeyError: 7"},
    )
    causes = shown(result, in_full=True).partition("PASS")[0]
    assert causes.count("KeyError") == 1 and causes.index("KeyError") < causes.index("No date.")
    assert "The game is explained" not in causes


ECHO = {"status": "blocked", "message": "`sixes` fails first: Expected 25.", "transcript": GAME}


def test_a_blocked_check_goes_with_the_failure_that_it_names(shown):
    text = shown(fifty_result(sixes=WRONG_SIXES, winner=ECHO), in_full=True)
    assert text.count("Expected 25.") == 1 and "This goes for: sixes, winner" in text


def test_a_hidden_failure_is_not_told_by_the_check_that_it_blocks(shown):
    result = fifty_result(sixes=WRONG_SIXES | {"hidden": True}, winner=ECHO)
    for text in (shown(result, in_full=True), json.dumps(prairielearn_graded(result))):
        assert "A hidden check fails first" in text
        assert not any(secret in text for secret in ("sixes", "Expected 25", "Rolled"))


def test_a_line_in_doubt_is_not_called_wrong(shown):
    text = shown(fifty_result(dice=UNREADABLE | {"transcript": GAME}))
    assert "in doubt > Rolled" in text and "wrong" not in text


@pytest.mark.parametrize("columns", quick_first(1, [40, 80, 200]))
def test_the_short_report_has_40_lines_at_most_and_all_has_everything(columns, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    game = [TranscriptLine("long " * 60, "r", wrong=number == 50) for number in range(70)]
    faults = {
        row.id: {"status": "fail", "message": f"{row.id}!\n" * 30, "hint": "hint " * 99, "transcript": game}
        for row in FIFTY.rubric
    }
    result = replace(fifty_result(**faults), notes=["note " * 99] * 9, confinement="none")
    present(result, as_json=False, html=None, arguments=("fifty", "a.c"))
    assert len(capsys.readouterr().out.splitlines()) <= 40
    present(result, as_json=False, html=None, arguments=("fifty", "a.c"), in_full=True)
    printed = capsys.readouterr().out
    assert all(f"{row.id}!" in printed for row in FIFTY.rubric)


def test_readings_are_sentences(shown):
    text = shown(replace(fifty_result(), readings={"won_cards": "won-pile", "bust_on": "two-ones"}))
    assert "Won cards go to a pile" in text and 'On bust on, your program takes the reading "two ones".' in text
    assert "_" not in text


def test_an_open_verdict_is_no_fail(shown):
    assert "6 points await a person" in shown(fifty_result(dice=UNREADABLE))


def test_only_an_unconfined_run_warns(shown):
    assert "without confinement" in shown(replace(fifty_result(), confinement="none"))
    assert "without confinement" not in shown(fifty_result())


def test_a_students_text_is_neither_markup_nor_a_command(shown):
    line = TranscriptLine(shown="[red]x[/blue] :smile: \x1b[2J\x9b\u202e")
    text = shown(fifty_result(sixes=WRONG_SIXES | {"transcript": [line], "message": "[/oops]"}))
    assert r"[red]x[/blue] :smile: \x1b[2J\x9b\u202e" in text
    assert "[/oops]" in text


@given(st.text(st.characters(exclude_categories=())))
def test_safe_text_can_be_encoded_and_holds_no_control(text):
    assert not any(byte < 32 and byte not in b"\t\n" for byte in safe_text(text).encode())


@pytest.mark.parametrize("as_json", [True, False])
def test_hidden_checks_leave_no_trace_but_a_note(as_json, capsys, tmp_path):
    result = fifty_result(sixes=WRONG_SIXES | {"hidden": True}, dice=UNREADABLE | {"hidden": True})
    assert present(result, as_json=as_json, html=tmp_path / "new" / "page.html", arguments=("fifty", "."))
    printed = capsys.readouterr().out
    for text in (printed, (tmp_path / "new" / "page.html").read_text()):
        assert "2 hidden checks" in text
        assert not any(secret in text for secret in ("sixes", "Expected 25", "could not be read", "await"))
    if as_json:
        assert [json.loads(printed)[key] for key in ("score", "max_score", "pending")] == [86, 86, 0]


@pytest.mark.parametrize("change", [WRONG_SIXES, UNREADABLE, {"status": "blocked"}])
def test_anything_but_a_pass_is_reported_to_the_caller(change):
    assert not present(fifty_result(sixes=change), as_json=True, html=None, arguments=("fifty", "my game.c"))


def test_json_needs_no_heavy_library():
    code = "import sys, croupier.reports.single; print({'rich', 'jinja2', 'pygments'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
