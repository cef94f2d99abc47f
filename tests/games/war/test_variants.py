import tempfile
from pathlib import Path

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from croupier.assignment.loading import load_assignment
from croupier.assignment.reference import reference_source
from croupier.games.war.settings import WarReadings, WarRules
from croupier.grading import grade_submission

DEFAULT = load_assignment("war")
READINGS = st.builds(
    WarReadings,
    short_hand=st.sampled_from(["any", "loses", "last-card"]),
    won_cards=st.sampled_from(["any", "bottom", "won-pile"]),
    enter_alone=st.sampled_from(["any", "asks-again"]),
    war_keys=st.sampled_from(["any", "none", "each-step"]),
    quit_winner=st.sampled_from(["any", "none"]),
)
RULES = st.builds(WarRules, face_down=st.integers(0, 5), ace=st.sampled_from(["high", "low"]), readings=READINGS)


def lost_checks(assignment, written_for):
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "war.py")
        program.write_text(reference_source(written_for), encoding="utf-8")
        return {check.id: check.status for check in grade_submission(assignment, program).checks if not check.points}


def check_variant(rules):
    variant = msgspec.structs.replace(DEFAULT, rules=rules)
    changed = {
        "ranks": rules.ace == "low",
        "war": rules.face_down != 3 or rules.readings.war_keys == "each-step",
        "winnings": rules.readings.won_cards == "won-pile",
        "short-war": rules.readings.short_hand == "last-card",
    }
    assert lost_checks(variant, written_for=variant) == {}
    assert lost_checks(variant, written_for=DEFAULT) == {check: "fail" for check in changed if changed[check]}


def test_a_variant_changes_only_its_own_checks():
    check_variant(WarRules(face_down=5, ace="low", readings=WarReadings(short_hand="last-card", won_cards="won-pile")))


@pytest.mark.corpus
@settings(max_examples=3)
@given(RULES)
@example(WarRules(readings=WarReadings(war_keys="each-step", enter_alone="asks-again", quit_winner="none")))
def test_any_variant_changes_only_its_own_checks(rules):
    check_variant(rules)
