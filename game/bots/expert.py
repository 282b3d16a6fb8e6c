"""The strongest level: a learned network scores the position after each plan."""

from collections.abc import Iterator, Sequence

from game.rules import View

from .attentive import AttentiveBot, Plan
from .base import Temperament
from .features import Sketch
from .network import Verdict, network
from .outlook import Outlook


class ExpertBot(AttentiveBot):
    temperament = Temperament(
        reaction=(450, 950), hold=(900, 1180), jumps=0.96, shouts=0.99, catches=0.9
    )

    def rate(self, view: View, outlook: Outlook, plans: Sequence[Plan]) -> Iterator[float]:
        return (verdict.score for verdict in verdicts(outlook, plans))


def verdicts(outlook: Outlook, plans: Sequence[Plan]) -> Iterator[Verdict]:
    judge, sketch = network("duel" if outlook.memory.seats == 2 else "table"), Sketch(outlook)
    return (judge(sketch.describe(*plan)) for plan in plans)
