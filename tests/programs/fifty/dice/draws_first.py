from random import random
print("Pięćdziesiąt: gracze na zmianę rzucają dwiema kostkami. Dublet daje 5 punktów, dwie szóstki 25,")
print("a dwie trójki zerują wynik. Kto pierwszy zdobędzie 50 punktów, ten zostaje mistrzem.")
imiona = [input("Kim jest osoba nr 1? "), input("Kim jest osoba nr 2? ")]
wynik = [0, 0]
kto = 0
while True:
    a, b = int(random() * 1000) % 6 + 1, int(random() * 1000) % 6 + 1
    odp = ""
    while odp not in ("g", "k"):
        odp = input(imiona[kto] + " [g - gramy, k - kapitulacja]: ")
    if odp == "k":
        print("Mistrzem zostaje", imiona[1 - kto])
        break
    print("Oczka:", a, b)
    if a == b:
        wynik[kto] = 0 if a == 3 else wynik[kto] + (25 if a == 6 else 5)
    print(imiona[0], wynik[0], ":", wynik[1], imiona[1])
    if wynik[kto] >= 50:
        print("Mistrzem zostaje", imiona[kto], "z wynikiem", wynik[kto])
        break
    kto = 1 - kto
print(("*" * 20 + "\n") * 10)
