"""The commands that grade nothing, and so work on every platform."""

import shlex
from pathlib import Path

import click

from .arguments import PATH


@click.command()
@click.argument("assignment")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same game.")
@click.option("--players", type=click.IntRange(1, 20), metavar="N", help="Yahtzee: 2 unless given.")
@click.option("--rules", type=click.Choice(["course", "official"]), help="Yahtzee: official is the boxed game.")
def play(assignment: str, seed: int | None, players: int | None, rules: str | None) -> None:
    """Play the reference game, under a variant's rules if you name its folder."""
    from ..assignment.loading import load_assignment
    from ..assignment.playing import play_reference

    play_reference(load_assignment(assignment), seed=seed, players=players, rules=rules)


@click.command()
@click.argument("topic", required=False)
def manual(topic: str | None) -> None:
    """Show a manual or a handout. With no TOPIC, list them."""
    from ..manual_pages import show_manual, show_topics

    if topic is None:
        show_topics()
    else:
        show_manual(topic)


@click.command()
@click.argument("assignment")
@click.option("--language", metavar="NAME", help="Needed unless the assignment takes only one.")
@click.option("--out", type=PATH, default=".", metavar="DIR", help="The folder to write in. Default: this one.")
def start(assignment: str, language: str | None, out: Path) -> None:
    """Write a starter file to begin your program from."""
    from ..assignment.loading import load_assignment
    from ..starters import write_starter

    written = write_starter(load_assignment(assignment), language, out)
    print(f"Wrote {', '.join(map(str, written))}. Work through its TODO lines. To see what to do next:")
    print(f"  {shlex.join(['croupier', 'check', assignment, str(written[0])])}")


@click.command()
@click.argument("game")
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--rules", "with_rules", is_flag=True, help="Also copy its rules.py, to make a game of your own.")
def new(game: str, folder: Path, with_rules: bool) -> None:
    """Start your own variant of a game: write a commented assignment.toml to edit."""
    from ..assignment.creating import create_variant

    for file in create_variant(game, folder, with_rules):
        print(f"Wrote {file}")
    print("Edit it, and give its folder to play, handout, check or grade in place of the game's name.")


@click.command()
@click.argument("assignment")
@click.option("--html", type=PATH, metavar="FILE", help="Write a page to print instead.")
def handout(assignment: str, html: Path | None) -> None:
    """Print the students' handout as Markdown: rules, requirements, a sample game and the rubric."""
    from ..assignment.handout import handout_html, print_handout
    from ..assignment.loading import load_assignment

    if html is None:
        print_handout(load_assignment(assignment))
    else:
        html.write_text(handout_html(load_assignment(assignment)), encoding="utf-8")
        print(f"Wrote {html}")
