# Kości na peronie, czyli Yahtzee dla czekających na pociąg.
import os, random
from collections import Counter

OCZKA = {1: "   | o |   ", 2: "o  |   |  o", 3: "o  | o |  o", 4: "o o|   |o o", 5: "o o| o |o o", 6: "o o|o o|o o"}
POLA = "1:Jedynki 2:Dwójki 3:Trójki 4:Czwórki 5:Piątki 6:Szóstki 10:Trzy_takie 11:Kareta 12:Ful 13:Mały_strit 14:Duży_strit 15:Generał 16:Szansa"
POLA = dict(p.replace("_", " ").split(":") for p in POLA.split())
historia = Counter()

def rzut():
    x = random.choice([1, 2, 3, 4, 5, 6])
    historia[x] += 1
    return x

def wagony():
    print("  ".join([".-------."] * 5))
    for w in range(3):
        print("==".join("| " + " ".join(OCZKA[k[n]].split("|")[w]) + " |" for n in k) if w == 1 else
              "  ".join("| " + " ".join(OCZKA[k[n]].split("|")[w]) + " |" for n in k))
    print("  ".join(["'-------'"] * 5))
    print("  ".join(" wagon %d " % n for n in k))

def ile(kod):
    c = Counter(k.values())
    oczko, razy = c.most_common(1)[0]
    napis = "".join(map(str, sorted(c)))
    if len(kod) == 1: return int(kod) * c[int(kod)]
    if kod == "10" and razy >= 3: return oczko * razy
    if kod == "11" and razy >= 4: return oczko * razy
    if kod == "12" and sorted(c.values()) in ([2, 3], [5]): return 25
    if kod == "13" and ("1234" in napis or "2345" in napis or "3456" in napis): return 30
    if kod == "14" and razy == 1: return 40
    if kod == "15" and razy == 5: return 50
    if kod == "16": return sum(k.values())
    return 0

while True:
    print("KOŚCI NA PERONIE\n 1) Graj\n 2) Zasady")
    m = input("Wybierz 1 lub 2: ").strip()
    if m == "1": break
    if m == "2": print("13 kolejek. Rzucasz, przerzucasz, wybierasz pole. Kod 19 zaczyna kolejkę od nowa.")
os.system("cls" if os.name == "nt" else "clear")
bilety = [{}, {}]
premie = [0, 0]
suma = lambda g: sum(bilety[g].values()) + premie[g]
t = 0
while t < 26:
    g = t % 2
    print("\nPasażer nr %d, stacja %d z 13. Opóźnienie: %d min." % (g, t // 2 + 1, random.randrange(5, 95, 5)))
    k = {n: rzut() for n in range(1, 6)}
    wagony()
    odp = input("Które kości przerzucić? Numery wagonów po spacji (Enter = żadne): ").split()
    odczepione = [n for n in k if str(n) in odp]
    if odczepione:
        for n in odczepione: k[n] = rzut()
        wagony()
        o = ""
        while o not in ("0", "1"):
            o = input("Rzucić jeszcze raz kośćmi %s? 1 - tak, 0 - nie: " % odczepione).strip()
        if o == "1":
            k.update({n: rzut() for n in odczepione})
            wagony()
    for kod in POLA:
        print(kod.rjust(3), POLA[kod].ljust(14, "."), "skasowane (%d)" % bilety[g][kod] if kod in bilety[g] else "wolne")
    print(" 17 Premia za generała\n 19 Pomiń")
    while True:
        kod = input("Podaj kod pola: ").strip()
        if kod == "19":
            print("Pociąg odwołany, zaczynasz kolejkę od nowa.")
        elif kod == "17" and bilety[g].get("15") == 50 and ile("15"):
            premie[g] += 100
            t += 1
        elif kod in POLA and kod not in bilety[g]:
            bilety[g][kod] = ile(kod)
            t += 1
        else:
            print("Bilet nieważny, za utrudnienia przepraszamy.")
            continue
        break
    print("Razem: pasażer nr 0 ma %d pkt, pasażer nr 1 ma %d pkt" % (suma(0), suma(1)))

print("\nStacja końcowa, prosimy wysiadać.")
for g in 0, 1: print("Pasażer nr %d: %d pkt (średnio %.1f na kolejkę)" % (g, suma(g), suma(g) / 13))
print("Remis." if suma(0) == suma(1) else "Wygrywa pasażer nr %d!" % (suma(1) > suma(0)))
print("Czy kości były uczciwe?")
for x in range(1, 7): print(x, "#" * (historia[x] // 2), historia[x])
for x in range(10): print("*" * 20)
