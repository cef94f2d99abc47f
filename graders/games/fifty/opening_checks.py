"""The checks on what a program tells its players: the introduction, and the keys."""

import re

from ...engine.opening import follow, prompt_at
from ...engine.referee import Referee
from ...engine.shared_checks import check_prompts
from ...engine.verdicts import Evidence, Verdict, failed, passed, unsure
from ...reading import words
from ...reading.numbers import numbers_in
from ...reading.prompts import LINK, offers_in
from ...reading.slots import shape_of
from ...terminal.program import Program
from .controls import Controls, dice_drawn
from .feed import NoDoubles
from .settings import FiftyRules

WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]{1,2}|[^\W\d_]{2,}|\d+")  # two CJK characters count as one
A_TITLE, A_SENTENCE, A_PARAGRAPH = 7, 12, 25  # in words
MOST_OPTIONS = 4


def judge_intro(program: Program, controls: Controls, rules: FiftyRules, opening: str) -> Verdict:
    run = controls.route.transcript
    prompts = [prompt_at(run, step) for step in range(min(controls.opening_steps, len(run.steps)))]
    asked = {line for prompt in prompts if prompt.asks_something for line in prompt.lines[-1:]}
    in_turns = {shape_of(line) for step in run.steps[controls.opening_steps + 1 :] for line in step.text.split("\n")}
    told = "\n".join(
        line for line in opening.split("\n") if line.strip() not in asked and shape_of(line) not in in_turns
    )
    menus = {line for prompt in prompts for line in prompt.lines if len(prompt.offers) > 1 and offers_in(line)}
    prose = "\n".join(
        line for line in told.split("\n") if line.strip() not in menus or len(WORD.findall(line)) > A_TITLE
    )
    if _explains(prose, rules) or _explains(
        "\n".join(line for line in asked if shape_of(line) not in in_turns), rules, facts=3
    ):
        return passed()
    for step, prompt in enumerate(prompts):
        for key in prompt.keys[:MOST_OPTIONS] if len(prompt.keys) > 1 else ():
            with follow(program, NoDoubles(most=0), [*controls.route.lines[:step], key]) as session:
                new = [line for line in session.last.text.split("\n") if line not in opening]
            if _explains("\n".join(new), rules):
                return passed()
    if any(words.HELP.search(prompt.text) for prompt in prompts):
        return passed()
    evidence = Evidence(run, 0)
    length = len(WORD.findall(prose))
    if length >= A_SENTENCE or (length >= A_TITLE and _facts(prose, rules) > 1):
        return unsure("The opening text is short, and the grader cannot tell whether it explains the game.", evidence)
    hint = "Before the first turn, print the goal and what each double scores. If a function does that, call it."
    return failed("Before the first roll, expected an explanation of the game, or an offer of one.", hint, evidence)


def _facts(text: str, rules: FiftyRules) -> int:
    """On how many points a text touches the rules."""
    values = {number.value for number in numbers_in(text)}
    patterns = (words.GAME_TERMS, words.POINTS, words.WINS)
    return (
        sum(bool(pattern.search(text)) for pattern in patterns) + (rules.target in values) + (rules.double_6 in values)
    )


def _explains(text: str, rules: FiftyRules, facts: int = 2) -> bool:
    length = len(WORD.findall(text))
    return (length >= A_PARAGRAPH and facts <= 2) or (
        length > A_TITLE and _facts(text, rules) >= facts + (length < A_SENTENCE)
    )


def judge_keys_are_told(program: Program, controls: Controls) -> Verdict:
    """Students choose their own keys, so besides having a prompt, the program must say which key rolls."""
    run = controls.route.transcript
    verdict = Referee(program).rule(check_prompts([run]))
    if verdict.status != "pass":
        return verdict
    for step in range(controls.opening_steps, len(run.steps)):
        key = run.steps[step].typed or ""
        shown = "\n".join(each.text for each in run.steps[:step])
        prompt = prompt_at(run, step - 1)
        if not dice_drawn(run.steps[step]) or _names_key(shown, prompt.text, key):
            continue
        if any(_rolls(program, controls.route.lines[: step - 1], other) for other in _keys_in(prompt.text)):
            continue  # the key that was found by trying is not the only one
        evidence = Evidence(run, step - 1)
        if not key and (words.INSTRUCTION.search(prompt.text) or len(WORD.findall(prompt.text)) > 4):
            return unsure("Enter rolls the dice, and the grader cannot tell whether the prompt says so.", evidence)
        message = f'The prompt "{prompt.question}" does not say what to type. {key or "Enter"} rolls the dice.'
        return failed(message, "Name the keys in the prompt, such as: Type r to roll or q to quit.", evidence)
    return verdict


def _keys_in(prompt: str) -> list[str]:
    """Lone letters that are no word or player's label, and each word that stands as "yes" does in "yes to roll"."""
    letters = re.findall(r"(?<![\w'’])[b-hj-zC-HJ-Z](?![\w'’])", prompt)
    spelt_out = re.findall(rf"([^\W\d_]{{2,}})\s*(?:=|\s(?:{LINK})\s)", prompt)
    return letters[:MOST_OPTIONS] + spelt_out[:MOST_OPTIONS]


def _rolls(program: Program, lines: list[str], key: str) -> bool:
    with follow(program, NoDoubles(), [*lines, key]) as session:
        return dice_drawn(session.last) > 0


def _names_key(shown: str, prompt: str, key: str) -> bool:
    if any(offer.key.lower() == key.lower() for line in shown.split("\n") for offer in offers_in(line)):
        return True
    if not key:
        return bool(re.search(r"enter|return|\bany(thing)?\b", shown, re.IGNORECASE) or words.ENTER_KEY.search(shown))
    without_labels = re.sub(rf"\b(?:{words.PLAYER})\s?\d", "", prompt, flags=re.IGNORECASE)
    return bool(re.search(rf"(?<![a-z0-9]){re.escape(key)}(?![a-z0-9])", without_labels, re.IGNORECASE))
