# 紅白トランプ合戦（戦争）
import random
from collections import deque

絵札 = {11: "J", 12: "Q", 13: "K", 14: "A"}
声援 = ["わっしょい！", "がんばれー！", "(ﾟ∀ﾟ)", "いいぞいいぞ！", "m(_ _)m"]

山 = [(数, 柄) for 柄 in "♠♥♦♣" for 数 in range(2, 15)]
random.shuffle(山)
組 = {"紅組": deque(山[:26]), "白組": deque(山[26:])}
紅, 白 = 組.values()


def めくる(名, 場):
    数, 柄 = 札 = 組[名].popleft()
    場.append(札)
    print(f"　{名}：【{柄}{絵札.get(数, 数)}】", end="")
    return 数


def 勝負():
    場 = []
    while 紅 and 白:
        if 場:
            # 最後の1枚は伏せずに残す
            for 名, 手 in 組.items():
                伏せ = min(3, len(手) - 1)
                場 += [手.popleft() for _ in range(伏せ)]
                print(f"　{名}は{伏せ}枚伏せた")
        あ, い = めくる("紅組", 場), めくる("白組", 場)
        print()
        if あ != い:
            return ("紅組" if あ > い else "白組"), 場
        print("　あいこ！　戦争だ！！")
    return ("紅組" if 紅 else "白組" if 白 else None), 場


print("★☆★ 紅白トランプ合戦 ★☆★")
回, 連勝, 前回 = 0, 0, None
while 紅 and 白:
    # 全角の１でもOK
    if input("1で勝負、それ以外のキーで終了＞") not in ("1", "１"):
        print("おつかれさまでした。")
        break
    回 += 1
    print(f"―― 第{回}回戦 ――")
    勝ち, 場 = 勝負()
    if 勝ち:
        組[勝ち].extend(random.sample(場, len(場)))
        連勝 = 連勝 + 1 if 勝ち == 前回 else 1
        前回 = 勝ち
        print(f"　{勝ち}が{len(場)}枚ゲット　{random.choice(声援)}" + (f"　{連勝}連勝中！" if 連勝 > 2 else ""))
    print(f"　残り　紅組{len(紅)}枚／白組{len(白)}枚\n")
else:
    print(f"優勝は{勝ち}です！おめでとうございます！" if 勝ち else "引き分けです。")
print("\n".join(["*" * 20] * 10))
