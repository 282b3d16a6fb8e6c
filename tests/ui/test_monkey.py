import pytest

from tests.samples import MORE
from tests.ui.monkey import Monkey
from tests.ui.proofreader import Proofreader


@pytest.mark.parametrize(("seed", "large_text"), [(3, False), (4, True)])
def test_random_input_meets_no_exception_no_dead_end_and_no_fault_in_the_words(seed, large_text):
    with Proofreader() as reader:
        visits = Monkey(seed, reader, large_text=large_text).run(1400)
    assert visits["MatchScene"] > 100 and len(visits) >= 8


@MORE
@pytest.mark.parametrize("seed", [1, 2])
def test_nor_does_a_longer_run_that_is_not_proofread(seed):
    visits = Monkey(seed).run(2800)
    assert visits["MatchScene"] > 100 and len(visits) >= 8
