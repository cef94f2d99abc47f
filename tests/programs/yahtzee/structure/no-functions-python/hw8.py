#homework 8 yahtzee
import random

words = ["", "one", "two", "three", "four", "five", "six"]
left = [1, 2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15, 16]
score = 0
gotyahtzee = False
turn = 0

print("yahtzee")
print("the codes are 1-6 for ones to sixes, 10 three of a kind, 11 four of a kind, 12 full house,")
print("13 small straight, 14 large straight, 15 yahtzee, 16 chance, 17 yahtzee bonus, 19 skip (start the turn over)")

while turn < 13:
    print("")
    print("turns left:", 13 - turn)
    dice = []
    for i in range(5):
        dice.append(random.randrange(6) + 1)
    print("you got", words[dice[0]], words[dice[1]], words[dice[2]], words[dice[3]], words[dice[4]])
    print("type the positions you want to reroll with commas like 1,2,3 or type 0 to keep them")
    answer = input()
    spots = []
    for x in answer:
        if x in "12345" and int(x) not in spots:
            spots.append(int(x))
    if len(spots) > 0:
        for x in spots:
            dice[x - 1] = random.randrange(6) + 1
        print("you got", words[dice[0]], words[dice[1]], words[dice[2]], words[dice[3]], words[dice[4]])
        for x in spots:
            print("type 1 to roll dice number", x, "again or 0 to keep it")
            if input() == "1":
                dice[x - 1] = random.randrange(6) + 1
        print("you got", words[dice[0]], words[dice[1]], words[dice[2]], words[dice[3]], words[dice[4]])

    dice.sort()
    a, b, c, d, e = dice
    good = False
    while good == False:
        print("boxes left", left)
        print("type the code of the box you want")
        box = input()
        if box.isdigit():
            box = int(box)
        if box in left or box == 19:
            good = True
        elif box == 17 and gotyahtzee == True and a == e:
            good = True
        else:
            print("you cant pick that")

    points = 0
    if box <= 6:
        for x in dice:
            if x == box:
                points = points + x
    if box == 10:
        if a == c or b == d or c == e:
            points = c * dice.count(c)
    if box == 11:
        if a == d or b == e:
            points = c * dice.count(c)
    if box == 12:
        if (a == c and d == e) or (a == b and c == e):
            points = 25
    if box == 13:
        if 3 in dice and 4 in dice:
            if (1 in dice and 2 in dice) or (2 in dice and 5 in dice) or (5 in dice and 6 in dice):
                points = 30
    if box == 14:
        if a != b and b != c and c != d and d != e:
            points = 40
    if box == 15:
        if a == e:
            points = 50
            gotyahtzee = True
    if box == 16:
        points = a + b + c + d + e
    if box == 17:
        points = 100

    if box == 19:
        print("skipped, no points, do the turn over")
    else:
        if box != 17:
            left.remove(box)
        score = score + points
        turn = turn + 1
        print("that was worth", points)

print("")
print("game over you ended with", score)
for i in range(10):
    print("********************")
input("press enter to close")
