import random as r

s = [0, 0, 0]
p = 1
while max(s) < 50:
    k = input(f"P{p} (r)oll or (q)uit? ")
    if k == "q":
        break
    a, b = r.randint(1, 6), r.randint(1, 6)
    if a == b:
        s[p] += 5
        if a == 6:
            s[p] += 20
    print("dice", a, b)
    print("P1:", s[1], "P2:", s[2])
    p = 3 - p
print(f"P{3 - p} wins with {s[3 - p]}")
for i in range(1, 10):
    print("*" * 20)
