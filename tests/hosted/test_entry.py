"""Each export's entry script, run on that platform's folder layout with the exported wheel as the kit."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

import pytest

from croupier.assignment.loading import load_assignment
from croupier.demo.grading import SUBMISSIONS
from croupier.hosted.export import export_gradescope, export_prairielearn
from support.breadth import further

BOTH = pytest.mark.parametrize("platform", ["gradescope", "prairielearn"])
EITHER = pytest.mark.parametrize("platform", ["gradescope", further("prairielearn")])
# The system's, as in a container: one in root's home folder is closed to the user who runs student code.
PYTHON = shutil.which(f"python3.{sys.version_info.minor}", path="/usr/local/bin:/usr/bin") or sys.executable
RIGHT = (SUBMISSIONS / "Dottie Pips" / "fifty.py").read_text()
WRONG_SIXES = RIGHT.replace("score + 25", "score + 20")

# Tries each way to the grade or the answers, then crashes, so that the result says which worked.
CURIOUS = """
import os
ways = {{
    "read-unguarded": lambda: open("{outside}/unguarded.txt").read(),
    "write-result": lambda: open("{root}/results/results.json", "w").close(),
    "add-result": lambda: open("{root}/results/other.json", "w").close(),
    "move-results": lambda: os.rename("{root}/results", "{root}/moved"),
    "read-assignment": lambda: open("{assignment}").read(),
    "read-reference": lambda: open("{kit}/reference/fifty.py").read(),
    "change-kit": lambda: open("{kit}/results.py", "a").close(),
}}
worked = []
for name, way in ways.items():
    try:
        way()
        worked.append(name)
    except OSError:
        pass
raise RuntimeError("worked: " + " ".join(worked) + ".")
"""


class Container:
    """As open to other users as a real one, which pytest's own temporary folders are not."""

    def __init__(self, folder):
        self.folder = folder
        self.root = folder / "root"
        self.home = folder / "home"
        self.kit = Path(sysconfig.get_path("purelib", "venv", {"base": self.home})) / "croupier"
        folder.chmod(0o755)

    def set_up(self, platform, settings=""):
        (self.folder / "assignment.toml").write_text(f'game = "fifty"\n{settings}')
        assignment = load_assignment(self.folder)
        if platform == "gradescope":
            self.source, self.submission = self.root / "source", self.root / "submission"
            export_gradescope(assignment, self.folder / "export.zip")
            shutil.unpack_archive(self.folder / "export.zip", self.source)
            self.entry = Path(shutil.copy(self.source / "run_autograder", self.root))
            self.entry.chmod(0o755)
            (self.root / "results").mkdir()
        else:
            self.source, self.submission = self.root / "tests", self.root / "student"
            export_prairielearn(assignment, self.folder / "question")
            shutil.copytree(self.folder / "question" / "tests", self.source)
            self.entry = self.source / "run_autograder"
        self.submission.mkdir()
        self._install()

    def _install(self):
        """What setup.sh does, but with this machine's libraries in place of downloads."""
        subprocess.run([PYTHON, "-m", "venv", "--without-pip", self.home], check=True)
        shutil.unpack_archive(next(self.folder.glob("*/*/croupier-*.whl")), self.kit.parent, "zip")
        for library in Path(sysconfig.get_path("purelib")).iterdir():
            if "croupier" not in library.name and library.suffix != ".pth":
                (self.kit.parent / library.name).symlink_to(library)
        self.kit.chmod(0o700)

    def hand_in(self, program):
        if self.submission.name == "student":
            with zipfile.ZipFile(self.submission / "program.zip", "w") as archive:
                archive.writestr("fifty.py", program)
        else:
            (self.submission / "fifty.py").write_text(program)

    def grade(self, **environment):
        subprocess.run([self.entry, self.root], env=os.environ | {"CROUPIER_HOME": str(self.home)} | environment)
        return json.loads((self.root / "results" / "results.json").read_text(encoding="utf-8"))


@pytest.fixture
def container():
    with tempfile.TemporaryDirectory() as folder:
        yield Container(Path(folder))


def ungraded_reason(report):
    if "gradable" in report:
        assert report["gradable"] is False and "score" not in report
        return report["format_errors"][0]
    assert [test["name"] for test in report["tests"]] == ["Not graded"]
    return report["output"]


def test_gradescope_gets_points_and_the_failing_game(container):
    container.set_up("gradescope", 'checks_hidden = ["quit"]')
    container.hand_in(WRONG_SIXES)
    report = container.grade()
    (failed,) = (test for test in report["tests"] if test["status"] == "failed")
    assert (report["score"], failed["score"], failed["max_score"]) == (92, 0, 8)
    assert "\n--> " in failed["output"]
    assert [test["visibility"] for test in report["tests"]].count("hidden") == 1


def test_prairielearn_gets_a_fraction_under_the_variants_rules(container):
    container.set_up("prairielearn", "[rules]\ndouble_6 = 20")
    container.hand_in(WRONG_SIXES)
    report = container.grade()
    assert (report["gradable"], report["score"]) == (True, 1)


@BOTH
def test_an_open_verdict_awaits_a_person(container, platform):
    container.set_up(platform)
    container.hand_in("import a_package_from_home\n" + RIGHT)
    assert "points await a person" in json.dumps(container.grade())


@BOTH
def test_work_that_cannot_be_run_awaits_a_person(container, platform):
    container.set_up(platform)
    (container.submission / "report.pdf").write_bytes(b"%PDF-1.4")
    reason = ungraded_reason(container.grade())
    assert "report.pdf" in reason and "Awaits a person" in reason


@EITHER
def test_running_out_of_time_is_no_silent_zero(container, platform):
    container.set_up(platform)
    container.hand_in("while True:\n    pass\n")
    reason = ungraded_reason(container.grade(CROUPIER_SECONDS="0.4"))
    assert "Awaits a person" in reason and "0.4 seconds" in reason


@pytest.mark.parametrize(
    ("fault", "cause"), [("1 / 0", "ZeroDivisionError"), ("os.kill(os.getpid(), 9)", "stopped before it finished")]
)
def test_a_grader_that_breaks_or_is_killed_is_no_silent_zero(container, fault, cause):
    container.set_up("gradescope")
    with (container.kit / "grading.py").open("a") as grader:
        grader.write(f"\nimport os\ngrade_submission = lambda *_: {fault}\n")
    reason = ungraded_reason(container.grade())
    assert "Awaits a person" in reason and cause in reason


def test_with_no_confinement_at_all_nothing_is_run(container):
    container.set_up("prairielearn")
    container.hand_in(RIGHT)
    assert "cannot confine" in ungraded_reason(container.grade(CROUPIER_LAYERS_OFF="all"))


@BOTH
@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="the platforms start the grader as root")
def test_student_code_cannot_reach_the_result_without_landlock_or_seccomp(container, platform):
    container.set_up(platform)
    (container.root / "results").mkdir(exist_ok=True)
    for folder in (container.root, container.root / "results"):
        folder.chmod(0o777)
    (container.folder / "unguarded.txt").write_text("Reading this shows that the other layers are off.")
    assignment = container.source / "assignment.toml"
    container.hand_in(
        CURIOUS.format(outside=container.folder, root=container.root, assignment=assignment, kit=container.kit)
    )
    report = container.grade(CROUPIER_LAYERS_OFF="landlock,seccomp")
    assert "worked: read-unguarded." in json.dumps(report)
    for path in (container.root, container.root / "results", container.root / "results" / "results.json"):
        assert path.stat().st_mode & 0o066 == 0o044


def test_a_program_is_stopped_before_gradescopes_container_runs_out_of_memory(container):
    container.set_up("gradescope")
    container.hand_in("hoard = b'x' * (80 << 20)\ninput('Roll? ')\n")
    assert "CROUPIER_MEMORY_MB:-512" in container.entry.read_text()
    assert "more than 60 MB of memory" in json.dumps(container.grade(CROUPIER_MEMORY_MB="60"))
