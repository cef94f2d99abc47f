"""Python programs run on the kit's own interpreter, forked from a warm host."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..base import QUOTED, Language, Source, Submission

if TYPE_CHECKING:
    from pygments.lexer import Lexer

    from ...terminal.confinement import Sandbox
    from ...terminal.launch import Launch
    from ..submitted_files import SubmittedFiles

TRIPLE_QUOTED = r'""".*?(?:"""|\Z)|' + r"'''.*?(?:'''|\Z)"


class Python(Language):
    name = "Python"
    suffixes = (".py", ".pyw", ".ipynb")
    comment_or_string = rf"(?P<comment>#[^\n]*|^[ \t]*[rRuU]?(?:{TRIPLE_QUOTED}))|{TRIPLE_QUOTED}|{QUOTED}"
    tool = "python3"
    pip_packages = ("numpy",)
    trial = "import random\ninput()\nprint('die', random.randint(1, 6))\n"

    def gather(self, start: Source, submitted: SubmittedFiles) -> list[Source]:
        from .gathering import imported_files

        return submitted.reach([start], imported_files)

    def build(self, submission: Submission, sandbox: Sandbox) -> Launch:
        from .building import build

        return build(submission, sandbox)

    def lexer(self) -> Lexer:
        from pygments.lexers.python import PythonLexer

        return PythonLexer()

    def recognises(self, text: str) -> bool:
        return bool(re.search(r"^(import( \w+,)*|from) (random|numpy|secrets)\b", text, re.MULTILINE))
