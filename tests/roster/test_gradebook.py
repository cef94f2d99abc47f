import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from croupier.assignment.loading import load_assignment
from croupier.errors import CroupierError
from croupier.results import Result
from croupier.roster.gradebook.filling import Gradebook
from croupier.roster.gradebook.sheet import split_sheet
from croupier.roster.records import Student, StudentRecord
from croupier.roster.store import GradebookChoice

FIFTY = load_assignment("fifty")

# Each has {} where the first student's grade goes, and a maximum of 20.
SHEETS = {
    "Canvas": [
        ["Student", "ID", "SIS User ID", "Section", "Quiz (5)", "Fifty game (6)", "Current Score"],
        ["", "", "", "", "", "Manual Posting", ""],
        ["    Points Possible", "", "", "", "10.00", "20.00", "(read only)"],
        ["Test, Zoë", "11", "0042", "A; B", "9.50", "{}", "95.00"],
        ["Sample, Sam", "12", "0043", "A", "", "", ""],
    ],
    "Moodle": [
        ["Identifier", "Full name", "Status", "Grade", "Maximum Grade", "Feedback comments"],
        ["Participant 11", "Zoë Test", "Submitted", "{}", "20.00", 'two\nlines, "quoted"'],
        ["Participant 12", "Sam Sample", "Submitted", "", "20.00", ""],
    ],
    "Brightspace": [
        ["OrgDefinedId", "Last Name", "First Name", "Fifty Points Grade <Numeric MaxPoints:20>", "Q Points Grade", "E"],
        ["#0042", "Test", "Zoë", "{}", "9.50", "#"],
        ["#0043", "Sample", "Sam", "", "", "#"],
    ],
    "Blackboard": [
        ["Last Name", "First Name", "Username", "Total [Total Pts: up to 30 Score] |1", "Lab [Total Pts: 20 Score] |2"],
        ["Test", "Zoë", "11", "9.50", "{}"],
        ["Sample", "Sam", "12", "", "Needs Grading"],
    ],
}
OTHER_WORK = {"Canvas": (4, 6), "Brightspace": (4,), "Blackboard": (3,)}
UPLOADS = SHEETS | {
    platform: [[cell for column, cell in enumerate(row) if column not in other] for row in SHEETS[platform][:-1]]
    for platform, other in OTHER_WORK.items()
}
CANVAS_HEADER = "Student,ID,Section,Fifty (6)\n"


def record(name, number, score, pending=0):
    result = Result(assignment="fifty", language="c", score=score, max_score=100, pending=pending, checks=[])
    student = Student(key=f"{name}-{number}", name=name, id=number, feedback_name="f")
    return StudentRecord(student=student, page="p", result=result, score=score, pending=pending)


RECORDS = (record("Zoë Test", "11", 87), record("Sam Sample", "12", 50, pending=8))


def fill(data, platform, records=RECORDS, **choice):
    data = data.encode() if isinstance(data, str) else data
    students = [one.student for one in records]
    return Gradebook(data, GradebookChoice("sheet.csv", **choice), FIFTY, platform, students).fill(records)


def saved(rows, grade, encoding="utf-8", mark=".", before="", case=str, gaps=False, **dialect):
    text = io.StringIO()
    writer = csv.writer(text, **dialect)
    for number, row in enumerate(rows):
        cells = [cell.replace("{}", grade).replace(".", mark) for cell in row]
        writer.writerow(cells if number else map(case, cells))
        if gaps:
            writer.writerows([[], [""] * len(row)])
    return (before + text.getvalue()).encode(encoding)


@pytest.mark.parametrize("platform", SHEETS)
@pytest.mark.parametrize(
    "how",
    [
        {},
        {"encoding": "utf-8-sig", "quoting": csv.QUOTE_ALL},
        {"encoding": "cp1252", "delimiter": ";", "mark": ","},
        {"encoding": "utf-16", "delimiter": "\t"},
        {"encoding": "utf-16-be"},
        {"encoding": "mac_roman", "lineterminator": "\r", "quoting": csv.QUOTE_ALL},
        {"delimiter": ";", "before": "sep=;\r\n"},
        {"mark": ",", "lineterminator": "\n"},
        {"before": "Spring term,,\r\n\r\n", "gaps": True},
        {"case": str.upper},
    ],
    ids=str,
)
def test_only_the_grade_changes_however_the_sheet_was_saved(platform, how):
    filled, _ = fill(saved(SHEETS[platform], "", **how), platform)
    if platform != "Moodle" and how.get("gaps"):
        how = {}
    assert filled == saved(UPLOADS[platform], "17.4", **how)


@pytest.mark.parametrize(
    ("platform", "sheet"),
    [
        ("Canvas", "Élève;Identifiant;Section;Lab (6)\nPoints possibles;;;20,00\nTest, Zoë;11;A;{}\n"),
        ("Moodle", "ID;Name;Status;Bewertung;Bestwertung;Geändert\nTeilnehmer/in11;Zoë;Ja;{};20,00;-\n"),
        ("Brightspace", "Kennung;Nachname;Vorname;Lab Punkte <Numerisch Höchstpunkte:20>;Ende\n#7;Test;Zoë;{};#\n"),
    ],
)
def test_translated_headers(platform, sheet):
    assert fill(sheet.format(""), platform)[0].decode() == sheet.format("17,4")


def test_canvas_is_sent_only_new_grades_and_everyone_else_is_listed():
    sheet = CANVAS_HEADER + "Zoë,11,A,EX\nSam,12,A,70\nAbsent,14,A,3\nLee,15,A,10\nKim,16,A,10.00\n"
    records = (*RECORDS, record("New", "13", 1), record("Lee", "15", 0), record("Kim", "16", 10))
    filled, report = fill(sheet, "Canvas", records)
    assert filled.decode() == CANVAS_HEADER + "Lee,15,A,0\nKim,16,A,10\n"
    assert report.lists == {
        "Excused or marked in words, and left so": ["Zoë Test (11) has EX"],
        "No new grade while a verdict is open": ["Sam Sample (12)"],
        "An earlier grade was replaced": ["Lee (15) had 10"],
        "Not matched to one row of the sheet, so enter these yourself": ["New (13)"],
        "No submission matched, so no new grade": ["Absent (line 4)"],
    }
    assert "states no maximum" in report.heading


def test_canvas_is_sent_no_custom_column():
    sheet = "LastName,FirstName,ID,Section,Notes,Fifty (6),Final Score\nTest,Zoë,11,A,ill,,5\n"
    assert fill(sheet, "Canvas")[0].decode() == "LastName,FirstName,ID,Section,Fifty (6)\nTest,Zoë,11,A,87\n"


def test_an_anonymous_download_is_named_as_such():
    with pytest.raises(CroupierError, match="the download is anonymous"):
        fill(CANVAS_HEADER + "Zoë,11,A,\n", "Canvas", [record("anon", "aB3", 5)])


def test_another_works_column_is_overwritten_when_named():
    assert fill("Student,ID,Section,Lab (6)\nZoë,11,A,4\n", "Canvas", column="Lab")[0].endswith(b",87\n")


@pytest.mark.parametrize(
    ("header", "no"),
    [("Identifier,Full name,Grade,Maximum Grade,Grade can be changed", "No"), ("ID,Name,Note,Max,Änderbar", "Nein")],
)
def test_moodle_keeps_a_locked_grade_and_one_under_an_open_verdict(header, no):
    sheet = f"{header}\nParticipant 11,Zoë Test,3,20,{no}\nParticipant 12,Sam Sample,15,20,Yes\n"
    filled, report = fill(sheet, "Moodle")
    assert filled.decode() == sheet
    assert [names for label, names in report.lists.items() if "Locked" in label] == [["Zoë Test (11)"]]


def test_moodle_gets_the_maximum_for_a_score_above_it():
    sheet = "Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Zoë Test,{},20\n"
    filled, report = fill(sheet.format(""), "Moodle", [record("Zoë Test", "11", 105)])
    assert filled.decode() == sheet.format(20)
    assert [names for label, names in report.lists.items() if "maximum" in label] == [["Zoë Test (11)"]]


TEAMS = (
    "Identifier,Full name,{},Grade,Maximum Grade\n"
    "Participant 11,Al Lee,Team A,{},100\nParticipant 12,Bo Ng,Team A,{},100\n"
    "Participant 13,Cy Ott,Team B,{},100\nParticipant 14,Di Pym,Default group,{},100\n"
)


@pytest.mark.parametrize("title", ["Group", "Gruppe"])
@pytest.mark.parametrize(
    ("folders", "grades"),
    [
        ([("Team A", "13", 90), ("Team B", "12", 20), ("Default group", "", 5)], (90, 90, 20, 5)),
        ([("Team B", "11", 20), ("Team C", "12", 1)], ("", "", 20, "")),
        ([("Team A-Al Lee", "11", 90), ("Team B-Cy Ott", "13", 20)], (90, "", 20, "")),
        ([("Participant", "12", 7)], ("", 7, "", "")),
    ],
    ids=["teams", "a team that is gone", "a folder a member", "blind marking"],
)
def test_moodle_teams_are_matched_by_group(title, folders, grades):
    filled, _ = fill(TEAMS.format(title, *[""] * 4), "Moodle", [record(*folder) for folder in folders])
    assert filled.decode() == TEAMS.format(title, *grades)


def test_a_changed_name_is_matched_by_its_number_among_names_that_agree():
    filled, _ = fill(saved(SHEETS["Moodle"], ""), "Moodle", [record("Jo Wed", "11", 87), record("Sam Sample", "12", 0)])
    assert b"Submitted,17.4," in filled


def test_a_groups_id_is_no_participant_number_even_without_the_group_column():
    with pytest.raises(CroupierError, match="Group column"):
        fill(saved(SHEETS["Moodle"], ""), "Moodle", [record("Team A", "11", 90)])


@pytest.mark.parametrize("name", ["Lee Al 1002", "1002 - Al Lee", "al2 - Al Lee", "Al Lee - 1002", "Bob Lee 1002"])
def test_the_schools_id_in_a_brightspace_name_tells_namesakes_apart(name):
    sheet = "OrgDefinedId,Username,Last Name,First Name,Lab Points Grade\n#1001,#al1,Lee,Al,\n#1002,#al2,Lee,Al,\n"
    assert fill(sheet, "Brightspace", [record(name, "1001", 87)])[0].splitlines()[1:] == [b"#1002,#al2,Lee,Al,87"]


def test_blackboard_fills_a_cell_that_needs_grading():
    filled, _ = fill(saved(SHEETS["Blackboard"], ""), "Blackboard", [record("Sam Sample", "12", 50)])
    assert filled.endswith(b"Sample,Sam,12,10\r\n")


@pytest.mark.parametrize("cell", ["ex", "Dispensé", '"\nSam,12,A,"'])
def test_a_cell_that_holds_words_is_kept(cell):
    sheet = f"Student,ID,Section,Lab (6)\nZoë,11,A,{cell}\n"
    assert fill(sheet, "Canvas")[0].decode() == "Student,ID,Section,Lab (6)\n"


def test_two_students_of_one_name_are_told_apart_by_id_or_not_at_all():
    records = (record("Al Lee", "1", 10), record("Al Lee", "2", 20), RECORDS[0])
    sheet = "Student,ID,Section,Lab (6)\nLee Al,2,A,{}\nLee Al,1,A,{}\nTest Zoe,3,A,{}\n"
    assert fill(sheet.format("", "", ""), "Canvas", records)[0].decode().split("\n")[1:] == [
        "Lee Al,2,A,20",
        "Lee Al,1,A,10",
        "",
    ]
    assert fill(sheet.format("", "", ""), "Moodle", records)[0].decode().split("\n")[1:] == ["Test Zoe,3,A,87", ""]


def test_a_brightspace_id_that_is_a_classmates_is_not_trusted():
    sheet = "OrgDefinedId,Last Name,First Name,Lab Points Grade\n#11,Other,Oli,\n#99,Test,Zoë,\n"
    assert fill(sheet, "Brightspace")[0].decode().splitlines()[1:] == ["#99,Test,Zoë,87"]


@pytest.mark.parametrize("written", ["0001234", "1234", "1,234", "1234.0"])
def test_another_platforms_download_matches_by_the_schools_id(written):
    sheet = 'Student,ID,SIS User ID,Lab (6)\nA,1234,9,\nB,5,"{}",{}\n'
    filled, _ = fill(sheet.format(written, ""), "Gradescope", [record("C", "001234", 87)])
    assert filled.decode() == sheet.format(written, 87).replace("A,1234,9,\n", "")


def test_the_column_and_maximum_can_be_named():
    sheet = "Student,ID,Section,Lab 1 (6),Lab 10 (7)\nPoints Possible,,,0,5\nZoë,11,A,{},\n"
    assert fill(sheet.format(""), "Canvas", column="lab 1", maximum=7.5)[0].decode() == (
        "Student,ID,Section,Lab 1 (6)\nPoints Possible,,,0\nZoë,11,A,6.53\n"
    )


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Student,ID,Section,A (6),B (7)\nZoë,11,A,,\n", r"--gradebook-column:\n  A \(6\)\n  B \(7\)"),
        ("Student,ID,Section,A (6)\nPoints Possible,,,1.000\nZoë,11,A,\n", "1.000 on line 2 can be read two ways"),
        ("Student,ID,Section,A (6)\nPoints Possible,,,0\nZoë,11,A,\n", "--gradebook-max"),
        ("Student,ID,Section,A (6)\nPoints Possible,,,####\nZoë,11,A,\n", "line 2 is ####"),
        ("Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Zoë Test,,\n", "line 2 is empty"),
        ("Student,ID,Section,A (6)\nOli,99,A,\n", "nobody in this Canvas sheet"),
        ("Last Name,First Name,Username,A [Total Pts: 50 Letter] |1\nTest,Zoë,zt,\n", "line 1 is 50 Letter"),
        ("Student,ID,Section,Midterm (6)\nZoë,11,A,\nOli,99,A,41\n", "`Midterm .6.`, is not named .* holds 1 grade"),
        ("Username,First Name,Last Name,Quiz Points Grade\n#zt,Zoë,Test,4\n", "--gradebook-column"),
        ("PK\x03\x04", "Save As, CSV"),
        ("", "not a sheet"),
    ],
)
def test_refusals_name_the_file_and_the_cause(sheet, cause):
    with pytest.raises(CroupierError, match=f"sheet.csv: .*{cause}"):
        fill(sheet, "Canvas")


@given(st.text(',;"\r\n aésep='), st.sampled_from(",;\t"))
def test_any_text_is_written_back_as_it_was(text, separator):
    assert split_sheet(text, "utf-8", separator).to_bytes() == text.encode()


@given(
    st.sampled_from(list(SHEETS)),
    st.lists(st.tuples(st.integers(0, 250), st.integers(0, 12), st.binary(max_size=3) | st.just(b'",\n')), max_size=4),
)
def test_a_damaged_sheet_is_filled_or_refused(platform, damage):
    data = bytearray(saved(SHEETS[platform], ""))
    for place, length, put in damage:
        data[place : place + length] = put
    with suppress(CroupierError):
        assert fill(bytes(data), platform)[0].count(b"\n") <= data.count(b"\n")
