"""A result as terminal text. Everything goes through `Text`, so that a student's words are never markup."""

import shlex
from collections.abc import Sequence

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ..languages import LANGUAGE_NAMES
from ..results import CheckResult, Result, Status, TranscriptLine
from .wording import (
    UNCONFINED,
    counted,
    group_by_cause,
    pending_sentence,
    points_earned,
    safe_text,
    status_label,
    typed_text,
)

STATUS_STYLES: dict[Status, str] = {"pass": "green", "fail": "bold red", "blocked": "red", "review": "bold yellow"}


def print_result(result: Result, arguments: tuple[str, str]) -> None:
    """The causes first and the score last, where the eye is when the command ends."""
    console = Console()
    language = LANGUAGE_NAMES.get(result.language, result.language)
    console.print(_text(f"{result.assignment}: {', '.join(result.files)} ({language})", "bold"))
    for first, *others in group_by_cause(check for check in result.checks if not check.by_hand):
        console.print()
        print_check(console, first, others)
    console.print()
    console.print(_scorecard(result.checks))
    console.print()
    for check in result.checks:
        if check.status == "pass" and check.hint:
            console.print(_labelled(f"Hint for {check.id}", check.hint))
    for rule, reading in result.readings.items():
        console.print(_labelled("Accepted reading", f"{rule}: {reading}"))
    for note in result.notes:
        console.print(_labelled("Note", note))
    if result.confinement == "none":
        console.print(_labelled("Warning", f"{UNCONFINED} `croupier doctor` says more.", "bold yellow"))
    if replayable := next((check for check in result.checks if check.status == "fail" and check.transcript), None):
        command = shlex.join(["croupier", "replay", *arguments, replayable.id])
        console.print(_labelled("To watch a failed game again", command), soft_wrap=True)
    console.print(_text(f"Score: {result.score} of {result.max_score}", "bold"))
    if result.pending:
        console.print(_text(pending_sentence(result), "yellow"))


def print_check(console: Console, check: CheckResult, same_cause: Sequence[CheckResult] = ()) -> None:
    """One verdict in full, naming any other checks that it explains."""
    points = f" ({check.id}, {points_earned(check)} of {counted(check.max_points, 'point')})"
    console.print(Text.assemble(_status(check), " ", _text(check.title, "bold"), _text(points)))
    parts: list[RenderableType] = []
    if check.message:
        parts.append(_text(check.message))
    if check.transcript:
        parts += [Text(), _transcript(check.transcript), Text()]
    if check.hint:
        parts.append(_labelled("Hint", check.hint))
    if same_cause:
        parts.append(_labelled("The same goes for", ", ".join(other.id for other in same_cause)))
    for part in parts:
        console.print(Padding(part, (0, 0, 0, 2), expand=False))


def _scorecard(checks: Sequence[CheckResult]) -> Table:
    table = Table.grid(padding=(0, 2))
    for justify in ("left", "right", "left", "left"):
        table.add_column(justify=justify, overflow="fold")
    for check in checks:
        points = points_earned(check)
        table.add_row(_status(check), f"{points}/{check.max_points}", _text(check.id, "dim"), _text(check.title))
    return table


def _transcript(lines: Sequence[TranscriptLine]) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    for line in lines:
        text = _text(line.shown, "bold red" if line.wrong else "")
        if line.typed is not None:
            text.append(f"«{typed_text(line.typed)}»", "bold cyan")
        if line.aside:
            text.append(_text(f"{' ' if text else ''}({line.aside})", "dim italic"))
        table.add_row(_text("wrong >", "bold red") if line.wrong else _text("|", "dim"), text)
    if any(line.typed is not None for line in lines):
        table.add_row("", _text("(What the grader typed is in « ».)", "dim italic"))
    return table


def _status(check: CheckResult) -> Text:
    return _text(status_label(check).upper(), STATUS_STYLES[check.status])


def _labelled(label: str, text: str, style: str = "bold") -> Text:
    return Text.assemble((f"{label}: ", style), _text(text))


def _text(text: str, style: str = "") -> Text:
    return Text.assemble((safe_text(text), style))
