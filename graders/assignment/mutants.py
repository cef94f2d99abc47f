"""Small changes to a game's rules, each a fault that a student's program might have."""

import ast
import copy
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.messages import RESULTS
from ..engine.model.model import Model, Parted
from ..engine.model.moves import Move, Script
from ..engine.model.plans import plan_for
from ..engine.model.rulebook import RulesError, read_rulebook, time_limit

COMPARISONS: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Lt: ast.LtE, ast.LtE: ast.Lt,
    ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.In: ast.NotIn, ast.NotIn: ast.In,
}  # fmt: skip
OPERATORS: dict[type[ast.operator], type[ast.operator]] = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add}
RANDOM_GAMES, RANDOM_MOVES = 20, 200


class Mutant(NamedTuple):
    line: int
    change: str
    source: str


def mutants_of(source: str, models: list[Model]) -> Iterator[Mutant]:
    """Those that play unlike the rules under every accepted reading."""
    tree = ast.parse(source)
    numbers = {name for name, value in models[0].settings if type(value) is int}
    games = {model: _games(model) for model in models}
    for index, node in enumerate(_code_of_steps(tree)):
        for changed in _changes(node, numbers):
            mutated = copy.deepcopy(tree)
            text = ast.unparse(ast.fix_missing_locations(_Swap(_code_of_steps(mutated)[index], changed).visit(mutated)))
            if not any(_plays_alike(text, models[0], model, games[model]) for model in models):
                yield Mutant(node.lineno, f"`{ast.unparse(node)}` becomes `{ast.unparse(changed)}`", text)


def _code_of_steps(tree: ast.Module) -> list[ast.expr | ast.stmt]:
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    methods = [node for each in classes for node in each.body if isinstance(node, ast.FunctionDef)]
    statements = [statement for method in methods if not method.decorator_list for statement in method.body]
    return [node for each in statements for node in ast.walk(each) if isinstance(node, ast.expr | ast.stmt)]


def _changes(node: ast.expr | ast.stmt, settings: set[str]) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value) if type(value) is int:
            yield ast.Constant(value + 1)
        case ast.Attribute(ast.Name("self"), name, ast.Load()) if name in settings:
            yield ast.BinOp(node, ast.Add(), ast.Constant(1))
        case ast.Compare(left, [operator], others) if type(operator) in COMPARISONS:
            yield ast.Compare(left, [COMPARISONS[type(operator)]()], others)
        case ast.BinOp(left, operator, right) if type(operator) in OPERATORS:
            yield ast.BinOp(left, OPERATORS[type(operator)](), right)
        case ast.BoolOp(operator, values):
            yield ast.BoolOp(ast.Or() if isinstance(operator, ast.And) else ast.And(), values)
        case ast.AugAssign(target, _, value):
            yield ast.Assign([target], value, lineno=node.lineno)
            yield ast.Pass()
        case ast.Assign([ast.Attribute() | ast.Subscript()]) | ast.Expr(ast.Call()):
            yield ast.Pass()


class _Swap(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self._old, self._new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self._new if node is self._old else self.generic_visit(node)


def _games(model: Model) -> list[Script]:
    plan = plan_for(model)
    limits = [game for player in range(model.players) for game in plan.limit_games(player)]
    random = [plan.search.random_game(seed, RANDOM_MOVES) for seed in range(RANDOM_GAMES)]
    return [*plan.short_games, *plan.long_games, *limits, *random]


def _plays_alike(source: str, played_as: Model, model: Model, games: list[Script]) -> bool:
    def seen(move: Move) -> object:
        shown = [fact.of(move.after) for fact in model.facts if (fact.when == "game ends") == move.ends or fact.final]
        # A last message with no words of its own is met by any closing.
        said = move.said if move.said in RESULTS or model.words.get(move.said) or not move.ends else ""
        return [event.values for event in move.events], move.mover, said, move.ends, move.winner, shown

    try:
        mutant = Model(read_rulebook(f"{model.book.file} (changed)", source), played_as.settings)
        with time_limit(model.book.file):
            return all(list(map(seen, mutant.retrace(game))) == list(map(seen, game)) for game in games)
    except (RulesError, Parted, TypeError):
        return False
