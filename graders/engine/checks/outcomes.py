"""Holds each game's end and each message against the rules, up to where the two first part."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..findings import Absent, Crash, Fault, Finding, Right, Unreadable
from ..ledger import Known
from ..messages import Message, Messages
from ..model.model import Parted
from ..model.moves import Move
from ..record import Record, Scene
from ..scoreboard import Entry, facts_in_play
from ..trial import Trial
from ..verdicts import Evidence
from .wording import story


class Moment(NamedTuple):
    """A scene at which it is known whether the rules end the game."""

    record: Record
    position: int
    entry: Entry
    should_end: bool
    ended: bool
    value: int | None  # that a limit is tested against, as the program has it

    @property
    def scene(self) -> Scene:
        return self.entry.scene


class Outcomes:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        records = sorted(trial.records, key=lambda record: len(record.scenes))
        in_step = [scene for record in records for scene in record.scenes_in_play if not _is_secret(scene)]
        opening = trial.calm.text[: next((each.start for each in trial.calm.scenes if not _is_secret(each)), None)]
        self.messages = Messages(trial.model, in_step, opening, trial.referee.answers)
        self.by_record = {record: list(self._moments(record)) for record in records}
        moments = (moment for each in self.by_record.values() for moment in each)
        self.moments = sorted(moments, key=lambda moment: moment.position)
        self.findings: defaultdict[str, list[Finding]] = defaultdict(list)  # by rule
        parted: set[Record] = set()
        for moment in self.moments:
            if moment.record not in parted and not trial.plan.limit_rule and moment.should_end != moment.ended:
                self.findings[self.ending_rule(moment)].append(self._wrong_end(moment))
                parted.add(moment.record)
            elif moment.record not in parted and not _is_secret(moment.scene):
                finding = self._message(moment)
                is_proof = not isinstance(finding, Right) or not facts_in_play(trial.model)
                self.findings[moment.entry.move.rule] += [finding] * is_proof
                parted |= {moment.record} if isinstance(finding, Fault) and not moment.entry.move.said else set()
        for record in records:
            if rule := self._crashing_rule(record):
                self.findings[rule].append(Crash(story(trial, record, record.scenes[-1]), record.transcript))

    def ending_rule(self, moment: Moment) -> str:
        move = moment.entry.move
        return move.tests[-1].rule if move.tests else self.trial.plan.limit_rule or move.rule

    def _moments(self, record: Record) -> Iterator[Moment]:
        entries = self.trial.board.entries(record)
        for position, (entry, known) in enumerate(zip(entries, self.trial.ledger.known_values(record), strict=True)):
            is_last = entry.scene is record.scenes[-1]
            value = self._tested_value(entry, known)
            limit = entry.move.limits[-1].limit if entry.move.limits else None
            should_end = entry.move.ends if limit is None else value is not None and value >= limit
            if is_last and (record.fate == "stalled" or (record.fate == "broke" and not should_end)):
                return
            ended = is_last and record.fate in ("over", "broke")
            if not is_last and should_end and limit is None:
                ended = self._began_afresh(record, record.scenes[position + 1 :])
            if limit is None or value is not None:
                yield Moment(record, position, entry, should_end, ended, value)
            if should_end or (limit is not None and value is None and entry.move.ends):
                return

    def _tested_value(self, entry: Entry, known: Known) -> int | None:
        if not entry.move.limits:
            return None
        tested = entry.move.limits[-1].value
        if not self.trial.plan.search.is_race and not self._depends_on_values(entry.move):
            return tested
        facts = [fact for fact in facts_in_play(self.trial.model) if fact.owner in (entry.move.mover, None)]
        odd = [fact for fact in facts if known[fact] != fact.of(entry.move.after) and not fact.rule]
        same = [fact for fact in facts if fact.of(entry.move.after) == tested and not fact.rule]
        if same and odd in ([], same):
            value = known[same[0]]
            # The last move of a game may be shown before it is settled.
            is_unsettled = entry.move.ends and value == same[0].of(self.trial.model.going_on(entry.move).after)
            return tested if is_unsettled else value
        return tested if all(known[fact] == fact.of(entry.move.after) for fact in facts) else None

    def _depends_on_values(self, move: Move) -> bool:
        """As against a count of rounds."""
        model = self.trial.model
        other = model.with_values(move.before, {fact: fact.of(move.before) + 1 for fact in model.facts})
        try:
            return model.replay(other, move.events).tests != move.tests
        except Parted:
            return True

    def _began_afresh(self, record: Record, spare: list[Scene]) -> bool:
        """The spare moves are a whole game of their own, which only a program that had ended the first can play."""
        if _is_secret(spare[0]) or not (said := spare[-1].move.said):
            return True
        reading = self.messages.read(record, spare[-1])
        return isinstance(reading, Unreadable) or (isinstance(reading, Message) and reading.label == said)

    def _wrong_end(self, moment: Moment) -> Fault:
        trial, record, rule = self.trial, moment.record, self.ending_rule(moment)
        told = story(trial, record, moment.scene)
        if moment.should_end:
            said = moment.entry.move.said
            with_words = f', with a message that means "{said}"' if self.messages.needs_words(said) else ""
            expected = f"{told} Expected the game to end there{with_words}; your program played on."
            return Fault(
                expected, Absent(record.evidence(moment.scene, len(moment.scene.text.rstrip()))), trial.model.hint(rule)
            )
        expected = f"{told} Expected the game to go on; your program ended it."
        return Fault(expected, Absent(Evidence(record.transcript)), trial.model.hint(rule))

    def _message(self, moment: Moment) -> Finding:
        move, trial = moment.entry.move, self.trial
        if not trial.model.words or moment.scene not in moment.record.whole_scenes or not moment.entry.agrees:
            return Right((move.mover, move.rule))
        reading = self.messages.read(moment.record, moment.scene)
        told, hint = story(trial, moment.record, moment.scene), trial.model.hint(move.rule)
        if not move.said:
            if isinstance(reading, Message) and self.messages.is_announcement(reading):
                return Fault(
                    f'{told} Expected the game to go on, with no word of "{reading.label}"', reading.line, hint
                )
            return Right((move.mover, move.rule))
        expected = f'{told} Expected a message that means "{move.said}"'
        if isinstance(reading, Unreadable):
            return reading
        if isinstance(reading, Absent):
            return Fault(f"{expected}. None came.", reading, hint)
        return Right((move.mover, move.rule)) if reading.label == move.said else Fault(expected, reading.line, hint)

    def _crashing_rule(self, record: Record) -> str:
        """That of the move that broke down. A crash in a closing is `winner`'s, and a loop after it the ending's."""
        if record.fate != "broke" or not record.scenes or record.scenes[-1] in record.whole_scenes:
            return ""
        moments = self.by_record[record]
        if any(moment.should_end and moment.scene is not record.scenes[-1] for moment in moments):
            return ""
        if ending := next((moment for moment in moments if moment.should_end), None):
            is_winners = self.trial.model.players > 1 and record.transcript.state == "crashed"
            return "" if is_winners else self.ending_rule(ending)
        return record.scenes[-1].move.rule


def _is_secret(scene: Scene) -> bool:
    return scene.move.events[0].ask.kind == "secret" and len(scene.move.events) == 1
