"""The grader and one assignment, packed as each platform wants them."""

import json
import re
import shutil
import uuid
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..assignment.bundled import RULES_FILE
from ..assignment.model import Assignment
from ..errors import CroupierError
from ..languages import LANGUAGES
from ..languages.supplied import supplied_contents
from ..starters import DATA_FOLDER
from .wheel import assemble_wheel
from .zips import is_script, refuse_to_replace, zipped

FILES = Path(__file__).parent / "files"
ENTRY_SCRIPT = "run_autograder"
WHEEL = "croupier-*.whl"
PACKAGE_LISTS = ("packages.txt", "requirements.txt")
EDITABLE = (ENTRY_SCRIPT, *PACKAGE_LISTS)
LIMIT = re.compile(rb"(?P<name>CROUPIER_(?:SECONDS|MEMORY_MB):-)[\d.]+")


def export_gradescope(assignment: Assignment, out: Path) -> str:
    """Write the autograder's zip, and say what to do with it."""
    refuse_to_replace(out, WHEEL, example="autograder.zip")
    earlier = {}
    if out.exists():
        with zipfile.ZipFile(out) as archive:
            earlier = {name: archive.read(name) for name in EDITABLE if name in archive.namelist()}
    _write(out, zipped(_with_edits(_setup_files(assignment) | _grading_files(assignment, "gradescope"), earlier)))
    return f"Wrote {out}. Upload it under Configure Autograder."


def export_prairielearn(assignment: Assignment, out: Path) -> str:
    """Write a question's folder, and say what to do with it."""
    if out.is_file() or (out.exists() and any(out.iterdir()) and not any(out.glob(f"image/{WHEEL}"))):
        raise CroupierError(f"{out} exists and is no earlier export, so it is left alone. Give a new folder.")
    image = _setup_files(assignment) | {"Dockerfile": _file("prairielearn/Dockerfile")}
    folders = {"image": image, "tests": _grading_files(assignment, "prairielearn")}
    for outdated in (*out.glob(f"image/{WHEEL}"), *out.glob(f"tests/{RULES_FILE}")):
        outdated.unlink()
    shutil.rmtree(out / "tests" / DATA_FOLDER, ignore_errors=True)
    for folder, files in folders.items():
        earlier = {name: (out / folder / name).read_bytes() for name in EDITABLE if (out / folder / name).is_file()}
        for name, contents in _with_edits(files, earlier).items():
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


def _with_edits(files: dict[str, bytes], earlier: Mapping[str, bytes]) -> dict[str, bytes]:
    """With the packages and the limits that the instructor gave an earlier export."""
    files = dict(files)
    for name in files.keys() & earlier.keys() & set(PACKAGE_LISTS):
        added = [line for line in earlier[name].splitlines() if line.strip() and not line.startswith(b"./croupier-")]
        files[name] = b"".join(line + b"\n" for line in dict.fromkeys(files[name].splitlines() + added))
    if ENTRY_SCRIPT in files:
        for limit in LIMIT.finditer(earlier.get(ENTRY_SCRIPT, b"")):
            files[ENTRY_SCRIPT] = re.sub(limit["name"] + rb"[\d.]+", limit[0], files[ENTRY_SCRIPT])
    return files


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
