"""How to start a built submission."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct, field


class Launch(Struct, frozen=True):
    argv: Sequence[str]  # starts the language's host; see `wire`
    folder: Path  # the working folder, inside the sandbox, all of which is put back as it was before each game
    env: Mapping[str, str] = field(default_factory=dict)
    readable: Sequence[Path] = ()  # what it must read besides the system's folders and the sandbox
    cpu_seconds: float = 2.0  # between two inputs
    slow_work: str = ""  # why it may pass that limit here and not on the student's machine
    memory_mb: int = 1024
    forks: bool = True  # or else each game is a thread of the host
