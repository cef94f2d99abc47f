# Name: Dottie Pips (a fictional student)
# Date: 3 March 2026
# Class: CS 101, section 2
# Description: Two players roll dice in turn, and the first to 50 points wins.
import random

TARGET = 50


def show_rules():
    print("Welcome to Fifty! Take turns to roll two dice. Only doubles score.")
    print("Double 6 is worth 25 points, double 3 wipes your score, and any other double is worth 5.")
    print("The first player to reach 50 wins. If you quit, you lose.")


def score_after(score, first_die, second_die):
    # Only doubles change the score
    if first_die != second_die:
        return score
    if first_die == 3:
        return 0
    if first_die == 6:
        return score + 25
    return score + 5


def wants_to_roll(player):
    # Ask until the answer is one that we know
    while True:
        answer = input(f"Player {player + 1}, type r to roll or q to quit: ").strip().lower()
        if answer in ("r", "q"):
            return answer == "r"


def play():
    scores = [0, 0]
    player = 0
    while wants_to_roll(player):
        first_die = random.randint(1, 6)
        second_die = random.randint(1, 6)
        scores[player] = score_after(scores[player], first_die, second_die)
        print(f"You rolled {first_die} and {second_die}.")
        print(f"Player 1: {scores[0]}   Player 2: {scores[1]}")
        if scores[player] >= TARGET:
            return player, scores[player]
        player = 1 - player
    # Whoever quits hands the game to the other player
    return 1 - player, scores[1 - player]


show_rules()
winner, final_score = play()
print(f"Player {winner + 1} wins with {final_score} points!")
for row in range(10):
    print("*" * 20)
