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
from croupier.roster.gradebook.sheet import decode_sheet, split_sheet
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
}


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
        {"encoding": "utf-16-be", "before": "\ufeff"},
        {"encoding": "mac_roman", "lineterminator": "\r", "quoting": csv.QUOTE_ALL},
        {"delimiter": ";", "before": "sep=;\r\n"},
        {"mark": ",", "lineterminator": "\n"},
        {"before": "Spring term,,\r\n\r\n", "gaps": True},
        {"case": str.upper},
    ],
    ids=str,
)
def test_only_the_grade_changes_however_the_sheet_was_saved(platform, how):
    assert fill(saved(SHEETS[platform], "", **how), platform)[0] == saved(SHEETS[platform], "17.4", **how)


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


def test_everyone_who_got_no_grade_is_listed():
    sheet = "Student,ID,Section,Lab (6)\nZoë,11,A,EX\nSam,12,A,{}\nAbsent,14,A,3\nLee,15,A,{}\n"
    filled, report = fill(sheet.format(70, ""), "Canvas", (*RECORDS, record("New", "13", 1), record("Lee", "15", 0)))
    assert filled.decode() == sheet.format("", 0)
    assert report.lists == {
        "Excused or marked in words, and left so": ["Zoë Test (11) has EX"],
        "Left empty for an open verdict": ["Sam Sample (12)"],
        "An earlier grade was replaced": ["Sam Sample (12) had 70"],
        "Not matched to one row of the sheet, so enter these yourself": ["New (13)"],
        "No submission matched, so left as it was": ["Absent (line 4)"],
    }
    assert "states no maximum" in report.heading


@pytest.mark.parametrize("cell", ["ex", "Dispensé", '"\nSam,12,A,"'])
def test_a_cell_that_holds_words_is_kept(cell):
    sheet = f"Student,ID,Section,Lab (6)\nZoë,11,A,{cell}\n"
    assert fill(sheet, "Canvas")[0].decode() == sheet


def test_two_students_of_one_name_are_told_apart_by_id_or_not_at_all():
    records = (record("Al Lee", "1", 10), record("Al Lee", "2", 20), RECORDS[0])
    sheet = "Student,ID,Section,Lab (6)\nLee Al,2,A,{}\nLee Al,1,A,{}\nTest Zoe,3,A,{}\n"
    assert fill(sheet.format("", "", ""), "Canvas", records)[0].decode() == sheet.format(20, 10, "")
    assert fill(sheet.format("", "", ""), "Moodle", records)[0].decode() == sheet.format("", "", 87)


def test_a_brightspace_id_that_is_a_classmates_is_not_trusted():
    sheet = "OrgDefinedId,Last Name,First Name,Lab Points Grade\n#11,Other,Oli,\n#99,Test,Zoë,{}\n"
    assert fill(sheet.format(""), "Brightspace")[0].decode() == sheet.format(87)


@pytest.mark.parametrize("written", ["0001234", "1234", "1,234", "1234.0"])
def test_another_platforms_download_matches_by_the_schools_id(written):
    sheet = 'Student,ID,SIS User ID,Lab (6)\nA,1234,9,\nB,5,"{}",{}\n'
    filled, _ = fill(sheet.format(written, ""), "Gradescope", [record("C", "001234", 87)])
    assert filled.decode() == sheet.format(written, 87)


def test_the_column_and_maximum_can_be_named():
    sheet = "Student,ID,Section,Lab 1 (6),Lab 10 (7)\nPoints Possible,,,0,5\nZoë,11,A,{},\n"
    assert fill(sheet.format(""), "Canvas", column="lab 1", maximum=7.5)[0].decode() == sheet.format(6.53)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Student,ID,Section,A (6),B (7)\nZoë,11,A,,\n", r"--gradebook-column:\n  A \(6\)\n  B \(7\)"),
        ("Student,ID,Section,A (6)\nPoints Possible,,,1.000\nZoë,11,A,\n", "1.000 on line 2 can be read two ways"),
        ("Student,ID,Section,A (6)\nPoints Possible,,,0\nZoë,11,A,\n", "--gradebook-max"),
        ("Student,ID,Section,A (6)\nPoints Possible,,,####\nZoë,11,A,\n", "line 2 is ####"),
        ("Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Zoë Test,,\n", "line 2 is empty"),
        ("Student,ID,Section,A (6)\nOli,99,A,\n", "nobody in this Canvas sheet"),
        ("Last Name,Username,Lab [Total Pts: 100 Score] |123\nTest,zt,\n", "Blackboard"),
        ("PK\x03\x04", "Save As, CSV"),
        ("", "not a sheet"),
    ],
)
def test_refusals_name_the_file_and_the_cause(sheet, cause):
    with pytest.raises(CroupierError, match=f"sheet.csv: .*{cause}"):
        fill(sheet, "Canvas")


@given(st.binary() | st.text(',;"\r\n a\ufeffsep=').map(str.encode), st.sampled_from(",;\t"))
def test_any_bytes_are_written_back_as_they_were(data, separator):
    with suppress(CroupierError):
        assert split_sheet(*decode_sheet(data), separator).to_bytes() == data


@given(
    st.sampled_from(list(SHEETS)),
    st.lists(st.tuples(st.integers(0, 250), st.integers(0, 12), st.binary(max_size=3) | st.just(b'",\n')), max_size=4),
)
def test_a_damaged_sheet_is_filled_or_refused(platform, damage):
    data = bytearray(saved(SHEETS[platform], ""))
    for place, length, put in damage:
        data[place : place + length] = put
    with suppress(CroupierError):
        assert fill(bytes(data), platform)[0].count(b"\n") == data.count(b"\n")
