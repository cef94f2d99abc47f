"""How long `croupier check` takes, beside check50, another version of Croupier, and the floor.

    python tests/benchmarks/speed.py [--check50 COMMAND] [--other COMMAND] [--floor]

check50 plays ten games of 15 exchanges with the Fifty references. The floor is building a program and piping it the
lines of the grader's games, with no terminal, rigging or judging. Times are in seconds by the clock: the median of
seven runs, with the two versions by turns, but one run for the floors and for check50 with its defaults.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from croupier.assignment.loading import load_assignment
from croupier.engine.opening import typed_lines
from croupier.grading import built, judge_play
from croupier.languages.submission import open_submission

ROOT = Path(__file__).parent.parent.parent
SAMPLES = ROOT / "tests" / "programs"
PROGRAMS = [
    ("fifty", ROOT / "reference" / "fifty.c"),
    ("fifty", ROOT / "reference" / "fifty.py"),
    ("fifty", ROOT / "reference" / "Fifty.java"),
    ("war", SAMPLES / "war/ordinary/queue-c/war.c"),
    ("war", ROOT / "reference" / "war.py"),
    ("war", ROOT / "reference" / "war.m"),
    ("yahtzee", SAMPLES / "yahtzee/ordinary/scorecard-c/yahtzee.c"),
    ("yahtzee", ROOT / "reference" / "yahtzee.py"),
    ("yahtzee", ROOT / "reference" / "yahtzee.m"),
    *((game, ROOT / "reference" / f"{game}.py") for game in ("pig", "craps", "guess")),
]
REPEATS = 7
CROUPIER = [sys.executable, "-m", "croupier"]
# Not every program stops at the end of its input, so each piped game ends with keys that leave it.
LEAVING = "q\n" + "19\n" * 100
PEER_GAME = """
@check50.check(builds)
def game_{number}():
    "game {number}"
    game = check50.run({command!r})
    for _ in range(15):
        game.stdin("1", prompt={prompt}).stdout("rolled|again|answer")
    game.kill()
"""


def median_seconds(action, repeats=REPEATS):
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        action()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def time_check50(check50, program, tuned):
    is_c = program.suffix == ".c"
    build = f"gcc -o game {program.name}" if is_c else "true"
    command = "./game" if is_c else f"env TERM=dumb {sys.executable} {program.name}"
    checks = f'import check50\n\n@check50.check()\ndef builds():\n    "builds"\n    check50.run({build!r}).exit(0)\n'
    checks += "".join(PEER_GAME.format(number=number, command=command, prompt=not tuned) for number in range(10))
    with tempfile.TemporaryDirectory() as problem, tempfile.TemporaryDirectory() as student:
        Path(problem, ".cs50.yaml").write_text("check50: true\n")
        Path(problem, "__init__.py").write_text(checks)
        shutil.copy(program, student)
        environment = os.environ | ({"CHECK50_WORKERS": "10"} if tuned else {})

        def run():
            arguments = [check50, "--dev", problem, "-o", "ansi"]
            done = subprocess.run(arguments, cwd=student, env=environment, capture_output=True, text=True)
            assert done.stdout.count(":)") == 11, done.stdout + done.stderr

        return median_seconds(run, repeats=REPEATS if tuned else 1)


def time_checks(commands, game, program):
    """For each command, or None where it cannot grade that program."""
    times = [[] for _ in commands]
    for _ in range(REPEATS):
        for command, own in zip(commands, times, strict=True):
            began = time.perf_counter()
            done = subprocess.run([*command, "check", game, str(program), "--json"], capture_output=True)
            if done.returncode in (0, 1):
                own.append(time.perf_counter() - began)
    return [statistics.median(own) if own else None for own in times]


def time_floor(game, program):
    assignment = load_assignment(game)
    with open_submission(program, assignment) as submission, built(submission) as running:
        judge_play(assignment, running)
    games = ["".join(f"{line}\n" for line in typed_lines(run)) + LEAVING for run in running.transcripts]
    with tempfile.TemporaryDirectory() as folder:
        commands = {".c": [f"{folder}/game"], ".py": [sys.executable, program], ".m": ["octave-cli", "-qf", program]}
        commands[".java"] = ["java", "-cp", folder, program.stem]

        def run():
            if program.suffix == ".java":
                subprocess.run(["javac", "-d", folder, program], check=True)
            if program.suffix == ".c":
                subprocess.run(["gcc", "-o", f"{folder}/game", program], check=True)
            for lines in games:
                subprocess.run(commands[program.suffix], input=lines.encode(), capture_output=True, timeout=60)

        return len(games), median_seconds(run, repeats=1)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--check50")
    parser.add_argument("--other")
    parser.add_argument("--floor", action="store_true")
    options = parser.parse_args()
    for _, program in PROGRAMS[:2] if options.check50 else ():
        default, tuned = (time_check50(options.check50, program, tuned) for tuned in (False, True))
        print(f"check50 {program.name}: {default:.2f} with its defaults, {tuned:.2f} tuned", flush=True)
    for game, program in PROGRAMS:
        ours, *others = time_checks([CROUPIER, *([[options.other]] if options.other else [])], game, program)
        parts = [f"{program.name}: {ours:.2f}", *(f"other version: {each:.2f}" for each in others if each)]
        if options.floor:
            parts.append("floor for its {} games: {:.2f}".format(*time_floor(game, program)))
        print("; ".join(parts), flush=True)


if __name__ == "__main__":
    main()
