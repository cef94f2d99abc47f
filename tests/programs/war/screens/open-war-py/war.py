# Plays itself, and turns all of a war's cards in the words of a plain turn.
import random

deck = list(range(2, 15)) * 4
random.shuffle(deck)
red, blue = deck[:26], deck[26:]
loser = None
while red and blue and not loser:
    a, b = [red.pop(0)], [blue.pop(0)]
    print("Red turns", a[0])
    print("Blue turns", b[0])
    while a[-1] == b[-1]:
        print("War!")
        if min(len(red), len(blue)) < 4:
            loser = "none" if len(red) == len(blue) else "red" if len(red) < len(blue) else "blue"
            break
        for _ in range(4):
            a.append(red.pop(0))
            print("Red turns", a[-1])
        for _ in range(4):
            b.append(blue.pop(0))
            print("Blue turns", b[-1])
    else:
        print("Red" if a[-1] > b[-1] else "Blue", "takes the", "trick" if len(a) == 1 else "war")
        (red if a[-1] > b[-1] else blue).extend(a + b)
if loser == "none":
    print("The game is a draw")
else:
    print("Blue" if loser == "red" or not (loser or red) else "Red", "wins the game")
print(("*" * 20 + "\n") * 10)
