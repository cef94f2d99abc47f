"""The checks on the dice, and on what each turn shows."""

import re
from collections import Counter

from ...engine.dice import FACES
from ...engine.luck import SIDES_AND_ENDS
from ...engine.referee import Referee
from ...engine.shared_checks import check_faces
from ...engine.verdicts import Evidence, Verdict, failed, passed, unsure
from ...reading.signs import with_own_sign
from ...reading.slots import Shown, Slot
from .dice import is_scaled
from .game import Game, Scene
from .ledger import Ledger
from .rules import SEATS, kind_of
from .study import Study, describe_roll

NICKNAMES = {1: re.compile(r"snake\W?eyes|aces", re.IGNORECASE), 6: re.compile(r"box\W?cars|midnight", re.IGNORECASE)}


def judge_dice(study: Study, doubles_work: bool) -> Verdict:
    dice, survey = study.dice, study.dice.survey
    if survey.fate == "broke" and any(face not in FACES for face in _faces_thrown(study, survey.scenes[-1])):
        message = f"At the end of a die's range of random numbers, the program broke down: {survey.transcript.cause}"
        return failed(
            message, "A die can come out beyond 1 to 6. Check both ends of its range.", Evidence(survey.transcript)
        )
    unseen = [faces for die, faces in dice.faces.items() if die not in dice.slots]
    assumed = [dict.fromkeys(faces.values(), survey.evidence(survey.scenes[0])) for faces in unseen]
    verdict = Referee(study.table.program).rule([check_faces([*dice.seen_at.values(), *assumed])])
    if (
        verdict.status == "fail"
        and not dice.is_complete
        and all(set(seen) <= set(FACES) for seen in dice.seen_at.values())
    ):
        return unsure("The game ended before every face could be tried.", Evidence(survey.transcript))
    is_guessed = unseen and not dice.are_sorted and any(map(is_scaled, dice.requests))
    if verdict.status == "pass" and is_guessed and not doubles_work:
        return unsure(
            "The dice could not be read, and the scores do not tell which faces they have.", Evidence(survey.transcript)
        )
    return verdict


def _faces_thrown(study: Study, scene: Scene) -> list[int]:
    """0 for a throw at an end of the range whose face was never seen."""
    edges = (0, *range(5, SIDES_AND_ENDS))
    faces = [study.dice.faces[scene.seat, die] for die in (0, 1)]
    sound = all(request.size == len(FACES) and request.low <= 1 for request in study.dice.requests)
    return [faces[die].get(throw, int(sound or throw not in edges)) for die, throw in enumerate(scene.throws)]


def judge_shows_dice(study: Study) -> Verdict:
    fixed = _fixed_numbers(study)
    hidden = [
        (game, scene)
        for game in sorted(study.games, key=lambda game: len(game.scenes))
        for scene in _finished_scenes(game)
        if not _shows_roll(study, scene, fixed)
    ]
    if not hidden:
        return passed()
    game, scene = next((each for each in hidden if not kind_of(each[1].roll)), hidden[0])
    if game.transcript.pictures:
        return unsure("The program seems to show its dice as pictures.", game.evidence(scene))
    if not study.dice.slots and not kind_of(scene.roll):
        pictures = _pictures_by_roll(study)
        if len(set(pictures.values())) == len(pictures):
            return passed()  # every pair of faces has a look of its own
        if len(set(pictures.values())) >= len(FACES):
            return unsure("The screen changes with the dice, but the grader cannot read them.", game.evidence(scene))
    if kind_of(scene.roll) and _each_double_has_own_words(study):
        return unsure("Each double has words of its own, but the grader cannot read them.", game.evidence(scene))
    message = f"{study.seating.name(scene.seat)} rolled {describe_roll(scene)}. Expected both dice on the screen."
    return failed(message, "Print both dice after every roll, before the branches that score it.", game.evidence(scene))


def _finished_scenes(game: Game) -> list[Scene]:
    return game.scenes if game.fate in ("over", "goes on") else game.scenes[:-1]


def _fixed_numbers(study: Study) -> set[tuple[Slot, int]]:
    """Labels and rulers: the numbers that every plain roll of a seat shows alike."""
    scenes = study.dice.survey.scenes[2:14]
    by_seat = [[{(each.slot, each.value) for each in scene.numbers} for scene in scenes[seat::2]] for seat in SEATS]
    return {pair for seen in by_seat for pair in set.intersection(*seen)}


def _shows_roll(study: Study, scene: Scene, fixed: set[tuple[Slot, int]]) -> bool:
    values = [
        each.value
        for each in scene.numbers
        if (each.slot, each.value) not in fixed and (scene.seat, each.slot) not in study.board.roles
    ]
    nickname = NICKNAMES.get(kind_of(scene.roll))
    return all(face in values for face in scene.roll) or bool(nickname and nickname.search(scene.text))


def _pictures_by_roll(study: Study) -> dict[frozenset[int], str]:
    """What seat 0's plain rolls look like, apart from digits."""
    scenes = [scene for scene in max(study.games, key=lambda game: len(game.scenes)).scenes[2:-1] if not scene.seat]
    return {frozenset(scene.roll): re.sub(r"\d+ *", "", scene.text) for scene in scenes if not kind_of(scene.roll)}


def _each_double_has_own_words(study: Study) -> bool:
    firsts = {game.scenes[0].roll: game.scenes[0] for game in study.games if game.scenes}
    looks = [tuple(scene.shapes) for roll, scene in firsts.items() if kind_of(roll)]
    return len(set(looks)) == len(looks) > 3


def judge_shows_scores(study: Study, ledger: Ledger) -> Verdict:
    lacking = []
    for game in study.games:
        scenes = game.scenes if game.fate == "goes on" else game.scenes[:-1]
        for index, (scene, scores) in enumerate(zip(scenes, ledger.known_scores(game), strict=False)):
            if max(score or 0 for score in scores) >= study.rules.target:
                break
            missing = [] if scene.shares_text else _missing_scores(study, scene, scores)
            lacking += [(not scores[seat], index, game, scene, seat, scores[seat]) for seat in missing]
    if not lacking:
        if all(map(study.board.reads, {scene.seat for game in study.games for scene in game.scenes})):
            return passed()
        return unsure("The grader could not tell which numbers are the scores.", Evidence(study.games[0].transcript))
    spelt = _spelt_scores(study, ledger)
    _, _, game, scene, seat, score = min(lacking, key=lambda each: (each[-1] in spelt, *each[:2]))
    # A score that was seldom held cannot show its own sign, so those that did speak for it.
    if len(spelt & {each[-1] for each in lacking}) > 1 or score in spelt:
        return unsure("The scores seem to be in words or signs that the grader cannot read.", game.evidence(scene))
    if game.transcript.pictures or _has_unread_score(study, seat):
        return unsure("The grader could not tell which numbers are the scores.", game.evidence(scene))
    name = study.seating.name
    message = (
        f"{name(scene.seat)} rolled {describe_roll(scene)}. Expected both scores after the turn; "
        f"{name(seat)}'s score of {score} was not shown."
    )
    return failed(message, "Print both players' totals after every turn, whatever was rolled.", game.evidence(scene))


def _spelt_scores(study: Study, ledger: Ledger) -> set[int]:
    """The scores that plain turns show by a word or a drawing of their own."""
    screens = [
        (scores, scene.text)
        for game in study.games
        for scene, scores in zip(game.scenes[:-1], ledger.known_scores(game), strict=False)
        if not kind_of(scene.roll) and None not in scores
    ]
    held = {score for scores, _ in screens for score in scores if score is not None}
    return with_own_sign(held, screens)


def _missing_scores(study: Study, scene: Scene, scores: tuple[int | None, ...]) -> list[int]:
    shown = study.board.read(scene)
    taken = [*study.dice.slots.values(), *(each.slot for each in shown.values())]
    spare = Counter(each.value for each in scene.numbers if each.slot not in taken)
    missing = []
    for seat, score in enumerate(scores):
        # "Tied at 5" gives both scores with one number.
        if seat not in shown and score is not None and not spare[score] and not (scores[0] == scores[1] and shown):
            missing.append(seat)
    return missing


def _has_unread_score(study: Study, seat: int) -> bool:
    """Whether some number that was not understood may be this seat's score, kept by rules far from ours."""
    if study.board.reads(seat):
        return False
    by_place: dict[tuple[int, Slot], list[Shown]] = {}
    known = {*study.dice.slots.values(), *(slot for _, slot in study.board.roles)}
    for game in study.games:
        for scene in game.scenes[2:3] + game.scenes[3:4]:
            for each in scene.numbers:
                if each.slot not in known and not kind_of(scene.roll) and each.value > 2 * len(FACES):
                    by_place.setdefault((scene.seat, each.slot), []).append(each)
    return any(len({each.value for each in seen}) > 1 for seen in by_place.values())
