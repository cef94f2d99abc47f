"""Gives each slip to the check that it most likely explains, or to none."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from msgspec.structs import replace

from ..languages.base import Submission
from ..results import SOURCE_CHECKS, CheckResult, LikelyCause, Result
from ..source_checks.listing import read_listing
from .hidden_modules import find_hidden_modules
from .outline import Line, outline
from .slips import Slip

# Checks that every game may have. Any other is taken for a rule of the game.
OF_WORDING = {"intro", "prompts", "banner"}
OF_KEYS = re.compile(r"quit|replay|key")
OF_DICE = re.compile(r"dice|seeded|shuffle|deal")
PLACE = re.compile(r"\((?P<file>[^\n]+?), line (?P<line>\d+)\)")
FACES = {"three": "3", "four": "4", "five": "5", "six": "6", "seven": "7"}
CONDITION = re.compile(r"\b(?:if|elif|elseif|case)\b")
LINES_OF_CONTEXT = 3
LONGEST_CODE = 160
LARGEST_PROGRAM = 100_000  # characters; a game has about 5,000


def with_likely_causes(result: Result, submission: Submission) -> Result:
    unsettled = [check for check in result.checks if check.status != "pass" and not check.by_hand]
    played = [check for check in unsettled if check.id not in SOURCE_CHECKS]
    if any(check.id == "builds" and not check.breakdown for check in unsettled):
        return result  # the compiler's errors say where
    too_large = sum(len(source.text) for source in submission.sources) > LARGEST_PROGRAM
    if too_large or (not played and submission.language != "python"):
        return result
    lines = [line for source in submission.sources for line in outline(read_listing(source, submission.language))]
    causes: dict[str, LikelyCause] = {}
    notes = []
    for slip in _slips(submission, lines, everything=bool(played)):
        explained = _explained(slip, _from_its_condition(slip, lines), played, len(result.checks))
        for check in explained:
            causes.setdefault(check.id, _cause(slip.file, slip.line, slip.advice, lines))
        if not explained and slip.harm == "anything":
            notes.append(f"{slip.file}, line {slip.line}: {slip.advice}")
    for check in played:
        if check.id not in causes and (place := _place_of_crash(check, submission)):
            causes[check.id] = _cause(*place, "", lines)
    checks = [replace(check, likely_cause=causes.get(check.id)) for check in result.checks]
    return replace(result, checks=checks, notes=result.notes + notes[:1])


def _slips(submission: Submission, lines: list[Line], *, everything: bool) -> Iterator[Slip]:
    if submission.language == "python":
        yield from find_hidden_modules(lines)
    if everything:  # a right program is spared these imports
        from ..languages.c import scanning
        from .compiler_warnings import find_warnings
        from .in_any_language import find_slips

        if submission.language in ("c", "cpp"):
            yield from find_warnings(submission)
        is_cpp = submission.language == "c" and any(scanning.is_cpp(source.text) for source in submission.sources)
        yield from find_slips(lines, "cpp" if is_cpp else submission.language)


def _from_its_condition(slip: Slip, lines: list[Line]) -> list[Line]:
    """The slip's line, and those above it up to the test that it stands under."""
    near = [line for line in lines if line.file == slip.file and 0 <= slip.line - line.number <= LINES_OF_CONTEXT]
    return near[max((at for at, line in enumerate(near) if CONDITION.search(line.code)), default=-1) :]


def _explained(slip: Slip, near: list[Line], checks: Sequence[CheckResult], rubric_size: int) -> list[CheckResult]:
    """The likeliest check, with those that share its message."""

    def sharing(check: CheckResult) -> list[CheckResult]:
        return [other for other in checks if (other.breakdown or other.message) == (check.breakdown or check.message)]

    def fits(check: CheckResult) -> bool:
        if check.breakdown:  # a crash that says where it was needs no guess
            return slip.harm == "anything" or (not PLACE.search(check.breakdown) and slip.harm != "dice")
        if 2 * len(sharing(check)) > rubric_size:  # there was no game to play
            return slip.harm != "numbers"
        if slip.harm == "keys":
            return bool(OF_KEYS.search(check.id))
        if slip.harm == "dice":
            return bool(OF_DICE.search(check.id)) or (check.status != "fail" and 3 * len(sharing(check)) > rubric_size)
        return check.status == "fail" and check.id not in OF_WORDING and not OF_DICE.search(check.id)

    def likelihood(check: CheckResult) -> tuple[object, ...]:
        numbers = {number for line in near for number in re.findall(r"\b\d+\b", line.code)} - {"0", "1", "2"}
        in_title = numbers & _numbers_in(check.title)
        return not check.hidden, bool(check.breakdown), len(in_title), len(numbers & _numbers_in(check.message))

    best = max(filter(fits, checks), key=likelihood, default=None)
    return sharing(best) if best else []


def _numbers_in(text: str) -> set[str]:
    return {*re.findall(r"\d+", text), *(digit for word, digit in FACES.items() if word in text.lower())}


def _place_of_crash(check: CheckResult, submission: Submission) -> tuple[str, int] | None:
    """Java names the file without its folders."""
    names = {PurePosixPath(source.name).name: source.name for source in reversed(submission.sources)}
    names |= {source.name: source.name for source in submission.sources}
    for name, source_name in names.items():
        if found := re.search(rf"\({re.escape(name)}, line (\d+)\)", check.breakdown):
            return source_name, int(found[1])
    return None


def _cause(file: str, number: int, advice: str, lines: list[Line]) -> LikelyCause:
    code = next((line.text.strip() for line in lines if (line.file, line.number) == (file, number)), "")
    return LikelyCause(file, number, code[:LONGEST_CODE], advice)
