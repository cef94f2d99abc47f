"""C and C++ programs, built as their Windows compilers would have, with a shim that makes each its own host."""

from ...terminal.confinement import Sandbox
from ...terminal.launch import Launch
from ..base import Submission
from ..workspace import working_folder


def build(submission: Submission, sandbox: Sandbox) -> Launch:
    # Not at the top, since finding a program of any language imports this package.
    from .building import build_binary
    from .toolchain import own_libraries

    binary = build_binary(submission.sources, sandbox)
    libraries = own_libraries()
    return Launch(
        argv=[str(binary)],
        folder=working_folder(submission, sandbox.root / "program"),
        env={"LD_LIBRARY_PATH": ":".join(map(str, libraries))} if libraries else {},
        readable=libraries,
    )
