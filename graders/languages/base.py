"""What a language gives the grader."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..terminal.confinement import Sandbox
from ..terminal.launch import Launch


class Source(NamedTuple):
    name: str  # its path inside the submission, with forward slashes
    text: str


@dataclass(frozen=True)
class Submission:
    language: str
    sources: list[Source]  # the main one first
    folder: Path | None  # where its data files are; None for a lone file
    passed_over: tuple[str, ...] = ()  # the main files of other programs that lay beside it


class BuildError(Exception):
    """The student's code does not compile or parse. The message is in the compiler's words."""


class UnsupportedError(Exception):
    """The code needs what this machine cannot do, so a person must judge it. The message names the feature."""


# Writes the program and its shim into the sandbox. Raises one of the above, or CroupierError where a tool is missing.
Builder = Callable[[Submission, Sandbox], Launch]
