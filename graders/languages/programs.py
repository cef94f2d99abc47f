"""The programs among a submission's files."""

import re
from pathlib import PurePosixPath

from . import LANGUAGES
from .base import Source
from .file_kinds import HEADER, kind_of, language_of
from .submitted_files import MAX_SOURCE_BYTES, SubmittedFiles


def programs_among(submitted: SubmittedFiles) -> list[list[Source]]:
    """Every program there. A file that another one uses is not a program of its own, unless it has a main."""
    names = [name for name in submitted.paths if kind_of(name) not in (None, HEADER)]
    programs = [program for name in names if (program := program_from(name, submitted))]
    if not programs:
        return [program for name in submitted.paths if (program := program_from(name, submitted))]
    parts = {program[0].name: {source.name for source in program[1:]} for program in programs}
    tests = {name for name in parts if re.search(r"(?<![a-z])test", PurePosixPath(name).name.lower())}
    used = {part for name in parts.keys() - tests for part in parts[name] if name not in parts.get(part, ())}
    return [
        [main, *rest]
        for main, *rest in programs
        if main.name not in used or LANGUAGES[language_of(main.name)].has_main(main.text)
    ]


def program_from(name: str, submitted: SubmittedFiles) -> list[Source] | None:
    """The program that starts in this file, if it is code."""
    if (kind := kind_of(name)) in LANGUAGES:
        return LANGUAGES[kind].gather(submitted.source(name), submitted)
    if kind is None and PurePosixPath(name).suffix.lower() in ("", ".txt"):
        return _program_in_text_file(name, submitted)
    return None


def _program_in_text_file(name: str, submitted: SubmittedFiles) -> list[Source] | None:
    if submitted.paths[name].stat().st_size > MAX_SOURCE_BYTES:
        return None
    text = submitted.source(name).text
    if "\0" in text:
        return None
    for language in LANGUAGES.values():
        if language.recognises(text):
            return language.gather(Source(name + language.suffixes[0], text), submitted)
    return None
