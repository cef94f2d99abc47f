import random

allowed = 4 if input("Level? Type tough or gentle: ") == "tough" else 12
hidden = random.randint(1, 100)
for used in range(1, allowed + 1):
    print("Try a number")
    tried = int(input())
    print("Tries so far:", used)
    if tried == hidden:
        print("Spot on")
        break
    print("Aim lower" if tried > hidden else "Aim higher")
else:
    print("No tries left")
