"""Holds each shown value against the one shown before it, and finds the move that is to blame for a difference."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from msgspec import Struct, field

from ..reading.slots import Shown
from .model.moves import Fact, Move
from .record import Record
from .scoreboard import Entry, Scoreboard

Known = dict[Fact, int | None]


class Suspect(NamedTuple):
    """A kind of move, as it bears on one fact."""

    fact: Fact
    mover: int
    rule: str
    tells: bool  # the fact was not 0


class Stretch(NamedTuple):
    """The scenes between two showings of one value."""

    record: Record
    fact: Fact
    entries: list[Entry]
    start: int
    expected: int
    shown: Shown

    @property
    def moves(self) -> list[tuple[Entry, Move]]:
        """But for those that only feed another number, and have answered for it on the screen."""
        return [
            (entry, move)
            for entry in self.entries
            for move in (*entry.scene.moves[:-1], entry.move)
            if entry is self.entries[-1] or not any(self.fact != fed and fed.rule == move.rule for fed in entry.shown)
        ]

    def suspect(self, move: Move) -> Suspect:
        return Suspect(self.fact, move.mover, move.rule, bool(self.fact.of(move.before)))

    @property
    def suspects(self) -> set[Suspect]:
        return {self.suspect(move) for _, move in self.moves}

    def changes(self, move: Move) -> bool:
        return self.fact.of(move.before) != self.fact.of(move.after)


class Slip(NamedTuple):
    stretch: Stretch
    entry: Entry
    move: Move  # that is to blame

    @property
    def rule(self) -> str:
        return self.stretch.fact.rule or self.move.rule

    @property
    def length(self) -> int:
        """In scenes, of the game up to the wrong number."""
        return self.stretch.record.scenes.index(self.stretch.entries[-1].scene) + 1


class Ledger(Struct):
    board: Scoreboard
    slips: list[Slip] = field(default_factory=list)
    proven: set[tuple[int, str]] = field(default_factory=set)  # movers and rules, seen to work where it matters
    agreed: set[tuple[int, str]] = field(default_factory=set)  # the same, seen to agree if only at 0
    unexplained: list[tuple[Stretch, set[str]]] = field(default_factory=list)  # each with the rules in question
    _seen_right: set[Hashable] = field(default_factory=set)  # facts, movers and outcomes
    _changes: defaultdict[Hashable, set[int]] = field(default_factory=lambda: defaultdict(set))

    @property
    def faulty(self) -> frozenset[tuple[int, str]]:
        return frozenset((slip.move.mover, slip.move.rule) for slip in self.slips)

    @property
    def is_erratic(self) -> bool:
        """Whether one roll has both gained its due and not, as when it was really another player's."""
        gains = (slip for slip in self.slips if slip.stretch.expected > slip.stretch.start)
        return any(not self._is_untested(slip.stretch, slip.move) for slip in gains)

    def known_values(self, record: Record) -> list[Known]:
        """After each scene: as shown, else as this program scores, and None where that cannot be told."""
        facts, faulty = self.board.model.facts, self.faulty
        shifts: Known = dict.fromkeys(facts, 0)  # of the program's value from the one that the entries assume
        known = []
        for entry in self.board.entries(record):
            is_faulty = any((move.mover, move.rule) in faulty for move in entry.scene.moves)
            values: Known = {}
            for fact, before, after in zip(facts, entry.before, entry.after, strict=True):
                shift = shifts[fact]
                if is_faulty and shift is not None:
                    seen = self._changes[fact, entry.move.mover, entry.move.outcome]
                    shift = shift + min(seen) - (after - before) if len(seen) == 1 else None
                elif shift and after != before and not after:
                    shift = 0
                shifts[fact] = 0 if fact in entry.shown else shift
                values[fact] = (
                    entry.shown[fact].value if fact in entry.shown else None if shift is None else after + shift
                )
            known.append(values)
        return known

    def enter(self, stretches: list[Stretch], quiet_rules: frozenset[str]) -> None:
        """A kind of move is suspect by the share of its stretches that go wrong. The plainest evidence comes first."""
        tried: Counter[Suspect] = Counter()
        failed: Counter[Suspect] = Counter()
        wrong = []
        for stretch in stretches:
            tried.update(stretch.suspects)
            loud = [move for _, move in stretch.moves if move.rule not in quiet_rules]
            for move in loud if len(loud) == 1 else ():
                self._changes[stretch.fact, move.mover, move.outcome].add(stretch.shown.value - stretch.start)
            if stretch.shown.value == stretch.expected:
                self._vouch(stretch)
            else:
                failed.update(stretch.suspects)
                wrong.append(stretch)
        blamed: set[Suspect] = set()
        for stretch in sorted(wrong, key=lambda each: (len({one.rule for one in each.suspects}), len(each.entries))):
            shares = {each: failed[each] / tried[each] for each in stretch.suspects}
            is_plain = len({each.rule for each in shares}) == 1 or bool(stretch.fact.rule)
            is_explained = blamed & shares.keys() or any(
                each.mover == each.fact.owner and each._replace(tells=not each.tells) in blamed for each in shares
            )
            if is_explained and not is_plain:
                continue
            likely = [pair for pair in stretch.moves if shares[stretch.suspect(pair[1])] == max(shares.values())]
            if len({move.rule for _, move in likely}) > 1:
                if any(move.rule == each.rule for _, move in likely for each in blamed):
                    continue
                likely = [pair for pair in likely if stretch.changes(pair[1])] or likely
            untested = [pair for pair in stretch.moves if self._is_untested(stretch, pair[1])]
            if not is_plain and untested and not any(stretch.changes(move) for _, move in likely):
                if any(move.rule == each.rule for _, move in untested for each in blamed):
                    continue
                likely += untested
            if is_plain or len({move.rule for _, move in likely}) == 1:
                self.slips.append(Slip(stretch, *(stretch.moves if stretch.fact.rule else likely)[-1]))
                blamed.add(stretch.suspect(self.slips[-1].move))
            else:
                self.unexplained.append((stretch, {move.rule for _, move in likely}))

    def _is_untested(self, stretch: Stretch, move: Move) -> bool:
        """A move that should change the value, and was never seen to do so rightly with these dice."""
        return stretch.changes(move) and (stretch.fact, move.mover, move.outcome) not in self._seen_right

    def _vouch(self, stretch: Stretch) -> None:
        """For the owner's moves. A value that stays at 0 proves little, and so does one that a move only feeds."""
        feeding = {fact.rule for fact in self.board.model.facts if fact != stretch.fact}
        for _, move in stretch.moves:
            self._seen_right.add((stretch.fact, move.mover, move.outcome))
            if stretch.fact.owner not in (move.mover, None) or (stretch.fact.rule and stretch.fact.rule != move.rule):
                continue
            if move.rule not in feeding or stretch.start != stretch.expected:
                self.agreed.add((move.mover, move.rule))
                if stretch.start or stretch.expected:
                    self.proven.add((move.mover, move.rule))


def audit(board: Scoreboard, records: list[Record], quiet_rules: frozenset[str]) -> Ledger:
    ledger = Ledger(board)
    ledger.enter([stretch for record in records for stretch in _stretches(board, record)], quiet_rules)
    return ledger


def _stretches(board: Scoreboard, record: Record) -> list[Stretch]:
    stretches = []
    # A program that moved unasked may have left the script a roll earlier.
    entries = board.entries(record)[: len(record.scenes) - (record.fate == "unasked")]
    # What a program does after it should have ended is the ending's fault alone.
    end = next((index + 1 for index, entry in enumerate(entries) if entry.move.ends and entry.agrees), None)
    for place, fact in enumerate(board.model.facts):
        since, last = 0, fact.of(board.model.start)
        for index, entry in enumerate(entries[:end]):
            if shown := entry.shown.get(fact):
                stretches.append(Stretch(record, fact, entries[since : index + 1], last, entry.after[place], shown))
                since, last = index + 1, shown.value
    return stretches
