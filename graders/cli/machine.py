"""The command that examines this machine."""

import click


@click.command()
def doctor() -> None:
    """Say which languages and which confinement work here, and how to get the rest."""
    from ..doctor import describe, examine

    for diagnosis in examine():
        print(describe(diagnosis), flush=True)
