"""A Most Uncivil War: a novel in as many chapters as it takes.

I am an English major. The style guide says to spell out numbers, so I did.
"""
import random
import textwrap

small = ("no one two three four five six seven eight nine ten eleven twelve thirteen "
         "fourteen fifteen sixteen seventeen eighteen nineteen").split()
tens = ["", "", "twenty", "thirty", "forty", "fifty"]
precedence = ["deuce", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
              "knave", "queen", "king", "ace"]
verbs = ["laid down", "produced", "ventured", "revealed, with a sigh,", "put forward"]
asides = ["The clock ticked.", "Rain beat upon the casement.", "The spaniel slept on.",
          "No one spoke of the will.", "The tea had gone quite cold.", ""]


def spell(n):
    if n < 20:
        return small[n]
    if n % 10 == 0:
        return tens[n // 10]
    return tens[n // 10] + "-" + small[n % 10]


def cards(n):
    return spell(n) + (" card" if n == 1 else " cards")


def roman(n):
    out = ""
    for worth, mark in [(1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"),
                        (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")]:
        while n >= worth:
            out, n = out + mark, n - worth
    return out


def narrate(words):
    print(textwrap.fill(words, 76, initial_indent="    ", break_on_hyphens=False))


def standing(card):
    return precedence.index(card.split()[1])


pack = []
for suit in ["hearts", "spades", "diamonds", "clubs"]:
    for rank in precedence:
        pack.append("the " + rank + " of " + suit)
duchess = []
while len(duchess) < 26:
    chosen = random.choice(pack)
    pack.remove(chosen)
    duchess.append(chosen)
vicar = pack
random.shuffle(vicar)

narrate("It being too wet to walk, the Duchess and the Vicar divided a pack between them and sat down to War.")
chapter = 0
stalemate = False
while duchess and vicar:
    if input("\nDear reader, enter 1 to turn the page, or aught else to close the book: ") != "1":
        narrate("Here the manuscript breaks off, and we shall never know who won.")
        break
    chapter += 1
    print("\n" + ("CHAPTER " + roman(chapter)).center(76))
    baize = []
    while True:
        hers, his = duchess.pop(0), vicar.pop(0)
        baize += [hers, his]
        narrate(f"The Duchess {random.choice(verbs)} {hers}; the Vicar {random.choice(verbs)} {his}.")
        if standing(hers) != standing(his):
            her_trick = standing(hers) > standing(his)
            break
        narrate('"Then it is war," said she.')
        if not duchess or not vicar:
            narrate("But an empty hand cannot go to war.")
            stalemate = not duchess and not vicar
            her_trick = bool(duchess)
            break
        # whoever is short keeps the last card back to show
        a, b = min(3, len(duchess) - 1), min(3, len(vicar) - 1)
        baize += duchess[:a] + vicar[:b]
        duchess, vicar = duchess[a:], vicar[b:]
        narrate(f"She placed {cards(a)} face down, and he {spell(b)}.")
    if stalemate:
        narrate("Neither had a card left, and the game was declared a draw.")
        break
    random.shuffle(baize)
    if her_trick:
        duchess.extend(baize)
        narrate(f"The trick fell to the Duchess. {random.choice(asides)}")
    else:
        vicar.extend(baize)
        narrate(f"The trick fell to the Vicar. {random.choice(asides)}")
    narrate(f"The Duchess now held {cards(len(duchess))}, and the Vicar {cards(len(vicar))}.")
else:
    victor, ruined = ("Duchess", "Vicar") if duchess else ("Vicar", "Duchess")
    print("\n" + "EPILOGUE".center(76))
    narrate(f"Thus the {victor} won the game, and spoke of little else that winter. The {ruined}, "
            "being entirely ruined, removed to the seaside and took up ferns.")

for line in range(10):
    print(("*" * 20).center(76))
print("FINIS".center(76))
