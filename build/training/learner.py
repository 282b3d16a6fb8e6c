"""One network and its optimiser."""

from itertools import pairwise

import numpy as np

from game.bots.expert import decode, encode
from game.bots.features import FEATURES

from .practice import AGAINST, ODDS, OUTPUTS, SCORE, Array, Batch, Weights
from .sparring import CARELESS, NAIVE, NETWORK, SENSIBLE

_SIZES = (FEATURES, 192, 64, OUTPUTS)
_EMPHASIS = np.array([1.0, 4.0] + [2.0] * (OUTPUTS - 2), np.float32)  # score, points, odds
_NEGLIGIBLE = 5e-4  # an error; about half of all plans are too unlikely to have a greater
_SLICE = 400  # rows, which stay in the processor's cache
_LARGEST = 7.99  # that a weights file holds
_EXPORTED = (CARELESS, NAIVE, SENSIBLE, NETWORK)  # in the order of `game.coach.adviser.Verdict`


def exported(weights: Weights) -> bytes:
    """The weights file: the score, and the odds against each style that plays as a level does."""
    first, second, last = weights
    odds = [last[:, ODDS] + last[:, AGAINST + style] for style in _EXPORTED]
    outputs = np.column_stack([last[:, SCORE], *odds])
    return encode([first.tolist(), second.tolist(), outputs.tolist()])


def empty_batch(rows: int) -> Batch:
    layers = [np.zeros((rows, size), np.float32) for size in _SIZES]
    inputs, first, second, outputs = layers
    chances = np.zeros(rows, np.float32)
    return Batch(inputs, first, second, outputs, chances, outputs.copy(), first[0].copy())


class Learner:
    def __init__(self, seed: int) -> None:
        rng = np.random.default_rng(seed)
        # For each layer: the weights, and Adam's two running means.
        self.layers: list[Array] = []
        for inputs, units in pairwise(_SIZES):
            layer = np.zeros((3, inputs + 1, units), np.float32)
            spread = 0.01 if units == _SIZES[-1] else (2 / inputs) ** 0.5
            layer[0, :-1] = rng.normal(0, spread, (inputs, units))
            self.layers.append(layer)

    def inherit(self, data: bytes) -> None:
        """Score and judge as the network in this weights file does, which may be narrower."""
        matrices = [np.array(matrix) for matrix in decode(data)]
        stored, outputs = matrices[-1], np.zeros((len(matrices[-1]), OUTPUTS))
        outputs[:, SCORE], outputs[:, ODDS] = stored[:, 0], stored[:, 1:].mean(axis=1)
        outputs[:, AGAINST + np.array(_EXPORTED)] = stored[:, 1:] - outputs[:, ODDS, None]
        matrices[-1] = outputs
        for layer, matrix in zip(self.layers, matrices, strict=True):
            inputs, units = len(matrix) - 1, matrix.shape[1]
            layer[0, :, :units] = 0
            layer[0, :inputs, :units], layer[0, -1, :units] = matrix[:-1], matrix[-1]

    @property
    def weights(self) -> Weights:
        return Weights(*(layer[0] for layer in self.layers))

    def learn(self, batch: Batch, rows: int, step: int, rate: float, critic_only: bool) -> None:
        """One step of Adam up the gradient. Steps count from 1."""
        rate *= (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
        gradients = [np.zeros_like(weights) for weights in self.weights]
        telling = np.flatnonzero(np.abs(batch.errors[:rows]) @ _EMPHASIS > _NEGLIGIBLE)
        for start in range(0, len(telling), _SLICE):
            self._add_gradients(gradients, batch, telling[start : start + _SLICE], critic_only)
        learning = list(zip(self.layers, gradients, strict=True))[-1 if critic_only else 0 :]
        for (weights, mean, square), gradient in learning:
            # The small constants keep idle weights away from denormal numbers, which are slow.
            mean += 0.1 * (gradient + 1e-12 - mean)
            square += 0.001 * (gradient * gradient + 1e-12 - square)
            weights += rate * (mean / (np.sqrt(square) + 1e-3) - 0.01 * weights)
            np.clip(weights, -_LARGEST, _LARGEST, out=weights)

    def _add_gradients(
        self, gradients: list[Array], batch: Batch, rows: Array, critic_only: bool
    ) -> None:
        errors = batch.errors[rows] * _EMPHASIS
        errors[:, SCORE] *= not critic_only
        for depth in reversed(range(len(self.layers))):
            inputs = batch[depth][rows]
            gradients[depth][:-1] += inputs.T @ errors
            gradients[depth][-1] += np.ones(len(rows), np.float32) @ errors
            if depth:
                errors = errors @ self.layers[depth][0, :-1].T
                errors *= inputs > 0
