"""Write a MATLAB submission and the shims into a sandbox."""

import re
import shutil
from pathlib import Path, PurePosixPath

from ...errors import CroupierError
from ...terminal.confinement import Sandbox
from ...terminal.launch import Launch
from ..base import Submission


def build_program(submission: Submission, sandbox: Sandbox) -> Launch:
    octave = shutil.which("octave-cli")
    if not octave:
        raise CroupierError("MATLAB programs need GNU Octave: `sudo apt install octave`, or `brew install octave`.")
    shims, code, work = (sandbox.root / name for name in ("shims", "code", "work"))
    shutil.copytree(Path(__file__).parent / "shims", shims)
    code.mkdir()
    work.mkdir()
    for source in submission.sources:
        name = "croupier_main" if source is submission.sources[0] else PurePosixPath(source.name).stem
        body, *functions = re.split(r"^(?=function\b)", source.text, flags=re.M)
        if not re.sub(r"%.*", "", body).strip():
            body, functions = source.text, []
        (code / f"{name}.m").write_text(body)
        for function in functions:
            (code / (re.findall(r"function\s*(?:[^=\n(]*=)?\s*(\w+)", function)[0] + ".m")).write_text(function)
    start = f"warning('off','all'); addpath(genpath('{shims}'), '{code}'); croupier_host"
    argv = [octave, "--norc", "--quiet", "--no-history", "--no-line-editing", "--eval", start]
    return Launch(argv, work, {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}, cpu_seconds=4, memory_mb=2048)
