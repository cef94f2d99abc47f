"""Sets dice aside by face, one a prompt, until a key of its own rolls the rest. It has only the upper boxes."""
import random

sheet = {}
while len(sheet) < 6:
    aside = []
    for roll in range(3):
        table = [random.randint(1, 6) for _ in range(5 - len(aside))]
        while roll < 2:
            print("On the table:", table)
            answer = input("A face to set aside, or r: ")
            if answer == "r":
                break
            if int(answer) in table:
                table.remove(int(answer))
                aside.append(int(answer))
            else:
                print("You have no " + answer + "s to set aside.")
    print("You end with", aside + table)
    while (face := int(input("Which face do you score? "))) in sheet:
        print("That one is used.")
    sheet[face] = face * (aside + table).count(face)
    print("Total:", sum(sheet.values()))
