"""`croupier manual`: the manuals and the default handouts, in the terminal."""

from pathlib import Path

import click
from rich.console import Console
from rich.markdown import Markdown
from rich.table import Table

from .assignment.bundled import bundled_folder
from .assignment.validation import choose

WIDEST_PAGE = 120


def topics() -> dict[str, Path]:
    manuals = {page.stem: page for page in sorted(bundled_folder("manuals").glob("*.md"))}
    handouts = sorted(bundled_folder("assignments").glob("*/handout.md"))
    return manuals | {f"{page.parent.name}-handout": page for page in handouts}


def show_topics() -> None:
    table = Table("Topic", "Page", box=None, pad_edge=False)
    for topic, page in topics().items():
        table.add_row(topic, _title(page))
    console = Console(markup=False, highlight=False)
    console.print(table)
    console.print("\nTo read one: croupier manual TOPIC")


def show_manual(topic: str) -> None:
    pages = topics()
    page = pages[choose(topic.removesuffix(".md"), pages, f"there is no manual `{topic}`")]
    console = Console()
    text = page.read_text(encoding="utf-8")
    with console.capture() as capture:
        console.print(Markdown(text, hyperlinks=False), width=min(console.width, WIDEST_PAGE))
    shown = capture.get()
    if console.is_terminal and not console.is_dumb_terminal and shown.count("\n") >= console.height:
        click.echo_via_pager(shown)
    else:
        console.file.write(shown)


def _title(page: Path) -> str:
    lines = page.read_text(encoding="utf-8").splitlines()
    return next((line.lstrip("# ") for line in lines if line.startswith("#")), page.stem)
