"""How long `croupier grade` takes on a class, and how much memory it needs.

    python tests/benchmarks/classes.py 100 300 1000

Each submission is one of 50 labelled C and Python Fifty programs, right or faulty, with functions of its own added,
so that no two are alike. Memory is the peak sum over the command and its workers, without the students' programs.
"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from support.samples import labelled_cases, write_program

# Programs differ in cost, so classes compare only if each holds them in the same proportions.
PROGRAMS_USED = 50
KINDS = ("ordinary/", "stories/", "not-english/", "structure/", "several-faults/")
FILLER = {
    ".c": "\nint extra{name}(int v) {{ return {formula}; }}\n",
    ".py": "\n\ndef extra{name}(v):\n    return {formula}\n",
}


def write_class(folder, size):
    cases = [param.values[0] for param in labelled_cases("fifty") if param.id.startswith(KINDS)]
    chance = random.Random(0)
    cases = chance.sample([case for case in cases if case["source"].suffix in FILLER], PROGRAMS_USED)
    for number in range(size):
        case = cases[number % len(cases)]
        (student := folder / f"student-{number:04}").mkdir(parents=True)
        program = write_program(case["source"], student, case.get("edits", []))
        with program.open("a") as source:
            for name in range(6):
                terms = [
                    chance.choice(["v", "3", "(v - 1)", "-v"]) + chance.choice([" + ", " * ", " - "]) for _ in range(12)
                ]
                source.write(FILLER[program.suffix].format(name=name, formula="".join(terms) + str(number)))


def resident_mb(pid, depth=1):
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = [
            child for task in Path(f"/proc/{pid}/task").iterdir() for child in (task / "children").read_text().split()
        ]
    except OSError:
        return 0
    return pages * 4096 / 2**20 + sum(resident_mb(child, depth - 1) for child in children if depth)


def main():
    for size in map(int, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as scratch:
            write_class(Path(scratch, "class"), size)
            command = [sys.executable, "-m", "croupier", "grade", "fifty", f"{scratch}/class", f"--out={scratch}/out"]
            began, peak = time.perf_counter(), 0
            with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
                while process.poll() is None:
                    peak = max(peak, resident_mb(process.pid))
                    time.sleep(0.25)
            seconds = time.perf_counter() - began
            rows = len(Path(scratch, "out", "grades.csv").read_text(encoding="utf-8-sig").splitlines()) - 1
            assert (process.returncode, rows) == (0, size)
            print(f"{size} submissions: {seconds:.0f} s, {peak:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
