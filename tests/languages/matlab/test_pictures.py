"""Dice that are shown as pictures, and the data files that an assignment supplies."""

import shutil

import pytest
from msgspec.structs import replace

from croupier.assignment.creating import create_variant
from croupier.assignment.loading import load_assignment
from croupier.grading import grade_submission
from croupier.languages.submission import open_submission
from croupier.reports.pictures import with_pictures
from croupier.roster.classroom import grade_class
from croupier.roster.digests import assignment_digest
from croupier.terminal.access import closed
from support.breadth import further
from support.course import REFERENCE
from support.matlab import run_matlab, shown, snippet_runner
from support.samples import write_program

pytestmark = pytest.mark.needs("octave-cli")

COLOURED = "d = arrayfun(@(k) k * reshape(1:90, 5, 6, 3), (1:6)', 'UniformOutput', false); save pics d; load pics; "
PICTURES = {
    "load Dice; imshow([Dice{[3 5]}], 'InitialMagnification', 'fit'); title(\"Al\")": "Picture: ⚂ ⚄ Al",
    "s = load('DICE.mat'); imshow([s.Dice{1:2}; s.Dice{[6 6]}])": "Picture: ⚀ ⚁ ⚅ ⚅",
    "load Dice; imshow([Dice{4}, zeros(60, 7), Dice{1}]); montage(Dice([2 2]))": "Picture: ⚃ ⚀ Picture: ⚁ ⚁",
    COLOURED + "image([d{[6 1]}])": "Picture: ⚅ ⚀",
    "load Dice; imshow([Dice{1}, uint8(magic(60))]); title('Al')": "",
}
FIFTY_PRINTS = "fprintf('Player %d rolled %d and %d.\\n', player, roll(1), roll(2));"
YAHTZEE_PRINTS = "fprintf('Dice: %d %d %d %d %d\\n', dice);"


@pytest.fixture(scope="module")
def run():
    with snippet_runner(list(PICTURES)) as runner:
        yield runner


@pytest.mark.parametrize("code", PICTURES)
def test_a_picture_of_dice_is_part_of_the_screen_and_any_other_is_only_noted(run, code):
    transcript = run(code)
    assert (transcript.state, shown(transcript), transcript.pictures) == ("exited", PICTURES[code], not PICTURES[code])


def test_the_file_to_hand_out_holds_the_kits_own_images(tmp_path):
    shutil.copy(REFERENCE / "Dice.mat", tmp_path / "handed.mat")
    run = run_matlab("handed = load('handed'); load Dice; disp(isequal(handed.Dice, Dice))", folder=tmp_path)
    assert shown(run) == "1"


@pytest.mark.parametrize(
    ("game", "prints", "pictured", "fails"),
    [
        ("fifty", FIFTY_PRINTS, "roll", set()),
        further("fifty", FIFTY_PRINTS, "[roll(1) roll(1)]", {"shows-dice"}),
        further("yahtzee", YAHTZEE_PRINTS, "dice", set()),
        further("yahtzee", YAHTZEE_PRINTS, "[dice(1:4) 1]", {"shows-dice"}),
    ],
)
def test_dice_in_pictures_are_judged_like_printed_ones(game, prints, pictured, fails, tmp_path):
    program = write_program(REFERENCE / f"{game}.m", tmp_path, [(prints, f"load Dice; imshow([Dice{{{pictured}}}]);")])
    checks = grade_submission(load_assignment(game), program).checks
    assert {check.id: check.status for check in checks if check.status != "pass"} == dict.fromkeys(fails, "fail")


def test_a_page_draws_the_picture_and_nothing_else():
    page = with_pictures("<b> Picture: ⚂ ⚄")
    assert page.startswith("&lt;b&gt; <svg") and page.count("<circle") == 8 and "dice: 3, 5" in page


def test_an_assignment_supplies_its_data_and_nothing_private(tmp_path):
    lab = create_variant("fifty", tmp_path / "lab")[0].parent
    for name in ("Dice.mat", "data/rules.txt", "data/own.txt", "data/sheet.csv", "answers.txt"):
        (lab / name).parent.mkdir(exist_ok=True)
        (lab / name).write_text("supplied")
    (tmp_path / "ann").mkdir()
    (tmp_path / "ann" / "game.py").write_text("print(1)")
    (tmp_path / "ann" / "own.txt").write_text("own")
    with closed(lab, lab / "data" / "sheet.csv"), open_submission(tmp_path / "ann", load_assignment(lab)) as opened:
        files = {path.name: path.read_text() for path in opened.folder.iterdir() if path.is_file()}
    assert files == {"Dice.mat": "supplied", "rules.txt": "supplied", "own.txt": "own"}


def test_a_class_keeps_the_data_and_is_graded_again_when_that_changes(tmp_path):
    assignment = load_assignment(create_variant("fifty", tmp_path / "lab")[0])
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "ann.py").write_text("print(1)")
    for contents in ("one", "two"):
        (tmp_path / "lab" / "Dice.mat").write_text(contents)
        assert grade_class(assignment, tmp_path / "class", tmp_path / "out").graded_afresh == 1
    copy = replace(assignment, file=tmp_path / "out" / ".croupier" / "assignment.toml")
    assert assignment_digest(copy) == assignment_digest(assignment)
