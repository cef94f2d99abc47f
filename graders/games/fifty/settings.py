"""What an instructor can change in Fifty."""

from typing import Annotated, Literal

from msgspec import Meta

from ..settings import GameRules, shared_titles

DoubleValue = Annotated[int, Meta(ge=0, le=1000)] | Literal["wipe"]

MOST_ROLLS_TO_WIN = 50


class FiftyRules(GameRules, frozen=True):
    target: Annotated[int, Meta(ge=1, le=1000)] = 50
    double_1: DoubleValue = 5
    double_2: DoubleValue = 5
    double_3: DoubleValue = "wipe"
    double_4: DoubleValue = 5
    double_5: DoubleValue = 5
    double_6: DoubleValue = 25
    replay: bool = False

    def __post_init__(self) -> None:
        best = max((value for face in range(1, 7) if (value := self.double(face)) != "wipe"), default=0)
        if best * MOST_ROLLS_TO_WIN < self.target:
            raise ValueError(f"the best double scores {best}, so `target` needs more than {MOST_ROLLS_TO_WIN} of them")

    def double(self, face: int) -> DoubleValue:
        return (self.double_1, self.double_2, self.double_3, self.double_4, self.double_5, self.double_6)[face - 1]

    def check_titles(self) -> dict[str, str]:
        def effect(value: DoubleValue) -> str:
            return "wipe the roller's score" if value == "wipe" else f"score {value}"

        others = {self.double(face) for face in (1, 2, 4, 5)}
        other_effect = effect(others.pop()) if len(others) == 1 else "score their own values"
        return {
            **shared_titles("builds"),
            "header": "A comment at the top gives name, date, class, section and description",
            "intro": "The game is explained before the first roll",
            **shared_titles("prompts", "dice", "seeded"),
            "shows-dice": "Both dice are shown after each roll",
            "shows-scores": "Both scores are shown after each turn",
            "turns": "Player 1 starts, and the players take one roll each",
            "plain-roll": "A roll that is no double changes no score",
            "doubles": f"Double 1, 2, 4 and 5 {other_effect}",
            "sixes": f"Double sixes {effect(self.double_6)}",
            "threes": f"Double threes {effect(self.double_3)}",
            "target": f"The game ends on the roll that reaches {self.target} or more",
            "winner": "The closing message names the winner and the final score",
            "quit": "Either player can quit, and the other is named the winner",
            **shared_titles("banner"),
            **({"replay": "Another game is offered after a win"} if self.replay else {}),
            "style": "Telling names, comments, indentation and labelled output",
        }
