"""C and C++ programs, built as their Windows compilers would have, with a shim that makes each its own host."""

from ...terminal.confinement import Sandbox
from ...terminal.launch import Launch
from ..base import Submission
from ..workspace import working_folder


def build(submission: Submission, sandbox: Sandbox) -> Launch:
    from .building import build_binary  # finding a program of any language imports this package

    binary = build_binary(submission.sources, sandbox)
    return Launch(argv=[str(binary)], folder=working_folder(submission, sandbox.root / "program"))
