"""The games. A new one is a package with `settings.py` and `checks.py`, and a line in `GAMES`."""

from .fifty.settings import FiftyRules
from .settings import GameRules
from .war.settings import WarRules
from .yahtzee.settings import YahtzeeRules

GAMES: dict[str, type[GameRules]] = {"fifty": FiftyRules, "war": WarRules, "yahtzee": YahtzeeRules}
