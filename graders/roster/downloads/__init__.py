"""A class's download in, one submission a student out."""
