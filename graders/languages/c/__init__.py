"""C and C++ programs, built as their Windows compilers would have, with a shim that makes each its own host."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..base import QUOTED, Language, Source, Submission

if TYPE_CHECKING:
    from pygments.lexer import Lexer

    from ...terminal.confinement import Sandbox
    from ...terminal.launch import Launch
    from ..submitted_files import SubmittedFiles

SHOW_DIE = 'int main() { getchar(); printf("die %d\\n", rand() % 6 + 1); return 0; }\n'


class CFamily(Language):
    """Students put C++ in .c files and C in .cpp files, so the two are found and built alike."""

    header_suffixes = (".h", ".hpp", ".hh", ".hxx", ".inl", ".tpp")
    comment_or_string = rf"(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))|{QUOTED}"
    opens_block = r"^(?!\s*(?:namespace|switch|extern|class)\b).*\{\s*$"

    def gather(self, start: Source, submitted: SubmittedFiles) -> list[Source]:
        from .gathering import gather

        return gather(start, submitted)

    def build(self, submission: Submission, sandbox: Sandbox) -> Launch:
        from .building import build

        return build(submission, sandbox)

    def build_with_rubbish(self, submission: Submission, sandbox: Sandbox) -> Launch | None:
        from .building import build_with_rubbish

        return build_with_rubbish(submission, sandbox)

    def unset_variables(self, submission: Submission, sandbox: Sandbox) -> list[str]:
        from .building import unset_variables

        return unset_variables(submission, sandbox)

    def lexer(self) -> Lexer:
        from .lexer import FlatCLexer

        return FlatCLexer()  # type: ignore[no-untyped-call]

    def has_main(self, text: str) -> bool:
        from .scanning import has_main

        return has_main(text)

    def recognises(self, text: str) -> bool:
        from .scanning import is_cpp

        return "#include" in text and self.has_main(text) and is_cpp(text) == isinstance(self, Cpp)


class C(CFamily):
    name = "C"
    suffixes = (".c",)
    tool = "gcc"
    debian_packages = ("gcc", "g++")
    trial = f"#include <stdio.h>\n#include <stdlib.h>\n{SHOW_DIE}"


class Cpp(CFamily):
    name = "C++"
    suffixes = (".cpp", ".cc", ".cxx", ".c++", ".cp")
    tool = "g++"
    debian_packages = ("g++",)
    trial = f"#include <cstdio>\n#include <cstdlib>\n{SHOW_DIE}"
