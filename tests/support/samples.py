"""Labelled student-style programs: each folder of tests/programs/<game>/<kind>/ has a cases.toml."""

import re
import shutil
import tomllib
from pathlib import Path

import pytest

from croupier.assignment.loading import load_assignment
from croupier.grading import grade_submission
from croupier.reading.numbers import TOKEN, number_of
from croupier.reading.pips import drawn_dice

PROGRAMS = Path(__file__).parent.parent / "programs"
TOOLS = {".c": "g++", ".cpp": "g++", ".java": "javac", ".m": "octave-cli"}
JUDGED_ONLY_IF_LISTED = {"header", "style"}
ATTRIBUTED = re.compile(r'your program showed (?:"(.*)"\.|(-?\d+))')
# The cases that every run of the tests grades: Fifty in each language, and three of each other game.
# The others wait for `pytest -m corpus`.
HANDFUL = {
    "fifty": [
        "enter-c/right",
        "words-cpp/doubles-set-score-to-5",
        "pips-py/threes-wipe-both",
        "numeric-m/single-three-wipes",
        "pasted-java/player-2-threes-wipe-player-1",
    ],
    "war": ["queue-c/one-war-only", "tuples-py/loser-named-winner", "suits-m/aces-low"],
    "yahtzee": ["scorecard-c/right", "official-py/large-straight-needs-order", "vector-m/upper-counts-dice"],
    "pig": ["terse-c/plays-on-at-exactly-100", "pasted-cpp/player-2-win-names-player-1", "computer-py/clean"],
    "craps": ["terse-c/case7-typo", "bets-py/three-is-a-point", "counter-m/seven-wins-later"],
    "guess": ["terse-c/hints-swapped", "spanish-py/count-starts-at-1", "limit-java/secret-zero-to-99"],
}
# Programs that are unlike one another, and whose planted faults are also replayed.
DISTINCT_STYLES = {
    "fifty": [
        "enter-c",
        "french-py",
        "keys-py",
        "menu-c",
        "numeric-m",
        "pasted-java",
        "perprompt-java",
        "pips-py",
        "rounds-c",
        "terse-c",
        "windows-c",
        "words-cpp",
    ],
    "war": ["classes-py", "numbers-m", "queue-c", "suits-m", "tuples-py"],
    "yahtzee": ["functions-m", "official-py", "pips-py", "scorecard-c", "vector-m"],
    "pig": ["chatty-java", "computer-py", "menu-m", "pasted-cpp", "terse-c"],
    "craps": ["bets-py", "counter-m", "menu-cpp", "secure-java", "terse-c"],
    "guess": ["chatty-cpp", "history-m", "limit-java", "spanish-py", "terse-c"],
}


def labelled_cases(game):
    """A pytest parameter for each case of this game, marked with the tools that it needs, and most as `corpus`."""
    return list(_labelled_cases(game))


def _labelled_cases(game):
    for listing in sorted(PROGRAMS.glob(f"{game}/*/cases.toml")):
        for case in tomllib.loads(listing.read_text(encoding="utf-8"))["case"]:
            source = listing.parent / case["source"]
            suffixes = {path.suffix for path in (source, *source.rglob("*"))}
            marks = [pytest.mark.needs(*{TOOLS[suffix] for suffix in suffixes & TOOLS.keys()})]
            if case["name"] not in HANDFUL[game]:
                marks.append(pytest.mark.corpus)
            yield pytest.param({**case, "source": source}, id=f"{listing.parent.name}/{case['name']}", marks=marks)


def labelled_case(game, name):
    """One case by its name, such as `enter-c/right`."""
    return next(case for (case,), *_ in _labelled_cases(game) if case["name"] == name)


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


def not_passed(checks):
    return {name: f"{check.status}: {check.message}" for name, check in checks.items() if check.status != "pass"}


def wrong_verdicts(checks, case):
    """What differs from the case's labels, and each message that its own transcript does not bear out."""
    fails = set(case.get("fails", []))
    unjudged = set(case.get("either", [])) | (JUDGED_ONLY_IF_LISTED - fails - set(case.get("passes", [])))
    wrong = untrue_messages(checks)
    for name, check in checks.items():
        right = {"fail", "blocked"} if name in fails else {"pass"}
        if name in case.get("open", []):
            right.add("review")
        if name not in unjudged and check.status not in right:
            wrong[name] = f"{check.status}: {check.message}"
    told = "\n".join(f"{check.message}\n{check.hint}" for check in checks.values() if check.status != "pass")
    return wrong | {pattern: "not said" for pattern in case.get("says", []) if not re.search(pattern, told)}


def untrue_messages(checks):
    """The checks that say the program showed a value which is not on the line that they mark."""
    return {
        name: f"not on the marked line: {check.message}"
        for name, check in checks.items()
        for found in ATTRIBUTED.finditer(check.message)
        if not _is_on_marked_line(int(found[2]) if found[2] else found[1], check.transcript)
    }


def _is_on_marked_line(value, transcript):
    marked = next((index for index, line in enumerate(transcript) if line.wrong), None)
    if marked is None:
        return False
    line = transcript[marked].shown
    if isinstance(value, str):
        return value in line
    numbers = [number.value for token in TOKEN.finditer(line) if (number := number_of(token))]
    drawn = drawn_dice("\n".join(each.shown for each in transcript[marked:]))
    numbers += [value] * bool(re.search(rf"{value}(?!\d)", line) and value < 0)  # a minus may touch its label
    return value in numbers + [die.value for die in drawn if die.offset == 0]
