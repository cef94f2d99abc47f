"""The small Octave files that depend on which names a program uses."""

import difflib
from collections.abc import Iterable, Iterator

from . import vocabulary
from .expressions import quoted
from .linking import Linked

MISSPELLING_LIKENESS = 0.75
MOST_UNKNOWN_NAMES = 100
# Octave's own classes have a `display` that only a method can replace.
ECHOED_CLASSES = ("double", "char", "logical", "cell", "struct", "int32", "uint8")
USED_BY_SHIMS = frozenset({"ismember", "reshape", "sort", "strcmp", "strcmpi", "unique"})


def generated_files(linked: Linked) -> Iterator[tuple[str, str]]:
    """Each file's path and code."""
    yield "croupier_program.m", _facts(linked)
    for folder in ("", *(f"@{kind}/" for kind in ECHOED_CLASSES)):
        yield f"{folder}display.m", "function display(value)\n  croupier_echo(inputname(1, false), value);\nend\n"
    shims = vocabulary.shim_names()
    for name in sorted((linked.usage.mentioned & vocabulary.matlab_functions()) | USED_BY_SHIMS):
        called = _called_as(name)
        stand_in = next((shim for shim, names in vocabulary.STAND_INS.items() if name in names), None)
        if stand_in:
            yield f"{name}.m", _forwarder(name, f"{stand_in}('{name}', varargin{{:}})")
        elif name in vocabulary.STRING_HANDLING or not (called in shims or name in vocabulary.TAKES_ANY_VALUE):
            handling = vocabulary.STRING_HANDLING.get(name, "options")
            for method in {name, called}:
                call = f"croupier_with_strings('{method}', '{handling}', varargin)"
                yield f"@string/{method}.m", _forwarder(method, call)


def _called_as(name: str) -> str:
    return vocabulary.SHIM + name if vocabulary.SHIM + name in vocabulary.shim_names() else name


def _forwarder(name: str, call: str) -> str:
    return f"function varargout = {name}(varargin)\n  [varargout{{1:nargout}}] = {call};\nend\n"


def _facts(linked: Linked) -> str:
    functions = linked.usage.mentioned & vocabulary.matlab_functions()
    return f"""function program = croupier_program()
  program.entry = '{linked.entry}';
  program.files = {_cell(linked.origins)};
  program.origins = {_cell(linked.origins.values())};
  program.functions = {_cell(sorted(map(_called_as, functions)))};
  program.has_wide_text = {int(not all(code.isascii() for code in linked.files.values()))};
  program.excused = {_cell(sorted(_excused(linked)))};
end
"""


def _cell(texts: Iterable[str]) -> str:
    return "{" + ", ".join(quoted(" ".join(text.split())) for text in texts) + "}"


def _excused(linked: Linked) -> set[str]:
    """The names that are not the student's mistake if they prove undefined.

    Those are MATLAB's functions, and calls that look like nothing in the program: a toolbox's, or a course's own.
    """
    usage, known = linked.usage, vocabulary.matlab_functions()
    unassigned = usage.mentioned - usage.assigned - linked.defined
    familiar = [name.lower() for name in (usage.mentioned & known) | usage.assigned | linked.defined]
    familiar += vocabulary.TAKES_LITERALS_AS_CHARS
    unknown = sorted((unassigned & usage.called) - known)
    misspelt = {
        name
        for name in unknown[:MOST_UNKNOWN_NAMES]
        if difflib.get_close_matches(name.lower(), familiar, 1, MISSPELLING_LIKENESS)
    }
    return (unassigned & known) | (set(unknown) - misspelt)
