import random

print("Tonight's lucky numbers:", *[10 * random.randint(1, 6) for _ in range(4)])
point = 0
while True:
    input("Press Enter to throw")
    total = random.randint(1, 6) + random.randint(1, 6)
    print("The dice make", total)
    if total == point or (not point and total in (7, 11)):
        print("You win")
        break
    if total == 7 or (not point and total in (2, 3, 12)):
        print("You lose")
        break
    point = point or total
