"""Croupier: three console games, and a grader that plays a student's program. Every module is private."""
