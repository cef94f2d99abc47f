"""Finds the closing message of a game, and whom it names as the winner."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ...reading.players import Players
from ...reading.slots import shape_of
from ...reading.winner import read_outcome, winning_word

Line = tuple[str, int]  # a shape, and which occurrence of it on the screen
Naming = Literal["right", "wrong", "nobody", "unclear"]


class Closing(NamedTuple):
    text: str  # the screen, with every other line blanked, so that offsets still hold

    @property
    def shapes(self) -> set[str]:
        return {shape for line in self.text.split("\n") if (shape := shape_of(line))}

    @property
    def offset(self) -> int | None:
        """Of the line that speaks of winning, or else of the first."""
        cue = winning_word(self.text)
        return cue.start() if cue else len(self.text) - len(self.text.lstrip()) if self.text.strip() else None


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

    def find(self, text: str) -> Closing:
        kept = []
        announced = False
        for line, (shape, occurrence) in zip(text.split("\n"), lines_of(text), strict=True):
            is_new = bool(shape) and (shape, occurrence) not in self._ordinary and shape not in self._opening
            announced = announced or (is_new and bool(winning_word(line)))
            kept.append(line if is_new or (announced and shape not in self._opening) else " " * len(line))
        return Closing("\n".join(kept))


def naming(closing: Closing, winner: int, players: Players, others: list[Closing]) -> Naming:
    """Whether the closing names this player as the winner. `others` closed games that the other player won."""
    outcome = read_outcome(closing.text, players)
    if outcome.winner == winner:
        return "right"
    if outcome.winner is not None:
        whoever_wins = any(outcome.repeats(read_outcome(other.text, players)) for other in others)
        return "wrong" if outcome.is_plain or whoever_wins else "unclear"
    if outcome.winners:
        return "unclear"
    if any(claim.player == winner for claim in outcome.losers):
        return "wrong"
    # With no word that we know, the winner's slot is what differs from a game that the other player won.
    shared = {shape for other in others for shape in other.shapes}
    own_lines = [line for line in closing.text.split("\n") if shape_of(line) and shape_of(line) not in shared]
    if others and not own_lines and not _differs_in_a_number(closing, others):
        return "nobody"
    named = {mention.player for line in own_lines for mention in players.mentions(line)}
    if named == {winner} and others:
        return "right"
    told_apart = {claim.player for claim in outcome.quitters + outcome.losers} == {1 - winner}
    if told_apart and any(_names_without_a_score(line, winner, players) for line in own_lines):
        return "right"
    if named == {1 - winner} and outcome.quitters and not outcome.speaks_of_winning and not outcome.losers:
        return "nobody"
    return "unclear"


def _names_without_a_score(line: str, player: int, players: Players) -> bool:
    mentions = players.mentions(line)
    digits = [place for place, character in enumerate(line) if character.isdigit()]
    only_labels = all(any(each.start <= place < each.end for each in mentions) for place in digits)
    return only_labels and any(each.player == player for each in mentions)


def _differs_in_a_number(closing: Closing, others: list[Closing]) -> bool:
    """As in "Winner: 2", where the bare number is the name."""

    def small_numbers(each: Closing) -> list[str]:
        return [word for word in each.text.replace("!", " ").replace(".", " ").split() if word in ("1", "2")]

    return all(small_numbers(other) != small_numbers(closing) for other in others)
