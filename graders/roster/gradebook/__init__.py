"""The instructor's own gradebook, with our grades filled in."""
