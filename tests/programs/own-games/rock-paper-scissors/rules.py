from croupier.rules import Game, Rule, Table, shown

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


class RockPaperScissors(Game):
    """Each round you choose rock, paper or scissors, and the computer picks one at random. Rock beats scissors,
    scissors beat paper and paper beats rock. The round's winner scores a point, and the same sign is a draw.
    The game ends when either side has {goal} points."""

    goal: int = 3

    your_score = shown(0)
    computer_score = shown(0)

    wins = Rule("The player's better sign wins the round and a point", 20)
    loses = Rule("The computer's better sign wins it the round and a point", 20)
    draws = Rule("The same sign is a draw, and nobody scores", 15)
    ends = Rule("The game ends when either side has {goal} points", 15)

    def step(self, table: Table) -> None:
        yours = table.choose("rock", "paper", "scissors")
        theirs = table.pick(["rock", "paper", "scissors"])
        if yours == theirs:
            table.applies(self.draws)
            table.say("draw")
        elif BEATS[yours] == theirs:
            table.applies(self.wins)
            table.say("win")
            self.your_score += 1
        else:
            table.applies(self.loses)
            table.say("lose")
            self.computer_score += 1
        if table.reached(max(self.your_score, self.computer_score), self.goal, self.ends):
            self.end()
