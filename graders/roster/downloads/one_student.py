"""Tells one student's folder from a class's: a class's entries bear people's names, and do not use each other."""

import re
from pathlib import PurePosixPath

from ...archives import archive_suffix
from ...assignment.bundled import bundled_games
from ...errors import CroupierError
from ...languages.file_kinds import HEADER, code_path, kind_of
from .attempts import Item, top_items

MAX_FILES = 40
# What students call their files and folders, and what nobody is called.
WORDS_FOR_FILES = re.compile(
    "(?:"
    + "|".join(bundled_games())
    + "|app|assets?|assignment|backup|bin|build|cards?|cmakelists|code|copy|data|debug|deck|dice|docs?|draft|final"
    "|functions?|game|guide|helpers?|homework|hw|images?|include|lab|lib|license|main|makefile|manual|my|new|notes?"
    "|old|output|part|play|players?|program|project|readme|report|requirements|rules|scores?|screenshot|source|src"
    r"|starter|tests?|user|utils?|v|venv|version|writeup|[\W\d_])+"
)
PAPER = re.compile(r"[ _.-]*(?:user[ _-]?)?(?:manual|guide|readme|report|write[ _-]?up)", re.IGNORECASE)
MATLAB_FUNCTION = re.compile(r"(?:[ \t]*(?:%.*)?\n)*[ \t]*function\b")
C_MAIN = re.compile(r"\bmain\s*\(")
C_FUNCTION = re.compile(r"^\w[\w \t*&:<>]{0,80}?\b(\w+)\s*\([^;{}()]{0,200}\)\s*\{", re.MULTILINE)


def is_one_students(owner: str, items: list[Item]) -> bool:
    """Whether these, the contents of the folder named `owner`, are one submission."""
    if len(items) > MAX_FILES:
        return False
    used = _used_by_another(items)
    free = [item for item in items if item.name not in used]
    programs = list(filter(_may_be_program, free))
    papers = [item for item in free if item not in programs]
    has_own_papers = papers and all(_is_paper_of(owner, paper) for paper in papers)
    if len(programs) == 1 and (used or (has_own_papers and programs[0].file)):
        return True
    if _is_numbered(free) or len(_named_for_people(owner, programs if used else free)) > bool(used):
        return False
    if len(programs) == 1 and not programs[0].file:  # it may wrap a class in its turn
        inner = top_items(programs[0].inside)
        return (len(inner) == 1 and bool(inner[0].file)) or is_one_students(owner, inner)
    return True


def is_one_program(items: list[Item]) -> bool:
    """Whether one of these is a program, and the rest are its modules and papers."""
    if len(items) > MAX_FILES:
        return False
    used = _used_by_another(items)
    free = [item for item in items if item.name not in used]
    has_modules = any(_may_be_program(item) for item in items if item.name in used)
    return has_modules and sum(map(_may_be_program, free)) == 1 and len(_named_for_people("", free)) <= 1


def _may_be_program(item: Item) -> bool:
    return not item.file or bool(archive_suffix(item.name)) or kind_of(item.name) not in (None, HEADER)


def _is_paper_of(owner: str, item: Item) -> bool:
    return (
        owner.casefold() in item.name.casefold() or bool(PAPER.search(item.name)) or not _named_for_people("", [item])
    )


def _named_for_people(owner: str, items: list[Item]) -> set[str]:
    stems = {_stem(item).casefold() for item in items}
    return {stem for stem in stems if not WORDS_FOR_FILES.fullmatch(stem.replace(owner.casefold() or "_", "_"))}


def _is_numbered(items: list[Item]) -> bool:
    """As students are in 1041.py and 1042.py, or in lab_1, lab_2 and lab_3."""
    stems = {_stem(item) for item in items if _may_be_program(item)}
    with_an_id = [stem for stem in stems if re.search(r"^\d+$|\d{3}", stem)]
    return len(with_an_id) > 1 or len({re.sub(r"\d+", "", stem) for stem in stems}) < len(stems) - 1


def _stem(item: Item) -> str:
    return code_path(item.name).stem if item.file else item.name


def _used_by_another(items: list[Item]) -> set[str]:
    texts = {item.name: _text(item) for item in items if item.file and kind_of(item.name)}
    return {
        item.name
        for item in items
        if any(_uses(name, text, item, texts.get(item.name, "")) for name, text in texts.items() if name != item.name)
    }


def _text(item: Item) -> str:
    try:
        return item.text()[:200_000]
    except CroupierError:
        return ""


def _uses(name: str, text: str, other: Item, other_text: str) -> bool:
    stem, kind, other_kind = re.escape(_stem(other)), kind_of(name), kind_of(other.name)
    if PurePosixPath(other.name).suffix and re.search(rf"""["'/]{re.escape(other.name)}["']""", text, re.IGNORECASE):
        return True
    if kind == "python" and (other_kind == kind or not other.file):
        return bool(re.search(rf"^[ \t]*(?:from[ \t]+\.?|import[ \t]+(?:[\w. ]+,[ \t]*)*){stem}\b", text, re.MULTILINE))
    if kind == "java" == other_kind and not C_MAIN.search(other_text):
        return bool(re.search(rf"\bnew\s+{stem}\b|\b{stem}\.\w", text))
    if kind == "matlab" == other_kind:
        call = rf"^[^%'\"\n]*\b{stem}\b" if MATLAB_FUNCTION.match(other_text) else rf"^[ \t]*{stem}[ \t;]*$"
        return bool(re.search(call, text, re.MULTILINE))
    if {kind, other_kind} <= {"c", "cpp"} and not C_MAIN.search(other_text):
        lacking = set(re.findall(r"\b(\w+)\s*\(", text)) - set(C_FUNCTION.findall(text))
        return not lacking.isdisjoint(C_FUNCTION.findall(other_text))
    return False
