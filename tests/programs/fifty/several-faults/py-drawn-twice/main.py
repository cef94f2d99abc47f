import random

def roll():
    return random.randint(1, 6)

print("FIFTY - get doubles to earn points, first player to 50 wins")
points = {"Player 1": 0, "Player 2": 0}
playing = True
while playing:
    for p in points:
        ans = input(p + " would you like to roll? yes/no ")
        if ans == "yes" or "Yes":
            print(p, "rolled a", roll(), "and a", roll())
            first = roll()
            second = roll()
            if first == second == 6:
                points[p] += 25
            elif first == second == 3:
                points[p] = 0
            elif first == second:
                points[p] += 5
            print(points)
        else:
            playing = False
            break
        if points[p] >= 50:
            print("Congradulations", p, "you won")
            playing = False
            break
