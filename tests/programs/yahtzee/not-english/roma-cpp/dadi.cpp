// Yahtzee alle terme. Faccio il classico, quindi i dadi sono in numeri romani.
#include <algorithm>
#include <iostream>
#include <map>
#include <numeric>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

mt19937 fortuna(random_device{}());
const string ROMANO[] = {"", "I", "II", "III", "IV", "V", "VI"};
const map<int, string> CASELLE = {{1, "Uno"}, {2, "Due"}, {3, "Tre"}, {4, "Quattro"}, {5, "Cinque"}, {6, "Sei"},
    {10, "Tris"}, {11, "Poker"}, {12, "Full"}, {13, "Scala piccola"}, {14, "Scala grande"}, {15, "Yahtzee"}, {16, "Sorte"}};

struct Senatore {
    string nome;
    map<int, int> tavoletta;
    int premi = 0;
    int totale() const {
        int t = premi * 100;
        for (auto &c : tavoletta) t += c.second;
        return t;
    }
};

string chiedi(const string &domanda) {
    cout << domanda;
    string r;
    if (!getline(cin, r)) exit(0);
    return r;
}
int numero(const string &domanda) {
    try { return stoi(chiedi(domanda)); } catch (exception &) { return -1; }
}
int alea() { return uniform_int_distribution<int>(1, 6)(fortuna); }
ostream &operator<<(ostream &o, const vector<int> &d) {
    o << "Alea iacta est:";
    for (int x : d) o << "  (" << ROMANO[x] << ")";
    return o << endl;
}

int punti(int c, const vector<int> &d) {
    multiset<int> m(d.begin(), d.end());
    set<int> s(d.begin(), d.end());
    int somma = accumulate(d.begin(), d.end(), 0);
    size_t uguali = 0;
    string fila;
    for (int x : s) { uguali = max(uguali, m.count(x)); fila += to_string(x); }
    auto ha = [&](const char *p) { return fila.find(p) != string::npos; };
    switch (c) {
    case 10: return uguali >= 3 ? somma : 0;
    case 11: return uguali >= 4 ? somma : 0;
    case 12: return s.size() == 2 && uguali == 3 ? 25 : 0;
    case 13: return ha("1234") || ha("2345") || ha("3456") ? 30 : 0;
    case 14: return ha("12345") || ha("23456") ? 40 : 0;
    case 15: return uguali == 5 ? 50 : 0;
    case 16: return somma;
    }
    return c * m.count(c);
}

void turno(Senatore &s) {
    vector<int> d(5);
    generate(d.begin(), d.end(), alea);
    cout << d;
    istringstream in(chiedi("Posizioni da rilanciare (1-5, separate da spazi; Invio per tenere tutto): "));
    set<int> scelti;
    for (int p; in >> p;) if (p >= 1 && p <= 5) scelti.insert(p);
    if (!scelti.empty()) {
        for (int p : scelti) d[p - 1] = alea();
        cout << d;
        for (int p : scelti) {
            int r;
            do r = numero("Ancora il dado in posizione " + to_string(p) + "? Pollice verso 1 = rilancia, 0 = grazia: ");
            while (r != 0 && r != 1);
            if (r) d[p - 1] = alea();
        }
        cout << d;
    }
    int k = 0;
    for (auto &c : CASELLE) {
        cout << "  " << c.first << ") " << c.second << ": ";
        if (s.tavoletta.count(c.first)) cout << s.tavoletta[c.first]; else cout << "__";
        cout << (++k % 3 ? "\t" : "\n");
    }
    cout << "  19) Passo" << endl;
    bool premio = punti(15, d) && s.tavoletta.count(15) && s.tavoletta[15] == 50;
    while (true) {
        int c = numero("Codice della casella da incidere: ");
        if (c == 19) { cout << s.nome << " si astiene." << endl; break; }
        if (!CASELLE.count(c)) { cout << "Errare humanum est: non esiste." << endl; continue; }
        if (s.tavoletta.count(c)) { cout << "Ne bis in idem: già incisa." << endl; continue; }
        s.tavoletta[c] = punti(c, d);
        cout << "Incisi " << s.tavoletta[c] << " punti." << endl;
        if (premio) { s.premi++; cout << "Un altro Yahtzee! Gli dei ne aggiungono 100." << endl; }
        break;
    }
    cout << "Patrimonio di " << s.nome << ": " << s.totale() << " sesterzi" << endl;
}

int main() {
    cout << "S.P.Q.R. - YAHTZEE ALLE TERME - anno 79 d.C." << endl;
    int n;
    do n = numero("Quanti giocatori (da 1 a 4)? "); while (n < 1 || n > 4);
    vector<Senatore> curia(n);
    const string cognomi[] = {"il Saggio", "il Calvo", "il Giovane", "il Ricco"};
    for (int i = 0; i < n; i++) curia[i].nome = chiedi("Come ti chiami, cittadino? ") + " " + cognomi[i];
    for (int ora = 1; ora <= 13; ora++)
        for (auto &s : curia) {
            cout << "\n=====[ Turno " << ora << " ]===== Ave, " << s.nome << "!" << endl;
            turno(s);
        }
    stable_sort(curia.begin(), curia.end(), [](const Senatore &a, const Senatore &b) { return a.totale() > b.totale(); });
    cout << "\nIl Senato ha deliberato:" << endl;
    for (int i = 0; i < n; i++) cout << i + 1 << "° " << curia[i].nome << " con " << curia[i].totale() << " sesterzi" << endl;
    if (n > 1 && curia[0].totale() == curia[1].totale()) cout << "Pareggio: l'alloro si divide." << endl;
    else cout << "L'alloro va a " << curia[0].nome << ". Veni, vidi, vici!" << endl;
    for (int i = 0; i < 10; i++) cout << string(20, '*') << "\n\n";
}
