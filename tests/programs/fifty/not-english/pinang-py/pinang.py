# Nama: Mahasiswa Tujuh   Tanggal: 10 Maret 2025
# Kelas: Dasar Pemrograman, seksi C
# Permainan Fifty bertema lomba panjat pinang.
from random import randrange, choice


class Menang(Exception):
    pass


class Menyerah(Exception):
    pass


REGU = ["Merah", "Putih"]
riwayat = []  # isinya (regu, dadu, dadu)


def tinggi(regu):
    # skor selalu dihitung ulang dari riwayat
    poin = 0
    for siapa, a, b in riwayat:
        if siapa == regu and a == b:
            poin = {3: 0, 6: poin + 25}.get(a, poin + 5)
    return poin


def tanya(regu):
    print(f"\nGiliran Regu {regu}")
    print("  1) Menyerah")
    print("  2) Lempar dadu")
    pilihan = input("Ketik 1 atau 2: ").strip()
    if pilihan == "1":
        raise Menyerah(regu)
    if pilihan != "2":
        print("Pilihan tidak ada, kak.")
        tanya(regu)


def panjat(regu):
    tanya(regu)
    sebelum = tinggi(regu)
    a, b = randrange(6) + 1, randrange(6) + 1
    riwayat.append((regu, a, b))
    print("Dadu kiri  :", "●" * a)
    print("Dadu kanan :", "●" * b)
    if a != b:
        print(choice(["Licin sekali!", "Penonton bersorak, tapi belum naik.", "Istirahat, minum es teh."]))
    elif a == 3:
        print("Aduh, merosot sampai tanah!")
    else:
        print(f"Kembar! Naik dari {sebelum} ke {tinggi(regu)}.")
    print("Skor: Merah", tinggi("Merah"), "-", tinggi("Putih"), "Putih")
    if tinggi(regu) >= 50:
        raise Menang(regu)


print("LOMBA PANJAT PINANG 17 AGUSTUS")
print("Regu Merah dan Regu Putih bergantian melempar dua dadu.")
print("Kembar 6 = 25 poin, kembar 3 = kembali ke 0, kembar lain = 5 poin.")
print("Yang pertama mencapai 50 menang. Yang menyerah kalah.")
try:
    while True:
        for regu in REGU:
            panjat(regu)
except Menang as hasil:
    juara = str(hasil)
    print(f"\nSelamat! Regu {juara} menang dengan skor akhir {tinggi(juara)}!")
    print("Hadiahnya:", choice(["sepeda", "kipas angin", "2 dus mi instan"]))
except Menyerah as hasil:
    juara = REGU[1 - REGU.index(str(hasil))]
    print(f"\nRegu {hasil} menyerah. Pemenangnya Regu {juara}!")
print("Jumlah lemparan:", len(riwayat))
for baris in range(10):
    print("*" * 20)
