"""Is it sound Python, and of which age?"""

import re
import sys
import traceback
import warnings

from ..base import BuildError, Source, UnsupportedError
from .newer import without_f_strings
from .older import from_python_2, is_python_2

# Each with the version that brought it.
NEWER_SYNTAX = {
    r"type\s+\w+(\[.*\])?\s*=|(async\s+)?(def|class)\s+\w+\[": (3, 12),
    r"(def|class|type)\s+\w+\[[^\]]*=": (3, 13),
    r"except\s+[A-Z][\w.]*(\s*,\s*[A-Z][\w.]*)+\s*:|.*[(=,]\s*t['\"]": (3, 14),
}


def runnable(sources: list[Source]) -> tuple[list[Source], str]:
    """The sources as this interpreter can run them, and their dialect: "2" or "3"."""
    if is_python_2([source.text for source in sources]):
        sources = [Source(source.name, from_python_2(source.text)) for source in sources]
        if error := next(filter(None, map(_syntax_error, sources)), None):
            raise UnsupportedError(
                f"it is in Python 2, and line {error.lineno} of {error.filename} has no translation."
            )
        return sources, "2"
    return [_checked(source) for source in sources], "3"


def _checked(source: Source) -> Source:
    if not (error := _syntax_error(source)):
        return source
    if sys.version_info < (3, 12) and (rewritten := without_f_strings(source.text)):
        later_error = _syntax_error(Source(source.name, rewritten))
        if not later_error:
            return Source(source.name, rewritten)
        if (later_error.lineno or 0) > (error.lineno or 0):
            error = later_error
    line = "".join(source.text.split("\n")[(error.lineno or 1) - 1 :][:1])
    for pattern, version in NEWER_SYNTAX.items():
        if sys.version_info < version and re.match(pattern, line.strip()):
            raise UnsupportedError(f"line {error.lineno} of {source.name} needs Python {version[0]}.{version[1]}.")
    if (error.text or "").rstrip("\n") != line:
        error.text, error.offset = line, None
    raise BuildError("\n".join(text[:300] for text in "".join(traceback.format_exception_only(error)).splitlines()))


def _syntax_error(source: Source) -> SyntaxError | None:
    """Compiling runs none of the code."""
    try:
        with warnings.catch_warnings(action="ignore"):
            # Under a name that is no file's, since Python would quote from a file of that name here.
            compile(source.text, "<source>", "exec", dont_inherit=True)
    except SyntaxError as error:
        error.filename, error.lineno = source.name, error.lineno or 1
        return error
    except ValueError as error:
        return SyntaxError(str(error), (source.name, 1, None, None))
    except (RecursionError, MemoryError) as error:
        raise UnsupportedError(f"{source.name} is nested too deeply to compile.") from error
    return None
