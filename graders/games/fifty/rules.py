"""The rules of Fifty, as pure functions."""

from collections import deque

from .settings import FiftyRules

Roll = tuple[int, int]
Seat = int  # 0 for whoever rolls first

SEATS = (0, 1)
PLAIN = 0


def kind_of(roll: Roll) -> int:
    """The face of a double, or PLAIN."""
    return roll[0] if roll[0] == roll[1] else PLAIN


def score_after(rules: FiftyRules, score: int, roll: Roll) -> int:
    value = rules.double(roll[0]) if kind_of(roll) else 0
    return 0 if value == "wipe" else score + value


def gain(rules: FiftyRules, face: int) -> int:
    return score_after(rules, 0, (face, face))


def check_for(kind: int) -> str:
    """The check that answers for this kind of roll."""
    return {PLAIN: "plain-roll", 3: "threes", 6: "sixes"}.get(kind, "doubles")


def shortest_paths(rules: FiftyRules, faces: list[int]) -> dict[int, list[int]]:
    """For each score that a game can reach with these doubles, the fewest doubles that reach it."""
    paths: dict[int, list[int]] = {0: []}
    queue = deque([0])
    while queue:
        score = queue.popleft()
        for face in faces:
            reached = score + gain(rules, face)
            if reached not in paths:
                paths[reached] = [*paths[score], face]
                if reached < rules.target:
                    queue.append(reached)
    return paths
