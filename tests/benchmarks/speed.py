"""How long `croupier check` takes, beside check50 and beside the floor.

    python tests/benchmarks/speed.py PATH_TO_CHECK50

check50 plays ten games of 15 exchanges with the Fifty references. The floor is building a program and piping it the
lines of the grader's games, with no terminal, rigging or judging. Times are in seconds by the clock: the median of
three runs, but one run for the floors, for MATLAB and for check50 with its defaults.
"""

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
REPEATS = 3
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


def repeats_for(program):
    return 1 if program.suffix == ".m" else REPEATS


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


def time_croupier(game, program):
    command = [sys.executable, "-m", "croupier", "check", game, str(program), "--json"]
    return median_seconds(lambda: subprocess.run(command, capture_output=True, check=True), repeats_for(program))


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
    for _, program in PROGRAMS[:2] if sys.argv[1:] else ():
        default, tuned = (time_check50(sys.argv[1], program, tuned) for tuned in (False, True))
        print(f"check50 {program.name}: {default:.2f} with its defaults, {tuned:.2f} tuned", flush=True)
    for game, program in PROGRAMS:
        seconds = time_croupier(game, program)
        games, floor = time_floor(game, program)
        print(f"croupier {program.name}: {seconds:.2f}; floor for its {games} games: {floor:.2f}", flush=True)


if __name__ == "__main__":
    main()
