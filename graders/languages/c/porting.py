"""Small changes that let code from Windows compile here. Every line keeps its number."""

import re

from ..base import Source
from ..submitted_files import nearest_first
from . import headers, scanning

VOID_MAIN = re.compile(r"\bvoid(?=\s+(?:main|_tmain)\s*\()|^(?=main\s*\()", re.MULTILINE)
WORD_INTO_VARIABLE = re.compile(r'\bscanf\s*\(\s*(" ?%s")\s*,\s*&\s*(\w+)\s*\)')
DELAY_LOOP = re.compile(r"\bfor\s*\([^;()]*;\s*(\w+\s*<=?\s*(?:\d{5,}\w*|\de\d+))\s*;[\s\w+]*\)\s*(?:;|\{\s*;?\s*\})")
ODD_SPACE = re.compile(r"[\xa0\u2000-\u200b\u202f\u3000]")

Edit = tuple[int, int, str]


class Ported:
    def __init__(self, sources: list[Source]) -> None:
        self._names = [source.name for source in sources]
        self.system_includes: list[str] = []
        self.included: set[str] = set()  # the student's files that another one includes
        self.sources = [Source(source.name, self._port(source)) for source in sources]

    def _port(self, source: Source) -> str:
        text, code = source.text, scanning.bare_code(source.text)
        edits: list[Edit] = [(*found.span(), self._include(found, source)) for found in scanning.include_lines(text)]
        edits += [(*found.span(), "int ") for found in VOID_MAIN.finditer(code) if _lacks_int(found, code)]
        edits += [(*found.span(), " ") for found in ODD_SPACE.finditer(code)]
        edits += [(found.start(1), found.start(1), "0 && ") for found in DELAY_LOOP.finditer(code)]
        edits += [(*found.span(1), f"croupier_word_format({found[2]})") for found in _words_into_variables(text, code)]
        pieces, done = [], 0
        for start, end, replacement in sorted(edits):
            if start >= done:
                pieces += [text[done:start], replacement]
                done = end
        return "".join(pieces) + text[done:] + "\n"

    def _include(self, line: re.Match[str], source: Source) -> str:
        include = scanning.Include(line[2].strip(), line[1] == '"')
        others = [name for name in self._names if name != source.name]
        if own := nearest_first(scanning.files_meant(include, others), source.name):
            self.included.add(own[0])
            return f'#include "{own[0]}"'
        name = include.name.replace("\\", "/")
        if name.lower() in headers.WINDOWS_HEADERS:
            return ""
        if name.lower() in headers.OLD_CPP_HEADERS:
            name = name[:-2]
        if "/" not in name and (not include.quoted or name.lower() in headers.OFTEN_MISSPELT):
            name = name.lower()
        self.system_includes.append(name)
        return "" if name == "random" else f"#include <{name}>"


def _lacks_int(found: re.Match[str], code: str) -> bool:
    """`main` may start its line and still have its type on the line before."""
    return bool(found[0]) or not re.search(r"\b(int|void)\s*$", code[max(0, found.start() - 80) : found.start()])


def _words_into_variables(text: str, code: str) -> list[re.Match[str]]:
    return [found for found in WORD_INTO_VARIABLE.finditer(text) if code.startswith("scanf", found.start())]
