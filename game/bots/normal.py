"""A sensible player with no memory: it looks at its hand and at the counts."""

from collections.abc import Sequence

from game.rules import Action, Card, Colour, View
from game.rules.cards import DRAW_FOUR, SKIP

from .base import Bot, Temperament

_DANGER = 2  # a seat with so few cards is about to win
_CHALLENGE_FROM = 6  # a hand this large probably held the colour


class NormalBot(Bot):
    temperament = Temperament(hold=(985, 1360))

    def choose(self, view: View, moves: Sequence[Action]) -> Action:
        return max(moves, key=lambda move: self._worth(view, move) + self.rng.random())

    def jump(self, view: View, twins: Sequence[Action]) -> Action | None:
        last_card = view.counts[self.seat] == 1
        if view.top.amount and self._partner_is_next(view) and not last_card:
            return None
        return twins[0]

    def _worth(self, view: View, move: Action) -> float:
        if move.card:
            return 100 + self._card_worth(view, move.card)
        if move.colour:
            return self._held(view, move.colour)
        if move.target is not None:
            return -view.counts[move.target] - 2 * (move.target == view.partner(self.seat))
        if move.verb == "challenge" and view.thrower is not None:
            return 0.5 if view.counts[view.thrower] >= _CHALLENGE_FROM else -0.7
        return 0

    def _card_worth(self, view: View, card: Card) -> float:
        worth = max((self._held(view, colour) for colour in card.colours), default=-10.0)
        if card.amount or card.face == SKIP:
            worth += self._attack_worth(view)
        if card.face == DRAW_FOUR:
            worth -= 1
        fewest = min(count for seat, count in enumerate(view.counts) if seat != self.seat)
        if view.rules.scoring == "lowest" and fewest <= _DANGER:
            worth += card.points / 3
        if view.rules.seven_zero and card.face in ("7", "0"):
            received = fewest if card.face == "7" else view.counts[view.after(self.seat, -1)]
            worth += 3 * (view.counts[self.seat] - 1 - received)
        return worth

    def _attack_worth(self, view: View) -> float:
        if self._partner_is_next(view):
            return -20
        if view.counts[view.after(self.seat)] <= _DANGER:
            return 20
        return 2 if view.after(self.seat, 2) == view.partner(self.seat) else 0

    def _held(self, view: View, colour: Colour) -> float:
        return sum(colour in card.colours for card in view.hands[self.seat])

    def _partner_is_next(self, view: View) -> bool:
        return view.after(self.seat) == view.partner(self.seat)
