import pytest

from tests.ui.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_meets_no_exception_and_no_dead_end(seed):
    visits = Monkey(seed).run(2800)
    assert visits["MatchScene"] > 100 and len(visits) >= 8
