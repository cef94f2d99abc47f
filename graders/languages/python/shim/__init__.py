"""Runs inside the sandbox, beside the student's program. It imports nothing of the kit."""
