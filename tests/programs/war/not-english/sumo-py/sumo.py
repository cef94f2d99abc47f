# トランプの「戦争」大相撲バージョン
import random
import unicodedata
from collections import deque

強さ = "2 3 4 5 6 7 8 9 10 J Q K A".split()
決まり手 = ["寄り切り", "押し出し", "上手投げ", "はたき込み", "うっちゃり", "一本背負い"]

山 = [印 + 数 for 印 in "♠♥♦♣" for 数 in 強さ]
random.shuffle(山)
部屋 = {"東": deque(山[::2]), "西": deque(山[1::2])}
星取 = ""


def 出す(方, 枚数, 土俵):
    # 足りないときは最後の1枚を表にする
    for _ in range(min(枚数, len(部屋[方]))):
        土俵.append(部屋[方].popleft())
    return 土俵[-1]


def 取組():
    土俵, 枚数 = [], 1
    while all(部屋.values()):
        東, 西 = 出す("東", 枚数, 土俵), 出す("西", 枚数, 土俵)
        print(f"　東【{東}】　対　【{西}】西")
        差 = 強さ.index(東[1:]) - 強さ.index(西[1:])
        if 差:
            return ("東" if 差 > 0 else "西"), 土俵
        print("　物言い！同体につき取り直し（戦争）")
        枚数 = 4
    return ("東" if 部屋["東"] else "西" if 部屋["西"] else None), 土俵


print("＝＝＝ 大相撲トランプ場所 ＝＝＝")
while all(部屋.values()):
    # 全角の１でも動くようにした
    返事 = unicodedata.normalize("NFKC", input("\n1 ではっけよい、ほかのキーで終了 → ")).strip()
    if 返事 != "1":
        print("本日はこれにて打ち止め。")
        break
    軍配, 懸賞 = 取組()
    if 軍配 is None:
        print("両者とも札がなく、引き分け。")
        break
    random.shuffle(懸賞)
    部屋[軍配].extend(懸賞)
    星取 += "○" if 軍配 == "東" else "●"
    print(f"　{random.choice(決まり手)}で{軍配}の勝ち（懸賞{len(懸賞)}本）")
    print(f"　持ち札　東{len(部屋['東'])}枚／西{len(部屋['西'])}枚　　{星取[-15:]}")
else:
    print(f"\n千秋楽！　優勝は{軍配}です。おめでとうございます！")

print("\n".join(["*" * 20] * 10))
