"""Plays any game's rules at the keyboard. Of the kit it needs only `croupier.rules`, so it also runs by itself."""

import argparse
import contextlib
import copy
import importlib
import os
import random
import sys
import textwrap
from collections.abc import Sequence
from typing import Any

from ..rules import Game, Rule, Shown, Words

RESULTS = {"win": "You win!", "lose": "You lose.", "draw": "It's a draw."}


class Quit(Exception):
    """The player has had enough."""


def is_terminal() -> bool:
    try:
        on_terminal = os.isatty(sys.stdin.fileno()) and os.isatty(sys.stdout.fileno())
        return on_terminal and os.environ.get("TERM") != "dumb" and bool(importlib.import_module("prompt_toolkit"))
    except (ImportError, OSError):
        return False


def ask(question: str, answers: Sequence[str], toolbar: str = "") -> str:
    """Ask until the reply is one of the answers. Ctrl-C and the end of input count as q."""
    reminder = "That does nothing here."
    try:
        if is_terminal():
            from prompt_toolkit import prompt
            from prompt_toolkit.validation import Validator

            validator = Validator.from_callable(lambda text: text.strip().lower() in answers, reminder, True)
            return prompt(question, validator=validator, bottom_toolbar=toolbar or None).strip().lower()
        while (reply := input(question).strip().lower()) not in answers:
            print(reminder)
        return reply
    except (EOFError, KeyboardInterrupt):
        print()
        return "q"


def spoken(items: Sequence[object], link: str = "and") -> str:
    return f"{', '.join(map(str, items[:-1]))} {link} {items[-1]}" if len(items) > 1 else str(items[0])


class Keyboard:
    """The table of one game, with fair dice and a person's moves."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.numbers = {
            name: value for name in dir(type(game)) if isinstance(value := getattr(type(game), name), Shown)
        }
        for name, shown in self.numbers.items():
            setattr(game, name, [shown.start] * game.players if shown.each_player else shown.start)
        self.has_asked = False

    @property
    def mover(self) -> str:
        return f"Player {self.game.player + 1}" if self.game.players > 1 else "You"

    def ask(self, request: str, answers: Sequence[str]) -> str:
        question = f"{self.mover}, {request}" if self.game.players > 1 else request[0].upper() + request[1:]
        if (reply := ask(f"{question} or q to quit: ", [*answers, "q"], " | ".join(self.status()))) == "q":
            raise Quit
        self.has_asked = True
        return reply

    def roll(self, count: int | None = None, *, sides: int = 6, or_sum: bool = False) -> Any:
        if not self.has_asked:
            self.ask("press Enter to roll", [""])
        dice = tuple(random.randint(1, sides) for _ in range(count or 1))
        print(f"{self.mover} rolled {spoken(dice)}" + f", which makes {sum(dice)}" * or_sum + ".")
        return dice[0] if count is None else dice

    def pick(self, options: Sequence[str]) -> str:
        print(f"The pick is {(picked := random.choice(options))}.")
        return picked

    def secret(self, low: int, high: int) -> int:
        print("The secret number is picked.")
        return random.randint(low, high)

    def choose(self, *moves: str) -> str:
        initials = [move[0].lower() for move in moves]
        keys = initials if len({*initials, "q"}) > len(moves) else [str(place + 1) for place in range(len(moves))]
        request = "type " + ", ".join(f"{key} for {move}" for key, move in zip(keys, moves, strict=True))
        return moves[keys.index(self.ask(request, keys))]

    def number(self, name: str, low: int, high: int) -> int:
        return int(self.ask(f"type your {name}, from {low} to {high},", [str(each) for each in range(low, high + 1)]))

    def say(self, label: str, words: Words | None = None) -> None:
        print(RESULTS.get(label, f"{label[0].upper()}{label[1:]}!"))

    def applies(self, rule: Rule) -> None:
        """A game for people charges nobody."""

    def reached(self, value: int, limit: int, rule: Rule) -> bool:
        return value >= limit

    def equals(self, value: int, goal: int, rule: Rule) -> bool:
        return value == goal

    def stop_judging(self) -> None:
        """Nor does it judge."""

    def status(self, at_the_end: bool = False) -> list[str]:
        lines = []
        for name, shown in self.numbers.items():
            value = getattr(self.game, name)
            if shown.each_player:
                value = ", ".join(f"Player {player + 1} has {each}" for player, each in enumerate(value))
            if at_the_end or shown.when != "game ends":
                lines.append(f"{name.replace('_', ' ').capitalize()}: {value}.")
        return lines

    def play(self) -> bool:
        """Whether the game was played to its end."""
        game = self.game
        while game.winner is None and not game.over:
            print()
            self.has_asked = False
            try:
                game.step(self)
            except Quit:
                print(f"{self.mover} quits. Player {2 - game.player} wins!" if game.players > 1 else "Goodbye.")
                return False
            for line in self.status(at_the_end=game.over or game.winner is not None):
                print(line)
        if game.winner is not None and game.players > 1:
            final = [
                getattr(game, name)[game.winner]
                for name, each in self.numbers.items()
                if each.final and each.each_player
            ]
            print(f"\nPlayer {game.winner + 1} wins" + "".join(f" with {value}" for value in final) + "!")
        return True


def play(
    rules: type[Game], settings: dict[str, Any], intro: str, has_banner: bool, arguments: list[str] | None
) -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--seed", type=int, help="repeat a game: the same number gives the same dice")
    if (seed := parser.parse_args(arguments).seed) is not None:
        random.seed(seed)
    title, _, text = intro.partition("\n")
    print(title.upper())
    print(textwrap.fill(text, 79))
    with contextlib.suppress(BrokenPipeError):
        while True:
            game = rules()
            parts = {
                name: getattr(game, name) for name in dir(rules) if isinstance(getattr(rules, name), list | dict | set)
            }
            vars(game).update(copy.deepcopy(parts) | settings)
            was_finished = Keyboard(game).play()
            print(("*" * 20 + "\n") * 10 * has_banner, end="")
            if not was_finished or "replay" not in game.extra_checks:
                return
            if ask("Play again? Type y for yes or n for no: ", ["y", "n", "q"]) != "y":
                return
