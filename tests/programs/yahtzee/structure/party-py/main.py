# main.py by Alex Pretend (CSCI 1100)
# Yahtzee party for up to four friends!
import random
import sys
import scoring

FACES = " ⚀⚁⚂⚃⚄⚅"


def goodbye():
    print("Thanks for playing! 🎲")
    for i in range(10):
        print("*" * 20)
    sys.exit()


def ask(question):
    reply = input(question + "\n> ").strip().lower()
    if reply == "quit":
        goodbye()
    return reply


def show(dice):
    print("On the table:  " + "  ".join(FACES[d] for d in dice))


def roll_phase():
    dice = random.choices(range(1, 7), k=5)
    show(dice)
    while True:
        words = ask("Which ones should I toss again? Give positions 1-5 with spaces, or just hit Enter to stay.").split()
        if words == ["0"]:
            words = []
        if set(words) <= set("12345"):
            break
        print("Hmm, I didn't get that.")
    spots = sorted(set(map(int, words)))
    if spots:
        for spot in spots:
            dice[spot - 1] = random.randint(1, 6)
        show(dice)
        for spot in spots:
            reply = None
            while reply not in ("0", "1"):
                reply = ask(f"One last toss for position {spot}? 1 means toss, 0 means keep.")
            if reply == "1":
                dice[spot - 1] = random.randint(1, 6)
        show(dice)
    return dice


def score_phase(player, dice):
    print("Your open boxes:")
    for code, name in scoring.NAMES.items():
        if code not in player["used"]:
            print(f"   {name} ({code})")
    print("   Yahtzee Bonus (17)\n   Skip (19)")
    while True:
        reply = ask("Where do you want to score? Type the code in brackets.")
        code = int(reply) if reply.isdecimal() else 0
        if code == 19:
            print("Skipping, no worries.")
            return
        if code == 17:
            if 15 in player["used"] and len(set(dice)) == 1:
                player["total"] += 100
                return
            print("Nice try, but you haven't earned that!")
        elif code not in scoring.NAMES:
            print("That's not one of the codes.")
        elif code in player["used"]:
            print("You filled that one already.")
        elif scoring.score(code, dice) is None:
            print("Your dice don't fit there. Pick another box, or skip.")
        else:
            player["used"].add(code)
            player["total"] += scoring.score(code, dice)
            return


print("🎲 YAHTZEE PARTY 🎲  (type quit whenever you like)")
count = ""
while count not in ("1", "2", "3", "4"):
    count = ask("How many people are playing? Type a number from 1 to 4.")
players = [{"name": f"Player {n + 1}", "total": 0, "used": set()} for n in range(int(count))]

for turns_left in range(13, 0, -1):
    for player in players:
        print(f"\nYou're up, {player['name']}! Turns left: {turns_left}")
        score_phase(player, roll_phase())
        print(f"That puts {player['name']} at {player['total']} points overall.")

print("\nThat's the game! Final leaderboard:")
for place, player in enumerate(sorted(players, key=lambda p: -p["total"]), 1):
    print(f"{place}. {player['name']} with {player['total']} points")
goodbye()
