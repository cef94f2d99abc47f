"""Finds by experiment which keys a program takes for its boxes. A label on its menu counts for more than a score."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median_high

from ...engine.findings import Absent, Fault
from ...engine.verdicts import Evidence, listed
from ...reading.numbers import numbers_in
from .box_keys import UNKNOWN_NAME, BoxKeys, assigned_keys, counts_up, likely_keys, listed_keys
from .record import Turn, TurnPlan
from .rules import BONUS, BOXES, CHECK_OF, SKIP, UPPER, Hand, possible_scores
from .runs import ran_away
from .settings import ONE_TO_13
from .stage import DiceStage
from .telling import box_name

# Dice whose points tell each box from those that come after it here.
TELLING_HANDS: dict[str, Hand] = {
    "full_house": (3, 4, 3, 4, 4),
    "small_straight": (2, 4, 1, 3, 2),
    "large_straight": (3, 1, 5, 2, 4),
    "chance": (5, 4, 2, 5, 1),
    "fives": (5, 1, 5, 2, 4),
    "yahtzee": (3, 3, 3, 3, 3),
    "sixes": (6, 1, 6, 2, 4),
    "fours": (4, 1, 4, 2, 5),
    "three_of_a_kind": (5, 5, 1, 5, 3),
    "four_of_a_kind": (4, 4, 1, 4, 4),
    "threes": (3, 1, 3, 3, 5),
    "twos": (2, 2, 5, 2, 2),
    "ones": (1, 1, 5, 1, 1),
}
FIRST_TRIED = tuple(TELLING_HANDS)[:5]
EXAMPLES = 3
SURE_AFTER = 3  # boxes that score rightly


class KeySearch:
    def __init__(self, stage: DiceStage, plain: Turn) -> None:
        """`plain` is a first turn that was played as far as the box prompt."""
        self._stage = stage
        self._screens = plain.game.transcript.steps
        self._shown: dict[tuple[str, str], Counter[int] | None] = {}

    def find(self) -> BoxKeys:
        rules = self._stage.rules
        merits: dict[BoxKeys, tuple[int, int]] = {}
        likely = likely_keys(rules, self._screens)
        labelled = next((keys for keys in likely if keys.source == "menu"), None)
        menu = dict(labelled.by_choice) if labelled else {}
        if likely[0].source == "assignment" and {*BOXES} <= {*menu} and menu.items() <= likely[0].by_choice.items():
            return likely[0]
        for keys in likely:
            merits[keys] = self._merit(keys)
            if merits[keys][0] >= SURE_AFTER:
                break
            if keys.source == "names" and not merits[keys][0]:
                self._stage.dialogue.forget_scoring()
        keys = max(merits, key=merits.__getitem__)
        is_part = keys.source == "custom" and len(menu) > len(UPPER) and menu.items() <= keys.by_choice.items()
        # Where no score tells, being taken proves little: a name that is typed for a number may be read as 0.
        is_only_lead = not merits[keys][0] and keys.source == "names" and counts_up(menu)
        if labelled and (is_part or (is_only_lead and merits[labelled][1])):
            keys = labelled
        if keys.source == "assignment" and merits[keys][0] > 1:
            return keys
        if keys.source == "assignment" or (keys.source == "names" and not merits[keys][0]):  # it may have its own words
            own = self._completed(BoxKeys("custom", {}))
            moved = [box for box in BOXES if box not in own.guessed and own.by_choice.get(box) != keys.by_choice[box]]
            keys = own if len(moved) >= SURE_AFTER else keys
        elif keys.source != "names" and not keys.renumbers:
            keys = self._completed(keys)
        for choice, key in assigned_keys(rules).by_choice.items():
            if choice in (BONUS, SKIP) and key not in keys.by_choice.values():
                keys.by_choice.setdefault(choice, key)
        if rules.readings.skip == "none":
            keys.by_choice.pop(SKIP, None)
        return keys

    def _merit(self, keys: BoxKeys) -> tuple[int, int]:
        """How many of a few boxes score rightly under these keys, and how many are taken at all."""
        self._stage.keys = keys
        played: list[tuple[str, str]] = []
        for box in FIRST_TRIED:
            if (key := self._play(box, box)) is not None and self._shown[key, box] is not None:
                played.append((key, box))
            elif not played and box == FIRST_TRIED[1] and keys.source == "names":
                break
            if sum(self._scores(*each) for each in played) >= SURE_AFTER:
                break
        if keys.source == "names" and played and self._takes_any_word(*played[0]):
            return 0, 0
        is_whole_menu = keys.layout and len(keys.by_choice) > len(BOXES) // 2
        unlabelled = sum(box not in keys.by_choice for box in FIRST_TRIED) if is_whole_menu else 0
        return sum(self._scores(*each) for each in played), len(played) + unlabelled

    def _takes_any_word(self, name: str, box: str) -> bool:
        """Whether a name that no screen showed does no more than a word that names nothing."""
        if name.lower() in "\n".join(step.text for step in self._screens).lower():
            return False
        self._play(UNKNOWN_NAME, box)
        return self._shown.pop((UNKNOWN_NAME, box), None) == self._shown[name, box]

    def _play(self, choice: str, box: str) -> str | None:
        """Make this choice with that box's telling dice, and note the numbers that follow. Returns the key typed."""
        key = self._stage.keys.key(choice, ()) if not self._stage.keys.layout else None
        if key is not None and (key, box) in self._shown:
            return key
        game = self._stage.play([TurnPlan(TELLING_HANDS[box], (choice,))], insists=False)
        entry = next(iter(game.turns[0].entries), None)
        if entry is None or entry.key is None:
            return None
        text = "\n".join(step.text for step in game.transcript.steps[entry.step :])
        numbers = Counter(number.value for number in numbers_in(text) if number.style == "digits")
        self._shown[entry.key, box] = (
            None if entry.reply in ("refused", "broke") or ran_away(game.transcript) else numbers
        )
        return entry.key

    def _scores(self, key: str, box: str) -> bool:
        """Whether the box's points came more often than most other games have that number."""
        others = [numbers for each, numbers in self._shown.items() if numbers is not None and each != (key, box)]
        if not others or not (numbers := self._shown.get((key, box))):
            return False
        points = possible_scores(box, TELLING_HANDS[box], self._stage.rules.values)
        usual = {value: median_high(other[value] for other in others) for value in points}
        return any(numbers[value] > usual[value] + (str(value) == key) for value in points)  # the key may be echoed

    def _completed(self, start: BoxKeys) -> BoxKeys:
        """With a key for each box that no label gave."""
        self._stage.keys = start
        keys = dict(start.by_choice) if start.source == "menu" else {}
        usual = {box: str(ONE_TO_13.get(box, number)) for number, box in enumerate(BOXES, 1)} | start.by_choice
        spare = [key for key in self._offered(start, usual) if key not in keys.values()]
        for box in (box for box in TELLING_HANDS if box not in keys):
            for key in sorted(spare, key=lambda key: key != usual[box]):
                if self._play(key, box) and self._scores(key, box):
                    keys[box] = key
                    spare.remove(key)
                    break
            if box == FIRST_TRIED[-1] and not keys:  # no score is shown in time to tell a box by
                break
        left = [box for box in BOXES if box not in keys]
        is_usual = len(left) <= len(BOXES) // 2 and all(usual[box] == key for box, key in keys.items() if box in usual)
        if start.source == "menu":  # a box is missing if every other key was refused with dice that fit it
            left = [box for box in left if any(self._shown.get((key, box), True) is not None for key in spare)]
        spare.sort(key=lambda key: all(numbers is None for (each, _), numbers in self._shown.items() if each == key))
        for box in sorted(left, key=lambda box: usual[box] not in spare):
            if spare:
                keys[box] = spare.pop(
                    spare.index(usual[box]) if usual[box] in spare and (is_usual or box in UPPER) else 0
                )
        guessed = set() if is_usual or len(left) < 2 else set(left)
        if start.source == "menu" and all(keys.get(box) == usual[box] for box in UPPER):
            guessed -= set(UPPER)
        return BoxKeys(start.source, keys, start.layout, labelled=start.labelled, guessed=guessed)

    def _offered(self, start: BoxKeys, usual: dict[str, str]) -> list[str]:
        numbers = [key for key in start.by_choice.values() if key.isdigit()]
        shown = listed_keys(self._screens)
        if not numbers and (start.by_choice or len(shown) >= len(BOXES)):
            return shown
        if len(shown) >= len(BOXES):  # an entry that runs over two lines may have been missed
            gaps = range(min(map(int, numbers)), max(map(int, numbers))) if start.source == "menu" else ()
            return list(dict.fromkeys([*shown, *map(str, gaps)]))
        return list(dict.fromkeys([*usual.values(), *(key for key in shown if key.isdigit() or len(key) == 1), "0"]))


def own_keys_fault(stage: DiceStage, plain: Turn) -> tuple[str, Fault] | None:
    """The fault of a program whose keys are not the assignment's, and the one check that it is charged to."""
    rules, keys = stage.rules, stage.keys
    if rules.box_keys == "free" or keys.source == ("names" if rules.box_keys == "names" else "assignment"):
        return None
    wanted = assigned_keys(rules).by_choice
    moved = [box for box in BOXES if keys.by_choice.get(box, wanted[box]) != wanted[box]]
    if rules.readings.chance_code != "as-listed" and all(
        keys.by_choice.get(box) == wanted[other] for box, other in (("chance", "yahtzee"), ("yahtzee", "chance"))
    ):
        moved = [box for box in moved if box not in ("chance", "yahtzee")]
    if not moved and not keys.renumbers:
        return None
    if keys.renumbers:
        what = "The menu has a numbering of its own, which changes from turn to turn."
    elif keys.source == "names":
        what = "The boxes are typed by name, and not by their codes."
    else:
        what = f"The boxes have a numbering of their own: the grader had to type {_pairs(keys.by_choice, moved)}."
    expected = f"the handout's codes, such as {_pairs(wanted, moved or BOXES)}"
    expected = "each box to be typed by its name" if rules.box_keys == "names" else expected
    takes_unknown = (
        not keys.renumbers
        and "names" not in (keys.source, rules.box_keys)
        and {*keys.by_choice.values()} - {*wanted.values()}
    )
    hint = "Use the handout's keys for the boxes. The scoring itself was judged under your own."
    fault = Fault(f"{what} Expected {expected}.", Absent(Evidence(plain.game.transcript)), hint)
    return "bad-code" if takes_unknown else CHECK_OF[(moved or BOXES)[0]], fault


def _pairs(keys: Mapping[str, str], boxes: Sequence[str]) -> str:
    return listed([f"{keys[box]} for {box_name(box)}" for box in boxes[:EXAMPLES]])
