"""Finds by experiment how a program wants to be told which dice to reroll."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ...reading.prompts import read_prompt
from .loaded_dice import dice_drawn
from .record import Turn
from .reroll_forms import DIE_BY_DIE, MASK, ONE_A_PROMPT, ONE_A_ROUND, ONE_LINE, SPELLINGS, Form, Naming
from .reroll_trials import RerollTrials
from .rules import DICE
from .wording import is_pause, line_above, worded_lines, wording

# Not the first or the last, so that a program which is one out does not crash on them.
TEST_POSITIONS = (2, 3, 4)
TELLING_POSITIONS = (2, 3, 5)  # in a trial's first hand, no other die has their faces
USUAL_YES = ("y", "1", "yes", "r")
MOST_GATES = 2
MOST_ENDS = 3  # keys that may end a list of dice
COMMAND = re.compile(r"""['"`]([^\W\d]+ )[1-6][ ,]+[1-6]""")
MASK_EXAMPLE = re.compile(r"\b[yn]{5}\b")
LETTERED = re.compile(r"(?<!\w)a\W.*(?<!\w)e(?!\w)", re.IGNORECASE | re.DOTALL)


def find_form(trials: RerollTrials, plain: Turn) -> Form | None:
    """The form that rerolls the right dice, or else the one that comes nearest. `plain` is a turn that kept all."""
    nearest: list[tuple[int, int, Form]] = []
    for form in _forms(trials, plain):
        turn = trials.glance(form.passed, form.keys(TEST_POSITIONS))
        drawn = dice_drawn(draw for step in turn.steps(turn.first_steps) for draw in step.draws)
        is_exact = drawn == len(TEST_POSITIONS)
        if not drawn or turn.cut_short or _asked_on_unprompted(turn):
            continue
        is_long_shot = form.spelling == ONE_A_ROUND or bool(form.tail)  # among so many keys, one may roll by luck
        if is_long_shot and drawn not in (len(TEST_POSITIONS), DICE - len(TEST_POSITIONS)):
            continue
        if turn.game.transcript.state != "waiting" and not is_exact:
            continue
        if is_exact and turn.game.transcript.state == "waiting" and not turn.game.transcript.steps[-1].text.strip():
            nearest.append((0, len(nearest), form))  # it may be waiting for the end of the list
            continue
        for meaning in _meanings(form, drawn):
            if trials.alone(trials.case(meaning, TELLING_POSITIONS)).is_right:
                return meaning
        if is_long_shot:
            continue
        if is_exact and trials.stage.rules.reroll_keys == "course" and form.spelling in ONE_LINE:
            return form
        if plain.box_step != plain.roll_step and not _ran_past_the_box(turn, plain):  # or the dice were the next turn's
            nearest.append((abs(drawn - len(TEST_POSITIONS)), len(nearest), form))
    return min(nearest)[2] if nearest else None


def _meanings(form: Form, drawn: int) -> Iterator[Form]:
    """A program that draws five dice may use only some of them."""
    namings: Sequence[Naming] = [form.naming]
    if form.lists_dice and form.naming == "position" and drawn != DICE:
        namings = ["position", "face", "index"]
    for keeps, due in ((False, len(TEST_POSITIONS)), (True, DICE - len(TEST_POSITIONS))):
        if drawn == due or drawn > len(TEST_POSITIONS):
            yield from (form._replace(keeps=keeps, naming=naming) for naming in namings)


def _asked_on_unprompted(turn: Turn) -> bool:
    """Whether one line answered several askings of one question, as scanf lets it."""
    steps = turn.game.transcript.steps
    question = max(read_prompt(steps[turn.first_steps.stop - 2].text).lines, key=len, default="")  # not a bare ">"
    return bool(question) and steps[turn.first_steps.stop - 1].text.count(question) > 1


def _ran_past_the_box(turn: Turn, plain: Turn) -> bool:
    """Whether the box was asked for before the dice were drawn, and answered by what was left of the line."""
    if plain.box_step is None:
        return False
    asked = wording(plain.game.transcript.steps[plain.box_step])
    drawing = [step for step in turn.steps(turn.first_steps) if step.draws]
    before = (replace(step, text=step.text[: step.draws[0].offset]) for step in drawing)
    return bool(asked) and any(line.startswith(asked) for step in before for line in worded_lines(step))


def _forms(trials: RerollTrials, plain: Turn) -> Iterator[Form]:
    steps = plain.game.transcript.steps[plain.roll_step :]
    # The box prompt counts only where it is the first, and so may take positions too.
    last = max(len(steps) - (plain.box_step is not None or plain.game.transcript.state != "waiting"), 1)
    asked = [index for index in range(last) if not index or wording(steps[index]) != wording(steps[index - 1])]
    pauses = [index for index, step in enumerate(steps[1:]) if step.typed == "" and is_pause(steps[index])]
    for passed in sorted(asked, key=lambda index: index in pauses)[:3]:
        keep = (steps[passed + 1].typed or "") if passed + 1 < len(steps) else "0"
        offered = [offer.key for offer in read_prompt(steps[passed].text).offers if offer.key != keep]
        yeses = list(dict.fromkeys([*offered, *USUAL_YES]))
        for gate, screen in _gates(trials, passed, yeses, steps[passed].text):
            for counted in (False, True):
                if counted and not _leads_on(trials, passed, (*gate, str(len(TEST_POSITIONS)))):
                    continue
                for spelling in SPELLINGS:
                    for yes, no in _answers(spelling, gate, counted, keep, offered, screen):
                        yield Form(spelling, passed, gate, counted, yes, no)
            tails = dict.fromkeys(["", "y", *(key for key in offered[:MOST_ENDS] if gate and key not in gate)])
            yield from (Form(ONE_LINE[0], passed, gate, tail=(tail,)) for tail in tails)
            if command := COMMAND.search(plain.game.transcript.echoed()):
                yield from (Form(spelling, passed, gate, command=command[1]) for spelling in ONE_LINE[:2])
            if LETTERED.search(screen + steps[0].text):
                yield from (Form(spelling, passed, gate, naming="letter") for spelling in ONE_LINE[:3])


def _answers(
    spelling: str, gate: tuple[str, ...], counted: bool, keep: str, offered: Sequence[str], screen: str
) -> list[tuple[str, str]]:
    """Pairs of a yes and a no. `keep` and the `offered` keys are those of the first prompt."""
    keys = read_prompt(screen).keys
    letters = [key for key in keys if key.isalpha()][:2]
    pairs = [(letters[0], letters[1])] if len(letters) == 2 else []
    if spelling == ONE_A_PROMPT and not counted:
        named = [key for key in keys if key not in tuple("12345")][:MOST_ENDS]
        return [("1", end) for end in dict.fromkeys([*(["0", "", "-1", "done"] if gate else [keep, "0", ""]), *named])]
    if spelling == ONE_A_ROUND:
        menu = [(gate[0], end) for end in (*offered[:MOST_ENDS], keep) if end != gate[0]] if gate else []
        return [] if counted else list(dict.fromkeys([("y", "n")] * (gate in ((), ("y",))) + menu))
    if spelling == DIE_BY_DIE:
        yeses = list(dict.fromkeys([*offered, *{"y": ["n"], "yes": ["no"]}.get(keep, []), *USUAL_YES]))
        return [("1", "0"), ("y", "n"), *pairs] if gate else [(yes, keep) for yes in yeses[:3]]
    if spelling.startswith(MASK) and not counted:
        pairs += [("y", "n")] if MASK_EXAMPLE.search(screen) else []
        return [("1", "0"), *(pair for pair in pairs if len("".join(pair)) == 2)]
    return [("1", "0")]


def _gates(
    trials: RerollTrials, passed: int, yeses: Sequence[str], screen: str
) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each with the screen that it leads to."""
    yield (), screen
    found = 0
    for yes in yeses:
        if found < MOST_GATES and (following := _leads_on(trials, passed, (yes,))):
            found += 1
            yield (yes,), following


def _leads_on(trials: RerollTrials, passed: int, keys: tuple[str, ...]) -> str:
    """The new screen, if these keys draw nothing and bring a new prompt that is not for a box."""
    turn = trials.glance(passed, keys)
    steps = turn.game.transcript.steps[turn.first_steps.start - 1 :][: len(keys) + 1]
    if turn.cut_short or len(steps) <= len(keys) or any(dice_drawn(step.draws) for step in steps[1:]):
        return ""
    known = trials.stage.dialogue.known(steps[-1], "rolling")
    is_alive = turn.game.transcript.state == "waiting"
    is_new = wording(steps[-1]) != wording(steps[-2]) and not (known and known.takes_box)
    # One short prompt may end every menu. A key that the first menu offers is then known by the lines above it.
    is_new |= line_above(steps[-1]) != line_above(steps[-2]) and keys[-1] in read_prompt(steps[-2].text).keys
    return steps[-1].text or " " if is_alive and is_new else ""
