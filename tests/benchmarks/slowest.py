"""How many times as long as its game's reference does the slowest labelled program take?

    python tests/benchmarks/slowest.py GAME [CASE ...]

Each case of the game, or each one named, is graded once. The five that take longest beside their language's reference
are then timed as a whole `croupier check`, less the build. Where a language has no reference program, the game's first
right program under `ordinary` stands in for it.
"""

import sys
import tempfile
import time
from functools import cache
from pathlib import Path

from speed import CROUPIER, ROOT, median_seconds, time_checks

from croupier.assignment.loading import load_assignment
from croupier.grading import built, grade_submission
from croupier.languages.base import BuildError, UnsupportedError
from croupier.languages.submission import open_submission
from support.samples import labelled_cases, write_program

TIMED_IN_FULL = 5


def language_of(game, program):
    with open_submission(program, load_assignment(game)) as submission:
        return submission.language


def build_seconds(game, program):
    def build():
        with open_submission(program, load_assignment(game)) as submission, built(submission):
            pass

    return median_seconds(build, repeats=1)


def play_seconds(game, program):
    began = time.perf_counter()
    grade_submission(load_assignment(game), program)
    return time.perf_counter() - began - build_seconds(game, program)


@cache
def check_seconds(game, program):
    return time_checks([CROUPIER], game, program)[0] - build_seconds(game, program)


@cache
def reference_for(game, language):
    references = [path for path in (ROOT / "reference").iterdir() if path.stem.lower() == game]
    cases = [param.values[0] for param in labelled_cases(game) if param.id.startswith("ordinary/")]
    right = [case["source"] for case in cases if not case.get("fails") and not case.get("edits")]
    same = (program for program in [*references, *right] if language_of(game, program) == language)
    return next(same, ROOT / "reference" / f"{game}.py")


def main(game, *names):
    cases = [param.values[0] for param in labelled_cases(game) if not names or param.values[0]["name"] in names]
    usual, rough = cache(play_seconds), []
    with tempfile.TemporaryDirectory() as scratch:
        for case in cases:
            program = write_program(case["source"], Path(tempfile.mkdtemp(dir=scratch)), case.get("edits", []))
            reference = reference_for(game, language_of(game, program))
            try:
                rough.append((play_seconds(game, program) / usual(game, reference), case["name"], program, reference))
            except (BuildError, UnsupportedError):
                continue
        for _, name, program, reference in sorted(rough, reverse=True)[:TIMED_IN_FULL]:
            seconds, beside = check_seconds(game, program), check_seconds(game, reference)
            print(f"{name}: {seconds:.2f} s, {seconds / beside:.1f} times {reference.name}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
