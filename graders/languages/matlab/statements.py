"""Read one MATLAB file, and write it as Octave files in which every statement keeps its line number.

Each function gets a file of its own, since Octave cannot call one that stands below a script's code.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..base import UnsupportedError
from .expressions import Code, ExpressionReader, Usage, quoted
from .lexer import MatlabSyntaxError, Token
from .outline import Outline

BELONGS_IN = {"elseif": "if", "else": "if", "case": "switch", "otherwise": "switch", "catch": "try"}
CONVERTED_TYPES = ("string", "char", "double")
BLANKS = {"": "zeros", "double": "zeros", "logical": "false", "string": "strings", "cell": "cell"}

Lines = dict[int, str]


class Translation(NamedTuple):
    files: dict[str, str]  # Octave code, by the name that calls it
    usage: Usage


def translate(outline: Outline, name: str, renames: Mapping[str, str]) -> Translation:
    """`name` is what the file as a whole will be called by."""
    return _StatementReader(outline, name, renames).read()


class _StatementReader(ExpressionReader):
    def __init__(self, outline: Outline, name: str, renames: Mapping[str, str]) -> None:
        super().__init__(outline.tokens, renames)
        self._outline = outline
        self._name = name
        self._body: Lines = {}
        self._files = {name: self._body}
        self._lines = self._body
        self._open: list[Token] = []

    def read(self) -> Translation:
        while self.next.kind != "finish":
            if self.next.kind == "newline" or self.next.is_symbol(",", ";"):
                self.take()
                continue
            line = self.next.line
            code = self._statement()
            self._lines[line] = f"{self._lines.get(line, '')}{code} "
            if not self._open:
                self._lines = self._body
        self._close_open_ended_function()
        if self._open:
            raise MatlabSyntaxError(self._open[-1].line, f"this '{self._open[-1].text}' has no 'end'")
        return Translation({name: _joined(lines) for name, lines in self._files.items()}, self.usage)

    @property
    def _block(self) -> str:
        return self._open[-1].text if self._open else ""

    def _close_open_ended_function(self) -> None:
        if self._block == "function" and not self._outline.functions_end:
            self._open.pop()

    def _statement(self) -> str:
        if self.next.kind == "keyword":
            return self._keyword_statement(self.take())
        if self._block in ("properties", "arguments"):
            return self._declaration()
        code = self._command() if self.after_next.kind == "word" else self._assignment_or_expression()
        if self.skip(";"):
            return f"{code};"
        following = self.next
        if not self._at_statement_end() and following.kind != "keyword":
            raise self.surprise("the end of the statement")
        return f"{code},"

    def _at_statement_end(self) -> bool:
        return self.next.kind in ("newline", "finish") or self.next.is_symbol(",", ";")

    def _command(self) -> str:
        name, words = self.name(), []
        while self.next.kind == "word":
            word = self.take().text
            words.append(Code(quoted(word), "chars", value=word))
        return self.call(name, words).text

    def _assignment_or_expression(self) -> str:
        left = self.expression()
        if not self.next.is_symbol("="):
            return left.quicker or left.text
        if left.shape not in ("target", "targets"):
            raise MatlabSyntaxError(self.next.line, "what stands left of '=' cannot be assigned to")
        self.take()
        self.usage.assigned.update(left.roots)
        return f"{left.text} = {self.expression().text}"

    def _keyword_statement(self, keyword: Token) -> str:
        word = keyword.text
        if word in BELONGS_IN and self._block != BELONGS_IN[word]:
            raise MatlabSyntaxError(keyword.line, f"'{word}' stands outside its '{BELONGS_IN[word]}'")
        match word:
            case "end":
                return self._end(keyword)
            case "elseif":
                return f"elseif {self._condition()},"
            case "case":
                return f"case {self._case()},"
            case "catch":
                caught = self.variable() if self._names_the_error() else "croupier_error"
                return f"catch {caught}, croupier_caught({caught});"
            case "break" | "continue" if not any(block.text in ("for", "parfor", "while") for block in self._open):
                raise MatlabSyntaxError(keyword.line, f"'{word}' stands outside any loop")
            case "else" | "otherwise" | "break" | "continue" | "return":
                return f"{word},"
            case "global" | "persistent":
                names = []
                while not self._at_statement_end():
                    names.append(self.variable())
                return f"{word} {' '.join(names)};"
            case "function":
                return self._function(keyword)
        self._open.append(keyword)
        return self._block_head(keyword)

    def _block_head(self, keyword: Token) -> str:
        match word := keyword.text:
            case "if" | "while":
                return f"{word} {self._condition()},"
            case "switch":
                return f"switch croupier_switch({self.expression().text}),"
            case "for" | "parfor":
                return self._for()
            case "try":
                return "try,"
            case "classdef" | "properties" | "methods" | "arguments":
                words: list[str] = [word]
                while self.next.kind not in ("newline", "finish"):
                    token = self.take()
                    self.usage.mentioned.add(token.text)
                    words.append(quoted(token.text) if token.kind in ("chars", "string") else token.text)
                return "" if word == "arguments" else " ".join(words)
        raise UnsupportedError(f"Octave has no `{word}` blocks (line {keyword.line})")

    def _end(self, keyword: Token) -> str:
        if not self._open:
            raise MatlabSyntaxError(keyword.line, "this 'end' has nothing to close")
        closed = self._open.pop().text
        return {"arguments": "", "function": "end", "classdef": "end"}.get(closed, "end;")

    def _condition(self) -> str:
        condition = self.expression().text
        if self.next.is_symbol("="):
            raise MatlabSyntaxError(self.next.line, "'=' assigns; to compare, write '=='", certain=True)
        return condition

    def _case(self) -> str:
        label = self.expression()
        is_literal = label.shape in ("chars", "string") or label.text.isdigit()
        return label.plain if is_literal else f"croupier_case({label.text})"

    def _names_the_error(self) -> bool:
        after = self.after_next
        return self.next.kind == "name" and (after.kind == "newline" or after.is_symbol(",", ";"))

    def _for(self) -> str:
        bracketed = self.skip("(")
        variable = self.variable()
        self.expect("=")
        values = self.expression()
        if bracketed:
            self.expect(")")
        if values.shape == "range":
            return f"for {variable} = {values.text},"
        return f"for {variable} = croupier_columns({values.text}), {variable} = croupier_column({variable});"

    def _function(self, keyword: Token) -> str:
        self._close_open_ended_function()
        if self._block not in ("", "function", "methods"):
            raise MatlabSyntaxError(self._open[-1].line, f"this '{self._block}' has no 'end' before the next function")
        outputs = []
        if self.skip("["):
            outputs = self.parameters("]")
            self.expect("=")
        elif self.after_next.is_symbol("="):
            outputs = [self.variable()]
            self.take()
        name = self.name()
        if self._block != "methods":
            is_primary = self._outline.kind == "function" and not self._body
            name = self._name if is_primary else self.renamed(name)
        elif self.skip("."):
            name += "." + self.name()
        inputs = self.parameters(")") if self.skip("(") else []
        if not self._open:
            self._lines = self._files.setdefault(name, {})
            if self._lines:
                raise MatlabSyntaxError(keyword.line, "a function of this name is already defined", certain=True)
        self._open.append(keyword)
        results = f"[{', '.join(outputs)}] = " if outputs else ""
        return f"function {results}{name}({', '.join(inputs)}),"

    def _declaration(self) -> str:
        """A line of a `properties` or `arguments` block. Octave has no sizes, types or validators there."""
        line = self.next.line
        name = self.name() if self._block == "properties" else self.variable()
        if self.next.is_symbol("."):
            raise UnsupportedError(f"Octave has no name-value `arguments` (line {line})")
        size, kind = self._size_and_type()
        converter = kind if kind in CONVERTED_TYPES else ""
        default = self.expression().text if self.skip("=") else ""
        if self._block == "arguments":
            code = f"if ~exist('{name}', 'var'), {name} = {default}; end;" if default else ""
            return code + (f" {name} = {converter}({name});" if converter else "")
        if size and ":" not in size and not default:
            if kind not in BLANKS:
                raise UnsupportedError(f"Octave has no default for a property of type `{kind}` (line {line})")
            default = BLANKS[kind] + size
        return f"{name} = {converter}({default});" if default else f"{name};"

    def _size_and_type(self) -> tuple[str, str]:
        size = kind = ""
        if self.next.is_symbol("("):
            while not size.endswith(")") and self.next.kind != "finish":
                size += self.take().text
        if self.next.kind == "name":
            kind = self.take().text
        depth = 0
        while self.next.kind != "finish" and (depth or not (self._at_statement_end() or self.next.is_symbol("="))):
            token = self.take()
            depth += token.is_symbol("(", "{", "[") - token.is_symbol(")", "}", "]")
        return size, kind


def _joined(lines: Lines) -> str:
    return "".join(lines.get(number, "") + "\n" for number in range(1, max(lines, default=0) + 1))
