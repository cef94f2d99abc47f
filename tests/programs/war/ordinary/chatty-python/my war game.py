#Pretend Patty
#intro to programming, war game!!
import random

suits = ['Hearts', 'Spades', 'Clubs', 'Diamonds']
faces = ['2','3','4','5','6','7','8','9','10','Jack','Queen','King','Ace']
deck = []
for s in suits:
    for f in faces:
        deck.append((f, s))
random.shuffle(deck)
mine = deck[:26]
comp = deck[26:]

print("Hi there!! Welcome to WAR :)")
name = input("Whats your name? Type it here: ")
print("Nice to meet you", name + "! You are playing against the computer.")
rules = input("Do you want to see the rules? (y/n) ")
if rules.lower() == "y" or rules.lower() == "yes":
    print("We both flip a card and the bigger one wins. Jack is 11, Queen is 12, King is 13 and Ace is 14.")
    print("Your score is how many cards you have. If it gets to 0 you lose!")

result = ""
while result == "":
    print()
    print("Your score:", len(mine))
    print("Computer score:", len(comp))
    go = input("Type 1 to flip your card!! (anything else quits) ")
    if go != "1":
        result = "quit"
    else:
        card1 = mine.pop(0)
        card2 = comp.pop(0)
        pile = [card1, card2]
        print("You got", card1)
        print("The computer got", card2)

        while card1[0] == card2[0] and result == "":
            print("OMG its a tie, time for WAR!!!")
            if len(mine) < 4 or len(comp) < 4:
                print("Uh oh, somebody doesnt have enough cards for a war")
                if len(mine) > len(comp):
                    result = "win"
                elif len(mine) < len(comp):
                    result = "lose"
                else:
                    result = "tie"
                break
            print("1... 2... 3... flip!")
            pile = pile + [mine.pop(0), mine.pop(0), mine.pop(0)]
            pile = pile + [comp.pop(0), comp.pop(0), comp.pop(0)]
            card1 = mine.pop(0)
            card2 = comp.pop(0)
            pile.append(card1)
            pile.append(card2)
            print("You got", card1)
            print("The computer got", card2)

        random.shuffle(pile) #my game went forever without this
        if faces.index(card1[0]) > faces.index(card2[0]):
            print(random.choice(["Yay!", "Nice one!", "Woohoo!"]), "You win this round")
            mine = mine + pile
        if faces.index(card1[0]) < faces.index(card2[0]):
            print(random.choice(["Aww.", "Ouch.", "Darn."]), "The computer wins this round")
            comp = comp + pile
        if result == "" and len(mine) == 0:
            result = "lose"
        if result == "" and len(comp) == 0:
            result = "win"

print()
if result == "win":
    print("CONGRATS", name + ", you beat the computer!!!")
elif result == "lose":
    print("Sorry", name + ", you lost. The computer is the champion :(")
elif result == "tie":
    print("Wow nobody wins, its a draw")
else:
    print("Ok bye", name + "!")
for i in range(10):
    print("*" * 20)
