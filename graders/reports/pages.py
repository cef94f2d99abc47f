"""What every page shares: templates that escape all that they are given."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from ..languages import LANGUAGE_NAMES
from .wording import STATUS_LABELS, counted, points_earned, safe_text, status_label, typed_text

STATUS_MARKS = {"pass": "✓", "fail": "✗", "blocked": "–", "review": "?"}


@cache
def page_template(name: str) -> Template:
    environment = Environment(
        loader=PackageLoader("croupier.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_printable,
    )
    environment.globals.update(labels=STATUS_LABELS, marks=STATUS_MARKS, languages=LANGUAGE_NAMES)
    environment.filters.update(counted=counted, earned=points_earned, label=status_label, typed=typed_text)
    return environment.get_template(name)


def _printable(value: object) -> object:
    return safe_text(value) if isinstance(value, str) and not isinstance(value, Markup) else value
