"""The handout that follows from an assignment, as Markdown or as a page to print."""

import re
import sys
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from markdown_it import MarkdownIt

from ..engine.model.plans import plan_for
from ..languages import LANGUAGE_NAMES
from ..reports.readings import SENTENCES
from .bundled import bundled_assignment_file
from .generated import rules_in_words
from .model import Assignment
from .sample_game import sample_game

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=select_autoescape(["html"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def _literal(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&#|]", r"\\\g<0>", text)


TEMPLATES.filters["literal"] = _literal


def handout_markdown(assignment: Assignment) -> str:
    model, sample = next(iter(assignment.models), None), sample_game(assignment)
    own = [] if assignment.has_own_rules else [f"{assignment.game}.md"]
    chance = next(ask for ask in plan_for(model).search.asks if ask.is_chance) if model else None
    readings = model.book.readings if model else {}
    return TEMPLATES.select_template([*own, "any_game.md"]).render(
        assignment=assignment,
        title=_literal(assignment.title),
        rules=model.game_at(model.start) if model else assignment.rules,
        rules_in_words=rules_in_words(model) if model else "",
        chance=chance,
        lowest=chance.options[0] if chance and chance.kind == "secret" else 1,
        messages=list(model.words) if model else [],
        open_readings={name: each for name, each in readings.items() if assignment.rules.as_table()[name] == "any"},
        sentences=SENTENCES,
        checks={row.id for row in assignment.rubric},
        languages=[LANGUAGE_NAMES[language] for language in assignment.languages],
        sample=sample.text,
        seed=sample.seed,
        argument=assignment.game if assignment.file == bundled_assignment_file(assignment.game) else "FOLDER",
    )


def print_handout(assignment: Assignment) -> None:
    """A letter that the output cannot encode becomes a character reference, which Markdown reads as that letter."""
    encoding = sys.stdout.encoding
    print(handout_markdown(assignment).encode(encoding, "xmlcharrefreplace").decode(encoding), end="")


def handout_html(assignment: Assignment) -> str:
    body = MarkdownIt("commonmark", {"html": False}).enable("table").render(handout_markdown(assignment))
    return TEMPLATES.get_template("page.html").render(title=assignment.title, body=body)
