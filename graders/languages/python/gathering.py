"""Which files make up a Python program."""

import re
from collections.abc import Iterable

from ..base import Source
from ..file_kinds import code_path, kind_of
from ..submitted_files import SubmittedFiles, nearest_first

IMPORT = re.compile(r"\bfrom[ \t]+([\w.]+)[ \t]+import\b[ \t]*(\([^()]*\)|.*)|\bimport[ \t]+(.+)")


def imported_files(source: Source, submitted: SubmittedFiles) -> Iterable[str]:
    """Modules by any name in an import line, with the `__init__.py` of packages."""
    modules: dict[str, list[str]] = {}
    for name in submitted.paths:
        if kind_of(name) == "python" and not name.lower().endswith(".ipynb"):
            path = code_path(name)
            modules.setdefault((path.parent.name if path.stem == "__init__" else path.stem).lower(), []).append(name)
    lines = (line.partition("#")[0] for line in source.text.split("\n"))
    for statement in IMPORT.findall("\n".join(lines)):
        for word in re.findall(r"\w+", " ".join(statement).lower()):
            yield from nearest_first(modules.get(word, []), source.name)[:1]
