"""Runs a program on a terminal of its own, confined, and records what it does."""
