"""Tokens of C and C++, for comparing programs."""

from typing import ClassVar

from pygments.lexer import include
from pygments.lexers.c_cpp import CppLexer
from pygments.token import Punctuation, String


class FlatCLexer(CppLexer):
    """C and C++ without the search for function definitions, which takes most of the time and changes only names."""

    tokens: ClassVar = {
        "root": [
            include("whitespace"),
            # An unclosed raw string runs to the end, or each of many would search the whole file again.
            (r'(?:[LuU]|u8)?R"([^\\()\s]{,16})\([\s\S]*?(?:\)\1"|\Z)', String),
            include("statements"),
            (r"[{};]", Punctuation),
        ]
    }
