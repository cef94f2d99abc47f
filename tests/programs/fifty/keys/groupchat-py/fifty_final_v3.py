"""
name: Juniper Okkervane
date: oct 13 2025
class: CS 110 section 7
description: fifty but its a group chat and a bot rolls for you
"""
from collections import deque
from random import choice, randint

minutes = 21 * 60 + 3  # pretend clock, the chat starts at 21:03
DRY = ["oof", "not even close bestie", "skill issue tbh", "0/10 would not roll like that again",
       "its giving nothing", "my phone is on 4% pls hurry"]


def bot(text):
    print(f"[{minutes // 60 % 24:02}:{minutes % 60:02}] dicebot: {text}")


def keycap(face):
    return str(face) + "\ufe0f\u20e3"


bot("hiii welcome to fifty 🎲 u take turns rolling two dice and only doubles count")
bot("double 6 is 25 pts, double 3 resets u to 0 💀, other doubles are 5. first to 50 wins, quitting = losing")
friends = deque()
for which in ("first", "second"):
    handle = "@" + (input(f"type a username for the {which} player: ").strip().replace(" ", "_") or which)
    if friends and friends[0]["handle"] == handle:
        handle += "_alt"
    friends.append({"handle": handle, "pts": 0, "dry": 0})
    print(f"      -- {handle} joined the chat --")

while True:
    me, other = friends
    message = input(f"\n{me['handle']} ur up, send /roll to roll or /leave to quit > ").strip().lower()
    minutes += 1
    if message == "/leave":
        print(f"      -- {me['handle']} left the chat --")
        bot(f"wow ok. {other['handle']} wins by default i guess 👑")
        break
    if message != "/roll":
        bot("idk what that means")
        continue

    left, right = randint(1, 6), randint(1, 6)
    bot(f"{me['handle']} got {keycap(left)} {keycap(right)}")
    me["dry"] = 0 if left == right else me["dry"] + 1
    if left != right:
        bot(f"thats {me['dry']} misses in a row btw" if me["dry"] % 5 == 0 else choice(DRY))
    elif left == 3:
        bot(f"NOOO 💀 rip to ur {me['pts']} pts")
        me["pts"] = 0
    else:
        gain = 25 if left == 6 else 5
        me["pts"] += gain
        bot(f"twinsies!! +{gain} " + "🔥" * (gain // 5))

    # whoever is ahead goes first in the pinned message
    top, bottom = sorted(friends, key=lambda friend: -friend["pts"])
    bot(f"📌 {top['handle']} ({top['pts']} pts) {'tied w' if top['pts'] == bottom['pts'] else 'ahead of'} "
        f"{bottom['handle']} ({bottom['pts']} pts)")

    if me["pts"] >= 50:
        bot(f"CONGRATS {me['handle']} 🎉 u won w {me['pts']} pts")
        bot(f"{other['handle']} its ok ur still a winner to me")
        break
    friends.rotate()

for _ in range(10):
    print("*" * 20)
print("seen by 2")
