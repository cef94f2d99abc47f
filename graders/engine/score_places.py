"""Learns which numbers on a program's screens are those of the rules, such as the scores.

A score is the number that follows one player's history better than any rival account of it: the points of the roll,
the score before it, the leader's score, or a constant. Where no number does, the labels that the program prints
decide. Each scene is held against the values that the program last showed, so one wrong rule spoils few scenes.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from itertools import combinations, pairwise
from operator import eq, lt
from typing import NamedTuple

from ..reading import words
from ..reading.numbers import follows_a_dash
from ..reading.slots import Shown
from ..results import Question
from .model.model import Model
from .model.moves import Fact
from .record import Record, Scene
from .scoreboard import FEW, LEAST_FIT, Context, Entry, Place, Role, Scoreboard, facts_in_play
from .seats import SEATS, Seating

PASSES = 3
LEAST_SHARE_OF_SCENES, MOST_RISES = 0.4, 0.9
SCORE_QUESTION = "which-number"


class Sighting(NamedTuple):
    shown: Shown
    entry: Entry
    position: int  # of the scene in its game
    history: dict[Fact, tuple[Hashable, ...]]  # the moves so far that the rules let change each fact


def learn_scoreboard(model: Model, records: list[Record], seating: Seating, answers: Mapping[str, str]) -> Scoreboard:
    board = Scoreboard(model)
    calm = [(scene.text, shown) for scene in records[0].scenes for shown in scene.numbers]
    signed = frozenset(shown.slot for text, shown in calm if not follows_a_dash(text, shown.offset))
    for attempt in range(PASSES if facts_in_play(model) else 0):
        sightings = _sightings(board, records)
        least_fit = LEAST_FIT if attempt else 0.0
        fitted = {place: _role(model, seen) for place, seen in sightings.items()}
        roles = {place: role for place, role in fitted.items() if role and role.fit > least_fit}
        roles = _on_other_lines(roles, sightings) | roles
        trusted = {(place[0][0], role.fact) for place, role in roles.items() if role.is_trusted}
        for fact in (fact for fact in facts_in_play(model) if fact.rule and fact.owner is None):
            found = _running_totals(model, sightings, fact) if all(each != fact for _, each in trusted) else {}
            roles |= found
            sightings = {place: seen for place, seen in sightings.items() if place not in found}
        for fact in facts_in_play(model):
            if not fact.rule and (fact.owner or 0, fact) not in trusted:
                is_read = any(each == fact for _, each in trusted)
                found = _labelled(model, records, sightings, roles, seating, fact)
                # Beside a score that is read and moves, a number that never does is something else.
                found = {place: role for place, role in found.items() if not is_read or _varies(sightings[place])}
                found = found or _following_changes(model, sightings, fact)
                roles |= found if found or is_read else _following_history(sightings, fact)
        board = Scoreboard(model, roles | _answered(board, records, answers.get(SCORE_QUESTION)), signed)
        if not board.agreement(records)[1]:
            break
    return board


def _on_other_lines(roles: dict[Place, Role], sightings: dict[Place, list[Sighting]]) -> dict[Place, Role]:
    """A score that ends a line whose start changes with the roll has the same label at the end of each such line."""
    found = {}
    known = [(place, role) for place, role in roles.items() if role.is_trusted and place[1].closing_label]
    for (context, slot), seen in sightings.items():
        facts = {
            role.fact
            for (other_context, other), role in known
            if (other_context, other.closing_label, other.occurrence) == (context, slot.closing_label, slot.occurrence)
        }
        beside = (fact for each in seen for fact in _facts_in(each.entry.scene, context, roles))
        if (
            len(facts) == 1
            and (context, slot) not in roles
            and facts.isdisjoint(beside)
            and not _follows_the_move(seen)
        ):
            found[context, slot] = Role(LEAST_FIT, 0, facts.pop())
    return found


def _facts_in(scene: Scene, context: Context, roles: dict[Place, Role]) -> list[Fact]:
    return [role.fact for shown in scene.numbers if (role := roles.get((context, shown.slot)))]


def _varies(seen: list[Sighting]) -> bool:
    return len({each.shown.value for each in seen}) > 1


def _sightings(board: Scoreboard, records: list[Record]) -> dict[Place, list[Sighting]]:
    sightings: defaultdict[Place, list[Sighting]] = defaultdict(list)
    for record in records:
        history: dict[Fact, tuple[Hashable, ...]] = dict.fromkeys(board.model.facts, ())
        for position, entry in enumerate(board.entries(record)[: len(record.whole_scenes)]):
            context, move = board.context(entry.scene), entry.scene.move
            history = {
                fact: (past if fact.of(move.before) == fact.of(move.after) else (*past, move.outcome))
                if fact.of(move.after) or not fact.rule
                else ()
                for fact, past in history.items()
            }
            for shown in entry.scene.numbers:
                sightings[context, shown.slot].append(Sighting(shown, entry, position, history))
    return sightings


def _role(model: Model, seen: list[Sighting]) -> Role | None:
    values = Counter(each.shown.value for each in seen)
    if len(values) < 2 or _follows_the_move(seen):
        return None
    cases = Counter((each.shown.value, each.entry.before, each.entry.after) for each in seen)
    indices = [index for index, fact in enumerate(model.facts) if fact.when != "game ends"]
    hits = {
        index: sum(times for (value, _, after), times in cases.items() if value == after[index]) for index in indices
    }
    best = max(indices, key=lambda index: (hits[index], model.facts[index].owner == seen[0].entry.scene.mover))
    if len({value for value, _, after in cases if value == after[best]}) < 2 or hits[best] <= max(values.values()):
        return None
    group = [index for index in indices if model.facts[index].name == model.facts[best].name]
    rivals: Counter[int] = Counter()
    for (value, before, after), times in cases.items():
        peers = [after[index] for index in group]
        accounts = [*before, max(peers), min(peers), max(peers) - min(peers)]
        accounts += [after[index] - before[index] for index in indices]
        accounts += [after[one] + after[other] for one, other in combinations(indices, 2)]
        rivals.update({place: times for place, account in enumerate(accounts) if account == value})
    is_best = hits[best] >= max(rivals.values(), default=0)
    return Role(hits[best] / len(seen), hits[best], model.facts[best]) if is_best else None


def _follows_the_move(seen: list[Sighting]) -> bool:
    """Whether the roll alone gives the number, though the same roll came at different scores."""
    by_roll: dict[Hashable, int] = {}
    states = set()
    for each in seen:
        roll = tuple([event.values for event in each.entry.move.chances])
        if by_roll.setdefault(roll, each.shown.value) != each.shown.value:
            return False
        states.add((roll, each.entry.after, each.entry.scene.move.after))
    return len(by_roll) < len(states)


def _labelled(
    model: Model,
    records: list[Record],
    sightings: dict[Place, list[Sighting]],
    fitted: dict[Place, Role],
    seating: Seating,
    fact: Fact,
) -> dict[Place, Role]:
    """Where the values are too wrong to fit, or never move: in each context, the one number with this fact's label."""
    index = model.facts.index(fact)
    scenes = Counter(Scoreboard(model).context(scene) for record in records for scene in record.scenes)
    candidates: defaultdict[Context, list[tuple[tuple[bool, bool], Place]]] = defaultdict(list)
    ever_moves = len({each.entry.after[index] for seen in sightings.values() for each in seen}) > 1
    is_solo = len({context[0] for context in scenes}) == 1
    for place, seen in sightings.items():
        if len(seen) < max(LEAST_SHARE_OF_SCENES * scenes[place[0]], 3) or (
            place in fitted and fitted[place].is_trusted
        ):
            continue
        values = {each.shown.value for each in seen}
        if _is_something_else(seen, index, fact.of(model.start)):
            continue
        is_due = len({each.entry.after[index] for each in seen}) > 1
        owner, speaks_of_points = _label(seen[0], seating, fact, is_solo)
        if owner == -1 and _stands_beside_the_other(place, fitted, fact):
            owner = fact.owner
        is_telling = is_due or (speaks_of_points and not ever_moves)
        if is_telling and owner == fact.owner and (len(values) > 1 or not _wins_without_it(records, fitted, fact)):
            candidates[place[0]].append(((len(values) > 1, speaks_of_points), place))
    top = max((merit for places in candidates.values() for merit, _ in places), default=None)
    best = [[place for merit, place in places if merit == top] for places in candidates.values()]
    return {places[0]: Role(LEAST_FIT, 0, fact) for places in best if len(places) == 1}


def _is_something_else(seen: list[Sighting], index: int, start: int) -> bool:
    """A fixed number such as the target, a count of turns, a die, or another number of the rules."""
    by_position = sorted({(each.position, each.shown.value) for each in seen})
    values = [value for _, value in by_position]
    if len(set(values)) == 1:
        return values[0] != start and len(values) > 1
    # Where every roll scores alike, a score too goes with the turn, but in larger steps.
    is_counter = len(by_position) == len(dict(by_position)) and any(b - a <= len(SEATS) for a, b in pairwise(values))
    return is_counter or _follows_the_move(seen) or _is_another_number(seen, index)


def _is_another_number(seen: list[Sighting], index: int) -> bool:
    """As in "added 7 to your score": it is always what a move added, or what a value was before."""
    others = [other for other in range(len(seen[0].entry.after)) if other != index]
    seen = [each for each in seen if not each.entry.move.ends] or seen  # a last move may be shown unsettled
    accounts = [[each.entry.after[index] - each.entry.before[index] for each in seen]]
    accounts += [[each.entry.before[other] for each in seen] for other in (index, *others)]
    accounts += [[each.entry.after[other] for each in seen] for other in others]
    accounts += [[each.entry.after[index] + each.entry.after[other] for each in seen] for other in others]
    values = [each.shown.value for each in seen]
    own = sum(each.shown.value == each.entry.after[index] for each in seen)
    return any(own < sum(map(eq, values, account)) >= MOST_RISES * len(seen) for account in accounts)


def _label(sighting: Sighting, seating: Seating, fact: Fact, is_solo: bool) -> tuple[int | None, bool]:
    """Whose number it is by the words before it on its line, and whether they speak of points. -1 is nobody's."""
    scene, offset = sighting.entry.scene, sighting.shown.offset
    start = scene.text.rfind("\n", 0, offset) + 1
    line = scene.text[start:].partition("\n")[0]
    speaks_of_points = bool(words.POINTS.search(line)) or fact.noun.split()[-1] in line.lower()
    mentions = seating.players.mentions(line)
    if any(each.start <= offset - start < each.end for each in mentions):
        return -1, False
    if fact.owner is not None and (before := [each for each in mentions if each.end <= offset - start]):
        return seating.player(before[-1].player), speaks_of_points
    is_alone = sum(each.slot[:2] == sighting.shown.slot[:2] for each in scene.numbers) == 1
    if speaks_of_points and is_alone and not mentions and (fact.owner is None or seating.alternates or is_solo):
        return None if fact.owner is None else scene.mover, True
    return -1, False


def _stands_beside_the_other(place: Place, fitted: dict[Place, Role], fact: Fact) -> bool:
    """As in a table, whose labels are on another line."""
    return any(
        role.is_trusted
        and role.fact.name == fact.name
        and role.fact != fact
        and (context, slot[:2]) == (place[0], place[1][:2])
        for (context, slot), role in fitted.items()
    )


def _following_changes(model: Model, sightings: dict[Place, list[Sighting]], fact: Fact) -> dict[Place, Role]:
    """Where quiet moves spoil the value: numbers that rise from their last value as the rules raise this one."""
    index, roles = model.facts.index(fact), {}
    for place, seen in sightings.items():
        steps = [
            (later.shown.value - earlier.shown.value, later.entry.after[index] - later.entry.before[index])
            for earlier, later in pairwise(seen)
            if 0 < later.position - earlier.position <= model.players
        ]
        rises = [shown == due for shown, due in steps if due > 0]
        if sum(rises) > max(FEW // 2, MOST_RISES * len(rises)) and not _follows_the_move(seen):
            roles[place] = Role(sum(rises) / len(rises), sum(rises), fact)
    return roles


def _following_history(sightings: dict[Place, list[Sighting]], fact: Fact) -> dict[Place, Role]:
    """With no label either: numbers that start at 0, and move with the moves that change this one, and no others."""
    roles = {}
    for place, seen in sightings.items():
        by_history = {(each.history[fact], each.shown.value) for each in seen}
        values = dict(by_history)
        is_function = len(by_history) == len(values) < len(seen) and len(set(values.values())) > 1
        if is_function and not values.get(()) and not _follows_the_move(seen):
            roles[place] = Role(LEAST_FIT, sum(values.values()), fact)  # a score climbs higher than what it was before
    return roles


def _running_totals(model: Model, sightings: dict[Place, list[Sighting]], fact: Fact) -> dict[Place, Role]:
    """For a total that starts afresh in each turn: numbers that this turn's rolls fix, whatever the scores are."""
    roles = {}
    for place, seen in sightings.items():
        values = {(each.history[fact], each.shown.value) for each in seen}
        firsts = [value for history, value in sorted(values) if len(history) == 1]
        states = {(each.history[fact], model.values(each.entry.scene.move.after)) for each in seen}
        is_fixed = len(values) == len(dict(values)) < len(states)
        if is_fixed and len(firsts) > 1 and all(map(lt, firsts, firsts[1:])) and not _follows_the_move(seen):
            roles[place] = Role(LEAST_FIT, len(seen), fact)
    return roles


def _wins_without_it(records: list[Record], fitted: dict[Place, Role], fact: Fact) -> bool:
    """A number that never moves is no score if its owner wins all the same, unless another's took the points."""
    others_are_odd = any(role.fit < 1 and role.hits > FEW and role.fact != fact for role in fitted.values())
    ends = [record.scenes[-1] for record in records if record.fate == "over" and record.scenes]
    return not others_are_odd and any(scene.move.ends and scene.mover == (fact.owner or 0) for scene in ends)


def score_question(model: Model, calm: Record) -> Question | None:
    facts = [fact for fact in facts_in_play(model) if not fact.rule]
    options = _number_options(calm.scenes[-1]) if calm.scenes and facts else []
    text = f"Which number is {facts[0].phrase} of the player who has just moved?" if options else ""
    return Question(SCORE_QUESTION, text, options) if options else None


def _number_options(scene: Scene) -> list[str]:
    lines = [scene.text[scene.text.rfind("\n", 0, each.offset) + 1 :].partition("\n")[0] for each in scene.numbers]
    return [
        f'number {each.slot.position + 1} of "{line.strip()}"' for each, line in zip(scene.numbers, lines, strict=True)
    ]


def _answered(board: Scoreboard, records: list[Record], answer: str | None) -> dict[Place, Role]:
    """The place that a person chose for one player, and the same place on the other's screens if they differ."""
    calm = records[0]
    if not calm.scenes or answer not in (options := _number_options(calm.scenes[-1])):
        return {}
    roles = {}
    chosen = options.index(answer)
    for scene in calm.scenes[-board.model.players :]:
        own = [fact for fact in facts_in_play(board.model) if not fact.rule and fact.owner in (scene.mover, None)]
        if chosen < len(scene.numbers):
            roles[board.context(scene), scene.numbers[chosen].slot] = Role(1.0, 0, own[0])
    # In a table of both, the chosen place is one player's whoever moves. Then it serves the last mover alone.
    last = board.context(calm.scenes[-1])
    return {place: role for place, role in roles.items() if place[0] == last or not _is_table(calm.scenes[-1], chosen)}


def _is_table(scene: Scene, chosen: int) -> bool:
    return sum(each.value == scene.numbers[chosen].value for each in scene.numbers) > 1
