"""A small fictional class, to show what grading gives."""
