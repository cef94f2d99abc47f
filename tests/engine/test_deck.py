"""Each way to shuffle is learnt from the top cards of a few deals, and can then be made to deal any hands."""

import pytest

from croupier.engine.deck import Sighting, learn_deck
from croupier.engine.luck import SeededLuck
from croupier.terminal.transcript import Draw, Request

RAND_MAX = 2**31 - 1


class Generator:
    def __init__(self, luck):
        self.luck, self.draws = luck, []

    def ask(self, *request):
        self.draws.append(Draw(Request(*request), self.luck.draw(Request(*request)), 0))
        return self.draws[-1].values

    def remainder(self, size):
        return self.ask("raw", 0, RAND_MAX, 1)[0] % size

    def scaled(self, size):
        return int(self.ask("raw", 0, RAND_MAX, 1)[0] / (RAND_MAX + 1) * size)


def swapped(pairs):
    deck = list(range(52))
    for one, other in pairs:
        deck[one], deck[other] = deck[other], deck[one]
    return deck


def removed(random):
    left = list(range(52))
    return [left.pop(random.remainder(len(left))) for _ in range(52)]


def redrawn(draw):
    deck = {}
    while len(deck) < 52:
        deck.setdefault(draw())
    return list(deck)


def placed(random):
    places = redrawn(lambda: random.remainder(52))
    return [places.index(place) for place in range(52)]


SHUFFLES = {
    "library": lambda random: random.ask("order", 0, 51, 52),
    "sorted keys": lambda random: sorted(range(52), key=random.ask("unit", 0, 0, 52).__getitem__),
    "down": lambda random: swapped((i, random.remainder(i + 1)) for i in range(51, 0, -1)),
    "down, never in place": lambda random: swapped((i, *random.ask("int", 0, i - 1, 1)) for i in range(51, 0, -1)),
    "up, scaled": lambda random: swapped((i, i + random.scaled(52 - i)) for i in range(51)),
    "inside out": lambda random: swapped((i, random.remainder(i + 1)) for i in range(1, 52)),
    "naive, thrice": lambda random: swapped((i % 52, random.remainder(52)) for i in range(156)),
    "pairs": lambda random: swapped((random.remainder(52), random.remainder(52)) for _ in range(100)),
    "removed": removed,
    "redrawn": lambda random: redrawn(lambda: random.remainder(52)),
    "suit and rank": lambda random: redrawn(lambda: random.remainder(4) * 13 + random.remainder(13)),
    "placed": placed,
}


def deal(shuffle, luck):
    random = Generator(luck)
    ranks = [card % 13 + 2 for card in shuffle(random)]
    return random.draws, (ranks[0::2][::-1], ranks[1::2][::-1])


@pytest.mark.parametrize("shuffle", SHUFFLES.values(), ids=SHUFFLES)
def test_any_hands_can_be_dealt(shuffle):
    deals = [deal(shuffle, SeededLuck(seed)) for seed in range(12)]
    stack = learn_deck([Sighting(draws, list(zip(*hands, strict=True))[:20]) for draws, hands in deals], (26, 26), 52)
    ranks = sorted(list(range(2, 15)) * 4)
    wanted = (ranks[:26], ranks[26:])
    draws, hands = deal(shuffle, stack.luck_for_ranks(wanted, seed=1))
    assert hands == wanted == stack.hands(draws)


def test_one_deal_seen_many_times_confirms_no_theory():
    draws, hands = deal(SHUFFLES["library"], SeededLuck(0))
    assert learn_deck([Sighting(draws, list(zip(*hands, strict=True))[:20])] * 12, (26, 26), 52) is None
