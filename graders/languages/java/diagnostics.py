"""Reading javac's complaints: whose fault are they, and what should the student see?"""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from ..base import BuildError, Source, UnsupportedError
from .outline import outline_of

MOST_ERRORS_SHOWN = 6
LONGEST_LINE = 300

ERROR = re.compile(r"^(\d+/[^:\n]+):(\d+): error: (.*)\n(.*)\n.*\^\n((?: .*\n)*)", re.MULTILINE)
MISSING_PACKAGE = re.compile(r"error: package ([\w.]+) does not exist")
MISSING_CLASS = re.compile(r"symbol: +(?:class|variable) ([A-Z]\w*)")
NEWER_SYNTAX = re.compile(r"preview (?:feature|API)|not supported in -source")
NEW_IN_21 = re.compile(r"symbol: +method ((?:get|add|remove)(?:First|Last)|reversed|clamp)\(")
OFTEN_IMPORTED = ("java", "java.util", "java.io", "java.lang")
MAIN_WITHOUT_CLASS = re.compile(r"class, interface, enum, or record expected")
# Without its import one of these is the student's slip. Any other class may be one that the course supplied.
OFTEN_USED = """ArrayDeque ArrayList Arrays Boolean BufferedReader Character Collection Collections Collectors
    Comparator Console Date DecimalFormat Deque Double Exception File FileNotFoundException FileReader FileWriter
    HashMap HashSet InputMismatchException InputStreamReader IOException Int Integer IntStream Iterator JOptionPane
    LinkedList List Map Math NumberFormat Object Objects PrintWriter Queue Random Scanner SecureRandom Set Stack
    String StringBuilder System Thread ThreadLocalRandom TimeUnit TreeMap TreeSet Vector Void"""


def failure(output: str, files: Mapping[str, Source], jdk: int) -> BuildError | UnsupportedError:
    """`files` holds the sources by the paths that javac was given."""
    if reason := _beyond_this_machine(output, list(files.values()), jdk):
        return UnsupportedError(reason)
    lines = []
    for path, line, problem, code, details in ERROR.findall(output)[:MOST_ERRORS_SHOWN]:
        name = files[path].name if path in files else path
        lines += [f"{name}:{line}: error: {problem}", f"    {code.strip()}", *details.splitlines()[:2]]
    if lines:
        return BuildError("\n".join(line[:LONGEST_LINE] for line in lines))
    first = output.strip().partition("\n")[0]
    return UnsupportedError(f"the compiler stopped outside the program's own code ({first[:LONGEST_LINE]}).")


def _beyond_this_machine(output: str, sources: list[Source], jdk: int) -> str:
    outlines = [outline_of(source.text) for source in sources]
    code = "\n".join(source.text for source in sources)
    if NEWER_SYNTAX.search(output):
        return f"it has syntax that is newer than Java {jdk}."
    if jdk < 21 and (newer := NEW_IN_21.search(output)):
        return f"it calls {newer[1]}, which may need Java 21."
    if outlines[0].has_main and not outlines[0].top_types and MAIN_WITHOUT_CLASS.search(output):
        return "its main method is in no class, which needs Java 25."
    for package in MISSING_PACKAGE.findall(output):
        is_imported = re.search(rf"\bimport\s+(?:static\s+)?{re.escape(package)}\.", code)
        if is_imported and not _resembles(package, OFTEN_IMPORTED):
            return f"it imports {package}, which is neither installed here nor among its files."
    familiar = [*OFTEN_USED.split(), *(name for outline in outlines for name in outline.all_types)]
    for name in MISSING_CLASS.findall(output):
        if _is_used_as_class(name, code) and not _resembles(name, familiar):
            return f"it uses the class {name}, which is neither in the JDK nor among its files."
    return ""


def _is_used_as_class(name: str, code: str) -> bool:
    """And not as a variable, or as a slip for one that is declared in another letter case."""
    is_variable = re.search(rf"\w\s+{name}\s*[=;]", code, re.IGNORECASE)
    is_called = re.search(rf"\b{name}\.\w", code) and not is_variable
    return bool(is_called or re.search(rf"\b(?:new|extends)\s+{name}\b", code))


def _resembles(name: str, familiar: Iterable[str]) -> bool:
    return bool(get_close_matches(name.lower(), [each.lower() for each in familiar], cutoff=0.8))
