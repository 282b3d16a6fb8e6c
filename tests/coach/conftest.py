from math import log

import pytest

from game.coach.adviser import Verdict
from game.rules.cards import CARDS


@pytest.fixture
def taste(monkeypatch):
    """The chance after each card, in place of the networks'. Any other move gives a half."""
    chances = {}

    def verdicts(outlook, plans):
        for kind, _ in plans:
            share = chances.get(CARDS[kind].name if kind < len(CARDS) else "", 0.5)
            yield Verdict(*[log(share / (1 - share))] * len(Verdict._fields))

    monkeypatch.setattr("game.coach.adviser.verdicts", verdicts)
    return chances
