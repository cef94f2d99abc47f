"""A variable with no starting value fails `builds` only where the play depends on it."""

import pytest

from croupier.engine.unset_variables import judge_unset_variables
from croupier.grading import built
from croupier.languages.base import Source
from croupier.languages.c.unset import may_be_read
from support.course import REFERENCE
from support.languages import Highest, submission_of
from support.samples import grade, write_program

pytestmark = pytest.mark.needs("gcc", "g++")


def judged(body, *lines, name="game.c", before=""):
    submission = submission_of({name: f"{before}\nint main() {{\n{body}\n}}"})
    with built(submission) as program:
        session = program.start(Highest())
        for line in lines:
            session.type(line)
        return judge_unset_variables(submission, program, [])


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ('int score; score += rand() % 6; printf("%d", score);', "`score`"),
        ('int points; if (rand() < 5) points = 5; printf("%d", points);', ""),
        ('bool over; while (!over) { puts("turn"); over = rand(); }', "`over`"),
        ('int counts[6]; counts[rand() % 6]++; printf("%d", counts[rand() % 6]);', ""),
        ('struct { int score; } one; one.score += 5; printf("%d", one.score);', "`one.score`"),
    ],
)
def test_play_that_depends_on_one_fails(body, name):
    verdict = judged(body)
    assert verdict.status == "fail" and name in verdict.message


@pytest.mark.parametrize(
    ("body", "lines", "name"),
    [
        ('int key; while (key != 2) { puts("key?"); scanf("%d", &key); }', ["1", "2"], "a.c"),
        ('int dice[2]; dice[1] = rand(); printf("%d", dice[1]);', [], "a.c"),
        ('int key[1]; scanf("%d", key); printf("%d", key[0]);', ["word"], "a.c"),
        ("int key[2]; std::cin >> key[0] >> key[1]; std::cout << key[1];", ["word"], "a.cpp"),
        ('int unused[2]; printf("%d", getpid());', [], "a.c"),
    ],
)
def test_a_harmless_one_costs_nothing(body, lines, name):
    assert judged(body, *lines, name=name) is None


@pytest.mark.parametrize(
    ("body", "suspect"),
    [
        ("int a, b = f(1, 2); a = 1; use(a);", False),
        ('int a; char name[9]; do { scanf("%d", &a); } while (a); scanf("%s", name); use(a, name);', False),
        ("int i; for (i = 0; i < 2; i++) use(i);", False),
        ("int a; while (more()) { a = roll(); use(a); }", False),
        ("int a; while (more()) { a = roll(); } use(a);", True),
        ("int dice[5]; roll(2, dice); } void roll(int n, int d[]) { for (int i = 0; i < 5; i++) d[i] = n;", False),
        ("int seen[5]; for (int i = 0; i < 5; i++) seen[i] = seen[i] + 1;", True),
        ("int a; a = a + 1;", True),
        ("int b = 0, a; if (b) a = 1; use(a);", True),
        ("for (int i; i < 2; i++) use(i);", True),
        ("int a; switch (f()) { case 1: f(); a = 1; case 2: use(a); }", True),
    ],
)
def test_only_a_suspect_is_built_again(body, suspect):
    assert may_be_read([Source("a.c", f"int total; void f(int n, int m) {{ {body} }}")]) == suspect


def test_it_costs_builds_and_nothing_else(tmp_path):
    program = write_program(REFERENCE / "fifty.c", tmp_path, [("int scores[2] = {0, 0};", "int scores[2];")])
    assert {name for name, check in grade("fifty", program).items() if check.status != "pass"} == {"builds"}
