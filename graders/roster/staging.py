"""Copies each student's files out of the download, into a folder of their own."""

import shutil

from ..archives import Allowance, free_path
from ..errors import CroupierError
from .digests import folder_digest
from .downloads.reading import Download, HandIn
from .store import OutFolder, Submission

MAX_CLASS_BYTES = 20 * 2**30


def stage_class(download: Download, out: OutFolder) -> list[Submission]:
    """Into `out.staged`. Each `program` is already the path that it will have under programs/."""
    shutil.rmtree(out.staged, ignore_errors=True)
    submissions = []
    room = MAX_CLASS_BYTES
    for hand_in in download.hand_ins:
        allowance = Allowance()
        submissions.append(_stage(hand_in, out, allowance))
        room -= 0 if submissions[-1].doubt else allowance.bytes_used
        if room < 0:
            raise CroupierError(f"the download holds more than {MAX_CLASS_BYTES // 2**30} GB. Grade it in parts.")
    return submissions


def _stage(hand_in: HandIn, out: OutFolder, allowance: Allowance) -> Submission:
    folder = out.staged / hand_in.student.key
    folder.mkdir(parents=True)
    doubt = hand_in.doubt
    try:
        Allowance().take(files=len(hand_in.files), size=sum(entry.size for _, entry in hand_in.files))
        for path, entry in hand_in.files:
            entry.copy_to(free_path(folder, path), allowance)
    except CroupierError as error:
        doubt = f"The submission cannot be taken from the download: {error}."
        shutil.rmtree(folder)
        folder.mkdir()
    contents = list(folder.iterdir())
    program = contents[0] if len(contents) == 1 and contents[0].is_file() else folder
    return Submission(
        student=hand_in.student,
        program=(out.programs.name / program.relative_to(out.staged)).as_posix(),
        digest=folder_digest(folder),
        is_empty=not contents,
        earlier_attempts=hand_in.earlier_attempts,
        doubt=doubt,
    )
