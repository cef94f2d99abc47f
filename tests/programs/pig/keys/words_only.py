from random import randint

totals = {"You": 0, "Computer": 0}
while True:
    print("Standing: You", totals["You"], "Computer", totals["Computer"])
    pile = 0
    while input("Do you roll or stash? ") == "roll":
        face = randint(1, 6)
        print("Your die:", face)
        if face == 1:
            pile = 0
            break
        pile += face
    totals["You"] += pile
    print("Stashed", pile, "into your score")
    if totals["You"] >= 100:
        print("You win")
        break
    pile = 0
    while pile < 12:
        face = randint(1, 6)
        print("Computer die:", face)
        if face == 1:
            pile = 0
            break
        pile += face
    totals["Computer"] += pile
    if totals["Computer"] >= 100:
        print("Computer wins")
        break
