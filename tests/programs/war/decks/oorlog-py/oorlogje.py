# Voorbeeld Student - Programmeren 1, groep D
# Oorlogje tegen de computer, met statistieken
import random

WAARDE = {str(n): n for n in range(2, 11)}
WAARDE.update(Boer=11, Vrouw=12, Heer=13, Aas=14)
kaarten = random.sample([(k, r) for k in ("Harten", "Ruiten", "Klaveren", "Schoppen") for r in WAARDE], 52)
jij, computer = kaarten[::2], kaarten[1::2]
stats = {"rondes": 0, "oorlogen": 0, "grootste pot": 0}


def slag(pot):
    """Speelt een slag; geeft de hand van de winnaar terug, of None bij gelijkspel."""
    a, b = jij.pop(0), computer.pop(0)
    pot += [a, b]
    print(f"Jij: {a[0]} {a[1]}  <->  Computer: {b[0]} {b[1]}")
    if WAARDE[a[1]] != WAARDE[b[1]]:
        return jij if WAARDE[a[1]] > WAARDE[b[1]] else computer
    stats["oorlogen"] += 1
    print("Gelijk, dus OORLOG!")
    if min(len(jij), len(computer)) < 4:
        print("Te weinig kaarten voor een oorlog.")
        if len(jij) == len(computer):
            return None
        kort, lang = sorted((jij, computer), key=len)
        pot += kort
        kort.clear()
        return lang
    print("Allebei drie kaarten dicht.")
    for _ in range(3):
        pot += [jij.pop(0), computer.pop(0)]
    return slag(pot)


print("OORLOGJE - de hoogste kaart wint, de aas is het hoogst")
while jij and computer:
    if input("\nTyp 1 voor de volgende ronde, iets anders om te stoppen: ").strip() != "1":
        print("Gestopt.")
        break
    stats["rondes"] += 1
    pot = []
    winnaar = slag(pot)
    if winnaar is None:
        print("Het spel eindigt in gelijkspel.")
        break
    random.shuffle(pot)
    winnaar.extend(pot)
    stats["grootste pot"] = max(stats["grootste pot"], len(pot))
    print("Jij pakt de slag." if winnaar is jij else "De computer pakt de slag.")
    print(f"Kaarten: jij {len(jij)} ({len(jij) / 52:.0%}), computer {len(computer)} ({len(computer) / 52:.0%})")
    print(" | ".join(f"{naam}: {n}" for naam, n in stats.items()))
else:
    print("Jij hebt het spel gewonnen!" if jij else "De computer heeft het spel gewonnen!")

print("\n".join(["*" * 20] * 10))
