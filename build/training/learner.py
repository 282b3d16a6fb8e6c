"""One network and its optimiser."""

from itertools import pairwise

import numpy as np

from game.bots.features import FEATURES

from .practice import Array, Batch, Weights

_SIZES = (FEATURES, 96, 32, 2)
_EMPHASIS = np.array([1.0, 6.0], np.float32)  # on the score, and on the expected reward


def empty_batch(rows: int) -> Batch:
    layers = [np.zeros((rows, size), np.float32) for size in _SIZES]
    inputs, first, second, outputs = layers
    return Batch(inputs, first, second, outputs, np.zeros(rows, np.float32), outputs.copy())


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

    @property
    def weights(self) -> Weights:
        return Weights(*(layer[0] for layer in self.layers))

    def learn(self, batch: Batch, rows: int, step: int, rate: float) -> None:
        """One step of Adam up the gradient. Steps count from 1."""
        errors = batch.errors[:rows] * _EMPHASIS
        rate *= (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
        for depth in reversed(range(len(self.layers))):
            inputs, (weights, mean, square) = batch[depth][:rows], self.layers[depth]
            gradient = np.vstack((inputs.T @ errors, np.ones(rows, np.float32) @ errors))
            if depth:
                errors = errors @ weights[:-1].T
                errors *= inputs > 0
            # The small constants keep idle weights away from denormal numbers, which are slow.
            mean += 0.1 * (gradient + 1e-12 - mean)
            square += 0.001 * (gradient * gradient + 1e-12 - square)
            weights += rate * (mean / (np.sqrt(square) + 1e-3) - 0.01 * weights)
