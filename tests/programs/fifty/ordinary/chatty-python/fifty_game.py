"""
Name: Posy Vandermarl
Date: October 7, 2025
Class: COMP 110, Section 003
Description: My version of the dice game Fifty! Two friends race to 50 points.
"""
import random
import time

MISSES = ["Aww, no luck this time.", "So close! (not really)", "Nothing there, better luck next turn!"]


def welcome():
    print("*" * 44)
    print("*   Hello and WELCOME to the game FIFTY!   *")
    print("*" * 44)
    print("Here's how it works. You take turns rolling 2 dice.")
    print("Double 1s, 2s, 4s or 5s get you 5 points, and double 6s get you 25!")
    print("But watch out, double 3s knock you all the way down to 0 :(")
    print("Whoever gets to 50 first wins, and if you give up, your friend wins.")
    input("Press Enter when you're both ready...")


def take_turn(name, score):
    # rolls the dice and gives back the new score
    print("Shaking the dice...")
    time.sleep(0.5)
    die1 = random.randint(1, 6)
    die2 = random.randint(1, 6)
    print("Your first die landed on", die1)
    print("...and your second die landed on", die2)
    if die1 != die2:
        print(random.choice(MISSES))
    elif die1 == 6:
        print("WOW!!! That's 25 points for you, " + name + "!")
        score = score + 25
    elif die1 == 3:
        print("Oh nooo, " + name + ", you lose all of your points!")
        score = 0
    else:
        print("Yay, doubles! You earn 5 points.")
        score = score + 5
    return score


def main():
    welcome()
    names = [input("Player 1, what's your name? "), input("And Player 2, what's your name? ")]
    again = "yes"
    while again in ("yes", "y"):
        scores = [0, 0]
        turn = 0
        while True:
            print()
            print(f"Okay {names[turn]}, you're up!")
            answer = input("Do you want to roll? Type yes to roll or no to give up: ").strip().lower()
            while answer not in ("yes", "y", "no", "n"):
                answer = input("Oops, I didn't get that. Please type yes or no: ").strip().lower()
            if answer in ("no", "n"):
                print(f"Sorry to see you go, {names[turn]}. That makes {names[1 - turn]} our champion!")
                break

            scores[turn] = take_turn(names[turn], scores[turn])
            if scores[turn] > 49:
                print(f"CONGRATULATIONS {names[turn]}!!! You are the winner!")
                print(f"You finished with {scores[turn]} points. Amazing!")
                break
            print(f"Right now {names[0]} has {scores[0]} points and {names[1]} has {scores[1]} points.")
            turn = 1 - turn

        for row in range(10):
            print("*" * 20)
        again = input("That was fun! Want to play again? (yes/no) ").strip().lower()
    print("Thanks for playing, have a great day!")


main()
