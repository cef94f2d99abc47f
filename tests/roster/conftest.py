from functools import lru_cache

import msgspec
import pytest

from croupier.assignment.loading import load_assignment
from croupier.roster.similarity_tokens import read_program
from support import stand_in_worker
from support.classes import STAND_IN_WORKER, write_folder

# Reading the kit's own programs again would be most of each run with the stand-in grader.
read_once = lru_cache(read_program)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def grade_quickly(tmp_path, out, monkeypatch):
    """Adds files to a download, and grades it with the stand-in grader."""
    from croupier.roster import classroom, pool, similarity

    monkeypatch.setattr(pool, "WORKER_COMMAND", STAND_IN_WORKER)
    monkeypatch.setattr(classroom, "grader_digest", lambda: "first grader")
    monkeypatch.setattr(similarity, "read_program", lambda sources: read_once(tuple(sources)))

    def grade(files=None, assignment="fifty", download="class", **options):
        submissions = write_folder(tmp_path / download, files or {})
        options = {"allow_unconfined": True, "jobs": 1} | options
        return classroom.grade_class(load_assignment(assignment), submissions, out, **options)

    return grade


@pytest.fixture
def grade_here(grade_quickly, monkeypatch):
    """The same with no worker process, for tests of many runs."""
    from croupier.roster import batch, store, worker

    def outcomes(assignment, submissions, root, jobs):
        for submission in submissions:
            encoded = worker._outcome(stand_in_worker.grade, assignment, root / submission.program, submission.answers)
            yield submission, msgspec.json.decode(encoded, type=store.Outcome)

    monkeypatch.setattr(batch, "grade_in_workers", outcomes)
    monkeypatch.setattr(batch, "tools_digest", lambda: "the same tools")
    return grade_quickly
