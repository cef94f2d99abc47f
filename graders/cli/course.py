"""The commands that grade nothing, and so work on every platform."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from .arguments import AssignmentName


class YahtzeeRuleSet(StrEnum):
    course = "course"
    official = "official"


def play(
    assignment: AssignmentName,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same number gives the same game.")] = None,
    players: Annotated[int | None, typer.Option(metavar="N", min=1, max=20, help="Yahtzee: 2 unless given.")] = None,
    rules: Annotated[YahtzeeRuleSet | None, typer.Option(help="Yahtzee: official is the boxed game.")] = None,
) -> None:
    """Play the reference game, under a variant's rules if you name its folder."""
    from ..assignment.loading import load_assignment
    from ..assignment.playing import play_reference

    play_reference(load_assignment(assignment), seed=seed, players=players, rules=rules)


def manual(
    topic: Annotated[str | None, typer.Argument(metavar="[TOPIC]", help="Leave it out to list the topics.")] = None,
) -> None:
    """Show a manual or a handout."""
    from ..manual_pages import show_manual, show_topics

    if topic is None:
        show_topics()
    else:
        show_manual(topic)


def new(
    game: Annotated[str, typer.Argument(metavar="GAME", help="fifty, war or yahtzee.")],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder for your variant.")],
) -> None:
    """Start your own variant of a game: write a commented assignment.toml to edit."""
    from ..assignment.creating import create_variant

    print(f"Wrote {create_variant(game, folder)}")
    print("Edit it, and give its folder to play, handout, check or grade in place of the game's name.")


def handout(
    assignment: AssignmentName,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a page to print instead.")] = None,
) -> None:
    """Print the students' handout as Markdown: rules, requirements, a sample game and the rubric."""
    from ..assignment.handout import handout_html, print_handout
    from ..assignment.loading import load_assignment

    if html is None:
        print_handout(load_assignment(assignment))
    else:
        html.write_text(handout_html(load_assignment(assignment)), encoding="utf-8")
        print(f"Wrote {html}")
