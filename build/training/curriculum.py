"""The tables at which the networks train."""

from typing import NamedTuple, TypeVar

import numpy as np

from game.bots.codes import Options, options_of
from game.rules import PRESETS, Rules
from game.rules.options import OPTIONS

from .practice import Array
from .sparring import CARELESS, NAIVE, NETWORK, SENSIBLE, THRIFTY

_HOUSE_RULES = {
    "several": True,
    "deflect": True,
    "finish": "number",
    "stacking": "any",
    "scoring": "places",
}
EXAMINED = PRESETS | {"house rules": Rules().changed(_HOUSE_RULES)}
# Shares of rounds. One of Ruthless holds several times as many decisions as one of Classic.
_RULES = {
    "classic": 0.26,
    "cut-in": 0.1,
    "official": 0.08,
    "party": 0.06,
    "ruthless": 0.07,
    "house rules": 0.33,
    "near a preset": 0.08,
    "any mix": 0.02,
}
_SEATS = {3: 0.16, 4: 0.7, 5: 0.04, 6: 0.06, 8: 0.03, 10: 0.01}
# Copies of the network teach it several times as much a round, so they need fewer rounds.
_RIVALS = {THRIFTY: 0.44, CARELESS: 0.17, NAIVE: 0.05, SENSIBLE: 0.22, NETWORK: 0.12}
_BEYOND_CLASSIC = {SENSIBLE: 0.48, CARELESS: 0.06, NAIVE: 0.1, NETWORK: 0.36}
_TEAMS = 0.08

_T = TypeVar("_T")


class Lesson(NamedTuple):
    options: Options
    styles: Array  # of each seat
    hand_size: int


def lessons(name: str, count: int, rng: np.random.Generator) -> list[Lesson]:
    """Tables for the network `name`."""
    return [_lesson(2 if name == "duel" else _pick(_SEATS, rng), rng) for _ in range(count)]


def examination(name: str, rules: str) -> list[Lesson]:
    """Against the sensible partner, once from each seat."""
    seats = 2 if name == "duel" else 4
    styles = np.array([NETWORK] + [SENSIBLE] * (seats - 1))
    options = options_of(EXAMINED[rules])
    return [Lesson(options, np.roll(styles, seat), 7) for seat in range(seats)]


def _lesson(seats: int, rng: np.random.Generator) -> Lesson:
    name = _pick(_RULES, rng)
    rules = EXAMINED.get(name) or _MIXES[name](rng)
    teams = seats > 2 and seats % 2 == 0 and rng.random() < _TEAMS
    # RLCard's agent knows only Classic. Elsewhere the better rivals take its place.
    rivals = _RIVALS if name == "classic" else _BEYOND_CLASSIC
    rival = _pick(rivals, rng)
    styles = np.full(seats, rival)
    if rival == NETWORK:
        styles[rng.random(seats) < 0.3] = SENSIBLE
    styles[rng.integers(seats)] = NETWORK
    return Lesson(options_of(rules)._replace(teams=int(teams)), styles, rules.hand_size)


def _any_mix(rng: np.random.Generator) -> Rules:
    values = {name: each[rng.integers(len(each))] for name, each in OPTIONS.items()}
    return Rules().changed(values | {"target": 1})


def _near_a_preset(rng: np.random.Generator) -> Rules:
    """As people set a table: a preset, some house rules, and perhaps another change."""
    preset = ["classic", *PRESETS][rng.integers(len(PRESETS) + 1)]
    changes = {
        name: value
        for name, value in _any_mix(rng).options().items()
        if rng.random() < (0.6 if name in _HOUSE_RULES else 0.08)
    }
    return PRESETS[preset].changed(changes | {"target": 1})


_MIXES = {"near a preset": _near_a_preset, "any mix": _any_mix}


def _pick(shares: dict[_T, float], rng: np.random.Generator) -> _T:
    return list(shares)[rng.choice(len(shares), p=list(shares.values()))]
