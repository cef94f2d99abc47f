"""Makes mutants: one constant changed, one operator swapped or one statement dropped.

Only the settings, the rules and the game loop are changed. Python is changed by its syntax tree, and C and MATLAB by
their tokens.
"""

import ast
import copy
import re

from croupier.languages.base import Source
from croupier.source_checks.listing import read_listing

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
TOKEN_SWAPS = {
    "==": ["!="],
    "!=": ["=="],
    "~=": ["=="],
    ">": [">=", "<="],
    ">=": [">", "==", "<"],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "&&": ["||"],
    "||": ["&&"],
    "true": ["false"],
    "false": ["true"],
}
TOKEN = re.compile(r"\b(?:\d+|true|false)\b|[=!~>]=|&&|\|\||[-+*>]")
STATEMENT = re.compile(r"\s+(?:[a-zA-Z\[].*;|return)\s*")
START_UP = re.compile(r"nargin|rng\(|players = 2")


def rule_lines(source):
    lines, section = set(), ""
    for number, line in enumerate(source.split("\n"), start=1):
        section = heading[1] if (heading := re.search(r"---- (\w+)", line)) else section
        if section in ("Settings", "Rules", "The"):
            lines.add(number)
    return lines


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


def tree_mutants(source):
    body = ast.parse(source).body
    spared = [node for node in body if getattr(node, "name", "") in NOT_RULES or isinstance(node, ast.If)]
    lines = rule_lines(source) - {line for node in spared for line in range(node.lineno, node.end_lineno + 1)}
    for index, node in enumerate(ast.walk(ast.parse(source))):
        if getattr(node, "lineno", 0) not in lines:
            continue
        is_dropped = isinstance(node, DROPPABLE) and node.col_offset > 0
        for new in replacements(node) + [ast.Pass()] * is_dropped:
            tree = ast.parse(source)
            old = list(ast.walk(tree))[index]
            label = f"line {node.lineno}:{node.col_offset}: {ast.unparse(node).splitlines()[0]} -> {ast.unparse(new)}"
            yield label, ast.unparse(Replace(old, new).visit(tree))


def token_mutants(source, language):
    listing = read_listing(Source("", source), language)
    for number in sorted(rule_lines(source.partition("int main(")[0])):
        line, code = listing.lines[number - 1], listing.code[number - 1]
        if START_UP.search(code):
            continue
        changed = [""] if STATEMENT.fullmatch(code) else []
        for token in TOKEN.finditer(code):
            others = [int(token[0]) + 1, int(token[0]) - 1] if token[0].isdigit() else TOKEN_SWAPS[token[0]]
            others = [str(other).replace("!", "~" if language == "matlab" else "!") for other in others]
            changed += [line[: token.start()] + other + line[token.end() :] for other in others]
        for new in changed:
            label = f"line {number}: {line.strip()} -> {new.strip() or 'dropped'}"
            yield label, "\n".join([*listing.lines[: number - 1], new, *listing.lines[number:]])
