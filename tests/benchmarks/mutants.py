"""How many rule-breaking mutants of the Python reference programs do the graders catch?

    python tests/benchmarks/mutants.py [GAME ...]

A mutant has one constant changed, one operator swapped or one statement dropped, in the settings, the rules or the
game loop. Whether it breaks a rule is decided without the grader: see `mutant_oracle`.
"""

import ast
import copy
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from mutant_oracle import breaks_a_rule

from croupier.assignment.loading import load_assignment
from croupier.assignment.reference import reference_source
from croupier.grading import grade_submission

SWAPS = {
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Lt: [ast.LtE, ast.GtE],
    ast.LtE: [ast.Lt, ast.Gt],
    ast.Gt: [ast.GtE, ast.LtE],
    ast.GtE: [ast.Gt, ast.Eq, ast.Lt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.Return)
# Of the accepted ways to type positions, a program needs only one.
NOT_RULES = ("main", "read_positions")


def rule_lines(source):
    sections, section = {}, ""
    for number, line in enumerate(source.split("\n"), start=1):
        section = line.split()[2].rstrip(":") if line.startswith("# ---- ") else section
        sections[number] = section
    spared = [
        node for node in ast.parse(source).body if getattr(node, "name", "") in NOT_RULES or isinstance(node, ast.If)
    ]
    outside = {line for node in spared for line in range(node.lineno, node.end_lineno + 1)}
    return {number for number, section in sections.items() if section in ("Settings", "Rules", "The")} - outside


def replacements(node):
    def changed(**fields):
        twin = copy.copy(node)
        vars(twin).update(fields)
        return twin

    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        values = [not node.value] if isinstance(node.value, bool) else [node.value + 1, node.value - 1]
        return [changed(value=value) for value in values]
    if isinstance(node, ast.Compare):
        return [changed(ops=[swap(), *node.ops[1:]]) for swap in SWAPS.get(type(node.ops[0]), [])]
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        return [changed(op=swap()) for swap in SWAPS.get(type(node.op), [])]
    return []


class Replace(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def mutants(source):
    lines = rule_lines(source)
    for index, node in enumerate(ast.walk(ast.parse(source))):
        if getattr(node, "lineno", 0) not in lines:
            continue
        is_dropped = isinstance(node, DROPPABLE) and node.col_offset > 0
        for new in replacements(node) + [ast.Pass()] * is_dropped:
            tree = ast.parse(source)
            old = list(ast.walk(tree))[index]
            label = f"line {node.lineno}:{node.col_offset}: {ast.unparse(node).splitlines()[0]} -> {ast.unparse(new)}"
            yield label, ast.unparse(Replace(old, new).visit(tree))


def outcome(job):
    game, source = job
    if not breaks_a_rule(game, source):
        return "harmless"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{game}.py")
        path.write_text(source, encoding="utf-8")
        checks = grade_submission(load_assignment(game), path).checks
    statuses = {check.status for check in checks if check.id not in ("header", "style")}
    return "caught" if statuses & {"fail", "blocked"} else "review" if "review" in statuses else "missed"


def main():
    for game in sys.argv[1:] or ["fifty", "war", "yahtzee"]:
        labels, sources = zip(*mutants(reference_source(load_assignment(game))), strict=True)
        tally = Counter()
        with ProcessPoolExecutor() as pool:
            for label, result in zip(labels, pool.map(outcome, [(game, source) for source in sources]), strict=True):
                tally[result] += 1
                if result in ("review", "missed"):
                    print(f"  {result}: {label}", flush=True)
        breaking = tally.total() - tally["harmless"]
        print(
            f"{game}: {tally.total()} mutants, {breaking} break a rule: {tally['caught']} caught "
            f"({tally['caught'] / breaking:.1%}), {tally['review']} left for review, {tally['missed']} missed",
            flush=True,
        )


if __name__ == "__main__":
    main()
