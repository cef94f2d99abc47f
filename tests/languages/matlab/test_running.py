import shutil
import subprocess

import pytest

from croupier.errors import CroupierError
from croupier.languages.base import BuildError, UnsupportedError
from croupier.terminal.transcript import Request
from support.matlab import matlab_program, play, run_matlab, shown

pytestmark = pytest.mark.needs("octave-cli")


def test_random_functions_ask_for_their_range_and_use_the_answer():
    run = run_matlab("fprintf('%d ', randi(6), randi([2 5], 1, 2), randperm(9, 3)); rand(2); randi(6, 1, 0);")
    die, pair, order, _ = run.draws
    assert [draw.request for draw in run.draws] == [
        Request("int", 1, 6, 1),
        Request("int", 2, 5, 2),
        Request("order", 0, 8, 3),
        Request("unit", 0, 1, 4),
    ]
    assert shown(run).split() == [str(n) for n in (*die.values, *pair.values, *(i + 1 for i in order.values))]


def test_seeding_is_reported():
    run = run_matlab("rng('shuffle'); rng(5); rng default; rand('seed', 7); rng(\"shuffle\"); s = rng;")
    seedings = [f"{seeding.how} {seeding.value}".strip() for seeding in run.seedings]
    assert seedings == ["window", "again", "value 5", "value 0", "value 7", "again"]


def test_a_seed_from_the_clock_follows_the_games_clock():
    with matlab_program("rng(floor(now))") as program:
        today, later = (int(play(program, clock=clock).seedings[1].value) for clock in (0, 10 * 86400))
    assert later - today in (10, 11)


def test_each_game_starts_afresh():
    with matlab_program("global n\nif isempty(n), n = 0; end\nn = n + 1; disp(n); input('');") as program:
        assert [shown(play(program)) for _ in range(2)] == ["1", "1"]


def test_input_evaluates_what_is_typed_and_asks_again_after_nonsense():
    answers = {
        "3": "3",
        "": "[]",
        "[1 3]": "1 3",
        "n + 1": "5",
        '"y"': '"y"',
        "'y'": "'y'",
    }
    complaints = {"q": "variable 'q'", "e": "variable 'e'", "1 2": "Invalid expression"}
    with matlab_program("n = 4; v = input('Go\\t100%:')") as program:
        for typed, value in answers.items():
            assert shown(play(program, typed)) == f"Go 100%: v = {value}"
        for typed, complaint in complaints.items():
            run = play(program, typed)
            assert (run.state, run.lacks) == ("waiting", "")
            assert complaint in shown(run)
            assert shown(run).endswith("Go 100%:")


def test_text_input_and_a_bare_pause_each_take_a_line():
    run = run_matlab('pause; name = input("Name " + 1 + "? ", "s"); fprintf([name \'\\n!\'])', "", "1 + 1")
    assert (run.state, run.echoed()) == ("exited", "\nName 1? 1 + 1\n1 + 1\n!")


def test_dialogs_are_played_as_text_and_cannot_cause_a_fail():
    code = "c = menu('Pick', 'a', 'b'); n = inputdlg('Name'); uiwait(msgbox([n{1} questdlg('Sure?') num2str(c)]))"
    run = run_matlab(code, "2", "Al", "1")
    assert shown(run).endswith("AlYes2")
    assert "menu" in run.lacks


def test_drawing_is_noted_and_skipped():
    run = run_matlab("f = figure; f.Color = 'r'; imshow(imread('no.png')); title(\"a\"); axis off; sound(1); disp(1)")
    assert (run.state, run.pictures, run.lacks, shown(run)) == ("exited", True, "", "1")
    assert not run_matlab("figure; close all").pictures


def test_a_gap_that_the_program_catches_is_still_reported():
    run = run_matlab("try, categorical(1); catch, disp('no'); end")
    assert shown(run) == "no"
    assert "categorical" in run.lacks


def test_wide_characters_print_and_their_length_is_never_the_students_fault():
    run = run_matlab("disp(['┌─┐'; '│é│']); art = blanks(3); art(1:3) = '┌─┐';")
    assert (shown(run), run.state) == ("┌─┐ │é│", "unclear")


def test_several_files_with_awkward_names():
    others = {
        "deal.m": "function n = deal(n)\nn = helper(n);\nfunction n = helper(n)\nn = n * 2;",
        "setup.m": "z = helper();\nfunction n = helper()\nn = 5;\nend",
        "lib/score (1).m": "function s = otherName(d)\ns = d + 1;\nend",
        "draft.m": "if (",
    }
    code = "run('setup.m'); score = score(deal(z)); disp(score); draft = 1; disp(extractBefore('ab', 'b'))"
    assert shown(run_matlab(code, others=others, name="my game-2.m")) == "11 a"


def test_a_script_named_after_a_function_can_still_call_it():
    assert shown(run_matlab("disp(sort([2 1]))", name="sort.m")) == "1 2"


def test_a_class():
    player = """classdef Player < handle
        properties
            name string = "nobody"
            score (1,1) double
        end
        methods
            function obj = Player(name)
                obj.name = name;
            end
            function add(obj, points)
                obj.score = obj.score + points;
            end
        end
    end"""
    code = 'p = Player("Al"); p.add(2); add(p, 3); disp(p.name + p.score)'
    assert shown(run_matlab(code, others={"Player.m": player})) == "Al5"


def test_a_mat_file_is_found_whatever_its_case(tmp_path):
    save = "cards = [4 5]; table = 6; save('-v7', 'Deck.mat', 'cards', 'table')"
    subprocess.run(["octave-cli", "--norc", "--eval", save], cwd=tmp_path, check=True, capture_output=True)
    code = 'load deck; s = load("Deck.mat"); save kept cards; clear cards; load kept; disp([cards s.cards table])'
    assert shown(run_matlab(code, folder=tmp_path)) == "4 5 4 5 6"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("x = 1;\nfor i = 1:3\n  if i > 1\nend", "game.m, line 2: this 'for' has no 'end'"),
        ("x = 1;\ndisp('a)", "game.m, line 2: the quoted text is not closed"),
        ("x = (1 + 2;", "game.m, line 1: expected ')'"),
        ("x = 1;\nif x = 1\nend", "game.m, line 2: '=' assigns"),
        ("helper", "helper.m, line 2: this 'end' has nothing to close"),
    ],
)
def test_a_syntax_error_names_the_file_and_line(code, message):
    with pytest.raises(BuildError) as refusal:
        run_matlab(code, others={"helper.m": "x = 1;\nend"})
    assert str(refusal.value).startswith(message)


@pytest.mark.parametrize(
    ("code", "feature"),
    [
        ("x = 1;\nx += 1;", "line 2"),
        ("f()\nfunction f(options)\narguments\noptions.n = 1\nend\nend", "name-value"),
        ("x = " + "(" * 500 + "1" + ")" * 500, "nests brackets"),
    ],
    ids=["octave's own", "matlab's own", "nesting"],
)
def test_syntax_that_a_person_must_judge(code, feature):
    with pytest.raises(UnsupportedError, match=feature):
        run_matlab(code)


def test_without_octave_the_error_says_how_to_get_it(monkeypatch):
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name, **more: None if name == "octave-cli" else which(name, **more))
    with pytest.raises(CroupierError, match="apt install octave"):
        run_matlab("disp(1)")


@pytest.mark.parametrize(
    ("code", "state"),
    [("for k = 1:1e9\nend", "unclear"), ("k = 0;\nwhile k < 900000000\nk = k + 1;\nend", "unclear"),
     ("while true\nend", "spinning")],
)  # fmt: skip
def test_a_long_count_is_not_taken_for_an_endless_loop(code, state, monkeypatch):
    monkeypatch.setattr("croupier.languages.matlab.building.CPU_SECONDS", 0.2)
    assert run_matlab(code).state == state
