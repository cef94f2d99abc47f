# Student Przykładowy - gra karciana Wojna
import random
from collections import deque
from dataclasses import dataclass

FIGURY = {11: "Walet", 12: "Dama", 13: "Król", 14: "As"}


@dataclass
class Karta:
    sila: int
    kolor: str

    def __str__(self):
        return f"{FIGURY.get(self.sila, self.sila)} {self.kolor}"


def tura(imiona, rece):
    """Rozgrywa jedną turę. Kto ma za mało kart, odkrywa ostatnią."""
    stol = []
    while all(rece):
        odkryte = [reka.popleft() for reka in rece]
        stol += odkryte
        print(f"{imiona[0]}: {odkryte[0]}  <->  {imiona[1]}: {odkryte[1]}")
        if odkryte[0].sila != odkryte[1].sila:
            kto = int(odkryte[1].sila > odkryte[0].sila)
            break
        print("Remis, będzie WOJNA!")
        for reka in rece:
            for _ in range(min(3, len(reka) - 1)):
                stol.append(reka.popleft())
    else:
        if not any(rece):
            return
        kto = 0 if rece[0] else 1
    random.shuffle(stol)
    rece[kto].extend(stol)
    print(f"Lewę bierze {imiona[kto]}.")


def gra(imiona):
    talia = [Karta(s, k) for k in ("pik", "kier", "karo", "trefl") for s in range(2, 15)]
    talia.sort(key=lambda _: random.random())
    rece = [deque(talia[:26]), deque(talia[26:])]
    while all(rece):
        if input("\nWpisz 1, aby zagrać (inny klawisz kończy grę): ").strip() != "1":
            print("Gra przerwana.")
            return False
        tura(imiona, rece)
        print(f"Liczba kart: {imiona[0]} ({len(rece[0])}), {imiona[1]} ({len(rece[1])})")
    if any(rece):
        print(f"Koniec gry! Wygrywa {imiona[0] if rece[0] else imiona[1]}!")
    else:
        print("Koniec gry, remis.")
    return True


imiona = [input(f"Podaj imię gracza nr {n}: ") or f"Gracz {n}" for n in (1, 2)]
while gra(imiona) and input("Jeszcze raz? Wpisz t (tak) lub n (nie): ") == "t":
    pass
print("\n".join(["*" * 20] * 10))
