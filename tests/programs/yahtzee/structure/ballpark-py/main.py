"""Yahtzee Night Baseball: 13 innings, VISITORS against HOME, and points are runs."""
import random
import re
from dataclasses import dataclass, field

import booth

PLAYS = {1: "Ones", 2: "Twos", 3: "Threes", 4: "Fours", 5: "Fives", 6: "Sixes", 10: "3 of a kind",
         11: "4 of a kind", 12: "Full house", 13: "Sm straight", 14: "Lg straight", 15: "Yahtzee", 16: "Chance"}


@dataclass
class Team:
    name: str
    card: dict = field(default_factory=dict)
    innings: list = field(default_factory=list)

    @property
    def runs(self):
        return sum(self.innings)


def swing():
    return int(random.random() * 6) + 1


def runs_for(play, dice):
    shape = sorted((dice.count(f) for f in set(dice)), reverse=True)
    middle = sorted(dice)[2]  # three or more alike always cover the middle
    if play <= 6:
        return sum(f for f in dice if f == play)
    if play in (10, 11):
        return middle * shape[0] if shape[0] >= play - 7 else 0
    if play == 12:
        return 25 if shape in ([3, 2], [5]) else 0
    if play == 13:
        return 30 if any(all(f + k in dice for k in range(4)) for f in dice) else 0
    if play == 14:
        return 40 if sorted(dice) in ([1, 2, 3, 4, 5], [2, 3, 4, 5, 6]) else 0
    if play == 15:
        return 50 if shape == [5] else 0
    return sum(dice)


def at_bat(team):
    dice = [swing() for _ in range(5)]
    booth.lineup(dice)
    reply = input("Skipper, which slots get a pinch hitter (reroll)? e.g. 2 4, or 0 to stand pat: ")
    subs = sorted({int(c) - 1 for c in re.findall("[1-5]", reply)})
    if subs:
        dice = [swing() if i in subs else f for i, f in enumerate(dice)]
        booth.say("Fresh bats off the bench!")
        booth.lineup(dice)
        last = []
        for i in subs:
            while (sign := input(f"Slot #{i + 1} (has a {dice[i]}): 1 = swing again, 0 = hold: ").strip()) not in ("0", "1"):
                booth.say("He missed the sign.")
            if sign == "1":
                last.append(i)
        for i in last:
            dice[i] = swing()
        booth.say("And here's how they finish.")
        booth.lineup(dice)
    cells = [f"[{p:>2}] {n:<12}{'used' if p in team.card else str(runs_for(p, dice)) + ' R':>5}" for p, n in PLAYS.items()]
    cells += ["[17] Yahtzee bonus", "[19] Skip (rain delay)"]
    for row in range(0, 15, 3):
        print("   ".join(c.ljust(22) for c in cells[row:row + 3]))
    while True:
        call = input("Call the play (code in brackets): ").strip()
        play = int(call) if call.isdecimal() else 0
        if play == 19:
            return 0
        if play == 17 and team.card.get(15) == 50 and len(set(dice)) == 1:
            return 100
        if play in PLAYS and play not in team.card:
            team.card[play] = runs_for(play, dice)
            return team.card[play]
        booth.say("FOUL BALL! That play isn't available, try another.")


def main():
    away, home = Team("VISITORS"), Team("HOME")
    booth.say("Good evening and welcome to Yahtzee Night Baseball on 1350 AM!")
    for inning in range(1, 14):
        th = {1: "st", 2: "nd", 3: "rd"}.get(inning, "th")
        for half, team in (("Top", away), ("Bottom", home)):
            print()
            if inning == 7 and team is home:
                input("Seventh-inning stretch! Stand up, then press Enter. ")
            booth.say(f"{half} of the {inning}{th}, {team.name} at the plate.")
            booth.chatter()
            runs = at_bat(team)
            team.innings.append(runs)
            booth.say(f"{team.name} bring in {runs}!" if runs else f"A goose egg for {team.name}.")
            booth.line_score([away, home])
    booth.say(f"That's the ballgame. Your final: VISITORS {away.runs}, HOME {home.runs}.")
    if away.runs == home.runs:
        booth.say("Called for darkness, it's a tie.")
    else:
        best, rest = (away, home) if away.runs > home.runs else (home, away)
        booth.say(f"{best.name} win it, {best.runs}-{rest.runs}, and {rest.name} will want that one back.")
    booth.say("Stay in your seats for the fireworks, and drive home safe.")
    booth.fireworks()


if __name__ == "__main__":
    main()
