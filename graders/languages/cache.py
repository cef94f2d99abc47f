"""The shims that must be compiled are kept between runs, in ~/.cache/croupier."""

import contextlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    path = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "croupier", name)
    with contextlib.suppress(OSError):
        if path.stat().st_uid == os.getuid():
            return path.read_bytes()
    contents = make()
    with contextlib.suppress(OSError):  # without a cache, each build is a little slower
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as partial:
            partial.write(contents)
        os.replace(partial.name, path)
    return contents
