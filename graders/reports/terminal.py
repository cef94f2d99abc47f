"""A result as terminal text. Everything goes through `Text`, so that a student's words are never markup."""

import shlex
from collections.abc import Iterator, Sequence

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.segment import Segment, SegmentLines
from rich.table import Table
from rich.text import Text

from ..languages import LANGUAGE_NAMES
from ..results import CheckResult, Result, Status, TranscriptLine
from .causes import Cause, causes_of
from .readings import reading_sentences
from .wording import (
    LINE_MARKS,
    UNCONFINED,
    counted,
    pending_sentence,
    points_earned,
    safe_text,
    shortened,
    status_label,
    typed_text,
)

STATUS_STYLES: dict[Status, str] = {"pass": "green", "fail": "bold red", "blocked": "red", "review": "bold yellow"}
MOST_LINES = 40  # of the short report
LINES_BEFORE_MARK, LINES_AFTER_MARK = 5, 1
LATER_CAUSES = 6
LEAD = "Do this next"

Lines = list[list[Segment]]


def print_result(result: Result, arguments: tuple[str, str], *, in_full: bool = False) -> None:
    """The thing to do first, and the score last, where the eye is when the command ends."""
    console = Console()
    causes = causes_of([check for check in result.checks if not check.by_hand])
    language = LANGUAGE_NAMES.get(result.language, result.language)
    console.print(_line(_text(f"{result.assignment}: {', '.join(result.files)} ({language})", "bold")))
    commands = list(_commands(causes, arguments, in_full=in_full))
    score = Group(
        *[_labelled("Warning", f"{UNCONFINED} `croupier doctor` says more.", "bold yellow")]
        * (result.confinement == "none"),
        _text(f"Score: {result.score} of {result.max_score}", "bold"),
        *[_text(pending_sentence(result), "yellow")] * bool(result.pending),
    )
    if in_full:
        for cause in causes:
            console.print(Group(Text(), *_in_full(cause, LEAD if cause is causes[0] else "Hint")))
        console.print(Group(Text(), _scorecard(result.checks), Text(), *_remarks(result), *_readings(result)))
    else:
        used = 2 + len(_lines(console, score)) + sum(-(-len(command) // console.width) for command in commands)
        console.print(SegmentLines(_in_short(console, result, causes, MOST_LINES - used), new_lines=True))
        console.print()
    for command in commands:
        console.print(command, soft_wrap=True)  # whole, so that it can be copied
    console.print(score)


def _in_full(cause: Cause, label: str) -> Iterator[RenderableType]:
    if label == LEAD and cause.advice:
        yield from (_labelled(LEAD, cause.advice), Text())
    yield _heading(cause)
    parts: list[RenderableType] = [*[_text(cause.first.message)] * bool(cause.first.message), *_place(cause)]
    if cause.first.transcript:
        parts += [Text(), _transcript(cause.first.transcript, cause.first.status), Text()]
    if label not in (LEAD, "") and cause.advice:
        parts.append(_labelled(label, cause.advice))
    if len(cause.checks) > 1:
        parts.append(_labelled("This goes for", ", ".join(check.id for check in cause.checks)))
    yield from map(_indented, parts)


def _in_short(console: Console, result: Result, causes: list[Cause], room: int) -> Lines:
    """Each part has a share of the lines, and those that matter least come last, to be cut first."""
    parts: list[tuple[RenderableType, int]] = []
    if causes:
        cause, *later = causes
        first = cause.first
        parts += [(Text(), 1), (_labelled(LEAD, cause.advice or first.message), 4), (Text(), 1), (_heading(cause), 2)]
        parts += [(_indented(_text(first.message)), 5)] * bool(first.message and cause.advice)
        parts += [(_indented(part), 2) for part in _place(cause)]
        if first.transcript:
            parts.append((_indented(_transcript(_around_the_mark(first.transcript), first.status, cut=True)), 11))
        if later:
            parts += [(Text(), 1), (_text("After that:", "bold"), 1)]
            parts += [(_line(_summary(each)), 1) for each in later[:LATER_CAUSES]]
            parts += [(_text(f"  and {len(later) - LATER_CAUSES} more"), 1)] * (len(later) > LATER_CAUSES)
    parts.append((Text(), 1))
    passed = [check.id for check in result.checks if check.status == "pass"]
    if passed:
        label = f"{counted(len(passed), 'check')} passed" if causes else "Every check passes"
        parts.append((_labelled(label, ", ".join(passed), "bold green"), 4))
    parts += [(remark, 3) for remark in _remarks(result)]
    parts += [(reading, 2) for reading in _readings(result) if not causes]
    return [line for part, most in parts for line in _lines(console, part)[:most]][:room]


def _lines(console: Console, part: RenderableType) -> Lines:
    return console.render_lines(part, pad=False) or [[]]


def _commands(causes: list[Cause], arguments: tuple[str, str], *, in_full: bool) -> Iterator[Text]:
    for cause in causes if in_full else causes[:1]:
        if cause.first.status == "fail" and cause.first.transcript:
            yield _labelled("To watch the game", shlex.join(["croupier", "replay", *arguments, cause.first.id]))
            break
    if not in_full:
        yield _labelled("To see every check", shlex.join(["croupier", "check", *arguments, "--all"]))


def _remarks(result: Result) -> Iterator[Text]:
    for check in result.checks:
        if check.by_hand:
            yield _heading(Cause([check]))
    yield from (_labelled("Note", note) for note in result.notes)
    for check in result.checks:
        if check.status == "pass" and check.hint:
            yield _labelled(f"Hint for {check.id}", check.hint)


def _readings(result: Result) -> Iterator[Text]:
    return (_labelled("Accepted", sentence) for sentence in reading_sentences(result.readings))


def _heading(cause: Cause) -> Text:
    first = cause.first
    points = f"{'?' if first.status == 'review' else cause.points} of {counted(cause.max_points, 'point')}"
    return Text.assemble(_status(first), " ", _text(cause.title, "bold"), _text(f" ({_ids(cause)}, {points})"))


def _summary(cause: Cause) -> Text:
    what = cause.first.message if len(cause.checks) > 1 else cause.title
    return Text.assemble("  ", _status(cause.first), _text(f" {_ids(cause)}: {what}".split("\n")[0]))


def _ids(cause: Cause) -> str:
    others = len(cause.checks) - 1
    return f"{cause.first.id} and {others} more" if others else cause.first.id


def _place(cause: Cause) -> Iterator[Text]:
    if place := cause.likely_cause:
        yield Text.assemble(_labelled(f"{safe_text(place.file)}, line {place.line}", ""), _text(place.code, "cyan"))


def _around_the_mark(lines: Sequence[TranscriptLine]) -> list[TranscriptLine]:
    lines = [line for line in lines if line.shown.strip() or line.typed is not None or line.aside or line.wrong]
    mark = next((place for place, line in enumerate(lines) if line.wrong), len(lines) - 1)
    start = max(0, mark - LINES_BEFORE_MARK)
    around = lines[start : mark + 1 + LINES_AFTER_MARK]
    return [TranscriptLine(aside="earlier lines are left out"), *around] if start else around


def _scorecard(checks: Sequence[CheckResult]) -> Table:
    table = Table.grid(padding=(0, 2))
    for justify in ("left", "right", "left", "left"):
        table.add_column(justify=justify, overflow="fold")
    for check in checks:
        points = points_earned(check)
        table.add_row(_status(check), f"{points}/{check.max_points}", _text(check.id, "dim"), _text(check.title))
    return table


def _transcript(lines: Sequence[TranscriptLine], status: Status, *, cut: bool = False) -> Table:
    """With `cut`, each line takes one row and the marked one two. A prompt keeps its end, where the key was typed."""
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    style = STATUS_STYLES[status]
    for line in lines:
        width = 110 if line.wrong else 58
        shown = shortened(line.shown, width) if line.typed is None else shortened(line.shown[::-1], width)[::-1]
        text = _text(shown if cut else line.shown, style if line.wrong else "")
        if line.typed is not None:
            text.append(f"«{typed_text(line.typed)}»", "bold cyan")
        if line.aside:
            text.append(_text(f"{' ' if text else ''}({line.aside})", "dim italic"))
        table.add_row(_text(f"{LINE_MARKS[status]} >", style) if line.wrong else _text("|", "dim"), text)
    if any(line.typed is not None for line in lines):
        table.add_row("", _text("(What the grader typed is in « ».)", "dim italic"))
    return table


def _indented(part: RenderableType) -> Padding:
    return Padding(part, (0, 0, 0, 2), expand=False)


def _line(text: Text) -> Table:
    """Cut to one row."""
    table = Table.grid()
    table.add_column(no_wrap=True, overflow="ellipsis")
    table.add_row(text)
    return table


def _status(check: CheckResult) -> Text:
    return _text(status_label(check).upper(), STATUS_STYLES[check.status])


def _labelled(label: str, text: str, style: str = "bold") -> Text:
    return Text.assemble((f"{label}: ", style), _text(text))


def _text(text: str, style: str = "") -> Text:
    return Text.assemble((safe_text(text), style))
