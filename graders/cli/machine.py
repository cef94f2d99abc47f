"""The command that examines this machine."""


def doctor() -> None:
    """Say which languages and which confinement work here, and how to get the rest."""
    from ..doctor import describe, examine

    for finding in examine():
        print(describe(finding), flush=True)
