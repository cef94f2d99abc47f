"""The games. A new one is a package with a `Game` and a `checks.py`, and an entry here."""

from .fifty import FIFTY
from .war import WAR
from .yahtzee import YAHTZEE

GAMES = {"fifty": FIFTY, "war": WAR, "yahtzee": YAHTZEE}
