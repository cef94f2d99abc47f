import random

while True:
    hidden = random.randint(1, 100)
    print("A fresh number is ready.")
    while (tried := int(input("Number? "))) != hidden:
        print("Too big" if tried > hidden else "Too small")
    print("Correct")
