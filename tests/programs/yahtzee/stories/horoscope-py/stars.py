# Astro-Yahtzee. Every face is a prime, so a whole throw is one product
# and the boxes are just divisibility tests.
import math
import random
import textwrap
import time

PRIME = dict(zip(range(1, 7), (2, 3, 5, 7, 11, 13)))
ROMAN = "- I II III IV V VI".split()
SIGNS = "Aries Taurus Gemini Cancer Leo Virgo Libra Scorpio Ophiuchus Sagittarius Capricorn Aquarius Pisces".split()
OMENS = ["Mercury is in retrograde, so sign nothing", "a tall stranger will borrow your charger",
         "your lucky colour is beige", "beware of lectures before 9"]
HOUSES = {1: "Ones", 2: "Twos", 3: "Threes", 4: "Fours", 5: "Fives", 6: "Sixes", 10: "Three of a Kind",
          11: "Four of a Kind", 12: "Full House", 13: "Small Straight", 14: "Large Straight",
          15: "Yahtzee", 16: "Chance", 17: "Yahtzee Bonus", 19: "Skip"}


def say(words):
    print(textwrap.fill(words, 70))


def gaze(sky):
    print("The heavens turn", end="")
    for _ in range(3):
        print(".", end="", flush=True)
        time.sleep(0.02)
    print("\n    ☆ " + " ☆ ".join(ROMAN[s] for s in sky) + " ☆")


def fate(house, sky):
    n = math.prod(PRIME[s] for s in sky)

    def power(k):
        return [f for f, p in PRIME.items() if n % p ** k == 0]

    return {
        10: sum(s for s in sky if s in power(3)),
        11: sum(s for s in sky if s in power(4)),
        12: 25 if power(3) and len(power(2)) == 2 else 0,
        13: 30 if any(n % run == 0 for run in (210, 1155, 5005)) else 0,
        14: 40 if n in (2310, 15015) else 0,
        15: 50 if power(5) else 0,
        16: sum(sky),
        17: 100 if power(5) else 0,
    }.get(house, house * sky.count(house))


def reading(body, sign, chart):
    print()
    say(f"The {body} enters {sign}. Today {random.choice(OMENS)}.")
    sky = [random.randint(1, 6) for _ in range(5)]
    gaze(sky)
    wish = input("Which dice shall be cast anew? (places 1 to 5, Enter if content) ")
    moving = [i for i in range(5) if str(i + 1) in wish]
    if moving:
        for i in moving:
            sky[i] = random.randint(1, 6)
        gaze(sky)
        for i in moving:
            answer = ""
            while answer not in ("0", "1"):
                place = ["first", "second", "third", "fourth", "fifth"][i]
                answer = input(f"The {place} die still wanders. 1 casts it again, 0 lets it rest: ").strip()
            if answer == "1":
                sky[i] = random.randint(1, 6)
        gaze(sky)
    taken = [h for h, _ in chart if h < 17]
    say("Open to you are " + "; ".join(f"{v} ({k})" for k, v in HOUSES.items() if k not in taken) + ".")
    while True:
        house = input("Name your house by its number: ").strip()
        house = int(house) if house.isdigit() else 0
        if house not in HOUSES:
            say("No such house is written in the sky.")
        elif house in taken:
            say("That house is occupied.")
        elif house == 17 and not ((15, 50) in chart and fate(17, sky)):
            say("The stars have not aligned for that.")
        else:
            break
    chart.append((house, fate(house, sky)))
    say(f"It was always foretold that by way of {HOUSES[house]} the {body} would gain {chart[-1][1]} stardust, "
        f"and so it shines with {sum(p for _, p in chart)} in all.")


again = "y"
while again.lower().startswith("y"):
    say("ASTRO-YAHTZEE. The Sun and the Moon each pass through thirteen signs (yes, Ophiuchus counts).")
    charts = {"Sun": [], "Moon": []}
    for sign in SIGNS:
        for body in charts:
            reading(body, sign, charts[body])
    sun, moon = (sum(p for _, p in c) for c in charts.values())
    print(f"\nThe year is over.\n  Sun  ... {sun}\n  Moon ... {moon}")
    print("An equinox: nobody wins." if sun == moon else
          "The Sun outshines the Moon." if sun > moon else "The Moon eclipses the Sun.")
    again = input("Live another year? (y/n) ")
print(("*" * 20 + "\n") * 10)
