import random

names = [input(f"Name of player {number}: ") for number in (1, 2, 3)]
scores = dict.fromkeys(names, 0)
while True:
    for name in names:
        points = 0
        while (die := random.randint(1, 6)) > 1:
            points += die
            print(name, "rolled", die, "and has", points, "this turn")
            if input("r to roll, h to hold: ") == "h":
                scores[name] += points
                break
        else:
            print(name, "rolled 1")
        print(name, "has a score of", scores[name])
        if scores[name] >= 100:
            print(name, "wins")
            raise SystemExit
