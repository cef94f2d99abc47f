"""MATLAB programs, run by GNU Octave."""

from ...terminal.confinement import Sandbox
from ...terminal.launch import Launch
from ..base import Submission


def build(submission: Submission, sandbox: Sandbox) -> Launch:
    from .building import build_program  # `sources` is imported for every submission, and must stay light

    return build_program(submission, sandbox)
