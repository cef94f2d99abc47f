from croupier.rules import Game, Rule, Table, shown


class Chicago(Game):
    """Two players play one round for each target from 2 to {last}. In a round each player rolls two dice once,
    and scores the target if the dice add up to it. After the last round the higher score wins.
    Equal scores are a draw."""

    players = 2
    last: int = 12

    target = 2
    scores = shown(0, each_player=True, when="turn ends")

    hit = Rule("Dice that add up to the round's target score the target", 20)
    miss = Rule("Any other roll scores nothing", 15)
    ends = Rule("The game ends after the round for {last}, and the higher score wins", 15)
    tie = Rule("Equal scores at the end are a draw", 10)

    def step(self, table: Table) -> None:
        first, second = table.roll(2)
        if first + second == self.target:
            table.applies(self.hit)
            self.scores[self.player] += self.target
        else:
            table.applies(self.miss)
        if self.player == 0:
            self.pass_turn()
        elif not table.reached(self.target, self.last, self.ends):
            self.target += 1
            self.pass_turn()
        elif self.scores[0] == self.scores[1]:
            table.applies(self.tie)
            table.say("draw")
            self.end()
        else:
            self.winner = 0 if self.scores[0] > self.scores[1] else 1
