"""index.html, the instructor's view of a class."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..assignment.model import Assignment
from ..roster.records import StudentRecord
from ..roster.similarity import Comparison, SimilarPair
from .class_summary import ClassSummary
from .pages import page_template


class ListingLine(NamedTuple):
    text: str
    region: int | None  # the number of the matching region that it lies in, from 1
    starts: list[int]  # the regions that start here


def write_dashboard(
    out: Path, assignment: Assignment, records: Iterable[StudentRecord], pairs: Sequence[SimilarPair]
) -> None:
    """Write index.html into the folder `out`. The pairs name students by their keys."""
    summary = ClassSummary(assignment)
    for record in records:
        summary.add(record)
    page = page_template("dashboard.html").stream(
        assignment=assignment,
        summary=summary,
        rows_by_key={row.student.key: row for row in summary.rows},
        pairs=pairs,
        listings=_listings,
    )
    page.dump(str(out / "index.html"), encoding="utf-8")


def _listings(comparison: Comparison) -> Iterator[list[ListingLine]]:
    yield _listing(comparison.first_lines, [region.first for region in comparison.regions])
    yield _listing(comparison.second_lines, [region.second for region in comparison.regions])


def _listing(lines: list[str], spans: list[tuple[int, int]]) -> list[ListingLine]:
    regions: dict[int, int] = {}
    starts: dict[int, list[int]] = {}
    for number, (first, last) in enumerate(spans, start=1):
        regions |= dict.fromkeys(range(first, last + 1), number)
        starts.setdefault(first, []).append(number)
    return [ListingLine(text, regions.get(place), starts.get(place, [])) for place, text in enumerate(lines)]
