"""What an instructor can change in War."""

from typing import Annotated, Literal

from msgspec import Meta

from ..settings import GameRules, Settings, shared_titles


class WarReadings(Settings, frozen=True):
    """Rules that the brief leaves open. "any" accepts each reading; the value after it is the reference's."""

    short_hand: Literal["any", "loses", "last-card"] = "any"
    won_cards: Literal["any", "bottom", "won-pile"] = "any"
    enter_alone: Literal["any", "asks-again"] = "any"
    war_keys: Literal["any", "none", "each-step"] = "any"
    quit_winner: Literal["any", "none"] = "any"


class WarRules(GameRules, frozen=True):
    face_down: Annotated[int, Meta(ge=0, le=5)] = 3
    ace: Literal["high", "low"] = "high"
    readings: WarReadings = WarReadings()

    def check_titles(self) -> dict[str, str]:
        return {
            **shared_titles("builds", "prompts"),
            "turn-key": "1 plays one turn, and then the program waits",
            "quit": "Another key ends the game at any turn",
            "shuffled": "The deal differs from run to run",
            "deal": "Each player gets 26 cards from one standard deck",
            "shows-turn": "Each turn shows both cards and both card counts",
            "ranks": f"The higher card wins, aces {self.ace}",
            "winnings": "The winner gains both cards, and they come back into play",
            "war": f"A tie is settled after {self.face_down} face down, for {2 * self.face_down + 4} cards",
            "repeated-war": "A tie within a war starts another war",
            "short-war": "A war with too few cards is settled",
            "winner": "The game ends when a player has no cards, and names the other",
            **shared_titles("banner"),
        }
