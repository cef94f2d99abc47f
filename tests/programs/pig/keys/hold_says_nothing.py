import random

scores, player = [0, 0], 0
while True:
    print(f"Player {player + 1} to play")
    points = 0
    while True:
        key = input("Enter 'r' for one more roll, and 'h' to hold your points: ")
        while key not in ("r", "h"):
            key = input(f"Player {player + 1}, that is no key. Type r or h: ")
        if key == "h":
            scores[player] += points
            break
        die = random.randint(1, 6)
        if die == 1:
            print("Rolled 1, turn over")
            break
        points += die
        print(f"Rolled {die}. Player {player + 1} score: {scores[player]}, this turn: {points}")
        if scores[player] + points >= 100:
            print(f"Player {player + 1} wins")
            raise SystemExit
    player = 1 - player
