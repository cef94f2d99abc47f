"""The ways in which programs shuffle, each one forwards (draws to deck) and backwards (deck to draws).

A deck is a list of labels: each card's place in the program's deck before the shuffle.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from ..terminal.transcript import Draw, Luck, Request

RANK_COUNT, SUIT_COUNT = 13, 4
SMALLEST_RAW_RANGE = 5_000  # a wider one is meant to be scaled down
MOST_STRAY_DRAWS = 2  # before the shuffle, as for who starts


class Pick(NamedTuple):
    """A choice of number `index` among `size`."""

    choice: int
    size: int


class RandomNumber(NamedTuple):
    """One random number that a program drew."""

    request: Request
    value: float

    @property
    def fraction(self) -> float:
        return self.value if self.request.kind == "unit" else (self.value - self.request.low) / self.request.size

    def pick(self, size: int, scaled: bool) -> int:
        if self.request.kind == "unit" or (scaled and self.request.size > size):
            return int(self.fraction * size)
        return int(self.value - self.request.low) % size


def value_for(request: Request, pick: Pick) -> float:
    """The value that makes this choice, whether the program scales it or takes a remainder."""
    fraction = (pick.choice + 0.5) / pick.size
    if request.kind == "unit":
        return fraction
    if request.size < SMALLEST_RAW_RANGE:
        return request.low + pick.choice % request.size
    middle = int(fraction * request.size)
    return request.low + middle - middle % pick.size + pick.choice


class ScriptedLuck:
    """Answers a shuffle with these picks or this order, and all else as `afterwards` does."""

    def __init__(self, picks: Sequence[Pick], order: Sequence[int], afterwards: Luck) -> None:
        self._picks = list(reversed(picks))
        self._order = order
        self._size = len(order)
        self._afterwards = afterwards

    def draw(self, request: Request) -> Sequence[float]:
        if request.kind == "order" and request.size == self._size:
            order, self._order = self._order, range(self._size)  # a second shuffle changes nothing
            return list(order[: request.amount])
        if request.kind == "order" or not self._picks:
            return self._afterwards.draw(request)
        scripted = [value_for(request, self._picks.pop()) for _ in range(min(request.amount, len(self._picks)))]
        if len(scripted) == request.amount:
            return scripted
        return [*scripted, *self._afterwards.draw(request._replace(amount=request.amount - len(scripted)))]


class Method(Protocol):
    """A shuffle by single random numbers."""

    def deck(self, numbers: Sequence[RandomNumber], scaled: bool) -> list[int]: ...

    def picks(self, deck: Sequence[int]) -> list[Pick]: ...


class Swaps(NamedTuple):
    """Each place in turn is swapped with one drawn from its range, as in Fisher-Yates and its naive cousins."""

    size: int
    steps: Sequence[tuple[int, range]]

    def deck(self, numbers: Sequence[RandomNumber], scaled: bool) -> list[int]:
        deck = list(range(self.size))
        for (place, choices), number in zip(self.steps, numbers, strict=False):
            other = choices[number.pick(len(choices), scaled)]
            deck[place], deck[other] = deck[other], deck[place]
        return deck

    def picks(self, deck: Sequence[int]) -> list[Pick]:
        # Where the ranges grow, a place is final only at the end, so the swaps are found by undoing them.
        grows = len(self.steps[0][1]) < len(self.steps[1][1])
        now, wanted = (list(deck), range(self.size)) if grows else (list(range(self.size)), deck)
        picks = []
        for place, choices in reversed(self.steps) if grows else self.steps:
            other = now.index(wanted[place])
            other = other if other in choices else choices[-1]
            now[place], now[other] = now[other], now[place]
            picks.append(Pick(choices.index(other), len(choices)))
        return picks[::-1] if grows else picks


class RandomPairs(NamedTuple):
    """Two places are drawn and swapped, many times."""

    size: int
    swaps: int

    def deck(self, numbers: Sequence[RandomNumber], scaled: bool) -> list[int]:
        deck = list(range(self.size))
        places = [number.pick(self.size, scaled) for number in numbers[: 2 * self.swaps]]
        for first, second in zip(places[::2], places[1::2], strict=False):
            deck[first], deck[second] = deck[second], deck[first]
        return deck

    def picks(self, deck: Sequence[int]) -> list[Pick]:
        now, places = list(range(self.size)), []
        for place in range(self.size):
            if (other := now.index(deck[place])) != place:
                now[place], now[other] = now[other], now[place]
                places += [place, other]
        return [Pick(place, self.size) for place in (places + [0] * 2 * self.swaps)[: 2 * self.swaps]]


class Removals(NamedTuple):
    """Cards are drawn out of a shrinking deck. With fewer `kinds` than cards, the first of that kind is removed."""

    size: int
    kinds: int

    def deck(self, numbers: Sequence[RandomNumber], scaled: bool) -> list[int]:
        left, deck = list(range(self.size)), []
        for number in numbers[: self.size]:
            deck.append(self._remove(left, left[number.pick(len(left), scaled)]))
        return deck + left

    def picks(self, deck: Sequence[int]) -> list[Pick]:
        left, picks = list(range(self.size)), []
        for label in deck:
            picks.append(Pick([other % self.kinds for other in left].index(label % self.kinds), len(left)))
            self._remove(left, label)
        return picks

    def _remove(self, left: list[int], label: int) -> int:
        return left.pop([other % self.kinds for other in left].index(label % self.kinds))


class Choices(NamedTuple):
    """Each card is drawn outright, by one number or by two. `checked`: one that is used up is drawn again."""

    size: int
    ranges: tuple[int, int]  # the second is 1 where one number is drawn
    checked: bool

    def deck(self, numbers: Sequence[RandomNumber], scaled: bool) -> list[int]:
        first, second = self.ranges
        if second == 1:
            drawn = [number.pick(first, scaled) for number in numbers]
        else:
            twos = zip(numbers[::2], numbers[1::2], strict=False)
            drawn = [one.pick(first, scaled) * second + two.pick(second, scaled) for one, two in twos]
        kinds, deck = first * second, []
        used: Counter[int] = Counter()
        for kind in drawn:
            if (label := kind + kinds * used[kind]) < self.size or not self.checked:
                deck.append(label % self.size)
            used[kind] += 1
        return deck[: self.size]

    def picks(self, deck: Sequence[int]) -> list[Pick]:
        first, second = self.ranges
        twos = [(Pick(label // second % first, first), Pick(label % second, second)) for label in deck]
        return [pick for two in twos for pick in two if pick.size > 1]


class SortKeys(NamedTuple):
    """Each card gets a random number, and the deck is sorted by those."""

    size: int

    def deck(self, numbers: Sequence[RandomNumber], scaled: bool) -> list[int]:
        return sorted(range(min(self.size, len(numbers))), key=lambda label: numbers[label].fraction)

    def picks(self, deck: Sequence[int]) -> list[Pick]:
        return [Pick(place, self.size) for place in inverse(deck)]


class Shuffle(NamedTuple):
    """A whole theory of how draws become a deck."""

    size: int
    method: Method | None  # None for a library's shuffle
    amount: int = 0  # of numbers that a deal draws
    strays: int = 0
    scaled: bool = False
    inverted: bool = False  # the draws say where each card goes, and not which card comes next

    @property
    def kinds(self) -> int:
        """Labels that differ by a multiple of this are the same card to the program."""
        if isinstance(self.method, Choices) and not self.inverted:
            return self.method.ranges[0] * self.method.ranges[1]
        return self.method.kinds if isinstance(self.method, Removals) and not self.inverted else self.size

    def deck(self, draws: Sequence[Draw]) -> list[int]:
        """The deck that these draws make, or an empty one if they make none."""
        if self.method:
            deck = self.method.deck(_random_numbers(draws)[self.strays :], self.scaled)
        else:
            deck = list(range(self.size))
            for draw in draws:
                if draw.request.kind == "order" and draw.request.size == self.size:
                    chosen = [int(value) for value in draw.values]
                    deck = [deck[place] for place in chosen + sorted(set(range(self.size)) - set(chosen))]
        if self.inverted:
            return inverse(deck) if len(set(deck)) == self.size else []
        return deck if len(deck) == self.size else []

    def can_make(self, deck: Sequence[int]) -> bool:
        """Swaps that never leave a card in its place, as with a range that is one too short, make few of the orders."""
        if not isinstance(self.method, Swaps) or all(place in choices for place, choices in self.method.steps):
            return True
        numbers = [RandomNumber(Request("int", 0, size - 1, 1), choice) for choice, size in self.method.picks(deck)]
        return self.method.deck(numbers, scaled=False) == deck

    def luck(self, deck: Sequence[int], afterwards: Luck) -> Luck:
        deck = inverse(deck) if self.inverted else deck
        if self.method:
            picks = [Pick(0, 2)] * self.strays + self.method.picks(deck)
            return ScriptedLuck(picks[: self.amount], [], afterwards)
        return ScriptedLuck([], deck, afterwards)


def inverse(deck: Sequence[int]) -> list[int]:
    return sorted(range(len(deck)), key=deck.__getitem__)


def _random_numbers(draws: Sequence[Draw]) -> list[RandomNumber]:
    return [
        RandomNumber(draw.request, value) for draw in draws if draw.request.kind != "order" for value in draw.values
    ]


def possible_shuffles(draws: Sequence[Draw], deck_size: int) -> Iterator[Shuffle]:
    """The theories worth testing on a program that dealt with these draws, the likeliest first."""
    orders = [draw.request.size for draw in draws if draw.request.kind == "order"]
    if orders:
        yield from (Shuffle(max(orders), None, inverted=inverted) for inverted in (False, True))
    numbers = _random_numbers(draws)
    scalings = (False, True) if any(number.request.size >= SMALLEST_RAW_RANGE for number in numbers) else (False,)
    for strays in range(MOST_STRAY_DRAWS + 1):
        if len(numbers) - strays >= deck_size // 2:
            for scaled in scalings:
                for method in _methods(deck_size, numbers[strays:]):
                    yield Shuffle(deck_size, method, len(numbers), strays, scaled)
                    if isinstance(method, Choices | SortKeys | Removals):
                        yield Shuffle(deck_size, method, len(numbers), strays, scaled, inverted=True)


def _methods(size: int, numbers: Sequence[RandomNumber]) -> Iterator[Method]:
    count, first = len(numbers), numbers[0].request
    up, down = range(size), range(size - 1, -1, -1)
    reaches: list[tuple[range, Callable[[int], range]]] = [
        (down, lambda place: range(place + 1)),
        (up, lambda place: range(place, size)),
        (up, lambda _: up),
        (down, lambda _: up),
        (up, lambda place: range(place + 1)),
        (up[1:], lambda place: range(place + 1)),
        (down[:-1], range),
        (up[:-1], lambda place: range(place + 1, size)),
    ]
    # A range that is one too short makes the same decks from its draws as the whole range, so the closer fit leads.
    reaches.sort(key=lambda each: first.kind == "int" and len(each[1](each[0][0])) > first.size)
    for places, reach in reaches:
        for one_pass in (places, places[:-1]):
            passes = max(count // len(one_pass), 1)
            yield Swaps(size, [(place, reach(place)) for place in one_pass] * passes)
    yield from (Removals(size, size), Removals(size, RANK_COUNT), SortKeys(size), RandomPairs(size, count // 2))
    for ranges in ((size, 1), (RANK_COUNT, 1), (RANK_COUNT, SUIT_COUNT), (SUIT_COUNT, RANK_COUNT)):
        if first.kind == "unit" or first.size >= ranges[0]:
            yield from (Choices(size, ranges, checked) for checked in (True, False))
