"""Writes a Python program beside its shim, and says how to start the host."""

import site
import sys
import sysconfig
import zipfile
from pathlib import Path

from ...terminal.confinement import Sandbox
from ...terminal.launch import Launch
from ..base import Source, Submission
from ..file_kinds import code_path
from ..workspace import working_folder, write_sources
from .syntax import runnable

SHIM = Path(__file__).parent / "shim"
SHIM_PACKAGE = "_croupier_shim"
# Importing the shim by name leaves `__main__` free for the student's program.
START = f"import sys; sys.path.insert(0, sys.argv[1]); from {SHIM_PACKAGE}.host import serve; serve()"


def build(submission: Submission, sandbox: Sandbox) -> Launch:
    sources, dialect = runnable(submission.sources)
    sources = [Source(str(code_path(source.name).with_suffix(".py")), source.text) for source in sources]
    root, shims = sandbox.root / "program", sandbox.root / "shim.zip"
    folder = working_folder(submission, root)
    write_sources(sources, root)
    with zipfile.ZipFile(shims, "w") as archive:  # one file, as the sandbox is looked over before each game
        for module in SHIM.glob("*.py"):
            archive.writestr(f"{SHIM_PACKAGE}/{module.name}", module.read_bytes())
    packages = _package_folders()
    # -S skips the .pth files, which are slow, and one of which may lead to the kit.
    options = ["-S", "-P", "-B", "-X", "utf8", "-W", "ignore"]
    return Launch(
        argv=[sys.executable, *options, "-c", START, str(shims), dialect, str(root), *(each.name for each in sources)],
        folder=folder,
        env={
            "CROUPIER_PACKAGES": "\n".join(packages),
            "PYTHONHASHSEED": "0",
            "LANGUAGE": "C",  # or the standard library seeks translations of its messages in every game
            "MPLBACKEND": "Agg",
        },
        readable=[Path(path) for path in (sysconfig.get_path("stdlib"), *packages)],
    )


def _package_folders() -> list[str]:
    known = {*site.getsitepackages(), site.getusersitepackages()}
    return [path for path in sys.path if path in known or path.endswith(("site-packages", "dist-packages"))]
