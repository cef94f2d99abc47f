import random
print("Fifty! Both players roll two dice each round. Doubles score, and 50 points wins.")
s1 = s2 = 0
def add(s, a, b):
    return s if a != b else 0 if a == 3 else s + 25 if a == 6 else s + 5
while s1 < 50 and s2 < 50:
    input("Press Enter for the next round")
    a, b, c, d = (random.randint(1, 6) for _ in range(4))
    s1, s2 = add(s1, a, b), add(s2, c, d)
    print("Player 1 rolled", a, b)
    print("Player 2 rolled", c, d)
    print("Score:", s1, "-", s2)
print("Player", 1 if s1 >= 50 else 2, "wins with", s1 if s1 >= 50 else s2)
print(("*" * 20 + "\n") * 10)
