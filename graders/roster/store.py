"""The out folder: where everything lies, and the state that lets a run go on where it stopped."""

import fcntl
import hashlib
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO, TypeVar
from urllib.parse import unquote

import msgspec
from msgspec import UNSET, Struct, field

from ..errors import CroupierError, refuse_newer_format
from ..results import Result
from ..starters import STATE_FOLDER
from .records import Student

FORMAT = 2  # only adds to 1, whose release would drop everyone who is missing from a download

Stored = TypeVar("Stored")


class Versioned(Struct):
    format: int


class Submission(Struct, frozen=True, kw_only=True):
    student: Student
    program: str  # the copy to grade, a file or a folder, as a path from the out folder
    digest: str  # of its files' names and contents
    is_empty: bool = False
    earlier_attempts: int = 0
    doubt: str = ""  # why it cannot be graded, through no known fault of the student
    source: str = ""  # the download that it came in, as a URI
    replaced: list[str] = field(default_factory=list)  # the digests of the student's earlier submissions
    same_as: list[str] = field(default_factory=list)  # the digests that this one had under other file names
    answers: dict[str, str] = field(default_factory=dict)  # a person's, by question; overrides.toml is their home

    @property
    def outcome_name(self) -> str:
        """The same for all who must get the same result."""
        told = hashlib.sha256(ascii(sorted(self.answers.items())).encode()).hexdigest()[:12]
        return f"{self.digest}-{told}" if self.answers else self.digest

    def is_meant_by(self, digest: object) -> bool:
        """Whether a decision's `submission` is about these files."""
        return digest in (UNSET, self.digest, *self.same_as)


class GradebookChoice(Struct, frozen=True):
    """What the instructor said about the gradebook."""

    name: str
    column: str | None = None
    maximum: float | None = None


class Roster(Struct, frozen=True, kw_only=True):
    """Everyone whom any download has brought, and how the latest run graded them."""

    format: int = FORMAT
    game: str
    assignment_file: str
    assignment_digest: str
    grader_digest: str
    platform: str
    submissions: list[Submission]
    gradebook: GradebookChoice | None = None

    @property
    def private_places(self) -> list[Path]:
        """The downloads and the gradebook, which no student's program may read."""
        sources = {submission.source.removeprefix("file://") for submission in self.submissions} - {""}
        downloads = [Path(unquote(source, errors="surrogateescape")) for source in sources]
        return [*downloads, Path(self.gradebook.name)] if self.gradebook else downloads


class Outcome(Struct, frozen=True, kw_only=True):
    """What came of grading one submission: a result, nothing to grade, or a fault that is not the student's."""

    result: Result | None = None
    no_program: str = ""
    fault: str = ""


class StoredOutcome(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    assignment_digest: str
    grader_digest: str
    tools_digest: str
    outcome: Outcome


class OutFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.grades = root / "grades.csv"
        self.results = root / "results.json"
        self.dashboard = root / "index.html"
        self.feedback = root / "feedback.zip"
        self.filled_gradebook = root / "gradebook-filled.csv"
        self.overrides = root / "overrides.toml"
        self.reports = root / "reports"
        self.programs = root / "programs"
        self.own_pages = root / "instructor-pages"
        self.output_files = (self.grades, self.results, self.dashboard, self.feedback, self.filled_gradebook)
        self.kept = root / "kept"
        self.kept_now: list[Path] = []
        self.state = root / STATE_FOLDER
        self.roster = self.state / "roster.json"
        self.assignment_copy = self.state / "assignment.toml"
        self.gradebook_copy = self.state / "gradebook.csv"
        self.written = self.state / "written.json"
        self.worths = self.state / "worths.json"
        self.staged = self.state / "staged"  # a download's files, by the keys that it gives
        self.arriving = self.state / "arriving"  # those that count, by the class's keys
        self._kept_folder: Path | None = None

    def claim(self) -> None:
        """Make the folder ours, unless that would replace someone's files."""
        taken = [
            path.name for path in (*self.output_files, self.reports, self.programs, self.own_pages) if path.exists()
        ]
        if taken and not self.state.is_dir():
            raise CroupierError(f"{self.root} holds {', '.join(taken)}, which grading would replace. Use a new folder.")
        if self.root.is_file():
            raise CroupierError(f"{self.root} is a file. --out takes a folder.")
        (self.state / "outcomes").mkdir(parents=True, exist_ok=True)

    @contextmanager
    def locked(self, *, shared: bool = False) -> Iterator[None]:
        """Reviews share the folder, and `grade` has it alone. The system drops the lock however its holder ends."""
        with (self.state / "lock").open("w") as lock:
            try:
                fcntl.flock(lock, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
            except BlockingIOError:
                raise CroupierError(f"another `croupier grade` or `review` is working in {self.root}.") from None
            yield

    @contextmanager
    def in_turn(self, task: str) -> Iterator[None]:
        """Waits until no other thread or review is at this task."""
        with (self.state / f"{task}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def overrides_bytes(self) -> bytes:
        """To tell whether another marker, or an editor, has changed the file."""
        return self.overrides.read_bytes() if self.overrides.exists() else b""

    def read_roster(self) -> Roster | None:
        roster = _read(self.roster, Roster)
        if not roster and self.roster.exists():
            raise CroupierError(
                f"{self.roster}, the list of the class, is damaged. Restore it from a backup, or delete it and give "
                "`croupier grade` each download again. Results and decisions are kept elsewhere, and will be found."
            )
        return roster

    def write_roster(self, roster: Roster) -> None:
        self.write(self.roster, msgspec.json.encode(roster))

    def read_outcome(self, roster: Roster, submission: Submission) -> StoredOutcome | None:
        """None unless this submission was graded by this grader for this assignment."""
        stored = _read(self._outcome_file(submission), StoredOutcome)
        wanted = (roster.assignment_digest, roster.grader_digest)
        return stored if stored and (stored.assignment_digest, stored.grader_digest) == wanted else None

    def write_outcome(self, submission: Submission, stored: StoredOutcome) -> None:
        self.write(self._outcome_file(submission), msgspec.json.encode(stored))

    def place_to_keep(self, path: Path) -> Path:
        """A free path under kept/, in a folder named for the time."""
        inside = path.relative_to(self.root)
        while not self._kept_folder or os.path.lexists(self._kept_folder / inside):
            self._kept_folder = self.kept / f"{datetime.now():%Y-%m-%d %H.%M.%S}"
            while self._kept_folder.exists():
                self._kept_folder = self._kept_folder.with_name(f"{self._kept_folder.name}+")
        self.kept_now.append(place := self._kept_folder / inside)
        place.parent.mkdir(parents=True, exist_ok=True)
        return place

    def write(self, path: Path, data: bytes) -> None:
        with self.replacing(path) as file:
            file.write(data)

    @contextmanager
    def replacing(self, path: Path) -> Iterator[IO[bytes]]:
        """A file that takes the place of `path` whole, or not at all."""
        draft = self.state / f"{path.name}.{os.getpid()}-{threading.get_ident()}.draft"
        try:
            with draft.open("wb") as file:
                yield file
                if path in (self.roster, self.overrides):  # these cannot be made again after a power cut
                    file.flush()
                    os.fsync(file.fileno())
            os.replace(draft, path)
        except PermissionError as error:
            raise CroupierError(
                f"{path} cannot be replaced. If it is open in Excel, close it and run again."
            ) from error
        finally:
            draft.unlink(missing_ok=True)

    def _outcome_file(self, submission: Submission) -> Path:
        return self.state / "outcomes" / f"{submission.outcome_name}.json"


def _read(path: Path, kind: type[Stored]) -> Stored | None:
    """A file that is missing or damaged counts as work still to do."""
    try:
        data = path.read_bytes()
        refuse_newer_format(msgspec.json.decode(data, type=Versioned).format, FORMAT, str(path))
        return msgspec.json.decode(data, type=kind)
    except (FileNotFoundError, ValueError, msgspec.DecodeError):
        return None
