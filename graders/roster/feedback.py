"""The zip of reports for a platform's bulk feedback upload."""

import io
import json
import re
import tarfile
import zipfile
from pathlib import Path, PurePosixPath

from ..archives import archive_suffix
from ..assignment.model import Assignment
from ..languages import LANGUAGES
from ..languages.file_kinds import code_path, kind_of
from ..languages.submitted_files import MAX_SOURCE_BYTES
from ..reports.student_text import student_text
from ..text_files import decode_text
from .downloads import canvas
from .downloads.attempts import FEEDBACK_FILE
from .downloads.canvas_names import possible_names
from .records import StudentRecord

NO_WAY_BACK = (
    "Canvas takes bulk feedback only as a file of the kind that the student uploaded, and none can be made here. "
    "Attach their page from reports/ to a comment."
)
SOURCE_FOLLOWS = "Your program follows as you handed it in. Line numbers in this report count from its first line."
COMMENT_MARKS = ("//", "%", "#")


class Feedback:
    def __init__(self, archive: zipfile.ZipFile, assignment: Assignment, platform: str) -> None:
        self._archive = archive
        self._assignment = assignment
        self._platform = platform
        self._names: set[str] = set()
        self.left_out: list[str] = []  # the students to whom nothing can be sent this way

    def add(self, record: StudentRecord, page: str, own_folder: Path) -> None:
        student = record.student
        name, contents = PurePosixPath(student.feedback_name), page.encode()
        if self._platform == "Canvas" and student.id:
            named = canvas.named_upload(student.feedback_name)
            upload = _upload(named["file"], own_folder) if named else None
            if not upload or not (contents := self._in_kind_of(upload, record, contents)):
                self.left_out.append(student.label)
                return
        if str(name).casefold() in self._names:  # a group, or two students of one name
            name = name.with_stem(f"{name.stem}-{student.key}")
        self._names.add(str(name).casefold())
        self._archive.writestr(str(name), contents)

    def _in_kind_of(self, upload: Path, record: StudentRecord, page: bytes) -> bytes:
        """Canvas gives the file the name of the student's own upload, so it must open alike. Empty if none can."""
        name = possible_names(upload.name)[-1].lower()
        suffix = code_path(name).suffix
        if packing := archive_suffix(name):
            return _packed(page, packing)
        if suffix in (".html", ".htm"):
            return page
        report = student_text(record, self._assignment)
        if suffix == ".ipynb":
            return _notebook(report)
        if kind_of(name) and suffix != ".mlx":
            source = decode_text(upload.read_bytes()) if upload.stat().st_size <= MAX_SOURCE_BYTES else ""
            return (_as_comment(f"{report}\n{SOURCE_FOLLOWS}", kind_of(name)) + "\n" + source).encode()
        return report.encode() if suffix in (".txt", ".md") else b""


def _upload(name: str, folder: Path) -> Path | None:
    """Our copy of the upload. Format 1 kept no name for it, so there the student's only file is taken."""
    files = [path for path in folder.glob("*") if path.is_file()]
    named = (path for form in possible_names(name) for path in files if path.name == form)
    return next(named, files[0] if name == FEEDBACK_FILE and len(files) == 1 else None)


def _packed(page: bytes, suffix: str) -> bytes:
    buffer = io.BytesIO()
    if suffix == ".zip":
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as zipped:
            zipped.writestr(FEEDBACK_FILE, page)
        return buffer.getvalue()
    method = next((method for method in ("gz", "bz2", "xz") if suffix.endswith(method)), "")
    with tarfile.open(fileobj=buffer, mode=f"w:{method}") as tar:  # type: ignore[call-overload]
        member = tarfile.TarInfo(FEEDBACK_FILE)
        member.size = len(page)
        tar.addfile(member, io.BytesIO(page))
    return buffer.getvalue()


def _as_comment(text: str, kind: str | None) -> str:
    pattern = LANGUAGES[kind if kind in LANGUAGES else "c"].comment_or_string
    mark = next(mark for mark in COMMENT_MARKS if (found := re.match(pattern, f"{mark} ")) and found["comment"])
    return "".join(f"{mark} {line}".rstrip() + "\n" for line in text.splitlines())


def _notebook(report: str) -> bytes:
    cell = {"cell_type": "markdown", "metadata": {}, "source": [f"    {line}\n" for line in report.splitlines()]}
    return json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]}, indent=1).encode()
