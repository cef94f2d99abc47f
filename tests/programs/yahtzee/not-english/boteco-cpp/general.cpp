// Trabalho 2 - Yahtzee de boteco (Mesa da Janela contra Mesa do Fundo)
// Se os dados nao servem na casa o garcom nao anota. Sem saida, use 19.
#include <iostream>
#include <cstdlib>
#include <cstdio>
#include <ctime>
#include <string>
using namespace std;

int d1, d2, d3, d4, d5;
int comanda[2][20];
bool anotado[2][20];
string mesa[2] = {"Mesa da Janela", "Mesa do Fundo"};

int& dado(int p) { if (p == 1) return d1; if (p == 2) return d2; if (p == 3) return d3; if (p == 4) return d4; return d5; }
int qt(int f) { int q = 0; for (int p = 1; p <= 5; p++) if (dado(p) == f) q++; return q; }
int conta(int m) { int t = 0; for (int c = 1; c <= 17; c++) t += comanda[m][c]; return t; }

int le() {
    int x;
    if (cin >> x) return x;
    if (cin.eof()) exit(0);
    cin.clear(); cin.ignore(1000, '\n');
    return -1;
}

void mostra() {
    for (int p = 1; p <= 5; p++) cout << "   " << p << "º dado -> " << dado(p) << endl;
}

int vale(int c) {
    if (c <= 6) return qt(c) * c;
    if (c == 15) return d1 + d2 + d3 + d4 + d5;
    for (int f = 1; f <= 6; f++) {
        if (c == 10 and qt(f) >= 3) return d1 + d2 + d3 + d4 + d5;
        if (c == 11 and qt(f) >= 4) return d1 + d2 + d3 + d4 + d5;
        if (c == 16 and qt(f) == 5) return 50;
        for (int g = 1; g <= 6; g++) if (c == 12 and qt(f) == 3 and qt(g) == 2) return 25;
    }
    if (c == 13 and qt(3) and qt(4) and ((qt(1) and qt(2)) or (qt(2) and qt(5)) or (qt(5) and qt(6)))) return 30;
    if (c == 14 and qt(1) < 2 and qt(2) < 2 and qt(3) < 2 and qt(4) < 2 and qt(5) < 2 and qt(6) < 2) return 40;
    return 0;
}

int main() {
    srand(time(0));
    int op = 0;
    while (op != 1) {
        cout << "BOTECO DO DADO\n1 - Jogar\n2 - Regras\nOpção: ";
        op = le();
        if (op == 2) cout << "São 13 rodadas. Role, troque os dados ruins e peça uma casa. Quem fizer menos pontos paga o pastel.\n";
    }
    for (int rodada = 1; rodada <= 13; rodada++)
    for (int m = 0; m < 2; m++) {
        cout << "\n##### Rodada " << rodada << " - é a vez da " << mesa[m] << " #####\n";
        for (int p = 1; p <= 5; p++) dado(p) = 1 + rand() % 6;
        mostra();
        bool troca[6] = {false}, trocou = false;
        for (;;) {
            cout << "Posição de um dado para trocar (1 a 5, 0 termina): ";
            int p = le();
            if (p == 0) break;
            if (p < 1 or p > 5) cout << "Oxe, esse dado não existe.\n";
            else troca[p] = trocou = true;
        }
        if (trocou) {
            for (int p = 1; p <= 5; p++) if (troca[p]) dado(p) = 1 + rand() % 6;
            cout << "Chacoalhando o copo...\n";
            mostra();
            int s;
            do { cout << "Saideira: rolar de novo todos os que você trocou? (1-sim 0-não): "; s = le(); } while (s != 0 and s != 1);
            if (s == 1) {
                for (int k = 1; k <= 5; k++) if (troca[k]) dado(k) = 1 + rand() % 6;
                mostra();
            }
        }
        cout << "CARDÁPIO: 1 a 6 números | 10 trinca | 11 quadra | 12 full house | 13 sequência menor\n"
                "          14 sequência maior | 15 chance | 16 yahtzee | 17 bônus de yahtzee | 19 passar\n";
        while (true) {
            cout << "Vai querer qual casa, chefia? Código: ";
            int c = le();
            if (c == 19) { cout << "Passou a vez, nada anotado.\n"; break; }
            if (c == 17) {
                if (comanda[m][16] == 50 and vale(16) == 50) { comanda[m][17] += 100; cout << "Por conta da casa: +100!\n"; break; }
                cout << "Fiado só amanhã.\n"; continue;
            }
            if (c < 1 or c > 16 or c == 7 or c == 8 or c == 9) { cout << "Não tem no cardápio.\n"; continue; }
            if (anotado[m][c]) { cout << "Esse você já pediu.\n"; continue; }
            if (vale(c) == 0) { cout << "Seus dados não servem pra essa. Escolha outra.\n"; continue; }
            comanda[m][c] = vale(c);
            anotado[m][c] = true;
            cout << "Anotado: +" << comanda[m][c] << "\n";
            break;
        }
        printf("Comanda da %s: %03d pts\n", mesa[m].c_str(), conta(m));
    }
    cout << "\nFecha a conta!\n";
    for (int m = 0; m < 2; m++) printf("%s ........ %03d pts\n", mesa[m].c_str(), conta(m));
    if (conta(0) == conta(1)) cout << "Empatou, racha o pastel.\n";
    else { int v = conta(1) > conta(0); cout << "A " << mesa[1 - v] << " paga o pastel porque a " << mesa[v] << " ganhou!\n"; }
    for (int i = 0; i < 10; i++) { for (int j = 0; j < 20; j++) cout << '*'; cout << '\n'; }
}
