"""
Pat Placeholder
Sept 30, 2026
COMP 110 section 02
The dice game Fifty for 2 people. I drew the dice and added progress bars for extra credit.
"""
import random

FACES = {1: ["     ", "  o  ", "     "], 2: ["o    ", "     ", "    o"],
         3: ["o    ", "  o  ", "    o"], 4: ["o   o", "     ", "o   o"],
         5: ["o   o", "  o  ", "o   o"], 6: ["o   o", "o   o", "o   o"]}


def draw_dice(left, right):
    # prints them next to each other
    print("Your dice:")
    print("+-------+  +-------+")
    for row in range(3):
        print("| " + FACES[left][row] + " |  | " + FACES[right][row] + " |")
    print("+-------+  +-------+")


def play_game():
    scores = [0, 0]
    turn = 0
    rolls = 0
    while True:
        answer = input(f"\nP{turn + 1}, do you wanna roll? (y = roll, n = quit) ").strip().lower()
        if answer == "n":
            print(f"Aww ok. That makes P{2 - turn} the champion by forfeit")
            return
        if answer != "y":
            print("just y or n please")
            continue

        left, right = random.choices(list(FACES), k=2)
        rolls += 1
        draw_dice(left, right)

        # only doubles do anything
        if left == right:
            if left == 3:
                scores[turn] = 0
            elif left == 6:
                scores[turn] += 25
            else:
                scores[turn] += 5
        for player in range(2):
            bar = ("#" * (scores[player] // 5)).ljust(10, ".")
            print(f"P{player + 1} score [{bar}] {scores[player]}/50")

        if scores[turn] >= 50:
            print(f"After {rolls} rolls we have a winner! Congrats P{turn + 1}, final score {scores[turn]} :)")
            return
        turn = 1 - turn


print("~~~ FIFTY ~~~")
print("Take turns rolling a pair of dice. Doubles are worth 5, except sixes (25!) and")
print("threes (back to zero). Get to 50 first to win. Quitters lose.")
input("Hit Enter when you're ready...")
again = "yes"
while again == "yes":
    play_game()
    again = input("Rematch? type yes or no: ").strip().lower()
print(("*" * 20 + "\n") * 10)
