"""Decides which games a program is put through, by what the earlier ones showed."""

from collections.abc import Iterator
from itertools import islice

from .computer import computer_games, find_computer, is_followed
from .controls import Controls
from .dealer import Dealer
from .dice_survey import survey_dice
from .faces import Faces
from .feed import Pacing
from .ledger import Stretch
from .model.model import Model, Parted, turn_key
from .model.moves import Fact, Script
from .model.plans import SHORT_TURN, Plan, plan_for
from .model.search import Means
from .pick_survey import survey_picks
from .record import Record
from .referee import Referee
from .scoreboard import facts_in_play
from .seats import read_seating
from .secret_survey import survey_secrets
from .sum_survey import survey_sums
from .trial import Trial

CALM_ROUNDS = 4
MOST_AIMS, SMALL_STEPS = 3, 12
MOST_ISOLATING_GAMES = 8


def begin_trial(referee: Referee, model: Model, controls: Controls, pacing: Pacing) -> Trial:
    """As far as knowing the program's dice and players."""
    plan, faces = plan_for(model), Faces()
    dealer = Dealer(referee.program, controls, pacing, plan.search, faces.throws_for)
    dealer.computer = find_computer(dealer, plan)
    surveys = {
        "roll": survey_sums if controls.draws_the_sum else survey_dice,
        "pick": survey_picks,
        "secret": survey_secrets,
    }
    by_size = sorted((ask for ask in plan.search.asks if ask.is_chance), key=lambda ask: ask.dice)
    chances = {ask.options: ask for ask in by_size}
    for ask in chances.values():
        surveys[ask.kind](dealer, plan, faces, ask)
    usable = [(options, faces.usable(options)) for options, ask in chances.items() if ask.kind != "secret"]
    usable = [(options, each) for options, each in usable if each and each != tuple(options)]
    secrets = [options for options, ask in chances.items() if ask.kind == "secret"]
    usable += [
        (die.options, tuple(dict.fromkeys(each.values())))
        for die, each in faces.by_throw.items()
        if die.options in secrets
    ]
    plan = plan_for(model, Means(tuple(usable), dealer.computer))
    calm = dealer.play(_calm_game(plan))
    return Trial(referee, dealer, plan, faces, calm, read_seating(calm, controls.route.names, model.players), [calm])


def _calm_game(plan: Plan) -> Script:
    script: Script = []
    for turn in range(CALM_ROUNDS):
        if not (filler := plan.search.filler(plan.state_after(script), turn)):
            break
        script.append(filler)
        try:
            again = plan.model.replay(filler.after, filler.events)
            script += [again] if plan.model.players > 1 and not again.ends else []
        except Parted:
            continue
    return script or plan.fresh_game


def finish_trial(trial: Trial) -> None:
    """Stage every situation, and then those that the program's own faults kept out of reach."""
    seen = {move.situation for move in trial.calm.played}
    trial.stage(game for game in trial.plan.short_games if any(move.situation not in seen for move in game))
    if odd := _odd_turns_on_screen(trial):
        trial.take_odd_turns(odd)
        trial.stage(trial.plan.short_games)
    trial.stage(trial.plan.long_games)
    if trial.model.players > 1 and not trial.seating.alternates:
        _order_by_values(trial)
    trial.stage(game for player in trial.people for game in trial.plan.limit_games(player))
    games = (trial.play(script) for script in computer_games(trial.dealer, trial.plan, trial.calm) if script)
    trial.records += filter(is_followed, games)
    trial.learn_values()
    staged = len(trial.records)
    if not _is_shown_in_play(trial) and any(record.fate == "over" for record in trial.records):
        trial.stage(trial.plan.finished_games)
        trial.learn_values()
    if faulty := trial.ledger.faulty:
        for player in trial.people:
            trial.stage(trial.plan.limit_games(player, faulty))
    for player in trial.people:
        _close_in_on_the_limit(trial, player)
    unproven = {(move.mover, move.rule) for move in trial.plan.search.samples} - _proven(trial) - faulty
    if any(map(trial.board.reads, facts_in_play(trial.model))):
        wanted = [each for each in sorted(unproven) if each[0] in trial.people]
        trial.stage(trial.plan.telling_game(*each, faulty) or trial.plan.telling_game(*each) for each in wanted)
    if len(trial.records) > staged:
        trial.learn_values()
    doubtful = [*(slip.stretch for slip in trial.ledger.slips), *(stretch for stretch, _ in trial.ledger.unexplained)]
    if trial.stage(islice((game for each in doubtful for game in _one_at_a_time(trial, each)), MOST_ISOLATING_GAMES)):
        trial.learn_values()


def _proven(trial: Trial) -> set[tuple[int, str]]:
    """A game that ended early may never have come to a rule while every player had points."""
    played = (move for record in trial.records for move in record.played[: -trial.model.players])
    return trial.ledger.proven & {(move.mover, move.rule) for move in played if trial.plan.is_telling(move)}


def _one_at_a_time(trial: Trial, stretch: Stretch) -> Iterator[Script]:
    """Where several rules came into play before a wrong value: that game with each alone among quiet moves."""
    record, calm = stretch.record, {scene.move.rule for scene in trial.calm.scenes}
    scenes = record.scenes[: record.scenes.index(stretch.entries[-1].scene) + 1]
    loud = [entry.scene for entry in stretch.entries if entry.scene.move.rule not in calm]
    if trial.plan.has_choices or len({scene.move.rule for scene in loud}) < 2:
        return
    for kept in loud:
        script: Script = []
        for scene in scenes:
            script = trial.plan.padded(script, 1) if scene in loud and scene is not kept else script + scene.moves
        yield trial.plan.padded(trial.model.retrace(script))


def _close_in_on_the_limit(trial: Trial, player: int) -> None:
    """Where the program's scores or its limit are not the rules', go by its own: to an end, and onto the limit."""
    plan = trial.plan
    score = next((fact for fact in facts_in_play(trial.model) if fact.owner in (player, None) and not fact.rule), None)
    if not plan.search.is_race or plan.limit is None or score is None:
        return
    own = [record for record in trial.records if any(move.ends and move.winner == player for move in record.script)]
    ends = [record.scenes[-1] for record in own if record.scenes and record.fate in ("over", "broke")]
    if not any(scene.mover == player for scene in ends):
        own += (slow := trial.stage([plan.slow_win(player)]))
        if len(trial.people) > 1 and any(record.fate == "goes on" for record in slow):
            trial.stage([plan.slow_win(player, rival_follows=True)])  # a loop may run while either is below the limit
    scores = {record: _values_of(trial, record, score) for record in own if trial.ledger.faulty}
    if any(plan.limit in values for values in scores.values()):
        return
    for record, values in scores.items():
        past = next((at for at, value in enumerate(values) if value > plan.limit), 0)
        if turn_ends := [at for at in range(past) if record.scenes[at].move.passes]:
            start = [move for scene in record.scenes[: turn_ends[-1] + 1] for move in scene.moves]
            _aim(trial, player, score, start, values[turn_ends[-1]], plan.limit)
            return


def _aim(trial: Trial, player: int, score: Fact, start: Script, had: int, limit: int) -> None:
    """Stage the points that are missing, scaled by what the program has made of such points, or else small steps."""
    plan, before = trial.plan, trial.plan.state_after(start)

    def scoring(points: int) -> Script:
        state = trial.model.with_values(before, {score: limit - points})
        return plan.search.climb(state, player, frozenset(), SHORT_TURN).get("on", [])

    def stage(way: Script) -> list[Record]:
        return trial.stage([plan.padded(trial.model.retrace(start + way))] if way else [])

    points = round((limit - had) * (score.of(before) / had if had else 1))
    for _ in range(MOST_AIMS):
        if not (staged := stage(scoring(points))) or not (gained := max(_values_of(trial, staged[0], score)) - had):
            break
        if gained == limit - had:
            return
        points = round(points * (limit - had) / gained)
    stage(next(filter(None, map(scoring, range(1, SMALL_STEPS))), []) * SMALL_STEPS)


def _values_of(trial: Trial, record: Record, fact: Fact) -> list[int]:
    return [known[fact] or 0 for known in trial.ledger.known_values(record)] or [0]


def _is_shown_in_play(trial: Trial) -> bool:
    read = {fact for record in trial.records for entry in trial.board.entries(record)[:-1] for fact in entry.shown}
    return bool(read) or not facts_in_play(trial.model)


def _odd_turns_on_screen(trial: Trial) -> frozenset[object]:
    """From each short game: did the player whom the rules call on make the next quiet move?"""
    quiet = trial.calm.scenes[0].move.rule if trial.calm.scenes else ""
    seen: dict[object, tuple[tuple[int, str], bool]] = {}
    for record in trial.records[1:]:
        for scene, following in zip(record.scenes, record.scenes[1:], strict=False):
            if following.move.rule == quiet and (seat := trial.seating.seat_of(following)) is not None:
                if scene.move.rule != quiet:
                    seen.setdefault(turn_key(scene.move), ((scene.mover, scene.move.rule), seat != following.mover))
                if seat != following.mover:
                    break
    odd = {key for key, (_, is_odd) in seen.items() if is_odd}
    always = {rule for rule, _ in seen.values() if all(is_odd for other, is_odd in seen.values() if other == rule)}
    return frozenset(odd | always)


def _order_by_values(trial: Trial) -> None:
    """Where the screen does not say whose turn it is, the order under which the scores add up."""
    kinds = {(move.mover, move.rule) for move in trial.plan.search.samples if move.passes}
    quiet = frozenset(kind for kind in kinds if kind[1] in {scene.move.rule for scene in trial.calm.scenes})
    merits, steady = {}, []
    for odd in (frozenset(), frozenset(kinds - quiet), quiet, frozenset(kinds)):
        trial.take_odd_turns(odd)
        trial.learn_values()
        merits[odd] = right, wrong = trial.board.agreement(trial.records)
        if right and quiet.isdisjoint(trial.ledger.faulty) and not trial.ledger.is_erratic:
            steady.append(odd)
        if right and not wrong and all(trial.board.reads(fact) for fact in facts_in_play(trial.model) if not fact.rule):
            return
    # Another order than the rules' must be far better, since other faults can favour one by chance.
    by_the_rules = merits[frozenset()]
    better = [
        odd for odd, (right, wrong) in merits.items() if right > max(2 * wrong, by_the_rules[0] - by_the_rules[1])
    ]
    better = [odd for odd in better if merits[odd][1] * 2 <= by_the_rules[1] or not by_the_rules[0]]
    if by_the_rules == (0, 0):  # nothing can be read by them, so a number that holds still on quiet moves is enough
        better = better or steady
    trial.take_odd_turns(max(better, key=lambda odd: merits[odd][0] - merits[odd][1], default=frozenset()))
