import io
import json
import tarfile
import zipfile

from rich.console import Console


def test_canvas_gets_back_the_kind_of_file_that_each_student_uploaded(grade_quickly, out):
    program = "print('mine')\n# fail sixes\n"
    uploads = {
        "al_1_11_fifty-1.py": program,
        "bo_2_21_hw.zip": "x",
        "bo_2_22_notes.pdf": "x",
        "cy_3_31_hw.tar-1.gz": "x",
        "di_4_41_fifty.c": "int main;",
        "ed_5_51_fifty.m": "x = 1;",
        "flo_6_61_fifty.ipynb": "{}",
        "gus_7_71_essay.pdf": "x",
        "hal_8_text.html": "x",
    }
    said = io.StringIO()
    grade_quickly(uploads, console=Console(file=said))
    with zipfile.ZipFile(out / "feedback.zip") as feedback:
        assert feedback.namelist() == [name for name in uploads if not name.endswith((".pdf", ".html"))]
        python, zipped, tarred, c, matlab, notebook = map(feedback.read, feedback.namelist())
    comment, source = python.decode().split("\n\n")
    assert (source, comment.startswith("# Fifty: 92 of 100"), "Ordered to fail." in comment) == (program, True, True)
    assert all(line.startswith("#") for line in comment.split("\n"))
    assert zipfile.ZipFile(io.BytesIO(zipped)).read("feedback.html") == (out / "reports/bo-2.html").read_bytes()
    with tarfile.open(fileobj=io.BytesIO(tarred), mode="r:gz") as tar:
        assert tar.getnames() == ["feedback.html"]
    assert (c[:8], matlab[:7]) == (b"// Fifty", b"% Fifty")
    assert "Fifty" in json.loads(notebook)["cells"][0]["source"][0]
    assert "gus (7), hal (8): Canvas takes bulk feedback only" in said.getvalue()
