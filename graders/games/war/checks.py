"""Every War check: play the experiments, and hand their findings to each."""

from dataclasses import replace

from ...assignment.model import Assignment
from ...engine.referee import Referee
from ...engine.shared_checks import Ending, check_banner, check_prompts
from ...engine.verdicts import Evidence, Judgement, Verdict, unsure
from . import card_checks, key_checks, war_checks
from .campaign import Campaign
from .closing import ClosingReader
from .driving import fair_luck, find_driver
from .findings import Findings
from .settings import WarRules

RULE_CHECKS = ("deal", "ranks", "winnings", "war", "repeated-war", "short-war", "winner")
UNREAD_GAMES, UNREAD_INPUTS = 3, 400


def judge(referee: Referee, assignment: Assignment) -> Judgement:
    program = referee.program
    rules = assignment.rules
    assert isinstance(rules, WarRules)
    driver = find_driver(program)
    if driver is None:
        verdict = unsure("The grader found no keys that start a game.", Evidence(program.transcripts[-1]))
        return Judgement(dict.fromkeys(rules.check_titles(), verdict))
    campaign = Campaign(driver, rules)
    keys = key_checks.Keys(campaign)
    presses = key_checks.try_quitting(keys)
    if campaign.table.readable:
        campaign.play_out()
        findings = campaign.findings(campaign.own_rules)
        turns = [turn for game in campaign.games for turn in campaign.table.plain_start(game.showings)]
        closings = ClosingReader(campaign.table, turns[: len(campaign.fair_runs) * 10], driver.route.names)
        judgement, endings = _judge_rules(campaign, findings, closings, rules), _endings(findings)
    else:
        findings, closings = Findings(), None
        judgement, endings = _judge_unread(campaign), _unread_endings(campaign)
    judgement.verdicts |= {
        "prompts": referee.rule(
            check_prompts(game.run.transcript for game in campaign.games[: len(campaign.fair_runs)])
        ),
        "turn-key": key_checks.judge_turn_key(keys, findings, rules),
        "quit": key_checks.judge_quit(keys, presses, rules, closings),
        "shuffled": card_checks.judge_shuffled(campaign),
        "banner": referee.rule(check_banner(program, key_checks.quit_endings(presses) + endings, assignment.banner)),
    }
    verdicts = judgement.verdicts
    if not endings and verdicts["banner"].status == "pass" and all(each.status != "fail" for each in verdicts.values()):
        verdicts["banner"] = unsure("No game came to its end, so the banner was seen only after a quit.")
    return judgement


def _judge_rules(campaign: Campaign, findings: Findings, closings: ClosingReader, rules: WarRules) -> Judgement:
    by_the_book = findings
    if campaign.own_rules.shape != campaign.rules.shape:
        by_the_book = campaign.findings(campaign.own_rules._replace(shape=campaign.rules.shape))
    winner = war_checks.judge_winner(findings, closings)
    verdicts = {
        "deal": card_checks.judge_deal(campaign, findings),
        "shows-turn": card_checks.judge_shows_turn(campaign, findings),
        "ranks": card_checks.judge_ranks(campaign, findings, rules),
        "winnings": card_checks.judge_winnings(campaign, findings, rules),
        "war": war_checks.judge_war(by_the_book, rules),
        "repeated-war": war_checks.judge_repeated_war(findings),
        "short-war": war_checks.judge_short_war(findings, rules, closings, winner),
        "winner": winner,
    }
    if card_checks.suits_settle_ties(findings):
        verdicts["war"] = _opened(verdicts["war"], "The suits settle every tie, so no war could be seen.")
    if card_checks.ignores_the_cards(campaign, findings):
        for check in RULE_CHECKS:
            if verdicts[check].status == "pass":
                verdicts[check] = _opened(verdicts[check], "The cards seem to decide nothing, so this proves nothing.")
    if card_checks.has_unread_counts(campaign):
        for check in RULE_CHECKS:
            if verdicts[check].status == "fail":
                verdicts[check] = _opened(verdicts[check], f"The counts may be misread. {verdicts[check].message}")
    if campaign.always_the_same:
        for check in RULE_CHECKS:
            verdicts[check] = _opened(verdicts[check], "Every game is the same, so the rules cannot be tested.")
    readings = {
        "short_hand": war_checks.short_hand_reading(findings),
        "won_cards": card_checks.won_cards_reading(campaign.table, findings) if findings.returns else "",
        "war_keys": war_checks.war_keys_reading(findings.wars),
    }
    return Judgement(verdicts, {name: reading for name, reading in readings.items() if reading})


def _opened(verdict: Verdict, why: str) -> Verdict:
    return replace(verdict, status="review", message=why, hint="")


def _judge_unread(campaign: Campaign) -> Judgement:
    if stuck := campaign.table.stuck:
        place = stuck.second_turn.cards[0].place
        verdict = unsure("A hand plays the same card on every turn, so this cannot be tested.", place)
        verdicts = dict.fromkeys([*RULE_CHECKS, "shows-turn"], verdict)
        return Judgement({**verdicts, "winnings": card_checks.judge_stuck_hands(stuck)})
    shows_turn = card_checks.judge_unread_turn(campaign)
    why = shows_turn.message if shows_turn.status == "review" else "The turns do not show both cards."
    verdict = unsure(f"{why} So the play could not be followed.", shows_turn.evidence)
    return Judgement({**dict.fromkeys(RULE_CHECKS, verdict), "shows-turn": shows_turn})


def _endings(findings: Findings) -> list[Ending]:
    """One of each kind: for each winner, after a plain turn and after a war."""
    kinds = {(end.in_war, end.winner): end for end in sorted(findings.ends, key=lambda end: -end.turn)}
    return [
        Ending("a game that ended in a war" if end.in_war else "a win", place.transcript, place.step)
        for end in sorted(kinds.values(), key=lambda end: (end.in_war, end.turn))
        for place in [end.showing.cards[0].place]
    ]


def _unread_endings(campaign: Campaign) -> list[Ending]:
    for seed in range(UNREAD_GAMES):
        run = campaign.driver.play(fair_luck(seed), UNREAD_INPUTS)
        if run.over and not run.transcript.broke:
            return [Ending("the game's end", run.transcript, max(len(run.transcript.steps) - 3, 0))]
    return []
