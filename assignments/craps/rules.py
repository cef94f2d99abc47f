"""Craps, as the player on the pass line sees it."""

from croupier.rules import Game, Rule, Table


class Craps(Game):
    """One player rolls two dice and adds them up. On the first roll, 7 or 11 wins, and 2, 3 or 12 loses. Any other
    sum becomes the point. The player then rolls on until the point comes again, which wins, or a 7, which loses.
    """

    natural = Rule("7 or 11 on the first roll wins at once", 14, hint="Test the first sum for both 7 and 11.")
    craps = Rule("2, 3 or 12 on the first roll loses at once", 14, hint="Test the first sum for each of 2, 3 and 12.")
    rolls_on = Rule(
        "Any other first sum goes on, and so does any later sum but the point and 7",
        16,
        hint="Once there is a point, only the point and 7 end the game.",
    )
    made = Rule(
        "The point, rolled again, wins",
        16,
        hint="Keep the first sum in a variable of its own, and leave the loop when it comes again.",
        id="point",
    )
    seven_out = Rule("A 7 after the first roll loses", 16, hint="Leave the loop on a 7, and say that it loses.")

    point = 0

    def step(self, table: Table) -> None:
        total = sum(table.roll(2, or_sum=True))
        if not self.point and total in (7, 11):
            self.settle(table, self.natural, "win")
        elif not self.point and total in (2, 3, 12):
            self.settle(table, self.craps, "lose")
        elif total == self.point:
            self.settle(table, self.made, "win")
        elif total == 7:
            self.settle(table, self.seven_out, "lose")
        else:
            table.applies(self.rolls_on)
            self.point = self.point or total

    def settle(self, table: Table, rule: Rule, result: str) -> None:
        table.applies(rule)
        table.say(result, r"(crap|seven)\w*[ -]out" if result == "lose" else None)
        self.end()
