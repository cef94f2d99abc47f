"""What an instructor can change in Yahtzee."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict, force_setattr, replace

from ..settings import GameRules, Settings, shared_titles

Code = Annotated[int, Meta(ge=1, le=99)]
Points = Annotated[int, Meta(ge=1, le=1000)]


class YahtzeeCodes(Settings, frozen=True):
    ones: Code = 1
    twos: Code = 2
    threes: Code = 3
    fours: Code = 4
    fives: Code = 5
    sixes: Code = 6
    three_of_a_kind: Code = 10
    four_of_a_kind: Code = 11
    full_house: Code = 12
    small_straight: Code = 13
    large_straight: Code = 14
    yahtzee: Code = 15
    chance: Code = 16
    yahtzee_bonus: Code = 17
    skip: Code = 19

    def __post_init__(self) -> None:
        owners: dict[int, str] = {}
        for box, code in asdict(self).items():
            if owners.setdefault(code, box) != box:
                raise ValueError(f"`{owners[code]}` and `{box}` both have the code {code}")


class YahtzeeValues(Settings, frozen=True):
    full_house: Points = 25
    small_straight: Points = 30
    large_straight: Points = 40
    yahtzee: Points = 50
    yahtzee_bonus: Points = 100
    upper_bonus: Points = 35
    upper_bonus_from: Annotated[int, Meta(ge=1, le=105)] = 63


class YahtzeeReadings(Settings, frozen=True):
    """Rules that the brief leaves open. "any" accepts each reading; the value after it is the reference's."""

    kinds: Literal["any", "matching", "all-five", "exact"] = "any"
    full_house: Literal["any", "three-and-pair", "five-alike-too"] = "any"
    large_straight: Literal["any", "five-different", "in-a-row"] = "any"
    yahtzee_bonus: Literal["any", "by-code", "automatic"] = "any"
    skip: Literal["any", "uses-turn", "plays-again", "none"] = "any"
    upper_bonus: Literal["any", "none", "paid"] = "any"
    chance_code: Literal["any", "as-listed", "swapped"] = "any"
    misfit: Literal["any", "scores-zero", "refused"] = "any"
    positions: Literal["any", "one-line"] = "any"
    second_question: Literal["any", "each-die"] = "any"


ONE_TO_13 = {
    "three_of_a_kind": 7,
    "four_of_a_kind": 8,
    "full_house": 9,
    "small_straight": 10,
    "large_straight": 11,
    "yahtzee": 12,
    "chance": 13,
}
BOXED_RULES = {"second_reroll": "official", "reroll_keys": "free", "box_keys": "free"}
BOXED_READINGS = {
    "kinds": "all-five",
    "large_straight": "in-a-row",
    "yahtzee_bonus": "automatic",
    "skip": "none",
    "upper_bonus": "paid",
}


class YahtzeeRules(GameRules, frozen=True):
    edition: Literal["course", "boxed"] = "course"  # "boxed" changes each of the settings above that is at its default
    turns: Annotated[int, Meta(ge=3, le=13)] = 13
    second_reroll: Literal["course", "official"] = "course"  # "official" opens it to kept dice too
    reroll_keys: Literal["course", "reroll", "keep", "each-die", "free"] = "course"
    box_keys: Literal["codes", "1-13", "names", "free"] = "codes"
    codes: YahtzeeCodes = YahtzeeCodes()
    values: YahtzeeValues = YahtzeeValues()
    readings: YahtzeeReadings = YahtzeeReadings()

    def __post_init__(self) -> None:
        if self.edition == "boxed":
            defaults = YahtzeeRules()
            for name, value in BOXED_RULES.items():
                if getattr(self, name) == getattr(defaults, name):
                    force_setattr(self, name, value)
            unpinned = {name: each for name, each in BOXED_READINGS.items() if getattr(self.readings, name) == "any"}
            force_setattr(self, "readings", replace(self.readings, **unpinned))
        if self.box_keys != "codes":
            if self.codes not in (YahtzeeCodes(), YahtzeeCodes(**ONE_TO_13)):
                raise ValueError(f'`codes` were changed, but the boxes\' keys are "{self.box_keys}" and use none')
            force_setattr(self, "codes", YahtzeeCodes(**ONE_TO_13))
        if self.reroll_keys != "course" and self.readings.second_question != "any":
            raise ValueError(f'`second_question` is pinned, but the reroll\'s keys are "{self.reroll_keys}"')
        if self.reroll_keys in ("each-die", "free") and self.readings.positions != "any":
            raise ValueError(f'`positions` is pinned, but the reroll\'s keys are "{self.reroll_keys}"')
        if self.box_keys in ("names", "free") and self.readings.chance_code != "any":
            raise ValueError(f'`chance_code` is pinned, but the boxes\' keys are "{self.box_keys}"')
        if self.readings.skip == "none" and self.readings.misfit == "refused":
            raise ValueError('with no skip and `misfit = "refused"`, dice that fit no open box could not be played')

    def check_titles(self) -> dict[str, str]:
        open_to = "rerolled dice only" if self.second_reroll == "course" else "any die"
        chosen = "at the named positions" if self.reroll_keys in ("course", "reroll") else "that are not kept"
        has_codes = self.box_keys in ("codes", "1-13")
        skip = f"Code {self.codes.skip}" if has_codes else "A skip"
        return {
            **shared_titles("builds", "prompts", "dice", "seeded"),
            "players": "Players take turns on sheets of their own, and the highest total wins",
            "shows-dice": "All five dice are shown after each roll",
            "first-reroll": f"Exactly the dice {chosen} are rolled again",
            "second-reroll": f"The second reroll is open to {open_to}, and is the last",
            "upper": "Ones to sixes score the dice with that face",
            "kinds": "Three and four of a kind score their dice",
            "full-house": f"A full house scores {self.values.full_house}",
            "small-straight": f"A small straight scores {self.values.small_straight}",
            "large-straight": f"A large straight scores {self.values.large_straight}",
            "chance": "Chance scores the sum of all five dice",
            "yahtzee": f"A Yahtzee scores {self.values.yahtzee}",
            "yahtzee-bonus": f"Every later Yahtzee adds {self.values.yahtzee_bonus}",
            **({} if self.readings.skip == "none" else {"skip": f"{skip} scores nothing and fills no box"}),
            "used-box": "A box cannot be scored twice",
            "bad-code": f"An unknown {'code' if has_codes else 'box'} is asked again",
            "total": f"Each turn shows its score, and the game ends after {self.turns} turns with the right total",
            **shared_titles("banner"),
        }
