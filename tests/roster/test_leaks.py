"""A class whose files all lie below a folder that programs may read."""

import shutil

import pytest

from croupier.assignment.bundled import bundled_assignment_file
from croupier.assignment.loading import load_assignment
from croupier.roster.classroom import grade_class
from croupier.terminal.confinement import available_confinement

PRYING = """
found = []
for name in {names!r}:
    try:
        open("{course}/" + name).close()
        found.append(name.upper())
    except PermissionError:
        pass
raise SystemError("read " + " ".join(found) + "!")
"""


@pytest.mark.skipif(available_confinement() == "none", reason="this machine has no confinement")
def test_no_program_reads_the_download_the_out_folder_the_gradebook_or_the_assignment(tmp_path, monkeypatch):
    course = tmp_path / "site-packages"
    monkeypatch.setenv("PYTHONPATH", str(course))
    shutil.copytree(bundled_assignment_file("fifty").parent, course / "lab")
    (course / "download").mkdir()
    (course / "package.py").touch()
    (course / "sheet.csv").write_text(
        "Student,ID,SIS User ID,SIS Login ID,Section,Fifty (501)\n    Points Possible,,,,,100\neve,1,,,A,\n"
    )
    names = ["package.py", "download/eve.py", "out/programs/eve/eve.py", "sheet.csv", "lab/assignment.toml"]
    (course / "download" / "eve.py").write_text(PRYING.format(names=names, course=course))
    grade_class(load_assignment(course / "lab"), course / "download", course / "out", gradebook=course / "sheet.csv")
    assert "read PACKAGE.PY!" in (course / "out" / "results.json").read_text()
    (course / "late").mkdir()
    (course / "late" / "mal.py").write_text(PRYING.format(names=names, course=course) + "# late")
    grade_class(load_assignment(course / "lab"), course / "late", course / "out")
    assert "read PACKAGE.PY!" in (course / "out" / "reports" / "mal.html").read_text()
