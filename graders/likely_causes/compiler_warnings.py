"""The few warnings of a C or C++ compiler that nearly always mark a beginner's bug."""

import re
from collections.abc import Iterator

from ..languages.base import Submission
from ..languages.c import scanning
from ..languages.c.porting import Ported
from ..languages.c.toolchain import find_compiler
from ..languages.file_kinds import kind_of
from ..languages.workspace import write_sources
from ..terminal.confinement import Sandbox
from .outline import LONGEST_LINE
from .slips import Harm, Slip, harm_of_test

OPTIONS = "-fsyntax-only -Wparentheses -Wformat -Wempty-body -include stdio.h -Dscanf_s=scanf -iquote ."
WARNING = re.compile(r"^(?:\./)?(.+?):(\d+):\d+: warning: (.*?)(?: \[-W.*\])?$", re.MULTILINE)
# What the compiler says, in gcc's words or Clang's; what the line must hold; and what to do.
EXPLAINED: list[tuple[str, str, str, Harm | None]] = [
    (
        r"assignment used as truth value|result of an assignment as a condition",
        r"\b(?:if|while)\s*\([^;{]*[^=!<>]=(?!=|\s*\w+\s*\()[^;{]*\)",
        "One `=` stores a value. To compare, write `==`.",
        None,
    ),
    (
        r"(?:argument of|specifies) type '[\w ]+ ?\*'.* has type '(?:int|char|float|double|long)[\w ]*'",
        r"scanf(?:_s)?\s*\(\s*\"[^\"]*%l?[cdfiu][^\"]*\"(?:\s*,[^,]+)*?\s*,\s*\w",
        "scanf needs `&` before the variable that it fills.",
        "anything",
    ),
    (
        r"empty body in an 'if'|if statement has empty body",
        r"\bif\s*\((?:[^()]|\([^()]*\))*\)\s*;",
        "The `;` ends the `if`, so the lines after it always run. Take it out.",
        None,
    ),
]


def find_warnings(submission: Submission) -> Iterator[Slip]:
    """From a second run of the compiler, if a line looks the part. What only the full build supplies may be missing."""
    lines = {source.name: source.text.split("\n") for source in submission.sources}
    if not any(
        re.search(mark, line[:LONGEST_LINE]) for _, mark, *_ in EXPLAINED for own in lines.values() for line in own
    ):
        return
    for name, number, warning in WARNING.findall(_compiler_output(submission)):
        code = "".join(lines.get(name, [])[int(number) - 1 : int(number)])
        for words, mark, advice, harm in EXPLAINED:
            if re.search(words, warning) and re.search(mark, code[:LONGEST_LINE]):
                yield Slip(name, int(number), f'{advice} The compiler warns: "{warning}".', harm or harm_of_test(code))


def _compiler_output(submission: Submission) -> str:
    sources = submission.sources
    cpp = any(kind_of(source.name) == "cpp" or scanning.is_cpp(source.text) for source in sources)
    if not (compiler := find_compiler(cpp)):
        return ""
    units = [f"./{source.name}" for source in sources if kind_of(source.name) != "header"]
    with Sandbox() as sandbox:
        write_sources(Ported(sources).sources, folder := sandbox.root / "source")
        return compiler.run([*OPTIONS.split(), "-x", "c++" if cpp else "c", *units], folder, sandbox).output
