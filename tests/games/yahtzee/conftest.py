import pytest
from msgspec.structs import replace

from croupier.assignment.loading import load_assignment
from croupier.assignment.reference import reference_source
from croupier.grading import grade_submission

DEFAULT = load_assignment("yahtzee")


def under(rules):
    return replace(DEFAULT, rules=rules, rubric=tuple(row for row in DEFAULT.rubric if row.id in rules.check_titles()))


@pytest.fixture
def not_passed(tmp_path):
    """Grades the reference that follows `program`, with some edits, by `rules`. Returns what did not pass."""

    def grade(rules=DEFAULT.rules, program=None, edits=(), players=1):
        source = reference_source(under(program or rules))
        for old, new in [("FANCY = terminal_is_fancy()", "FANCY = False"), ("default=2", f"default={players}"), *edits]:
            assert source.count(old) == 1, old
            source = source.replace(old, new)
        (tmp_path / "yahtzee.py").write_text(source, encoding="utf-8")
        checks = grade_submission(under(rules), tmp_path / "yahtzee.py").checks
        return {check.id: check for check in checks if check.status != "pass"}

    return grade
