"""Yahtzee: its settings, its rules, the games to stage and the checks."""
