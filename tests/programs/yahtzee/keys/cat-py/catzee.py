# CATZEE!!! one player yahtzee where my cat knocks the dice off the shelf
# i could not get functions to change my variables so it is mostly one loop
import random, os, time

names = ["ones", "twos", "threes", "fours", "fives", "sixes", "three of a kind", "four of a kind",
         "full house", "small straight", "large straight", "chance", "yahtzee"]
codes = ["1", "2", "3", "4", "5", "6", "10", "11", "12", "13", "14", "15", "16"]
bowl = ["empty"] * 13
treats = 0
swats = 0
naps = 0
seen = []
lives = 13

def cats():
    print("  /\\_/\\ " * 5)
    print("".join(" (  " + str(x) + "  )" for x in d))
    print("  > ^ < " * 5)
    seen.extend(d)

print("welcome to CATZEE =^.^=  every cat wears a die on its face, the left cat is 1 and the right cat is 5")
if input("do u want the rules? (y/n) ").lower() == "y":
    print("swat dice to reroll them, then pick a bowl. points are treats. u have 13 lives (special cat)")
    print("careful chance is 15 and yahtzee is 16. a nap (19) is free, u just start the turn over")
    input("press enter when ur done reading ")

while lives > 0:
    os.system("cls" if os.name == "nt" else "clear")
    print("lives left:", lives, "   treats so far:", treats)
    print(random.choice(["*stretches*", "*stares at u*", "mrrp?", "*sits on the keyboard* jjjjjj4444"]))
    d = []
    for i in range(5):
        d.append(random.randrange(6) + 1)
    cats()
    howmany = ""
    paw = []
    while howmany != "0":
        howmany = input("which cat do u swat (reroll)? one at a time, 1-5, 0 to stop: ").strip()
        if howmany in ["1", "2", "3", "4", "5"]:
            if int(howmany) - 1 not in paw:
                paw.append(int(howmany) - 1)
        elif howmany != "0":
            print("hiss")
    if len(paw) > 0:
        for p in paw:
            d[p] = random.randrange(6) + 1
            swats = swats + 1
        print("*crash*")
        time.sleep(0.2)
        cats()
        for p in paw:
            again = input("swat cat " + str(p + 1) + " again?? 1 yes 0 no: ").strip()
            while again != "1" and again != "0":
                again = input("hiss. 1 or 0: ").strip()
            if again == "1":
                d[p] = random.randrange(6) + 1
                swats += 1
                cats()
    for i in range(13):
        print("  bowl", codes[i].rjust(2), "\\_" + str(bowl[i]).center(5, "_") + "_/", names[i])
    print("  or 17 for yahtzee bonus, 19 for nap (skip)")
    s = sorted(d)
    text = "".join(str(x) for x in sorted(set(d)))
    most = max(d.count(x) for x in d)
    got = None
    while got == None:
        pick = input("type a bowl number: ").strip()
        if pick == "19":
            got = "nap"
        elif pick == "17":
            if most == 5 and bowl[12] == 50:
                got = 100
            else:
                print("nice try. no")
        elif pick not in codes:
            print("thats not a bowl thats ur shoe")
        elif bowl[codes.index(pick)] != "empty":
            print("already ate from that one")
        else:
            got = 0
            if len(pick) == 1:
                got = d.count(int(pick)) * int(pick)
            if pick == "10" and most >= 3:
                got = sum(d)
            if pick == "11" and most >= 4:
                got = sum(d)
            if pick == "12" and most == 3 and len(text) == 2:
                got = 25
            if pick == "13" and ("1234" in text or "2345" in text or "3456" in text):
                got = 30
            if pick == "14" and most == 1:
                got = 40
            if pick == "15":
                got = s[0] + s[1] + s[2] + s[3] + s[4]
            if pick == "16" and s[0] == s[4]:
                got = 50
            bowl[codes.index(pick)] = got
    if got == "nap":
        naps += 1
        print("zzz... it was all a dream, play that turn again")
    else:
        treats = treats + got
        lives = lives - 1
        print("+" + str(got), "treats", "p" + "u" + "r" * (got // 5 + 1) if got > 0 else "*judges u*")
    input("press enter to pet the cat ")

print("GAME OVER. u ended up with", treats, "treats in total")
print("thats", round(treats / 13, 1), "a life. u swatted", swats, "dice and took", naps, "naps")
print("faces the cat saw:")
for f in range(1, 7):
    print(" ", f, "|" + "=" * (seen.count(f) // 2), seen.count(f))
print("my record is 241 btw. here is the scratching post")
for i in range(10):
    for j in range(20):
        print("*", end="")
    print()
