"""What the networks make of a plan, and the chance of going out first that this means."""

from collections.abc import Iterator, Sequence
from math import exp
from statistics import fmean
from typing import NamedTuple

from game.bots.attentive import Plan
from game.bots.features import Sketch
from game.bots.network import network, network_for
from game.bots.outlook import Outlook


class Verdict(NamedTuple):
    """The Expert's score for a plan, then the log odds of a win against each kind of rival."""

    score: float
    random: float
    easy: float
    normal: float
    expert: float


def verdicts(outlook: Outlook, plans: Sequence[Plan]) -> Iterator[Verdict]:
    name, sketch = network_for(outlook.memory.seats), Sketch(outlook)
    player, judge = network(name), network(f"{name}-judge")
    for plan in plans:
        features = sketch.describe(*plan)
        yield Verdict(player(features)[0], *judge(features)[1:])


def chance(verdict: Verdict, rivals: Sequence[str]) -> float:
    """`rivals` holds who plays each rival seat. A person, or a guest bot, counts as `normal`."""
    odds = {
        "random": verdict.random,
        "easy": verdict.easy,
        "hard": (verdict.normal + verdict.expert) / 2,  # training never meets it
        "expert": verdict.expert,
    }
    return 1 / (1 + exp(-fmean(odds.get(rival, verdict.normal) for rival in rivals)))
