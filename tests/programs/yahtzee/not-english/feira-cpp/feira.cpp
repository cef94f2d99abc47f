// Yahtzee da feira: cada ponto vale um real.
// Aprendi excecoes essa semana, entao toda jogada errada vira um throw.
#include <bits/stdc++.h>
using namespace std;

mt19937 sorte(random_device{}());
uniform_int_distribution<int> face(1, 6);
struct Dado { int v = face(sorte); bool solto = false; };
struct Sair {};
const string DESENHO[] = {"", "⚀", "⚁", "⚂", "⚃", "⚄", "⚅"};
const string GRITO[] = {"Olha a banana, 12 por 5!", "Tá fresquinho, freguesa!", "Leva 3, paga 2!", "É a xepa, é a xepa!"};

string ler(string p) {
	cout << p;
	string s;
	if (!getline(cin, s) || s == "sair") throw Sair();
	return s;
}

class Barraca {
	list<pair<int, string>> livres = {{1,"uns"},{2,"dois"},{3,"três"},{4,"quatros"},{5,"cincos"},{6,"seis"},{10,"trinca"},
		{11,"quadra"},{12,"full house"},{13,"sequência menor"},{14,"sequência maior"},{15,"yahtzee"},{16,"chance"}};
	bool fezYahtzee = false;
	void mostra(array<Dado, 5> &d) {
		cout << "No caixote:  ";
		for (auto &x : d) cout << DESENHO[x.v] << "  ";
		cout << endl;
	}
	int vende(int cod, array<Dado, 5> &d) {
		map<int, int> q;
		int soma = 0, r = 0;
		for (auto &x : d) q[x.v]++, soma += x.v;
		if (cod == 19) return 0;
		if ((cod == 17 || cod == 15) && fezYahtzee && q.size() == 1) return 100;
		auto it = find_if(livres.begin(), livres.end(), [&](auto &p) { return p.first == cod; });
		if (it == livres.end()) throw runtime_error("Esse tá em falta");
		for (auto p : q) {
			if (cod == p.first) r = p.first * p.second;
			if (cod == 10 && p.second >= 3) r = p.first * p.second;
			if (cod == 11 && p.second >= 4) r = p.first * p.second;
			if (cod == 12 && p.second == 3 && q.size() == 2) r = 25;
			if (cod == 13 && q.count(p.first + 1) && q.count(p.first + 2) && q.count(p.first + 3)) r = 30;
		}
		if (cod == 14 && q.size() == 5) r = 40;
		if (cod == 15 && q.size() == 1) r = 50, fezYahtzee = true;
		if (cod == 16) r = soma;
		if (r == 0) throw runtime_error("Seus dados não servem pra esse");
		livres.erase(it);
		return r;
	}
public:
	string nome;
	int caixa = 0;
	Barraca(string n) : nome(n) {}
	void joga(int rodada) {
		cout << "\n/\\/\\/\\ Barraca do " << nome << " - " << rodada << "ª rodada /\\/\\/\\\n\"" << GRITO[sorte() % 4] << "\"\n";
		array<Dado, 5> d;
		mostra(d);
		bool trocou = false;
		for (char c : ler("Quais dados quer trocar? (posições tipo 1,3,5 ou 0 pra nenhum) "))
			if (c >= '1' && c <= '5') trocou = d[c - '1'].solto = true;
		if (trocou) {
			for (auto &x : d) if (x.solto) x.v = face(sorte);
			mostra(d);
			for (int i = 0; i < 5; i++) if (d[i].solto) {
				string s;
				do s = ler("Troca o " + to_string(i + 1) + "º de novo? (1 sim / 0 não) "); while (s != "0" && s != "1");
				d[i].solto = s == "1";
			}
			for (auto &x : d) if (x.solto) x.v = face(sorte);
			mostra(d);
		}
		cout << "Hoje tem: ";
		for (auto &p : livres) cout << p.second << " [" << p.first << "], ";
		cout << "bônus [17], pular [19]\n";
		while (true) try {
			int r = vende(stoi(ler("Vai levar o quê? Digite o código: ")), d);
			caixa += r;
			cout << "Vendeu R$ " << r << ",00. Caixa do " << nome << ": R$ " << caixa << ",00\n";
			return;
		} catch (runtime_error &e) { cout << e.what() << ", escolhe outro.\n";
		} catch (logic_error &) { cout << "Só número, freguês.\n"; }
	}
};

int main() {
	Barraca a("Pastel"), b("Caldo de Cana");
	cout << "YAHTZEE DA FEIRA (escreva sair pra ir embora)\n";
	try { for (int r = 1; r <= 13; r++) a.joga(r), b.joga(r); } catch (Sair) { cout << "\nChoveu!\n"; }
	cout << "\nFim de feira. " << a.nome << " fechou com R$ " << a.caixa << ",00 e " << b.nome << " com R$ " << b.caixa << ",00.\n";
	if (a.caixa == b.caixa) cout << "Empate!\n";
	else cout << (a.caixa > b.caixa ? b : a).nome << " lava a calçada, porque quem ganhou foi o " << (a.caixa > b.caixa ? a : b).nome << "!\n";
	for (int i = 0; i < 10; i++) cout << setfill('*') << setw(20) << "" << '\n';
}
