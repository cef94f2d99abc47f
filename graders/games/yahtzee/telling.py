"""The words in which a finding tells of a turn."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from ...engine.findings import Absent, Blocked, Crash, Fault, Finding, Right, Unreadable
from ...engine.verdicts import Evidence
from ...reading.prompts import read_prompt
from .box_keys import CHOICES
from .record import BoxEntry, StagedGame, Turn
from .rules import BOXES
from .stage import DiceStage
from .wording import ALIKE_ENOUGH, asks_something_else, wording

ASK_AGAIN = "it to be refused and asked again"
OWN_QUESTION = "This turn brought a question of its own, whose answer the grader had to guess."


def dice(hand: Sequence[int]) -> str:
    return " ".join(map(str, hand))


def box_name(choice: str) -> str:
    return choice.replace("_", " ").replace("yahtzee", "Yahtzee")


def who(stage: DiceStage, seat: int) -> str:
    return f"Player {(seat + (stage.starter or 0)) % stage.seats + 1}" if stage.seats > 1 else "The player"


def typed(entry: BoxEntry) -> str:
    if entry.key is None:
        return f"wanted {box_name(entry.choice)}"
    is_code = entry.choice in CHOICES and (entry.key.isdigit() or len(entry.key) < len("ones"))
    return f"typed {entry.key}" + f" ({box_name(entry.choice)})" * is_code


def played(stage: DiceStage, turn: Turn, entry: BoxEntry | None = None) -> str:
    return f"{who(stage, turn.seat)} rolled {dice(turn.hand)} and {typed(entry or turn.entries[-1])}."


def wrong_answer(stage: DiceStage, turn: Turn, entry: BoxEntry, expected: str, hint: str) -> Finding:
    """For a choice that was refused where it should have been taken, or the other way round, or that broke the run."""
    run, story = turn.game.transcript, played(stage, turn, entry)
    if entry.reply == "lost":
        return cannot_follow(turn.game)
    if entry.choice in stage.keys.guessed:
        return Unreadable(f"The grader could not tell the key for {box_name(entry.choice)}.", turn.before.evidence())
    if entry.key is None:
        return Fault(
            f"{story} Expected {expected}, but it was not offered.", Absent(Evidence(run, entry.step - 1)), hint
        )
    if entry.reply == "broke":
        message = f"{story} Expected {expected}, but the program broke down: {run.cause}"
        return (
            Fault(message, Absent(Evidence(run)), hint) if entry.step == len(run.steps) - 1 else Crash(story, run, hint)
        )
    if entry.reply != "refused" and (doubt := odd_question(stage, turn)):
        return doubt
    if entry.reply == "refused" and asks_something_else(run.steps[entry.step - 1], run.steps[entry.step]):
        return Unreadable(OWN_QUESTION, Evidence(run, entry.step))
    instead = {"refused": "it was refused", "taken": "the next turn began", "ended": "the game ended"}[entry.reply]
    answer = turn.passage(range(entry.step, entry.step + 1)).evidence()
    return Fault(f"{story} Expected {expected}, but {instead}.", Absent(answer), hint)


def odd_question(stage: DiceStage, turn: Turn) -> Unreadable | None:
    """One that was answered with other than Enter or a box: no plain turn has it, or few do and it offers no keys."""
    steps, boxes = turn.game.transcript.steps, {entry.step for entry in turn.entries}
    every_box = set().union(*stage.usual_prompts.values())
    for index in (index for index in turn.waits if steps[index + 1].typed and index + 1 not in boxes):
        alike = get_close_matches(wording(steps[index]), stage.usual_prompts, len(BOXES), ALIKE_ENOUGH)
        is_rare = 2 * len(set().union(*(stage.usual_prompts[each] for each in alike))) < len(every_box)
        if not alike or (is_rare and steps[index + 1].typed not in read_prompt(steps[index].text).keys):
            return Unreadable(OWN_QUESTION, Evidence(turn.game.transcript, index))
    return None


def cannot_follow(game: StagedGame) -> Blocked | Unreadable:
    """For a check that needs more of this game than was played."""
    run = game.transcript
    if game.ended:
        turns = f"{len(game.turns)} turn" + "s" * (len(game.turns) > 1)
        return Blocked(f"The game ended after {turns}, which is too soon for this check.", Evidence(run))
    reason = f"the program stopped first: {run.cause}" if run.broke else "it found no way on from here"
    return Unreadable(f"The grader could not play the game that this check needs: {reason}.", Evidence(run))


def line_of(finding: Finding) -> Evidence | None:
    if isinstance(finding, Fault):
        return finding.found.line
    return Evidence(finding.run) if isinstance(finding, Crash) else None if isinstance(finding, Right) else finding.line


def in_doubt(findings: Iterable[Finding], why: str) -> Iterator[Finding]:
    """The findings of an experiment that may not have been fair to the program, so that it can only speak for it."""
    return (each if isinstance(each, Right | Unreadable) else Unreadable(why, line_of(each)) for each in findings)
