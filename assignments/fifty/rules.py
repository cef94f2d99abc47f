"""Fifty: two players race to a target with two dice, and only doubles count."""

from typing import Annotated, Literal

from croupier.rules import Game, Rule, Table, between, shown

Double = Annotated[int, between(0, 1000)] | Literal["wipe"]


class Fifty(Game):
    """Both players start at 0, and player 1 goes first. A turn is one roll of two dice, and only doubles count.
    Double sixes {sixes_do}, double threes {threes_do}, and the other doubles {others_do}. The first player to reach
    {target} or more wins at once. A player who quits loses.
    """

    players = 2

    target: Annotated[int, between(1, 1000)] = 50
    double_1: Double = 5
    double_2: Double = 5
    double_3: Double = "wipe"
    double_4: Double = 5
    double_5: Double = 5
    double_6: Double = 25
    replay: bool = False

    scores = shown(0, each_player=True, when="turn ends", final=True)

    plain_roll = Rule(
        "A roll that is no double changes no score",
        5,
        hint="Only a double changes a score. Check that each test asks for both dice (and, not or; ==, not =).",
    )
    doubles = Rule("Double 1, 2, 4 and 5 {others_do}", 8, hint="Check that each of these doubles has a branch.")
    sixes = Rule("Double sixes {sixes_do}", 8, hint="Double sixes {sixes_do}, and take no other branch.")
    threes = Rule("Double threes {threes_do}", 8, hint="Double threes {threes_do}, and take no other branch.")
    ends = Rule("The game ends on the roll that reaches {target} or more", 8, id="target")

    def step(self, table: Table) -> None:
        first, second = table.roll(2)
        if first == second:
            table.applies({3: self.threes, 6: self.sixes}.get(first, self.doubles))
            value = self.double(first)
            self.scores[self.player] = 0 if value == "wipe" else self.scores[self.player] + value
        else:
            table.applies(self.plain_roll)
        if table.reached(self.scores[self.player], self.target, self.ends):
            self.winner = self.player
        else:
            self.pass_turn()

    def double(self, face: int) -> Double:
        return (self.double_1, self.double_2, self.double_3, self.double_4, self.double_5, self.double_6)[face - 1]

    def effect(self, *faces: int) -> str:
        value, *others = {self.double(face) for face in faces}
        return (
            "score their own values" if others else "wipe the roller's score" if value == "wipe" else f"score {value}"
        )

    @property
    def sixes_do(self) -> str:
        return self.effect(6)

    @property
    def threes_do(self) -> str:
        return self.effect(3)

    @property
    def others_do(self) -> str:
        return self.effect(1, 2, 4, 5)

    @property
    def extra_checks(self) -> list[str]:
        return ["header", "intro", "quit", "banner", "style", *["replay"] * self.replay]
