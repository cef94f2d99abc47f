"""Run a few lines of MATLAB as a submission."""

from contextlib import contextmanager

from croupier.engine.luck import SeededLuck
from croupier.grading import built
from croupier.languages.base import Source, Submission


@contextmanager
def matlab_program(code, others=None, *, name="game.m", folder=None):
    sources = [Source(name, code), *(Source(*other) for other in (others or {}).items())]
    with built(Submission("matlab", sources, folder)) as program:
        yield program


def play(program, *lines, clock=0):
    """The transcript of one game with these lines typed."""
    session = program.start(SeededLuck(1), clock)
    for line in lines:
        session.type(line)
    return session.transcript


def run_matlab(code, *lines, others=None, **options):
    with matlab_program(code, others, **options) as program:
        return play(program, *lines)


@contextmanager
def snippet_runner(snippets):
    """A function that runs any one of these snippets in a game of its own. They share an Octave, to save its start."""
    files = {f"snippet{number}.m": code for number, code in enumerate(snippets)}
    cases = "".join(f"case {number}, snippet{number};\n" for number in range(len(snippets)))
    with matlab_program(f"switch input('')\n{cases}end", files) as program:
        yield lambda code, *lines: play(program, str(snippets.index(code)), *lines)


def shown(transcript):
    """All that it printed, with each stretch of white space as one space."""
    return " ".join("".join(step.text for step in transcript.steps).split())
