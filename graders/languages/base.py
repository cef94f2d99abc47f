"""What a language gives the grader."""

from __future__ import annotations

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

if TYPE_CHECKING:
    from pygments.lexer import Lexer

    from ..terminal.confinement import Sandbox
    from ..terminal.launch import Launch
    from .submitted_files import SubmittedFiles

QUOTED = r'"(?:\\.|[^"\\\n])*"?|' + r"'(?:\\.|[^'\\\n])*'?"


class Source(NamedTuple):
    name: str  # its path inside the submission, with forward slashes
    text: str


class Submission(Struct, frozen=True):
    language: str
    sources: list[Source]  # the main one first
    folder: Path | None  # where its data files are; None for a lone file
    passed_over: tuple[str, ...] = ()  # the main files of other programs that lay beside it
    is_pasted: bool = False  # found in plain text, which may have prose around it or have lost its layout


class BuildError(Exception):
    """The student's code does not compile or parse. The message is in the compiler's words."""


class UnsupportedError(Exception):
    """The code needs what this machine cannot do, so a person must judge it. The message names the feature."""


class Language(ABC):
    """All that the kit knows of one language.

    Every command imports these, on Windows too. So a method imports what it needs when it is called.
    """

    name: str
    suffixes: tuple[str, ...]  # the usual one first
    header_suffixes: tuple[str, ...] = ()  # of files that are code, but never a program

    comment_or_string: str  # a pattern, in which the group `comment` matches only comments
    opens_block: str | None = None  # a pattern for a line that students should indent after, if they need not

    tool: str  # the command that builds or runs it
    debian_packages: tuple[str, ...] = ()
    pip_packages: tuple[str, ...] = ()  # what students' programs import
    trial: str  # for `croupier doctor`: reads a line, and then shows "die " and a roll

    @abstractmethod
    def gather(self, start: Source, submitted: SubmittedFiles) -> list[Source]:
        """The files of the program that starts in this one, the main one first."""

    @abstractmethod
    def build(self, submission: Submission, sandbox: Sandbox) -> Launch:
        """Write the program and its shim into the sandbox.

        Raises BuildError, UnsupportedError, or CroupierError where a tool is missing.
        """

    @abstractmethod
    def lexer(self) -> Lexer:
        """Gives the tokens by which programs are compared."""

    def build_with_rubbish(self, submission: Submission, sandbox: Sandbox) -> Launch | None:
        """A build in which variables with no starting value do not start at 0. None where that can change nothing."""
        return None

    def unset_variables(self, submission: Submission, sandbox: Sandbox) -> list[str]:
        """Those that the compiler finds may be read before they have a value."""
        return []

    def has_main(self, text: str) -> bool | None:
        """None in a language where any file can be run."""
        return None

    def recognises(self, text: str) -> bool:
        """Whether a file with no telling suffix holds a game in this language."""
        return False
