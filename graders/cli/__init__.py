"""The `croupier` command: arguments in, a call, output out.

Each command imports what it needs when it runs. That keeps start-up short, and keeps POSIX-only modules off Windows.
"""

import gc
import io
import os
import sys
from typing import NoReturn

import click

from ..errors import CroupierError
from . import checking, classes, course, machine, packing
from .arguments import INTERRUPTED

commands = click.Group(
    help="Play a console game, and grade anyone's version of it.\n\n"
    "ASSIGNMENT is fifty, war, yahtzee, pig, craps, guess, or the folder of a variant or of your own game. "
    "PATH is a file, a folder or a zip.",
    commands=[
        packing.demo,
        course.play,
        course.manual,
        course.start,
        checking.check,
        checking.replay,
        classes.grade,
        classes.review,
        course.new,
        checking.verify,
        course.handout,
        packing.export,
        machine.doctor,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)
click.version_option(package_name="croupier", prog_name="croupier", message="%(prog)s %(version)s")(commands)


def main() -> None:
    gc.set_threshold(100_000)  # start-up and play make many small objects, and few cycles
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a student's text may not fit this terminal's encoding
    try:
        _leave(commands.main(prog_name="croupier", standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(INTERRUPTED)
    except (CroupierError, OSError) as error:
        print(f"croupier: {error}", file=sys.stderr)
        sys.exit(2)


def _leave(status: int) -> NoReturn:
    """Without freeing each object first, which takes as long as two games."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.flush()
    os._exit(status)
