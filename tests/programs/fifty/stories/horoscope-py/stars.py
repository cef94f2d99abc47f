"""
Student Six / 9 March 2025 / COMP 110 section 3
Fifty, told as a horoscope. The Sun plays the Moon.
"""
import itertools
import os
import random
import time

FACES = "⚀⚁⚂⚃⚄⚅"
OMENS = ["Mercury is in retrograde.", "Avoid signing anything today.",
         "Venus lingers in your 7th house.", "A tall stranger wins your trust.",
         "You are about to lose a sock.", "Your lucky colour is beige.",
         "Two paths lie before you. Both are uphill."]
light = {"☀ Sun": 0, "☾ Moon": 0}


def whisper(words):
    for letter in words:
        print(letter, end="", flush=True)
        time.sleep(0.004)
    print()


def destiny():
    """Play until fate picks somebody."""
    for seeker, other in itertools.cycle(itertools.permutations(light)):
        answer = None
        while answer not in ("", "farewell"):
            answer = input(f"{seeker}, press Enter to cast the dice, or write 'farewell' to quit ✧ ").strip().lower()
        if answer:
            whisper(f"{seeker} slips below the horizon.")
            whisper(f"The sky belongs to {other}, who wins.")
            return
        os.system("cls" if os.name == "nt" else "clear")
        cast = random.choice(FACES) + " " + random.choice(FACES)
        print(f"✦ · ✦ · ✦   {seeker} casts  {cast}   ✦ · ✦ · ✦")
        if cast == "⚂ ⚂":
            whisper("An eclipse. All your light is gone.")
            light[seeker] = 0
        elif cast == "⚅ ⚅":
            whisper("A grand conjunction!")
            light[seeker] += 25
        elif cast[0] == cast[-1]:
            whisper("The twins smile on you.")
            light[seeker] += 5
        else:
            whisper(random.choice(OMENS))
        for body, points in light.items():
            print(f"   {body} shines with {points} starlight ({points * 2}% of destiny)")
        if light[seeker] >= 50:
            whisper(f"It was always written. Congratulations, {seeker}: victory is yours with {light[seeker]} starlight.")
            whisper(f"Do not grieve, {other}. Saturn returns in 29 years.")
            return


whisper("Welcome, seekers. The Sun rises first, then the Moon, and each casts two dice.")
whisper("Twin faces bring five starlight points. Twin sixes bring twenty-five.")
whisper("Twin threes take all you have. Gather fifty to win; depart early and you lose.")
input("Breathe in, and press Enter when you feel ready ✧ ")
destiny()
print("\nTonight's sky:")
print("\n".join(["*" * 20] * 10))
