"""Read one MATLAB expression, and write it as Octave code that means the same."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..base import UnsupportedError
from . import vocabulary
from .lexer import MatlabSyntaxError, Token

MOST_NESTING = 40
BINARY = ("+", "-", "*", "/", "\\", "^", ".*", "./", ".\\", ".^", ":", "<", "<=", ">", ">=", "==", "~=", "&", "|")
# Octave's characters are bytes. These take one spare control code each, so that a row of them can be indexed.
# shims/console/croupier_glyphs.m has the same table.
GLYPHS = str.maketrans(dict(zip("♠♡♢♣♤♥♦♧⚀⚁⚂⚃⚄⚅●○•", map(chr, [*range(14, 27), *range(28, 32)]), strict=True)))
CONVERSION = re.compile(r"%[-+ \d]*+([difgs%])")
PLAIN_FORMAT = re.compile(rf"(?>(?:[^%\\]|\\[nt\\]|{CONVERSION.pattern})*)")


class Code(NamedTuple):
    text: str
    shape: Literal["target", "targets", "chars", "string", "range", "truth", "other"] = "other"
    roots: tuple[str, ...] = ()  # the variables that assigning to it would set
    value: str = ""  # of quoted text
    quicker: str = ""  # the same call, for where its result is not used

    @property
    def plain(self) -> str:
        """The same, with a double-quoted literal left as characters, which is quicker."""
        return quoted(self.value) if self.shape == "string" else self.text


@dataclass
class Usage:
    """The names in a file, as the student spelt them."""

    mentioned: set[str] = field(default_factory=set)
    called: set[str] = field(default_factory=set)
    assigned: set[str] = field(default_factory=set)


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''").translate(GLYPHS) + "'"


class ExpressionReader:
    def __init__(self, tokens: list[Token], renames: Mapping[str, str]) -> None:
        self.usage = Usage()
        self._tokens = tokens
        self._renames = renames
        self._at = self._depth = 0

    @property
    def next(self) -> Token:
        return self._tokens[self._at]

    @property
    def after_next(self) -> Token:
        return self._tokens[min(self._at + 1, len(self._tokens) - 1)]

    def take(self) -> Token:
        token = self.next
        self._at += token.kind != "finish"
        return token

    def skip(self, *symbols: str) -> bool:
        found = self.next.is_symbol(*symbols)
        self._at += found
        return found

    def expect(self, symbol: str) -> None:
        if not self.skip(symbol):
            raise self.surprise(f"'{symbol}'")

    def name(self) -> str:
        if self.next.kind != "name":
            raise self.surprise("a name")
        return self.take().text

    def renamed(self, name: str) -> str:
        self.usage.mentioned.add(name)
        return self._renames.get(name, name)

    def surprise(self, wanted: str) -> MatlabSyntaxError:
        token = self.next
        found = {"newline": "the end of the line", "finish": "the end of the file"}.get(token.kind, f"'{token.text}'")
        return MatlabSyntaxError(token.line, f"expected {wanted}, but found {found}")

    def expression(self, in_row: bool = False) -> Code:
        """`in_row`: directly inside [] or {}, where a space can part two elements."""
        self._depth += 1
        if self._depth > MOST_NESTING:
            raise UnsupportedError(f"line {self.next.line} nests brackets more than {MOST_NESTING} deep")
        code = self._short_circuit("||", lambda: self._short_circuit("&&", lambda: self._chain(in_row)))
        self._depth -= 1
        return code

    def call(self, name: str, arguments: list[Code]) -> Code:
        function = self.renamed(name)
        self.usage.called.add(name)
        texts = [argument.text for argument in arguments]
        if name in vocabulary.NAMES_VARIABLES:
            texts = [self._variable_name(name, argument) for argument in arguments]
        elif name in vocabulary.REDUCTIONS and any(argument.value in ("all", "omitnan") for argument in arguments):
            function, texts = "croupier_reduce", [f"@{function}", *(argument.plain for argument in arguments)]
        elif name in vocabulary.TAKES_LITERALS_AS_CHARS and function in (name, vocabulary.SHIM + name):
            texts = [argument.plain for argument in arguments]
        if self._takes_path(name, arguments):
            texts[0] = f"croupier_file(croupier_plain({texts[0]}))"
        if function == vocabulary.SHIM + "sprintf" and (plain := _plain_format(arguments, texts)):
            filled = f"croupier_fill({plain})"
            return Code(f"string({filled})" if arguments[0].shape == "string" else filled, "target", (name,))
        quicker = _quick_output(function, arguments, texts)
        return Code(f"{function}({', '.join(texts)})", "target", (name,), quicker=quicker)

    def _takes_path(self, function: str, arguments: list[Code]) -> bool:
        """`type` and `dir` may be the student's own arrays, whose indices pass through unchanged."""
        if not arguments or arguments[0].value == "all" or re.search(r"^:$|\bend\b", arguments[0].text):
            return False
        if function == "exist":
            return "." in arguments[0].value or arguments[-1].value in ("file", "dir")
        return function in vocabulary.OPENS_FILES and function not in (*self._renames, *self.usage.assigned)

    def _variable_name(self, function: str, argument: Code) -> str:
        if argument.shape not in ("chars", "string"):
            return argument.text if argument.text == ":" else f"croupier_plain({argument.text})"
        renames = self._renames if function in ("clear", "clearvars", "exist") else {}
        return quoted(renames.get(argument.value, argument.value))

    def _short_circuit(self, operator: str, read_operand: Callable[[], Code]) -> Code:
        operands = [read_operand()]
        while self.skip(operator):
            operands.append(read_operand())
        if len(operands) == 1:
            return operands[0]
        # Octave takes any array here. MATLAB stops with an error.
        texts = (code.text if _is_truth(code) else f"croupier_truth({code.text})" for code in operands)
        return Code(f" {operator} ".join(texts), "truth")

    def _chain(self, in_row: bool) -> Code:
        """Operands and the operators between them, whose precedence the two languages share."""
        operands, operators = [self._operand(in_row)], []
        while self.next.is_symbol(*BINARY):
            if in_row and self.next.is_symbol("+", "-") and self.next.spaced and not self.after_next.spaced:
                break
            operators.append(self.take().text)
            operands.append(self._operand(in_row))
        if not operators:
            return operands[0]
        if operands[0].shape == "string" and set(operators) == {"+"}:
            return Code(f"croupier_plus({', '.join(code.plain for code in operands)})")
        rest = (f" {operator} {code.text}" for operator, code in zip(operators, operands[1:], strict=True))
        return Code(operands[0].text + "".join(rest), "range" if ":" in operators else "other")

    def _operand(self, in_row: bool) -> Code:
        signs = []
        while self.next.is_symbol("+", "-", "~"):
            signs.append(self.take().text)
        code = self._with_suffixes(self._primary(in_row), in_row)
        if not signs:
            return code
        return Code(" ".join([*signs, code.text]), "truth" if signs == ["~"] and _is_truth(code) else "other")

    def _primary(self, in_row: bool) -> Code:
        token = self.next
        if token.kind == "name":
            return self._named(in_row)
        if token.kind == "number":
            return Code(self.take().text)
        if token.kind == "chars":
            return Code(quoted(self.take().text), "chars", value=token.text)
        if token.kind == "string":
            return Code(f"string({quoted(self.take().text)})", "string", value=token.text)
        if self.skip("("):
            inner = self.expression()
            self.expect(")")
            return Code(f"({inner.text})", "truth" if _is_truth(inner) else "other")
        if self.skip("[", "{"):
            return self._array(token)
        if self.skip("@"):
            return self._handle(in_row)
        raise self.surprise("a value")

    def _named(self, in_row: bool) -> Code:
        name = self.take().text
        if self.next.is_symbol(".") and (dotted := vocabulary.DOTTED.get(f"{name}.{self.after_next.text}")):
            self._at += 2
            return Code(dotted)
        if self.next.is_symbol("@") and not self.next.spaced:
            self.take()
            return Code(f"{name}@{self.name()}")
        if self.next.is_symbol("(") and not (in_row and self.next.spaced):
            self.take()
            return self.call(name, self._arguments(")"))
        return Code(self.renamed(name), "target", (name,))

    def _with_suffixes(self, code: Code, in_row: bool) -> Code:
        while not (in_row and self.next.spaced):
            if self.next.is_symbol("'", ".'"):
                code = Code(code.text + self.take().text)
            elif self.next.is_symbol("(", "{") and (code.shape == "target" or not self.next.spaced):
                opener = self.take().text
                closer = ")" if opener == "(" else "}"
                inside = ", ".join(argument.text for argument in self._arguments(closer))
                code = Code(f"{code.text}{opener}{inside}{closer}", "target", code.roots)
            elif self.skip("."):
                member = f"(char({self._primary(False).text}))" if self.next.is_symbol("(") else self.name()
                code = Code(f"{code.text}.{member}", "target", code.roots)
            else:
                break
        return code

    def _arguments(self, closer: str) -> list[Code]:
        arguments: list[Code] = []
        while not self.skip(closer):
            if arguments and not self.skip(","):
                raise self.surprise(f"',' or '{closer}'")
            if self.next.kind == "name" and self.after_next.is_symbol("="):
                option = self.take().text
                self.take()
                arguments.append(Code(quoted(option), "chars", value=option))
            arguments.append(Code(":") if self.skip(":") else self.expression())
        return arguments

    def _array(self, opener: Token) -> Code:
        closer = "]" if opener.text == "[" else "}"
        rows: list[list[Code]] = [[]]
        while not self.skip(closer):
            if self.next.kind == "finish":
                raise MatlabSyntaxError(opener.line, f"this '{opener.text}' is never closed")
            if self.next.kind == "newline" or self.next.is_symbol(";"):
                self.take()
                rows.append([])
            elif self.next.is_symbol("~") and self.after_next.is_symbol(",", "]"):
                rows[-1].append(Code(self.take().text, "target"))
            elif not self.skip(","):
                rows[-1].append(self.expression(in_row=True))
        text = opener.text + "; ".join(", ".join(code.text for code in row) for row in rows if row) + closer
        if closer == "]" and len(rows) == 1 and {code.shape for code in rows[0]} == {"target"}:
            return Code(text, "targets", tuple(root for code in rows[0] for root in code.roots))
        return Code(text)

    def _handle(self, in_row: bool) -> Code:
        if self.skip("("):
            return Code(f"(@({', '.join(self.parameters(')'))}) {self.expression(in_row).text})")
        path = [self.name()]
        self.usage.called.add(path[0])
        while self.skip("."):
            path.append(self.name())
        return Code("@" + ".".join([self.renamed(path[0]), *path[1:]]))

    def parameters(self, closer: str) -> list[str]:
        names = []
        while not self.skip(closer):
            names.append("~" if self.skip("~") else self.variable())
            self.skip(",")
        return names

    def variable(self) -> str:
        """A name that is being declared."""
        name = self.name()
        self.usage.assigned.add(name)
        return self.renamed(name)


def _quick_output(function: str, arguments: list[Code], texts: list[str]) -> str:
    """A game prints thousands of lines, and each step of a shim costs. Most have a literal that needs no care."""
    if not arguments or arguments[0].shape not in ("chars", "string"):
        return ""
    literal = arguments[0].value
    is_alone = len(arguments) == 1 and literal and literal == literal.translate(GLYPHS)
    if function == vocabulary.SHIM + "disp" and is_alone:
        return f"disp({texts[0]})"
    if function != vocabulary.SHIM + "fprintf" or not (plain := _plain_format(arguments, texts)):
        return ""
    return f"fprintf({texts[0]})" if is_alone else f"croupier_print({plain})"


def _plain_format(arguments: list[Code], texts: list[str]) -> str:
    """The arguments of croupier_fill.m, where the first of these is a format that Octave reads as MATLAB does."""
    if not (arguments and (literal := arguments[0].value) and PLAIN_FORMAT.fullmatch(literal)):
        return ""
    is_text = ["0", *(str(int(kind == "s")) for kind in CONVERSION.findall(literal) if kind != "%")]
    return ", ".join([str(literal.count(".")), f"[{', '.join(is_text)}]", arguments[0].plain, *texts[1:]])


def _is_truth(code: Code) -> bool:
    """Whether it is sure to be one true or false."""
    return code.shape == "truth" or (code.shape == "target" and code.text.startswith(("isempty(", "isequal(")))
