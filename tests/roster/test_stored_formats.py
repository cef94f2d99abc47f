"""What a release stored opens whole in every later one. `format-1/` is such a folder, and is never written anew."""

import json
import shutil
from pathlib import Path

import pytest
from rich.console import Console

from croupier.roster.review import review_class
from support.classes import grade_rows

STORED = Path(__file__).parent / "format-1"


def holds(new, old):
    """JSON may gain fields, but loses and changes none."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("rules_gained_a_key", [False, True])
def test_a_class_of_format_1_keeps_its_results_and_decisions(out, monkeypatch, rules_gained_a_key):
    shutil.copytree(STORED, out, ignore=shutil.ignore_patterns("grades.csv", "results.json"))
    if rules_gained_a_key:
        monkeypatch.setattr("croupier.roster.review.assignment_digest", lambda assignment: "another digest")
    review_class(out, Console(quiet=True))
    assert holds(grade_rows(out), grade_rows(STORED))
    assert holds(*(json.loads((folder / "results.json").read_bytes()) for folder in (out, STORED)))
    assert (out / "overrides.toml").read_bytes() == (STORED / "overrides.toml").read_bytes()
