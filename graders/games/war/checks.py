"""Every War check: play the experiments, and hand each check's findings to the referee."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ...assignment.model import Assignment
from ...engine.deck import fair_luck
from ...engine.endings import WinnerReader
from ...engine.findings import Absent, Blocked, Crash, Fault, Finding, Unreadable
from ...engine.opening import prompt_at, typed_lines
from ...engine.referee import Referee
from ...engine.shared_checks import Ending, check_banner, check_prompts, check_seeding
from ...engine.verdicts import Evidence, Judgement, Verdict
from ...terminal.transcript import Transcript
from . import card_checks, key_checks, unread, war_checks
from .deal_check import check_deal
from .driver import find_driver
from .experiments import Experiments
from .naming import winner_reader
from .notes import Notes, doubted
from .rules import LOWEST_LIMIT, PLAYERS
from .settings import WarRules
from .winner_check import check_winner, read_closings

WAR_CHECKS = ("war", "repeated-war", "short-war")
RULE_CHECKS = ("deal", "ranks", "winnings", *WAR_CHECKS, "winner")
UNREAD_GAMES = 3
SHUFFLE_HINT = "Shuffle the deck, keep the result, and then deal from it."


def judge(referee: Referee, assignment: Assignment) -> Judgement:
    rules = assignment.rules
    assert isinstance(rules, WarRules)
    if (driver := find_driver(referee.program)) is None:
        return _judge_without_a_turn(referee, rules)
    experiments = Experiments(driver, rules)
    keys = key_checks.Keys(experiments)
    notes, reader = Notes(), None
    if experiments.layout.readable and not experiments.always_the_same and not card_checks.stuck_hand(experiments):
        experiments.play_out()
        notes = experiments.notes(experiments.own_rules)
        reader = winner_reader(experiments.layout, experiments.plain_turns, driver.route.names, referee.answers)
        judgement = _judge_rules(referee, experiments, notes, reader, rules)
    else:
        judgement = _judge_unplayed(referee, experiments)
    verdicts = judgement.verdicts
    verdicts["prompts"] = referee.rule(check_prompts(_runs_with_every_wait(experiments, notes)))
    verdicts["turn-key"] = referee.rule(
        _unless_ours(experiments, key_checks.check_turn_key(keys, notes, rules.readings))
    )
    verdicts["quit"] = referee.rule(key_checks.check_quit(keys, rules.readings, reader.players if reader else None))
    verdicts["shuffled"] = referee.rule([_shuffled(experiments)])
    quits, ends = key_checks.quit_endings(keys.quits), _endings(experiments, notes)
    verdicts["banner"] = referee.rule(_banner(referee, assignment, quits, ends, verdicts))
    return judgement


def _judge_rules(
    referee: Referee, experiments: Experiments, notes: Notes, reader: WinnerReader, rules: WarRules
) -> Judgement:
    layout, pins, own = experiments.layout, rules.readings, experiments.own_rules
    book = own._replace(shape=experiments.rules.shape, wars_go_to_the_higher=True, lays_from_the_top=True)
    is_another_kind = own != book and own.lays_from_the_top
    closings = read_closings(notes, layout, reader)
    is_pretence = card_checks.cards_decide_nothing(experiments, notes)
    may_be_misread = card_checks.has_unread_counts(experiments)

    def rule(findings: Iterable[Finding], needs: Sequence[int] = ()) -> Verdict:
        if is_pretence:
            findings = chain(findings, [Unreadable("The cards seem to decide nothing, so this proves nothing.")])
        if may_be_misread:
            why = "The counts may be misread."
            findings = (doubted(each, why) if isinstance(each, Fault | Blocked) else each for each in findings)
        if experiments.overstated_hand is not None:
            why = "A hand may hold fewer cards than its count says."
            findings = (doubted(each, why) if isinstance(each, Crash) else each for each in findings)
        return referee.rule(_unless_ours(experiments, findings), needs)

    def by_count(findings: Iterable[Finding], needs: Sequence[int] = ()) -> Verdict:
        why = "A hand played on after its last card, so either the deal, the winnings or the end is wrong."
        return rule([Unreadable(why, notes.from_nowhere[0])] if notes.hands_may_be_larger else findings, needs)

    turn_winners = [player for player in PLAYERS if any(each.winner == player for each in notes.comparisons)]
    winner = by_count(check_winner(notes, layout, closings), PLAYERS)
    verdicts = {
        "deal": rule(check_deal(experiments, notes)),
        "shows-turn": referee.rule(card_checks.check_shows_turn(experiments, notes)),
        "ranks": rule(card_checks.check_ranks(experiments, notes, rules)),
        "winnings": by_count(card_checks.check_winnings(experiments, notes, pins.won_cards)),
        "war": by_count(war_checks.check_war(experiments.notes(book), pins, is_another_kind), turn_winners),
        "repeated-war": by_count(war_checks.check_repeated_war(notes)),
        "short-war": by_count(
            chain(
                war_checks.check_short_war(notes, pins.short_hand, closings if winner.status == "pass" else None),
                war_checks.check_equal_hands(notes, layout, closings.reader.players),
            )
        ),
        "winner": winner,
    }
    readings = {
        "short_hand": war_checks.short_hand_reading(notes),
        "won_cards": card_checks.won_cards_reading(layout, notes),
        "war_keys": war_checks.war_keys_reading(notes),
    }
    return Judgement(verdicts, {name: reading for name, reading in readings.items() if reading})


def _judge_unplayed(referee: Referee, experiments: Experiments) -> Judgement:
    """No situation can be staged, or none could be read."""
    findings: dict[str, Iterable[Finding]] = {}
    stuck = card_checks.stuck_hand(experiments)
    if stuck or experiments.layout.readable:
        findings["shows-turn"] = card_checks.check_shows_turn(experiments, Notes())
    cause: Blocked | Unreadable | None
    if stuck:
        findings["winnings"] = [stuck]
        stopped = Blocked("A hand plays the same card on every turn, so this cannot be reached.", stuck.found.line)
        findings |= {check: [stopped] for check in (*WAR_CHECKS, "winner")}
        cause = Unreadable("A hand plays the same card on every turn, so this cannot be tested.", stuck.found.line)
    elif experiments.layout.readable:
        cause = Unreadable("Every game is the same, so the rules cannot be tested.")
    elif (cause := unread.missing_play(experiments)) is None:
        findings["shows-turn"] = [shown := unread.unread_turn(experiments)]
        why, line = (shown.why, shown.line) if isinstance(shown, Unreadable) else (shown.expected, shown.found.line)
        cause = Unreadable(f"{why} So the play could not be followed.", line)
    checks = (*RULE_CHECKS, "shows-turn")
    return Judgement({check: referee.rule(_unless_ours(experiments, findings.get(check, [cause]))) for check in checks})


def _judge_without_a_turn(referee: Referee, rules: WarRules) -> Judgement:
    run, finding = unread.why_no_turn(referee.program)
    turn_key = referee.rule([finding])
    rest = referee.rule([Blocked(turn_key.message, Evidence(run))]) if turn_key.status == "fail" else turn_key
    verdicts = dict.fromkeys(rules.check_titles(), rest)
    verdicts |= {"turn-key": turn_key, "prompts": referee.rule(check_prompts([run]))}
    if run.draws:
        verdicts["shuffled"] = referee.rule([check_seeding(referee.program, run, what="deal", once=False)])
    return Judgement(verdicts)


def _runs_with_every_wait(experiments: Experiments, notes: Notes) -> list[Transcript]:
    """The first games seldom end, so the shortest that ends in a war follows them, and the shortest that does not."""
    ends = {end.in_war: end.showing.run for end in sorted(notes.ends, key=lambda end: -end.turn)}
    return [*(game.play.run for game in experiments.fair_games), *ends.values()]


def _unless_ours(experiments: Experiments, findings: Iterable[Finding]) -> Iterator[Finding]:
    """Games that all end at a length which the grader itself chose prove nothing against the program."""
    over = [len(game.showings) for game in experiments.games if game.play.over and not game.play.run.broke]
    length = next((turns for turns in experiments.driver.chosen_lengths if over.count(turns) > 1), None)
    why = f"The grader's own answer chose games of {length} turns."
    for finding in findings:
        if length and (
            isinstance(finding, Blocked) or (isinstance(finding, Fault) and finding.found.line.offset is None)
        ):
            yield doubted(finding, why)
        else:
            yield finding


def _shuffled(experiments: Experiments) -> Finding:
    run = experiments.fair_games[0].play.run
    if (
        experiments.always_the_same
        and not run.pictures
        and (not run.draws or any(g.showings for g in experiments.games))
    ):
        if not run.draws and any(other.draws for other in experiments.driver.program.transcripts):
            return Unreadable("The program draws random numbers only after keys that led to no turn.", Evidence(run))
        offers = (offer for step in range(len(run.steps)) for offer in prompt_at(run, step).offers)
        if any("shuffl" in offer.label.lower() and offer.key not in typed_lines(run) for offer in offers):
            return Unreadable("The program offers to shuffle, and the grader did not choose that.", Evidence(run, 0))
        cause = "The shuffled order is never used" if run.draws else "The program draws no random numbers"
        line = Evidence(run, min(1, len(run.steps) - 1))
        return Fault(f"{cause}, so every run has the same deal.", Absent(line), SHUFFLE_HINT)
    return check_seeding(experiments.driver.program, run, what="deal", once=False)


def _endings(experiments: Experiments, notes: Notes) -> list[Ending]:
    """One of each kind: for each winner, after a plain turn and after a war. Or else any game that came to an end."""
    kinds = {(end.in_war, end.winner): end for end in sorted(notes.ends, key=lambda end: -end.turn)}
    if ends := [*sorted(kinds.values(), key=lambda end: (end.in_war, end.turn)), *notes.long_ends[:1]]:
        hows = ["a game that ended in a war" if end.in_war else "a game's last turn" for end in ends]
        return [Ending(how, end.showing.run, end.showing.step) for how, end in zip(hows, ends, strict=True)]
    more = (experiments.driver.play(fair_luck(seed), LOWEST_LIMIT) for seed in range(UNREAD_GAMES * (not notes.slips)))
    for play in chain((game.play for game in experiments.games), more):
        if play.over and not play.run.broke and not play.guessed:
            return [Ending("the game's end", play.run, max(len(play.run.steps) - 3, 0))]
    return []


def _banner(
    referee: Referee, assignment: Assignment, quits: list[Ending], ends: list[Ending], verdicts: dict[str, Verdict]
) -> Iterator[Finding]:
    stoppers = [check for check in ("turn-key", *RULE_CHECKS) if verdicts[check].status in ("fail", "blocked")]
    if quits or ends or not stoppers:
        yield from check_banner(referee.program, quits + ends, assignment.banner)
    else:
        cause = f"No quit worked, and no game came to its end. Mend `{stoppers[0]}` first."
        yield Blocked(cause, verdicts[stoppers[0]].evidence)
    if not ends and not stoppers:
        yield Unreadable("No game came to its end, so the banner was seen only after a quit.")
