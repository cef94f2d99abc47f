"""Python 2's syntax as Python 3's, line for line. `shim/python2.py` gives the rest of its behaviour."""

import re
from collections.abc import Iterator

COMMENT_OR_STRING = re.compile(
    r"""#[^\n]*|\"\"\"(?:\\.|[^\\])*?(?:\"\"\"|\Z)|'''(?:\\.|[^\\])*?(?:'''|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?""",
    re.DOTALL,
)
PRINT = re.compile(r"(?:^|[;:])[ \t]*print\b(?![ \t]*[=.])", re.MULTILINE)
PRINT_STATEMENT = re.compile(r"(?:^|[;:])[ \t]*print(?:[ \t]*\"|[ \t]+[\w\[-])", re.MULTILINE)
PRINT_CALL = re.compile(r"\bprint[ \t]*\(")
ONLY_IN_3 = re.compile(r'\b[fF]"|\bnonlocal\b|:=|\)\s*->')
PRINT_OPTION = re.compile(r"[(,]\s*(?:end|sep|flush)\s*=")
OLD_BUILTINS = ("raw_input", "xrange")
# What the group in each pattern becomes.
SPELLINGS = {
    re.compile(r"(<>)"): "!=",
    re.compile(r"\b\d+([lL])\b"): "",
    re.compile(r"\bexcept\s+(?:[\w.]+|\([^()\n]*\))\s*(,)\s*\w+\s*:"): " as ",
}


def _bare_code(text: str) -> str:
    """Comments become spaces and strings become runs of quotes, so that every position stays the same."""
    return COMMENT_OR_STRING.sub(lambda found: (" " if found[0][0] == "#" else '"') * len(found[0]), text)


def is_python_2(texts: list[str]) -> bool:
    """One `print` without brackets among many with them is a slip in Python 3."""
    code = "\n".join(map(_bare_code, texts))
    if ONLY_IN_3.search(code) or (PRINT_OPTION.search(code) and "print_function" not in code):
        return False
    statements = len(PRINT_STATEMENT.findall(code))
    return statements > len(PRINT_CALL.findall(code)) or any(
        re.search(rf"\b{name}\s*\(", code) and not re.search(rf"\b{name}\s*=|def\s+{name}\b|=\s*{name}\s*\n", code)
        for name in OLD_BUILTINS
    )


def from_python_2(text: str) -> str:
    text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(8), text)
    for pattern, spelling in SPELLINGS.items():
        for found in reversed(list(pattern.finditer(_bare_code(text)))):
            text = text[: found.start(1)] + spelling + text[found.end(1) :]
    return text if "print_function" in text else "".join(_with_print_calls(text))


def _with_print_calls(text: str) -> Iterator[str]:
    code, done = _bare_code(text), 0
    for found in PRINT.finditer(code):
        if found.end() < done:
            continue
        end = _end_of_statement(code, found.end())
        ending = "end=' '" if code[end - 1] == "," else ""
        yield f"{text[done : found.end()]}({text[found.end() : end]}{ending})"
        done = end
    yield text[done:]


def _end_of_statement(code: str, start: int) -> int:
    depth, end = 0, start
    while end < len(code) and (depth or code[end] not in ";\n" or code[end - 1] == "\\"):
        depth += (code[end] in "([{") - (code[end] in ")]}")
        end += 1
    return start + len(code[start:end].rstrip())
