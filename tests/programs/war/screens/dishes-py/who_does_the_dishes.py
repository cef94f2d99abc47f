# Who Does The Dishes: a short story that you can play
# (I am an English major. Numbers under one hundred are spelled out.)
import random
import textwrap
import time

SMALL = ("zero one two three four five six seven eight nine ten eleven twelve thirteen "
         "fourteen fifteen sixteen seventeen eighteen nineteen").split()
TENS = {2: "twenty", 3: "thirty", 4: "forty", 5: "fifty"}
ORDER = SMALL[2:11] + ["jack", "queen", "king", "ace"]


def spell(n):
    if n < 20:
        return SMALL[n]
    return TENS[n // 10] + ("-" + SMALL[n % 10] if n % 10 else "")


def cards(hand):
    return spell(len(hand)) + (" card" if len(hand) == 1 else " cards")


def narrate(words):
    print(textwrap.fill(words, 72, initial_indent="    ", break_on_hyphens=False))


def worth(card):
    return ORDER.index(card.split()[0])


def scene(pile):
    mine, theirs = you.pop(0), roommate.pop(0)
    pile += [mine, theirs]
    narrate("You %s the %s. Your roommate %s the %s." % (
        random.choice(["turn over", "reveal", "slap down"]), mine,
        random.choice(["answers with", "produces", "smugly offers"]), theirs))
    if worth(mine) > worth(theirs):
        you.extend(pile)
        return "You sweep up the pile."
    if worth(mine) < worth(theirs):
        roommate.extend(pile)
        return "Your roommate sweeps up the pile."
    narrate("They match. So it has come to war.")
    time.sleep(0.4)
    if len(you) < 4 or len(roommate) < 4:
        if len(you) == len(roommate):
            del you[:], roommate[:]
            return "Neither of you can afford it."
        poor, rich = sorted([you, roommate], key=len)
        rich.extend(pile + poor)
        poor.clear()
        return "But wars are expensive, and somebody cannot pay."
    for hand in you, roommate:
        pile += hand[:3]
        del hand[:3]
    narrate("Three cards apiece go face down among the crumbs.")
    return scene(pile)


deck = [r + " of " + s for r in ORDER for s in ("hearts", "spades", "clubs", "diamonds")]
random.shuffle(deck)
you, roommate = deck[::2], deck[1::2]

narrate("The sink had been full for nine days when your roommate found the deck of cards. "
        "Whoever ran out, it was agreed, would wash everything.")
input("\n(Press Enter to open the book.) ")
while you and roommate:
    if input("\n(Type 1 to turn the page, or anything else to close the book.) ").strip() != "1":
        narrate("You both remember urgent appointments. The dishes remain, as they always have.")
        break
    print()
    outcome = scene([])
    mood = random.choice(["The tap drips.", "A fork shifts in the sink.", "Nobody blinks.", "The fridge hums."])
    narrate(f"{outcome} {mood} You now hold {cards(you)}, and your roommate holds {cards(roommate)}.")
else:
    print("\nEPILOGUE")
    if you:
        narrate("You have won. Years later you will still speak of it at parties. Your roommate reaches for the sponge.")
    elif roommate:
        narrate("Your roommate has won, and will never let it go. You roll up your sleeves. The water is cold.")
    else:
        narrate("It is a draw. Paper plates are purchased.")
print()
for line in range(10):
    print(("*" * 20).center(72))
print("FIN".center(72))
