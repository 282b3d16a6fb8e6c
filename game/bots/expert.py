"""The strongest level: a learned network, in plain Python, scores the position after each plan.

A row of weights is packed into one long integer, a lane of 64 bits for each unit. One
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
from .hard import Appraisal
from .memory import Outlook

_ONE = 1 << 12  # weights and inputs are fixed-point numbers
_LANE = 64
_SHAPE = struct.Struct("<2H")

Matrix = Sequence[Sequence[float]]  # a row for each input and then the bias, a column a unit


class Layer:
    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        units = len(rows[0])
        self._lanes = struct.Struct(f"<{units}q")
        # The top bit of every lane. Adding it keeps a negative lane from borrowing from the next.
        self._signs = int.from_bytes(self._lanes.pack(*[-1 << _LANE - 1] * units), "little")
        *self._rows, bias = (
            (int.from_bytes(self._lanes.pack(*row), "little") ^ self._signs) - self._signs
            for row in rows
        )
        self._start = self._signs + bias * _ONE

    def __call__(self, inputs: Sequence[int]) -> tuple[int, ...]:
        terms = [row * value for row, value in zip(self._rows, inputs, strict=True) if value]
        total = sum(terms, self._start) ^ self._signs
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, data: bytes) -> None:
        self._layers = [Layer(rows) for rows in _matrices(data)]

    def __call__(self, features: Sequence[float]) -> list[float]:
        """The score of a plan, and after it any other outputs."""
        values = [int(feature * _ONE) for feature in features]
        for layer in self._layers[:-1]:
            values = [value // _ONE if value > 0 else 0 for value in layer(values)]
        return [value / _ONE**2 for value in self._layers[-1](values)]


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


def network_for(seats: int) -> str:
    return "duel" if seats == 2 else "table"


@cache
def network(name: str) -> Network:
    """`duel` plays at two seats, and `table` at more. Each has a `-judge` for the review."""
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
        if view.rules.knocks_out:  # the networks have not learned these cards
            return Appraisal(view, outlook).of(*plan)
        return network(network_for(len(view.seats_in)))(Prospect(outlook).describe(*plan))[0]
