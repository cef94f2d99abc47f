"""War, as heard on the radio. It is a script for reading aloud, so numbers are spelled out."""
import random
import textwrap
from collections import deque
from enum import IntEnum

Rank = IntEnum("Rank", "two three four five six seven eight nine ten jack queen king ace", start=2)
SMALL = ("zero one two three four five six seven eight nine ten eleven twelve thirteen "
         "fourteen fifteen sixteen seventeen eighteen nineteen").split()
TENS = {2: "twenty", 3: "thirty", 4: "forty", 5: "fifty"}


def spell(n):
    if n < 20:
        return SMALL[n]
    return TENS[n // 10] + ("-" + SMALL[n % 10] if n % 10 else "")


def say(text, voice="BOOTH"):
    print(textwrap.fill(text, 72, initial_indent=voice + ": ", subsequent_indent=" " * 7, break_on_hyphens=False))


class Side(deque):
    name = ""

    def flip(self, pitch):
        pitch.append(self.popleft())
        rank, suit = pitch[-1]
        return rank, f"the {rank.name} of {suit}"


def match(home, away):
    """Yields after each turn but the last."""
    while True:
        pitch = []
        while True:
            h, h_words = home.flip(pitch)
            a, a_words = away.flip(pitch)
            say(f"{home.name} {random.choice(['lead with', 'put up', 'send out'])} {h_words}, and "
                f"{away.name} {random.choice(['answer with', 'reply with', 'find'])} {a_words}.")
            if h != a or not home or not away:
                break
            say("All square! It's war! Face-down cards going in now...")
            for side in home, away:
                for _ in range(min(3, len(side) - 1)):
                    pitch.append(side.popleft())
        if h == a:
            say("It's a tie, and there is nobody left on the bench!")
            if not home and not away:
                say("The match is drawn. Extraordinary.")
                return
            top = home if home else away
        else:
            top = home if h > a else away
        top.extend(random.sample(pitch, len(pitch)))
        say(f"That's {spell(len(pitch))} cards to {top.name}.")
        if random.random() < 0.3:
            say(random.choice(["It's a game of two halves.", "They gave a hundred and ten percent there.",
                               "You can't coach that.", "In my day we played with wet cards."]), "GUEST")
        say(f"So the score is {home.name} {spell(len(home))}, {away.name} {spell(len(away))}.")
        if not home or not away:
            other = away if top is home else home
            say(f"And there's the whistle! Heartbreak for {other.name}, who fought so hard, "
                f"but {top.name} are the champions!")
            return
        yield True


def main():
    deck = [(r, s) for s in ("clubs", "diamonds", "hearts", "spades") for r in Rank]
    random.shuffle(deck)
    home, away = Side(deck[:26]), Side(deck[26:])
    home.name, away.name = "Rovers", "Wanderers"
    say("Good afternoon from a rainy kitchen table, where Rovers meet Wanderers in the War cup final.")
    game = match(home, away)
    while True:
        if input("\n<< 1 to keep listening, any other key to switch off >> ") != "1":
            say("We return you now to the shipping forecast.")
            break
        if not next(game, False):
            break
    print("\n".join(["*" * 20] * 10))


main()
