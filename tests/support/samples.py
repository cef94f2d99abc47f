"""Labelled student-style programs: each folder of tests/programs/<set>/<game>/ has a cases.toml."""

import shutil
import tomllib
from pathlib import Path

import pytest

from croupier.assignment.loading import load_assignment
from croupier.grading import grade_submission

PROGRAMS = Path(__file__).parent.parent / "programs"
TOOLS = {".c": "g++", ".cpp": "g++", ".java": "javac", ".m": "octave-cli"}
JUDGED_ONLY_IF_LISTED = {"header", "style"}


def labelled_cases(game):
    """A pytest parameter for each case of this game, marked with the tools that it needs."""
    return list(_labelled_cases(game))


def _labelled_cases(game):
    for listing in sorted(PROGRAMS.glob(f"*/{game}/cases.toml")):
        for case in tomllib.loads(listing.read_text(encoding="utf-8"))["case"]:
            source = listing.parent / case["source"]
            suffixes = {path.suffix for path in (source, *source.rglob("*"))}
            needs = pytest.mark.needs(*{TOOLS[suffix] for suffix in suffixes & TOOLS.keys()})
            yield pytest.param(
                {**case, "source": source}, id=f"{listing.parent.parent.name}/{case['name']}", marks=needs
            )


def write_program(source, into, edits=()):
    """Copy a program (a file or a folder) into a folder, with each (old, new) edit made in its one place."""
    program = into / source.name
    (shutil.copytree if source.is_dir() else shutil.copyfile)(source, program)
    files = [path for path in (program, *program.rglob("*")) if path.is_file()]
    for old, new in edits:
        (holder,) = [path for path in files for _ in range(path.read_bytes().count(old.encode()))]
        holder.write_bytes(holder.read_bytes().replace(old.encode(), new.encode()))
    return program


def grade(assignment, program):
    """The program's checks, by id."""
    return {check.id: check for check in grade_submission(load_assignment(assignment), program).checks}


def wrong_verdicts(checks, case):
    """The checks whose verdict differs from the case's label. `open` lists those that are known to need review."""
    fails = set(case.get("fails", []))
    unjudged = set(case.get("either", [])) | (JUDGED_ONLY_IF_LISTED - fails - set(case.get("passes", [])))
    wrong = {}
    for name, check in checks.items():
        right = {"fail", "blocked"} if name in fails else {"pass"}
        if name in case.get("open", []):
            right.add("review")
        if name not in unjudged and check.status not in right:
            wrong[name] = f"{check.status}: {check.message}"
    return wrong
