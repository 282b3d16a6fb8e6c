"""The card that lies face down, and the table as it looks meanwhile."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf

from game.rules import Event, View


@dataclass(frozen=True, slots=True)
class Veiled:
    """A card played while the others looked away. A race for it waits until they look."""

    seat: int
    before: View  # with every hand
    events: tuple[Event, ...] = ()
    is_lifted: bool = True  # for the choice that the card asks for
    turns_at: float = inf

    def over(self, view: View, showing: Sequence[int]) -> View:
        """`view` as if nothing had moved on, but for the card's leaving its hand."""
        hands = {seat: self.before.hands[seat] for seat in showing}
        counts = list(self.before.counts)
        counts[self.seat] -= 1
        if is_in_sight := self.seat in showing:
            hands[self.seat] = view.hands[self.seat]
            counts[self.seat] = len(hands[self.seat])
        return replace(
            self.before,
            hands=hands,
            counts=tuple(counts),
            drawn=None,
            called=self.before.called | (view.called & {self.seat}),
            choice=view.choice if is_in_sight else None,
            legal=tuple(each for each in view.legal if is_in_sight and each.seat == self.seat),
            window=False,
            has_drawn=False,
            can_challenge=False,
        )
