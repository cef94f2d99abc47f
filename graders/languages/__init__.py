"""One package a language: each builds a submission and rigs its randomness."""

import importlib

from ..terminal.confinement import Sandbox
from ..terminal.launch import Launch
from .base import Builder, Submission

PACKAGES = {"c": "c", "cpp": "c", "python": "python", "matlab": "matlab"}


def build(submission: Submission, sandbox: Sandbox) -> Launch:
    builder: Builder = importlib.import_module(f".{PACKAGES[submission.language]}", __package__).build
    return builder(submission, sandbox)
