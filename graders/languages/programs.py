"""Which files make up a program: a main source, and all that it needs."""

import re
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath

from .base import Source
from .c import scanning
from .file_kinds import code_path, kind_of
from .shelf import MAX_SOURCE_BYTES, Shelf

PYTHON_IMPORT = re.compile(r"\bfrom[ \t]+([\w.]+)[ \t]+import\b[ \t]*(\([^()]*\)|.*)|\bimport[ \t]+(.+)")
MATLAB_COMMENT = re.compile(r"^[ \t]*%.*", re.MULTILINE)
MATLAB_DEFINITION = re.compile(r"^[ \t]*(?:function\b(?:[^=\n(]*=)?|classdef\b)[ \t]*(\w+)", re.MULTILINE)
MATLAB_VARIABLE = re.compile(r"^[ \t]*(\w+)[ \t]*=", re.MULTILINE)
WORD = re.compile(r"\w+")


def programs_on(shelf: Shelf) -> list[list[Source]]:
    """Every program there. A file that another one uses is not a program of its own."""
    names = [name for name in shelf.paths if kind_of(name) not in (None, "header")]
    programs = [program for name in names if (program := program_from(name, shelf))]
    if not programs:
        texts = (name for name in shelf.paths if PurePosixPath(name).suffix.lower() in ("", ".txt"))
        return [program for name in texts if (program := program_from(name, shelf))]
    parts = {program[0].name: {source.name for source in program[1:]} for program in programs}
    tests = {name for name in parts if re.search(r"(?<![a-z])test", PurePosixPath(name).name.lower())}
    used = {part for name in parts.keys() - tests for part in parts[name] if name not in parts.get(part, ())}
    return [program for program in programs if program[0].name not in used or _has_c_main(program[0])]


def program_from(name: str, shelf: Shelf) -> list[Source] | None:
    """The program that starts in this file, if it is code."""
    match kind_of(name):
        case "c" | "cpp":
            return _c_program(shelf.source(name), shelf)
        case "python":
            return _reach([shelf.source(name)], shelf, _python_modules)
        case "matlab":
            from .matlab.sources import main_first

            return main_first(_reach([shelf.source(name)], shelf, _matlab_files))
        case None if PurePosixPath(name).suffix.lower() in ("", ".txt"):
            return _program_in_text_file(name, shelf)
    return None


def _program_in_text_file(name: str, shelf: Shelf) -> list[Source] | None:
    if shelf.paths[name].stat().st_size > MAX_SOURCE_BYTES:
        return None
    text = shelf.source(name).text
    if "\0" in text:
        return None
    if "#include" in text and scanning.has_main(text):
        return _c_program(Source(f"{name}.cpp" if scanning.is_cpp(text) else f"{name}.c", text), shelf)
    if re.search(r"^(import|from) (random|numpy|secrets)\b", text, re.MULTILINE):
        return _reach([Source(f"{name}.py", text)], shelf, _python_modules)
    return None


def _reach(start: list[Source], shelf: Shelf, needs: Callable[[Source, Shelf], Iterable[str]]) -> list[Source]:
    sources, seen = list(start), {source.name for source in start}
    for source in sources:
        for name in needs(source, shelf):
            if name not in seen:
                seen.add(name)
                sources.append(shelf.source(name))
    return sources


def nearest_first(names: Iterable[str], origin: str) -> list[str]:
    home = set(PurePosixPath(origin).parents)
    return sorted(names, key=lambda name: (len(home ^ set(PurePosixPath(name).parents)), len(name), name))


def _python_modules(source: Source, shelf: Shelf) -> Iterable[str]:
    """Modules by any name in an import line, with the `__init__.py` of packages."""
    modules: dict[str, list[str]] = {}
    for name in shelf.paths:
        if kind_of(name) == "python" and not name.lower().endswith(".ipynb"):
            path = code_path(name)
            modules.setdefault((path.parent.name if path.stem == "__init__" else path.stem).lower(), []).append(name)
    lines = (line.partition("#")[0] for line in source.text.split("\n"))
    for statement in PYTHON_IMPORT.findall("\n".join(lines)):
        for word in WORD.findall(" ".join(statement).lower()):
            yield from nearest_first(modules.get(word, []), source.name)[:1]


def _matlab_files(source: Source, shelf: Shelf) -> Iterable[str]:
    code = MATLAB_COMMENT.sub("", source.text)
    code = re.sub(r"""(?<!run\()("[^"\n]*\s[^"\n]*"|(?<![\w)\]}'])'[^'\n]*\s[^'\n]*')""", "", code)
    words = set(WORD.findall(code)) - set(MATLAB_DEFINITION.findall(code)) - set(MATLAB_VARIABLE.findall(code))
    words.discard(code_path(source.name).stem)
    for name in nearest_first((name for name in shelf.paths if kind_of(name) == "matlab"), source.name):
        if code_path(name).stem in words:
            words.remove(code_path(name).stem)
            yield name


def _has_c_main(source: Source) -> bool:
    return kind_of(source.name) in ("c", "cpp") and scanning.has_main(source.text)


def _c_includes(source: Source, shelf: Shelf) -> Iterable[str]:
    for include in scanning.includes(source.text):
        yield from nearest_first(scanning.files_meant(include, shelf.paths), source.name)[:1]


def _c_program(main: Source, shelf: Shelf) -> list[Source]:
    """The main file with what it includes, and the files that define what those only declare."""
    sources = _reach([main], shelf, _c_includes)
    may_have_parts = shelf.handed_in or len(sources) > 1 or scanning.undefined_functions(main.text)
    if not _has_c_main(main) or not may_have_parts:
        return sources
    names = [
        name
        for name, path in shelf.paths.items()
        if kind_of(name) in ("c", "cpp") and path.stat().st_size <= MAX_SOURCE_BYTES
    ]
    spare = [source for source in map(shelf.source, nearest_first(names, main.name)) if not _has_c_main(source)]
    while part := _next_part(sources, [source for source in spare if source not in sources]):
        sources = _reach([*sources, part], shelf, _c_includes)
    return sources


def _next_part(sources: list[Source], spare: list[Source]) -> Source | None:
    def stems(kinds: tuple[str, ...]) -> set[str]:
        return {code_path(source.name).stem.lower() for source in sources if kind_of(source.name) in kinds}

    lone_headers = stems(("header",)) - stems(("c", "cpp")) - {"pch", "stdafx"}
    partners = (source for source in spare if code_path(source.name).stem.lower() in lone_headers)
    texts = [source.text for source in sources]
    suppliers = (source for source in spare if scanning.supplies(source.text, texts))
    return next(partners, None) or next(suppliers, None)
