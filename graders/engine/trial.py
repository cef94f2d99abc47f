"""The games that a program has played, and all that was learnt from them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ..reading.banner import has_banner
from ..reading.winner import read_outcome
from .dealer import Dealer
from .faces import Faces
from .ledger import Ledger, audit
from .model.model import Model
from .model.moves import Move, Script
from .model.plans import Plan, plan_for
from .record import Record
from .referee import Referee
from .score_places import learn_scoreboard
from .scoreboard import Scoreboard
from .seats import Seating


@dataclass
class Trial:
    referee: Referee
    dealer: Dealer
    plan: Plan
    faces: Faces
    calm: Record  # a game of quiet moves, each made by one player and then by the other
    seating: Seating
    records: list[Record] = field(default_factory=list)
    board: Scoreboard = field(init=False)
    ledger: Ledger = field(init=False)
    _staged: set[tuple[Move, ...]] = field(default_factory=set)

    @property
    def model(self) -> Model:
        return self.plan.model

    @property
    def people(self) -> list[int]:
        """The players who get a turn, but for the computer."""
        moving = {scene.mover for record in self.records for scene in record.scenes} if self.model.odd_turns else None
        return [
            each for each in range(self.model.players) if each != self.dealer.computer and each in (moving or [each])
        ]

    def play(self, script: Script) -> Record:
        record = self.dealer.play(script)
        if script[-1].ends and record.fate not in ("over", "broke"):
            record = self.dealer.play(self.plan.with_spare(script))
        self._cut_off_next_game(record)
        return record

    def stage(self, scripts: Iterable[Script]) -> list[Record]:
        """Play those that have not been played."""
        fresh = [each for each in scripts if each and tuple(each) not in self._staged]
        self._staged.update(map(tuple, fresh))
        records = list(map(self.play, fresh))
        self.records += records
        return records

    def learn_values(self) -> None:
        self.board = learn_scoreboard(self.model, self.records, self.seating, self.referee.answers)
        self.ledger = self.audit(self.records)

    def audit(self, records: list[Record]) -> Ledger:
        return audit(self.board, records, self.plan.search.quiet_rules)

    def take_odd_turns(self, odd_turns: frozenset[object]) -> None:
        """Go by the program's own order of turns from here on, and read the games so far by it too."""
        self.plan = plan_for(replace(self.model, odd_turns=odd_turns), self.plan.search.means)
        for record in self.records:
            moves = iter(self.model.retrace(record.played))
            for scene in record.scenes:
                scene.moves = [next(moves, move) for move in scene.moves]

    def _cut_off_next_game(self, record: Record) -> None:
        """Some programs go straight into another game. That differs from playing on in that the score is gone."""
        usual = [shown.value for scene in self.calm.scenes[2:4] for shown in scene.numbers]
        if not self.plan.limit_rule or any(has_banner(scene.text) for scene in self.calm.scenes[2:3]):
            return
        for index, scene in enumerate(record.scenes if record.fate == "unasked" else record.scenes[:-2]):
            names_winner = scene.move.ends and read_outcome(scene.text, self.seating.players).winner is not None
            if names_winner or has_banner(scene.text):
                following, best = (
                    record.scenes[index + 1 : index + 3],
                    max(self.model.values(scene.move.after), default=0),
                )
                values = [shown.value for later in following for shown in later.numbers]
                if values.count(best) <= usual.count(best) and not any(has_banner(later.text) for later in following):
                    record.scenes, record.fate = record.scenes[: index + 1], "over"
                return
