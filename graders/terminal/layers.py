"""The layers of confinement that this machine has, and how a new process enters them."""

import contextlib
import os
import resource
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from ..errors import CroupierError
from . import access, landlock, limits, privileges, seccomp
from .syscalls import call

NAMES = ("landlock", "seccomp", "user")
PR_SET_CHILD_SUBREAPER = 36
ADDR_NO_RANDOMIZE = 0x40000


class Layers(NamedTuple):
    landlock_abi: int  # 0 for none
    seccomp: bool
    user: int | None

    @classmethod
    def here(cls) -> Self:
        off = _switched_off()
        return cls(
            0 if "landlock" in off else landlock.kernel_abi(),
            "seccomp" not in off and seccomp.available(),
            None if "user" in off else privileges.spare_user(),
        )

    @property
    def name(self) -> str:
        return "landlock+seccomp" if self.landlock_abi and self.seccomp else "none"

    def reaching(self, paths: Sequence[Path], tool: Path) -> Self:
        """These layers, less the spare user where it could not read these paths or run this tool."""
        if self.user is None or not (private := privileges.out_of_reach(paths, tool, self.user)):
            return self
        if self.name == "none":
            raise CroupierError(
                f"Submissions run as an unprivileged user here, which cannot open {private}. "
                "Open it to other users, or install Python and the compilers in a folder that everyone can read."
            )
        return self._replace(user=None)

    @contextlib.contextmanager
    def entrance(
        self, readable: Sequence[Path], writable: Sequence[str], memory_mb: int
    ) -> Iterator[Callable[[], None]]:
        """A function for the child to call between fork and exec. All that can be is prepared before the fork."""
        lend_reading = self.user is not None and privileges.first_private(readable) is not None
        signals_stay_inside = self.user is not None or self.landlock_abi >= landlock.ABI_WITH_SCOPES
        instructions = seccomp.make_filter(allow_signals=signals_stay_inside) if self.seccomp else None
        ceilings = limits.kernel_limits(memory_mb, own_user=self.user is not None)
        ruleset = None
        if self.landlock_abi:
            ruleset = landlock.make_ruleset(self.landlock_abi, access.grants(readable, writable))

        def enter() -> None:
            with contextlib.suppress(OSError):
                call("prctl", PR_SET_CHILD_SUBREAPER, 1)  # orphans stay in this process's family, where we look
                call("personality", ADDR_NO_RANDOMIZE)  # an uninitialised variable holds the same rubbish each time
            privileges.drop(self.user, lend_reading)
            if ruleset is not None:
                landlock.enter(ruleset)
            if instructions:
                seccomp.enter(instructions)
            for kind, most in ceilings.items():
                with contextlib.suppress(ValueError):  # ours is lower already, or macOS has no such limit
                    resource.setrlimit(kind, (most, most))

        try:
            yield enter
        finally:
            if ruleset is not None:
                os.close(ruleset)


def _switched_off() -> set[str]:
    names = set(os.environ.get("CROUPIER_LAYERS_OFF", "").replace(",", " ").split())
    if unknown := names - {*NAMES, "all"}:
        raise CroupierError(f"CROUPIER_LAYERS_OFF names {min(unknown)!r}; it takes {', '.join(NAMES)} or all.")
    return set(NAMES) if "all" in names else names
