"""
Name: Barnaby Oxtoller
Date: 17 January
Class: COMP 101, section D
Fifty, live on the radio, with commentary and full-time statistics.
"""
import random, sys, time
from collections import Counter

WORDS = "nil one two three four five six".split()
FILLER = [
    "They'll be wanting a double six about now, Maureen.",
    "It's a game of two dice at the end of the day.",
    "I haven't seen wrist work like that since 1987.",
    "All 412 fans are on their feet. Mostly for the pies.",
    "You don't win titles with rolls like that.",
    "{them} will be delighted with that one.",
]


class FullTime(Exception):
    """Raised when the match is over, however it ends."""


def say(text):
    # comes out a word at a time like a teleprinter
    for word in text.split():
        sys.stdout.write(word + " ")
        sys.stdout.flush()
        time.sleep(0.01)
    print()


def a_number(n):
    return "a " + WORDS[n]


def attack(us, them):
    order = ""
    while order not in ("y", "yes", "n", "no"):
        order = input("\n%s to play. Roll the dice? (yes to roll, no to forfeit) " % us).lower().strip()
    if order[0] == "n":
        raise FullTime("Extraordinary scenes! %s have walked off, and the match is awarded to %s." % (us, them))
    first, second = random.randrange(6) + 1, random.randrange(6) + 1
    faces.update([first, second])
    if first != second:
        say(random.choice(["%s roll %s and %s.", "Here come %s... it's %s, and %s!", "From %s, %s followed by %s."])
            % (us, a_number(first), a_number(second)))
        say(random.choice(FILLER).format(them=them))
    else:
        say("%s roll a PAIR of %s!" % (us, "sixes" if first == 6 else WORDS[first] + "s"))
        if first == 3:
            say("Oh, that's a disaster. Everything is chalked off.")
            board[us] = 0
        elif first == 6:
            say("WHAT A SCREAMER! Twenty-five points!")
            board[us] += 25
        else:
            say("They all count. Five points.")
            board[us] += 5
    say("Latest score: Rovers %s, Athletic %s." % (board["Rovers"] or "nil", board["Athletic"] or "nil"))
    if board[us] >= 50:
        raise FullTime("There's the whistle! Heartbreak for %s, but congratulations to %s, who win it %d-%d!"
                       % (them, us, board[us], board[them]))


board = {"Rovers": 0, "Athletic": 0}
faces = Counter()
say("Good afternoon and welcome to Fifty: Rovers (player 1) against Athletic (player 2).")
say("For new listeners, the sides roll two dice in turn and the first to 50 wins.")
say("A double is worth 5, double six is worth 25, and double three sends you back to nil.")
input("Press Enter for kick-off. ")
try:
    while True:
        attack("Rovers", "Athletic")
        attack("Athletic", "Rovers")
except FullTime as report:
    print()
    say(str(report))

print("\nMatch statistics")
for face in range(1, 7):
    print("  face %d came up %3d times %s" % (face, faces[face], "|" * faces[face]))
say("Back to the studio for the weather.")
for _ in range(10):
    print("*" * 20)
