"""Whom a game's last words name as the winner."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...engine.verdicts import Evidence
from ...reading.cards import fold
from ...reading.numbers import numbers_in
from ...reading.players import PERSON, WORD, Players, players_in, with_swapped_names
from ...reading.winner import Outcome, read_outcome
from ...reading.words import LOSES, PLAYER
from .findings import End
from .rules import PLAYERS, higher
from .table import Showing, Table

LONGEST_NAME = 2  # in words, where it stands alone below "The winner is"
NUMBERED_PLAYER = re.compile(rf"\b(?:{PLAYER}) ?#?-?\d+", re.IGNORECASE)


class Closing(NamedTuple):
    text: str
    wording: tuple[object, ...]  # the same for two closings that cannot name different winners
    outcome: Outcome
    is_plain: bool  # it can be read in no other way
    implied: int | None  # as the only one mentioned, or by "you lose"
    stranger: str  # a winner who is neither player, as "Player 3"
    evidence: Evidence

    @property
    def named(self) -> int | None:
        """As the winner, in so many words."""
        return self.outcome.winner


class ClosingReader:
    def __init__(self, table: Table, turns: Sequence[Showing], names: Sequence[str]) -> None:
        """`turns` are plain ones, and `names` are those that were typed."""
        self._table = table
        self._labels_are_sure = True
        sample = "\n".join(line.text for turn in turns[:20] for line in turn.lines)
        self.players = _in_seat_order(players_in(sample, names), turns[0])
        if {mention.player for mention in self.players.mentions(sample)} != set(PLAYERS):
            self.players = _with_own_labels(self.players, table, turns, sample)
            self.players, self._labels_are_sure = _with_turn_winners(self.players, table, turns)

    def learn_names(self, first: Closing, second: Closing) -> None:
        """From the closings of a game that each player won."""
        if None not in (first.named, second.named):
            return
        earlier = first.evidence.transcript.echoed(0, first.evidence.step)
        if players := with_swapped_names(self.players, [first.text, second.text], earlier):
            self.players, self._labels_are_sure = players, False

    def read(self, end: End) -> Closing:
        """Of the lines from the last cards on, those that an ordinary turn does not have."""
        lines, seen = [], set()
        awaits_name = False
        for line, template in zip(end.showing.lines, end.showing.templates, strict=True):
            unusual = template not in self._table.usual_lines or (template in seen and not end.in_war)
            if unusual or (awaits_name and len(template.split()) <= LONGEST_NAME):
                lines.append(line)
            awaits_name = unusual and not self.players.mentions(line.text)
            seen.add(template)
        text = "\n".join(line.text for line in lines)
        outcome = read_outcome(text, self.players)
        small = [number.value for number in numbers_in(text) if number.value in (1, 2)]
        mentioned = {claim.player for claim in outcome.mentioned}
        losers = {claim.player for claim in outcome.losers}
        implied = None
        if len(losers) == 1 and (re.search(PERSON.replace("player|", ""), text, re.I) or len(mentioned) > 1):
            implied = 1 - losers.pop()
        elif len(mentioned) == 1 and not losers:
            implied = mentioned.pop()
        elif not mentioned and len(small) == 1 and outcome.speaks_of_winning:
            implied = small[0] - 1
        numbered = NUMBERED_PLAYER.search(text)
        stranger = numbered[0] if numbered and outcome.speaks_of_winning and not outcome.mentioned else ""
        run = end.showing.cards[0].place.transcript
        worded = [line for line in lines if WORD.search(line.text)]
        if outcome.winners:
            worded = [lines[text.count("\n", 0, outcome.winners[0].offset)]]
        evidence = worded[0].place(run) if worded else end.showing.lines[-1].place(run)
        wording = (*(self._table.wording.parse(line.text).template for line in lines), *small)
        is_plain = outcome.is_plain and self._labels_are_sure
        return Closing(text, wording, outcome, is_plain, implied, stranger, evidence)


def _in_seat_order(players: Players, turn: Showing) -> Players:
    """The first seat is that of the card shown first, which may be the computer's."""
    mentions = players.mentions(turn.lines[0].text)
    return Players(*players.labels[::-1]) if mentions and mentions[0].player == 1 else players


def _with_own_labels(players: Players, table: Table, turns: Sequence[Showing], sample: str) -> Players:
    """Add the word that stands by a player's card or count, preferring one that also comes with that player's wins."""
    gauges = [gauge.words if gauge else frozenset() for gauge in table.count_slots.gauges]
    spelt = {fold(word): word for word in WORD.findall(sample)}
    labels = []
    for player in PLAYERS:
        by_card, by_count = table.card_words[player], gauges[player] - gauges[1 - player]
        likeness = {
            word: (
                abs(_leaning(word, turns, player)) > 0.5,
                word in by_card & by_count,
                "_" in word or spelt.get(word, word)[0].isupper(),
            )
            for word in sorted(by_card | by_count)
        }
        word = max(likeness, key=likeness.__getitem__, default="")
        if not word or not any(likeness[word]):
            return players
        labels.append(_as_spelt(word, spelt))
    return players.also(*labels)


def _as_spelt(word: str, spelt: Mapping[str, str]) -> str:
    return " ".join(spelt.get(part, part) if len(part) > 1 else part for part in word.split("_"))


def _with_turn_winners(players: Players, table: Table, turns: Sequence[Showing]) -> tuple[Players, bool]:
    """Add the one word by which the lines that announce each player's turns differ, if it names nobody yet.

    Also gives whether the labels are sure. That word may as well be the loser's name, so it makes nothing sure.
    """
    lines = [{line for line, winner in table.winning_lines.items() if winner == player} for player in PLAYERS]
    said = [{word for line in own for word in line.split()} for own in lines]
    own = [said[player] - said[1 - player] for player in PLAYERS]
    if any(len(words) != 1 for words in own):
        return players, True
    spelt = {fold(word): word for turn in turns for line in turn.lines for word in WORD.findall(line.text)}
    first, second = (_as_spelt(words.pop(), spelt) for words in own)
    named = [[mention.player for mention in players.mentions(label)] for label in (first, second)]
    if any(named):
        return players, named != [[1], [0]] or any(LOSES.search(line) for line in lines[0])
    return players.also(first, second), False


def _leaning(word: str, turns: Sequence[Showing], player: int) -> float:
    """How much more often the word comes in a turn that this player wins."""
    times: tuple[list[int], list[int]] = ([], [])
    for turn in turns:
        times[higher(*turn.pair) != player].append(" ".join(turn.templates).split().count(word))
    return sum(times[0]) / max(len(times[0]), 1) - sum(times[1]) / max(len(times[1]), 1)
