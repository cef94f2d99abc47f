"""`croupier verify`: whether an instructor can trust an assignment."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from .assignment.generated import generated_program
from .assignment.model import Assignment
from .assignment.mutants import mutants_of
from .assignment.reference import reference_source
from .engine.checks.wording import deed
from .engine.model.model import Model
from .engine.model.plans import plan_for
from .grading import grade_submission
from .reports.wording import safe_text
from .results import SOURCE_CHECKS, CheckResult

MOST_MUTANTS = 80
LONGEST_GAME_TOLD = 4


def verify(assignment: Assignment, solutions: Sequence[Path]) -> bool:
    """Print what was found, and return whether all is well."""
    is_sound = True
    for model in assignment.models[:1]:
        _print_rules(model)
    print("Programs that should get full marks:")
    own = generated_program(assignment, stands_alone=True) if assignment.rules_file else reference_source(assignment)
    name = "the generated game" if assignment.rules_file else "the reference program"
    is_sound &= _report(name, _unpassed_by(assignment, own))
    for solution in solutions:
        checks = grade_submission(assignment, solution).checks
        by_hand = {row.id for row in assignment.rubric if row.by_hand}
        is_sound &= _report(
            str(solution), [each for each in checks if each.status != "pass" and each.id not in by_hand]
        )
    if assignment.rules_file and is_sound:
        is_sound = _try_mutants(assignment)
    print("\nAll is well." if is_sound else "\nLook into the lines above before you grade a class.")
    return is_sound


def _print_rules(model: Model) -> None:
    plan = plan_for(model)
    games = [*plan.singles, *plan.limit_games(0)]
    print("Each rule is reached:")
    for check in model.book.rules:
        deciding = [game for game in games if check in game[-1].rules]
        testing = [game for game in games if game[-1].ends and check in (test.rule for test in game[-1].tests)]
        game = min(deciding or testing or [each for each in games if each[-1].ends] or games, key=len)
        told = ", ".join(map(deed, game[-LONGEST_GAME_TOLD:]))
        print(f"  {check}: {'..., ' * (len(game) > LONGEST_GAME_TOLD)}{told}")
    print()


def _unpassed_by(assignment: Assignment, source: str) -> list[CheckResult]:
    """Of the checks on play."""
    played = {row.id for row in assignment.rubric if not row.by_hand} - set(SOURCE_CHECKS)
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "game.py")
        program.write_text(source, encoding="utf-8")
        checks = grade_submission(assignment.in_any_language(), program).checks
    return [check for check in checks if check.id in played and check.status != "pass"]


def _report(name: str, unpassed: list[CheckResult]) -> bool:
    print(f"  {name}: {'NOT full marks' if unpassed else 'full marks'}")
    for check in unpassed:
        print(f"    {check.id} is {check.status}: {safe_text(check.message)}")
    return not unpassed


def _try_mutants(assignment: Assignment) -> bool:
    mutants = sorted(mutants_of(assignment.rules_source, assignment.models))
    mutants = mutants[:: len(mutants) // MOST_MUTANTS + 1]
    print(f"\nThe generated game with one fault each ({len(mutants)} mutants of the rules):")
    caught = missed = 0
    for mutant in mutants:
        unpassed = _unpassed_by(assignment, generated_program(assignment, mutant.source, stands_alone=True))
        failed = [check.id for check in unpassed if check.status == "fail"]
        failed = failed or [check.id for check in unpassed if check.status == "blocked"][:1]
        caught, missed = caught + bool(failed), missed + (not unpassed)
        outcome = f"caught by {', '.join(failed)}" if failed else "left for a person" if unpassed else "MISSED"
        print(f"  line {mutant.line}, {mutant.change}: {outcome}", flush=True)
    print(f"{caught} caught, {len(mutants) - caught - missed} left for a person, {missed} missed.")
    if caught + missed < len(mutants):
        print("A program with a fault that is left for a person gets `review` on a check, and never a pass.")
    return not missed
