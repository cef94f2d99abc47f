"""One answer from a person settles what the grader could not tell, and the rest is still verified by play."""

from croupier.assignment.loading import load_assignment
from croupier.grading import grade_submission

# Its bare totals start at 13, so none follows the rules' scores.
FROM_THIRTEEN = """
import random
totals, up = [13, 13], 0
while max(totals) < 63:
    input(f"Player {up + 1}, press Enter to roll: ")
    one, other = random.randint(1, 6), random.randint(1, 6)
    if one == other:
        totals[up] = 13 if one == 3 else totals[up] + (20 if one == 6 else 5)
    print(f"Rolled {one} and {other} ->", totals[up])
    up = 1 - up
print(f"Player {2 - up} zorps")
"""


def graded(tmp_path, answers=None):
    (tmp_path / "fifty.py").write_text(FROM_THIRTEEN)
    result = grade_submission(load_assignment("fifty"), tmp_path / "fifty.py", answers)
    return {check.id: check for check in result.checks}


def test_naming_the_score_lets_the_rules_be_judged_by_it(tmp_path):
    sixes = graded(tmp_path)["sixes"]
    assert (sixes.status, sixes.question.id) == ("review", "which-number")
    (total,) = [option for option in sixes.question.options if option.startswith("number 3")]
    checks = graded(tmp_path, {"which-number": total})
    assert checks["sixes"].message.endswith("Expected 25; your program showed 33.")
    assert (checks["shows-scores"].status, checks["shows-scores"].points) == ("fail", 2)
