"""Gathers each check's findings from a trial, and says why a situation was not reached."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from ..assignment.model import Assignment
from .checks import chance, obstacles, showing, turns
from .checks.limits import check_limit
from .checks.outcomes import Outcomes
from .checks.quitting import check_quit
from .checks.scoring import check_values
from .checks.secret import check_secret
from .checks.shown_dice import check_shows_dice
from .checks.telling import check_intro, check_keys_are_told
from .checks.winning import PLAYED_ON, check_replay, check_winner, find_wins, names_every_loser
from .findings import Blocked, Crash, Fault, Finding, Right, Unreadable
from .model.plans import plan_for
from .score_places import score_question
from .scoreboard import facts_in_play
from .shared_checks import Ending, check_banner, check_prompts, check_seeding
from .trial import Trial
from .verdicts import Evidence, Verdict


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
                runs = [controls.route.transcript]
                if trial.plan.has_choices or not controls.play_prompts:  # the route may never have ended a turn
                    runs.append(trial.calm.transcript)
                return chain(check_prompts(runs), check_keys_are_told(program, controls, trial.dealer.keys_at)), ()
            case "dice":
                return chance.check_dice(trial, not self.disagreements and bool(self.wins)), ()
            case "picks":
                return chance.check_picks(trial), ()
            case "seeded":
                return self._seeding(), ()
            case "shows-dice":
                return check_shows_dice(trial), ()
            case "turns":
                return chain((fault for each, fault in self.turn_faults if each == check), turns.check_turns(trial)), ()
            case "winner":
                finals = {fact.check for fact in trial.model.facts if fact.final}
                reads_scores = all(self.verdict(each).status != "review" for each in finals)
                return self._if_seats_are_known(check_winner(trial, self.wins, reads_scores)), trial.people
            case "quit":
                return self._if_seats_are_known(self._quitting[0]), ()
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
    def _quitting(self) -> tuple[list[Finding], list[Ending]]:
        return check_quit(self.trial, self.wins)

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
        kept = [fact for fact in facts_in_play(trial.model) if not fact.rule and fact.owner in (None, *trial.people)]
        unread = [fact for fact in kept if not trial.board.reads(fact)]
        needs_play = check in trial.model.book.rules or check in ("winner", "banner", "replay")
        if unread and needs_play and unread[0].check != check:
            shown = self.verdict(unread[0].check)
            if shown.status == "fail" and not any(map(trial.board.reads, trial.model.facts)) and self._no_game_is_won:
                cause = (
                    f"The program keeps no {unread[0].noun} yet: no number adds up over the turns, and no game is won."
                )
                return Blocked(cause, shown.evidence)
            why = f"The grader could not read {unread[0].phrase}, so it cannot tell what this rule does."
            return Unreadable(
                why, shown.evidence or Evidence(trial.calm.transcript), score_question(trial.model, trial.calm)
            )
        if is_in_doubt or (not needs_play and check != "seeded"):
            return None
        is_unstaged = not any(check in move.rules for move in trial.plan.search.samples)
        if is_unstaged and any(check in move.rules for move in plan_for(trial.model).search.samples):
            return Unreadable("The program's dice cannot show what this rule needs, so it could not be seen.")
        for rule in self._earlier_rules(check):
            if (verdict := self.verdict(rule)).status == "fail":
                return Blocked(
                    f"`{rule}` fails first, so this could not be reached: {verdict.message}", verdict.evidence
                )
        return None

    @cached_property
    def _no_game_is_won(self) -> bool:
        is_idle = len({win.closing.text.strip() for win in self.wins}) == 1 and obstacles.fixed_length(self.trial)
        return not self.wins or bool(is_idle)

    def _earlier_rules(self, check: str) -> list[str]:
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
