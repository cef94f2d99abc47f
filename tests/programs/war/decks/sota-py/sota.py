# Sota: korttien nimet suomeksi, ja molemmat kädet sekoitetaan joka kierroksella
import random

NIMET = [str(n) for n in range(2, 11)] + ["Sotilas", "Kuningatar", "Kuningas", "Ässä"]
MAAT = ["Pata", "Hertta", "Ruutu", "Risti"]
pakka = [(arvo, maa) for maa in MAAT for arvo in range(13)]
random.shuffle(pakka)
kadet = {"Aino": pakka[:26], "Eero": pakka[26:]}


def kaanna(pelaaja, poyta):
    arvo, maa = kadet[pelaaja].pop(0)
    poyta.append((arvo, maa))
    print(f"{pelaaja}: {NIMET[arvo]} {maa}")
    return arvo


while all(kadet.values()):
    if input("Paina 1 pelataksesi, muu lopettaa: ") != "1":
        break
    poyta = []
    a, e = kaanna("Aino", poyta), kaanna("Eero", poyta)
    while a == e and min(map(len, kadet.values())) >= 4:
        print("Sota!")
        for kasi in kadet.values():
            poyta += [kasi.pop(0) for _ in range(3)]
        a, e = kaanna("Aino", poyta), kaanna("Eero", poyta)
    if a == e:
        break
    voittaja = "Aino" if a > e else "Eero"
    kadet[voittaja] += poyta
    for kasi in kadet.values():
        random.shuffle(kasi)
    print(f"{voittaja} saa kortit. Tilanne: Aino {len(kadet['Aino'])}, Eero {len(kadet['Eero'])}")
if len(kadet["Aino"]) == len(kadet["Eero"]):
    print("Tasapeli")
else:
    print(max(kadet, key=lambda pelaaja: len(kadet[pelaaja])), "on mestari")
print(("*" * 20 + "\n") * 10)
