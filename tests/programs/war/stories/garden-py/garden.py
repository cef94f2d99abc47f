"""War between two climbing plants. Each card is a leaf, and the taller shoot gets the light."""
import random
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count, product

Height = IntEnum("Height", "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE", start=2)
SUITS = {"spades": 0x1F0A0, "hearts": 0x1F0B0, "diamonds": 0x1F0C0, "clubs": 0x1F0D0}
WEATHER = ["☀️ sunny", "🌧️ drizzle", "🐝 bees about", "🌬️ breezy", "🌫️ misty"]


@dataclass(order=True)
class Leaf:
    height: Height
    suit: str = field(compare=False)

    def __str__(self):
        # Unicode puts the ace first and has a knight between jack and queen.
        offset = {14: 1, 13: 14, 12: 13}.get(self.height, self.height)
        return f"{chr(SUITS[self.suit] + offset)}  {self.height.name.lower()}"


class Vine(list):
    def __init__(self, name, leaves):
        super().__init__(leaves)
        self.name = name

    def shed(self, n):
        fallen = self[:n]
        del self[:n]
        return fallen

    def __str__(self):
        return f"  🪴{'🌿' * (len(self) // 4)} {self.name}, leaves: {len(self)}"


def season(ivy, jasmine):
    for day in count(1):
        if input("\n💧 Water the garden with 1, or go indoors with any other key: ").strip() != "1":
            yield "The shed is locked for the night."
            return
        yield f"Day {day}, {random.choice(WEATHER)}, {random.randint(9, 30)}°C"
        compost, n = [], 1
        while ivy and jasmine:
            left, right = ivy.shed(n), jasmine.shed(n)
            compost += left + right
            yield f"  Ivy unfurls     {'🂠 ' * (len(left) - 1)}{left[-1]}"
            yield f"  Jasmine unfurls {'🂠 ' * (len(right) - 1)}{right[-1]}"
            if left[-1] != right[-1]:
                taller = ivy if left[-1] > right[-1] else jasmine
                break
            yield "  The stems tangle!"
            n = 4
        else:
            if not ivy and not jasmine:
                yield "Both vines are bare: a draw."
                return
            taller = ivy or jasmine
        taller += random.sample(compost, len(compost))
        yield f"  {taller.name} reaches the light."
        yield ivy
        yield jasmine
        if not (ivy and jasmine):
            wilted = jasmine if taller is ivy else ivy
            yield f"\n🥀 {wilted.name} has wilted away after {day} days.\n🏆 First prize at the flower show goes to {taller.name}."
            return


if __name__ == "__main__":
    seeds = [Leaf(*pair) for pair in product(Height, SUITS)]
    random.shuffle(seeds)
    print("🌱 The Trellis War 🌱")
    for line in season(Vine("Ivy", seeds[:26]), Vine("Jasmine", seeds[26:])):
        print(line)
    print(("*" * 20 + "\n") * 10)
