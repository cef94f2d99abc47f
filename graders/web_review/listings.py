"""A student's source as highlighted lines. Pygments escapes all of it."""

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.special import TextLexer

from ..languages import LANGUAGES
from ..languages.file_kinds import HEADER, kind_of
from ..reports.wording import safe_text
from ..roster.handed_in import HandedIn

# Past these a lexer could take minutes, and no person wrote the file.
MAX_CHARACTERS, LONGEST_LINE = 60_000, 500


def highlighted(file: HandedIn) -> list[Markup]:
    text = safe_text(file.text())
    is_tame = len(text) <= MAX_CHARACTERS and max(map(len, text.split("\n"))) <= LONGEST_LINE
    kind = kind_of(file.name)
    lexer = LANGUAGES["cpp" if kind == HEADER else kind].lexer() if kind and is_tame else TextLexer()
    lexer.stripnl = False  # or the lines would get other numbers than in the student's editor
    marked = highlight(text, lexer, HtmlFormatter(nowrap=True))
    return [Markup(line) for line in marked.removesuffix("\n").split("\n")]
