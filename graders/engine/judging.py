"""Grades a game that is one file of rules: learn the keys, stage the games, and hand the findings to the referee."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import chain, islice

from ..assignment.model import Assignment
from ..reading import words
from .checks import chance, obstacles, showing, turns
from .checks.limits import check_limit
from .checks.outcomes import Outcomes
from .checks.quitting import check_quit
from .checks.scoring import check_values
from .checks.secret import check_secret
from .checks.telling import check_intro, check_keys_are_told
from .checks.winning import ON_TIME, PLAYED_ON, check_replay, check_winner, find_wins, names_every_loser
from .controls import Controls, learn_controls
from .feed import Pacing
from .findings import Blocked, Crash, Fault, Finding, Right, Unreadable
from .model.model import Model
from .model.plans import plan_for
from .referee import Referee
from .scoreboard import facts_in_play, score_question
from .shared_checks import check_banner, check_prompts, check_seeding
from .sum_survey import draws_the_sum
from .trial import Trial, begin_trial, finish_trial
from .verdicts import Evidence, Judgement, Verdict

NOT_PLAYED = ("builds", "header", "style")
MOST_OTHER_ANSWERS = 3
MOST_BLANK_SCENES = 0.6


def judge(referee: Referee, assignment: Assignment, obstacle: Verdict | None) -> Judgement:
    """`obstacle` is the verdict where there is no game to play."""
    program, checks = (
        referee.program,
        [row.id for row in assignment.rubric if row.id not in NOT_PLAYED and not row.by_hand],
    )
    models = assignment.models
    start, controls, key = program.transcripts[0], None, referee.answers.get(obstacles.KEY_QUESTION.id)
    if obstacle is None:
        controls = learn_controls(program, plan_for(models[0]), key)
    if controls is None:
        obstacle = obstacle or referee.rule([obstacles.why_unplayable(referee, program.transcripts[1:])])
        verdicts = dict.fromkeys(checks, obstacle)
        if "intro" in checks and start.state in ("waiting", "exited") and start.steps[0].text.strip():
            intro = referee.rule([check_intro(program, models[0], start, 1, start.steps[0].text)])
            verdicts["intro"] = intro if intro.status == "pass" or start.state == "exited" else obstacle
        return Judgement(verdicts)
    judgement = _judge_play(referee, assignment, checks, controls)
    # What the grader chose in the opening is never the student's fault, so its other choices get their turn.
    for answers in islice(controls.other_answers(), MOST_OTHER_ANSWERS):
        if not _losses(judgement):
            break
        other = learn_controls(program, plan_for(models[0]), key, answers)
        if other and other.route.lines != controls.route.lines:
            judgement = min(judgement, _judge_play(referee, assignment, checks, other), key=_losses)
    return judgement


def _losses(judgement: Judgement) -> int:
    return sum(verdict.status != "pass" for verdict in judgement.verdicts.values())


def _judge_play(referee: Referee, assignment: Assignment, checks: list[str], controls: Controls) -> Judgement:
    models = assignment.models
    if draws_the_sum(referee.program, controls):
        controls = replace(controls, draws_the_sum=True)
    elif controls.draws_too_few_dice:
        return _opening_only(referee, models[0], controls, checks, *obstacles.too_few_dice(referee, controls))
    judgements, trial = [], None
    for model in models:
        trial = best_trial(referee, model, controls, trial)
        if doubt := _out_of_hand(trial):
            return _opening_only(referee, model, controls, checks, {}, doubt)
        examination = Examination(trial, assignment)
        readings = {name: value for name, value in model.settings if name in model.book.readings}
        judgements.append(Judgement({check: examination.verdict(check) for check in checks}, readings))
        if not examination.disagreements:
            break
    return min(judgements, key=_losses)


def _out_of_hand(trial: Trial) -> Unreadable | None:
    line = Evidence(trial.calm.transcript)
    kind = trial.dealer.controls.ask.kind
    blank = sum(scene.shares_text or not scene.text.strip() for scene in trial.calm.scenes)
    if not trial.calm.scenes or (
        blank > MOST_BLANK_SCENES * len(trial.calm.scenes) and trial.calm.fate != "broke" and trial.model.facts
    ):
        return Unreadable("Nothing follows the random numbers on the screen, so the grader cannot choose a roll.", line)
    if chance.are_out_of_hand(trial):
        return Unreadable(
            "The dice on the screen do not follow the random numbers, so the grader cannot choose a roll.", line
        )
    names_machine = (
        len(words.MACHINE.findall(trial.calm.text)) > 1 and trial.model.game_at(trial.model.start).computer_may_play
    )
    if names_machine and not trial.seating.alternates:
        return Unreadable("The grader could not tell the computer's rolls from the player's.", line)
    found = [set(each.values()) for each in trial.faces.by_throw.values()]
    if kind != "roll" and any(len(each) <= bool(trial.calm.transcript.draws) for each in found):
        return Unreadable(
            f"The grader could not tell which {'number' if kind == 'secret' else 'word'} the program picked.", line
        )
    return None


def _opening_only(
    referee: Referee, model: Model, controls: Controls, checks: list[str], settled: dict[str, Finding], rest: Finding
) -> Judgement:
    """For a program that plays, but whose dice the grader cannot choose."""
    run, program = controls.route.transcript, referee.program
    first = next((index for index, step in enumerate(run.steps) if step.draws), 0)
    opening = "\n".join(
        step.text[: step.draws[0].offset] if step.draws else step.text for step in run.steps[: first + 1]
    )
    verdicts = dict.fromkeys(checks, referee.rule([rest]))
    known: dict[str, Iterable[Finding]] = {check: [finding] for check, finding in settled.items()}
    if run.steps[0].text.strip():
        known["prompts"] = chain(check_prompts([run]), check_keys_are_told(program, controls))
        intro = check_intro(program, model, run, controls.opening_steps, opening) if "intro" in checks else rest
        known["intro"] = [intro if isinstance(intro, Right) else rest]
    if run.draws:
        known["seeded"] = [check_seeding(program, run)]
    return Judgement(verdicts | {check: referee.rule(found) for check, found in known.items() if check in checks})


def best_trial(referee: Referee, model: Model, controls: Controls, earlier: Trial | None) -> Trial:
    """Try the ways in which its draws may fall into rolls, and keep the one under which its screens make most sense."""
    best: Trial | None = None
    best_right = best_wrong = 0
    pacings = [earlier.dealer.pacing] if earlier else controls.pacings()
    begin = cache(partial(_begin, referee, model, controls))
    # The likeliest pacing goes first, unless only another puts the staged dice on the screen.
    read = begin(pacings[0]).faces.seen_at
    if not _follows_the_dice(begin(pacings[0])) and not any(seen and not die.player for die, seen in read.items()):
        first = next((each for each in pacings if _follows_the_dice(begin(each))), None)
        first = first or next((each for each in pacings if begin(each).calm.fate != "stalled"), pacings[0])
        pacings = list(dict.fromkeys([first, *pacings]))
    elif begin(pacings[0]).calm.fate == "stalled" and pacings[0].stride is None:
        pacings = pacings[1:] or pacings
    for pacing in pacings:
        if best and not _is_worth_trying(pacing.skip, best, is_muddled=best_wrong * 2 >= best_right):
            continue
        trial = begin(pacing)
        if best and (
            _out_of_hand(trial)
            or len(trial.calm.played) < len(best.calm.played)
            or _follows_the_dice(best) > _follows_the_dice(trial)
        ):
            continue
        finish_trial(trial)
        right, wrong = _agreement(trial)
        # A less likely pacing must be clearly better, since a program's own faults can favour one by chance.
        if best is None or (
            right > best_right / 2 and wrong <= best_wrong // 2 and right - wrong > best_right - best_wrong
        ):
            best, best_right, best_wrong = trial, right, wrong
        if best_right and not best_wrong:
            break
    assert best
    return best


def _begin(referee: Referee, model: Model, controls: Controls, pacing: Pacing) -> Trial:
    trial = begin_trial(referee, model, controls, pacing)
    is_late = not pacing.late and _is_shown_after_input(trial)
    return begin_trial(referee, model, controls, pacing._replace(late=True)) if is_late else trial


def _follows_the_dice(trial: Trial) -> bool:
    faces = trial.faces
    read = [each for die, each in faces.seen_at.items() if die.player != trial.dealer.computer]
    is_read = bool(faces.by_sum) or (len(read) >= trial.dealer.controls.ask.dice * len(trial.people) and all(read))
    return is_read and trial.calm.fate != "stalled" and not _out_of_hand(trial)


def _agreement(trial: Trial) -> tuple[int, int]:
    if facts_in_play(trial.model):
        return trial.board.agreement(trial.records)
    findings = [finding for each in Outcomes(trial).findings.values() for finding in each]
    wrong = sum(isinstance(each, Fault) for each in findings)
    return len(findings) - wrong, wrong


def _is_worth_trying(skip: int, best: Trial, is_muddled: bool) -> bool:
    controls = best.dealer.controls
    if skip != best.dealer.pacing.skip:
        return is_muddled or skip == controls.dice_drawn_in_opening
    if not controls.play_prompts or any(
        controls.dice_drawn(step) > 2 * controls.ask.dice for step in best.calm.transcript.steps
    ):
        return is_muddled and not controls.play_prompts
    steps = [step for record in best.records for step in record.transcript.steps[controls.opening_steps :]]
    return any(controls.dice_drawn(step) > controls.ask.dice for step in steps) and (
        is_muddled or not best.plan.has_choices
    )


def _is_shown_after_input(trial: Trial) -> bool:
    """Whether it draws a roll, waits, and only then shows it."""
    for scene in trial.calm.scenes[2:3]:
        places = [each.offset for each in scene.numbers if each.slot in trial.faces.slots.values()]
        return bool(places) and trial.calm.step_at(scene.start + min(places)) > trial.calm.step_at(scene.start)
    return False


class Examination:
    """The findings of one trial, check by check."""

    def __init__(self, trial: Trial, assignment: Assignment) -> None:
        self.trial, self.assignment, self.referee = trial, assignment, trial.referee
        self.outcomes = Outcomes(trial)
        self.wins = find_wins(trial, self.outcomes)
        if trial.model.players > 1:
            self._settle_first_player()
        self.turn_faults = list(turns.turn_faults(trial))
        self._verdicts: dict[str, Verdict] = {}
        self._judging: set[str] = set()  # the checks that have been begun

    def _settle_first_player(self) -> None:
        seating, by_scores = self.trial.seating, turns.first_player_by_scores(self.trial)
        last_lines = "\n".join(self.trial.calm.opening.strip().split("\n")[-3:])
        calls_player_1 = {each.player for each in seating.players.mentions(last_lines)} == {0}
        # One misreading of ours is likelier than two faults that cancel.
        is_misread = by_scores == 0 or calls_player_1 or names_every_loser(self.trial, self.wins)
        if (seating.first_player is None and by_scores == 1) or (
            seating.first_player == 1 and by_scores != 1 and is_misread
        ):
            self.trial.seating = seating.swapped()

    @cached_property
    def disagreements(self) -> int:
        wrong_ends = sum(moment.should_end != moment.ended for moment in self.outcomes.moments)
        faults = sum(isinstance(each, Fault) for found in self.outcomes.findings.values() for each in found)
        return len(self.trial.ledger.slips) + wrong_ends + faults + len(self.turn_faults)

    def verdict(self, check: str) -> Verdict:
        if check not in self._verdicts:
            self._judging.add(check)
            findings, needs = self._findings(check)
            self._verdicts[check] = self.referee.rule(self._explained(check, findings, set(needs)), needs)
            self._judging.remove(check)
        return self._verdicts[check]

    def _findings(self, check: str) -> tuple[Iterable[Finding], Sequence[Hashable]]:
        trial, program, controls = self.trial, self.referee.program, self.trial.dealer.controls
        if check in trial.model.book.rules:
            return self._rule(check)
        match check:
            case "intro":
                run = controls.route.transcript
                return [check_intro(program, trial.model, run, controls.opening_steps, trial.calm.opening)], ()
            case "prompts":
                runs = [
                    controls.route.transcript,
                    *(each.transcript for each in trial.records[:1] * (not controls.play_prompts)),
                ]
                return chain(check_prompts(runs), check_keys_are_told(program, controls)), ()
            case "dice":
                return chance.check_dice(trial, not self.disagreements and bool(self.wins)), ()
            case "picks":
                return chance.check_picks(trial), ()
            case "seeded":
                return self._seeding(), ()
            case "shows-dice":
                return chance.check_shows_dice(trial), ()
            case "turns":
                return chain((fault for each, fault in self.turn_faults if each == check), turns.check_turns(trial)), ()
            case "winner":
                finals = {fact.check for fact in trial.model.facts if fact.final}
                reads_scores = all(self.verdict(each).status != "review" for each in finals)
                return self._if_seats_are_known(check_winner(trial, self.wins, reads_scores)), trial.people
            case "quit":
                return self._quitting[0], ()
            case "banner":
                return self._banner()
            case "replay":
                return check_replay(trial, self.wins), ()
        return self._shown(check), ()

    def _shown(self, check: str) -> Iterator[Finding]:
        facts = [fact for fact in self.trial.model.facts if fact.check == check]
        for fact in (fact for fact in facts if fact.when == "game ends"):
            yield from showing.check_final_value(self.trial, self.wins, fact)
        for name in dict.fromkeys(fact.name for fact in facts if fact.when in ("turn ends", "it changes")):
            yield from showing.check_shown(self.trial, self.outcomes, [fact for fact in facts if fact.name == name])

    def _rule(self, rule: str) -> tuple[Iterable[Finding], Sequence[Hashable]]:
        trial = self.trial
        samples = plan_for(trial.model).search.samples
        secrets = [
            event.ask for move in samples if move.rule == rule for event in move.events if event.ask.kind == "secret"
        ]
        if secrets:
            return check_secret(trial, secrets[0], rule), ()
        is_limit = any(test.rule == rule for move in samples for test in move.limits)
        movers = {move.mover for move in samples if rule in (*move.rules, *(test.rule for test in move.limits))}
        findings = chain(
            self.outcomes.findings[rule],
            check_values(trial, rule),
            check_limit(trial, self.outcomes, rule) if is_limit else (),
            self._shown(rule),
        )
        turn_faults = [fault for check, fault in self.turn_faults if check == rule]
        return self._if_seats_are_known(chain(turn_faults, findings)), [
            (each, rule) for each in trial.people if each in movers
        ]

    def _if_seats_are_known(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        """A wrong number proves nothing while the grader cannot tell whose move it followed."""
        for finding in findings:
            if isinstance(finding, Fault) and self.trial.model.players > 1 and self.verdict("turns").status == "review":
                yield Unreadable(self.verdict("turns").message, finding.found.line)
            elif isinstance(finding, Fault) and self.trial.model.players > 1 and turns.stuck_turn(self.trial):
                cause = self.verdict("turns")
                yield Blocked(f"`turns` fails first, so this could not be judged: {cause.message}", cause.evidence)
            else:
                yield finding

    def _seeding(self) -> Iterator[Finding]:
        """Within one game, since a program may seed again for the next."""
        run = max(
            (record for record in self.trial.records if not any(move.ends for move in record.script)),
            key=lambda each: min(len(each.scenes), 8),
            default=self.trial.calm,
        )
        if run.transcript.draws:
            yield check_seeding(
                self.referee.program,
                run.transcript,
                what="dice" if self.trial.dealer.controls.ask.kind == "roll" else "choice",
            )

    @cached_property
    def _quitting(self):  # type: ignore[no-untyped-def]
        return check_quit(self.trial)

    def _banner(self) -> tuple[Iterable[Finding], Sequence[Hashable]]:
        quits = self._quitting[1] if "quit" in self.trial.model.game_at(self.trial.model.start).extra_checks else []
        wins = [win for win in self.wins if win.timing != PLAYED_ON and win.record.fate != "broke"]
        endings = [*quits, *{win.seat: win.ending for win in reversed(wins)}.values()]
        cannot_end = not wins and (
            bool(self.wins) or self.verdict(self.trial.plan.limit_rule or "prompts").status == "fail"
        )
        needs = [] if cannot_end and quits else [win.ending.how for win in wins[:1]] or ["a win"]
        return check_banner(self.referee.program, endings, self.assignment.banner) if endings else (), needs

    def _explained(self, check: str, findings: Iterable[Finding], needs: set[Hashable]) -> Iterator[Finding]:
        """The findings, and then why the situations that they lack were not reached."""
        seen: set[Hashable] = set()
        doubts = []
        for finding in findings:
            seen |= {finding.situation} if isinstance(finding, Right) else set()
            if isinstance(finding, Unreadable):
                doubts.append(finding)
            else:
                yield finding
        if not seen or needs - seen:
            obstacle = self._obstacle(check, bool(doubts))
            yield from [obstacle] if isinstance(obstacle, Blocked) else [*doubts, *filter(None, [obstacle])]
        yield from doubts

    def _obstacle(self, check: str, is_in_doubt: bool) -> Finding | None:
        trial = self.trial
        if stop := obstacles.stops_early(trial):
            return stop
        unread = [fact for fact in facts_in_play(trial.model) if not fact.rule and not trial.board.reads(fact)]
        is_won = any(win.timing == ON_TIME for win in self.wins)
        needs_play = check in trial.model.book.rules or check in ("winner", "banner", "replay")
        if unread and needs_play and unread[0].check != check:
            shown = self.verdict(unread[0].check)
            if shown.status == "fail" and not self.wins and not any(map(trial.board.reads, trial.model.facts)):
                return Blocked(
                    f"The program keeps no {unread[0].noun} yet: none is shown, and no game ends.", shown.evidence
                )
            why = f"The grader could not read {unread[0].phrase}, so it cannot tell what this rule does."
            return Unreadable(
                why, shown.evidence or Evidence(trial.calm.transcript), score_question(trial.model, trial.calm)
            )
        if is_in_doubt or (not needs_play and check != "seeded"):
            return None
        is_unstaged = not any(check in move.rules for move in trial.plan.search.samples)
        if is_unstaged and any(check in move.rules for move in plan_for(trial.model).search.samples):
            return Unreadable("The program's dice cannot show what this rule needs, so it could not be seen.")
        for rule in self._earlier_rules(check, is_won):
            if (verdict := self.verdict(rule)).status == "fail":
                return Blocked(
                    f"`{rule}` fails first, so this could not be reached: {verdict.message}", verdict.evidence
                )
        return None

    def _earlier_rules(self, check: str, is_won: bool) -> list[str]:
        """Those with a fault of their own, which needs no other verdict."""
        faulty = [slip.rule for slip in self.trial.ledger.slips] + [rule for rule, _ in self.turn_faults]
        faulty += [
            rule
            for rule, found in self.outcomes.findings.items()
            if any(isinstance(each, Fault | Crash) for each in found)
        ]
        if check not in self.trial.model.book.rules or (
            self.trial.plan.limit_rule != check
            and any(each.ended and not each.should_end for each in self.outcomes.moments)
        ):
            faulty += [self.trial.plan.limit_rule] if self.trial.plan.limit_rule else list(self.trial.model.book.rules)
        return [rule for rule in dict.fromkeys(faulty) if rule != check and rule not in self._judging]
