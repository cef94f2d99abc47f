"""What to type for each box: the assignment's codes, or the keys that a program's screens suggest."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import asdict

from ...reading.prompts import offers_in
from ...terminal.transcript import Step
from .menus import FEWEST_BOXES, Layout, command_in, menus_in, names_in
from .rules import BONUS, BOXES, SKIP, UPPER
from .settings import ONE_TO_13, YahtzeeCodes, YahtzeeRules

CHOICES = (*BOXES, BONUS, SKIP)
MOST_MENUS = 3
UNKNOWN_NAME = "zebra"
CARD_ORDER = (*UPPER, *ONE_TO_13)


@dataclass(eq=False)
class BoxKeys:
    source: Literal["assignment", "menu", "names", "custom"]  # "custom" is a numbering that other courses use
    by_choice: dict[str, str]
    layout: Layout | None = None
    renumbers: bool = False  # the menu counts only the boxes that it offers in that turn
    labelled: set[str] = field(default_factory=set)  # by a menu, in any turn
    guessed: set[str] = field(default_factory=set)  # boxes that neither a label nor an experiment placed

    def key(self, choice: str, screens: Sequence[Step]) -> str | None:
        """What chooses it after these screens of a turn. Anything that is no choice is typed as it is."""
        if choice not in CHOICES:
            return choice
        menus = (menu for step in reversed(screens) for menu in menus_in(step.text) if menu.layout == self.layout)
        if self.layout and (menu := next(menus, None)) and counts_up(menu.keys):
            # A mark such as X in place of a number crosses a box out.
            shown = menu.keys.items()
            menu = menu._replace(keys={box: key for box, key in shown if key.isdigit() or not self._is_numbered(box)})
            self.renumbers |= any(self.by_choice.get(box, key) != key for box, key in menu.keys.items())
            self.by_choice = menu.keys | self.by_choice
            self.labelled |= menu.keys.keys()
            if self.renumbers:
                self.guessed = {*BOXES} & self.by_choice.keys() - self.labelled
            if self.renumbers and (choice in BOXES or choice in menu.keys):
                return menu.keys.get(BONUS if choice == "yahtzee" and choice not in menu.keys else choice)
        elif self.renumbers and choice in BOXES:
            return _only_entry(choice, screens, self.layout)
        return self.by_choice.get(choice)

    def _is_numbered(self, box: str) -> bool:
        return self.by_choice.get(box, "").isdigit()

    def swap_chance_and_yahtzee(self) -> None:
        keys = self.by_choice
        keys["chance"], keys["yahtzee"] = keys["yahtzee"], keys["chance"]


def counts_up(menu: Mapping[str, str]) -> bool:
    if not menu:
        return False
    keys = sorted(menu.values(), key=lambda key: (len(key), key))
    in_a_row = [str(int(keys[0]) + place) for place in range(len(keys))] if keys[0].isdigit() else []
    if len(keys) > FEWEST_BOXES and list(menu.values()) == in_a_row:  # earlier entries may have no known label
        return True
    return keys[0].lower() in ("0", "1", "a") and (len(keys[-1]) == 1 or keys[-1].isdigit())


def _only_entry(choice: str, screens: Sequence[Step], layout: Layout | None) -> str | None:
    """With one box left, its line is too little to pass for a menu."""
    menus = (menu for step in reversed(screens) for menu in menus_in(step.text, 1) if menu.layout == layout)
    return next((menu.keys.get(choice) for menu in menus), None)


def assigned_keys(rules: YahtzeeRules) -> BoxKeys:
    keys = BoxKeys("assignment", _as_keys(rules.codes))
    if rules.box_keys == "names":
        keys = BoxKeys("names", {choice: choice.replace("_", " ") for choice in CHOICES})
    elif rules.box_keys == "free":
        keys = _custom(rules.codes)
    if rules.readings.skip == "none":
        keys.by_choice.pop(SKIP, None)
    return keys


def likely_keys(rules: YahtzeeRules, screens: Sequence[Step]) -> list[BoxKeys]:
    """Given a run as far as its box prompt, the keys that it may take, the likeliest first."""
    menus = [menu for step in reversed(screens) for menu in menus_in(step.text)]
    menus.sort(key=lambda menu: -len(menu.keys) // 4)  # but of two that are about as long, the later
    likely = [BoxKeys("menu", dict(menu.keys), menu.layout, labelled={*menu.keys}) for menu in menus[:MOST_MENUS]]
    text = "\n".join(step.text for step in screens)
    spellings = list(_spellings(names_in(text)))
    if command := command_in(text):
        likely.append(BoxKeys("names", {box: f"{command} {name}" for box, name in spellings[1].by_choice.items()}))
    likely += spellings
    likely += [_custom(YahtzeeCodes(**ONE_TO_13)), _custom(YahtzeeCodes())]
    if len(shown := [key for key in listed_keys(screens) if not key.isdigit()]) >= len(BOXES):
        likely.insert(min(len(menus), MOST_MENUS), BoxKeys("custom", dict(zip(CARD_ORDER, shown, strict=False))))
    if rules.box_keys != "free":
        likely.insert(0, assigned_keys(rules))
    return likely


def listed_keys(screens: Sequence[Step]) -> list[str]:
    """Those of one line or screen that has enough for every box, or else those of the last screen."""
    texts = [text for step in reversed(screens) for text in (*step.text.split("\n"), step.text)]
    return next((keys for keys in map(_offered, texts) if len(keys) >= len(BOXES)), _offered(screens[-1].text))


def _offered(text: str) -> list[str]:
    return list(dict.fromkeys(offer.key for line in text.split("\n") for offer in offers_in(line) if offer.key))


def _spellings(shown: dict[str, str]) -> Iterator[BoxKeys]:
    names = {box: box.replace("_", " ") for box in BOXES} | (shown if len(shown) >= FEWEST_BOXES else {})
    if len(shown) > FEWEST_BOXES and not shown.keys() & set(UPPER):  # so they go by their faces
        names |= {box: str(face) for face, box in enumerate(UPPER, 1)}
    lower = {box: name.lower() for box, name in names.items()}
    yield BoxKeys("names", names)
    yield BoxKeys("names", lower)
    for gap in ("_", ""):
        yield BoxKeys("names", {box: name.replace(" ", gap) for box, name in lower.items()})


def _custom(codes: YahtzeeCodes) -> BoxKeys:
    return BoxKeys("custom", {box: key for box, key in _as_keys(codes).items() if box in BOXES})


def _as_keys(codes: YahtzeeCodes) -> dict[str, str]:
    return {choice: str(code) for choice, code in asdict(codes).items()}
