"""The games that need staging of their own. Any other is a folder with a `rules.py`, played by the engine alone."""

from .war import WAR
from .yahtzee import YAHTZEE

GAMES = {"war": WAR, "yahtzee": YAHTZEE}
