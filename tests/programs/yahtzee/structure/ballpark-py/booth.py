"""Everything the radio announcer says."""
import random
import sys
import time

CHATTER = ["Crowd of 31,406 on hand tonight.", "Wind blowing out to left at 12 miles an hour.",
           "Hot dogs are 2 for 1 in section 114.", "You can't teach a wrist like that, folks."]


def say(text):
    for word in ("ON AIR: " + text).split():
        sys.stdout.write(word + " ")
        sys.stdout.flush()
        time.sleep(0.005)
    print()


def chatter():
    say(random.choice(CHATTER))


def lineup(dice):
    for slot, face in enumerate(dice, 1):
        print(f"      batting #{slot} ...... {face}")


def line_score(teams):
    print("┌──────────" + "────" * 13 + "┬─────┐")
    print("│          " + "".join(f"{i:>4}" for i in range(1, 14)) + "│   R │")
    for t in teams:
        cells = "".join(f"{r:>4}" for r in t.innings).ljust(52)
        print(f"│ {t.name:<9}{cells}│{t.runs:>4} │")
    print("└──────────" + "────" * 13 + "┴─────┘")


def fireworks():
    print("\n".join(["*" * 20] * 10))
