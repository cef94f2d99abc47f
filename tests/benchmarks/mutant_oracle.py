"""Whether a mutant of a Python reference program breaks a rule, decided without the grader.

The mutant plays seeded games in this process. It is harmless if the lines that state the facts of each game equal
those of the reference, under its own readings or under any one other accepted reading.
"""

import functools
import random
import re
import signal
import typing

import msgspec

from croupier.assignment.loading import load_assignment
from croupier.assignment.reference import reference_source

GAMES_PLAYED = {"fifty": 150, "war": 150, "yahtzee": 100}
FACTS = {
    "fifty": re.compile(r"Player \d rolled.*|Scores:.*|Player \d wins.*|^\*+$"),
    "war": re.compile(r"Player \d(?= .*plays)|plays the \w+|^Player 1 has \d.*|Player \d wins|a draw|^\*+$"),
    "yahtzee": re.compile(
        r"Dice:.*|Total for.*|Final totals.*|^Player \d+ wins|a tie|^\*+$|Reroll die \d|code of a box"
    ),
}
CPU_SECONDS_A_GAME = 2
MOST_PROMPTS = 3000


class StickyLuck:
    """Stands in for `random`. Dice often repeat, so that rare rolls are common, and a shuffle ignores its start."""

    def __init__(self, seed):
        self._random = random.Random(seed)
        self._stickiness = seed % 4 * 0.28
        self._last = 0.0

    def randint(self, low, high):
        if self._random.random() > self._stickiness:
            self._last = self._random.random()
        return low + int(self._last * (high - low + 1))

    def shuffle(self, cards):
        cards.sort()
        self._random.shuffle(cards)


def reply(game, question, chance):
    if game != "yahtzee":
        is_rare = chance.random() < (0.01 if game == "fifty" else 0.0005)
        return "q" if is_rare or "again" in question else "1"
    if "Positions" in question:
        return "" if chance.random() < 0.7 else "".join(chance.sample("12345", chance.randint(1, 5)))
    return chance.choice("01") if "again" in question else str(chance.choice([15, 17, *range(21)]))


def facts_of_game(game, code, seed):
    shown, chance, prompts = [], random.Random(seed), iter(range(MOST_PROMPTS))

    def answer(question):
        next(prompts)
        shown.append(question)
        return reply(game, question, chance)

    def give_up(*_):
        raise TimeoutError

    program = {"__name__": game, "input": answer, "print": lambda text, **_: shown.append(text)}
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS_A_GAME)
    try:
        exec(code, program)
        program.update(random=StickyLuck(seed), FANCY=False)
        program["main"]([])
    except Exception as error:
        return [type(error).__name__]
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return [fact for text in shown for line in text.split("\n") for fact in FACTS[game].findall(line)]


@functools.cache
def accepted_programs(game):
    assignment = load_assignment(game)
    accepted = [assignment]
    readings = getattr(assignment.rules, "readings", None)
    for field in msgspec.structs.fields(readings) if readings else ():
        for value in typing.get_args(field.type)[2:]:
            if (field.name, value) == ("skip", "none"):  # an instructor may drop the skip, and a student may not
                continue
            pinned = msgspec.structs.replace(readings, **{field.name: value})
            rules = msgspec.structs.replace(assignment.rules, readings=pinned)
            accepted.append(msgspec.structs.replace(assignment, rules=rules))
    return [compile(reference_source(each), game, "exec") for each in accepted]


accepted_facts = functools.cache(facts_of_game)


def breaks_a_rule(game, source):
    code, matching = compile(source, game, "exec"), accepted_programs(game)
    for seed in range(GAMES_PLAYED[game]):
        facts = facts_of_game(game, code, seed)
        matching = [each for each in matching if accepted_facts(game, each, seed) == facts]
        if not matching:
            return True
    return False
