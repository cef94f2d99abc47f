"""
Name: Isolde Fernwhistle
Date: October 10
Class: CS 1 for Humanities, section 4
Description: Fifty, told as a novel. My writing professor says to spell out numbers.
"""
import random, sys, textwrap, time

SMALL = "zero one two three four five six".split()
TENS = ["", "ten", "twenty", "thirty", "forty", "fifty", "sixty", "seventy"]
WEATHER = ["Rain worried at the shutters.", "Somewhere, an owl cleared its throat.",
           "The candle leaned in to watch.", "For a second, no one breathed."]


def spell(n):
    if n < 10:
        return SMALL[n]
    if n == 15:
        return "fifteen"
    return TENS[n // 10] + ("-five" if n % 10 else "")


def narrate(passage):
    # typewriter effect
    for letter in textwrap.fill(passage, 72) + "\n\n":
        sys.stdout.write(letter)
        sys.stdout.flush()
        time.sleep(0.004)


def prologue():
    narrate("PROLOGUE. The Witch and the Hermit met to play Fifty. Each in turn would roll two dice, "
            "and only doubles had any magic. Double sixes would bring twenty-five moonstones; double "
            "threes would take all the roller had; any other double would bring five. Whoever first "
            "held fifty would win, and whoever quit would lose.")


def story():
    stones = {"Witch": 0, "Hermit": 0}
    hero, foe = "Witch", "Hermit"
    while True:
        deed = input(f"What does the {hero} do? (write 'cast' to roll, or 'flee' to quit) ").strip().lower()
        if deed == "flee":
            narrate(f"The {hero} fled into the night, and so it was the {foe} who won, "
                    "though there was nobody left to tell.")
            return
        if deed != "cast":
            narrate("But that is not how the story goes.")
            continue
        bone, twin = random.choices(range(1, 7), k=2)
        page = random.choice(WEATHER) + f" The {hero} let the dice fall, and they showed "
        if bone != twin:
            page += f"a {SMALL[bone]} and a {SMALL[twin]}. Nothing stirred."
        else:
            page += "a pair of " + SMALL[bone] + ("es." if bone == 6 else "s.")
            if bone == 3:
                stones[hero] = 0
                page += " The curse woke, and a purse was emptied."
            else:
                stones[hero] += 25 if bone == 6 else 5
                page += " Moonlight hardened on the table."
        narrate(page)
        narrate(f"Now the Witch had {spell(stones['Witch'])} moonstones, and the Hermit had {spell(stones['Hermit'])} moonstones.")
        if stones[hero] >= 50:
            narrate(f"EPILOGUE. The {foe} bowed low. \"Congratulations,\" whispered the trees, for the "
                    f"{hero} had won, with {spell(stones[hero])} moonstones.")
            return
        hero, foe = foe, hero


prologue()
story()
print("THE END".center(20))
print(("*" * 20 + "\n") * 10)
