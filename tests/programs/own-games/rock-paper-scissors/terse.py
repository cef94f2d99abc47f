from random import randint

NAMES = {"R": "ROCK", "P": "PAPER", "S": "SCISSORS"}


def get_move():
    m = input("[R]ock [P]aper [S]cissors > ").upper()
    while m not in NAMES:
        m = input("R, P or S only > ").upper()
    return m


def game():
    p = 0
    c = 0
    while True:
        a = get_move()
        b = "RPS"[randint(0, 2)]
        print("CPU:", NAMES[b])
        if a == b:
            print("DRAW")
        elif a + b in ["RS", "PR", "SP"]:
            print("Point to you")
            p = p + 1
        else:
            print("Point to CPU")
            c = c + 1
        print(f"YOU {p} - {c} CPU")
        if p == 3 or c == 3:
            break
    print("GAME OVER")


game()
while input("Again? (y/n) ").lower() == "y":
    game()
