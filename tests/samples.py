"""A random test plays its first seeds in every run, and the others with `-m more_seeds`."""

import pytest

MORE = pytest.mark.more_seeds


def each_seed(first, of):
    """Gives a test its `seed`."""
    seeds = [pytest.param(seed, marks=[MORE] * (seed >= first)) for seed in range(of)]
    return pytest.mark.parametrize("seed", seeds)


def some_seeds(first, of):
    """Gives `seeds` to a test that adds up what they came to, so the larger sample is whole."""
    samples = [range(first), pytest.param(range(of), marks=MORE)]
    return pytest.mark.parametrize("seeds", samples, ids=len)
