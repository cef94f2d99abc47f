# One pass through the deck, for points.
import random

deck = list(range(2, 15)) * 4
random.shuffle(deck)
north, south = deck[:26], deck[26:]
points = [0, 0]
while north and input(f"North holds {len(north)}. Type 1 to go on: ") == "1":
    one, other = north.pop(), south.pop()
    print("North shows", one)
    print("South shows", other)
    if one == other:
        print("No point this time")
    else:
        points[one < other] += 1
        print("South" if one < other else "North", "takes the point")
print("      North South")
print("WINS ", *points)
for _ in range(10):
    print("*" * 20)
