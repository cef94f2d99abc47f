"""Classes as each platform would hand them over, and a quick stand-in for the grader."""

import csv
import io
import sys
import tarfile
import zipfile
from pathlib import Path

SHAPES = ("Canvas", "Moodle", "Blackboard", "Brightspace", "Gradescope", "plain")
STAND_IN_WORKER = [sys.executable, str(Path(__file__).with_name("stand_in_worker.py"))]
MANUAL = """[[by_hand]]
id = "manual"
title = "A manual"
points = 10
description = "Say how to play."
comments = ["Clear.", "Show a game."]
"""


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files, method="gz"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{method}") as archive:
        for name, content in files.items():
            data = content if isinstance(content, bytes) else content.encode()
            member = tarfile.TarInfo(name) if isinstance(name, str) else name
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def write_tar(path, files):
    path.write_bytes(tarred(files))
    return path


def write_zip(path, files):
    path.write_bytes(zipped(files))
    return path


def write_folder(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            path.mkdir(exist_ok=True)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def download(shape, students):
    """The files of a download, for `students`: each a name, an id, and their files by name."""
    files = {}
    for name, number, own in students:
        stem = {
            "Canvas": f"{''.join(reversed(name.lower().split()))}_{number}_9{number}_",
            "Moodle": f"{name}_{number}_assignsubmission_file_/",
            "Blackboard": f"Lab_3_{number}_attempt_2030-01-31-10-00-00_",
            "Brightspace": f"{number}-777 - {name} - Jan 31, 2030 1000 AM/",
            "Gradescope": f"assignment_5_export/submission_8{number}/",
            "plain": f"{name}/",
        }[shape]
        files |= {stem + file: content for file, content in own.items()}
        if shape == "Blackboard":
            files[stem.removesuffix("_") + ".txt"] = f"Name: {name} ({number})\r\nAssignment: Lab_3\r\n"
    if shape == "Brightspace":
        files["index.html"] = "<html></html>"
    if shape == "Gradescope":
        files["assignment_5_export/submission_metadata.yml"] = "---\n" + "".join(
            f"submission_8{number}:\n  :submitters:\n  - :name: {name}\n    :sid: '{number}'\n"
            f"    :email: s{number}@example.edu\n  :created_at: 2030-01-31 10:00:00.123456000 -08:00\n"
            "  :score: 0.0\n...\n"
            for name, number, _ in students
        )
    return files


def grade_rows(out):
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def grades_by_name(out):
    return {row["student"]: row for row in grade_rows(out)}


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def descendants(pid):
    try:
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        children = [int(child) for listed in lists for child in listed.read_text().split()]
    except (FileNotFoundError, ProcessLookupError):
        return []
    return [process for child in children for process in (child, *descendants(child))]


def pdf_saying(text):
    """One page, with no table of offsets: a reader rebuilds that."""
    drawing = f"BT /F1 24 Tf 72 700 Td ({text}) Tj ET"
    font = "<</Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    return (
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        f"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources{font}/Contents 4 0 R>>endobj\n"
        f"4 0 obj<</Length {len(drawing)}>>stream\n{drawing}\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n"
    )
