"""One package a language: each builds a submission and rigs its randomness."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # these need POSIX, and handouts name the languages on Windows too
    from ..terminal.confinement import Sandbox
    from ..terminal.launch import Launch
    from .base import Builder, Submission

LANGUAGE_NAMES = {"c": "C", "cpp": "C++", "python": "Python", "matlab": "MATLAB"}
PACKAGES = {"c": "c", "cpp": "c", "python": "python", "matlab": "matlab"}


def build(submission: "Submission", sandbox: "Sandbox") -> "Launch":
    builder: Builder = importlib.import_module(f".{PACKAGES[submission.language]}", __package__).build
    return builder(submission, sandbox)
