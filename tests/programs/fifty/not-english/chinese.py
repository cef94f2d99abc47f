import random
print("五十点游戏：两位玩家轮流掷两个骰子。对子得5分，两个6得25分，两个3清零。先到50分者获胜。")
分数 = [0, 0]
轮到 = 0
while True:
    键 = input(f"玩家{轮到 + 1}，输入r掷骰子，输入q退出：")
    if 键 == "q":
        print(f"玩家{轮到 + 1}退出，玩家{2 - 轮到}获胜！")
        break
    if 键 != "r":
        continue
    甲, 乙 = random.randint(1, 6), random.randint(1, 6)
    print(f"掷出了{甲}和{乙}")
    if 甲 == 乙:
        分数[轮到] = 0 if 甲 == 3 else 分数[轮到] + (25 if 甲 == 6 else 5)
    print(f"玩家1：{分数[0]}分，玩家2：{分数[1]}分")
    if 分数[轮到] >= 50:
        print(f"恭喜玩家{轮到 + 1}获胜，最终得分{分数[轮到]}分")
        break
    轮到 = 1 - 轮到
print(("*" * 20 + "\n") * 10)
