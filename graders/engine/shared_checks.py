"""The checks that the games have in common. Each game stages the runs, and these say what the runs show."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..assignment.model import Banner
from ..reading import words
from ..reading.banner import ROWS, WIDTH, star_blocks
from ..reading.prompts import offers_in
from ..terminal.program import Program
from ..terminal.transcript import Seeding, Transcript
from .dice import FACES
from .findings import Absent, Fault, Finding, Right, Unreadable
from .luck import RecordedLuck, SeededLuck
from .opening import find_way_out, follow, prompt_at, typed_lines
from .verdicts import Evidence

OTHER_CLOCKS = (86_413, 7_654_321)
SEED_ONCE = "srand(time(NULL)) in C, rng('shuffle') in MATLAB; Python needs none"


class Ending(NamedTuple):
    """A game that has just ended. The program may have exited, or may wait at a pause, a menu or an offer."""

    how: str  # completes "After ...", as in "a win"
    transcript: Transcript
    step: int  # the step in which the game ended


def check_banner(program: Program, endings: Sequence[Ending], wanted: Banner) -> Iterator[Finding]:
    """`endings` holds one of each kind, the shortest first. An ending in a crash is another check's fault."""
    whole = [ending for ending in endings if not ending.transcript.broke]
    if not whole:
        yield Unreadable("No game came to its end, so the banner could not be seen.")
    for ending in whole:
        yield _banner_after(program, ending, wanted)


def _banner_after(program: Program, ending: Ending, wanted: Banner) -> Finding:
    def shows_banner(run: Transcript) -> bool:
        blocks = star_blocks(run.echoed(ending.step))
        return any(block.is_exact_banner if wanted == "exact" else block.is_banner for block in blocks)

    run = ending.transcript
    if not shows_banner(run) and run.state == "waiting" and (wanted != "exact" or prompt_at(run).is_pause):
        run = find_way_out(program, run, shows_banner) or run
    if shows_banner(run):
        return Right(ending.how)
    steps = range(ending.step % len(ending.transcript.steps), len(run.steps))
    blocks = [(block, step) for step in steps for block in star_blocks(run.steps[step].text)]
    block, step = max(blocks, key=lambda each: len("".join(each[0].rows)), default=(None, -1))
    expected = f"After {ending.how}, expected {ROWS} lines of exactly {WIDTH} stars"
    if block and block.is_banner:
        hint = "Print each row with nothing before or after it, and no blank lines between the rows."
        return Fault(f"{expected}, with no spaces or blank lines.", Absent(Evidence(run, step, block.offset)), hint)
    if block and block.rows[0].count("*") * len(block.rows) > ROWS * WIDTH // 3:
        shown = f"{len(block.rows)} of {block.rows[0].count('*')}" + " with spaces" * (" " in block.rows[0].strip())
        hint = "Check both loop bounds, and that the line before the banner ends with a newline."
        return Fault(f"{expected}, not {shown}.", Absent(Evidence(run, step, block.offset)), hint)
    if run.state == "waiting" and wanted != "exact":
        return Unreadable(f"{expected}. None came, but the grader found no way to leave the program.", Evidence(run))
    hint = "Print the banner on every path that ends a game."
    return Fault(f"{expected}. None came.", Absent(Evidence(run)), hint)


def check_prompts(runs: Iterable[Transcript]) -> Iterator[Finding]:
    """Every wait in these runs. Pass runs in which the program accepted all that was typed."""
    for run in runs:
        waits = len(run.steps) - (run.state != "waiting")
        for step in range(waits):
            prompt = prompt_at(run, step)
            last_lines = run.steps[step].text.strip().split("\n")[-3:]
            # An example, or a menu of one item, may stand below the question.
            asks_above = len(last_lines) > 1 and last_lines[-2].rstrip().endswith(("?", ":") if prompt.offers else "?")
            is_menu = sum(bool(offers_in(line)) for line in run.steps[step].text.strip().split("\n")[-6:]) > 3
            if prompt.asks_something or asks_above or is_menu or any(_gives_keys(line) for line in last_lines):
                continue
            evidence = Evidence(run, step)
            if _gives_keys(run.steps[0].text) and _keys_told(run, step):
                yield Unreadable("It waits with no prompt, though its opening text gives the keys.", evidence)
                continue
            where = f'after showing "{prompt.question}"' if prompt.question else "having shown nothing"
            hint = "Before each read, print what to type, such as: Press Enter to go on, or q to quit."
            yield Fault(f"Your program waited for input {where}, and did not say what to type.", Absent(evidence), hint)
        yield Right()


def _gives_keys(text: str) -> bool:
    return any(words.INSTRUCTION.search(line) and offers_in(line) for line in text.split("\n")[:80])


def _keys_told(run: Transcript, step: int) -> bool:
    """Whether the opening text, apart from its own prompt, names the key that was typed at this wait."""
    typed = run.steps[step + 1].typed if step + 1 < len(run.steps) else None
    opening = run.steps[0].text.split("\n")
    own_prompt = prompt_at(run, 0)
    told = [line for line in opening if not (own_prompt.left_open and line.strip() == own_prompt.question)]
    return any(typed is None or offer.key.lower() == typed.lower() for line in told for offer in offers_in(line))


def check_seeding(
    program: Program, run: Transcript, *, what: str = "dice", once: bool = True, unused: int = 0
) -> Finding:
    """Whether `what` would differ from run to run, given one game of several turns.

    The grader picks the random numbers itself, so it judges by the seeds. `once` also forbids seeding between rolls.
    The first `unused` draws are no part of play, as when dice are made.
    """
    repeats = [each for each in run.seedings if each.draws_before > unused and each.how in ("value", "again")]
    if once and len(repeats) > 1:
        return Fault(
            f"The generator was seeded again {len(repeats)} times between the rolls of one game.",
            Absent(_at_draw(run, repeats[0].draws_before)),
            "The seeding is inside the loop. Seed once, at the start: rolls within one second repeat otherwise.",
        )
    first = _seeding_in_force(run, unused)
    if first is None:
        message = f"The generator is not seeded before its first use, so every run has the same {what}."
        return Fault(message, Absent(_at_draw(run, 0)), f"Seed it once at the start: {SEED_ONCE}.")
    if first.how == "window":
        return Right(hint=f"Add rng('shuffle') at the start, or each fresh MATLAB window has the same {what}.")
    if first.how != "value":
        return Right()
    if any(step.typed == first.value and "seed" in before.text.lower() for before, step in pairwise(run.steps)):
        return Unreadable("The program is seeded with a number that the player types.", _at_draw(run, 0))
    for clock in OTHER_CLOCKS:
        luck = RecordedLuck(run.draws[: unused + 1], SeededLuck(0, most=0))
        if _seeding_in_force(follow(program, luck, typed_lines(run), clock).transcript, unused) != first:
            return Right()
    message = f"The generator always starts from the seed {first.value}, so every run has the same {what}."
    return Fault(message, Absent(_at_draw(run, 0)), f"Seed it from the clock, not with a fixed number: {SEED_ONCE}.")


def _seeding_in_force(run: Transcript, unused: int) -> Seeding | None:
    return next((each for each in reversed(run.seedings) if each.draws_before <= unused), None)


def _at_draw(run: Transcript, index: int) -> Evidence:
    """What the program showed right after that draw."""
    places = [(number, draw.offset) for number, step in enumerate(run.steps) for draw in step.draws]
    return Evidence(run, *places[min(index, len(places) - 1)]) if places else Evidence(run)


def check_faces(dice: Sequence[Mapping[int, Evidence]], sound: Sequence[int] = FACES) -> Finding:
    """For each die, the faces that it showed over its whole range of draws, and where."""
    for faces in dice:
        if strays := [face for face in faces if face not in sound]:
            top = sound[-1]
            hint = f"A die is rand() % {top} + 1 in C, random.randint(1, {top}) in Python and randi({top}) in MATLAB."
            return Fault(
                f"A die can come out as {strays[0]}. Expected only {sound[0]} to {sound[-1]}.",
                Absent(faces[strays[0]]),
                hint,
            )
    for faces in dice:
        if not faces:
            return Unreadable("The grader could not read the dice.")
        if missing := [str(face) for face in sound if face not in faces]:
            message = f"Over its whole range of random numbers, a die never showed {' or '.join(missing)}."
            hint = "Check both ends of the range: randrange(1, 6) and rand() % 5 + 1 stop at 5."
            return Fault(message, Absent(faces[max(faces)]), hint)
    return Right()
