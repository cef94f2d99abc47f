"""`croupier export --to students`: the zip that an instructor posts."""

from pathlib import Path
from typing import Any

import tomli_w

from .assignment.bundled import ASSIGNMENT_FILE, bundled_assignment_file, bundled_folder
from .assignment.handout import handout_html, handout_markdown
from .assignment.loading import load_assignment
from .assignment.model import Assignment
from .assignment.toml_files import read_toml
from .errors import CroupierError
from .hosted.zips import refuse_to_replace, zipped
from .languages import LANGUAGES
from .starters import data_files, starters

GUIDE = "student-guide.md"


def export_students(assignment: Assignment, out: Path) -> str:
    """Write the zip, and say what it holds."""
    refuse_to_replace(out, GUIDE, example="assignment.zip")
    files = {name: path.read_bytes() for name, path in data_files(assignment).items()}
    files |= {f"starter{LANGUAGES[key].suffixes[0]}": code for key, code in starters(assignment).items()}
    files |= {
        "handout.html": handout_html(assignment).encode(),
        "handout.md": handout_markdown(assignment).encode(),
        GUIDE: (bundled_folder("manuals") / GUIDE).read_bytes(),
        **assignment.own_files(),
        ASSIGNMENT_FILE: _public_settings(assignment),
    }
    if manual := _manual(assignment):
        files["manual.md"] = manual.read_bytes()
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(zipped(dict(sorted(files.items()))))
    return f"Wrote {out}, to post for students. It holds {', '.join(sorted(files))}."


def _manual(assignment: Assignment) -> Path | None:
    """The instructor's own, or else the game's, unless that would contradict the handout."""
    if (own := assignment.file.with_name("manual.md")).is_file():
        return own
    if assignment.has_own_rules or assignment.rules != load_assignment(bundled_assignment_file(assignment.game)).rules:
        return None
    return bundled_folder("manuals") / f"{assignment.game}.md"


def _public_settings(assignment: Assignment) -> bytes:
    """Written anew, so that the instructor's remarks, stock comments and hidden checks stay behind."""
    if assignment.file == bundled_assignment_file(assignment.game):
        return assignment.file.read_bytes()
    if not any(row.points for row in assignment.rubric if not row.hidden):
        raise CroupierError("every check with points is hidden, so students could check nothing. Post the handout.")
    written = {} if assignment.file == assignment.rules_file else read_toml(assignment.file)
    table: dict[str, Any] = {_key(key): value for key, value in written.items()}
    rows = [row for row in assignment.rubric if not row.by_hand]
    hand_marked = {_key(value) for item in table.pop("by_hand", []) for key, value in item.items() if _key(key) == "id"}
    off = [check for check in table.get("checks_off", []) if _key(check) not in hand_marked]
    table.pop("checks_hidden", None)
    table["checks_off"] = sorted(off + [row.id for row in rows if row.hidden])
    table["points"] = {row.id: row.points for row in rows if not row.hidden}
    by_hand = [
        {"id": row.id, "title": row.title, "points": row.points}
        | ({"description": row.description} if row.description else {})
        for row in assignment.rubric
        if row.by_hand and not row.hidden
    ]
    return tomli_w.dumps(table | ({"by_hand": by_hand} if by_hand else {})).encode()


def _key(written: str) -> str:
    return written.strip().lower().replace("-", "_").replace(" ", "_")
