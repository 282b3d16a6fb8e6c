"""From the network's verdict to the chance of going out first against the levels at a table."""

from collections.abc import Sequence
from math import exp
from statistics import fmean

from game.bots.network import Verdict


def chance(verdict: Verdict, rivals: Sequence[str]) -> float:
    """`rivals` holds who plays each rival seat. A person, or a guest bot, counts as `normal`."""
    odds = {
        "random": verdict.random,
        "easy": verdict.easy,
        "hard": (verdict.normal + verdict.expert) / 2,  # training never meets it
        "expert": verdict.expert,
    }
    return 1 / (1 + exp(-fmean(odds.get(rival, verdict.normal) for rival in rivals)))
