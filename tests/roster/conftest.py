import pytest

from croupier.assignment.loading import load_assignment
from support.classes import STAND_IN_WORKER, write_folder


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def grade_quickly(tmp_path, out, monkeypatch):
    """Adds files to a download, and grades it with the stand-in grader."""
    from croupier.roster import classroom, pool

    monkeypatch.setattr(pool, "WORKER_COMMAND", STAND_IN_WORKER)
    monkeypatch.setattr(classroom, "grader_digest", lambda: "first grader")

    def grade(files=None, assignment="fifty", **options):
        submissions = write_folder(tmp_path / "class", files or {})
        options = {"allow_unconfined": True, "jobs": 1} | options
        return classroom.grade_class(load_assignment(assignment), submissions, out, **options)

    return grade
