"""Translate the files that a program reaches, with names that cannot clash with Octave's or the shims'."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import PurePosixPath

from ..base import Source, UnsupportedError
from . import vocabulary
from .expressions import Usage
from .lexer import MatlabSyntaxError
from .outline import Outline, outline_of
from .statements import translate

STUDENT = "student_"  # shims/host/croupier_spelling.m takes the prefixes off again


class BadFileError(Exception):
    def __init__(self, source: Source, error: MatlabSyntaxError) -> None:
        self.source, self.error = source, error


@dataclass
class Linked:
    entry: str = ""
    files: dict[str, str] = field(default_factory=dict)  # Octave code, by the name that calls it
    origins: dict[str, str] = field(default_factory=dict)  # the student's file, by the same names
    usage: Usage = field(default_factory=Usage)
    defined: set[str] = field(default_factory=set)  # the student's scripts, functions, classes and methods


def link(sources: list[Source]) -> Linked:
    main = sources[0]
    files = _by_calling_name(sources)
    outlines = _reached(main, files)
    if outlines[main].kind == "class":
        raise UnsupportedError(f"{main.name} is a class, and no script or function starts it")
    files = {name: source for name, source in files.items() if source in outlines}
    if outlines[main].kind == "script" and _stem(main) in vocabulary.matlab_functions():
        files.pop(_stem(main), None)  # a script that was saved as input.m still means MATLAB's input

    adjusted = (name for name in vocabulary.shim_names() if name.startswith(vocabulary.SHIM))
    shared = {name.removeprefix(vocabulary.SHIM): name for name in adjusted}
    for outline in outlines.values():
        shared |= {method: method for method in outline.methods if method != "disp"}
    names = {
        source: _stem(source) if outline.kind == "class" else STUDENT + re.sub(r"\W", "_", _stem(source), flags=re.A)
        for source, outline in outlines.items()
    }
    shared |= {name: names[source] for name, source in files.items()}

    linked = Linked(names[main], defined=set(files))
    for number, (source, outline) in enumerate(outlines.items()):
        local = {name: f"local{number}_{name}" for name in outline.functions}
        if outline.kind == "function":
            local[outline.functions[0]] = names[source]
        _add(linked, source, outline, names[source], shared | local)
    return linked


def _add(linked: Linked, source: Source, outline: Outline, name: str, renames: dict[str, str]) -> None:
    try:
        files, usage = translate(outline, name, renames)
    except MatlabSyntaxError as error:
        raise BadFileError(source, error) from None
    except UnsupportedError as error:
        raise UnsupportedError(f"{source.name}: {error}") from None
    linked.files |= files
    linked.origins |= dict.fromkeys(files, source.name)
    linked.usage.mentioned |= usage.mentioned
    linked.usage.called |= usage.called
    linked.usage.assigned |= usage.assigned
    linked.defined.update(outline.functions, outline.methods)


def _stem(source: Source) -> str:
    return PurePosixPath(source.name).stem


def _by_calling_name(sources: list[Source]) -> dict[str, Source]:
    """Of two files with one name, the nearer to the main file. `roll-1.m` and `roll (1).m` also answer to `roll`."""
    home = PurePosixPath(sources[0].name).parent
    nearest_first = sorted(sources, key=lambda source: PurePosixPath(source.name).parent != home)
    files: dict[str, Source] = {}
    for source in nearest_first:
        files.setdefault(_stem(source), source)
    for source in nearest_first:
        files.setdefault(re.sub(r"(-\d+| ?\(\d+\))$", "", _stem(source)), source)
    return {name: source for name, source in files.items() if name not in vocabulary.COURSE_FILES}


def _reached(main: Source, files: dict[str, Source]) -> dict[Source, Outline]:
    """MATLAB never reads a file that nothing calls, so a broken draft beside the program does no harm."""
    outlines: dict[Source, Outline] = {}
    waiting = [main]
    while waiting:
        source = waiting.pop(0)
        if source in outlines:
            continue
        if re.search(r"(^|/)[+@][^/]*/", source.name):
            raise UnsupportedError(f"{source.name} is in a package or class folder")
        try:
            outline = outlines[source] = outline_of(source.text)
        except MatlabSyntaxError as error:
            raise BadFileError(source, error) from None
        waiting += [files[name] for name in sorted(_possible_calls(outline) & files.keys())]
    return outlines


def _possible_calls(outline: Outline) -> set[str]:
    tokens = outline.tokens
    names = {token.text for token in tokens if token.kind == "name"}
    if names & {"run", "eval", "feval", "str2func"}:
        names |= {PurePosixPath(token.text).stem for token in tokens if token.kind in ("chars", "string", "word")}
    assigned, called = ({name.text for name, after in pairwise(tokens) if after.is_symbol(sign)} for sign in "=(")
    return names - (assigned - called) - set(outline.functions)
