"""Which files make up a Java program: those that declare the types it names. Tests and drafts beside it stay out."""

from ..base import Source
from ..file_kinds import code_path, kind_of
from ..submitted_files import MAX_SOURCE_BYTES, SubmittedFiles, nearest_first
from .outline import outline_of

NO_PROGRAM = ("module-info", "package-info")


def gather(main: Source, submitted: SubmittedFiles) -> list[Source]:
    if code_path(main.name).stem in NO_PROGRAM:
        return []
    names = [name for name in submitted.paths if kind_of(name) == "java"]
    names = [
        name for name in nearest_first(names, main.name) if submitted.paths[name].stat().st_size <= MAX_SOURCE_BYTES
    ]
    files = [main, *(submitted.source(name) for name in names if name != main.name)]
    sources = [main]
    for source in sources:
        user = outline_of(source.text)
        in_sight = [file for file in files if _can_see(source, file)]
        declared = {name for file in in_sight for name in outline_of(file.text).top_types}
        for name in sorted((user.words & declared) - user.all_types):
            holders = [file for file in in_sight if name in outline_of(file.text).top_types]
            if not any(file in sources for file in holders):
                sources.append(_likeliest(holders, name, user.package))
    return sources


def _likeliest(holders: list[Source], name: str, package: str) -> Source:
    """A draft may declare the same class as the file that is named after it."""
    return max(holders, key=lambda file: (outline_of(file.text).package == package, code_path(file.name).stem == name))


def _can_see(source: Source, other: Source) -> bool:
    """Its own package, or one that it names."""
    user, package = outline_of(source.text), outline_of(other.text).package
    return package == user.package or user.words.issuperset(package.split("."))
