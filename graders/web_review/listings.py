"""A student's source as highlighted lines. Pygments escapes all of it."""

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from ..languages.file_kinds import kind_of
from ..reports.wording import safe_text
from ..roster.handed_in import HandedIn

LEXERS = {"c": "c", "cpp": "cpp", "header": "cpp", "python": "python", "matlab": "matlab"}
# Past these a lexer could take minutes, and no person wrote the file.
MAX_CHARACTERS, LONGEST_LINE = 60_000, 500


def highlighted(file: HandedIn) -> list[Markup]:
    text = safe_text(file.text())
    is_tame = len(text) <= MAX_CHARACTERS and max(map(len, text.split("\n"))) <= LONGEST_LINE
    name = LEXERS.get(kind_of(file.name) or "", "text") if is_tame else "text"
    marked = highlight(text, get_lexer_by_name(name, stripnl=False), HtmlFormatter(nowrap=True))
    return [Markup(line) for line in marked.removesuffix("\n").split("\n")]
