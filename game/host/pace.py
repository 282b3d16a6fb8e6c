"""How long a match is likely to take."""

from collections.abc import Sequence

from game.records.seats import Place
from game.rules import Rules

_SECONDS = {None: 1.5, "open": 3.0, "phone": 3.0, "covered": 6.0}  # of one turn


def minutes(rules: Rules, seats: Sequence[Place | None]) -> float:
    """For a whole match, or for one round of an endless one. A bot's place is None."""
    turn = sum(_SECONDS[place] for place in seats) / len(seats)
    return _rounds(rules, len(seats)) * (36 + 5 * len(seats)) * turn / 60


def _rounds(rules: Rules, seats: int) -> float:
    if rules.length == "points":
        return max(1.0, rules.target / (45 if rules.scoring == "lowest" else 80 - 80 / seats))
    return rules.target if rules.length == "rounds" else 1
