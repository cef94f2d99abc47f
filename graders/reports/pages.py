"""What every page shares: templates that escape all that they are given."""

import re
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from ..languages import LANGUAGE_NAMES
from ..results import TranscriptLine
from .pictures import with_pictures
from .wording import LINE_MARKS, STATUS_LABELS, counted, points_earned, safe_text, status_label, typed_text

STATUS_MARKS = {"pass": "✓", "fail": "✗", "blocked": "–", "review": "?"}
# A row of a die, a card or a table, which loses its shape if it wraps.
DRAWING = re.compile(r"[\u2500-\u259f]|[|].*[|]|[-=_*#+.o●•]{3}|\S {3,}\S|^\W*$")


def _printable(value: object) -> object:
    return safe_text(value) if isinstance(value, str) and not isinstance(value, Markup) else value


TEMPLATE_OPTIONS: dict[str, Any] = {
    "autoescape": True,
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "finalize": _printable,
}


@cache
def page_template(name: str) -> Template:
    environment = Environment(loader=PackageLoader("croupier.reports"), **TEMPLATE_OPTIONS)
    environment.globals.update(
        labels=STATUS_LABELS, marks=STATUS_MARKS, line_marks=LINE_MARKS, languages=LANGUAGE_NAMES
    )
    environment.filters.update(
        counted=counted, earned=points_earned, label=status_label, with_code=_with_code, typed=typed_text
    )
    environment.filters["with_pictures"] = with_pictures
    environment.tests["drawn"] = _is_drawn
    return environment.get_template(name)


def _with_code(text: str) -> Markup:
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(safe_text(text)))))


def _is_drawn(line: TranscriptLine) -> bool:
    return line.typed is None and not line.aside and bool(DRAWING.search(line.shown.replace("...", "")))
