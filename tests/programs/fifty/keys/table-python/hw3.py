# Kestrel Amadune
# 2025-10-12
# CS 1301 section C
# HW3 - two player dice game Fifty
import random
import sys

POINTS = {1: 5, 2: 5, 4: 5, 5: 5, 6: 25}


def end():
    print(("*" * 20 + "\n") * 10)
    sys.exit()


def turn(num, totals):
    key = None
    while key not in ("0", "1"):
        key = input("[Player #%d] 0 = roll, 1 = quit >> " % num)
    if key == "1":
        print("Loser: Player #%d" % num)
        print("Winner: Player #%d" % (num % 2 + 1))
        end()

    dice = [random.choice(range(1, 7)) for _ in range(2)]
    if dice == [3, 3]:
        totals[num - 1] = 0
    elif dice[0] == dice[1]:
        totals[num - 1] += POINTS[dice[0]]

    # results table
    print("{:<10}{:>10}{:>10}".format("Dice", "P1 total", "P2 total"))
    print("{:<10}{:>10}{:>10}".format(str(dice), totals[0], totals[1]))
    if totals[num - 1] >= 50:
        print("Winner: Player #%d - congratulations" % num)
        print("Final score: %d-%d" % (totals[0], totals[1]))
        end()


if __name__ == "__main__":
    random.seed()
    print("Fifty. Roll two dice each turn. First to 50 wins, quitter loses.")
    print("Doubles: +5. Double 6: +25. Double 3: score resets.")
    totals = [0, 0]
    round_num = 0
    while True:
        round_num += 1
        print("\n== Round", round_num, "==")
        turn(1, totals)
        turn(2, totals)
