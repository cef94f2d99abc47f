"""Java programs, compiled by the system's JDK. One JVM plays all of a submission's games, each with fresh classes."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..base import QUOTED, Language, Source, Submission

if TYPE_CHECKING:
    from pygments.lexer import Lexer

    from ...terminal.confinement import Sandbox
    from ...terminal.launch import Launch
    from ..submitted_files import SubmittedFiles


class Java(Language):
    name = "Java"
    suffixes = (".java",)
    comment_or_string = rf'(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))|""".*?(?:"""|\Z)|{QUOTED}'
    opens_block = r"^(?!\s*switch\b).*\{\s*$"
    tool = "javac"
    debian_packages = ("default-jdk-headless",)
    trial = """class Trial { public static void main(String[] words) throws Exception {
        System.in.read(); System.out.println("die " + (int) (Math.random() * 6 + 1)); } }"""

    def gather(self, start: Source, submitted: SubmittedFiles) -> list[Source]:
        from .gathering import gather

        return gather(start, submitted)

    def build(self, submission: Submission, sandbox: Sandbox) -> Launch:
        from .building import build

        return build(submission, sandbox)

    def lexer(self) -> Lexer:
        from pygments.lexers.jvm import JavaLexer

        return JavaLexer()

    def has_main(self, text: str) -> bool:
        from .outline import outline_of

        return outline_of(text).has_main

    def recognises(self, text: str) -> bool:
        return bool(re.search(r"\bSystem\s*\.\s*out\b", text)) and self.has_main(text)
