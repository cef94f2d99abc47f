"""Running tiny programs that are written in the test itself."""

from textwrap import dedent

from croupier.grading import built
from croupier.languages.base import Source, Submission
from croupier.languages.file_kinds import kind_of


class Highest:
    """The top of every range, three quarters for a fraction, and each order turned one place to the left."""

    def draw(self, request):
        if request.kind == "order":
            return [(index + 1) % request.size for index in range(request.amount)]
        return [0.75 if request.kind == "unit" else request.high] * request.amount


def submission_of(files):
    sources = [Source(name, dedent(text)) for name, text in files.items()]
    return Submission(kind_of(sources[0].name), sources, None)


def play(files, *lines):
    """The transcript of one run in which these lines are typed."""
    with built(submission_of(files)) as program:
        session = program.start(Highest())
        for line in lines:
            assert session.waiting, session.transcript
            session.type(line)
        return session.transcript


def shown(files, *lines):
    """What a program that ends by itself has printed."""
    run = play(files, *lines)
    assert run.state == "exited", run
    return "".join(step.text for step in run.steps)


def requests(run):
    return [tuple(draw.request) for draw in run.draws]


def seeds_by_clock(files, clocks=(0, 0, 4321)):
    with built(submission_of(files)) as program:
        return [[seed[:2] for seed in program.start(Highest(), clock).transcript.seedings] for clock in clocks]
