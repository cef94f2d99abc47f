"""The errors that reach a user as one plain message."""


class CroupierError(Exception):
    """The command cannot do its job. The message names the cause, and the exit code is 2."""


class NoProgramError(CroupierError):
    """A submission holds nothing to grade: only a PDF, an empty file, or a language that is not allowed."""
