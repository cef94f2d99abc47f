"""Further examples of what the quick run already tests once. They wait for `pytest -m corpus`."""

import pytest


def further(*values):
    return pytest.param(*values, marks=pytest.mark.corpus)


def quick_first(count, examples):
    """Parameters of which only the first `count` are in the quick run."""
    examples = list(examples)
    rows = (each if isinstance(each, tuple) else (each,) for each in examples[count:])
    return examples[:count] + [further(*row) for row in rows]
