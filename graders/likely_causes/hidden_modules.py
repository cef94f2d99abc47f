"""A Python file that has the name of a module that the program means to import."""

import re
import sys
from collections.abc import Iterator

from ..languages.file_kinds import code_path
from .outline import Line
from .slips import Slip

# Those that a game wants from Python. A student's own `code.py` or `turtle.py` may be meant.
WANTED = {"random", "secrets", "string", "collections", "datetime", "statistics", "numpy"} - {*sys.builtin_module_names}


def find_hidden_modules(lines: list[Line]) -> Iterator[Slip]:
    for file in dict.fromkeys(line.file for line in lines):
        if (module := code_path(file).stem) not in WANTED:
            continue
        imports = re.compile(rf"\s*(?:from\s+|import\s+(?:[\w. ]+,\s*)*){module}\b")
        if line := next((line for line in lines if imports.match(line.code)), None):
            advice = f"Your file {file} hides Python's own module {module}, which this line wants. Rename the file."
            yield Slip(line.file, line.number, advice, "anything")
