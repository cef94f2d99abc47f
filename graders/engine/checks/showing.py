"""The checks that each number of the rules is on the screen when it must be."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...reading import words
from ...reading.numbers import numbers_in
from ...reading.prompts import offers_in
from ...reading.results import result_in
from ...reading.signs import with_own_sign
from ...reading.slots import Shown, Slot
from ..findings import Absent, Fault, Finding, Right, Unreadable
from ..ledger import Known
from ..model.moves import Fact
from ..record import Record, Scene
from ..score_places import score_question
from ..scoreboard import Entry
from ..trial import Trial
from ..verdicts import Evidence
from .outcomes import Outcomes
from .winning import Win
from .wording import story, whose

LARGER_THAN_A_ROLL = 12


class Gap(NamedTuple):
    """A scene that should have shown a value."""

    record: Record
    position: int
    fact: Fact
    value: int

    @property
    def scene(self) -> Scene:
        return self.record.scenes[self.position]


def check_shown(trial: Trial, outcomes: Outcomes, facts: list[Fact]) -> Iterator[Finding]:
    """`facts` are one number of the rules, or that of each player."""
    gaps = [gap for record in trial.records for gap in _gaps(trial, outcomes, record, facts)]
    question = score_question(trial.model, trial.calm)
    unread = f"The grader could not tell which number is {facts[0].phrase}."
    if not gaps and all(moment.should_end for moment in outcomes.moments):
        return  # no move was seen that the game outlasts
    if not gaps:
        if all(trial.board.reads(fact) for fact in facts if fact.owner in (None, *trial.people)):
            yield Right()
        elif len(trial.calm.scenes) == len(trial.calm.script):
            yield Unreadable(unread, Evidence(trial.calm.transcript), question)
        return
    spelt = _spelt_values(trial, facts)
    others_only = all(gap.fact.owner not in (None, gap.scene.mover) for gap in gaps)
    gap = min(gaps, key=lambda each: (each.value in spelt, not each.value, each.position))
    line = gap.record.evidence(gap.scene)
    # A value that was seldom held cannot show its own sign, so those that did speak for it.
    if len(spelt & {each.value for each in gaps}) > 1 or gap.value in spelt:
        yield Unreadable(
            f"{gap.fact.phrase.capitalize()} seems to be in words or signs that the grader cannot read.", line
        )
    elif gap.record.transcript.pictures or _has_unread_number(trial, gap.fact):
        yield Unreadable(unread, line, question)
    else:
        expected = (
            f"{story(trial, gap.record, gap.scene)} Expected {whose(trial, gap.fact)}, {gap.value}, on the screen."
        )
        each = "each player's" if len(facts) > 1 else "the"
        when = "after every turn, whatever happened in it" if gap.fact.when == "turn ends" else "whenever it changes"
        yield Fault(expected, Absent(line), f"Print {each} {gap.fact.noun} {when}.", share=0.5 * others_only)


def _gaps(trial: Trial, outcomes: Outcomes, record: Record, facts: list[Fact]) -> Iterator[Gap]:
    entries, known = trial.board.entries(record), trial.ledger.known_values(record)
    ends = [each.position for each in outcomes.by_record[record] if each.should_end or each.entry.move.ends]
    is_whole = record.fate == "goes on" or (record is trial.calm and record.fate == "over")
    in_play = min([*ends, len(entries), len(record.scenes) - (not is_whole)])
    for position, entry in enumerate(entries[:in_play]):
        for fact in facts:
            value, place = known[position][fact], trial.model.facts.index(fact)
            if value is None and trial.board.has_no_place(fact, entry.scene):
                value = entry.after[place]  # whatever it is, such scenes have no place for it
            if fact.when == "turn ends":
                is_due = (entry.move.passes or trial.model.players == 1) and not entry.scene.shares_text
                window = [position]
            else:
                later = range(position + 1, in_play)
                window = next(
                    (list(range(position, at + 1)) for at in later if entries[at].scene.mover == entry.scene.mover), []
                )
                is_due = entry.before[place] != entry.after[place] and bool(window)
            if (
                is_due
                and value is not None
                and not any(_shows(trial, entries[at], fact, value, known[at]) for at in window)
            ):
                yield Gap(record, position, fact, value)


def _shows(trial: Trial, entry: Entry, fact: Fact, value: int, known: Known) -> bool:
    if fact in entry.shown or any(known[other] == value and other.name == fact.name for other in entry.shown):
        return True  # "tied at 5" gives both scores with one number
    taken = [*trial.faces.slots.values(), *(each.slot for each in entry.shown.values())]
    fits_no_place = fact.when == "turn ends" or not any(
        each.slot for each in entry.shown.values() if each.value == value
    )
    alike = [each for each in entry.scene.numbers if each.value == value and each.slot not in taken]
    return fits_no_place and not all(_is_a_key(entry.scene, each) for each in alike)


def _is_a_key(scene: Scene, shown: Shown) -> bool:
    """As the 0 of "type 0 to stop"."""
    line = scene.text[scene.text.rfind("\n", 0, shown.offset) + 1 :].partition("\n")[0]
    is_alone = sum(number.value == shown.value for number in numbers_in(line)) == 1
    return is_alone and any(offer.key == str(shown.value) and offer.intent for offer in offers_in(line))


def _spelt_values(trial: Trial, facts: list[Fact]) -> set[int]:
    """The values that quiet moves show by a word or a drawing of their own."""
    quiet = {scene.move.rule for scene in trial.calm.scenes}
    screens = [
        ([known[fact] for fact in facts], scene.text)
        for record in trial.records
        for scene, known in zip(record.scenes[:-1], trial.ledger.known_values(record), strict=False)
        if scene.move.rule in quiet and None not in known.values()
    ]
    return with_own_sign({value for values, _ in screens for value in values if value is not None}, screens)


def _has_unread_number(trial: Trial, fact: Fact) -> bool:
    """Whether some number that was not understood may be this one, kept by rules far from ours."""
    if trial.board.reads(fact):
        return False
    quiet = {scene.move.rule for scene in trial.calm.scenes}
    known = {*trial.faces.slots.values(), *(slot for _, slot in trial.board.roles)}
    values: defaultdict[tuple[int, Slot], set[int]] = defaultdict(set)
    for scene in (scene for record in trial.records for scene in record.scenes[2:4] if scene.move.rule in quiet):
        for each in scene.numbers:
            if each.slot not in known and each.value > LARGER_THAN_A_ROLL:
                values[scene.mover, each.slot].add(each.value)
    return any(len(each) > 1 for each in values.values()) or _has_idle_score(trial, fact, known)


def _has_idle_score(trial: Trial, fact: Fact, known: set[Slot]) -> bool:
    """Whether a line that speaks of points has a number that stays at its start whatever is rolled."""
    scenes = [scene for record in trial.records for scene in record.whole_scenes]
    shown = [each for scene in scenes for each in scene.numbers if each.slot not in known]
    slots = Counter(each.slot for each in shown)
    moving = {each.slot for each in shown if each.value != fact.of(trial.model.start)}
    idle = [slot for slot, times in slots.items() if times == len(scenes) and slot not in moving]
    return any(words.POINTS.search(slot.shape) for slot in idle)


def check_final_value(trial: Trial, wins: list[Win], fact: Fact) -> Iterator[Finding]:
    """A number that the closing message must give, such as a count."""
    ended = [(win, fact.of(win.scene.move.after)) for win in wins if win.scene.move.ends and win.record.fate != "broke"]
    ended = [each for each in ended if "lose" not in map(result_in, each[0].closing.lines)] or ended
    wordings = Counter(frozenset(win.closing.shapes) for win in {value: win for win, value in ended}.values())
    told = {value for win, value in ended if value in [each.value for each in numbers_in(win.scene.text)]}
    for win, value in sorted(ended, key=lambda each: each[1] == 1):
        expected = f"{story(trial, win.record, win.scene)} Expected the closing message to give {fact.phrase}: {value}."
        has_own_words = wordings[frozenset(win.closing.shapes)] == 1 < len(wordings)
        if value in [each.value for each in numbers_in(win.scene.text)]:
            yield Right(value)
        elif has_own_words and value == 1 and len(told) > 1:
            continue  # "on the first try"
        elif has_own_words and len(wordings) == wordings.total():
            yield Unreadable(f"{expected} It may do so in words that the grader cannot read.", win.closing.line)
        else:
            hint = trial.model.hint(fact.rule) if fact.rule else f"Print {fact.phrase} when the game ends."
            yield Fault(expected, Absent(win.closing.line), hint)
