"""The count after a round, and who leads a match."""

from collections.abc import Sequence

from .cards import Card
from .options import Rules


def side_of(rules: Rules, seat: int, seats: int) -> tuple[int, ...]:
    """`seat` and its partner, if it has one, in seat order."""
    partner = rules.partner(seat, seats)
    return (seat,) if partner is None else tuple(sorted((seat, partner)))


def round_points(rules: Rules, hands: Sequence[Sequence[Card]], winner: int) -> tuple[int, ...]:
    seats = range(len(hands))
    winners = side_of(rules, winner, len(hands))
    left = [0 if seat in winners else sum(card.points for card in hands[seat]) for seat in seats]
    if rules.scoring == "winner":
        return tuple(sum(left) if seat in winners else 0 for seat in seats)
    return tuple(sum(left[each] for each in side_of(rules, seat, len(hands))) for seat in seats)


def leaders(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    """The seats with the best total."""
    best = max(totals) if rules.scoring == "winner" else min(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


def ranked_sides(rules: Rules, totals: Sequence[int]) -> list[tuple[int, ...]]:
    """The seats that score together, the leaders first."""
    sides = {side_of(rules, seat, len(totals)) for seat in range(len(totals))}
    sign = -1 if rules.scoring == "winner" else 1
    return sorted(sides, key=lambda side: (sign * totals[side[0]], side))
