"""The checks that read the source and run nothing: `header` and `style`."""

from ..languages.base import Submission
from .verdicts import Verdict, unsure


def judge_source(submission: Submission) -> dict[str, Verdict]:
    return {check: unsure(f"Read {submission.sources[0].name} to judge this.") for check in ("header", "style")}
