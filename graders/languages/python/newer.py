"""Python 3.12 lets an f-string reuse its quotes, as in f"{score["Ann"]}". For 3.11, each becomes a `format` call."""

import re

STRING_START = re.compile(r"""(?<!\w)([rbuf]{0,2})('''|\"\"\"|'|")|(?<=\w)()('''|\"\"\"|'|")""", re.IGNORECASE)
COMMENT = re.compile(r"#[^\n]*")
NEXT_STRING = re.compile(r"""(?:[ \t]|\\\n)*(?=[rbuf]{0,2}['"])""", re.IGNORECASE)
NEXT_STRING_IN_BRACKETS = re.compile(r"""(?:\s|\\\n|#[^\n]*\n)*(?=[rbuf]{0,2}['"])""", re.IGNORECASE)
FIELD_END = re.compile(r"[}:]|![rsa]\s*[}:]")
ESCAPE = re.compile(r"\\N\{[^}]*\}|\\[^{}]")


def without_f_strings(text: str) -> str | None:
    """None where a string or a field never closes."""
    try:
        return Rewriter(text).code(in_field=False)
    except (IndexError, ValueError, RecursionError):
        return None


class Rewriter:
    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0

    def _take(self, count: int = 1) -> str:
        self._at += count
        return self._text[self._at - count] + self._text[self._at - count + 1 : self._at]

    def _sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._text, self._at)

    def code(self, in_field: bool) -> str:
        pieces, depth = [], 0
        while not (depth == 0 and self._sees(FIELD_END) if in_field else self._at == len(self._text)):
            if self._sees(STRING_START):
                pieces.append(self._strings(NEXT_STRING_IN_BRACKETS if depth else NEXT_STRING))
            elif comment := self._sees(COMMENT):
                pieces.append(self._take(len(comment[0])))
            else:
                pieces.append(letter := self._take())
                depth += (letter in "([{") - (letter in ")]}")
        return "".join(pieces)

    def _strings(self, gap_before_next: re.Pattern[str]) -> str:
        """Strings side by side are one string."""
        pieces = [self._string()]
        while gap := self._sees(gap_before_next):
            self._at = gap.end()
            pieces.append(gap[0] + self._string())
        return f"({' + '.join(pieces)})" if len(pieces) > 1 else pieces[0]

    def _string(self) -> str:
        start = self._sees(STRING_START)
        assert start
        prefix, quote = (start[1] or "").lower(), start[2] or start[4]
        self._at = start.end()
        layout, arguments = "", list[str]()
        while not self._text.startswith(quote, self._at):
            if escape := self._sees(ESCAPE):
                layout += self._take(len(escape[0]))
            elif self._text.startswith("{{", self._at):
                layout += self._take(2)
            elif "f" in prefix and self._text[self._at] == "{":
                layout += self._field(arguments)
            else:
                layout += self._take()
                if layout[-1] == "\n" and len(quote) == 1:
                    raise ValueError("the string never closes")
        literal = f"{prefix.replace('f', '')}{quote}{layout}{self._take(len(quote))}"
        return f"{literal}.format({', '.join(arguments)})" if "f" in prefix else literal

    def _field(self, arguments: list[str]) -> str:
        self._take()
        expression = self.code(in_field=True)
        if not expression.strip():
            raise ValueError("the field is empty")
        layout = "{"
        if expression.rstrip().endswith("="):
            arguments.append(repr(expression))
            expression, layout = expression.rstrip()[:-1], "{}{!r" if self._text[self._at] == "}" else "{}{"
        arguments.append(f"({expression})")
        while self._text[self._at] != "}":
            layout += self._field(arguments) if self._text[self._at] == "{" else self._take()
        return layout + self._take()
