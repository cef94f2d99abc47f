"""Every check of Yahtzee: learn the program's keys and screens by experiment, then stage each rule."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import chain

from ...assignment.model import Assignment
from ...engine.findings import Blocked, Crash, Finding, Unreadable
from ...engine.opening import prompt_at
from ...engine.referee import Referee
from ...engine.shared_checks import Ending, check_banner, check_prompts, check_seeding
from ...engine.verdicts import Judgement
from ...terminal.budget import OverBudget
from ...terminal.transcript import Step
from . import dead_ends, first_reroll, players, telling, totals
from .bonus import Bonus
from .box_trials import BoxTrials
from .boxes import BoxChecks
from .choices import boxes_to_refuse, check_bad_code, check_skip, check_used_box, unknown_keys
from .faces import Sweep, can_stage_with, check_dice, sweep_first_roll, sweep_rerolls
from .key_search import KeySearch, own_keys_fault
from .menus import offers_boxes
from .record import StagedGame, Turn
from .reroll_forms import ONE_A_PROMPT, ONE_LINE, Form
from .reroll_search import find_form
from .reroll_trials import RerollTrials
from .rules import BOX_CHECKS, POSITIONS, READINGS
from .runs import after_roll_off, find_first_roll
from .score_reader import ScoreReader
from .scorekeeper import Scorekeeper
from .seating import find_starter, seat_players
from .second_reroll import SecondReroll
from .settings import YahtzeeRules
from .shared_games import SharedGames
from .shows_dice import check_first_roll_shown, check_shows_dice
from .stage import MOST_PROMPTS, DiceStage
from .wording import asks_above_the_dice

NEED_A_BOX = (*BOX_CHECKS, "yahtzee-bonus", "skip", "used-box", "bad-code", "total", "players", "banner")
UNKNOWN_KEYS = "The grader could not tell which key chooses which box."
NO_BOX_TAKEN = "No box was ever taken, so the grader may have mistaken another prompt for the one that asks for a box."


def judge(referee: Referee, assignment: Assignment) -> Judgement:
    checks = _Checks(referee, assignment)
    try:
        rest = checks.run()
    except OverBudget as error:  # what was seen until then stands
        rest = Unreadable(f"The grader gave up on this program: {error}")
    for row in assignment.rubric:
        if rest and row.id not in checks.judgement.verdicts:
            checks.rule(row.id, [rest])
    return checks.judgement


class _Checks:
    def __init__(self, referee: Referee, assignment: Assignment) -> None:
        assert isinstance(assignment.rules, YahtzeeRules)
        self._referee, self._assignment, self._rules = referee, assignment, assignment.rules
        self.judgement = Judgement({})
        self._charged: dict[str, list[Finding]] = {}  # faults that were found on the way, by check
        self._games: list[StagedGame] = []  # in which the program took all that was typed
        self._doubts_box_prompt = False
        self._form: Form | None = None

    def rule(self, check: str, findings: Iterable[Finding], needs: Iterable[Hashable] = (), **readings: str) -> bool:
        """Whether it passed. Only then do the readings count."""
        verdict = self._referee.rule(chain(self._charged.get(check, ()), findings), needs)
        self.judgement.verdicts[check] = verdict
        if verdict.status == "pass":
            self.judgement.readings |= {name: reading for name, reading in readings.items() if reading}
        return verdict.status == "pass"

    def _wants(self, *checks: str) -> bool:
        return any(row.id in checks for row in self._assignment.rubric)

    def run(self) -> Finding | None:
        """Returns what kept any other checks from being played."""
        program = self._referee.program
        first_roll = find_first_roll(program, self._rules.turns)
        if first_roll is None:
            cause = dead_ends.no_roll(program)
            if fault := dead_ends.one_die_short(program):
                cause = Blocked(fault.expected, fault.found.line)
            if isinstance(cause, Blocked) and program.transcripts[0].state == "waiting":
                self.rule("prompts", check_prompts(program.transcripts[:1]))
            self.rule("dice", [fault or cause])
            return cause
        stage = DiceStage(first_roll, self._rules)
        plain = stage.play_to_first_box()
        if plain.box_step is None and (later := after_roll_off(first_roll, self._rules.turns)):
            stage = DiceStage(later, self._rules)
            plain = stage.play_to_first_box()
        sweep = sweep_first_roll(stage, plain)
        if sweep and not can_stage_with(sweep):
            self.rule("dice", sweep.findings)
            return Unreadable("The dice show too few faces to stage a game with.", plain.before.evidence())
        if sweep:
            stage.throws = [sweep.throws] * len(stage.throws)
        self._games.append(plain.game)
        keeper = self._scoring(stage, plain) if plain.box_step is not None else None
        self._rolling(RerollTrials(stage, keeper.board if keeper and keeper.sums_dice else None), plain, sweep)
        self.rule("prompts", (finding for game in self._games for finding in self._prompts(game)))
        runs, unused = [game.transcript for game in self._games], len(stage.first_roll.lead_in)
        short = (run for run in program.transcripts if len(run.steps) < stage.first_roll.roll_step + 2 * MOST_PROMPTS)
        most_rolls = max(short, key=lambda run: sum(bool(step.draws) for step in run.steps))
        self.rule("seeded", (check_seeding(program, run, unused=unused) for run in runs[1:] or [most_rolls]))
        return None if keeper else dead_ends.no_box(plain)

    def _prompts(self, game: StagedGame) -> Iterator[Finding]:
        """A prompt may outlast a refusal, ask for a name or a list of dice, list the boxes, or precede the dice."""
        stands = {entry.step for turn in game.turns for entry in turn.entries if entry.key and entry.reply == "refused"}
        stands |= {step for step in range(game.roll_steps[0]) if prompt_at(game.transcript, step).asks_for_name}
        if self._form and self._form.spelling == ONE_A_PROMPT:
            stands |= {step for turn in game.turns for step in turn.between_keys(len(self._form.gate))}
        for finding in check_prompts([game.transcript]):
            line = telling.line_of(finding)
            if line is None or not (line.step in stands or _asks_in_its_own_way(game.transcript.steps[line.step])):
                yield finding

    def _scoring(self, stage: DiceStage, plain: Turn) -> Scorekeeper:
        stage.keys, stage.knows_keys = KeySearch(stage, plain).find(), True
        board = ScoreReader(stage, seat_players(stage))
        stage.starter = find_starter(stage, board.games)
        keeper = Scorekeeper(stage, board, BoxTrials(stage, board))
        self._doubts_box_prompt = not any(turn.choice for game in board.games for turn in game.turns)
        if own_keys := own_keys_fault(stage, plain):
            self._charged[own_keys[0]] = [own_keys[1]]
        if not self._wants(*NEED_A_BOX):
            return keeper
        games = totals.plain_games(keeper)
        whole, shared = games[0], SharedGames(keeper, unknown_keys(keeper, plain))
        if whole.ended:
            stage.length = len(whole.turns)
            keeper.adds_up = keeper.boxes.is_understood and totals.adds_up(keeper, games)
            games += totals.further_games(keeper, games, shared)
            self._games += [whole] if all(len(turn.entries) <= 1 for turn in whole.turns) else []
            ending = Ending("a whole game", whole.transcript, whole.turns[-1].entries[-1].step)
            self.rule("banner", check_banner(self._referee.program, [ending], self._assignment.banner))
        else:
            self.rule("banner", [dead_ends.always_breaks(board.games) or telling.cannot_follow(whole)])
        if keeper.boxes.is_understood:
            self._points(keeper, games)
        else:
            self._no_points(keeper, games)
        self._choices(keeper, shared)
        return keeper

    def _points(self, keeper: Scorekeeper, games: list[StagedGame]) -> None:
        boxes, checks = keeper.boxes, BoxChecks(keeper)
        for check in BOX_CHECKS:
            reading = boxes.reading[check] if check in READINGS else ""
            self.rule(check, checks.check(check), checks.needs(check), **{check.replace("-", "_"): reading})
        keeper.distrust({check for check in BOX_CHECKS if self.judgement.verdicts[check].status == "review"})
        self.judgement.readings["misfit"] = "refused" if boxes.refuses_misfits else "scores-zero"
        if keeper.stage.keys.source == "assignment":
            self.judgement.readings["chance_code"] = "swapped" if boxes.swapped else "as-listed"
        if relay := players.relay(keeper, games[0]):
            self.rule("total", [relay])
            self.rule("players", [relay])
            return
        needs = ["length"] if totals.is_pooled(keeper, games[0]) else ["length", "sum"]
        upper_bonus = totals.upper_bonus_reading(keeper, games)
        self.rule("total", totals.check_total(keeper, games), needs, upper_bonus=upper_bonus)
        self.rule("players", players.check_players(keeper, games, self._referee.answers))

    def _no_points(self, keeper: Scorekeeper, games: list[StagedGame]) -> None:
        """No score was read. The fault, if the program has one, is charged to `total`."""
        whole = games[0]
        cause: Finding | None = dead_ends.always_breaks(keeper.board.games)
        if cause:
            self.rule("total", [Crash(f"The game was in turn {len(whole.turns)}.", whole.transcript), cause])
        elif (fault := dead_ends.score_never_moves(keeper.stage)) and not self.rule("total", [fault]):
            cause = Blocked("No score follows from the dice: see the check of the total.", fault.found.line)
        if cause is None:
            why = (
                "Whatever dice were rolled and whatever box was typed, the grader saw no score that follows from them."
            )
            cause = Unreadable(why, whole.turns[0].after.evidence())
            length = totals.check_length(keeper, games)
            self.rule("total", [*(telling.in_doubt(length, UNKNOWN_KEYS) if keeper.doubts_keys else length), cause])
        for check in (*BOX_CHECKS, "yahtzee-bonus"):
            self.rule(check, [cause])
        is_solo = keeper.stage.seats == 1 and whole.ended
        self.rule("players", players.check_players(keeper, games, self._referee.answers) if is_solo else [cause])

    def _choices(self, keeper: Scorekeeper, shared: SharedGames) -> None:
        breaks = None if keeper.boxes.is_understood else dead_ends.always_breaks(keeper.board.games)
        readings = self.judgement.readings
        for check, findings in (
            ("skip", check_skip(keeper, shared, readings)),
            ("used-box", check_used_box(keeper, shared)),
            ("bad-code", check_bad_code(keeper, shared)),
        ):
            if self._wants(check) or (check != "skip" and self._wants("yahtzee-bonus")):
                if keeper.doubts_keys and (check, keeper.stage.keys.source) != ("used-box", "menu"):
                    findings = telling.in_doubt(findings, UNKNOWN_KEYS)
                elif self._doubts_box_prompt:
                    findings = telling.in_doubt(findings, NO_BOX_TAKEN)
                needs = boxes_to_refuse(keeper) if check == "used-box" else []
                self.rule(check, [breaks] if breaks else findings, needs)
        if keeper.boxes.is_understood and self._wants("yahtzee-bonus"):
            statuses = {check: verdict.status for check, verdict in self.judgement.verdicts.items()}
            bonus = Bonus(keeper)
            if self.rule("yahtzee-bonus", bonus.check(shared, statuses)):
                readings["yahtzee_bonus"] = bonus.reading

    def _rolling(self, trials: RerollTrials, plain: Turn, first_roll: Sweep | None) -> None:
        sweeps = [first_roll] if first_roll else []
        form = find_form(trials, plain) if self._wants("dice", "shows-dice", "first-reroll", "second-reroll") else None
        if form is None:
            run = plain.game.transcript
            missing = dead_ends.no_box(plain) if run.broke else first_reroll.missing_reroll(trials, plain)
            is_doubted = self._doubts_box_prompt and plain.box_step == plain.roll_step
            self.rule("first-reroll", telling.in_doubt([missing], NO_BOX_TAKEN) if is_doubted else [missing])
            cause = "No first reroll could be made, so there was no second to try."
            is_fault = self.judgement.verdicts["first-reroll"].status != "review"
            self.rule("second-reroll", [Blocked(cause) if is_fault else Unreadable(cause)])
            self.rule("shows-dice", [check_first_roll_shown(plain, bool(first_roll)), *self._unseen_rerolls()])
            self.rule("dice", check_dice(plain, sweeps))
            return
        self._form = form
        trials.stage.has_one_prompt = plain.box_step == plain.roll_step
        if trials.cases(form, [POSITIONS]) and self._wants("dice"):
            sweeps += sweep_rerolls(trials, form)
        self.rule("dice", check_dice(plain, sweeps))
        trials.played.clear()
        tried = trials.together(trials.cases(form, first_reroll.POSITIONS_TO_TRY))
        judged = list(trials.played)
        positions = "one-line" if form.spelling in ONE_LINE else "one-a-prompt"
        work = self.rule("first-reroll", first_reroll.check_first_reroll(trials, form, tried), positions=positions)
        if any(trial.shown_right and trial.counts is False for trial in tried):  # so the score says nothing of a reroll
            trials.board = None
        second = SecondReroll(trials, form, tried)
        if self.rule("second-reroll", first_reroll.if_keys_are_known(second.check(), trials, tried)):
            self.judgement.readings["second_question"] = second.question
        judged += [trial for trial in trials.played if trial.case.final and (trial.draws_again or trial.is_right)]
        shown = check_shows_dice(judged, work and second.right is not None)
        self.rule("shows-dice", chain(shown, self._unseen_rerolls()))
        self._games += [trial.turn.game for trial in (tried[0], second.right) if trial and trial.is_right is not False]

    def _unseen_rerolls(self) -> list[Finding]:
        is_open = self.judgement.verdicts["first-reroll"].status == "review"
        return [Unreadable("The grader could not see the dice after a reroll.")] * is_open


def _asks_in_its_own_way(step: Step) -> bool:
    return offers_boxes(step.text) or asks_above_the_dice(step)
