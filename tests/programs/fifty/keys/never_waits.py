import random
print("Fifty: two players roll two dice in turn. Doubles score points and the first to 50 wins.")
s = [0, 0]
p = 0
while max(s) < 50:
    a, b = random.randint(1, 6), random.randint(1, 6)
    if a == b:
        s[p] = 0 if a == 3 else s[p] + (25 if a == 6 else 5)
    print("Player %d: %d & %d -> %d:%d" % (p + 1, a, b, s[0], s[1]))
    p = 1 - p
print("Player %d wins with %d" % (2 - p, max(s)))
print(("*" * 20 + "\n") * 10)
