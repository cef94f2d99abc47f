"""Two games that were written from the manual alone grade right and faulty programs rightly."""

import tomllib

import pytest

from support.samples import PROGRAMS, grade, write_program, wrong_verdicts

GAMES = sorted((PROGRAMS / "own-games").iterdir())


def cases():
    for game in GAMES:
        for index, case in enumerate(tomllib.loads((game / "cases.toml").read_text("utf-8"))["case"]):
            marks = [pytest.mark.corpus] * (index != 1) + [pytest.mark.needs("gcc")] * case["source"].endswith(".c")
            yield pytest.param(game, case, id=f"{game.name}/{case['name']}", marks=marks)


@pytest.mark.parametrize(("game", "case"), list(cases()))
def test_verdicts_match_the_labels(game, case, tmp_path):
    program = write_program(game / case["source"], tmp_path, case.get("edits", []))
    assert wrong_verdicts(grade(game, program), case) == {}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_rules_are_short(game):
    assert len((game / "rules.py").read_text("utf-8").splitlines()) < 60
