"""Write a MATLAB submission, translated for Octave, and the shims into a sandbox."""

import re
import shutil
from pathlib import Path

from ...errors import CroupierError
from ...terminal.confinement import Sandbox
from ...terminal.launch import Launch
from ..base import BuildError, Submission, UnsupportedError
from ..workspace import copy_shim, working_folder
from .generated import generated_files
from .linking import BadFileError, link
from .vocabulary import SHIMS

OCTAVE_OPTIONS = ("--norc", "--quiet", "--no-history", "--no-line-editing")
# A fork keeps only one thread, so the numerical libraries must start no others.
ENVIRONMENT = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
START = "warning('off', 'all'); addpath(getenv('CROUPIER_CODE')); croupier_host"
CPU_SECONDS, MEMORY_MB = 4.0, 2048  # Octave is slower than MATLAB, and large before it starts
LONG_COUNT = re.compile(r"^\s*(?:for|while)\b[^\n%]*(?:\d{6}|(?:\d[eE]\+?|10\s*\^\s*)(?:[5-9]|\d\d))", re.MULTILINE)
SLOW_COUNT = "it counts to a very large number, which takes Octave far longer than MATLAB"


def build_program(submission: Submission, sandbox: Sandbox) -> Launch:
    octave = _octave()
    try:
        linked = link(submission.sources)
    except BadFileError as bad:
        raise _refusal(bad, octave, sandbox) from None
    code, shims = sandbox.root / "code", sandbox.root / "shims"
    copy_shim(SHIMS, shims)
    for name, text in [*generated_files(linked), *((f"{name}.m", text) for name, text in linked.files.items())]:
        (code / name).parent.mkdir(parents=True, exist_ok=True)
        (code / name).write_text(text, encoding="utf-8", errors="replace")
    return Launch(
        [str(octave), *OCTAVE_OPTIONS, "--eval", START],
        working_folder(submission, sandbox.root / "work"),
        {**_environment(octave), "CROUPIER_CODE": ":".join(map(str, [code, *sorted(shims.iterdir())]))},
        readable=_installation(octave),
        cpu_seconds=CPU_SECONDS,
        slow_work=SLOW_COUNT * any(LONG_COUNT.search(source.text) for source in submission.sources),
        memory_mb=MEMORY_MB,
    )


def _octave() -> Path:
    found = shutil.which("octave-cli")
    if not found:
        raise CroupierError(
            "MATLAB programs are run by GNU Octave, and `octave-cli` is not installed. "
            "Get it with `sudo apt install octave` (Debian, Ubuntu, WSL) or `brew install octave` (macOS)."
        )
    return Path(found).resolve()


def _environment(octave: Path) -> dict[str, str]:
    """Conda's Octave finds its own functions only through a variable that activating the environment would set."""
    prefix = octave.parent.parent
    return ENVIRONMENT | ({"OCTAVE_HOME": str(prefix)} if (prefix / "conda-meta").is_dir() else {})


def _installation(octave: Path) -> list[Path]:
    """Its folders, which need not be among the system's."""
    prefix = octave.parent.parent
    return [folder for name in ("bin", "lib", "libexec", "share/octave") if (folder := prefix / name).is_dir()]


def _refusal(bad: BadFileError, octave: Path, sandbox: Sandbox) -> Exception:
    """A syntax error is the student's only if Octave refuses the file too. They may have written it in Octave."""
    line = bad.error.line
    shown = "".join(bad.source.text.split("\n")[line - 1 : line]).strip()[:200]
    description = f"{bad.source.name}, line {line}: {bad.error}\n    {shown}"
    if not bad.error.certain:
        (sandbox.root / "original.m").write_text(bad.source.text, encoding="utf-8")
        parse = [str(octave), *OCTAVE_OPTIONS, "--eval", "__parse_file__('original.m')"]
        if sandbox.run(parse, sandbox.root, env=_environment(octave), readable=_installation(octave)).status == 0:
            return UnsupportedError(f"it has syntax that Octave takes and MATLAB seems not to. {description}")
    return BuildError(description)
