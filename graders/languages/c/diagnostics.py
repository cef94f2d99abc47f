"""Reading a compiler's complaints: whose fault are they, and what should the student see?"""

import re
from difflib import get_close_matches

from ..base import BuildError, Source, UnsupportedError
from . import headers
from .prelude import OWN_PREFIX, Usage
from .scanning import CALL, identifiers

MOST_ERRORS_SHOWN = 6
LONGEST_LINE = 300

ERROR = re.compile(r"^(?:\./)?(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)", re.MULTILINE)
REQUIRED_FROM = re.compile(r" *(?:\./)?(.+?):(\d+):\d+:(?: +required from here| note: in .*(?:expansion|requested)|$)")
MISSING_HEADER = re.compile(r"fatal error: '?(.+?)'?(?:: No such file| file not found|: Permission denied)")
UNDEFINED = re.compile(r"""undefined reference to [`'](.+)'|undefined symbol: (.+)|^ +"_?(.+)", referenced""", re.M)
DEFINED_TWICE = re.compile(r"(multiple definition of [`'].+?'|duplicate symbol.*)")
UNDECLARED = re.compile(
    r"'(\w+)' (?:was not declared|undeclared|does not name a type|has not been declared|is not a member of 'std)"
    r"|(?:unknown type name|undeclared identifier) '(\w+)'"
)
MAY_LACK_HEADER = re.compile(
    rf"{UNDECLARED.pattern}|incomplete type|undefined template|in namespace 'std|storage size|no template named"
)
UNSET = re.compile(r"warning: (?:variable )?'(.+?)' (?:is|may be) (?:used )?uninit")
CLASH = re.compile(r"conflicting|redeclar|redefinition|ambigu|static declaration|cannot be overloaded")
QUOTED_NAME = re.compile(r"'(?:[^'(\[\n]*[ *&])?(\w+)")
LIBRARY_PLACE = re.compile(r"^\s*(?:/|<built-in>)", re.MULTILINE)
OUT_OF_RESOURCES = re.compile(
    r"internal compiler error|out of memory|memory exhausted|Cannot allocate|No space left|File too large|"
    r"terminated (?:program|with signal)|limit exceeded|Resource temporarily unavailable|failed to map segment"
)
WINDOWS_NAME = re.compile(r"(?:[A-Z][a-z]+){2,}[A-Z]*\d*|[A-Z][A-Z\d_]{2,}")
MICROSOFT_NAME = re.compile(r"_\w+|[a-z]+_s")
NEWER_CPP = re.compile(
    r"[cC]\+\+2[0-9a-z]|\b(?:ranges|views|format|span|numbers|contains|starts_with|ends_with|erase_if|ssize)'"
)


def clashing_names(output: str, sources: list[Source]) -> set[str]:
    """The student's names that a library header has declared too."""
    texts = {source.name: source.text for source in sources}
    errors = list(ERROR.finditer(output))
    names = set()
    for error, end in zip(errors, [*(each.start() for each in errors[1:]), len(output)], strict=False):
        if CLASH.search(error[3]) and LIBRARY_PLACE.search(output, error.end(), end):
            # Clang does not always name the function.
            line = "".join(texts.get(error[1], "").split("\n")[int(error[2]) - 1 :][:1])
            names.update(QUOTED_NAME.findall(error[3])[:1] or CALL.findall(line)[:1])
    return {name.removeprefix("croupier_") for name in names}


def unknown_names(output: str) -> set[str]:
    found = (*UNDECLARED.findall(output), *UNDEFINED.findall(output))
    return {"".join(groups).partition("(")[0] for groups in found}


def unset_names(output: str, sources: list[Source]) -> list[str]:
    """The variables that the compiler warns of, as the student wrote them."""
    words = {word for source in sources for word in identifiers(source.text)}
    names = (re.sub(r"\w+::|\[.*", "", _in_students_words(name)) for name in UNSET.findall(output))
    return [name for name in dict.fromkeys(names) if words.issuperset(name.split("."))]


def wrongly_renamed(output: str) -> set[str]:
    return {name.removeprefix(OWN_PREFIX) for name in unknown_names(output) if name.startswith(OWN_PREFIX)}


def failure(output: str, sources: list[Source], usage: Usage) -> BuildError | UnsupportedError:
    if reason := _beyond_this_machine(output, usage):
        return UnsupportedError(reason)
    if lines := _compile_errors(output, sources) or _link_errors(output):
        return BuildError("\n".join(_in_students_words(line)[:LONGEST_LINE] for line in lines))
    first = next((found[3] for found in ERROR.finditer(output)), output.strip().rpartition("\n")[2])
    return UnsupportedError(f"the compiler stopped outside the program's own code ({first[:LONGEST_LINE]}).")


def _beyond_this_machine(output: str, usage: Usage) -> str:
    if missing := MISSING_HEADER.search(output):
        name = missing[1]
        if get_close_matches(name.lower(), headers.OFTEN_MISSPELT, cutoff=0.87):
            return ""
        return f"it includes {name}, which is neither installed here nor among its files."
    if UNDEFINED.search(output):
        for name in usage.includes:
            if any(library in name.lower() for library in headers.SCREEN_LIBRARIES):
                return f"it needs the library behind {name}."
    for name in sorted(unknown_names(output)):
        from_windows = MICROSOFT_NAME.fullmatch(name) or (usage.includes_windows and WINDOWS_NAME.fullmatch(name))
        if from_windows and name in usage.words and not _is_own(name, usage):
            return f"it uses {name}, which may be a part of Windows that the grader does not imitate."
    return ""


def _is_own(name: str, usage: Usage) -> bool:
    """Declared somewhere by the student, or a slip for one of the student's functions."""
    declared = re.search(rf"\b(?:void|int|bool|char|float|double|string|define)\s+{name}\b", usage.code)
    return bool(declared or get_close_matches(name, usage.defined, cutoff=0.85))


def _compile_errors(output: str, sources: list[Source]) -> list[str]:
    """Each error with its line of code. One inside a library's template is shown at the line that used it."""
    texts = {source.name: source.text.split("\n") for source in sources}
    errors: dict[str, str] = {}
    place, unplaced = None, ""
    for line in output.split("\n"):
        error = ERROR.match(line)
        if (found := error or REQUIRED_FROM.match(line)) and found[1] in texts:
            place = found[1], int(found[2])
        unplaced = error[3] if error else unplaced
        if place and unplaced:
            name, number = place
            code = "".join(texts[name][number - 1 : number]).strip()
            errors[f"{name}:{number}: error: {unplaced}"] = f"    {code}"
            place, unplaced = None, ""
    return [line for pair in list(errors.items())[:MOST_ERRORS_SHOWN] for line in pair if line.strip()]


def _link_errors(output: str) -> list[str]:
    undefined = [f"undefined reference to '{''.join(groups)}'" for groups in UNDEFINED.findall(output)]
    errors = dict.fromkeys([*undefined, *DEFINED_TWICE.findall(output)])
    return [f"linker error: {error}" for error in errors][:MOST_ERRORS_SHOWN]


def _in_students_words(line: str) -> str:
    return line.replace(OWN_PREFIX, "").replace("croupier_", "")
