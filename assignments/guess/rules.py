"""Guess: find the program's number, with a hint after each try."""

import re
from typing import Annotated

from croupier.rules import Game, Rule, Table, between, shown

UP = r"high|big|large|greater|above|over\b|more|much|\bup|increas|raise|alto|mayor|maior|grand|haut|hoch|gr[oö](?:ß|ss)"
DOWN = r"\blow|below|small|little|less|under\b|down|decreas|bajo|baixo|menor|peque|petit|\bbas\b|klein|niedrig|tief"
SIZE = re.compile(rf"(?P<up>{UP}|\bplus\W*$)|{DOWN}|moins\W*$")
NO_SIZE = re.compile(
    r"\b(?:game|start) over|\b(?:give|used) up|\b(?:once|one|no|\d+) more|\bmore (?:guess|tr|attempt|chance|time)"
    r"|\b(?:hint|clue|see) (?:below|above)|\b(?:much|little|more) (?=too?\b|\w+er\b|high|low|big|small|more|less)"
)
COMPARES = r"\w*(?:er|or)\b|more|less|above|below|over|under|up|down|[id]\w+creas|raise|plus|moins"
# "Higher" points either way. It speaks of the guess after words like these, and otherwise of the number to find.
TOO = r"(?:\btoo?|demasiado|muy|muito|trop|\bzu|\bbit|\bway)\s+$"
THE_GUESS = r"(?:\byou(?:r|'re)? |guess(?:ed)? |entered |typed |input |\bthat(?:'s| is)|^\W*\d+ |\bt[ou]n? \w+ )"
ITS_VERB = r"(?:\b(?:is|was|are|were|guessed|enter(?:ed)?|typed|went|es|est|ist)|'s|'re)\s+(?:(?!than)\w+\s+){0,2}$"
THE_NUMBER = r"\b(?:my|secret|hidden|target|correct|actual|random|(?<!your )answer|thinking|looking|to guess)\b"
ADVICE = r"\b(?:need|should|must|try|go|aim)\b"


def direction(line: str) -> int:
    """1 if the line says that the guess is too high, -1 if too low, and 0 if it says neither or both."""
    found = set()
    for clause in re.split(r"[.!?,;:]|\s-\s", NO_SIZE.sub("", line.lower().replace("’", "'"))):
        for word in SIZE.finditer(clause):
            before, rest = clause[: word.start()], clause[word.start() :]
            if re.search(r"(?:\bnot|n't) (?:that |so |too |as |any )?$", before):
                continue  # "not that high" and "not high enough" point opposite ways
            of_number = re.search(f"{THE_NUMBER}|{ADVICE}", before)
            if re.match(COMPARES, rest) or re.search(r"(?:plus|más|mas|mais)\s+$", before):
                of_guess = bool(re.search(THE_GUESS, before) and re.search(ITS_VERB, before) and not of_number)
            else:
                of_guess = bool(re.search(TOO, before) or not of_number)
            found.add((1 if word["up"] else -1) * (1 if of_guess else -1))
    return found.pop() if len(found) == 1 else 0


class Guess(Game):
    """The program picks a whole number from {lowest} to {highest}, and keeps it secret. The player guesses, and is
    told whether the guess is too high or too low, until it is right. Then the program says how many guesses it took.
    It may limit them, to {fewest_guesses} or more.
    """

    lowest: Annotated[int, between(0, 1000)] = 1
    highest: Annotated[int, between(5, 10_000)] = 100
    fewest_guesses: Annotated[int, between(2, 20)] = 7

    secret = Rule(
        "The number can be any from {lowest} to {highest}, stays the same through a game, and is not shown early",
        20,
        hint="Pick the number once, before the loop, and check both ends of its range.",
    )
    hints = Rule("Each wrong guess gets the right hint", 25, hint="Check which way round each comparison is.")
    found = Rule(
        "The right guess ends the game and says so, and no other guess does",
        25,
        hint="End the loop when the guess equals the number, and only then. Test the first guess too.",
    )
    count = Rule(
        "The closing message gives the number of guesses",
        15,
        hint="Start the count at 0, add 1 for every guess, the right one too, and print it at the end.",
    )

    number: int | None = None
    guesses = shown(0, when="game ends", rule=count)

    def step(self, table: Table) -> None:
        if self.number is None:
            table.applies(self.secret)
            self.number = table.secret(self.lowest, self.highest)
            return
        guess = table.number("guess", self.lowest, self.highest)
        self.guesses += 1
        if table.equals(guess, self.number, self.found):
            table.applies(self.found)
            table.say("found")
            self.end()
            return
        if self.guesses >= self.fewest_guesses:
            table.stop_judging()
        table.applies(self.hints)
        if guess > self.number:
            table.say("too high", lambda line: direction(line) > 0)
        else:
            table.say("too low", lambda line: direction(line) < 0)
