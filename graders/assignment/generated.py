"""What follows from a `rules.py` alone: a program that plays it, its rules in words, and files to start from."""

import inspect
import textwrap
from pathlib import Path

from .. import rules as public_rules
from ..engine.model.model import Model
from .model import Assignment

PROGRAM = """\
import sys
import types

rules_module = sys.modules["croupier.rules"] = types.ModuleType("croupier.rules")
sys.modules.setdefault("croupier", types.ModuleType("croupier"))
{api}
game_file = {{"__name__": "game_file"}}
exec(compile({source!r}, {file!r}, "exec"), game_file)
exec(compile({keyboard!r}, "console_game.py", "exec"), globals())


def main(arguments=None):
    play(game_file[{game!r}], {settings!r}, {intro!r}, {has_banner!r}, arguments)


if __name__ == "__main__":
    main()
"""
STARTERS = {
    "python": (
        "#",
        'import random\n\n\ndef main():\n    print({title})\n\n{steps}\n\n\nif __name__ == "__main__":\n    main()\n',
        4,
    ),
    "c": (
        "//",
        "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n\nint main(void)\n{{\n"
        "    srand((unsigned)time(NULL)); // once, so that every run is different\n    puts({title});\n\n{steps}\n"
        "    return 0;\n}}\n",
        4,
    ),
    "java": (
        "//",
        "import java.util.Random;\nimport java.util.Scanner;\n\nclass Main {{\n"
        "    public static void main(String[] args) {{\n"
        "        Random random = new Random();\n        Scanner keyboard = new Scanner(System.in);\n"
        "        System.out.println({title});\n\n{steps}\n    }}\n}}\n",
        8,
    ),
    "matlab": ("%", "rng('shuffle');  % once, so that every run is different\ndisp({title});\n\n{steps}\n", 0),
}
NOT_WORK = ("builds", "header", "prompts", "seeded", "style")


def rules_in_words(model: Model) -> str:
    """The class's docstring, or else its rules' titles."""
    titles = " ".join(f"{rule.title}." for rule in model.book.rules.values())
    return model.text(inspect.cleandoc(vars(model.book.game).get("__doc__") or titles))


def generated_program(assignment: Assignment, source: str | None = None, stands_alone: bool = False) -> str:
    """`source` replaces the rules. A program that `stands_alone` needs no Croupier, so it can be graded."""
    model = assignment.models[0]
    api = f'exec(compile({inspect.getsource(public_rules)!r}, "croupier/rules.py", "exec"), vars(rules_module))'
    program = PROGRAM.format(
        api=api,
        source=source or assignment.rules_source,
        file=model.book.file,
        keyboard=Path(__file__).with_name("console_game.py").read_text("utf-8").replace("..rules", "croupier.rules"),
        game=model.book.game.__name__,
        settings=dict(model.settings),
        intro=f"{assignment.title}\n{' '.join(rules_in_words(model).split())}",
        has_banner=any(row.id == "banner" for row in assignment.rubric),
    )
    return program if stands_alone else program.partition(api)[2]


def generated_starter(assignment: Assignment, language: str) -> str | None:
    if language not in STARTERS or not assignment.rules_file:
        return None
    mark, body, indent = STARTERS[language]
    work = [row for row in assignment.rubric if row.id not in NOT_WORK and not row.by_hand and not row.hidden]
    steps = textwrap.indent("\n".join(f"{mark} TODO: {row.title}." for row in work), " " * indent)
    header = "".join(f"{mark} {label}:\n" for label in ("Name", "Date", "Class and section", "Description"))
    quote = "'" if language == "matlab" else '"'
    return f"{header}\n{body.format(title=quote + assignment.game.upper() + quote, steps=steps)}"
