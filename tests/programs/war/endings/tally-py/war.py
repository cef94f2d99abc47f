# War, with the sizes of the hands kept in variables of their own.
import random

deck = [rank for rank in range(2, 15) for suit in range(4)]
random.shuffle(deck)
east, west = deck[:26], deck[26:]
east_size = west_size = 26


def finish(words):
    print(words)
    print(("*" * 20 + "\n") * 10)
    raise SystemExit


while east_size > 0 and west_size > 0:
    if input("Type 1 for a turn, or another key to quit: ") != "1":
        finish("Goodbye.")
    table = []
    while True:
        one, two = east.pop(0), west.pop(0)
        east_size, west_size = east_size - 1, west_size - 1
        table += [one, two]
        print("Player 1 turns", one)
        print("Player 2 turns", two)
        if one != two:
            break
        print("War!")
        if east_size < 4 or west_size < 4:
            print("Too few cards are left.")
            if east_size == west_size:
                finish("The game is a draw.")
            finish(f"Player {1 if east_size > west_size else 2} wins the game!")
        for _ in range(3):
            table += [east.pop(0), west.pop(0)]
        east_size, west_size = east_size - 3, west_size - 3
    if one > two:
        east += table
        east_size += len(table)
        print("Player 1 takes the cards.")
    else:
        west += table
        west_size += len(table)
        print("Player 2 takes the cards.")
    print(f"Player 1 has {east_size} cards, Player 2 has {west_size} cards.")
finish(f"Player {1 if east_size else 2} wins the game!")
