# Vapurda Yahtzee: 13 iskele, her iskelede birer el. Kaybeden çayları öder.
from random import randint

YESIL, SARI, SON = "\033[92m", "\033[93m", "\033[0m"
iskeleler = "Eminönü Karaköy Kabataş Beşiktaş Ortaköy Üsküdar Kuzguncuk Beylerbeyi Çengelköy Bebek Kanlıca Emirgan Sarıyer".split()
tavla = ["", "yek", "dü", "se", "cihar", "penç", "şeş"]
oyuncular = []
for yer in ("Cam kenarındaki", "Koridordaki"):
    ad = input(yer + " yolcunun adı: ").strip() or yer
    oyuncular.append({"ad": ad, "puan": 0, "dolu": "", "yahtzee": False})

print("Kutular: 1-6 birler..altılar, 10 üçlü, 11 dörtlü, 12 ful, 13 küçük kent, 14 büyük kent,")
print("         15 şans, 16 Yahtzee, 17 Yahtzee ikramiyesi, 19 pas")
for iskele in iskeleler:
    print("\n≈≈≈≈≈≈≈≈ " + iskele + " iskelesi ≈≈≈≈≈≈≈≈")
    for o in oyuncular:
        input(o["ad"] + ", zarları atmak için Enter'a bas")
        zar = {}
        eldeki = "12345"
        for atis in (1, 2, 3):
            for k in eldeki:
                zar[k] = randint(1, 6)
            print(str(atis) + ". atış →", " ".join((SARI if k in eldeki else YESIL) + str(zar[k]) + SON for k in "12345"),
                  " (" + "-".join(tavla[z] for z in zar.values()) + ")")
            if atis == 1:
                cevap = input("Kaçıncı zarlar yeniden atılsın? (1,3,5 gibi; hiçbiri için 0) ")
                eldeki = [k for k in "12345" if k in cevap]
            elif atis == 2:
                cevap = ""
                while cevap != "1" and cevap != "0":
                    cevap = input("Aynı zarları bir daha atalım mı? Evet 1, hayır 0: ").strip()
                if cevap == "0":
                    eldeki = []
            if not eldeki:
                break
        z = sorted(zar.values())
        yazi = "".join(str(x) for x in sorted(set(z)))
        while True:
            try:
                kod = int(input("Hangi kutuya yazalım? Kodu gir: "))
            except ValueError:
                print("Sayı yaz abicim.")
                continue
            p = 0
            if "<%d>" % kod in o["dolu"]:
                print("Orası dolu.")
                continue
            elif 1 <= kod <= 6:
                p = z.count(kod) * kod
            elif kod == 10:
                if z.count(z[2]) >= 3: p = z[2] * z.count(z[2])
            elif kod == 11:
                if z.count(z[2]) >= 4: p = z[2] * z.count(z[2])
            elif kod == 12:
                if len(yazi) == 2 and z.count(z[2]) == 3: p = 25
            elif kod == 13:
                if "1234" in yazi or "2345" in yazi or "3456" in yazi: p = 30
            elif kod == 14:
                if len(yazi) == 5: p = 40
            elif kod == 15:
                p = sum(z)
            elif kod == 16:
                if len(yazi) == 1:
                    p = 50
                    o["yahtzee"] = True
            elif kod == 17 and o["yahtzee"] and len(yazi) == 1:
                p = 100
            elif kod == 19:
                print("Pas. Martılara simit atıldı.")
            else:
                print("Öyle şey olmaz.")
                continue
            break
        if kod < 17:
            o["dolu"] += "<%d>" % kod
        o["puan"] += p
        print("%d puan yazıldı. %s" % (p, ["Afiyet olsun.", "Çaycı geçiyor, çay 15 lira.", "Lodos çıktı."][randint(0, 2)]))

a, b = oyuncular
print("\nSon iskele, inecek var! Toplamlar:")
print("  %s: %d\n  %s: %d" % (a["ad"], a["puan"], b["ad"], b["puan"]))
if a["puan"] == b["puan"]:
    print("Berabere, herkes kendi çayını öder.")
else:
    if b["puan"] > a["puan"]:
        a, b = b, a
    print("Çayları %s ödüyor çünkü %s kazandı." % (b["ad"], a["ad"]))
for i in range(10):
    print("*" * 20)
