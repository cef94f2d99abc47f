import pytest


def first_of(cases):
    """Parameters of which only the first is in every run of the tests. The others wait for `pytest -m corpus`."""
    first, *others = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [pytest.param(*first), *(pytest.param(*case, marks=pytest.mark.corpus) for case in others)]
