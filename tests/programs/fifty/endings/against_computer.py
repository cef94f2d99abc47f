import random
def turn(who, score):
    a, b = random.choices(range(1, 7), k=2)
    print(who, "rolled", a, "and", b)
    if a != b:
        return score
    return 0 if a == 3 else score + 25 if a == 6 else score + 5
print("Beat the computer to 50 points. Only doubles score: 5 each, sixes 25, and threes wipe you out.")
goal = int(input("Play to how many points? "))
while True:
    me = cpu = 0
    while me < goal and cpu < goal:
        if input("1 to roll, 2 to quit: ") == "2":
            print("You gave up, the computer wins.")
            print(("*" * 20 + "\n") * 10)
            raise SystemExit
        me = turn("You", me)
        print("You:", me, "Computer:", cpu)
        if me < goal:
            cpu = turn("Computer", cpu)
            print("You:", me, "Computer:", cpu)
    print("You win with %d!" % me if me >= goal else "The computer wins with %d." % cpu)
    print(("*" * 20 + "\n") * 10)
    print("New game!")
