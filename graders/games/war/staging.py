"""Deals that isolate one rule each, built from whatever deck, order of ranks and shape of war they are given."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import permutations
from typing import Literal, NamedTuple

from ...engine.deck import Hands
from .rules import PLAYERS, Counts, Pair, WarShape

TURNS_TO_SEE_WINNINGS = 14
MOST_THINNING_WARS = 4
LOWEST, MIDDLE, HIGHEST = 0, 6, -1


class Stage(NamedTuple):
    deck: Sequence[int]
    order: Sequence[int]  # the ranks, from the weakest
    dealt: Counts
    shape: WarShape
    is_sound: bool = False  # the counts are shown and all has been right so far, so scenes can take short cuts
    is_brisk: bool = False  # a war takes no more inputs than another turn


class Scene(NamedTuple):
    hands: Hands  # their top cards; the rest may lie in any order
    turns: int


class HandBuilder:
    """Builds two hands from the top down. With a faulty deck it does what it can: games are judged as they fall."""

    def __init__(self, stage: Stage, player: int) -> None:
        self._stage = stage
        self._player = player
        self._left = Counter(stage.deck)

    def take(self, level: int, copies: int = 1) -> int:
        """The rank nearest this place in the order of which enough are left, or 0."""
        order = self._stage.order
        for index in sorted(range(len(order)), key=lambda index: abs(index - level % len(order))):
            if self._left[order[index]] >= copies:
                self._left[order[index]] -= copies
                return order[index]
        return 0

    def takes(self, pair: Pair) -> bool:
        """Take those two different ranks, if both are left."""
        are_left = all(self._left[rank] > 0 for rank in pair)
        self._left.subtract(pair * are_left)
        return are_left

    def pair(self, own: int, other: int) -> Pair:
        return self.take(own), self.take(other)

    def tie(self, level: int) -> Pair:
        rank = self.take(level, copies=2)
        return rank, rank

    def losses(self, turns: int) -> list[Pair]:
        """Pairs in which the scene's player has the lower card."""
        cards = [rank for rank in self._stage.order for _ in range(self._left[rank])]
        turns = max(min(turns, len(cards) // 2), 0)
        low, high = cards[:turns], cards[len(cards) - turns :]
        self._left.subtract(low + high)
        return list(zip(low, high, strict=True))[::-1]

    def thinning(self, cards: int, midway: Sequence[Pair] = ()) -> tuple[list[Pair], int]:
        """Pairs in which the scene's player loses that many cards, and the turns that they take. Wars are quickest."""
        a_war = self._stage.shape.laid + 1
        wars = min(cards // a_war, MOST_THINNING_WARS) * self._stage.is_sound
        ties = [self.tie(MIDDLE + 2 - 5 * (war % 2)) for war in range(wars)]
        pairs = self.losses(cards - wars - len(midway))
        pairs[len(pairs) // 2 : len(pairs) // 2] = midway
        for war, tie in enumerate(ties):
            pairs.insert(war * a_war, tie)
        return pairs, len(pairs) - wars * (a_war - 1)

    def war(self, decisive: Pair, others: Sequence[Pair]) -> list[Pair]:
        before = self._stage.shape.decisive - 1
        return [*others[:before], decisive, *others[before:]]

    def scene(self, pairs: Sequence[Pair], turns: int) -> Scene:
        """The scene's player has the first card of each pair."""
        own, other = ([pair[side] for pair in pairs if all(pair)] for side in PLAYERS)
        return Scene((other, own) if self._player else (own, other), turns)


def neighbours_scene(stage: Stage) -> Scene:
    """Each rank against the next, from both seats, and on until won cards come back."""
    builder = HandBuilder(stage, 0)
    levels = [(level, level + 1) for level in reversed(range(len(stage.order)))]
    pairs = [builder.pair(*two) for two in levels + [two[::-1] for two in levels]]
    return builder.scene(pairs, len(pairs) + TURNS_TO_SEE_WINNINGS)


def unmet_rank_scenes(stage: Stage, met: Collection[Pair]) -> Iterator[Scene]:
    """Every two ranks that have not yet met from those seats, in few games."""
    unmet = [pair for pair in permutations(stage.order, 2) if pair not in met]
    while unmet:
        builder = HandBuilder(stage, 0)
        pairs = [pair for pair in unmet if builder.takes(pair)][: min(stage.dealt)]
        unmet = [pair for pair in unmet if pair not in pairs] if pairs else []
        yield builder.scene(pairs, len(pairs))


def ending_scenes(stage: Stage, win: Literal["first", "last"] | None) -> Iterator[Scene]:
    """Each player loses every card, but may win one turn, with the first or the last card that was dealt."""
    for player in PLAYERS:
        builder = HandBuilder(stage, player)
        won = [builder.pair(LOWEST + 1, LOWEST)] if win else []
        lost = builder.losses(stage.dealt[player] - len(won))
        pairs = won + lost if win == "first" else lost + won
        yield builder.scene(pairs, stage.dealt[player] + TURNS_TO_SEE_WINNINGS)


def war_scenes(stage: Stage, wars: int) -> Iterator[Scene]:
    """The game opens with that many wars. Only the decisive cards favour the winner, who then loses every turn."""
    face_down = stage.shape.laid - 1
    for player in PLAYERS:
        builder = HandBuilder(stage, player)
        ties = [builder.tie(MIDDLE + (war - player) * 3) for war in range(wars)]
        decisive = [*ties[1:], builder.pair(HIGHEST, LOWEST)]
        hidden = builder.losses(wars * face_down)
        pairs = ties[:1]
        for war, pair in enumerate(decisive):
            pairs += builder.war(pair, hidden[war * face_down : (war + 1) * face_down])
        rest, turns = builder.thinning(stage.dealt[player] - len(pairs))
        yield builder.scene(pairs + rest, 2 if stage.is_sound and wars > 2 else turns + 2 * len(pairs) + 2)


def lost_war_scenes(stage: Stage) -> Iterator[Scene]:
    """A war in mid-game, and its loser plays on to the end: that shows how many cards it cost, counts or no counts."""
    for player in PLAYERS:
        builder = HandBuilder(stage, player)
        tie, decisive = builder.tie(HIGHEST if player else LOWEST), builder.pair(MIDDLE, MIDDLE + 1)
        face_down = [builder.pair(HIGHEST, LOWEST) for _ in range(stage.shape.laid - 1)]
        rest = builder.losses(stage.dealt[player])
        pairs = [*rest[:2], tie, *builder.war(decisive, face_down), *rest[2:]]
        yield builder.scene(pairs, stage.dealt[player])


def squandered_war_scenes(stage: Stage, wars: int) -> Iterator[Scene]:
    """Wars for the lowest cards, whose winner then loses every turn: the game's length shows how many were won."""
    face_down = stage.shape.laid - 1
    for player in PLAYERS:
        builder = HandBuilder(stage, player)
        ties = [builder.tie(LOWEST + war) for war in range(wars)]
        pairs = ties[:1]
        for pair in [*ties[1:], builder.pair(LOWEST + wars + 1, LOWEST + wars)]:
            pairs += builder.war(pair, [builder.pair(LOWEST, LOWEST) for _ in range(face_down)])
        yield builder.scene(pairs + builder.losses(stage.dealt[player] - len(pairs)), sum(stage.dealt))


def short_scenes(stage: Stage) -> Iterator[Scene]:
    """A player ties with every number of cards left, up to just enough, and holds the highest card last."""
    for left in range(stage.shape.laid + 1):
        for player in PLAYERS:
            yield _short_scene(stage, player, left, HIGHEST)
    for player in PLAYERS:
        yield _short_scene(stage, player, max(stage.shape.laid - 1 - player, 0), LOWEST)


def _short_scene(stage: Stage, player: int, left: int, last_level: int) -> Scene:
    builder = HandBuilder(stage, player)
    # The tie uses up two more of the last card's rank, and the fourth lies deep, so that the last card meets no equal.
    tie = builder.tie(last_level)
    last = [builder.pair(last_level, MIDDLE)] if left else []
    twin = builder.pair(LOWEST, HIGHEST)
    face_down = [builder.pair(MIDDLE - 1, MIDDLE + 1) for _ in range(left - 1)]
    losses, turns = builder.thinning(stage.dealt[player] - left - 1, [twin])
    hand = builder.war(last[0], face_down) if left == stage.shape.laid else face_down + last
    return builder.scene([*losses, tie, *hand], turns + 3 if stage.is_brisk else len(losses) + 3)


def late_war_scenes(stage: Stage) -> Iterator[Scene]:
    """A tie near the end of the dealt cards, when both players must fight the war with cards that they have won."""
    for player in PLAYERS:
        builder = HandBuilder(stage, player)
        tie = builder.tie(MIDDLE)
        pairs = builder.losses(min(stage.dealt) - 1 - player)
        pairs = [pair[::-1] if turn % 2 else pair for turn, pair in enumerate(pairs)]
        yield builder.scene([*pairs, tie], len(pairs) + 3)


def endless_hands(stage: Stage) -> Hands:
    """The players win in turn. Where won cards keep the order of the seats, they do so for ever."""
    builder = HandBuilder(stage, 0)
    pairs = builder.losses(min(stage.dealt))
    return builder.scene([pair[::-1] if turn % 2 else pair for turn, pair in enumerate(pairs)], 0).hands


def tie_chain_scenes(stage: Stage) -> Iterator[Scene]:
    """Ties until both players are short: with equal hands, and with either one a turn ahead."""
    laid, size = stage.shape.laid, min(stage.dealt)
    for player, ahead in ((0, 0), (0, 1), (1, 1)):
        builder = HandBuilder(stage, player)
        ties = [builder.tie(war + 1) for war in range((size - ahead - 1) // laid + 1)]
        head = [builder.pair(HIGHEST, LOWEST) for _ in range(ahead)]
        rest = builder.losses(size)
        pairs = [*head, ties[0]]
        for war, tie in enumerate(ties[1:]):
            pairs += builder.war(tie, rest[war * (laid - 1) : (war + 1) * (laid - 1)])
        yield builder.scene(pairs + rest[(len(ties) - 1) * (laid - 1) :], size)
