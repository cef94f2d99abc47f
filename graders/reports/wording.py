"""The words that the terminal, the pages and the hosted platforms share."""

import re
import unicodedata
from collections.abc import Iterable

from ..results import CheckResult, Result, Status, TranscriptLine

STATUS_LABELS: dict[Status, str] = {"pass": "Pass", "fail": "Fail", "blocked": "Blocked", "review": "Review"}
# What the marked line of a game is called. A line in doubt is not wrong.
LINE_MARKS: dict[Status, str] = {"pass": "here", "fail": "wrong", "blocked": "stopped", "review": "in doubt"}
UNCONFINED = "The program ran without confinement, so it could reach your files and the network."

# Controls but tab and newline, marks that reorder or break a line, and what UTF-8 cannot hold.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def safe_text(text: str) -> str:
    """The text with each character that could command a terminal, or reorder a line, spelled out."""
    return UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def counted(count: float, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def points_earned(check: CheckResult) -> str:
    return "?" if check.status == "review" else str(check.points)


def status_label(check: CheckResult) -> str:
    if check.by_hand and check.status != "blocked":
        return "Marked later" if check.status == "review" else "Marked"
    return STATUS_LABELS[check.status]


def pending_sentence(result: Result) -> str:
    later = sum(check.max_points for check in result.checks if check.by_hand and check.status == "review")
    sentences = []
    if doubted := result.pending - later:
        verb = "awaits" if doubted == 1 else "await"
        sentences.append(f"{counted(doubted, 'point')} {verb} a person: the grader could not tell. This is not a fail.")
    if later:
        sentences.append(f"{counted(later, 'point')} will be marked later, by hand.")
    return " ".join(sentences)


def typed_text(typed: str) -> str:
    """What the grader typed, with a name for the keys that leave no mark."""
    key = typed.rstrip("\r\n")
    if not key:
        return "(Enter)"
    if len(key) == 1 and unicodedata.category(key) == "Zs":
        return "(Space)"
    return safe_text(key)


def plain_transcript(transcript: Iterable[TranscriptLine]) -> str:
    """A game where there is no colour: typed input in «», and an arrow at the marked line."""
    return "\n".join(map(_plain_line, transcript))


def _plain_line(line: TranscriptLine) -> str:
    typed = "" if line.typed is None else f"«{typed_text(line.typed)}»"
    aside = f" ({line.aside})" if line.aside else ""
    return ("--> " if line.wrong else "    ") + (safe_text(line.shown) + typed + safe_text(aside)).rstrip()


def group_by_cause(checks: Iterable[CheckResult]) -> list[list[CheckResult]]:
    """The checks that did not pass, those with one cause (a failed build, say) together, and fails first."""
    groups: dict[str, list[CheckResult]] = {}
    for check in sorted(checks, key=lambda check: check.status != "fail"):
        if check.status != "pass":
            cause = check.id if check.by_hand else check.breakdown or check.message or check.id
            groups.setdefault(cause, []).append(check)
    return list(groups.values())


def blocks(failure: CheckResult, check: CheckResult) -> bool:
    """Whether `check` could not be tried for that failure, which its message then names."""
    return (failure.status, check.status) == ("fail", "blocked") and f"`{failure.id}`" in check.message
