"""Why a situation was never reached: work that plainly is not there blocks a check, and all else is for a person."""

from collections.abc import Sequence

from ...reading import words
from ...reading.slots import read_slots
from ...results import Question
from ...terminal.transcript import Transcript
from ..controls import Controls
from ..findings import Absent, Blocked, Fault, Finding, Unreadable
from ..luck import RecordedLuck, SeededLuck
from ..opening import follow, prompt_at, typed_lines
from ..record import Record
from ..referee import Referee
from ..trial import Trial
from ..verdicts import Evidence, listed

DRAWS_TRIED = 6
FEWEST_REPEATS = 4
KEY_QUESTION = Question("which-key", "What must be typed to play? Leave the answer empty for Enter alone.")


def why_unplayable(referee: Referee, runs: Sequence[Transcript]) -> Blocked | Unreadable:
    """Given the runs of a search for the keys in which nothing was ever drawn."""
    offered = [run for run in runs if len(run.steps) > 1 and _was_offered_to_go_on(run)]
    if crash := next((run for run in offered if run.state == "crashed" and "ValueError" not in run.cause), None):
        return Blocked(f"The program broke down before its first roll: {crash.cause}", Evidence(crash))
    typed = [run for run in runs if len(run.steps) > 1]
    last_words = {run.steps[-1].text for run in typed if run.state == "exited"}
    if offered and all(run.state != "waiting" for run in typed) and len(last_words) <= 2 < len(typed):
        keys = listed(f'"{key}"' if key else "Enter" for key in prompt_at(offered[0], -2).keys)
        cause = f"Every key ends the program before it rolls anything, also those that it offers: {keys}."
        return Blocked(cause, Evidence(offered[0]))
    answered = [run for run in typed if run.steps[-1].text.strip() or run.state != "waiting"]  # not a blank skipped
    longest = [run for run in answered if len(run.steps) == max(len(each.steps) for each in answered)]
    if (is_final := len(longest) > FEWEST_REPEATS and _all_stop(longest)) or _stops_on_a_good_answer(typed):
        last = longest[0] if is_final else typed[0]
        cause = f"The program stops before it rolls anything, whatever is typed. {last.cause}"
        return Blocked(cause.strip(), Evidence(last))
    return Unreadable(
        "The grader found no key that makes the program draw a random number.", Evidence(runs[0]), KEY_QUESTION
    )


def _all_stop(runs: Sequence[Transcript]) -> bool:
    return all(run.state in ("exited", "crashed") for run in runs)


def _stops_on_a_good_answer(runs: Sequence[Transcript]) -> bool:
    """It asks how many play, and ends as soon as it is told."""
    if not runs:
        return False
    question = prompt_at(runs[0], -2)
    asks_for_players = words.HOW_MANY.search(question.text) and words.PEOPLE.search(question.text)
    taken = [run for run in runs if run.state != "waiting" or prompt_at(run).shape[-1:] != question.shape[-1:]]
    return bool(asks_for_players) and runs[0].state != "waiting" and _all_stop(taken)


def _was_offered_to_go_on(run: Transcript) -> bool:
    return any(offer.key == run.steps[-1].typed and offer.intent == "go" for offer in prompt_at(run, -2).offers)


def too_few_dice(referee: Referee, controls: Controls) -> tuple[dict[str, Finding], Finding]:
    """For a program that draws fewer numbers a turn than the rules have dice: one die, or one number for all?

    Gives the finding of any check that this settles, and that of every other.
    """
    run, ask = controls.route.transcript, controls.ask
    step = max(index for index, each in enumerate(run.steps) if each.draws)
    before = [draw for each in run.steps[:step] for draw in each.draws]
    screens = []
    for afterwards in (SeededLuck(seed, most=100) for seed in range(DRAWS_TRIED)):
        luck = RecordedLuck(before, afterwards)
        with follow(referee.program, luck, typed_lines(run)[:step]) as session:
            screens.append({each.slot: each.value for each in read_slots(session.last.text)})
    columns = [
        tuple(screen[slot] for screen in screens if slot in screen)
        for slot in dict.fromkeys(slot for each in screens for slot in each)
    ]
    dice = [each for each in columns if len(set(each)) > 1 and all(value in ask.options for value in each)]
    line = Evidence(run, step, run.steps[step].draws[0].offset)
    doubt = Unreadable(
        "Each turn seems to draw one random number for all the dice, so the grader cannot choose a roll.", line
    )
    hint = "Draw a random number for each die."
    if len(set(dice)) != 1 or any(
        len(ask.options) < each.request.size <= len(ask.options) ** ask.dice for each in run.draws
    ):
        return {}, doubt
    if len(dice) > 1:
        return {
            "dice": Fault("Expected dice that can differ; one random number serves for all.", Absent(line), hint)
        }, doubt
    expected = f"Expected a roll of {ask.dice} dice; your program rolled one."
    return {"shows-dice": Fault(expected, Absent(line), hint)}, Blocked(f"`shows-dice` fails first: {expected}", line)


def rolls_once(trial: Trial) -> Fault | None:
    """The first roll is shown turn after turn, and nothing more is drawn."""
    calm = trial.calm
    if calm.fate != "stalled" or len(calm.scenes) != 1 or len(calm.scenes[0].throws) < 2:
        return None
    faces = set(calm.scenes[0].move.chances[0].values)
    later = [step for step in calm.transcript.steps[1:] if not step.draws]
    if sum(faces <= {each.value for each in read_slots(step.text)} for step in later) < FEWEST_REPEATS:
        return None
    expected = "Expected new dice for each roll. They are drawn once, and the same roll comes every time."
    return Fault(expected, Absent(Evidence(calm.transcript)), "Roll the dice inside the loop.")


def fixed_length(trial: Trial) -> Record | None:
    """A game that shows it, where the program stops after one number of moves whatever is rolled."""
    ended = [record for record in trial.records if record.fate == "over"]
    longest = max(len(record.played) for record in trial.records)
    if any(len(record.played) != longest for record in ended):
        return None
    was_won = [any(move.ends for move in record.played) for record in ended]
    return ended[was_won.index(False)] if len(set(was_won)) > 1 else None


def stops_early(trial: Trial) -> Finding | None:
    """Why even a game of quiet moves does not go on."""
    calm = trial.calm
    if len(calm.played) >= len(calm.script):
        return None
    moves, line = len(calm.played), Evidence(calm.transcript)
    if calm.fate == "broke":
        if trial.referee.invited(calm.transcript):
            return Blocked(f"The program broke down in its first turns: {calm.transcript.cause}", line)
        return Unreadable(
            f"The program broke down on a key that the grader guessed: {calm.transcript.cause}", line, KEY_QUESTION
        )
    if calm.fate == "over" and calm.transcript.state == "exited":
        return Blocked(f"The game stops after {moves} move{'s' * (moves != 1)}, when it should go on.", line)
    return Unreadable("The grader found no keys that keep the game going.", line, KEY_QUESTION)
