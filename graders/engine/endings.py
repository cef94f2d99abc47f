"""Finds the closing message of a game, and whom it names as the winner."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from ..reading import words
from ..reading.players import Players
from ..reading.slots import shape_of
from ..reading.winner import Outcome, read_outcome, winning_word
from ..results import Question
from .findings import Absent, Fault, Finding, Right, Seen, Unreadable
from .verdicts import Evidence

Line = tuple[str, int]  # a shape, and which occurrence of it on the screen
Locate = Callable[[int | None], Evidence]  # from an offset in a text to its place in the run

FIRST_NAMED, THE_OTHER, NOBODY = "the player who is named first", "the other player", "nobody"
WRONG_NAME = "Check the name in each closing message, and that the turn does not pass before it is printed."


class Closing(NamedTuple):
    text: str  # the screen, with every other line blanked, so that offsets still hold
    locate: Locate

    @property
    def lines(self) -> list[str]:
        return [line for line in self.text.split("\n") if shape_of(line)]

    @property
    def shapes(self) -> set[str]:
        return set(map(shape_of, self.lines))

    @property
    def line(self) -> Evidence:
        """The one that speaks of winning, or else the first."""
        cue = winning_word(self.text)
        first = len(self.text) - len(self.text.lstrip()) if self.text.strip() else None
        return self.locate(cue.start() if cue else first)


def lines_of(text: str) -> list[Line]:
    seen: Counter[str] = Counter()
    lines = []
    for line in text.split("\n"):
        shape = shape_of(line)
        lines.append((shape, seen[shape]))
        seen[shape] += 1
    return lines


class ClosingFinder:
    """The closing is what neither an ordinary turn nor the opening shows, and all that follows the announcement."""

    def __init__(self, opening: str, ordinary: Iterable[str]) -> None:
        self._ordinary = {line for text in ordinary for line in lines_of(text)}
        self._opening = {shape for shape, _ in lines_of(opening)} - {shape for shape, _ in self._ordinary}

    def find(self, text: str, locate: Locate) -> Closing:
        kept = []
        announced = False
        for line, (shape, occurrence) in zip(text.split("\n"), lines_of(text), strict=True):
            is_new = bool(shape) and (shape, occurrence) not in self._ordinary and shape not in self._opening
            announced = announced or (is_new and bool(winning_word(line)))
            kept.append(line if is_new or (announced and shape not in self._opening) else " " * len(line))
        return Closing("\n".join(kept), locate)


class WinnerReader(Struct, frozen=True):
    """Reads closings of a game for two."""

    players: Players
    names: Sequence[str]  # of players 1 and 2, for messages
    answers: Mapping[str, str]  # the referee's
    labels_are_sure: bool = True  # or which label is whose was guessed, and a wrong name alone convicts nobody

    def check(
        self, closing: Closing, winner: int, others: Sequence[Closing], situation: str, hint: str = WRONG_NAME
    ) -> Finding:
        """Whether the closing names `winner`, 0 or 1. `others` closed games that the other player won.

        `situation` is a sentence on how the game ended. A `Right` carries the winner as its situation.
        """
        expected = f"{situation} Expected {self.names[winner]} to be named the winner"
        outcome = read_outcome(closing.text, self.players)
        question = self._question(closing, others)
        if answer := self.answers.get(question.id):
            named = self._answered(answer, closing, others)
            return Right(winner) if named == winner else Fault(f"{expected}.", Absent(closing.line), hint)
        doubt = Unreadable(f"{expected}. The grader could not tell whom the message names.", closing.line, question)
        if outcome.winner == winner:
            return Right(winner)
        if outcome.winner is not None:
            whoever_wins = any(outcome.repeats(read_outcome(other.text, self.players)) for other in others)
            if whoever_wins or (outcome.is_plain and self.labels_are_sure):
                return Fault(expected, self._name_near(closing, 1 - winner, outcome.winners[0].offset), hint)
            return doubt
        if outcome.winners:
            return doubt
        if lost := [claim for claim in outcome.losers if claim.player == winner]:
            fault = Fault(f"{expected}, not the loser.", Absent(closing.locate(lost[0].offset)), hint)
            return fault if self.labels_are_sure else doubt
        if self._names_nobody(closing, winner, outcome, others):
            return Fault(f"{expected}. None was named.", Absent(closing.line), "Print which player won.")
        return Right(winner) if self._singles_out(closing, winner, outcome, others) else doubt

    def _names_nobody(self, closing: Closing, winner: int, outcome: Outcome, others: Sequence[Closing]) -> bool:
        own = _own_lines(closing, others)
        if not closing.lines:
            return True
        if others and not own:
            return not _differs_in_a_number(closing, others)
        only_quitter = self._named_in(own) == {1 - winner} and bool(outcome.quitters)
        return only_quitter and not outcome.speaks_of_winning and not outcome.losers

    def _singles_out(self, closing: Closing, winner: int, outcome: Outcome, others: Sequence[Closing]) -> bool:
        """No sentence says "X wins", yet known words leave no doubt. An unknown word proves nothing."""
        own = _own_lines(closing, others)
        if others and self._named_in(own) == {winner} and outcome.speaks_of_winning:
            return True
        if {claim.player for claim in outcome.quitters + outcome.losers} != {1 - winner}:
            return False
        plays_alone = bool(words.MACHINE.fullmatch(self.names[winner])) or self.names[1 - winner] == "You"
        return bool(outcome.losers and plays_alone) or any(self._names_without_a_score(line, winner) for line in own)

    def _named_in(self, lines: Iterable[str]) -> set[int]:
        return {mention.player for line in lines for mention in self.players.mentions(line)}

    def _names_without_a_score(self, line: str, player: int) -> bool:
        mentions = self.players.mentions(line)
        digits = [place for place, character in enumerate(line) if character.isdigit()]
        only_labels = all(any(each.start <= place < each.end for each in mentions) for place in digits)
        return only_labels and any(each.player == player for each in mentions)

    def _name_near(self, closing: Closing, player: int, offset: int) -> Seen[str]:
        named = (mention for mention in self.players.mentions(closing.text) if mention.player == player)
        nearest = min(named, key=lambda mention: abs(mention.start - offset))
        return Seen(closing.text[nearest.start : nearest.end].partition("\n")[0], closing.locate(nearest.start))

    def _telling_line(self, closing: Closing, others: Sequence[Closing]) -> str:
        lines = _own_lines(closing, others) or closing.lines or [""]
        return next((line for line in lines if self.players.mentions(line)), lines[0]).strip()

    def _question(self, closing: Closing, others: Sequence[Closing]) -> Question:
        """One answer serves every closing in the same words, whoever is named in it."""
        line = wording = self._telling_line(closing, others)
        mentions = self.players.mentions(line)
        for mention in reversed(mentions):
            wording = f"{wording[: mention.start]} {wording[mention.end :]}"
        wording = shape_of(wording) if mentions else re.sub(r"\d\d+", "", line)
        options = [FIRST_NAMED, THE_OTHER] if mentions else list(self.names)
        name = f"winner-{zlib.crc32(wording.encode(errors='replace')):08x}"
        return Question(name, f'Who wins, by the line "{line}"?', [*options, NOBODY])

    def _answered(self, answer: str, closing: Closing, others: Sequence[Closing]) -> int | None:
        if mentions := self.players.mentions(self._telling_line(closing, others)):
            return {FIRST_NAMED: mentions[0].player, THE_OTHER: 1 - mentions[0].player}.get(answer)
        return self.names.index(answer) if answer in self.names else None


def _own_lines(closing: Closing, others: Sequence[Closing]) -> list[str]:
    shared = {shape for other in others for shape in other.shapes}
    return [line for line in closing.lines if shape_of(line) not in shared]


def _differs_in_a_number(closing: Closing, others: Sequence[Closing]) -> bool:
    """As in "Winner: 2", where the bare number is the name."""

    def small_numbers(each: Closing) -> list[str]:
        return re.findall(r"(?<!\d)[12](?!\d)", each.text)

    return all(small_numbers(other) != small_numbers(closing) for other in others)
