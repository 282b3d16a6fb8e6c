"""The baseline: any card that fits."""

from collections.abc import Sequence

from game.rules import Action, View

from .base import Bot, Temperament


class RandomBot(Bot):
    temperament = Temperament(
        reaction=(1100, 2200), hold=(1300, 1600), jumps=0.45, shouts=0.7, catches=0.2
    )

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        return self.pick([move for move in moves if move.verb == "play"] or moves)

    def pick(self, moves: Sequence[Action]) -> Action:
        return moves[int(self.rng.random() * len(moves))]
