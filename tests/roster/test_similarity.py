import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Name

from croupier.assignment.bundled import bundled_folder
from croupier.assignment.loading import load_assignment
from croupier.languages.base import Source
from croupier.roster.similarity import MAX_COMPARISONS, find_similar
from croupier.starters import starters
from croupier.text_files import decode_text
from support.samples import DISTINCT_STYLES, PROGRAMS

FIFTY = load_assignment("fifty")
LEXERS = {".c": "c", ".cpp": "cpp", ".py": "python", ".java": "java", ".m": "matlab"}


def read(file):
    return Source(file.name, decode_text(file.read_bytes()))


def is_header(file):
    return file.suffix == ".h"


def disguised(source):
    """Every name changed, the comments dropped, and the lines spread out."""
    parts = []
    for kind, text in get_lexer_by_name(LEXERS[Path(source.name).suffix]).get_tokens(source.text):
        if kind in Comment.Single or kind in Comment.Multiline:
            text = "\n" * text.count("\n")
        parts.append(f"my_{text}" if kind is Name else text)
    return Source("mine" + Path(source.name).suffix, "".join(parts).replace("\n\n", "\n\n\n"))


def made_up(seed, lines=30):
    """Code that no other seed gives."""
    chance = random.Random(seed)
    return "".join(f"x = f({chance.randrange(10**6)}, y) + {chance.randrange(10**6)}\n" for _ in range(lines))


def similar(texts, assignment=FIFTY):
    return find_similar(((key, [Source("game.py", text)]) for key, text in texts.items()), assignment)


def keys(pairs):
    return {(pair.first, pair.second) for pair in pairs}


@pytest.mark.parametrize("game", ["fifty", "war", "yahtzee"])
def test_programs_written_apart_are_not_flagged(game):
    folders = [folder for name in DISTINCT_STYLES[game] for folder in PROGRAMS.glob(f"{game}/*/{name}")]
    programs = [(folder.name, [read(file) for file in sorted(folder.iterdir(), key=is_header)]) for folder in folders]
    assert len(programs) >= 5
    assert find_similar(programs, load_assignment(game)) == []


@pytest.mark.parametrize("sample", ["menu-c/project2.c", "words-cpp/main.cpp", "keys-py/hw4.py", "numeric-m/fifty.m"])
def test_renaming_hides_nothing(sample):
    original = read(*PROGRAMS.glob(f"fifty/*/{sample}"))
    (pair,) = find_similar([("original", [original]), ("copy", [disguised(original)])], FIFTY)
    assert (pair.first, pair.second, pair.percent, pair.first_is_reference) == ("original", "copy", 100, False)


@pytest.mark.parametrize("name", ["fifty.py", "fifty.c", "Fifty.java", "war.m", "yahtzee.py"])
def test_a_copy_of_a_reference_program_is_flagged(name):
    copy = disguised(read(bundled_folder("reference") / name))
    (pair,) = find_similar([("copy", [copy])], load_assignment(Path(name).stem.lower()))
    assert (pair.first, pair.second, pair.first_is_reference) == (name, "copy", True)


def test_padding_and_reordering_hide_nothing_and_the_regions_line_up():
    top, bottom = made_up("top", 10), made_up("bottom", 10)
    (pair,) = similar({"original": top + bottom, "copy": bottom + made_up("padding", 100) + top})
    shown = pair.comparison
    assert len(shown.regions) == 2
    for region in shown.regions:
        first = shown.first_lines[region.first[0] : region.first[1] + 1]
        second = shown.second_lines[region.second[0] : region.second[1] + 1]
        assert len(set(first) & set(second)) == 10 and len(first) <= 11


def test_an_instructors_starter_code_is_discounted(tmp_path):
    starter = made_up("starter", 100)
    programs = {key: starter + made_up(key, 10) for key in "ab"} | {"untouched": starter, "untouched too": starter}
    assert similar(programs)
    (tmp_path / "starter.py").write_text(starter)
    assert similar(programs, replace(FIFTY, file=tmp_path / "assignment.toml")) == []


def test_the_bundled_starter_code_is_discounted():
    files = [read(file) for file in (bundled_folder("assignments") / "fifty").glob("starter.*")]
    assert len(files) == 4
    assert find_similar([(f"{file.name} {twin}", [file]) for file in files for twin in "ab"], FIFTY) == []


def test_a_starter_that_is_made_from_the_rules_is_discounted():
    guess = load_assignment("guess")
    untouched = Source("Main.java", starters(guess)["java"].decode())
    assert find_similar([(twin, [untouched]) for twin in "ab"], guess) == []


def test_code_that_the_whole_class_shares_flags_only_the_real_copy():
    lecture = made_up("lecture", 30)
    programs = {str(number): lecture + made_up(number, 15) for number in range(30)}
    assert keys(similar(programs | {"copy": programs["17"] + made_up("more", 20)})) == {("17", "copy")}


def test_a_big_group_of_copies_is_listed_whole_and_crowds_out_no_other():
    group = {f"copy {number}": made_up("popular") + made_up(number, 1) for number in range(120)}
    pairs = similar(group | {"a": made_up("rare"), "b": made_up("rare", 22) + made_up("own", 8)})
    assert {key for pair in keys(pairs) for key in pair} == {*group, "a", "b"}
    assert sum(pair.comparison is not None for pair in pairs) == MAX_COMPARISONS
    assert (pairs[-1].second, pairs[-1].comparison is not None) == ("b", True)


@settings(max_examples=20)
@given(st.text(), st.sampled_from([".c", ".py", ".m"]))
def test_any_text_can_be_compared(text, suffix):
    source = Source(f"game{suffix}", made_up("shared") + text)
    (pair,) = find_similar([("a", [source]), ("b", [source]), ("nothing", [])], FIFTY)
    assert pair.percent == 100
    assert all(region.second[1] < len(pair.comparison.second_lines) for region in pair.comparison.regions)
