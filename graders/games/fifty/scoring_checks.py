"""The checks on what a roll scores, and on whose turn it is."""

from ...engine.dice import FACES
from ...engine.verdicts import Evidence, Verdict, failed, passed, unsure
from .game import Game, Scene
from .ledger import Ledger, Slip, audit
from .rules import PLAIN, SEATS, check_for, gain, kind_of, score_after
from .study import Study, describe_roll

SHORT_ENOUGH = 4
MOST_SHORTENING_TRIES = 30
SCORING_CHECKS = ("plain-roll", "doubles", "sixes", "threes")


def judge_scoring(study: Study, ledger: Ledger, check: str) -> Verdict:
    kinds = [kind for kind in (PLAIN, *FACES) if check_for(kind) == check]
    if ledger.slips[check]:
        return _report(study, _shortest(study, check, min(ledger.slips[check], key=lambda slip: slip.length)))
    for game in sorted(study.games, key=lambda game: len(game.scenes)):
        if (
            game.fate == "broke"
            and game.scenes
            and kind_of(game.scenes[-1].roll) in kinds
            and not was_won(study, ledger, game)
        ):
            scene = game.scenes[-1]
            message = f"{study.seating.name(scene.seat)} rolled {describe_roll(scene)}, and the program broke down: "
            hint = "Follow your code by hand with these two dice."
            return failed(message + game.transcript.cause, hint, Evidence(game.transcript))
    for stretch in ledger.unexplained:
        if any(kind_of(scene.roll) in kinds for scene in stretch.doubles):
            message = "A score went wrong over several rolls, and the program shows too little to tell on which."
            return unsure(message, stretch.game.evidence(stretch.scenes[-1], stretch.shown.offset))
    playing = {scene.seat for game in study.games for scene in game.scenes}
    usable = [kind for kind in kinds if kind == PLAIN or kind in study.dice.usable_faces]
    if not usable:
        return unsure(f"The program's dice cannot show a double {kinds[0]}, so its score could not be seen.")
    for kind in usable:
        for seat in sorted(playing):
            if (seat, kind) not in ledger.proven and not _cannot_matter(study, kind):
                game = next((game for game in study.games if _has(game, seat, kind)), study.games[0])
                message = f"The grader could not read {study.seating.name(seat)}'s score after this kind of roll."
                return unsure(message, Evidence(game.transcript))
    return passed()


def was_won(study: Study, ledger: Ledger, game: Game) -> bool:
    return any(score is not None and score >= study.rules.target for score in ledger.known_scores(game)[-1])


def _has(game: Game, seat: int, kind: int) -> bool:
    return any(scene.seat == seat and kind_of(scene.roll) == kind for scene in game.scenes)


def _cannot_matter(study: Study, kind: int) -> bool:
    """Under a target that any scoring double reaches, every other roll is made at a score of 0."""
    gains = [points for face in FACES if (points := gain(study.rules, face))]
    return min(gains) >= study.rules.target and not (kind and gain(study.rules, kind))


def _shortest(study: Study, check: str, slip: Slip) -> Slip:
    """Drop a round at a time for as long as the same check still fails."""
    rolls = [scene.roll for scene in slip.stretch.game.scenes[: slip.length]]
    size, start = max(len(rolls) // 4 * 2, 2), 0
    for _ in range(MOST_SHORTENING_TRIES):
        if start + size >= len(rolls):
            size, start = size // 4 * 2, 0
        if not size or len(rolls) <= SHORT_ENOUGH:
            break
        fewer = rolls[:start] + rolls[start + size :]
        same = [
            each for each in audit(study.board, [study.play(fewer)]).slips[check] if each.scene.roll == slip.scene.roll
        ]
        if same:
            slip = same[0]
            rolls = fewer[: slip.length]
        else:
            start += size
    return slip


def _report(study: Study, slip: Slip) -> Verdict:
    stretch, scene = slip
    name = study.seating.name
    if scene.seat == stretch.owner:
        message = (
            f"{name(scene.seat)} had {stretch.start} and rolled {describe_roll(scene)}. Expected {stretch.expected}"
        )
        if len(stretch.doubles) > 1:
            message += f" after the rolls {', '.join(map(describe_roll, stretch.doubles))}"
    else:
        message = (
            f"{name(scene.seat)} rolled {describe_roll(scene)} while {name(stretch.owner)} had {stretch.start}. "
            f"Expected {name(stretch.owner)} to have {stretch.expected}"
        )
    return failed(
        f"{message}; your program showed {stretch.shown.value}.", _hint(study, slip), _wrong_line(study, slip)
    )


def _wrong_line(study: Study, slip: Slip) -> Evidence:
    """The roll's own scene where that already has the wrong number, and otherwise where the score was next read."""
    stretch, scene = slip
    if scene is not stretch.scenes[-1] and stretch.shown.value > len(FACES):
        for shown in reversed(scene.numbers):
            if shown.value == stretch.shown.value and (scene.seat, shown.slot) not in study.board.roles:
                return stretch.game.evidence(scene, shown.offset)
    return stretch.game.evidence(stretch.scenes[-1], stretch.shown.offset)


def _hint(study: Study, slip: Slip) -> str:
    stretch, scene = slip
    kind, change = kind_of(scene.roll), stretch.shown.value - stretch.start
    points = gain(study.rules, kind) if kind else 0
    others = {gain(study.rules, face) for face in FACES} - {0, points}
    if scene.seat != stretch.owner:
        return "The roll changed the other player's score. Check which variable this branch changes."
    if not kind:
        return "Only a double changes a score. Check that each test asks for both dice (and, not or; ==, not =)."
    if points and stretch.start and stretch.shown.value == points:
        return f"The score was set to {points}, not raised by it. Check for = or =+ where += is meant."
    if change - points in others and points:
        return "Two branches both added their points. Chain them with else, so that one double takes one branch."
    if change in others:
        return "This double was scored like another one. Test the special doubles before the general case."
    if not change:
        return "The score did not change. Check that this double has a branch, for both players, and that it is stored."
    if not score_after(study.rules, 1, scene.roll):
        return "This double sets the roller's score to 0, whatever it was."
    return f"This double adds {points} to the roller's score."


def judge_turns(study: Study) -> Verdict:
    seating, survey = study.seating, study.dice.survey
    for game in sorted(study.games, key=lambda game: len(game.scenes)):
        for scene, following in zip(game.scenes, game.scenes[1:], strict=False):
            if scene.seat == following.seat:
                return _rolled_again(study, game, scene, following)
    for game in study.games:
        for index, scene in enumerate(game.scenes[:-1]):
            is_telling = index and not kind_of(scene.roll) and scene.shapes in _plain_shapes(study)
            if is_telling and seating.seat_of(scene) == 1 - scene.seat:
                return _rolled_again(study, game, game.scenes[index - 1], scene)
    table = study.table
    picks_starter = table.controls.lets_players_choose_starter or _draws_before_first_roll(study)
    if seating.first_player == 1 and not picks_starter:
        hint = "Check the first value of the variable that holds whose turn it is, and when it changes."
        message = f"Expected player 1 to roll first; your program began with {seating.name(0)}."
        return failed(message, hint, _first_call(study, survey))
    if not seating.alternates and not all(map(study.board.reads, SEATS)):
        return unsure("The grader could not tell whose turn each roll was.", Evidence(study.games[0].transcript))
    return passed()


def _plain_shapes(study: Study) -> list[list[str]]:
    return [scene.shapes for scene in study.dice.survey.scenes[2:4]]


def _draws_before_first_roll(study: Study) -> bool:
    game = study.dice.survey
    first_roll = game.step_at(game.scenes[0].start)
    coins = [draw for step in game.transcript.steps[: first_roll + 1] for draw in step.draws if draw.request.size == 2]
    return bool(study.table.pacing.skip or any(draw.request.kind != "unit" for draw in coins))


def _first_call(study: Study, game: Game) -> Evidence:
    mentions = [each for each in study.seating.players.mentions(game.opening) if each.player == 1]
    return game.evidence(game.scenes[0], mentions[-1].start - game.scenes[0].start if mentions else None)


def _rolled_again(study: Study, game: Game, scene: Scene, following: Scene) -> Verdict:
    name = study.seating.name
    message = f"{name(scene.seat)} rolled {describe_roll(scene)}, and then again. Expected {name(1 - scene.seat)} next."
    return failed(message, "Pass the turn after every roll, whatever it was.", game.evidence(following))
