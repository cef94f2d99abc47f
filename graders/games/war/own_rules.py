"""The rules that a program really plays by, so that one wrong rule does not spoil the checks of the others."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from .following import ShownGame
from .layout import Layout
from .notes import Comparison, Notes
from .rules import HAND_SIZE, PLAYERS, Compare, Counts, HouseRules, Pair, WarShape

MOST_LAID = 10  # cards that a program may lay for one war
FEWEST_SEQUELS = 5  # fewer pairs may come right by chance

Follow = Callable[[HouseRules, Iterable[ShownGame]], Notes]


def own_ranks(comparisons: Iterable[Comparison], right: Compare, order: Sequence[int]) -> tuple[Compare, list[int]]:
    """How the program compares two ranks, and the ranks from its weakest."""
    results: defaultdict[Pair, set[int | None]] = defaultdict(set)
    for comparison in comparisons:
        results[comparison.pair].add(comparison.winner)
    wrong = [winners for pair, winners in results.items() if not winners <= right(*pair)]
    if not wrong:
        return right, list(order)
    anything: set[int | None] = {0, 1, *(winner for winners in wrong for winner in winners)}

    def compare(first: int, second: int) -> set[int | None]:
        return {None} if first == second else results.get((first, second), anything)

    if all(winners == {None} for winners in wrong):
        return compare, list(order)  # some neighbours count as equal, and the order stands
    wins = Counter(pair[side] for pair, winners in results.items() for side in PLAYERS if winners == {side})
    return compare, sorted(order, key=wins.__getitem__)


def own_wars(follow: Follow, games: Sequence[ShownGame], layout: Layout, book: HouseRules) -> HouseRules:
    """The kind of war that explains all of the program's single wars, the right one first."""
    usual = follow(book, games).errors("winnings")
    beside_the_point = {"astray", "early", "no end"} if games[0].hands else {"astray"}  # known hands show the shape
    shapes = [WarShape(laid, nth) for laid in range(1, MOST_LAID + 1) for nth in range(laid, 0, -1)]
    no_wars = book._replace(fights_wars=False) if _ties_start_no_war(games, layout.dealt) else None
    if no_wars and not layout.counts:
        # Only counts tell a war of one card from the next turn, and with unknown hands some other size fits by chance.
        shapes = shapes[1:] if games[0].hands else []

    def explaining(rules: HouseRules, others: Sequence[WarShape] = shapes) -> HouseRules | None:
        for tried in (rules._replace(shape=shape) for shape in [rules.shape, *others]):
            slips = (slip for game in reversed(games) for slip in follow(tried, [game]).slips_of("war"))
            if all(slip.kind in beside_the_point or slip.errors in usual for slip in slips):
                notes = follow(tried, games)
                if tried.shape != book.shape and games[0].hands and not layout.counts:
                    if len(notes.after_wars) >= FEWEST_SEQUELS:  # only the next cards show another size of war
                        return tried
                elif notes.wars or notes.after_wars or notes.errors("war"):
                    return tried
        return None

    if found := explaining(book) or no_wars or explaining(book._replace(wars_go_to_the_higher=False)):
        return found
    return (explaining(book._replace(lays_from_the_top=False), ()) if layout.counts else None) or book


def _ties_start_no_war(games: Iterable[ShownGame], dealt: Counts) -> bool:
    """Whether each game's first tie costs no more cards than another turn does."""
    cheap = []
    for game in games:
        shown = game.showings
        tie = next((index for index, each in enumerate(shown[: min(len(shown), HAND_SIZE) - 1]) if each.is_tie), None)
        if tie is None:
            continue
        before = shown[tie - 1].counts if tie else dealt
        falls = [old - new for old, new in zip(before, shown[tie + 1].counts, strict=True) if old and new]
        if len(shown[tie].cards) > len(PLAYERS):
            return False
        if falls:
            cheap.append(max(falls) <= 2)
        elif game.hands:
            cheap.append([shown[tie + 1].pair] == list(zip(*game.hands, strict=False))[tie + 1 : tie + 2])
        elif tie > 1 and game.draws_as_it_goes:  # a war would draw its face-down cards too
            cheap.append(shown[tie].drawn_until(shown[tie + 1].lines[0]) < 2 * shown[0].drawn_until(shown[1].lines[0]))
        elif game.play.over and len(shown) >= HAND_SIZE // 2:
            cheap.append(len(shown) in (HAND_SIZE, min(dealt)))
    return bool(cheap) and all(cheap)
