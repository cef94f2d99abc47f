import json
import os
import subprocess
import sys
import zipfile

import pytest

from croupier.assignment.loading import load_assignment
from croupier.errors import CroupierError
from croupier.hosted.export import export_gradescope, export_prairielearn
from croupier.hosted.wheel import assemble_wheel
from support.classes import write_folder

FIFTY = load_assignment("fifty")


def variant(folder, languages):
    (folder / "mine.toml").write_text(f'game = "fifty"\nlanguages = {json.dumps(languages)}\n')
    return load_assignment(folder / "mine.toml")


def test_the_command_writes_what_gradescope_wants_at_the_zips_root(tmp_path):
    out = tmp_path / "new" / "autograder.zip"
    subprocess.run([sys.executable, "-m", "croupier", "export", "war", "--to", "Gradescope", "--out", out], check=True)
    with zipfile.ZipFile(out) as archive:
        assert all(archive.getinfo(name).external_attr >> 16 & 0o111 for name in ("setup.sh", "run_autograder"))
        assert archive.read("assignment.toml") == load_assignment("war").file.read_bytes()
        assert archive.read("requirements.txt").decode().split()[0].removeprefix("./") in archive.namelist()


def test_pip_installs_the_wheel_and_that_kit_packs_the_same_wheel(tmp_path):
    name, wheel = assemble_wheel()
    (tmp_path / name).write_bytes(wheel)
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--no-compile"]
    subprocess.run([*install, "--target", "kit", name], cwd=tmp_path, check=True)
    export = [sys.executable, "-m", "croupier", "export", "fifty", "--to", "prairielearn", "--out", "question"]
    subprocess.run(export, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path / "kit")}, check=True)
    with zipfile.ZipFile(tmp_path / name) as first, zipfile.ZipFile(tmp_path / "question/image" / name) as second:
        assert {file.filename: file.CRC for file in first.filelist if "RECORD" not in file.filename} == {
            file.filename: file.CRC for file in second.filelist if "RECORD" not in file.filename
        }
        assert {"croupier/reference/war.m", "croupier/reports/templates/page.css"} <= set(first.namelist())


@pytest.mark.parametrize(
    ("languages", "packages", "numpy"),
    [
        (["python"], [], True),
        (["c"], ["g++", "gcc"], False),
        (["matlab", "java"], ["default-jdk-headless", "octave"], False),
    ],
)
def test_setup_installs_only_what_the_languages_need(tmp_path, languages, packages, numpy):
    export_prairielearn(variant(tmp_path, languages), tmp_path / "question")
    assert (tmp_path / "question/image/packages.txt").read_text().split() == packages
    assert ("numpy" in (tmp_path / "question/image/requirements.txt").read_text()) == numpy


def test_exporting_again_renews_the_assignment_and_keeps_the_instructors_edits(tmp_path):
    question = tmp_path / "question"
    export_prairielearn(FIFTY, question)
    assert json.loads((question / "info.json").read_text())["title"] == "Fifty"
    (question / "info.json").write_text("edited")
    export_prairielearn(variant(tmp_path, ["c"]), question)
    assert (question / "info.json").read_text() == "edited"
    assert load_assignment(question / "tests").languages == ("c",)


def test_exporting_again_leaves_no_rules_or_data_that_the_assignment_has_dropped(tmp_path):
    export_prairielearn(FIFTY, question := tmp_path / "question")
    write_folder(question / "tests", {"rules.py": "from croupier.rules import Game", "data/answers.txt": ""})
    export_prairielearn(FIFTY, question)
    assert {path.name for path in (question / "tests").iterdir()} == {"assignment.toml", "run_autograder"}


def test_exporting_again_keeps_added_packages_and_changed_limits(tmp_path):
    edited = {"requirements.txt": "./croupier-0.1-py3-none-any.whl\ncolorama\n"}
    script = {"run_autograder": "seconds=${CROUPIER_SECONDS:-1140}"}
    write_folder(tmp_path / "question/image", edited | {"croupier-0.1.whl": ""})
    write_folder(tmp_path / "question/tests", script)
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        for name, text in (edited | script | {"croupier-0.1.whl": ""}).items():
            archive.writestr(name, text)
    export_gradescope(FIFTY, tmp_path / "a.zip")
    export_prairielearn(FIFTY, tmp_path / "question")
    zipped, question = zipfile.Path(tmp_path / "a.zip"), tmp_path / "question"
    for image, tests in ((zipped, zipped), (question / "image", question / "tests")):
        assert (image / "requirements.txt").read_text().split()[1:] == ["numpy", "colorama"]
        assert all(part in (tests / "run_autograder").read_text() for part in ("SECONDS:-1140}", "MEMORY_MB:-"))


def test_a_zip_is_the_same_each_time(tmp_path):
    export_gradescope(FIFTY, tmp_path / "a.zip")
    first = (tmp_path / "a.zip").read_bytes()
    export_gradescope(FIFTY, tmp_path / "a.zip")
    assert (tmp_path / "a.zip").read_bytes() == first


@pytest.mark.parametrize("export", [export_gradescope, export_prairielearn])
@pytest.mark.parametrize("target", [".", "submissions.zip", "notes.txt"])
def test_other_files_are_never_written_over(tmp_path, export, target):
    zipfile.ZipFile(tmp_path / "submissions.zip", "w").close()
    (tmp_path / "notes.txt").write_text("mine")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(CroupierError, match=r"left alone|is a folder"):
        export(FIFTY, tmp_path / target)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_setup_asks_apt_for_the_tools_installs_the_kit_and_closes_it(tmp_path):
    export_prairielearn(variant(tmp_path, ["cpp"]), tmp_path / "question")
    tools = tmp_path / "tools"
    tools.mkdir()
    stand_ins = {"apt-get": f'echo "$@" >> "{tmp_path}/apt.log"'}
    stand_ins |= dict.fromkeys(("python3", "python3.11"), f'exec "{sys.executable}" "$@"')
    for name, command in stand_ins.items():
        (tools / name).write_text(f"#!/bin/sh\n{command}\n")
        (tools / name).chmod(0o755)
    offline = {"PIP_NO_DEPS": "1", "PIP_NO_INDEX": "1", "PATH": f"{tools}:{os.defpath}"}
    subprocess.run(
        [tmp_path / "question/image/setup.sh"], env=offline | {"CROUPIER_HOME": tmp_path / "home"}, check=True
    )
    assert (tmp_path / "apt.log").read_text().endswith("-venv g++\n")
    (kit,) = (tmp_path / "home").glob("lib/*/site-packages/croupier")
    assert (kit / "hosted/__main__.py").is_file()
    assert kit.stat().st_mode & 0o077 == 0
