"""Each way from findings to a verdict, on tiny real programs."""

import pytest
from msgspec.structs import replace

from croupier.engine.findings import Absent, Blocked, Crash, Fault, Right, Seen, Unreadable
from croupier.engine.opening import follow
from croupier.engine.referee import NOT_REPEATED, Referee
from croupier.engine.verdicts import Evidence
from croupier.grading import built
from croupier.results import Question
from croupier.terminal.transcript import Step, Transcript
from support.languages import Highest, submission_of

GAME = """
import random
while True:
    key = input("Type r to roll or s to stop: ")
    if key != "r":
        raise ValueError("no such key")
    print("You rolled", random.randint(1, 6))
    print("Score: 20")
    print("+-----+\\n|o    |\\n|  o  |\\n|    o|\\n+-----+")
"""


@pytest.fixture(scope="module")
def program():
    with built(submission_of({"game.py": GAME})) as program:
        yield program


@pytest.fixture
def referee(program):
    return Referee(program)


def run_of(program, *keys):
    with follow(program, Highest(), keys) as session:
        return session.transcript


def line_with(run, text):
    return Evidence(run, 1, run.steps[1].text.index(text))


def wrong_score(run, value=20, text="Score"):
    return Fault("Expected 25", Seen(value, line_with(run, text)), "Add 25.")


def as_if_it_showed(run, old, new):
    """A record that the program will not bear out when it is run again."""
    return replace(run, steps=[replace(step, text=step.text.replace(old, new)) for step in run.steps])


@pytest.mark.parametrize(
    ("seen", "needs", "status"),
    [
        (["low", "high"], ["low", "high"], "pass"),
        (["low"], [], "pass"),
        (["low", "low"], ["low", "high"], "review"),
        ([], [], "review"),
    ],
)
def test_a_pass_needs_every_situation_to_be_seen(referee, seen, needs, status):
    assert referee.rule(map(Right, seen), needs).status == status


def test_a_doubt_outweighs_right_instances_and_brings_its_question(referee):
    question = Question("who", "Who wins?")
    verdict = referee.rule([Right(), Unreadable("It is unclear.", question=question), Right()])
    assert (verdict.status, verdict.message, verdict.question) == ("review", "It is unclear.", question)


def test_a_fault_that_repeats_fails_with_the_value_on_its_line(referee, program):
    fault = replace(wrong_score(run_of(program, "r")), share=0.5)
    verdict = referee.rule([Right(), Unreadable("It is unclear."), Blocked("Earlier."), fault])
    assert (verdict.status, verdict.message) == ("fail", "Expected 25; your program showed 20.")
    assert (verdict.hint, verdict.evidence, verdict.share) == ("Add 25.", fault.found.line, 0.5)


@pytest.mark.parametrize(("value", "text", "told"), [(6, "You", "6"), ("Score", "Score", '"Score"'), (3, "|o ", "3")])
def test_the_same_dice_bring_back_a_number_a_text_or_a_drawn_die(referee, program, value, text, told):
    verdict = referee.rule([wrong_score(run_of(program, "r"), value, text)])
    assert (verdict.status, verdict.message) == ("fail", f"Expected 25; your program showed {told}.")


def test_what_is_absent_fails_and_no_value_is_attributed(referee, program):
    verdict = referee.rule([Fault("No total was shown.", Absent(line_with(run_of(program, "r"), "Score")), "")])
    assert (verdict.status, verdict.message) == ("fail", "No total was shown.")


@pytest.mark.parametrize(("value", "text"), [(20, "You"), (2, "Score"), ("Player 2", "Score"), (3, "|  o")])
def test_a_value_that_is_not_on_its_line_is_for_a_person(referee, program, value, text):
    verdict = referee.rule([Right(), wrong_score(run_of(program, "r"), value, text)])
    assert verdict.status == "review"
    assert "your program showed" not in verdict.message


@pytest.mark.parametrize(("shown", "value"), [("Score: 19", 19), ("Score now: 20", 20)])
def test_a_fault_that_does_not_repeat_is_for_a_person(referee, program, shown, value):
    run = as_if_it_showed(run_of(program, "r"), "Score: 20", shown)
    verdict = referee.rule([Right(), wrong_score(run, value)])
    assert (verdict.status, verdict.message) == ("review", NOT_REPEATED)


def test_a_later_fault_may_hold_where_the_first_does_not(referee, program):
    run = run_of(program, "r")
    assert referee.rule([wrong_score(run, 19), wrong_score(run)]).message.endswith("showed 20.")


def test_a_crash_on_a_key_that_was_offered_fails_and_is_named(referee, program):
    verdict = referee.rule([Crash("The player stopped.", run_of(program, "s"))])
    assert verdict.status == "fail"
    assert "ValueError: no such key" in verdict.message


def test_a_crash_on_a_guessed_key_is_for_a_person(referee, program):
    verdict = referee.rule([Right(), Crash("The player stopped.", run_of(program, "x"))])
    assert verdict.status == "review"
    assert "a key that the grader guessed" in verdict.message


def test_a_crash_that_does_not_repeat_is_for_a_person(referee, program):
    run = replace(run_of(program, "r"), state="crashed", cause="a segmentation fault")
    verdict = referee.rule([Crash("The player rolled.", run)])
    assert (verdict.status, verdict.message) == ("review", NOT_REPEATED)


def test_an_earlier_fault_blocks_and_is_named(referee):
    verdict = referee.rule([Right(), Unreadable("It is unclear."), Blocked("`dice` fails first.")])
    assert (verdict.status, verdict.message) == ("blocked", "`dice` fails first.")


@pytest.mark.parametrize("excuse", [{"lacks": "a window"}, {"state": "unclear", "cause": "a window"}])
def test_what_this_machine_may_have_caused_is_for_a_person(referee, excuse):
    run = Transcript(steps=[Step(None, "Go: "), Step("r", "Score: 20\n")], **excuse)
    for finding in (wrong_score(run), Crash("The player rolled.", run), Blocked("Earlier.", Evidence(run))):
        verdict = referee.rule([finding])
        assert (verdict.status, "a window" in verdict.message) == ("review", True)
