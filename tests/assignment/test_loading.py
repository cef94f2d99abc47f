import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from croupier.assignment.bundled import bundled_games
from croupier.assignment.creating import create_variant
from croupier.assignment.file_rules import default_settings
from croupier.assignment.loading import load_assignment
from croupier.errors import CroupierError
from croupier.games import GAMES
from support.course import variant

SAVED = 'game = "fifty"\ntitle = "Cinquante à Noël"\n\n[rules]\ntarget = 30\ndouble_6 = "wipe"\nreplay = true\n'


@pytest.mark.parametrize("game", bundled_games())
def test_a_bundled_file_spells_out_every_default(game):
    assignment = load_assignment(game)
    assert assignment.max_score == 100
    assert [row.id for row in assignment.rubric] == list(assignment.rules.check_titles())
    defaults = GAMES[game].rules().as_table() if game in GAMES else default_settings(assignment.models[0].book)
    assert tomllib.loads(assignment.file.read_text())["rules"] == defaults


def test_a_variant_changes_only_what_it_names(tmp_path):
    settings = 'banner = "off"\nchecks_off = ["style"]\nchecks_hidden = ["sixes"]\nrules.replay = true\npoints.quit = 0'
    assignment = variant(tmp_path, "fifty", settings)
    rows = {row.id: row for row in assignment.rubric}
    assert not rows.keys() & {"banner", "style"}
    assert [row.id for row in assignment.rubric if row.hidden] == ["sixes"]
    assert (rows["replay"].points, rows["quit"].points, rows["sixes"].points) == (5, 0, 8)
    assert (assignment.title, assignment.rules.as_table()["target"], assignment.max_score) == ("Fifty", 50, 91)
    assert load_assignment(tmp_path / "assignment.toml") == assignment


@pytest.mark.parametrize(
    "data",
    [
        SAVED.encode("utf-8-sig"),
        SAVED.replace("\n", "\r\n").encode("utf-16"),
        SAVED.encode("cp1252"),
        SAVED.replace("\n", "\r").encode(),
        SAVED.replace('= "', "= “").replace('"', "”").encode("cp1252"),
        SAVED.replace(" = ", "\xa0=\xa0").encode(),
        SAVED.replace("true", "True").replace("rules", "Rules").replace("wipe", "WIPE").replace("_6", "-6").encode(),
    ],
    ids=["bom", "utf-16", "cp1252", "old-mac", "curly-quotes", "hard-spaces", "letter-case"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "Assignment.TOML").write_bytes(data)
    assignment = load_assignment(tmp_path)
    assert assignment.title == "Cinquante à Noël"
    changed = {"target": 30, "double_6": "wipe", "replay": True}
    assert assignment.rules.as_table() == load_assignment("fifty").rules.as_table() | changed


def test_curly_quotes_inside_a_title_are_kept(tmp_path):
    assert variant(tmp_path, "war", 'title = "The “long” war"\nbanner = “off”').title == "The “long” war"


@pytest.mark.parametrize(
    ("game", "settings", "message"),
    [
        ("fifty", "[rules]\ntraget = 30", "unknown key `rules.traget`. Did you mean `target`?"),
        ("fifty", "target = 30", "`target` belongs under [rules]"),
        ("fifty", "[points]\ntarget = 8\n[rules]\nbanner = 'off'", "`banner` belongs at the top"),
        ("war", "[rules]\nshort_hand = 'loses'", "`short_hand` belongs under [rules.readings]"),
        ("fifty", "rules.target = 0", "`rules.target` must be a whole number from 1 to 1000, not 0."),
        ("fifty", "rules.target = true", "`rules.target` must be a whole number from 1 to 1000, not true."),
        ("fifty", "rules.target = 1.000", "not 1.0."),
        ("fifty", 'rules.target = "30"', 'not "30".'),
        ("fifty", "rules.target = 30\nrules.Target = 40", "`rules.target` is set twice."),
        ("fifty", 'rules.double_3 = "wiep"', "Did you mean `wipe`?"),
        ("fifty", "rules.double_3 = -5", 'must be a whole number from 0 to 1000 or "wipe", not -5.'),
        ("fifty", "".join(f"rules.double_{face} = 0\n" for face in range(1, 7)), "no game ever ends"),
        ("fifty", "points.sixs = 3", "unknown key `points.sixs`. Did you mean `sixes`?"),
        ("fifty", "points.sixes = 2,5", "at line 2"),
        ("fifty", 'checks_off = "style"', "`checks_off` must be a list"),
        ("fifty", 'checks_hidden = ["stile"]', "Did you mean `style`?"),
        ("fifty", 'languages = ["cobol"]', "The choices are: c, cpp, java, matlab, python."),
        ("fifty", "languages = []", "`languages` is empty"),
        ("fifty", "format = 2\nfuture = 1", "it has format 2, and this Croupier reads up to 1."),
        ("fifty", "#" * 70_000, "over the limit of 64 KB"),
        ("fifty", "title = " + "[" * 5000, "nested too deeply"),
        ("war", 'rules.readings.won_cards = "pile"', "Did you mean `won-pile`?"),
        ("yahtzee", "rules.codes.skip = 16", "`chance` and `skip` both have the code 16"),
        ("yatzee", "", "Did you mean `yahtzee`?"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_file(tmp_path, game, settings, message):
    with pytest.raises(CroupierError) as raised:
        variant(tmp_path, game, settings)
    assert str(raised.value).startswith(f"{tmp_path / 'assignment.toml'}: ")
    assert message in str(raised.value)


def test_a_rubric_needs_points(tmp_path):
    with pytest.raises(CroupierError, match="no check is worth any points"):
        variant(tmp_path, "war", f"checks_off = {list(GAMES['war'].rules().check_titles())}")


def test_a_wrong_name_or_folder_is_explained(tmp_path):
    assert load_assignment("War").game == "war"
    with pytest.raises(CroupierError, match="Did you mean `fifty`"):
        load_assignment("fifyt")
    with pytest.raises(CroupierError, match=r"has no assignment\.toml"):
        load_assignment(tmp_path)


def test_a_variant_named_as_its_game_is_not_mistaken_for_the_default(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    create_variant("fifty", tmp_path / "fifty")[0].write_text(SAVED, encoding="utf-8")
    assert load_assignment("./fifty").rules.as_table()["target"] == 30
    with pytest.raises(CroupierError, match=r"Write \./fifty for the variant"):
        load_assignment("fifty")


@given(start=st.integers(0, 2800), length=st.integers(0, 40), junk=st.binary(max_size=12))
def test_a_damaged_file_loads_or_is_refused(tmp_path_factory, start, length, junk):
    data = load_assignment("yahtzee").file.read_bytes()
    file = tmp_path_factory.getbasetemp() / "damaged.toml"
    file.write_bytes(data[:start] + junk + data[start + length :])
    try:
        assert load_assignment(file).max_score > 0
    except CroupierError as error:
        assert str(file) in str(error)


def test_a_new_variant_starts_as_the_default_and_is_never_overwritten(tmp_path):
    (file,) = create_variant("war", tmp_path / "term" / "one")
    assert load_assignment(file.parent).rubric == load_assignment("war").rubric
    with pytest.raises(CroupierError, match="exists already"):
        create_variant("fifty", file.parent)
    assert load_assignment(file.parent).game == "war"
