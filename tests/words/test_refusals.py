import pytest

from game.rules import Refusal
from game.words.refusals import refusal_text


@pytest.mark.parametrize("refusal", Refusal)
def test_every_refusal_has_a_message_with_the_english_of_its_reason(refusal):
    assert str(refusal_text(refusal)) == refusal.reason
