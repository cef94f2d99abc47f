"""How many rule-breaking mutants of the reference programs do the graders catch?

    python tests/benchmarks/mutants.py [FILE ...]      such as war.py or fifty.c

`mutant_sources` makes the mutants. `mutant_oracle` and `piped_oracle` decide whether one breaks a rule.
"""

import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import mutant_oracle
import piped_oracle
from mutant_sources import token_mutants, tree_mutants

from croupier.assignment.bundled import bundled_folder
from croupier.assignment.loading import load_assignment
from croupier.grading import grade_submission

FILES = ("fifty.py", "war.py", "yahtzee.py", "fifty.c", "war.m", "yahtzee.m")
# Mutants that play unlike the reference and yet keep to the rules, by the start of their labels.
ALLOWED = {
    "yahtzee.py": {
        "line 107:12: rules['jokers'] == 'forced' ->": "the boxed game's jokers, with the bonus claimed by its code",
        "line 51:81:": "the boxed game's jokers, as above",
        "line 346:37:": "the first reroll is asked die by die, which is accepted",
        "line 127:37:": "the bonus comes both by its code and by itself",
        "line 366:": "a turn shows the sheet and the total, and no line of its own for the points",
        "line 380:8:": "no closing summary: each turn shows the total, and no winner need be named",
    },
    "war.m": {
        "line 59: value = mod(card - 1, 13) + 2; -> value = mod(card + 1,": "the same deck, numbered otherwise",
        "line 59: value = mod(card - 1, 13) + 2; -> value = mod(card - 2,": "the same deck, numbered otherwise",
        "line 59: value = mod(card - 1, 13) + 2; -> value = mod(card - 0,": "the same deck, numbered otherwise",
    },
    "yahtzee.m": {
        "line 46:": "no closing summary, as above",
        "line 66:": "a turn shows its points and not the total, and either is enough",
    },
}


def reference(name):
    return (bundled_folder("reference") / name).read_text(encoding="utf-8")


def mutants(name):
    if name.endswith(".py"):
        return list(tree_mutants(reference(name)))
    return list(token_mutants(reference(name), "c" if name.endswith(".c") else "matlab"))


def breaks_a_rule(name, source):
    if name.endswith(".py"):
        return mutant_oracle.breaks_a_rule(Path(name).stem, source)
    return piped_oracle.breaks_a_rule(name, reference(name), source)


def outcome(name, source):
    try:
        if not breaks_a_rule(name, source):
            return "harmless"
    except piped_oracle.DoesNotCompile:
        return "broken"
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_text(source, encoding="utf-8")
        checks = grade_submission(load_assignment(path.stem), path).checks
    statuses = {check.status for check in checks if check.id not in ("header", "style")}
    return "caught" if statuses & {"fail", "blocked"} else "review" if "review" in statuses else "missed"


def main():
    for name in sys.argv[1:] or FILES:
        labels, sources = zip(*mutants(name), strict=True)
        tally = Counter()
        with ProcessPoolExecutor() as pool:
            for label, result in zip(labels, pool.map(outcome, [name] * len(sources), sources), strict=True):
                if result != "harmless" and label.startswith(tuple(ALLOWED.get(name, ()))):
                    result = "failed though allowed" if result == "caught" else "allowed"
                tally[result] += 1
                if result not in ("harmless", "broken", "caught"):
                    print(f"  {result}: {label}", flush=True)
        breaking = tally["caught"] + tally["review"] + tally["missed"]
        print(
            f"{name}: {tally.total() - tally['broken']} mutants, {tally['allowed']} allowed, {breaking} break a rule: "
            f"{tally['caught']} caught ({tally['caught'] / breaking:.1%}), {tally['review']} left for review, "
            f"{tally['missed']} missed",
            flush=True,
        )


if __name__ == "__main__":
    main()
