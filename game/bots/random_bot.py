"""The baseline: any card that fits."""

from collections.abc import Sequence

from game.rules import Action, View

from .base import Bot


class RandomBot(Bot):
    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        options = [move for move in moves if move.verb == "play"] or moves
        return options[int(self.rng.random() * len(options))]
