"""How long a match is likely to take. `tests/benchmarks/pace_fit.py` fits the numbers here."""

from collections.abc import Mapping, Sequence
from math import exp, log
from typing import NamedTuple

from game.rules import Rules
from game.seats.line_up import Place


class Effect(NamedTuple):
    """On the logarithms of a round's turns, and of the points that it gives to one seat."""

    turns: float
    points: float


_EFFECTS: Mapping[str, Effect] = {
    "any table": Effect(3.97, 3.43),
    "seats": Effect(0.45, 0.35),
    "seats, squared": Effect(0.17, 0.00),
    "hand size": Effect(0.70, 0.29),
    "cut-in deck": Effect(0.23, 0.07),
    "cut-in deck and seats": Effect(0.54, 0.44),
    "ruthless deck": Effect(0.35, 1.44),
    "ruthless deck and seats": Effect(0.61, -0.11),
    "symbols need the colour": Effect(0.08, 0.08),
    "draw until playable": Effect(0.33, 0.22),
    "play on after a debt": Effect(0.12, -0.08),
    "challenges": Effect(0.02, 0.02),
    "stacking": Effect(-0.13, 0.05),
    "jumping in": Effect(0.06, -0.11),
    "seven-zero": Effect(0.04, -0.06),
    "seven-zero and seats": Effect(-0.12, -0.01),
    "teams": Effect(-0.01, 0.40),
}
# Seconds a turn, without jump-ins and with them.
_TURN: Mapping[Place | None, tuple[float, float]] = {
    None: (0.83, 0.93),
    "open": (2.86, 2.81),
    "phone": (2.96, 2.97),
    "covered": (5.12, 5.78),
}
_BETWEEN_ROUNDS = 17.59  # seconds
_PLAYING_ON = 0.9  # from rounds of `normal` bots at 3 to 10 seats, not from the fit
_FIRST_LOOK = 11.11
_NEARLY_ALWAYS = 0.6  # the share of its average that a round's best score comes to
# Some seat reaches the target sooner than the average one, the more so the more seats there are.
_ROUNDS: Mapping[str, tuple[float, float, float]] = {
    "lowest": (0.59, 1.15, -0.17),
    "winner": (0.73, 1.15, -0.41),
}


def minutes(rules: Rules, seats: Sequence[Place | None]) -> float:
    """For a whole match, or for one round of an endless one. A bot's place is None."""
    amounts = traits(rules, len(seats))
    turns = exp(sum(_EFFECTS[name].turns * amount for name, amount in amounts.items()))
    points = exp(sum(_EFFECTS[name].points * amount for name, amount in amounts.items()))
    if rules.scoring == "places":
        turns *= (len(seats) / 2) ** _PLAYING_ON
    jumps = rules.jump_in != "off"
    turn = sum(_TURN[place][jumps] for place in seats) / len(seats)
    seconds = _BETWEEN_ROUNDS + _FIRST_LOOK * jumps * seats.count("covered") + turns * turn
    return _rounds(rules, len(seats), points) * seconds / 60


def traits(rules: Rules, seats: int) -> dict[str, float]:
    """How much a table has of each thing that makes its rounds longer or shorter."""
    crowd, is_cut_in = log(seats / 4), rules.deck == "cut-in"
    return {
        "any table": 1,
        "seats": crowd,
        "seats, squared": crowd**2,
        "hand size": log(rules.hand_size / 7),
        "cut-in deck": is_cut_in,
        "cut-in deck and seats": is_cut_in * crowd,
        "ruthless deck": rules.knocks_out,
        "ruthless deck and seats": rules.knocks_out * crowd,
        "symbols need the colour": not rules.symbol_match,
        "draw until playable": rules.draw_until_playable,
        "play on after a debt": not rules.penalty_skips,
        "challenges": rules.draw_four == "challenge",
        "stacking": rules.stacking != "off",
        "jumping in": rules.jump_in != "off",
        "seven-zero": rules.seven_zero,
        "seven-zero and seats": rules.seven_zero * crowd,
        "teams": rules.teams,
    }


def _rounds(rules: Rules, seats: int, points: float) -> float:
    if rules.length != "points":
        return rules.target if rules.length == "rounds" else 1
    if rules.scoring == "places":  # a side finishes ahead of half its rivals, on average
        return max(1.0, rules.target / (seats - 2 if rules.teams else (seats - 1) / 2))
    factor, by_target, by_sides = _ROUNDS[rules.scoring]
    sides = seats // 2 if rules.teams else seats
    more: float = factor * beyond_one_round(rules, sides, points) ** by_target * sides**by_sides
    return 1 + more


def beyond_one_round(rules: Rules, sides: int, points: float) -> float:
    """What the first round is likely to leave of the target, in a seat's average `points`."""
    most = points * (sides if rules.scoring == "winner" else 1)
    return max(0.0, rules.target - _NEARLY_ALWAYS * most) / points
