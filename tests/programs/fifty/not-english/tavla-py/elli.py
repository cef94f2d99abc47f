# Ad Soyad: Gülendam Zarbükenoğlu
# Tarih: 12.10.2025
# Ders: BİL 101, Şube 3
# Açıklama: Kahvehanede Elli (Fifty) oyunu. Çiftler tavladaki adlarıyla okunur.
import random
import time

YUZLER = "⚀⚁⚂⚃⚄⚅"
CIFTLER = {
    "⚀⚀": ("Hep yek", 5),
    "⚁⚁": ("Dubara", 5),
    "⚃⚃": ("Dört cihar", 5),
    "⚄⚄": ("Dübeş", 5),
    "⚅⚅": ("Düşeş", 25),
}
LAFLAR = ["Zar tutma kardeşim!", "Usta, bize 2 çay!", "Hadi be kemik...", "Bu zarlar bozuk galiba."]


def cetele(puan):
    """Her beş puan için bir demet çizgi."""
    return "||||/ " * (puan // 5)


def el(sira, rakip, puanlar):
    """Bir el oynatır, sonra rakip için kendini çağırır."""
    cevap = ""
    while cevap not in ("at", "pes"):
        cevap = input(f"\nSıra sende {sira}. Zar atmak için 'at', çekilmek için 'pes' yaz: ").strip().lower()
    if cevap == "pes":
        print(f"{sira} pes etti, oyunu {rakip} kazandı.")
        return rakip, sira

    print("Şıkır şıkır", end="")
    for _ in range(3):
        print(".", end="", flush=True)
        time.sleep(0.1)
    zarlar = random.choice(YUZLER) + random.choice(YUZLER)
    print(f" gelen zarlar: {zarlar[0]} {zarlar[1]}")

    if zarlar == "⚂⚂":
        print("Düse! Geçmiş olsun, puanların silindi.")
        puanlar[sira] = 0
    elif zarlar in CIFTLER:
        ad, puan = CIFTLER[zarlar]
        print(f"{ad}! +{puan}")
        puanlar[sira] += puan
    else:
        print(random.choice(LAFLAR))

    for oyuncu, puan in puanlar.items():
        print(f"   {oyuncu:<6}{puan:>3} puan  {cetele(puan)}")

    if puanlar[sira] >= 50:
        print(f"\nTebrikler {sira}! {puanlar[sira]} puanla kazandın.")
        return sira, rakip
    return el(rakip, sira, puanlar)


import sys
sys.setrecursionlimit(20000)  # uzun oyunda hata vermesin

print("ELLİ - kahvehaneye hoş geldiniz")
print("1. oyuncu Beyaz, 2. oyuncu Siyah. Sırayla iki zar atılır, yalnız çiftler sayılır.")
print("6-6 gelirse 25 puan, 3-3 gelirse puanın sıfırlanır, diğer çiftler 5 puan.")
print("50 puana ilk ulaşan kazanır. Pes eden kaybeder.")
input("Başlamak için Enter'a basın...")
kazanan, kaybeden = el("Beyaz", "Siyah", {"Beyaz": 0, "Siyah": 0})
print(f"Çayları {kaybeden} ödüyor.")
print(("*" * 20 + "\n") * 10)
