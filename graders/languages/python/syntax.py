"""Is it sound Python?"""

from ..base import BuildError, Source


def runnable(sources: list[Source]) -> tuple[list[Source], str]:
    for source in sources:
        try:
            compile(source.text, source.name, "exec", dont_inherit=True)
        except SyntaxError as error:
            raise BuildError(str(error)) from error
    return sources, "3"
