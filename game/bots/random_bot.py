"""The baseline: any card that fits."""

from collections.abc import Sequence

from game.rules import Action, View

from .base import Bot, Temperament


class RandomBot(Bot):
    temperament = Temperament(
        reaction=(1300, 2400), hold=(1300, 1600), jumps=0.3, shouts=0.6, catches=0.1
    )

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        return self.pick([move for move in moves if move.verb == "play"] or moves)

    def pick(self, moves: Sequence[Action]) -> Action:
        return moves[int(self.rng.random() * len(moves))]
