"""Words that hint at a meaning, in the languages that students write in.

They only order experiments and break ties: a program that uses none of them is still played.
"""

import re


def _any_of(words: str, unspaced: str = "") -> re.Pattern[str]:
    """Whole words, where `*` ends a stem and `_` is a space; `unspaced` holds those of scripts without word gaps."""
    spaced = "|".join(word.replace("*", r"\w*").replace("_", r"\s+") for word in words.split())
    return re.compile("|".join([rf"(?<![^\W_])(?=\w)(?:{spaced})(?![^\W\d_])", *unspaced.split()]), re.IGNORECASE)


def is_unspaced(letter: str) -> bool:
    """Chinese and Japanese leave no gap between words. As a range in a pattern, their letters are slow to compile."""
    return "\u3040" <= letter <= "\u9fff"


PLAYER = (
    "player|plr|p|user|person|team|side|joueur|joueuse|jugadora?|j|spieler(?:in)?|giocatore|jogadora?|speler|spelare|"
    "spiller|gracza?|hráč|játékos|jucătorul|jucator(?:ul)?|oyuncu|pelaaja|pemain|chơi|игрок[ау]?|гравець|παίκτης|"
    "玩家|プレイヤー|プレーヤー|플레이어"
)
INSTRUCTION = _any_of(
    "press* type typing enter hit input push tap choose choice select* pick option key write answer "
    "appuy* appuie tape* entre* saisi* chois* choix touche puls* presion* escrib* ingres* introdu* tecle* elig* "
    "elij* opci* oprim* drück* drueck* gib geben eingabe* eingeben wähl* waehl* taste premi* digit* inserisci scegli "
    "scrivi aperte escolh* tecl* druk typ voer kies tryck skriv wpisz naciśnij wybierz podaj bas* gir* tekan ketik "
    "nhấn nhập paina нажми* введи* выбер*",
    "按 输入 輸入 选择 押 入力 입력 누르",
)
REQUEST = re.compile(
    r"(?:^|[.!,:]\s)\W*(?:please\s+|now\s+)?(?:guess|try|roll|throw|bet|place|give|make|take|tell|insert)\s+[^\W\d]",
    re.IGNORECASE,
)
QUESTION = re.compile(  # which students often write with no question mark
    r"(?:^|[.!,:]\s)\W*(?:what(?:['’]?s| is| do| would)|which|how (?:many|much)|(?:do|would|are|will) you|want to)\b",
    re.IGNORECASE,
)
ENTER_KEY = _any_of(
    "entrée entree intro eingabetaste enter-taste entertaste invio retour return_key enter_key any_key any_button "
    "une_touche cualquier_tecla una_tecla beliebige_taste un_tasto qualquer_tecla любую_клавишу ввод blank",
    "回车 任意键 エンター 엔터",
)
GO = _any_of(
    "roll* throw* toss* shake play start begin continue* go new deal draw flip next yes ready keep "
    "lanc* jou* commenc* nouvelle oui lanz* tir* jug* empez* comenz* inici* nuev* sí würf* wuerf* werf* spiel* weiter* "
    "ja gioc* jog* rol* sim gooi* kast* rzu* брос* игра* да",
    "掷 开始 继续 振 굴리",
)
STOP = _any_of(
    "quit* exit* abort* stop* end leave give_up giving_up forfeit* surrender* resign* concede* no done "
    "abandon* arrêt* arret* sortir non salir termin* rendir* retir* beend* aufgeb* aufhör* ende nein verlass* "
    "esci uscire arrend* sair desist* parar não stoppen opgeven nee avsluta koniec wyj* zakończ* çık* keluar "
    "выход* выйти сда* нет",
    "退出 结束 認輸 认输 終了 やめ 종료",
)
HELP = _any_of(
    "rules instructions help directions how_to_play how_it_works tutorial règles regles aide reglas instrucciones "
    "ayuda regeln spielregeln anleitung hilfe regole istruzioni regras instruções regels spelregels uitleg zasady "
    "kurallar правила",
    "规则 ルール 규칙",
)
ANOTHER_GAME = _any_of(
    "again another rematch replay restart new_game rejouer encore autre_partie revanche otra de_nuevo revancha "
    "nochmal* noch_ein* erneut ancora altra novamente de_novo outra opnieuw nog_een igen ponownie tekrar lagi ещё еще",
    "再 もう一 다시",
)
NAME = _any_of(
    "names? nickname username initials called noms? prénom prenom appelles? appelez nombres? llamas? namen? "
    "spielername heißt heisst nome chiami naam namn navn imię imie nimi isim ism* adı* nama tên имя",
    "名字 姓名 名前 이름",
)
WHO_STARTS = _any_of(
    "(?:go(?:es)?|rolls?|plays?)_first who_(?:\\w+_)?(?:starts?|begins?) "
    "(?:will|to)_(?:start|begin)\\? starting_player "
    "be_player commence empieza comienza beginnt fängt inizia começa begint"
)
HOW_MANY = _any_of(
    "how_many number_of count combien cuánt* cuant* número_de numero_d[ei] wie_?viele anzahl quant* hoeveel "
    "aantal ilu ile kaç berapa сколько количество "
    "nombre_de_(?:joueurs?|tours|manches|points|parties|personnes|participants|dés)",  # in Spanish it asks for a name
    "多少 几 人数",
)
AMOUNT = _any_of("bet* wager* stake* amount how_m(?:uch|any) number money apuesta mise einsatz")
LOWEST = _any_of("low* min* smallest start* from bottom first")
PEOPLE = _any_of(
    "players? people persons humans? joueurs jugadores spieler* giocatori jogadores spelers graczy oyuncu pemain "
    "игроков",
    "玩家 人",
)
MACHINE = _any_of(
    "computers? cpu bot robot ai pc comp dealer (?<!full\\W)house machine ordinateur ordi computadora ordenador "
    "máquina rechner computador компьютер",
    "电脑 コンピュータ",
)
POINTS = _any_of(
    "points? pts scores? target goal total puntos? puntaje puntuación meta punkt* ziel* punt[io] punteggio pontos? "
    "pontuação punten poäng puan* очк*",
    "分 点 점",
)
WINS = _any_of(
    "wins? won(?!['’]t) beats? defeats defeated takes_the_(?:game|win|title|crown|match|prize|trophy|cup) "
    "prevails triumphs gagne gagné remporte l'emporte gana "
    "ganó gano ganado ganaste ganas gewinnt gewinnst gewonnen siegt vince vinto vence venceu ganha ganhou wint vinner "
    "vann vandt wygr* vyhr* nyer* câștig* castig* kazand* kazanır voitt* menang thắng побе[дж]* выигр* перем*",
    "获胜 赢 胜利 獲勝 勝ち 勝利 승리 이겼",
)
WINNER = _any_of(
    "winners? winning_player first_place champions? champ victor* congrat* well_done good_job great_job nice_job "
    "hooray hurray "
    "(?:crown|trophy|title|cup|prize|medal|gold|glory)_(?:goes|belongs) "
    "gagnante? vainqueur victoire bravo félicitations felicitations ganadora? felicidades felicitaciones enhorabuena "
    "campeón gewinner* sieger* sieg glückwunsch glueckwunsch gratul* vincitore vittoria complimenti vencedora? "
    "ganhador parabéns parabens vitória winnaar gefeliciteerd proficiat grattis zwyci* vítěz kazanan tebrik* "
    "mistrz* [sş]ampiyon* campe[aã]o campione pemenang* juara* selamat поздрав*",
    "恭喜 胜者 勝者 優勝 おめでとう 축하 우승 승자 🏆 👑",
)
TAKES = _any_of("takes? took gets? collects? go(?:es)?_to")  # a trick of cards
LOSES = _any_of(
    "loses? lost loser looses? beaten defeated_by sorry better_luck is_out out_of_cards ran_out no_(?:more_)?cards "
    "sconfitt[ao] défaite derrota niederlage "
    "perd perdu perdant pierdes? perdi* perdedor verliert verloren verlierer perde* perso verliest przegr* проигр*",
    "输了 負け",
)
QUITS = _any_of(
    "quits? quitt* gave_up gives_up given_up forfeit* surrender* resign* conced* stopped left walked withdr* "
    "abandon* rind* rendido retir* aufgegeben gibt_auf arre[ns]* desist* saiu stopt geeft_op сда*",
    "退出 认输",
)
DRAW = _any_of(
    "tie tied a_draw nobody_wins no_(?:one|winner)(?:_wins)? égalité egalite match_nul empate unentschieden "
    "gleichstand pareggio gelijk* remis ничья",
    "平局 引き分け",
)
GAME_TERMS = _any_of(
    "doubles? pairs? match* same dice die roll* dés? lanc* dados? dobles? pasch würfel* wuerfel* dadi doppi* dupl* "
    "dobbel* dubbel* kost* zar* кубик* дубл*",
    "骰 サイコロ 주사위",
)
