"""The strongest level: a learned network, in plain Python, scores the position after each plan.

A row of weights is packed into one long integer, a lane for each unit. One
multiplication then serves a whole layer, which is many times faster than a loop over floats.
"""

import struct
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from game.assets import ASSETS
from game.rules import COLOURS, Action, View

from .attentive import AttentiveBot, Plan
from .base import Temperament
from .certain import Run, Search, certain_win
from .features import Prospect
from .outlook import Outlook

# Weights and inputs are fixed-point numbers. A narrow lane holds up to 512: several times what a
# hidden unit reaches, but too little for a score.
_ONE, _ONE_INPUT = 1 << 12, 1 << 10
_NARROW, _WIDE = "i", "q"
_SHAPE = struct.Struct("<2H")

Matrix = Sequence[Sequence[float]]  # a row for each input and then the bias, a column a unit


class Layer:
    def __init__(self, rows: Sequence[Sequence[int]], lane: str) -> None:
        units, bits = len(rows[0]), 8 * struct.calcsize(lane)
        self._lanes = struct.Struct(f"<{units}{lane}")
        # The top bit of every lane. Adding it keeps a negative lane from borrowing from the next.
        self._signs = int.from_bytes(self._lanes.pack(*[-1 << bits - 1] * units), "little")
        *self._rows, bias = (
            (int.from_bytes(self._lanes.pack(*row), "little") ^ self._signs) - self._signs
            for row in rows
        )
        self._start = self._signs + bias * _ONE_INPUT

    def __call__(self, inputs: Sequence[int]) -> tuple[int, ...]:
        terms = [row * value for row, value in zip(self._rows, inputs, strict=True) if value]
        total = sum(terms, self._start) ^ self._signs
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, data: bytes) -> None:
        *hidden, last = _matrices(data)
        self._layers = [*(Layer(rows, _NARROW) for rows in hidden), Layer(last, _WIDE)]

    def __call__(self, features: Sequence[float]) -> list[float]:
        """The score of a plan, and after it the odds that the review reads."""
        values = [int(feature * _ONE_INPUT + 0.5) for feature in features]
        for layer in self._layers[:-1]:
            values = [(value + _ONE // 2) // _ONE if value > 0 else 0 for value in layer(values)]
        return [value / (_ONE * _ONE_INPUT) for value in self._layers[-1](values)]


def _matrices(data: bytes) -> Iterator[list[tuple[int, ...]]]:
    """`data` holds for each layer its shape and its rows, as 16-bit integers."""
    at = 0
    while at < len(data):
        rows, units = _SHAPE.unpack_from(data, at)
        start, at = at + _SHAPE.size, at + _SHAPE.size + 2 * rows * units
        yield list(struct.iter_unpack(f"<{units}h", data[start:at]))


def decode(data: bytes) -> list[Matrix]:
    return [[[weight / _ONE for weight in row] for row in rows] for rows in _matrices(data)]


def encode(layers: Sequence[Matrix]) -> bytes:
    data = bytearray()
    for layer in layers:
        weights = [round(weight * _ONE) for row in layer for weight in row]
        data += _SHAPE.pack(len(layer), len(layer[0]))
        data += struct.pack(f"<{len(weights)}h", *weights)
    return bytes(data)


def weights_file(name: str) -> Path:
    return ASSETS / "bots" / f"{name}.weights"


@cache
def network(name: str) -> Network:
    """`duel` plays while two seats are in the round, and `table` while there are more."""
    return Network(weights_file(name).read_bytes())


class ExpertBot(AttentiveBot):
    temperament = Temperament(
        reaction=(450, 950), hold=(900, 1180), jumps=0.96, shouts=0.99, catches=0.9
    )
    win: Run | None = None  # found for its last decision. It comes before any habit.

    def search(self, view: View, first: Action | None = None) -> Search:
        beneath = self.memory(view).before_top
        return certain_win(view, self.seat, first, beneath=(*COLOURS, None)[beneath])

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        usual = super().choose(view, moves)
        return self.win[0] if self.win else usual

    def jump(self, view: View, twins: Sequence[Action]) -> Action | None:
        usual = super().jump(view, twins)
        return next((twin for twin in twins if twin == self.win[0]), None) if self.win else usual

    def _think(self, view: View, moves: Sequence[Action]) -> Iterator[None]:
        self.win = yield from self.search(view)
        yield from super()._think(view, moves)

    def rate(self, view: View, outlook: Outlook, plan: Plan) -> float:
        return outputs(outlook, plan)[0]


def outputs(outlook: Outlook, plan: Plan) -> list[float]:
    prospect, seats_in = Prospect(outlook), sum(map(bool, outlook.memory.counts))
    prospect.describe(*plan)
    return network("duel" if seats_in <= 2 else "table")(prospect.numbers)
