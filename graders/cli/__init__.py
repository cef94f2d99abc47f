"""The `croupier` command: arguments in, a call, output out.

Each command imports what it needs when it runs. That keeps start-up short, and keeps POSIX-only modules off Windows.
"""

import io
import sys

import typer

from ..errors import CroupierError
from . import checking, classes, course, machine, packing

app = typer.Typer(
    help="Play Fifty, War and Yahtzee, and grade anyone's version of them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(packing.demo)
app.command()(course.play)
app.command()(course.manual)
app.command()(checking.check)
app.command()(checking.replay)
app.command()(classes.grade)
app.command()(classes.review)
app.command()(course.new)
app.command()(course.handout)
app.command()(packing.export)
app.command()(machine.doctor)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a student's text may not fit this terminal's encoding
    try:
        app(prog_name="croupier")
    except (CroupierError, OSError) as error:
        print(f"croupier: {error}", file=sys.stderr)
        sys.exit(2)
