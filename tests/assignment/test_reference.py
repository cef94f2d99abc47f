"""Every setting reaches the reference game."""

import io
import random

import msgspec
import pytest
from msgspec import inspect as types

from croupier.assignment.bundled import bundled_games
from croupier.assignment.loading import load_assignment
from croupier.assignment.reference import reference_source, run_reference
from croupier.games import GAMES
from support.course import BANNER, REFERENCE, reference_module, variant


def other_values(kind, default):
    """Each value that asks for something that the default reference does not do."""
    if isinstance(kind, types.LiteralType):
        return [value for value in kind.values if value != default]
    return [] if isinstance(kind, types.BoolType) else [1 if default == 3 else 42]


def changes(settings, table="rules"):
    for field in types.type_info(type(settings)).fields:
        default = getattr(settings, field.name)
        if isinstance(default, msgspec.Struct):
            yield from changes(default, f"{table}.{field.name}")
        else:
            yield from ((f"{table}.{field.name}", value) for value in other_values(field.type, default))


@pytest.mark.parametrize("game", bundled_games())
def test_the_default_assignment_leaves_the_reference_as_it_is(game):
    assert reference_source(load_assignment(game)) == (REFERENCE / f"{game}.py").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", ["fifty", *GAMES])
def test_every_setting_is_written_into_the_reference(game, tmp_path):
    always_followed = {"enter_alone", "quit_winner", "positions", "second_question"}
    fifty = [("rules.target", 42), *((f"rules.double_{face}", 42) for face in range(1, 7))]
    for key, value in changes(GAMES[game].rules()) if game in GAMES else fifty:
        value = {"rules.turns": 5, "rules.codes.threes": 42}.get(key, value)
        _, constant, *entry = key.split(".")
        setting = getattr(reference_module(variant(tmp_path, game, f"{key} = {value!r}")), constant.upper())
        if not always_followed.intersection(entry):
            assert (setting[entry[0]] if entry else setting) == value


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    def play(game, settings, keys, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO(keys))
        run_reference(variant(tmp_path, game, settings), list(arguments))
        return capsys.readouterr().out

    return play


@pytest.mark.parametrize("game", ["fifty", *GAMES])
def test_the_banner_can_be_off(play, game):
    assert play(game, 'banner = "exact"', "q\n").endswith(BANNER)
    assert "*" not in play(game, 'banner = "off"', "q\n")


def test_fifty_plays_to_another_target(play):
    printed = play("fifty", "rules.target = 7\nrules.double_6 = 9", "\n", "--seed=1288")
    assert "Player 1 wins with a final score of 9." in printed


def test_war_can_wait_at_each_step(play):
    printed = play("war", 'rules.readings.war_keys = "each-step"', "1\n1\n1\n1\nx\n", "--seed=3")
    assert printed.count("Type 1 to fight the war") == 2
    assert "Game stopped. Player 1 has 26 cards" in printed


def test_a_won_pile_is_shuffled_and_waits_for_the_hand_to_run_out(play):
    def second_players_cards(reading):
        settings = f'rules.face_down = 0\nrules.readings.won_cards = "{reading}"'
        lines = play("war", settings, "1\n" * 45, "--seed=1").splitlines()
        return [line for line in lines if line.startswith("Player 2 plays")]

    bottom, pile = second_players_cards("bottom"), second_players_cards("won-pile")
    assert bottom[:26] == pile[:26]
    assert set(bottom[26:32]) != set(pile[26:32])


@pytest.mark.parametrize(
    ("settings", "codes", "total"),
    [
        ("", [15, 17, 15], 250),
        ("", [17, 15, 19, 6], 80),
        ('readings.skip = "plays-again"', [19, 15, 19, 6, 16], 110),
        ('readings.yahtzee_bonus = "automatic"', [15, 17, 15, 6, 13], 280),
        ('readings.chance_code = "swapped"', [15, 16, 16], 180),
        ('readings.misfit = "refused"', [1, 13, 6, 10, 11], 90),
        ('readings.upper_bonus = "paid"\nvalues.upper_bonus_from = 30', [6, 1, 2], 65),
        ("codes.sixes = 60\nvalues.yahtzee = 7\nvalues.yahtzee_bonus = 11", [6, 60, 15, 17], 48),
    ],
)
def test_three_turns_of_five_sixes(tmp_path, monkeypatch, capsys, settings, codes, total):
    monkeypatch.setattr(random, "randint", lambda low, high: 6)
    assignment = variant(tmp_path, "yahtzee", f"[rules]\nturns = 3\n{settings}")
    left = iter(codes)
    run_reference(assignment, ["--players=1"], input=lambda question: str(next(left)) if "code" in question else "")
    assert f"Final totals: Player 1 has {total}." in capsys.readouterr().out
    assert list(left) == []
