"""
Sample Student Bayes
2025-10-09
DATA 110, section 3
Fifty dice game that also tracks roll statistics and a win tally across games.
"""
import random
from dataclasses import dataclass

PAYOUT = {1: 5, 2: 5, 4: 5, 5: 5, 6: 25}
RULES = """Take turns rolling two dice. Double 1, 2, 4 or 5 adds 5 and double 6 adds 25.
Double 3 resets you to 0. First to 50 wins; resigning loses. P(double) = 16.7%."""


@dataclass
class Player:
    colour: str
    score: int = 0
    rolls: int = 0
    doubles: int = 0


def play_game():
    """Play one game and return the winner's colour."""
    red, blue = Player("Red"), Player("Blue")
    current, other = red, blue
    while True:
        choice = input(f"\n{current.colour}, roll #{current.rolls + 1}. [Enter] = roll, [x] = resign: ")
        if choice.strip().lower() == "x":
            print(f"{current.colour} resigned. Winner: {other.colour}")
            return other.colour

        dice = random.choices(range(1, 7), k=2)
        current.rolls += 1
        print(f"dice = {dice}  (sum {sum(dice)})")

        # only doubles matter
        if dice[0] == dice[1]:
            current.doubles += 1
            if dice[0] == 3:
                current.score = 0
            else:
                current.score += PAYOUT[dice[0]]

        for player in (red, blue):
            rate = player.doubles / max(player.rolls, 1)
            print(f"{player.colour:<5} score {player.score:>2}   doubles {player.doubles}/{player.rolls} ({rate:.0%})")

        if current.score >= 50:
            print(f"Congratulations {current.colour}, you won with {current.score} points in {current.rolls} rolls!")
            return current.colour
        current, other = other, current


def main():
    tally = {"Red": 0, "Blue": 0}
    print("FIFTY: Red (player 1) vs Blue (player 2)")
    print(RULES)
    while True:
        tally[play_game()] += 1
        print(f"Games won so far: Red {tally['Red']}, Blue {tally['Blue']}")
        if input("Collect more data with another game? (y/n) ").lower() != "y":
            break

    # end banner
    for _ in range(1, 11):
        print("*" * 20)


main()
