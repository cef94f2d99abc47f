"""Which files make up a C or C++ program."""

from collections.abc import Iterable

from ..base import Source
from ..file_kinds import HEADER, code_path, kind_of
from ..submitted_files import MAX_SOURCE_BYTES, SubmittedFiles, nearest_first
from . import scanning


def gather(main: Source, submitted: SubmittedFiles) -> list[Source]:
    """The main file with what it includes, and the files that define what those only declare."""
    sources = submitted.reach([main], _included)
    may_have_parts = submitted.handed_in or len(sources) > 1 or scanning.undefined_functions(main.text)
    if not scanning.has_main(main.text) or not may_have_parts:
        return sources
    names = [
        name
        for name, path in submitted.paths.items()
        if kind_of(name) in ("c", "cpp") and path.stat().st_size <= MAX_SOURCE_BYTES
    ]
    others = map(submitted.source, nearest_first(names, main.name))
    spare = [source for source in others if not scanning.has_main(source.text)]
    while part := _next_part(sources, [source for source in spare if source not in sources]):
        sources = submitted.reach([*sources, part], _included)
    return sources


def _next_part(sources: list[Source], spare: list[Source]) -> Source | None:
    def stems(kinds: tuple[str, ...]) -> set[str]:
        return {code_path(source.name).stem.lower() for source in sources if kind_of(source.name) in kinds}

    lone_headers = stems((HEADER,)) - stems(("c", "cpp")) - {"pch", "stdafx"}
    partners = (source for source in spare if code_path(source.name).stem.lower() in lone_headers)
    texts = [source.text for source in sources]
    suppliers = (source for source in spare if scanning.supplies(source.text, texts))
    return next(partners, None) or next(suppliers, None)


def _included(source: Source, submitted: SubmittedFiles) -> Iterable[str]:
    for include in scanning.includes(source.text):
        yield from nearest_first(scanning.files_meant(include, submitted.paths), source.name)[:1]
