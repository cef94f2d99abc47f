import random

print("Welcome to Chicago, the dice game!")
name1 = input("First player, what is your name? ")
name2 = input("Second player, what is your name? ")
names = [name1, name2]
points = [0, 0]

for target in range(2, 13):
    print()
    print("This round you are trying to roll a total of", target)
    for i in range(2):
        input(names[i] + ", press Enter to throw the dice...")
        a = random.randint(1, 6)
        b = random.randint(1, 6)
        print(f"You threw a {a} and a {b}, which makes {a + b}.")
        if a + b == target:
            print(f"Nice one! You earn {target} points.")
            points[i] += target
        else:
            print("Bad luck, nothing this time.")
        print(f"{name1} has {points[0]} points and {name2} has {points[1]} points.")

print()
if points[0] > points[1]:
    print("Congratulations " + name1 + ", you are the winner!")
elif points[1] > points[0]:
    print("Congratulations " + name2 + ", you are the winner!")
else:
    print("It's a tie! Well played, both of you.")
