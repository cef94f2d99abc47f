from typing import get_args, get_type_hints

import pytest
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from croupier.assignment.loading import load_assignment
from croupier.assignment.reference import reference_source
from croupier.games.yahtzee.rules import BOX_CHECKS, CHECK_OF
from croupier.games.yahtzee.settings import YahtzeeCodes, YahtzeeReadings, YahtzeeRules, YahtzeeValues
from croupier.grading import grade_submission
from support.breadth import quick_first

DEFAULT = load_assignment("yahtzee")
CHOICES = {name: get_args(choices) for name, choices in get_type_hints(YahtzeeReadings).items()}
CHOICES["skip"] = CHOICES["skip"][:-1]  # "none" drops the check
CHECKS_OF_READING = {
    "kinds": {"kinds"},
    "full_house": {"full-house"},
    "large_straight": {"large-straight"},
    "yahtzee_bonus": {"yahtzee-bonus"},
    "skip": {"skip"},
    "upper_bonus": {"total"},
    "chance_code": {"chance", "yahtzee"},
    "misfit": set(BOX_CHECKS) - {"chance"},
}
CHECK_OF_VALUE = {**CHECK_OF, "yahtzee_bonus": "yahtzee-bonus"}

variants = st.builds(
    YahtzeeRules,
    turns=st.integers(3, 13),
    second_reroll=st.sampled_from(["course", "official"]),
    values=st.builds(
        YahtzeeValues, full_house=st.integers(20, 29), yahtzee=st.integers(45, 75), yahtzee_bonus=st.integers(80, 200)
    ),
    readings=st.builds(YahtzeeReadings, **{name: st.sampled_from(choices) for name, choices in CHOICES.items()}),
)


def not_passed(tmp_path, rules, program_rules):
    program = tmp_path / "yahtzee.py"
    # The plain interface, which plays the same game faster.
    source = reference_source(replace(DEFAULT, rules=program_rules))
    program.write_text(source.replace("FANCY = terminal_is_fancy()", "FANCY = False"), encoding="utf-8")
    result = grade_submission(replace(DEFAULT, rules=rules), program)
    return {check.id: (check.status, check.message) for check in result.checks if check.status != "pass"}


def changed_checks(rules):
    """Those that the default reference must fail under these rules."""
    changed = {"total"} if rules.turns != DEFAULT.rules.turns else set()
    changed |= {"second-reroll"} if rules.second_reroll == "official" else set()
    for name, value in asdict(rules.values).items():
        changed |= {CHECK_OF_VALUE[name]} if value != getattr(DEFAULT.rules.values, name) else set()
    for name, checks in CHECKS_OF_READING.items():
        changed |= checks if getattr(rules.readings, name) not in CHOICES[name][:2] else set()
    return changed


@pytest.mark.corpus
@settings(max_examples=3, phases=[Phase.explicit, Phase.generate], suppress_health_check=list(HealthCheck))
@given(variants)
@example(
    YahtzeeRules(turns=5, second_reroll="official", readings=YahtzeeReadings(**{n: c[-1] for n, c in CHOICES.items()}))
)
def test_each_reference_fails_only_where_the_rules_differ(tmp_path, rules):
    assert not_passed(tmp_path, rules, rules) == {}
    found = not_passed(tmp_path, rules, DEFAULT.rules)
    assert {check: status for check, (status, _) in found.items()} == dict.fromkeys(changed_checks(rules), "fail"), (
        found
    )


@pytest.mark.parametrize("codes", quick_first(1, [range(15, 0, -1), range(21, 96, 5)]))
def test_reference_with_other_codes_gets_full_marks(tmp_path, codes):
    rules = YahtzeeRules(turns=6, codes=YahtzeeCodes(**dict(zip(asdict(YahtzeeCodes()), codes, strict=True))))
    assert not_passed(tmp_path, rules, rules) == {}
