/*
  Ad: Defne Kumruoğlu    Tarih: 13 Ekim    Ders: BİL 103, Şube 2
  Açıklama: Elli oyunu. Çiftler dedemin tavlada söylediği gibi okunur.
*/
#include <bits/stdc++.h>
using namespace std;
#define tekrar(n) for (int sayac = 0; sayac < (n); sayac++)

map<string, int> puan;
string ciftAdi[] = {"", "Hep yek", "Dubara", "Düse", "Dört cihar", "Dübeş", "Düşeş"};
int ciftPuani[] = {0, 5, 5, 0, 5, 5, 25};

void kapanis() {
    tekrar(10) cout << "********************\n";
    cout << "Yine bekleriz.\n";
    exit(0);
}

// her el kendi rakibini çağırır
void el(string ben, string rakip) {
    cout << "\nSıra sende " << ben << ". Zar atmak için z, pes edip çıkmak için p yaz: ";
    char tus;
    if (!(cin >> tus)) exit(0);
    if (tus == 'p' || tus == 'P') {
        cout << ben << " pes etti. Kazanan: " << rakip << "\n";
        kapanis();
    }
    if (tus != 'z' && tus != 'Z') { cout << "Anlamadım evladım.\n"; return el(ben, rakip); }

    int zar1 = rand() % 6 + 1;
    int zar2 = rand() % 6 + 1;
    // tavlada büyük zar önce söylenir
    cout << "Zarlar: " << max(zar1, zar2) << "-" << min(zar1, zar2);
    if (zar1 == zar2) {
        cout << "  " << ciftAdi[zar1] << "!\n";
        puan[ben] = zar1 == 3 ? 0 : puan[ben] + ciftPuani[zar1];
    } else {
        string laf[] = {"Kısmet değilmiş.", "Çaycı, bize 2 çay!", "Hadi be kemik!"};
        cout << "  " << laf[rand() % 3] << "\n";
    }
    cout << "  YAZBOZ\n   Beyaz | Siyah\n  -------+-------\n"
         << setw(7) << puan["Beyaz"] << "  |" << setw(5) << puan["Siyah"] << "\n";
    if (puan[ben] >= 50) {
        cout << "Tebrikler! " << puan[ben] << " puanla oyunu " << ben << " kazandı. Çaylar senden, " << rakip << ".\n";
        kapanis();
    }
    el(rakip, ben);
}

int main() {
    srand(time(0));
    cout << "=== ÇINARALTI KAHVESİ: ELLİ ===\n";
    cout << "Beyaz başlar, sırayla iki zar atılır. Yalnız çiftler sayılır: 6-6 gelirse 25 puan,\n"
            "3-3 gelirse puanın sıfırlanır, diğer çiftler 5 puan. 50 puana ilk ulaşan kazanır.\n"
            "Pes eden kaybeder.\n";
    el("Beyaz", "Siyah");
}
