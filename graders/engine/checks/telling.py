"""The checks on what a program tells its players: the introduction, and the keys."""

import re
from collections.abc import Callable, Iterator

from ...reading import words
from ...reading.numbers import numbers_in
from ...reading.prompts import LINK, Prompt, offers_in
from ...reading.slots import shape_of
from ...terminal.program import Program
from ...terminal.transcript import Transcript
from ..controls import Controls
from ..findings import Absent, Crash, Fault, Finding, Right, Unreadable
from ..luck import SeededLuck
from ..model.model import Model
from ..opening import follow, prompt_at, typed_lines
from ..verdicts import Evidence

WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]{1,2}|[^\W\d_]{2,}|\d+")  # two CJK characters count as one
A_TITLE, A_SENTENCE, A_PARAGRAPH = 7, 12, 25  # in words
MOST_OPTIONS = 4
MENU_LINES = 8
LATEST_SCREENS = 2000  # characters, of a program that never waits
LARGEST_FACE = 6


def check_intro(program: Program, model: Model, run: Transcript, opening_steps: int, opening: str) -> Finding:
    """`opening` is all that the run showed before its first roll."""
    # Dice may be drawn long before they are shown, so all that comes before the first question counts too.
    opening = max(opening, run.steps[0].text * (len(run.steps) > 1 or run.state == "waiting"), key=len)
    prompts = [prompt_at(run, step) for step in range(min(opening_steps, len(run.steps)))]
    asked = {line for prompt in prompts if prompt.asks_something for line in prompt.lines[-1:]}
    later = "\n".join(step.text for step in run.steps[opening_steps + 1 :]) or run.echoed()[-LATEST_SCREENS:] * (
        run.state == "stopped"
    )
    in_turns = set(map(shape_of, later.split("\n")))
    told = "\n".join(
        line for line in opening.split("\n") if line.strip() not in asked and shape_of(line) not in in_turns
    )
    menus = {line for prompt in prompts for line in prompt.lines if len(prompt.offers) > 1 and offers_in(line)}
    prose = "\n".join(
        line for line in told.split("\n") if line.strip() not in menus or len(WORD.findall(line)) > A_TITLE
    )
    if _explains(prose, model) or _explains(
        "\n".join(line for line in asked if shape_of(line) not in in_turns), model, facts=3
    ):
        return Right()
    for step, prompt in enumerate(prompts):
        for key in prompt.keys[:MOST_OPTIONS] if len(prompt.keys) > 1 else ():
            with follow(program, SeededLuck(0, most=0), [*typed_lines(run)[:step], key]) as session:
                new = [line for line in session.last.text.split("\n") if line not in opening]
            if _explains("\n".join(new), model):
                return Right()
    if any(words.HELP.search(prompt.text) for prompt in prompts):
        return Right()
    repeated = "\n".join(line for line in opening.split("\n") if shape_of(line) in in_turns)
    if _explains(repeated, model) and len(_settings_in(repeated, model)) > 1:  # the rules head every turn
        return Right()
    evidence = Evidence(run, 0)
    length = len(WORD.findall(prose))
    if length >= A_SENTENCE or (length >= A_TITLE and _facts(prose, model) > 1):
        return Unreadable(
            "The opening text is short, and the grader cannot tell whether it explains the game.", evidence
        )
    hint = "Before the first turn, print the goal and the rules. If a function does that, call it."
    return Fault(
        "Before the first turn, expected an explanation of the game, or an offer of one.", Absent(evidence), hint
    )


def _facts(text: str, model: Model) -> int:
    """On how many points a text touches the rules."""
    text = re.sub(re.escape(model.book.game.__name__), "", text, count=1, flags=re.IGNORECASE)  # a title tells no rule
    topics = (words.GAME_TERMS, words.POINTS, words.WINS)
    return sum(bool(each.search(text)) for each in topics) + len(_settings_in(text, model))


def _settings_in(text: str, model: Model) -> set[int]:
    settings = {value for _, value in model.settings if type(value) is int and value > LARGEST_FACE}
    return settings & {number.value for number in numbers_in(text)}


def _explains(text: str, model: Model, facts: int = 2) -> bool:
    length = len(WORD.findall(text))
    return (length >= A_PARAGRAPH and facts <= 2) or (
        length > A_TITLE and _facts(text, model) >= facts + (length < A_SENTENCE)
    )


def check_keys_are_told(
    program: Program, controls: Controls, keys_at: Callable[[Prompt], dict[str, str] | None] = lambda _: None
) -> Iterator[Finding]:
    """Students choose their own keys, so besides having a prompt, the program must say which key rolls."""
    run = controls.route.transcript
    yield from _crashes_on_its_own_key(program, controls)
    asked = set()
    for step in range(controls.opening_steps, len(run.steps)):
        key, prompt = run.steps[step].typed or "", prompt_at(run, step - 1)
        if not controls.dice_drawn(run.steps[step]) or prompt.shape in asked:
            continue
        asked.add(prompt.shape)
        key = next(iter((keys_at(prompt) or {"": key}).values()))  # where the player chooses, the key that rolls
        if _names_key("\n".join(each.text for each in run.steps[:step]), prompt.text, key):
            continue
        lead = controls.route.lines[: step - 1]
        offered = [offer.key for offer in prompt.offers if offer.intent == "go"]
        if key.isdigit() and not offered and words.AMOUNT.search(prompt.text):
            continue
        if any(
            _rolls(program, controls, [*lead, other]) for other in dict.fromkeys([*offered, *_keys_in(prompt.text)])
        ):
            continue  # the key that was found by trying is not the only one
        evidence = Evidence(run, step - 1)
        if offered:
            hint = "Check how the key is read and compared. In MATLAB, input needs 's' to read a letter."
            yield Fault(f'The prompt offers "{offered[0]}" to go on, but that key does not.', Absent(evidence), hint)
        elif not key and (words.INSTRUCTION.search(prompt.text) or len(WORD.findall(prompt.text)) > 4):
            yield Unreadable("Enter rolls the dice, and the grader cannot tell whether the prompt says so.", evidence)
        elif key.lower() in ("y", "yes") and prompt.question.endswith("?"):
            yield Unreadable(f'The question takes "{key}" and does not say so, which may be plain enough.', evidence)
        else:
            message = f'The prompt "{prompt.question}" does not say what to type. {key or "Enter"} rolls the dice.'
            yield Fault(message, Absent(evidence), "Name the keys in the prompt, such as: Type r to roll or q to quit.")


def _crashes_on_its_own_key(program: Program, controls: Controls) -> Iterator[Crash]:
    """Where the game was reached only by a key that the prompt does not offer."""
    for run in program.transcripts:
        if run.state == "crashed" and len(run.steps) > 1 and not run.draws:
            prompt, key = prompt_at(run, -2), run.steps[-1].typed
            is_offered = any(offer.key == key and offer.intent == "go" for offer in prompt.offers)
            if (
                key
                and is_offered
                and controls.route.answers.get(prompt.shape, key).lower() not in map(str.lower, prompt.keys)
            ):
                yield Crash(f'The prompt offers "{key}" to go on, so that was typed.', run)


def _keys_in(prompt: str) -> list[str]:
    """Lone letters that are no word or player's label, and each word that stands as "yes" does in "yes to roll"."""
    letters = re.findall(r"(?<![\w'’])[b-hj-zC-HJ-Z](?![\w'’])", prompt)
    spelt_out = re.findall(rf"([^\W\d_]{{2,}})\s*(?:=|\s(?:{LINK})\s)", prompt)
    return letters[:MOST_OPTIONS] + spelt_out[:MOST_OPTIONS]


def _rolls(program: Program, controls: Controls, lines: list[str]) -> bool:
    with follow(program, controls.luck(), lines) as session:
        return controls.dice_drawn(session.last) > 0


def _names_key(shown: str, prompt: str, key: str) -> bool:
    if any(offer.key.lower() == key.lower() for line in shown.split("\n") for offer in offers_in(line)):
        return True
    if not key:
        return bool(re.search(r"enter|return|\bany(thing)?\b", shown, re.IGNORECASE) or words.ENTER_KEY.search(shown))
    menu = [line for line in shown.split("\n")[-MENU_LINES:] if words.GO.search(line) and line.strip().startswith(key)]
    without_labels = re.sub(rf"\b(?:{words.PLAYER})\s?\d", "", "\n".join([*menu, prompt]), flags=re.IGNORECASE)
    return bool(re.search(rf"(?<![a-z0-9]){re.escape(key)}(?![a-z0-9])", without_labels, re.IGNORECASE))
