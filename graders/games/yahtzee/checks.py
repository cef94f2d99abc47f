"""Every check of Yahtzee: learn the program's dialogue and screens by experiment, then stage each rule."""

from collections.abc import Sequence

from ...assignment.model import Assignment
from ...engine.referee import Referee
from ...engine.shared_checks import Ending, check_banner, check_prompts, check_seeding
from ...engine.verdicts import Judgement, Verdict, unsure
from .bonus import judge_bonus
from .boxes import judge_boxes
from .choices import judge_bad_code, judge_skip, judge_used_box
from .dead_ends import box_never_fills, no_box, no_roll, no_score, one_die_short
from .faces import can_stage_with, sweep_first_roll
from .games import Game
from .ledger import Ledger
from .players import judge_players, judge_relay
from .reroll_trials import Trials
from .rerolls import judge_rolling
from .runs import find_first_roll
from .scoreboard import Scoreboard
from .seating import seat_players
from .settings import YahtzeeRules
from .table import Table
from .totals import judge_total, play_whole_games


def judge(referee: Referee, assignment: Assignment) -> Judgement:
    program = referee.program
    rules = assignment.rules
    assert isinstance(rules, YahtzeeRules)
    opening = find_first_roll(program, rules.turns)
    if opening is None:
        judgement = _all(rules, no_roll(program))
        judgement.verdicts["dice"] = one_die_short(program) or judgement.verdicts["dice"]
        return judgement
    table = Table(opening, rules)
    plain = table.play([table.fitting("threes")])
    if not plain.turns or not plain.turns[0].attempts:
        judgement = _all(rules, no_box(plain))
        judgement.verdicts["seeded"] = Referee(program).rule([check_seeding(program, plain.transcript)])
        if plain.transcript.broke and (sweep := sweep_first_roll(table)):  # what came before the error still counts
            judgement.verdicts |= {
                "dice": sweep.verdict,
                "prompts": Referee(program).rule(check_prompts([plain.transcript])),
            }
        return judgement
    sweep = sweep_first_roll(table)
    if sweep and not can_stage_with(sweep):
        judgement = _all(rules, unsure("The dice show too few faces to stage a game with.", sweep.verdict.evidence))
        judgement.verdicts["dice"] = sweep.verdict
        return judgement
    if sweep:
        table.throws = [sweep.throws] * len(table.throws)

    board = Scoreboard(table, seat_players(table))
    ledger = Ledger(table, board, judge_boxes(table, board))
    games = play_whole_games(ledger)
    judgement = _judge_scoring(ledger, games) if ledger.boxes.is_understood else _judge_unscored(ledger, plain)
    trials = Trials(table, board if ledger.boxes.passes("chance") else None)
    rolling, with_rerolls = judge_rolling(trials, plain.turns[0], sweep)
    judgement.verdicts |= rolling.verdicts
    judgement.readings |= rolling.readings

    runs = [game.transcript for game in (plain, *with_rerolls, games[0])]
    whole = games[0]
    endings = [Ending("a whole game", whole.transcript, whole.turns[-1].attempts[-1].step)] if whole.ended else []
    judgement.verdicts |= {
        "prompts": Referee(program).rule(check_prompts(runs)),
        "seeded": Referee(program).rule(check_seeding(program, run) for run in reversed(runs[1:])),
        "banner": Referee(program).rule(check_banner(program, endings, assignment.banner)),
    }
    return judgement


def _judge_unscored(ledger: Ledger, plain: Game) -> Judgement:
    judgement = _all(ledger.table.rules, no_score([plain, *ledger.board.games]))
    if fault := box_never_fills(ledger.table):
        judgement.verdicts["used-box"] = fault
    return judgement


def _judge_scoring(ledger: Ledger, games: Sequence[Game]) -> Judgement:
    judgement = Judgement(dict(ledger.boxes.verdicts), dict(ledger.boxes.readings))
    verdicts = judgement.verdicts

    def note(check: str, verdict: Verdict, readings: dict[str, str]) -> None:
        verdicts[check] = verdict
        judgement.readings |= readings

    note("total", *judge_total(ledger, games))
    verdicts["players"] = judge_players(ledger, games)
    if relay := judge_relay(ledger, games[0]):
        verdicts["total"] = verdicts["players"] = relay
    note("skip", *judge_skip(ledger))
    verdicts["used-box"] = judge_used_box(ledger)
    verdicts["bad-code"] = judge_bad_code(ledger)
    note("yahtzee-bonus", *judge_bonus(ledger, verdicts))
    return judgement


def _all(rules: YahtzeeRules, verdict: Verdict) -> Judgement:
    return Judgement(dict.fromkeys(rules.check_titles(), verdict))
