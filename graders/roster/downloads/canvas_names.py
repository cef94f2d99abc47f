"""The names that a student's Canvas files go by.

Canvas adds `-1` to a name that the student has used before, and students write `lab-4.h` themselves. The name cannot
tell which it was, so the student's other files do: a file gets each name that they ask for it by.
"""

import re
from collections import Counter
from contextlib import suppress
from pathlib import PurePosixPath

from ...errors import CroupierError
from ...languages.file_kinds import kind_of
from .attempts import Files
from .entries import Entry

# Ahead of the first or the last dot.
REPEAT_MARK = re.compile(r"(?<=.)-(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[1-9]\d?)(?=\.|$)")
MAX_UPLOADS_READ = 100


def possible_names(name: str) -> list[str]:
    """As it came, and then with one mark less each time."""
    names = [name]
    while (shorter := REPEAT_MARK.sub("", names[-1])) != names[-1]:
        names.append(shorter)
    return names


def under_own_names(uploads: Files) -> Files:
    """`uploads` has the newest first, which wins a name that two could have. No file is left out."""
    forms = [possible_names(str(path)) for path, _ in uploads]
    if all(len(names) == 1 for names in forms):
        return uploads
    texts = [_code(path, entry) for path, entry in uploads[:MAX_UPLOADS_READ]] if len(uploads) > 1 else []
    rivals = Counter(names[-1].casefold() for names in forms)
    taken = {names[0].casefold() for names in forms}
    files: Files = []
    for at, ((came, *shorter), (_, entry)) in enumerate(zip(forms, uploads, strict=True)):
        code = "\n".join(texts[:at] + texts[at + 1 :])
        free = [name for name in shorter if name.casefold() not in taken]
        names = [name for name in (came, *free) if _asks_for(code, name)]
        if not names and free and rivals[shorter[-1].casefold()] == 1:
            names = free[-1:]
        if not names or (shorter and not kind_of(came) and f"{_stem(shorter[-1])}-" in code):  # "level-" + number
            names = list(dict.fromkeys([came, *names]))
        taken.update(name.casefold() for name in names)
        files += [(PurePosixPath(name), entry) for name in names]
    return files


def _code(path: PurePosixPath, entry: Entry) -> str:
    if kind_of(possible_names(path.name)[-1]):
        with suppress(CroupierError):
            return entry.text().casefold()
    return ""


def _asks_for(code: str, name: str) -> bool:
    """Python and MATLAB name a file without its suffix."""
    whole = kind_of(name) in ("header", "c", "cpp")
    return bool(re.search(rf"(?<![\w-]){re.escape(name.casefold() if whole else _stem(name))}(?![\w-])", code))


def _stem(name: str) -> str:
    return name.casefold().partition(".")[0]
