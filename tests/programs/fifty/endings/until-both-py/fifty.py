import random

print("Throw two dice in turn. Doubles earn 5, sixes earn 25, threes cost everything. Reach 50 to win.")
mine = [0, 0]
seat = 0
while mine[0] < 50 or mine[1] < 50:
    input(f"Player {seat + 1}, press Enter to throw")
    a, b = random.randint(1, 6), random.randint(1, 6)
    print("Thrown:", a, b)
    if a == b:
        mine[seat] = 0 if a == 3 else mine[seat] + (25 if a == 6 else 5)
    print("Player 1:", mine[0], " Player 2:", mine[1])
    seat = 1 - seat
if mine[0] > mine[1]:
    print("Player 1 wins with", mine[0])
else:
    print("Player 2 wins with", mine[1])
for row in range(10):
    print("*" * 20)
