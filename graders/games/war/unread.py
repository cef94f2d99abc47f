"""What can be said of a program whose turns could not be read: the work may be missing, or only hidden."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from ...engine.deck import fair_luck
from ...engine.findings import Absent, Blocked, Crash, Fault, Unreadable
from ...engine.opening import NEXT_NAME, line_for, prompt_at, typed_lines
from ...engine.verdicts import Evidence, listed
from ...reading.card_places import jumps_about, most_unread_ranks
from ...reading.cards import RANKS
from ...terminal.program import Program
from ...terminal.transcript import Transcript
from .driver import EARLY_INPUTS, TURN_KEY, offered_key
from .experiments import ENOUGH_COMPARISONS, Experiments
from .notes import HINTS, fault

MOSTLY = 0.8
MOST_KEYS_OF_A_TURN = 2  # a longer menu may want its choices in some order
MOST_WORDINGS = 20  # of lines without cards; the ranks of two players make 26
DIGITS = re.compile(r"[0-9]{1,9}")
CARDS_HINT = "On every turn, print the card that each player turns."


def why_no_turn(program: Program) -> tuple[Transcript, Fault | Crash | Unreadable]:
    """The run with the keys that the program offers, where no keys lead to a turn, and what it says of `turn-key`."""
    searched = list(program.transcripts)
    session = program.start(fair_luck(0))
    run = session.transcript
    while session.waiting and len(run.steps) <= EARLY_INPUTS:
        prompt = prompt_at(run)
        if (key := line_for(NEXT_NAME, run) if prompt.asks_for_name else offered_key(prompt)) is None:
            question = f' The last question was "{prompt.question}".' * bool(prompt.question)
            return run, Unreadable(f"The grader found no keys that start a game.{question}", Evidence(run))
        session.type(key)
    keys = listed(dict.fromkeys(key or "Enter" for key in typed_lines(run) or [""]))
    if run.broke:
        return run, Crash(f"The grader typed {keys}, as the program asked.", run, HINTS["turn-key"])
    if session.waiting and (TURN_KEY not in typed_lines(run)[-2:] or len(prompt_at(run).keys) > MOST_KEYS_OF_A_TURN):
        return run, Unreadable("The grader found no keys that start a game.", Evidence(run))
    if all(len(each.steps) == 1 or each.state == "exited" for each in searched):
        return run, fault("turn-key", "Every key that the program offers ends it, and no turn is played", Evidence(run))
    return run, fault("turn-key", f"Expected a turn after typing {keys}, but none was played", Evidence(run))


def missing_play(experiments: Experiments) -> Blocked | None:
    """Every game breaks down at once, or ends in the same words, which no game of War does."""
    plays = [game.play for game in experiments.fair_games]
    run, layout = plays[0].run, experiments.layout
    if run.pictures or not all(play.over and not play.guessed for play in plays):
        return None
    if all(play.run.broke and len(play.run.steps) <= len(run.steps) for play in plays) and _is_brief(experiments):
        return Blocked(f"Every game broke down at its start: {run.cause}", Evidence(run))
    wordings = {tuple(layout.wording.parse(line).template for line in play.run.echoed().split("\n")) for play in plays}
    if len(wordings) == 1 and not (experiments.always_the_same and any(game.showings for game in experiments.games)):
        return Blocked("The program ends in the same words whatever is dealt, so no turn is decided.", Evidence(run))
    return None


def _is_brief(experiments: Experiments) -> bool:
    """Whether no game got past the screen of its first turn."""
    first_turn = len(experiments.driver.route.lines)
    runs = [game.play.run for game in experiments.fair_games]
    screens = {run.steps[-1].text.count("\n") for run in runs}
    return all(len(run.steps) <= first_turn + 2 for run in runs) and len(screens) < len(runs) // 2


def unread_turn(experiments: Experiments) -> Fault | Unreadable:
    """What `shows-turn` comes to, where no two cards could be read."""
    layout, runs = experiments.layout, [game.play.run for game in experiments.fair_games]
    line = Evidence(runs[0], min(len(experiments.driver.route.lines), len(runs[0].steps) - 1))
    if any(run.pictures for run in runs):
        return Unreadable("The cards seem to be shown only as pictures.", line)
    found = [layout.cards_in(run) for run in runs]
    first_lines = found[0][0][layout.skipped :]
    if first_lines and experiments.driver.plays_itself:
        line = Evidence(runs[0], first_lines[0].step, first_lines[0].offset)
    unread = most_unread_ranks(layout.card_places, [item for _, items, _ in found for item in items])
    texts = [each.text for lines, _, _ in found for each in lines[layout.skipped :]]
    if not layout.card_places.keys and not experiments.always_the_same and _look_alike(texts):
        return Fault("A turn does not show the cards: it looks the same whichever come.", Absent(line), CARDS_HINT)
    places = Counter(key for _, _, cards in found for key, _ in cards)
    steps = Counter((index, item.step) for index, (_, _, cards) in enumerate(found) for _, item in cards)
    in_one_place = max(places.values(), default=0) > max(MOSTLY * places.total(), ENOUGH_COMPARISONS)
    if (
        in_one_place
        and not layout.card_places.retold
        and unread <= MOSTLY * len(steps) <= list(steps.values()).count(1)
    ):
        return Fault("A turn shows only one card. Expected both players' cards.", Absent(line), CARDS_HINT)
    return Unreadable("The grader could not find both cards and the turn's result in the output.", line)


def _look_alike(lines: Sequence[str]) -> bool:
    """Whether too few lines differ to spell the ranks in any language, and no number jumps about from turn to turn."""
    shapes, columns = set(), defaultdict(list)
    for line in map(" ".join, map(str.split, lines)):
        shapes.add(DIGITS.sub("#", line))
        for digits in DIGITS.finditer(line):
            columns[DIGITS.sub("#", line[: digits.start()])].append(int(digits[0]))
    return len(shapes) < MOST_WORDINGS and not any(
        len(column) > ENOUGH_COMPARISONS // 2 and len(set(column)) > len(RANKS) // 2 and jumps_about(column)
        for column in columns.values()
    )
