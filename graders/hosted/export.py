"""The grader and one assignment, packed as each platform wants them."""

import json
import uuid
import zipfile
from collections.abc import Iterable
from pathlib import Path

from ..assignment.model import Assignment
from ..errors import CroupierError
from ..languages import LANGUAGES
from ..languages.supplied import supplied_contents
from .wheel import assemble_wheel, is_script, zipped

FILES = Path(__file__).parent / "files"
ENTRY_SCRIPT = "run_autograder"


def export_gradescope(assignment: Assignment, out: Path) -> str:
    """Write the autograder's zip, and say what to do with it."""
    if out.is_dir():
        raise CroupierError(f"{out} is a folder. Gradescope takes a zip: give a name such as {out / 'autograder.zip'}.")
    if out.exists() and not _is_gradescope_export(out):
        raise CroupierError(f"{out} exists and is no earlier export, so it is left alone. Give another name.")
    _write(out, zipped(_setup_files(assignment) | _grading_files(assignment, "gradescope")))
    return f"Wrote {out}. Upload it under Configure Autograder."


def export_prairielearn(assignment: Assignment, out: Path) -> str:
    """Write a question's folder, and say what to do with it. What an instructor edits there is never replaced."""
    if out.is_file() or (out.exists() and any(out.iterdir()) and not any(out.glob("image/croupier-*.whl"))):
        raise CroupierError(f"{out} exists and is no earlier export, so it is left alone. Give a new folder.")
    image = _setup_files(assignment) | {"Dockerfile": _file("prairielearn/Dockerfile")}
    for earlier in out.glob("image/croupier-*.whl"):
        earlier.unlink()
    for folder, files in (("image", image), ("tests", _grading_files(assignment, "prairielearn"))):
        for name, contents in files.items():
            _write(out / folder / name, contents)
    question = {"info.json": _question_info(assignment), "question.html": _file("prairielearn/question.html")}
    for name, contents in question.items():
        if not (out / name).exists():
            _write(out / name, contents)
    return f"Wrote the question {out}. Build and push the image in {out / 'image'}, and name it in info.json."


EXPORTS = {"gradescope": export_gradescope, "prairielearn": export_prairielearn}


def _setup_files(assignment: Assignment) -> dict[str, bytes]:
    wheel_name, wheel = assemble_wheel()
    languages = [LANGUAGES[key] for key in assignment.languages]
    packages = {package for language in languages for package in language.debian_packages}
    libraries = [package for language in languages for package in language.pip_packages]
    return {
        "setup.sh": _file("setup.sh"),
        "packages.txt": _lines(sorted(packages)),
        "requirements.txt": _lines([f"./{wheel_name}", *libraries]),
        wheel_name: wheel,
    }


def _grading_files(assignment: Assignment, platform: str) -> dict[str, bytes]:
    data = supplied_contents(assignment)
    return data | {ENTRY_SCRIPT: _file(f"{platform}/{ENTRY_SCRIPT}")} | assignment.own_files()


def _question_info(assignment: Assignment) -> bytes:
    info = {"uuid": str(uuid.uuid4()), "title": assignment.title} | json.loads(_file("prairielearn/info.json"))
    return _lines([json.dumps(info, indent=2)])


def _is_gradescope_export(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return any(name.startswith("croupier-") and name.endswith(".whl") for name in archive.namelist())
    except zipfile.BadZipFile:
        return False


def _file(name: str) -> bytes:
    """With Unix line ends, whatever a checkout on Windows made of them."""
    return (FILES / name).read_text(encoding="utf-8").encode()


def _lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _write(file: Path, contents: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(contents)
    if is_script(contents):
        file.chmod(0o755)
