# Pax Underhollow / Sep 30 / CS1 sec 9
# fifty, short as i could get it
from random import choices
from itertools import cycle
print("fifty. 2 dice each go. pair +5, ⚅⚅ +25, ⚂⚂ back to 0. first to 50 wins. quit=lose")
pts = dict(X=0, O=0)
for me, you in cycle(["XO", "OX"]):
    if input(f"{me} [enter=roll, bye=quit] ").strip() == "bye":
        print(you, "wins by default"); break
    a, b = choices("⚀⚁⚂⚃⚄⚅", k=2)
    # True counts as 1
    pts[me] = (pts[me] + (a == b) * (5 + 20 * (a == "⚅"))) * (a + b != "⚂⚂")
    print("dice", a, b, "pts", pts)
    if pts[me] > 49:
        print(f"gg {me} ftw, {pts[me]} pts"); break
print(("*" * 20 + "\n") * 10, end="")
