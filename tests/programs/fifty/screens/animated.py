import random, time
print("Welcome to Fifty. Roll doubles to score: 5 points each, 25 for sixes, threes reset you. 50 wins.")
teams = ["Red", "Blue"]
random.shuffle(teams)
print(teams[0], "was drawn to start.")
total = {"Red": 0, "Blue": 0}
n = 0
while True:
    me, you = teams[n % 2], teams[1 - n % 2]
    n += 1
    if input(f"[turn {n}] {me}: Enter rolls, type q to quit ") == "q":
        if input("Are you sure? (y/n) ") == "y":
            print(you, "is the winner")
            break
        n -= 1
        continue
    for frame in range(7):
        print("\r" + "⚀⚁⚂⚃⚄⚅"[random.randrange(6)], end="")
        time.sleep(0.1)
    dice = sorted([random.randint(1, 6), random.randint(1, 6)])
    print("\rYou got", dice, "which adds up to", sum(dice))
    if dice[0] == dice[1]:
        print(random.choice(["Nice!", "Wow!", "Look at that!", "Doubles!", "Again doubles!"]))
        total[me] = {3: 0, 6: total[me] + 25}.get(dice[0], total[me] + 5)
        input("(press Enter)")
    for team in sorted(total, key=total.get, reverse=True):
        print(f"{team:5} {'#' * (total[team] // 5):10} {total[team]} ({max(50 - total[team], 0)} to go)")
    if total[me] >= 50:
        print("And the winner is...")
        print(me)
        print("Final score", total[me])
        break
for i in range(10):
    print("*" * 20)
