"""Looking after folders that a submission may have changed in any way."""

import contextlib
import os
import shutil
import stat
import subprocess
from collections.abc import Iterator
from pathlib import Path


def walk(top: Path) -> Iterator[tuple[str, os.stat_result]]:
    """All that is beneath `top`, parents first. Follows no link, and passes over what vanishes meanwhile."""
    pending = [str(top)]
    while pending:
        with contextlib.suppress(OSError), os.scandir(pending.pop()) as entries:
            for entry in entries:
                status = entry.stat(follow_symlinks=False)
                yield entry.path, status
                if stat.S_ISDIR(status.st_mode):
                    if status.st_mode & stat.S_IRWXU != stat.S_IRWXU:  # made unreadable, which would hide its size
                        os.chmod(entry.path, stat.S_IRWXU)
                    pending.append(entry.path)


def remove(path: str | Path) -> None:
    if os.path.islink(path) or not os.path.isdir(path):
        Path(path).unlink(missing_ok=True)
        return
    try:
        shutil.rmtree(path)
    except (OSError, RecursionError):  # unreadable, or nested more deeply than Python can follow
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, path], stderr=subprocess.DEVNULL, env={"PATH": os.defpath}, check=False)


def hand_over(top: Path, user: int | None) -> None:
    """Give all of `top` to this user, and mark its files executable, as a confined linker cannot."""
    for path, status in [(str(top), top.lstat()), *walk(top)]:
        if stat.S_ISDIR(status.st_mode) or (stat.S_ISREG(status.st_mode) and status.st_nlink == 1):
            if status.st_mode & stat.S_IRWXU != stat.S_IRWXU:
                os.chmod(path, stat.S_IRWXU)
            if user is not None and status.st_uid != user:
                os.chown(path, user, user, follow_symlinks=False)
