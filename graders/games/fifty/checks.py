"""Grades Fifty: learn the program's keys, play the staged games, and judge each check from them."""

from ...assignment.model import Assignment
from ...engine.opening import prompt_at
from ...engine.referee import Referee
from ...engine.shared_checks import check_banner, check_seeding
from ...engine.verdicts import Evidence, Judgement, Verdict, blocked, unsure
from ...terminal.transcript import Transcript
from .controls import dice_drawn, learn_controls
from .display_checks import judge_dice, judge_shows_dice, judge_shows_scores
from .ending_checks import (
    Win,
    announced_wins,
    ending_of,
    find_wins,
    judge_replay,
    judge_target,
    judge_winner,
    names_every_loser,
)
from .ledger import audit
from .opening_checks import judge_intro, judge_keys_are_told
from .quit_check import judge_quit
from .scoring_checks import SCORING_CHECKS, judge_scoring, judge_turns
from .seats import first_player_by_scores
from .settings import FiftyRules
from .study import Study, study_program

NEED_THE_ROLLER = (*SCORING_CHECKS, "target", "winner")


def judge(referee: Referee, assignment: Assignment) -> Judgement:
    program = referee.program
    rules = assignment.rules
    assert isinstance(rules, FiftyRules)
    controls = learn_controls(program, rules.target)
    if controls and controls.draws_one_die_a_turn:
        message = "Each turn seems to draw one random number for both dice, so the grader cannot choose a roll."
        return Judgement(dict.fromkeys(rules.check_titles(), unsure(message, Evidence(controls.route.transcript))))
    study = study_program(program, controls, rules) if controls else None
    if controls is None or study is None:
        return Judgement(dict.fromkeys(rules.check_titles(), _unplayable(program.transcripts[1:])))
    if study.dice.are_out_of_hand():
        message = "The dice on the screen do not follow the random numbers, so the grader cannot choose a roll."
        return Judgement(dict.fromkeys(rules.check_titles(), unsure(message, Evidence(study.dice.survey.transcript))))

    ledger = audit(study.board, study.games)
    wins = find_wins(study, ledger)
    _settle_first_player(study, wins)
    verdicts = {check: judge_scoring(study, ledger, check) for check in SCORING_CHECKS}
    doubles_work = all(verdict.status == "pass" for verdict in verdicts.values())
    verdicts["quit"], quits = judge_quit(study)
    shows_scores = judge_shows_scores(study, ledger)
    one_win_each = {win.seat: ending_of(win) for win in reversed(wins)}
    verdicts |= {
        "intro": judge_intro(program, controls, rules, study.dice.survey.opening),
        "prompts": judge_keys_are_told(program, controls),
        "dice": judge_dice(study, doubles_work),
        "seeded": referee.rule([check_seeding(program, controls.route.transcript)]),
        "shows-dice": judge_shows_dice(study),
        "shows-scores": shows_scores,
        "turns": judge_turns(study),
        "target": judge_target(study, ledger),
        "winner": judge_winner(study, wins or announced_wins(study, ledger), shows_scores.status != "review"),
        "banner": referee.rule(check_banner(program, [*quits, *one_win_each.values()], assignment.banner)),
    }
    if not wins and verdicts["banner"].status == "pass" and verdicts["target"].status != "fail":
        verdicts["banner"] = unsure("No game was won, so the banner was seen only after a quit.")
    if rules.replay:
        verdicts["replay"] = judge_replay(study, wins)
    if verdicts["turns"].status == "review":
        verdicts |= {check: verdicts["turns"] for check in NEED_THE_ROLLER if verdicts[check].status == "fail"}
    return Judgement(verdicts)


def _settle_first_player(study: Study, wins: list[Win]) -> None:
    seating = study.seating
    by_scores = first_player_by_scores(seating.players, study.board, study.games)
    if seating.first_player is None and by_scores == 1:
        study.seating = seating.swapped()
    elif seating.first_player == 1 and by_scores != 1 and names_every_loser(study, wins):
        study.seating = seating.swapped()  # one misreading of ours is likelier than two faults that cancel


def _unplayable(runs: list[Transcript]) -> Verdict:
    """Why no keys were found. A crash counts against the student only where no probe of ours can have caused it."""
    rolled = [run for run in runs if any(map(dice_drawn, run.steps))]
    furthest = max(rolled or runs, key=lambda run: (len(run.draws), len(run.steps)))
    after_roll = [run for run in rolled if run.broke and dice_drawn(run.steps[-1])]
    if after_roll and len(after_roll[0].draws) == len(furthest.draws):
        return blocked(f"The program broke down in its first turns: {after_roll[0].cause}", Evidence(after_roll[0]))
    if not rolled and (crash := next(filter(_crashed_on_its_own_key, runs), None)):
        return blocked(f"The program broke down before its first roll: {crash.cause}", Evidence(crash))
    if rolled:
        return unsure("The grader found no keys that keep the game going for several turns.", Evidence(furthest))
    return unsure("The grader found no key that makes the program draw random dice.", Evidence(runs[0]))


def _crashed_on_its_own_key(run: Transcript) -> bool:
    """On a key that its prompt gave for going on, with an error that is not about what was typed."""
    if run.state != "crashed" or len(run.steps) < 2 or "ValueError" in run.cause:
        return False
    return any(offer.key == run.steps[-1].typed and offer.intent == "go" for offer in prompt_at(run, -2).offers)
