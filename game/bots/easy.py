"""A beginner: plays whatever fits, and races as slowly and forgetfully as the baseline."""

from collections.abc import Sequence

from game.rules import Action, View

from .random_bot import RandomBot


class EasyBot(RandomBot):
    """Knows two things: name a colour that you hold, and do not swap for more cards."""

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        hand = view.hands[self.seat]
        if view.choice == "colour":
            held = [move for move in moves for card in hand if move.colour in card.colours]
            return self.pick(held or moves)
        if view.choice == "swap":
            smaller = [seat for seat, count in enumerate(view.counts) if count <= len(hand)]
            return self.pick([move for move in moves if move.target in smaller] or moves)
        return super().choose(view, moves)
