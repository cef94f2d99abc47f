"""index.html, the instructor's view of a class."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..assignment.model import Assignment
from ..languages.base import Source
from ..roster.records import Student, StudentRecord
from ..roster.similarity import Comparison, SimilarPair
from .class_summary import ClassSummary
from .pages import page_template
from .student_page import instructors_page

OWN_PAGES = "instructor-pages"  # what the dashboard links to, and students must not get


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
        if any(check.hidden and check.status != "pass" for check in record.result.checks):
            _write_page(out, f"{record.student.key}.html", instructors_page(record, assignment))
    page = page_template("dashboard.html").stream(
        assignment=assignment,
        summary=summary,
        rows_by_key={row.student.key: row for row in summary.rows},
        pairs=pairs,
        own_pages=OWN_PAGES,
        hidden_ids={row.id for row in assignment.rubric if row.hidden},
        has_source=lambda key: (out / OWN_PAGES / f"{key}.source.html").is_file(),
        listings=_listings,
    )
    page.dump(str(out / "index.html"), encoding="utf-8")


def clear_own_pages(out: Path) -> None:
    """A page must not outlast the files that it shows."""
    for page in (out / OWN_PAGES).glob("*.html"):
        page.unlink()


def write_source_page(out: Path, student: Student, sources: Sequence[Source]) -> None:
    """A browser would run or download the student's own file, and cannot look into a zip."""
    page = page_template("source.html").render(name=student.name, sources=sources)
    _write_page(out, f"{student.key}.source.html", page)


def _write_page(out: Path, name: str, page: str) -> None:
    (out / OWN_PAGES).mkdir(exist_ok=True)
    (out / OWN_PAGES / name).write_text(page, encoding="utf-8")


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
