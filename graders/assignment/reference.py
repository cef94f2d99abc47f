"""The reference game under an assignment's rules."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from typing import Any

from ..engine.model.rulebook import blaming
from .bundled import bundled_folder
from .generated import generated_program
from .model import Assignment


def reference_source(assignment: Assignment) -> str:
    """The standalone Python reference, with the assignment's values in its settings block.

    The key `face_down` sets the constant FACE_DOWN, and a table such as `codes` sets the entries of CODES.
    A reading left at "any" keeps the reference's own. An instructor's own rules get a generated program.
    """
    if assignment.has_own_rules:
        return generated_program(assignment)
    source = (bundled_folder("reference") / f"{assignment.game}.py").read_text(encoding="utf-8")
    settings = assignment.rules.as_table() | {"show_banner": assignment.banner != "off"}
    lines = source.split("\n")
    # From the last to the first, so that no edit moves a later one.
    for node, value in reversed(list(_values_to_set(ast.parse(source), settings))):
        line = lines[node.lineno - 1]
        literal = f'"{value}"' if isinstance(value, str) else str(value)
        lines[node.lineno - 1] = line[: node.col_offset] + literal + line[node.end_col_offset :]
    return "\n".join(lines)


def run_reference(assignment: Assignment, arguments: list[str], **replaced_builtins: object) -> None:
    """Run it in this process, as `python GAME.py ARGUMENTS` would."""
    program: dict[str, Any] = {"__name__": assignment.game, **replaced_builtins}
    exec(compile(reference_source(assignment), f"{assignment.game}.py", "exec"), program)
    with blaming(str(assignment.rules_file)) if assignment.has_own_rules else nullcontext():
        program["main"](arguments)


def _values_to_set(module: ast.Module, settings: Mapping[str, Any]) -> Iterator[tuple[ast.expr, object]]:
    for statement in module.body:
        match statement:
            case ast.Assign([ast.Name(name)], node) | ast.AnnAssign(ast.Name(name), _, ast.expr() as node):
                if name.lower() in settings:
                    yield from _pair(node, settings[name.lower()])


def _pair(node: ast.expr, setting: Any) -> Iterator[tuple[ast.expr, object]]:
    if isinstance(node, ast.Dict):
        for key, entry in zip(node.keys, node.values, strict=True):
            if isinstance(key, ast.Constant) and key.value in setting:
                yield from _pair(entry, setting[key.value])
    elif setting != "any":
        yield node, setting
