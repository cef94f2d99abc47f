import html
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from croupier import archives
from croupier.errors import CroupierError
from croupier.roster.downloads import entries
from croupier.roster.downloads.reading import open_download
from croupier.roster.staging import stage_class
from croupier.roster.store import OutFolder
from support.classes import SHAPES, download, write_folder, write_tar, write_zip

CLASS = [
    ("Zoë T'Est-Case", 11, {"my fifty.py": "first"}),
    ("Sam Sample", 12, {"fifty.c": "second", "dice.h": "header"}),
    ("Sam Sample", 13, {"fifty.c": "third"}),
]


def staged(path):
    """The platform, and each submission with the files copied out for it."""
    with tempfile.TemporaryDirectory() as folder, open_download(path) as opened:
        out = OutFolder(Path(folder))
        found = []
        for submission in stage_class(opened, out):
            own = out.staged / submission.student.key
            files = {file.relative_to(own).as_posix(): file.read_text() for file in own.rglob("*") if file.is_file()}
            found.append((submission, files))
        return opened.platform, found


@pytest.fixture
def read(tmp_path):
    return lambda files: [(one.student, own) for one, own in staged(write_zip(tmp_path / "d.zip", files))[1]]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("wrapper", ["", "Lab 3/"])
@pytest.mark.parametrize("write", [write_zip, write_folder, write_tar])
def test_each_shape_is_recognised(tmp_path, shape, wrapper, write):
    students = CLASS[:2] if shape == "plain" else CLASS
    files = {wrapper + name: content for name, content in download(shape, students).items()}
    platform, found = staged(write(tmp_path / "download", files | {"__MACOSX/._x": "", ".DS_Store": ""}))
    assert platform == shape
    assert [own for _, own in found] == [own for _, _, own in [*students[1:], students[0]]]
    assert [one.student.id for one, _ in found] == (["", ""] if shape == "plain" else ["12", "13", "11"])
    assert found[-1][0].student.name == ("t'est-casezoë" if shape == "Canvas" else "Zoë T'Est-Case")


@pytest.mark.parametrize(
    ("shape", "name"),
    [
        ("Canvas", "samplesam_12_912_fifty.c"),
        ("Moodle", "Sam Sample_12_assignsubmission_file_/feedback.html"),
        ("Blackboard", "Lab_3_12_attempt_2030-01-31-10-00-00_feedback.html"),
        ("Brightspace", "12-777 - Sam Sample - Jan 31, 2030 1000 AM/feedback.html"),
        ("Gradescope", "submission_812/feedback.html"),
        ("plain", "Sam Sample.html"),
    ],
)
def test_feedback_is_named_as_in_the_download(read, shape, name):
    assert read(download(shape, CLASS[:2]))[0][0].feedback_name == name


@pytest.mark.parametrize("shape", SHAPES[:-1])
def test_an_entry_that_is_not_understood_gets_a_row(read, shape):
    strays = [found for found in read(download(shape, CLASS) | {"by email.py": "x"}) if not found[0].id]
    assert [(student.name, files) for student, files in strays] == [("by email", {"by email.py": "x"})]
    assert shape in strays[0][0].notes[0]


def test_canvas_renaming_is_undone(read):
    [(student, files)] = read(
        {
            "de_la_cruzana_LATE_7_205_fifty-2.c": "new",
            "de_la_cruzana_LATE_7_206_dice-1.v2.h": "a",
            "de_la_cruzana_LATE_7_207_dice.v3-1.h": "b",
            "de_la_cruzana_LATE_7_208_1_2_notes-2030.txt": "c",
            "de_la_cruzana_LATE_7_209_hw.tar-1.gz": "d",
        }
    )
    assert (student.name, student.id, student.marked_late) == ("de_la_cruzana", "7", True)
    assert student.last_attachment == 209
    assert files == {"fifty.c": "new", "dice.v2.h": "a", "dice.v3.h": "b", "1_2_notes-2030.txt": "c", "hw.tar.gz": "d"}


@pytest.mark.parametrize(
    ("uploads", "names"),
    [
        ({"lab-4.c": '#include "lab-4.h"', "lab-4.h": ""}, {"lab.c", "lab-4.h"}),
        ({"a.c": '#include "lab-4.h"', "lab-4-1.h": ""}, {"a.c", "lab-4.h"}),
        ({"a.c": '#include "d.h"', "b.c": '#include "d-1.h"', "d-1.h": ""}, {"a.c", "b.c", "d.h", "d-1.h"}),
        ({"part-1.py": "", "part-2.py": ""}, {"part-1.py", "part-2.py"}),
        ({"fifty.c": "", "fifty-2.c": ""}, {"fifty.c", "fifty-2.c"}),
        ({"a-1.py": "import dice", "dice-1.py": "", "dice-2.py": ""}, {"a.py", "dice-1.py", "dice.py"}),
        ({"a.py": "open('rules.txt')", "rules-1.txt": ""}, {"a.py", "rules.txt"}),
        ({"a.py": "open(f'face-{n}.txt')", "face-1.txt": ""}, {"a.py", "face.txt", "face-1.txt"}),
    ],
)
def test_a_canvas_file_has_each_name_that_it_is_asked_for_by(read, uploads, names):
    [(_, files)] = read({f"al_7_{at}_{name}": text for at, (name, text) in enumerate(uploads.items(), 100)})
    assert set(files) == names


PASTED = "import random\nif 1 < 2:\n    print('a  b')\n"
LINES = [html.escape(line).replace("  ", "&nbsp; ") for line in PASTED.splitlines()]
RECEIPT = (
    "Name: Al (al)\nSubmission Field:\n{}\n\nComments:\nThere are no student comments for this assignment.\n\nFiles:\n"
)


@pytest.mark.parametrize(
    "box",
    [
        f"<p>Here it is.</p><pre><code>{html.escape(PASTED)}</code></pre>",
        "\n".join(f"<p><span>{line}</span></p>" for line in LINES),
        "<div>" + "<br />\n".join(LINES) + "</div>",
    ],
    ids=["pre", "paragraphs", "breaks"],
)
@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("al_7_text.html", "<head><title>Lab: Al</title></head>\n<h1>Lab: Al</h1>\n<div>\n  {}\n</div>"),
        ("Al_7_assignsubmission_onlinetext/onlinetext.html", "<!DOCTYPE html><html><body>{}</body></html>"),
        ("Lab_al_attempt_2030-01-31-09-00-00.txt", RECEIPT),
        ("5-9 - Al - Feb 9, 2030 105 PM/text.html", "{}"),
    ],
    ids=SHAPES[:4],
)
def test_a_pasted_program_keeps_its_layout(read, name, page, box):
    [(_, files)] = read({name: page.format(box)})
    assert files["typed-text.txt"].strip() == PASTED.strip()


@pytest.mark.parametrize(
    ("box", "upload", "is_work"),
    [
        ("<p> </p>", None, False),
        ('<img src="screen.png">', None, True),
        ("Sorry it is late.", "x", False),
        ('<a href="https://example.edu/al">my game</a>', "x", True),
    ],
)
def test_typed_text_counts_unless_it_is_blank_or_a_remark(read, box, upload, is_work):
    uploads = {"Al_7_assignsubmission_file/a.py": upload} if upload else {}
    [(_, files)] = read({"Al_7_assignsubmission_onlinetext/onlinetext.html": box} | uploads)
    assert ("typed-text.txt" in files) == is_work


@pytest.mark.parametrize("write", [write_zip, write_folder, write_tar])
def test_a_tools_folder_alone_is_not_nothing(tmp_path, write):
    _, found = staged(write(tmp_path / "d", {"al/.git/objects/ab/cd": "x", "bo/.git/HEAD": "x", "bo/f.py": "y"}))
    assert [".git" in one.doubt for one, _ in found] == [True, False]


def test_moodles_default_team_has_no_number(read):
    found = read({"Default group_assignsubmission_file/a.py": "x", "B_2_assignsubmission_file/a.py": "y"})
    assert [(student.name, student.id, student.notes) for student, _ in found] == [
        ("B", "2", []),
        ("Default group", "", []),
    ]


@pytest.mark.parametrize("name", ["Lee Al 101000001", "N0000002 - Al Lee", "Al Lee - 20301", "Al Lee - 2030"])
@pytest.mark.parametrize("end", ["/a.c", " - a.c"])
def test_brightspace_names_with_the_schools_id(read, name, end):
    [(student, files)] = read({f"5-9 - {name}- Sep 12, 2030 6_31 PM{end}": "x"})
    assert (student.name, student.submitted, files) == (name, datetime(2030, 9, 12, 18, 31), {"a.c": "x"})


def test_canvas_anonymous_and_typed_entries(read):
    found = read({"LATE_anon_aB3x9_5_f.py": "x", "anon_77777_6_f.py": "y", "doejo_8_link.html": "z"})
    assert [(student.id, student.marked_late, files) for student, files in found] == [
        ("77777", False, {"f.py": "y"}),
        ("aB3x9", True, {"f.py": "x"}),
        ("8", False, {"typed-text.txt": "z\n"}),
    ]
    assert "anonymous" in found[0][0].notes[0]


def test_numbers_in_plain_names_are_not_canvas_ids(read):
    assert [student.id for student, _ in read({"al_2030_1_fifty.py": "x", "bo_2030_1_fifty.py": "y"})] == ["", ""]


def test_moodle_flat_files_and_online_text(read):
    found = read(
        {
            "A One_1_assignsubmission_file_main.c": "m",
            "A One_1_assignsubmission_file_dice.h": "h",
            "B Two_2_assignsubmission_onlinetext/onlinetext.html": "t",
            "C Three_3_assignsubmission_file/fifty.py": "p",
        }
    )
    assert [files for _, files in found] == [
        {"main.c": "m", "dice.h": "h"},
        {"typed-text.txt": "t\n"},
        {"fifty.py": "p"},
    ]
    assert found[0][0].feedback_name == "A One_1_assignsubmission_file_feedback.html"


def test_blackboard_takes_the_latest_attempt_whole(read):
    found = read(
        {
            "Lab_3_j_doe_attempt_2030-01-30-09-00-00_old.c": "old",
            "Lab_3_j_doe_attempt_2030-01-31-09-00-00_new.c": "new",
            "Lab_3_j_doe_attempt_2030-01-31-09-00-00.txt": "Nom : Jo (Jay) Doe (j_doe)\n",
            "Lab_3_kim_attempt_2030-01-31-09-00-00_notes.txt": "own",
        }
    )
    assert [(student.name, student.id, files) for student, files in found] == [
        ("Jo (Jay) Doe", "j_doe", {"new.c": "new"}),
        ("kim", "kim", {"notes.txt": "own"}),
    ]


@pytest.mark.parametrize(
    ("earlier", "later", "time"),
    [
        ("Feb 9, 2030 1159 AM", "Feb 9, 2030 105 PM", datetime(2030, 2, 9, 13, 5)),
        ("Feb 9, 2030 1205 AM", "Feb 9, 2030 105 AM", datetime(2030, 2, 9, 1, 5)),
        ("Jan 30, 2030 900 PM", "Feb 1, 2030 1210 PM", datetime(2030, 2, 1, 12, 10)),
        ("9 September 2030 2300", "10 Sept. 2030 0915", datetime(2030, 9, 10, 9, 15)),
    ],
)
def test_brightspace_takes_the_latest_attempt(read, earlier, later, time):
    [(student, files)] = read({f"5-9 - Al Lee-Ng - {earlier}/a.c": "old", f"5-9 - Al Lee-Ng - {later}/b.c": "new"})
    assert (student.name, student.submitted, files) == ("Al Lee-Ng", time, {"b.c": "new"})


def test_attempts_that_cannot_be_ordered_are_not_guessed_at(tmp_path):
    files = {"5-9 - Al - 3 févr. 2030 900/a.c": "", "5-9 - Al - 30 janv. 2030 900/a.c": ""}
    [(submission, _)] = staged(write_zip(tmp_path / "d.zip", files))[1]
    assert "2 attempts" in submission.doubt


def test_gradescope_groups_damaged_entries_and_missing_folders(read):
    metadata = (
        "submission_1:\n  :submitters:\n  - :name: A\n    :sid: '007'\n  - :name: B\n    :sid:\n    :email: b@x.edu\n"
        "  :created_at: &1 2030-01-31 10:00:00.000000000 Z\n  :results: !ruby/object:X\n    when: *1\n...\n"
        "submission_2:\n  :submitters: [{\n"
        "submission_3:\n  :submitters:\n  - :name: C\n    :sid: 9\n"
    )
    found = read({"submission_metadata.yml": metadata, "submission_1/f.py": "x", "submission_2/f.py": "y"})
    assert [(student.name, student.id, files) for student, files in found] == [
        ("A", "007", {"f.py": "x"}),
        ("B", "b@x.edu", {"f.py": "x"}),
        ("C", "9", {}),
        ("submission_2", "2", {"f.py": "y"}),
    ]
    assert found[0][0].submitted == datetime(2030, 1, 31, 10, tzinfo=UTC)


def test_plain_entries(read):
    found = read({"al.c": "1", "al.h": "2", "al.py": "3", "j.doe/x/f.c": "4", "empty/": "", "git/.git/HEAD": "5"})
    assert sorted((student.name, sorted(files)) for student, files in found) == [
        ("al", ["al.c", "al.h"]),
        ("al", ["al.py"]),
        ("empty", []),
        ("git", []),
        ("j.doe", ["x/f.c"]),
    ]
    assert len({student.key for student, _ in found}) == 5


@pytest.mark.parametrize("files", [{"al/fifty.c": ""}, {"al/fifty.c": "", "al/dice.c": "", "al/dice.h": ""}])
def test_a_class_of_one_is_not_taken_for_a_wrapper(read, files):
    assert [student.name for student, _ in read(files)] == ["al"]


def test_a_link_in_a_students_folder_is_not_followed(tmp_path):
    folder = write_folder(tmp_path, {"al/f.py": "own work", "bo/": ""})
    (folder / "bo" / "f.py").symlink_to(folder / "al" / "f.py")
    assert [files for _, files in staged(folder)[1]] == [{"f.py": "own work"}, {}]


def test_one_oversized_submission_costs_only_its_own_verdict(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", 2**20)
    _, found = staged(write_zip(tmp_path / "d.zip", {"al/big": "x" * 2**21, "bo/f.py": "y"}))
    assert [("more than 1 MB" in one.doubt, files) for one, files in found] == [(True, {}), (False, {"f.py": "y"})]


def test_refusals(tmp_path, monkeypatch):
    monkeypatch.setattr(entries, "MAX_ENTRIES", 2)
    write_folder(tmp_path, {"empty/": "", "one.py": "", "many/a": "", "many/b": "", "many/c": ""})
    for name, cause in {"no": "not exist", "empty": "no submissions", "one.py": "check", "many": "than 2"}.items():
        with pytest.raises(CroupierError, match=cause):
            staged(tmp_path / name)


PIECES = st.sampled_from(
    [
        *"/_-. é\\\n7",
        *("..", "_LATE", "_1_2_", "anon_", "_3_assignsubmission_file", "submission_4/", "submission_metadata.yml"),
        *("_attempt_2030-01-31-10-00-00", "_attempt_0000-99-99-99-99-99", ".txt", "1-2 - A - ", "Feb 30, 2030 1399 PM"),
    ]
)
CONTENTS = st.lists(
    st.sampled_from(["submission_4:\n", "  :submitters:\n", "  - :name: ", "  :created_at: ", "[", "*a", "\n", "Name:"])
    | st.text(max_size=5)
).map("".join)


@given(st.dictionaries(st.lists(PIECES, min_size=1, max_size=6).map("".join), CONTENTS, max_size=6))
def test_any_download_is_read_or_refused(files):
    with tempfile.TemporaryDirectory() as folder, suppress(CroupierError):
        students = [one.student for one, _ in staged(write_zip(Path(folder, "d.zip"), files))[1]]
        assert len({student.key for student in students}) == len(students) > 0
        assert not any(name.startswith("/") or "/../" in f"/{name}" for name in (s.feedback_name for s in students))


def test_a_notebook_goes_with_the_program_of_its_name(read):
    found = read({"ada.py": "export", "ada.ipynb": "notebook", "bo.ipynb": "alone"})
    assert [(student.name, sorted(files)) for student, files in found] == [
        ("ada", ["ada.ipynb", "ada.py"]),
        ("bo", ["bo.ipynb"]),
    ]
