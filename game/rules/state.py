"""The state of a round, open and hidden, and which cards its open part allows."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from .cards import CARDS, Card, Colour
from .options import Rules

Choice = Literal["colour", "swap"]
NOTHING: frozenset[Card] = frozenset()
DEFLECTORS = frozenset(card for card in CARDS if not card.amount and (card.skips or card.reverses))


@dataclass(slots=True, kw_only=True)
class OpenState:
    """The facts of a round that everybody can see."""

    rules: Rules
    seats: int
    top: Card
    colour: Colour | None  # None while it is being named
    turn: int
    direction: int
    owed: int = 0
    choice: Choice | None = None
    has_drawn: bool = False
    window: bool = False
    can_challenge: bool = False
    thrower: int | None = None  # who played the top card
    called: frozenset[int] = frozenset()
    exposed: frozenset[int] = frozenset()
    late: frozenset[int] = frozenset()  # can no longer shout, under `last_card`
    winner: int | None = None
    in_run: bool = False  # the seat on turn may lay another of the top card's number, or pass
    last_draw_card: Card | None = None  # of the debt, which a deflection may have covered
    left: tuple[int, ...] = ()  # the seats that have left the round, the first first
    knocked_out: frozenset[int] = frozenset()  # of those; the others went out, under `places`

    @property
    def thrower_chooses(self) -> bool:
        """A choice waits. For an opening Wild or a Roulette it would be another seat's."""
        return self.choice is not None and self.thrower == self.turn

    @property
    def ranking(self) -> list[int]:
        """Those gone out, first to last; those still in; those knocked out, last to first."""
        gone = [seat for seat in self.left if seat not in self.knocked_out]
        return [*gone, *self.seats_in, *(s for s in self.left[::-1] if s in self.knocked_out)]

    @property
    def seats_in(self) -> list[int]:
        """The seats that have not left the round."""
        return [seat for seat in range(self.seats) if seat not in self.left]

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat `steps` on in the direction of play, of those still in."""
        if not self.left:
            return (seat + steps * self.direction) % self.seats
        way = self.direction if steps > 0 else -self.direction
        for _ in range(abs(steps)):
            seat = (seat + way) % self.seats
            while seat in self.left:
                seat = (seat + way) % self.seats
        return seat

    def round_from(self, seat: int) -> list[int]:
        """The seats still in, from `seat` on in the direction of play."""
        return sorted(self.seats_in, key=lambda each: (each - seat) * self.direction % self.seats)

    def others(self, seat: int) -> list[int]:
        """The other seats that are still in."""
        return [each for each in self.seats_in if each != seat]

    def skips(self, card: Card, seat: int) -> bool:
        """Whether `card`, played by `seat`, passes over the next seat."""
        if self.owed and not card.amount:  # it deflects
            return False
        # A seat that goes out with this card still counts for it.
        return self.rules.skips(card, self.seats - len(self.left) + (seat in self.left))

    def partner(self, seat: int) -> int | None:
        return self.rules.partner(seat, self.seats)

    def fitting(self) -> frozenset[Card]:
        """The cards that fit, before `draw_four = restricted` looks at the hand."""
        return fitting_on(self.top, self.colour, self.rules.symbol_match)

    def stacking(self) -> frozenset[Card]:
        """The cards with which the seat on turn may add to its debt and pass it on."""
        return stacking_on(self.last_draw_card or self.top, self.rules.stacking)

    def deflecting(self) -> frozenset[Card]:
        """The cards with which the seat on turn may dodge its debt, or send it back."""
        can_deflect = self.rules.deflect and self.owed and not self.top.hits_all
        return self.fitting() & DEFLECTORS if can_deflect else NOTHING

    def following(self) -> frozenset[Card]:
        """The cards with which the seat on turn may go on with its run."""
        return same_number(self.top) if self.in_run else NOTHING

    def twins(self) -> frozenset[Card]:
        """The cards with which anyone may jump in right now."""
        rules = self.rules
        if not self.window or rules.jump_in == "off":
            return NOTHING
        return _twins(self.top, self.colour, rules.jump_in, rules.draw_jump)


@dataclass(slots=True, kw_only=True)
class State(OpenState):
    """A round's state together with its hidden cards."""

    hands: list[list[Card]]
    draw: list[Card]  # top last
    discard: list[Card]  # top last
    drawn: Card | None = None  # the card drawn last in this turn


@cache
def fitting_on(top: Card, colour: Colour | None, symbol_match: bool) -> frozenset[Card]:
    return frozenset(
        card
        for card in CARDS
        if card.is_wild
        or colour in card.colours
        or (card.face == top.face and (card.is_number or (symbol_match and not top.is_wild)))
    )


@cache
def same_number(top: Card) -> frozenset[Card]:
    return frozenset(card for card in CARDS if card.is_number and card.face == top.face)


@cache
def stacking_on(last: Card, stacking: str) -> frozenset[Card]:
    if stacking == "same":
        return frozenset(card for card in CARDS if card.amount == last.amount)
    if stacking == "off" or last.hits_all:
        return NOTHING
    least = last.amount if stacking == "rising" else 1
    return frozenset(card for card in CARDS if card.amount >= least and not card.hits_all)


@cache
def _twins(top: Card, colour: Colour | None, jump_in: str, draw_jump: str) -> frozenset[Card]:
    if top.amount:
        return frozenset(
            card
            for card in CARDS
            if card.amount == top.amount
            and (card.is_wild or colour in card.colours or draw_jump == "any")
        )
    return frozenset([top]) if top.is_number or jump_in == "identical" else NOTHING
