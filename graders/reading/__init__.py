"""Screens in, facts out. Nothing here knows a verdict."""
