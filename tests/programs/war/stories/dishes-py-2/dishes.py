# war but its me vs my roommate and loser does the dishes
import random, time

def say(card):
    if card == 11: return "a jack"
    if card == 12: return "a queen"
    if card == 13: return "a king"
    if card == 14: return "an ACE"
    if card == 8: return "an 8"
    return "a " + str(card)

def stars():
    x = 0
    while x < 10:
        print("********************")
        x = x + 1

sink = ["the pan has been 'soaking' for 6 days", "we are down to 1 clean fork", "something in the sink moved",
        "i ate cereal out of a mug again", "nobody bought sponges", "", "", ""]

print("DISH WAR, apartment 4B")
while True:
    pick = input("type p to play or h for how it works: ").strip().lower()
    if pick == "p":
        break
    if pick == "h":
        print("big card wins. same card = war, 3 down 1 up. if you cant pay for a war you lose")

again = "y"
while again == "y":
    deck = random.sample(list(range(2, 15)) * 4, 52)
    mine = deck[:26]
    theirs = deck[26:]
    myPile = []
    theirPile = []
    middle = []
    loser = ""
    while loser == "":
        myTotal = len(mine) + len(myPile)
        theirTotal = len(theirs) + len(theirPile)
        howMany = 1
        if middle != []:
            howMany = 4
        if myTotal < howMany or theirTotal < howMany:
            if myTotal < theirTotal:
                loser = "you"
            elif theirTotal < myTotal:
                loser = "roomie"
            else:
                loser = "both"
            if middle != []:
                print("...except there arent enough cards for a war")
            break
        if middle == []:
            print()
            go = input("1 to flip, anything else to storm off: ")
            if go != "1":
                loser = "quit"
                break
            print("going in, you have", myTotal, "cards and roomie has", theirTotal)
        else:
            input("hit enter to slap 3 down and flip the next one ")
        for i in range(howMany):
            if mine == []:
                random.shuffle(myPile)
                mine = myPile
                myPile = []
                print("(you pick up your pile)")
            if theirs == []:
                random.shuffle(theirPile)
                theirs = theirPile
                theirPile = []
                print("(roomie picks up their pile)")
            a = mine.pop()
            b = theirs.pop()
            middle = middle + [a, b]
        print("you got " + say(a) + " lol")
        time.sleep(0.01)
        print("roomie got " + say(b) + " " + random.choice(["ugh", "hm", "ok", "wow"]))
        if a > b:
            print("yoink, those are yours")
            myPile = myPile + middle
            middle = []
            print(random.choice(sink))
        elif b > a:
            print("roomie grabs them")
            theirPile = theirPile + middle
            middle = []
            print(random.choice(sink))
        else:
            print("OH ITS ON. WAR")

    if loser == "quit":
        print("fine. the dishes stay where they are")
        break
    if loser == "you":
        print("you are out of cards so roomie wins. gloves are under the sink")
    if loser == "roomie":
        print("roomie is out of cards so you win!!! go lie down")
    if loser == "both":
        print("its a draw, we are buying paper plates")
    again = input("rematch for the trash? (y/n) ").strip().lower()
stars()
