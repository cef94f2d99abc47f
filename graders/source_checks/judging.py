"""The checks that read the source and run nothing: `header` and `style`."""

from ..engine.verdicts import Verdict
from ..languages.base import Submission
from .header import judge_header
from .listing import read_listing
from .style import judge_style


def judge_source(submission: Submission) -> dict[str, Verdict]:
    listings = [read_listing(source, submission.language) for source in submission.sources]
    return {"header": judge_header(listings), "style": judge_style(listings)}
