"""MATLAB programs, run by GNU Octave."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..base import Language, Source, Submission

if TYPE_CHECKING:
    from pygments.lexer import Lexer

    from ...terminal.confinement import Sandbox
    from ...terminal.launch import Launch
    from ..submitted_files import SubmittedFiles


class Matlab(Language):
    name = "MATLAB"
    suffixes = (".m", ".mlx")
    comment_or_string = (
        r"(?P<comment>^[ \t]*%\{[ \t]*$.*?(?:^[ \t]*%\}|\Z)|[%#][^\n]*)"
        r"""|"[^"\n]*"|(?<![\w)\]}.'])'(?:''|[^'\n])*'"""
    )
    opens_block = r"^\s*(?:if|elseif|else|for|while)\b(?!.*\bend\b)"
    tool = "octave-cli"
    debian_packages = ("octave",)
    trial = "x = input('', 's');\nfprintf('die %d\\n', randi(6));\n"

    def gather(self, start: Source, submitted: SubmittedFiles) -> list[Source]:
        from .gathering import called_files, main_first

        return main_first(submitted.reach([start], called_files))

    def build(self, submission: Submission, sandbox: Sandbox) -> Launch:
        from .building import build_program

        return build_program(submission, sandbox)

    def lexer(self) -> Lexer:
        from pygments.lexers.matlab import MatlabLexer

        return MatlabLexer()

    def recognises(self, text: str) -> bool:
        return bool(re.search(r"\brand(i|perm)\(", text) and re.search(r"^\s*end\b", text, re.MULTILINE))
