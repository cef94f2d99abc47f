"""Refuses rules by which no program could be graded."""

from .model import Model
from .plans import plan_for


def refuse_unsound(model: Model) -> None:
    book, plan = model.book, plan_for(model)
    moves = [*plan.search.samples, *plan.search.all_moves(model.start)]
    if any(not move.events for move in moves):
        raise book.refuse(
            "a step must roll, pick, or ask the player something, and one does none of these.", "def step"
        )
    if any(not move.rules and not move.is_open for move in moves):
        raise book.refuse("a step must say whose it is, with `table.applies(self.RULE)`, and one does not.", "def step")
    if not any(move.chances for move in plan.steady(2)):
        raise book.refuse("the game must draw on chance in its first moves: a roll, a pick or a secret.", "def step")
    reached = {rule for move in moves for rule in (*move.rules, *(test.rule for test in move.tests))}
    for check in book.rules.keys() - reached - {fact.rule for fact in model.facts}:
        name = next(name for name in dir(book.game) if getattr(book.game, name, None) is book.rules[check])
        raise book.refuse(f"no game reaches the rule `{check}` under these settings.", f"{name} =")
    if not plan.endings:
        raise book.refuse("no game ever ends under these settings.", "def step")
    for rule in book.rules:
        model.hint(rule)
