"""Pig: roll one die as often as you dare."""

from typing import Annotated

from croupier.rules import Game, Rule, Table, between, readings, shown


class Pig(Game):
    """Two players take turns with one die, and player 1 starts. A 2 to 6 adds to the turn total, and the player then
    chooses to roll again or to hold. Holding adds the turn total to the player's score and ends the turn. A 1 ends
    the turn too, but the turn total is lost. The first player to reach {target} or more wins.
    """

    players = 2

    computer_may_play: bool = True
    target: Annotated[int, between(10, 500)] = 100
    wins = readings("on-holding", "at-once")

    adds = Rule(
        "Each 2 to 6 is added to a turn total that starts at 0",
        14,
        hint="Add each roll to the turn total, and set it back to 0 for every turn.",
        id="turn-total",
    )
    bust = Rule("A 1 ends the turn, and changes no score", 14, hint="After a 1, drop the turn total and nothing else.")
    hold = Rule(
        "Holding adds the turn total to the score, and ends the turn",
        14,
        hint="Add the turn total to the score of the player who holds.",
    )
    ends = Rule("The game ends when a player reaches {target} or more", 12, id="target")

    scores = shown(0, each_player=True, when="it changes")
    turn_total = shown(0, when="it likes", rule=adds)

    def step(self, table: Table) -> None:
        # A turn's first roll is no choice, so a program may ask for it or just make it.
        if self.turn_total and table.choose("roll", "hold") == "hold":
            table.applies(self.hold)
            self.scores[self.player] += self.turn_total
            if table.reached(self.scores[self.player], self.target, self.ends):
                self.winner = self.player
            self.end_turn()
        elif (die := table.roll()) == 1:
            table.applies(self.bust)
            self.end_turn()
        else:
            table.applies(self.adds)
            self.turn_total += die
            on_holding = self.scores[self.player] + self.turn_total
            if self.wins == "at-once" and table.reached(on_holding, self.target, self.ends):
                self.scores[self.player] = on_holding
                self.winner = self.player

    def end_turn(self) -> None:
        self.turn_total = 0
        self.pass_turn()
