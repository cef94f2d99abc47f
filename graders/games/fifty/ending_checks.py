"""The checks on when a game ends and what it then says."""

from typing import NamedTuple

from ...engine.luck import RecordedLuck
from ...engine.opening import follow, search, typed_lines, ways_out
from ...engine.shared_checks import Ending
from ...engine.verdicts import Evidence, Verdict, failed, passed, unsure
from ...reading.numbers import numbers_in
from ...reading.winner import read_outcome
from ...terminal.transcript import Transcript
from .closing import Closing, ClosingFinder, naming
from .feed import NoDoubles
from .game import Game, Scene
from .ledger import Ledger
from .rules import SEATS, Seat, kind_of
from .study import Study, describe_roll


class Moment(NamedTuple):
    """A roll after which the roller's score is known."""

    game: Game
    position: int
    score: int
    ended: bool

    @property
    def scene(self) -> Scene:
        return self.game.scenes[self.position]


class Win(NamedTuple):
    game: Game
    scene: Scene  # that closes the game
    seat: Seat
    score: int
    closing: Closing


def judge_target(study: Study, ledger: Ledger) -> Verdict:
    target = study.rules.target
    moments = sorted(_moments(study, ledger), key=lambda moment: moment.position)
    late = [each for each in moments if each.score >= target and not each.ended]
    early = [
        each for each in moments if each.score < target and each.ended and _target_is_to_blame(study, each, moments)
    ]
    if not (study.board.reads(0) or study.board.reads(1)) and (early or late):
        wrong = (early + late)[0]
        message = "The game did not end where the rules end it, but with no score to read the cause cannot be told."
        return unsure(message, wrong.game.evidence(wrong.scene))
    if early:
        return _ended_early(study, min(early, key=lambda each: (each.score, each.position)), moments)
    if late:
        return _ended_late(study, late, moments)
    playing = {scene.seat for game in study.games for scene in game.scenes}
    if playing - {each.scene.seat for each in moments if each.ended and each.score >= target}:
        return unsure(f"The grader could not bring each player to {target}.", Evidence(study.games[-1].transcript))
    return passed()


def _moments(study: Study, ledger: Ledger) -> list[Moment]:
    """Up to the first roll that reaches the target."""
    moments = []
    for game in study.games:
        for position, (scene, scores) in enumerate(zip(game.scenes, ledger.known_scores(game), strict=True)):
            is_last = scene is game.scenes[-1]
            score = scores[scene.seat]
            reached = any(each is not None and each >= study.rules.target for each in scores)
            if is_last and (game.fate == "stalled" or (game.fate == "broke" and not reached)):
                break
            if score is not None and (scores[1 - scene.seat] or 0) < study.rules.target:
                is_sure = None not in scores or reached or bool(kind_of(scene.roll))
                ended = is_last and game.fate != "goes on"
                if is_sure or not ended:
                    moments.append(Moment(game, position, score, ended))
            if reached:
                break
    return moments


def _target_is_to_blame(study: Study, moment: Moment, moments: list[Moment]) -> bool:
    """An unshown last score may be a double that scored too much, unless the program never plays on that high."""
    if moment.scene.seat in study.board.read(moment.scene) or not kind_of(moment.scene.roll):
        return True
    same_seat = [each for each in moments if each.scene.seat == moment.scene.seat]
    return not any(each.score >= moment.score and not each.ended for each in same_seat)


def _rolled(study: Study, moment: Moment) -> str:
    return f"{study.seating.name(moment.scene.seat)} rolled {describe_roll(moment.scene)} and had {moment.score}"


def _ended_early(study: Study, moment: Moment, moments: list[Moment]) -> Verdict:
    target = study.rules.target
    hint = f"The game ends only when a score is {target} or more. Check the condition of the loop."
    if moment.score and not any(each.score >= moment.score and not each.ended for each in moments):
        hint = f"The target seems to be left at {moment.score}. Set it back to {target}."
    message = f"{_rolled(study, moment)}. Expected the game to go on to {target}; your program ended it."
    return failed(message, hint, moment.game.evidence(moment.scene, _finder(study).find(moment.scene.text).offset))


def _ended_late(study: Study, late: list[Moment], moments: list[Moment]) -> Verdict:
    target, moment = study.rules.target, late[0]
    on_time = [each for each in moments if each.ended and each.score >= target]
    if all(
        each.scene.seat == 0 and each.game.fate == "over" and len(each.game.scenes) == each.position + 2
        for each in late
    ):
        hint = "A winner is sought only after both players have rolled. Look for one after each roll."
    elif all(each.score > target for each in late) and any(each.score == target for each in on_time):
        hint = f"The game ends on exactly {target} only. Test with >= {target}, not == {target}."
    elif all(each.score == target for each in late):
        hint = f"Exactly {target} wins too. Test with >= {target}, not > {target}."
    else:
        hint = f"After each roll, end the game if the roller has {target} or more. Check this for both players."
    following = moment.game.scenes[moment.position + 1 : moment.position + 2]
    evidence = moment.game.evidence(following[0]) if following else Evidence(moment.game.transcript)
    return failed(f"{_rolled(study, moment)}. Expected the game to end there; your program played on.", hint, evidence)


def _finder(study: Study) -> ClosingFinder:
    ordinary = {
        scene.text
        for game in [study.dice.survey, *study.games]
        for scene, _, after, _ in list(study.board.follow(game))[:-1]
        if (game is study.dice.survey or max(after) < study.rules.target) and not scene.shares_text
    }
    return ClosingFinder(study.dice.survey.opening, ordinary)


def find_wins(study: Study, ledger: Ledger) -> list[Win]:
    """The games that ended with one player ahead on a score of their own making, the shortest first."""
    finder = _finder(study)
    wins = []
    for game in sorted(study.games, key=lambda game: len(game.scenes)):
        if game.fate not in ("over", "broke") or not game.scenes:
            continue
        scores = ledger.known_scores(game)[-1]
        seat = max(SEATS, key=lambda each: scores[each] or 0)
        score, other = scores[seat] or 0, scores[1 - seat]
        just_scored = any(scene.seat == seat and kind_of(scene.roll) for scene in game.scenes[-2:])
        is_clear = (other is None and game.scenes[-1].seat == seat) or (
            other is not None and other < min(score, study.rules.target)
        )
        if just_scored and is_clear and score and (game.fate == "over" or score >= study.rules.target):
            wins.append(Win(game, game.scenes[-1], seat, score, finder.find(game.scenes[-1].text)))
    # Where the target is wrong too, the games that were won by the rules speak first, and alone if they can.
    by_the_rules = [win for win in wins if win.score >= study.rules.target]
    return by_the_rules if {win.seat for win in by_the_rules} == {win.seat for win in wins} else wins


def announced_wins(study: Study, ledger: Ledger) -> list[Win]:
    """For a program that never ends a game: the winners that it announces before it plays on."""
    finder = _finder(study)
    reached = [moment for moment in _moments(study, ledger) if moment.score >= study.rules.target]
    wins = [Win(each.game, each.scene, each.scene.seat, each.score, finder.find(each.scene.text)) for each in reached]
    return [win for win in wins if read_outcome(win.closing.text, study.seating.players).winners]


def names_every_loser(study: Study, wins: list[Win]) -> bool:
    seating = study.seating
    return bool(wins) and all(
        naming(win.closing, seating.player(win.seat), seating.players, []) == "wrong" for win in wins
    )


def judge_winner(study: Study, wins: list[Win], reads_scores: bool) -> Verdict:
    if not wins:
        return unsure(
            "No game was won, so the closing message could not be seen.", Evidence(study.games[-1].transcript)
        )
    seating = study.seating
    doubt = None
    for win in wins:
        game, scene = win.game, win.scene
        won = f"{seating.name(win.seat)} won with {win.score}."
        evidence = game.evidence(scene, win.closing.offset)
        if game.fate == "broke":
            hint = "The error is in the lines that announce the winner."
            return failed(
                f"{won} Then the program broke down: {game.transcript.cause}", hint, Evidence(game.transcript)
            )
        others = [other.closing for other in wins if other.seat != win.seat]
        named = naming(win.closing, seating.player(win.seat), seating.players, others)
        if named == "wrong":
            hint = "Check the name in each closing message, and that the turn does not pass before it is printed."
            return failed(f"{won} Your program named {seating.name(1 - win.seat)} as the winner.", hint, evidence)
        if named == "nobody":
            hint = "Print which player won, with the final score."
            return failed(f"{won} Expected a closing message that names the winner.", hint, evidence)
        if win.score not in [number.value for number in numbers_in(win.closing.text)]:
            if not reads_scores:
                return unsure(f"{won} The grader could not read that score in the closing message.", evidence)
            hint = "Print the winner's total in the closing message, from the variable that holds it."
            return failed(f"{won} Expected that final score in the closing message.", hint, evidence)
        if named == "unclear":
            doubt = doubt or unsure(f"{won} The grader could not tell whom the closing message names.", evidence)
    return doubt or passed()


def ending_of(win: Win) -> Ending:
    return Ending("a win", win.game.transcript, win.game.step_at(win.scene.start))


def judge_replay(study: Study, wins: list[Win]) -> Verdict:
    """After a win, the program must wait at a prompt from which another game can be started."""
    whole = [win for win in wins if win.game.fate == "over"]
    if not whole:
        return unsure("No game was won, so the offer of another could not be seen.")
    run = whole[0].game.transcript
    if run.state == "exited":
        hint = "Put the game in a loop, and after each game ask whether to play another."
        return failed("After a win, expected an offer of another game; your program ended.", hint, Evidence(run))
    if run.state != "waiting":
        return unsure(
            "After a win, the program began another game with no question that the grader knew.", Evidence(run)
        )
    drawn, controls = len(run.draws), study.table.controls

    def rolls_again(now: Transcript) -> bool:
        return len(now.draws) > drawn

    route = search(
        lambda: follow(study.table.program, RecordedLuck(run.draws, NoDoubles()), typed_lines(run)),
        rolls_again,
        lambda prompt, _: (
            [controls.route.answers[prompt.shape]]
            if prompt.shape in controls.route.answers
            else [*ways_out(prompt)[: len(prompt.keys)][::-1], "y", "", "1"]
        ),
        most_tries=15,
    )
    if route:
        return passed()
    hint = "When the players say yes, set both scores to 0 and play again."
    return failed("After a win the program waited, but no answer started another game.", hint, Evidence(run))
