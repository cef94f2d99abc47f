"""Does a program get the same result in 20 runs, with four graders to each core?

python tests/benchmarks/steadiness.py
"""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support.samples import labelled_case, write_program

RUNS = 20
CASES = {
    "fifty": [
        "windows-c/player-2-plays-on-at-exactly-50",
        "pips-py/threes-wipe-both",
        "numeric-m/right",
    ],
    "war": ["queue-c/one-war-only"],
    "yahtzee": ["pips-py/exactly-three-of-a-kind"],
}


def check(game, program):
    command = [sys.executable, "-m", "croupier", "check", game, str(program), "--json"]
    output = subprocess.run(command, capture_output=True).stdout
    assert output
    return output


def main():
    for game, names in CASES.items():
        for name in names:
            case = labelled_case(game, name)
            with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(4 * os.cpu_count()) as pool:
                program = write_program(case["source"], Path(folder), case.get("edits", []))
                alone = check(game, program)
                same = list(pool.map(check, [game] * RUNS, [program] * RUNS)).count(alone)
            print(f"{game} {name}: {same} of {RUNS} results equal that of a lone run, byte for byte", flush=True)


if __name__ == "__main__":
    main()
