"""What the settings of every game have in common."""

from typing import Any

from msgspec import Struct, to_builtins


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table of an assignment file. An unknown key is an error, so that a typing slip changes no grade."""


class GameRules(Settings, frozen=True):
    """The `[rules]` table."""

    def check_titles(self) -> dict[str, str]:
        """The checks that these rules call for, by id, in the order of the rubric."""
        raise NotImplementedError

    def as_table(self) -> dict[str, Any]:
        table: dict[str, Any] = to_builtins(self)
        return table


SHARED_TITLES = {
    "builds": "The program builds and starts",
    "prompts": "Every prompt says what to type",
    "dice": "Each die shows 1 to 6, and nothing else",
    "seeded": "Games differ from run to run, with one seeding",
    "banner": "The game ends with 10 lines of 20 stars",
}


def shared_titles(*ids: str) -> dict[str, str]:
    return {check: SHARED_TITLES[check] for check in ids}
