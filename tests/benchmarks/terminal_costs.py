"""What the terminal itself costs. Run: PYTHONPATH=tests python tests/benchmarks/terminal_costs.py"""

import statistics
import time

from support.terminal import Lowest, open_descriptors, program_of


def report(name, action, repeats, each=1):
    times, cpu = [], time.process_time()
    for _ in range(repeats):
        began = time.perf_counter()
        action()
        times.append(time.perf_counter() - began)
    cpu = (time.process_time() - cpu) / repeats
    print(
        f"{name:<28} median {statistics.median(times) / each * 1e3:7.3f} ms   grader's CPU {cpu / each * 1e3:7.3f} ms"
    )


def typing(name, code, repeats, each=1):
    with program_of(code) as program:
        session = program.start(Lowest())
        report(name, lambda: session.type("1"), repeats, each)


def one_submission():
    with program_of("input()") as program:
        program.start(Lowest())


def main():
    typing("exchange, with a marker", "while True: print(marked_input())", 5000)
    typing("exchange, with none", "while True: print(input())", 2000)
    typing("draw", "while marked_input(): [ask('int 1 6 1') for _ in range(100)]", 100, each=100)
    with program_of("marked_input()") as program:
        report("new game", lambda: program.start(Lowest()), 300)
    before = open_descriptors()
    report("new sandbox and host", one_submission, 100)
    print("descriptors leaked:", open_descriptors() - before)


if __name__ == "__main__":
    main()
