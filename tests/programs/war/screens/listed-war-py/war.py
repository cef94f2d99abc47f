# Name: Sam Sample
# Date: 3 March 2026
# Class: Programming 101
# Description: War. A war lists every card that is laid, and then repeats the two that settle it.
import random

deck = [(rank, suit) for rank in range(2, 15) for suit in "♠♥♦♣"]
random.shuffle(deck)
north, south = deck[:26], deck[26:]


def show(*cards):
    return " ".join(f"{rank}{suit}" for rank, suit in cards)


while north and south:
    if input("Type 1 to play, or any other key to quit: ") != "1":
        print("Stopped.")
        break
    one, two = north.pop(0), south.pop(0)
    table = [one, two]
    print("North turns", show(one))
    print("South turns", show(two))
    while one[0] == two[0] and min(len(north), len(south)) >= 4:
        print("War!")
        print("North lays", show(*north[:4]), "and South lays", show(*south[:4]))
        one, two = north[3], south[3]
        table += north[:4] + south[:4]
        del north[:4], south[:4]
        print("North turns", show(one), "and South turns", show(two))
    random.shuffle(table)
    if one[0] == two[0]:
        print("There are too few cards for a war.")
        if len(north) <= len(south):
            north, south = [], south if len(north) < len(south) else []
        else:
            south = []
    elif one[0] > two[0]:
        north += table
        print("North takes the cards.")
    else:
        south += table
        print("South takes the cards.")
    print(f"North has {len(north)} cards. South has {len(south)} cards.")
else:
    print("North wins the game!" if north else "South wins the game!" if south else "The game is a draw.")
for _ in range(10):
    print("*" * 20)
