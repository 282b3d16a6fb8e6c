"""A beginner: plays whatever fits, and is slow and forgetful in the races."""

from collections.abc import Sequence

from game.rules import Action, View

from .base import Temperament
from .random_bot import RandomBot


class EasyBot(RandomBot):
    """Knows two things: name a colour that you hold, and do not trade for more cards."""

    temperament = Temperament(
        reaction=(1000, 2000), hold=(1070, 1600), jumps=0.5, shouts=0.72, catches=0.25
    )

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        hand = view.hands[self.seat]
        if view.choice == "colour":
            held = [move for move in moves for card in hand if move.colour in card.colours]
            return self.pick(held or moves)
        if view.choice == "swap":
            smaller = [seat for seat, count in enumerate(view.counts) if count <= len(hand)]
            return self.pick([move for move in moves if move.target in smaller] or moves)
        if view.rules.seven_zero and len(hand) == min(view.counts):
            moves = [m for m in moves if m.card and m.card.face not in ("7", "0")] or moves
        return super().choose(view, moves)
