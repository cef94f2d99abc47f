"""Debian 12's Python is 3.11.2, which is older than the one that these tests may run on."""

import ast
import re
from pathlib import Path

import croupier

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5 such a group can match too much. The atomic group `(?>(?:...)*)` means the same, and is sound."""
    modules = [path for path in Path(croupier.__file__).parent.rglob("*.py") if "submissions" not in path.parts]
    found = [
        f"{path.name}:{node.lineno}"
        for path in modules
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and POSSESSIVE_GROUP.search(node.value)
    ]
    assert modules and not found
