"""An uncaught error: the student's own, or something that this machine lacks?"""

import os
import sys

from . import grader, imports, windows

# A slip in one of these is a typing error; a slip in any other name may be a real package.
COMMON_MODULES = ("random", "time", "math", "sys", "string", "collections", "itertools", "datetime")
WINDOWS_ONLY = {"windll", "WinDLL", "startfile"}
PYTHON_2_DIFFERENCES = (TypeError, AttributeError, NameError, ImportError, UnicodeError, RuntimeError)


def report(error: BaseException, root: str, dialect: str) -> None:
    import traceback

    summary = traceback.TracebackException.from_exception(error)
    frames = [frame for frame in summary.stack if frame.filename.startswith(root)]
    last_lines = "".join(summary.format_exception_only())
    shown = "".join(traceback.StackSummary.from_list(frames).format())
    grader.flush()
    text = f"Traceback (most recent call last):\n{shown}{last_lines}".replace(root + os.sep, "")
    os.write(2, text.encode(errors="replace"))
    if lack := windows.lack_behind(error) or _lack(error, dialect):
        grader.tell(f"lacks {lack}")
    place = f" ({os.path.relpath(frames[-1].filename, root)}, line {frames[-1].lineno})" if frames else ""
    grader.tell(f"crash {type(error).__name__}: {error}{place}".replace(root + os.sep, ""))


def _lack(error: BaseException, dialect: str) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name and not _is_slip(error.name):
        return f"it imports {error.name}, which is neither installed here nor among its files."
    if isinstance(error, AttributeError | ImportError) and any(f"'{name}'" in str(error) for name in WINDOWS_ONLY):
        return f"it uses a part of Python that only Windows has ({error})."
    if isinstance(error, PermissionError | MemoryError | BlockingIOError):
        return f"the grader's confinement stopped it ({type(error).__name__}: {error})."
    if dialect == "2" and isinstance(error, PYTHON_2_DIFFERENCES):
        return f"it is in Python 2, which may be the cause of this {type(error).__name__}: {error}."
    return ""


def _is_slip(name: str) -> bool:
    from difflib import get_close_matches

    package, _, part = name.partition(".")
    if part:
        return package.lower() in imports.own_modules or package in COMMON_MODULES
    if name in sys.stdlib_module_names:
        return False
    known = [*COMMON_MODULES, *imports.own_modules.keys() - {os.path.basename(sys.argv[0])[:-3].lower()}]
    return name == "croupier" or bool(get_close_matches(name.lower(), known, cutoff=0.8))
