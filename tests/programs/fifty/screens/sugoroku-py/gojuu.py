# 氏名: 霧ヶ窪 すずめ
# 日付: 2025年10月10日
# 授業: プログラミング基礎 2組
# 説明: サイコロゲーム「フィフティ」を紅白の玉入れ風にしました。
import itertools
import os
import random
from collections import Counter

KUMI = ("赤組", "白組")
kiroku = []  # (組, 出目, 出目) を全部残す


def tokuten(kumi):
    """記録を最初からたどって今の得点を求める。"""
    ten = 0
    for dare, hidari, migi in kiroku:
        if dare != kumi:
            continue
        if hidari == migi:
            ten = {3: 0, 6: ten + 25}.get(hidari, ten + 5)
    return ten


def keijiban():
    print("┏━━━━ 得点板 ━━━━")
    for kumi in KUMI:
        tama = min(tokuten(kumi) // 5, 10)
        print(f"┃{kumi}：{tokuten(kumi)}点　{'●' * tama}{'○' * (10 - tama)}")
    print("┗━━━━━━━━━━━━")


def heikaishiki():
    print("\n【おまけ】出目の回数")
    kaisuu = Counter(me for _, *deme in kiroku for me in deme)
    for me in range(1, 7):
        print(f"　{me}の目：{kaisuu[me]}回")
    print("\n".join(["*" * 20] * 10))
    input("Enterキーを押すと終了します")


print("★☆ 紅白対抗 フィフティ ☆★")
print("プレイヤー1が赤組、プレイヤー2が白組です。交代でサイコロを2個振ります。")
print("6のゾロ目は25点、3のゾロ目は0点に戻り、ほかのゾロ目は5点です。")
print("先に50点以上になった組の勝ちです。降参すると負けになります。")

for kumi, aite in itertools.cycle([KUMI, KUMI[::-1]]):
    henji = None
    while henji not in ("1", "１", "9", "９"):  # 全角でもよい
        henji = input(f"\n{kumi}の番です。番号を入力してください（1：振る　9：降参）＞").strip()
    if int(henji) == 9:
        print(f"{kumi}が降参しました。{aite}の勝ちです！")
        break

    os.system("cls" if os.name == "nt" else "clear")
    hidari, migi = random.choices(range(1, 7), k=2)
    kiroku.append((kumi, hidari, migi))
    print(f"{kumi}の出目は「{hidari}」と「{migi}」")
    if hidari != migi:
        print("はずれ (´・ω・`)")
    elif hidari == 3:
        print("かごが倒れた！ orz")
    else:
        print("ゾロ目！ ＼(^o^)／")
    keijiban()

    if tokuten(kumi) >= 50:
        print(f"優勝は{kumi}！ 最終得点は{tokuten(kumi)}点です。おめでとう！")
        break

heikaishiki()
