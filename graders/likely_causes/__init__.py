"""Slips in the source that may explain a check that did not pass. Nothing here changes a verdict."""
