"""Python 2's behaviour, where a console game could tell the difference."""

import ast
import builtins
import functools
import math
import string
import sys
from collections.abc import Callable, Iterable
from types import CodeType
from typing import Any

from . import keyboard

PREFIX = "python2_"


def _divide(left: Any, right: Any) -> Any:
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


def _round(number: float, digits: int = 0) -> float:
    return math.copysign(math.floor(abs(number) * 10.0**digits + 0.5) / 10.0**digits, number)


def _input(prompt: object = "") -> Any:
    caller = sys._getframe(1)
    return eval(keyboard.read_line(prompt), caller.f_globals, caller.f_locals)


def _listing(lazy: Callable[..., Iterable[Any]]) -> Callable[..., list[Any]]:
    return lambda *arguments: list(lazy(*arguments))


# Libraries need Python 3's own, so only the student's calls are pointed at these.
CHANGED: dict[str, Any] = {
    "input": _input,
    "round": _round,
    **{name: _listing(getattr(builtins, name)) for name in ("range", "map", "filter", "zip")},
}
REMOVED = {
    "raw_input": keyboard.read_line,
    "xrange": range,
    "unicode": str,
    "basestring": str,
    "unichr": chr,
    "long": int,
    "reduce": functools.reduce,
    "cmp": lambda left, right: (left > right) - (left < right),
}
METHODS = {"has_key": "__contains__", "iteritems": "items", "itervalues": "values", "iterkeys": "keys"}


def _call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


class Translator(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        self._divides_whole = not any(isinstance(node, ast.alias) and node.name == "division" for node in nodes)
        self._own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)} | {
            node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div) and self._divides_whole:
            return ast.copy_location(_call(f"{PREFIX}divide", node.left, node.right), node)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        if isinstance(node.op, ast.Div) and self._divides_whole:
            before = ast.parse(ast.unparse(node.target), mode="eval").body
            return ast.copy_location(ast.Assign([node.target], _call(f"{PREFIX}divide", before, node.value)), node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id in CHANGED.keys() - self._own:
            node.func.id = PREFIX + node.func.id
        elif isinstance(node.func, ast.Attribute) and node.func.attr not in self._own:
            if node.func.attr in ("keys", "values", "items"):
                return ast.copy_location(_call("list", node), node)
            node.func.attr = METHODS.get(node.func.attr, node.func.attr)
        return node


def compile_source(text: str, path: str) -> CodeType:
    tree = ast.parse(text, path)
    return compile(ast.fix_missing_locations(Translator(tree).visit(tree)), path, "exec", dont_inherit=True)


def install() -> None:
    vars(builtins).update({PREFIX + name: value for name, value in {**CHANGED, "divide": _divide}.items()}, **REMOVED)
    vars(string).update(lower=str.lower, upper=str.upper, split=str.split, letters=string.ascii_letters)
