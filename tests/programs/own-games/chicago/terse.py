from random import randrange


def turn(who, goal):
    x = randrange(1, 7)
    y = randrange(1, 7)
    print(f"{who} dice: [{x}] [{y}]")
    if x + y == goal:
        print("HIT")
        return goal
    print("MISS")
    return 0


s1 = 0
s2 = 0
goal = 2
print("CHICAGO")
while goal <= 12:
    print(f"== TARGET {goal} ==")
    s1 += turn("P1", goal)
    print(f"P1: {s1} | P2: {s2}")
    s2 += turn("P2", goal)
    print(f"P1: {s1} | P2: {s2}")
    goal += 1
    input("<Enter> to continue ")

if s1 == s2:
    print("DRAW")
elif s1 > s2:
    print("P1 WINS")
else:
    print("P2 WINS")
