# Nama: Sekar Wulanjingga
# Tanggal: 8 April
# Dasar Pemrograman, kelas C
# Permainan Lima Puluh: Kakak dan Adik berebut martabak terakhir.
import os
import random

TITIK = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 1, 2, 6, 7, 8)}
dadu = [1, 2, 3, 4, 5, 6]
# satu kerupuk di toples bernilai 5 poin
toples = {"Kakak": [], "Adik": []}


def poin(nama):
    return len(toples[nama]) * 5


def kocok():
    random.shuffle(dadu)
    return dadu[0]


def gambar(judul, mata):
    print(judul)
    print("┌───────┐")
    for baris in (0, 3, 6):
        print("│", *["●" if baris + k in TITIK[mata] else " " for k in range(3)], "│")
    print("└───────┘")


def giliran(aku, kamu):
    print("\nGiliran", aku, "nih~")
    print("  ketik k  -> kocok dadu")
    print("  ketik m  -> menyerah")
    pilih = input(">>> ").strip().lower()
    if pilih == "m":
        print("Yaah,", aku, "menyerah. Pemenangnya", kamu, "🎉")
        return
    if pilih != "k":
        print("Salah ketik wkwk")
        return giliran(aku, kamu)
    os.system("cls" if os.name == "nt" else "clear")
    kiri = kocok()
    kanan = kocok()
    gambar("Dadu kiri:", kiri)
    gambar("Dadu kanan:", kanan)
    if kiri != kanan:
        print(random.choice(["Zonk.", "Belum rezeki.", "Sabar ya...", "Hampir! (bohong)"]))
    elif kiri == 3:
        print("Aduh, toplesnya tumpah!")
        toples[aku].clear()
    else:
        print("Mantap, kembar!")
        toples[aku] += ["🍘"] * (5 if kiri == 6 else 1)
    for nama in toples:
        print(f"Skor {nama:<5} : {poin(nama):02d}", "".join(toples[nama]))
    if poin(aku) >= 50:
        print(f"\nSelamat {aku}!! Kamu menang dengan {poin(aku)} poin 🎉 {kamu} cuci piring.")
        return
    giliran(kamu, aku)


import sys
sys.setrecursionlimit(20000)
print("=== LIMA PULUH: REBUTAN MARTABAK ===")
print("Kakak (pemain 1) dan Adik (pemain 2) bergantian mengocok dua dadu.")
print("Kembar 6 dapat 25 poin, kembar 3 poinmu jadi 0, kembar lain dapat 5 poin.")
print("Yang duluan sampai 50 menang. Menyerah berarti kalah.")
lagi = "y"
while lagi == "y":
    toples = {"Kakak": [], "Adik": []}
    giliran("Kakak", "Adik")
    print("\n".join(["*" * 20] * 10))
    lagi = input("Main lagi? (y = ya, t = tidak) ").strip().lower()
