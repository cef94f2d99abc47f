"""One open verdict on one screen of a terminal: whose it is, why it is open, and the evidence."""

from collections.abc import Sequence

from rich.cells import chop_cells
from rich.console import Console
from rich.text import Text

from ..reports.wording import safe_text, typed_text
from ..results import TranscriptLine
from .causes import Cause

LINES_AFTER_THE_DOUBT = 2
MOST_LINES_A_REMARK = 4
FEWEST_LINES_OF_EVIDENCE = 5


def print_screen(console: Console, above: list[Text], evidence: Sequence[TranscriptLine], below: list[Text]) -> None:
    """The evidence gets the room that the rest and a prompt leave."""
    top, bottom = ([line for text in part for line in _wrapped(console, text)] for part in (above, below))
    room = max(console.height - len(top) - len(bottom) - 2, FEWEST_LINES_OF_EVIDENCE)
    for line in (*top, *_around_the_doubt(evidence, console.width, room), *bottom):
        console.print(line, no_wrap=True, overflow="ellipsis")


def print_game(console: Console, lines: Sequence[TranscriptLine]) -> None:
    for line in lines:
        for row in _rows(line, console.width):
            console.print(row, no_wrap=True)


def describe(cause: Cause) -> list[Text]:
    names = ", ".join(cause.ids)
    return [plain(f"{cause.title} ({names})", "bold yellow"), plain(cause.first.message)]


def plain(text: str, style: str = "") -> Text:
    return Text(safe_text(text), style)


def _wrapped(console: Console, text: Text) -> list[Text]:
    lines = list(text.wrap(console, console.width)) if text else []
    if len(lines) > MOST_LINES_A_REMARK:
        lines = lines[:MOST_LINES_A_REMARK]
        lines[-1].truncate(console.width - 2)
        lines[-1].append(" …")
    return lines


def _around_the_doubt(lines: Sequence[TranscriptLine], width: int, room: int) -> list[Text]:
    rows = [_rows(line, width)[:room] for line in lines]
    doubted = next((place for place, line in enumerate(lines) if line.wrong), None)
    if doubted is None:
        return [row for own in rows for row in own][:room]
    after = [row for own in rows[doubted + 1 :] for row in own][: min(LINES_AFTER_THE_DOUBT, room - len(rows[doubted]))]
    return [*(row for own in rows[: doubted + 1] for row in own), *after][-room:]


def _rows(line: TranscriptLine, width: int) -> list[Text]:
    typed = "" if line.typed is None else f"«{typed_text(line.typed)}»"
    text = safe_text(line.shown.expandtabs() + typed + (f"({line.aside})" if line.aside else ""))
    margin, style = (" ? ", "bold yellow") if line.wrong else (" | ", "")
    return [Text(margin + piece, style) for piece in chop_cells(text, max(width - len(margin), 1)) or [""]]
