"""What an attentive player remembers: the cards that are gone, and what each hand is likely to be.

Each hidden card has a row of odds, one for each kind. A seat that draws had nothing that fits,
so those kinds are struck from its rows; the card that it draws starts a new row.
"""

from . import codes
from .codes import (
    CHOICES,
    COLOUR,
    EVERY,
    FACE,
    FOLLOWS,
    KINDS,
    SHOWS,
    WILDS,
    Numbers,
    Options,
    Vector,
    assign,
    dot,
    grid,
    integers,
    mix,
    multiply,
    weigh,
    zeros,
)

ROWS = 24  # the cards followed in one hand: all, with the ruthless deck
TINY = 1e-9

# What an action does to the odds of the cards that its seat could have played instead.
_AFTER_FORCED_DRAW = 0.001
_AFTER_FREE_DRAW = 0.1
_AFTER_PASS = 0.02
_AFTER_WILD = 0.06
_AFTER_TAKING = 0.1
_AFTER_A_NUMBER = 0.1  # under `several`, for the others of that number
_AFTER_NAMING = 1.3  # for the cards of the colour named


class Memory:
    options: Options
    seats: int
    top: int
    colour: int  # while one is being named, still the colour before
    last_draw_card: int
    drawer: int  # the seat that has drawn in this turn, or -1
    suspicion: float  # the chance that the last Draw 4 was played on a colour that its player held
    counts: list[int]
    named: list[int]  # the colour that each seat named last, or -1
    # Plain facts that a reason can quote. Each is a colour, or -1 once it may have stopped holding.
    drew_on: list[int]  # at the seat's last draw, and it has shown none since
    just_named: list[int]  # with the seat's last card
    before_top: int  # the colour on which the top card was played
    given: list[Vector]  # what is left of a hand that this player once held, by `hand_of`
    hand_of: list[int]  # which block of `odds` each seat holds now
    live: Vector  # the cards that are not among the discards
    odds: list[Vector]
    likelihood: Vector
    totals: Vector
    mask: Vector

    def __init__(self, options: Options, counts: list[int], top: int, colour: int) -> None:
        self.options, self.seats = options, len(counts)
        self.top, self.colour, self.drawer, self.suspicion = top, colour, -1, 0.0
        self.counts = integers(self.seats)
        self.named, self.hand_of = integers(self.seats), integers(self.seats)
        self.drew_on, self.just_named = integers(self.seats), integers(self.seats)
        self.before_top, self.given = -1, grid(self.seats, KINDS)
        self.live, self.odds = zeros(KINDS), grid(self.seats * ROWS, KINDS)
        self.likelihood, self.totals = zeros(ROWS), zeros(ROWS)
        self.last_draw_card, self.mask = top, zeros(KINDS)
        assign(self.live, codes.copies_in(options))
        self.discard(top)
        for seat in range(self.seats):
            self.named[seat], self.hand_of[seat] = -1, seat
            self._receive(seat, counts[seat])

    def rows(self, seat: int) -> int:
        return min(self.counts[seat], ROWS)

    def row(self, seat: int, index: int) -> int:
        """Where the odds for one card of `seat` are, the oldest first."""
        return self.hand_of[seat] * ROWS + index

    def after(self, seat: int, direction: int) -> int:
        """The next seat that has not gone out."""
        seat = (seat + direction) % self.seats
        while not self.counts[seat]:
            seat = (seat + direction) % self.seats
        return seat

    def discard(self, kind: int) -> None:
        self.live[kind] = max(self.live[kind] - 1, 0)

    def learn(self, seat: int, hand: Numbers) -> None:
        """Know one's own hand by heart, as it may go to somebody else."""
        assign(self.given[self.hand_of[seat]], hand)
        self.reveal(seat, hand)

    def reveal(self, seat: int, hand: Numbers) -> None:
        """Know a hand for certain."""
        index = 0
        for kind in range(KINDS):
            for _ in range(min(int(hand[kind]), ROWS - index)):
                row = self.odds[self.row(seat, index)]
                mix(row, EVERY, 1e-7, EVERY, 0.0)
                row[kind] = 1
                index += 1

    def hear(self, what: int, seat: int, value: int) -> None:
        if what == codes.RECEIVED:
            self._receive(seat, value)
        elif what == codes.DREW:
            self._draw(seat, value)
        elif what == codes.PASSED:
            self._pass(seat)
        elif what == codes.NAMED:
            self._name(seat, value)
        elif what == codes.TOOK:
            self._take(seat, value)
        elif what == codes.TURNED_UP:
            self._turn_up(seat, value)
        elif what == codes.SWAPPED:
            self._swap(seat, value)
        elif what == codes.ROTATED:
            self._rotate(value)
        elif what == codes.SWEPT:
            self._remove(seat, value)
            self._shed(seat, value, True)
        elif what == codes.LOST:
            self._shed(seat, value, False)
        elif what == codes.RESHUFFLED:
            self._reshuffle()
        else:
            self._play(seat, value, what == codes.PLAYED)

    def _following(self) -> Numbers:
        return FOLLOWS[self.options.symbol_match][FACE[self.top]][self.colour]

    def _weigh_hand(self, seat: int, mask: Numbers, factor: float) -> None:
        for index in range(self.rows(seat)):
            weigh(self.odds[self.row(seat, index)], mask, factor)

    def _receive(self, seat: int, count: int) -> None:
        known = self.rows(seat)
        self.counts[seat] += count
        self.drew_on[seat] = self.just_named[seat] = -1
        for index in range(known, self.rows(seat)):
            assign(self.odds[self.row(seat, index)], EVERY)

    def _draw(self, seat: int, count: int) -> None:
        allowed = codes.finishing_cards(self.options) if self.counts[seat] == 1 else EVERY
        self._receive(seat, max(count - 1, 0))  # all but the last were drawn in vain
        free = self.options.voluntary_draw
        multiply(self.mask, self._following(), allowed, 1.0)
        self._weigh_hand(seat, self.mask, _AFTER_FREE_DRAW if free else _AFTER_FORCED_DRAW)
        multiply(self.mask, WILDS, allowed, 1.0)
        self._weigh_hand(seat, self.mask, 3 * _AFTER_FREE_DRAW if free else _AFTER_FORCED_DRAW)
        self._receive(seat, min(count, 1))
        self.drawer, self.drew_on[seat] = seat if count else -1, self.colour

    def _take(self, seat: int, count: int) -> None:
        if self.options.stacking and (self.counts[seat] > 1 or not self.options.no_wild_last):
            answers = codes.stacking_cards(self.options, self.last_draw_card)
            self._weigh_hand(seat, answers, _AFTER_TAKING)
        self._receive(seat, count)

    def _turn_up(self, seat: int, count: int) -> None:
        """Of a Roulette's cards, the last alone shows the colour."""
        first = self.rows(seat)
        self._receive(seat, count)
        for index in range(first, self.rows(seat)):
            is_last = index == self.counts[seat] - 1
            factor = 1 / _AFTER_FORCED_DRAW if is_last else _AFTER_FORCED_DRAW
            weigh(self.odds[self.row(seat, index)], SHOWS[self.colour], factor)

    def _name(self, seat: int, colour: int) -> None:
        self.colour = colour
        if codes.ROULETTES[self.top]:  # that says nothing of a hand
            return
        self.named[seat] = self.just_named[seat] = colour
        if self.drew_on[seat] == colour:
            self.drew_on[seat] = -1
        self._weigh_hand(seat, SHOWS[colour], _AFTER_NAMING)

    def _pass(self, seat: int) -> None:
        if self.drawer == seat and self.counts[seat] <= ROWS:
            drawn = self.odds[self.row(seat, self.counts[seat] - 1)]
            weigh(drawn, self._following(), _AFTER_PASS)
            weigh(drawn, WILDS, 3 * _AFTER_PASS)
        self.drawer = -1

    def _play(self, seat: int, kind: int, had_choice: bool) -> None:
        just_drawn = self.drawer == seat
        if not just_drawn:
            self._remove(seat, kind)
            if self.drew_on[seat] >= 0 and SHOWS[self.drew_on[seat]][kind]:
                self.drew_on[seat] = -1
        self.before_top, self.just_named[seat] = self.colour, -1
        self._shed(seat, kind, not just_drawn)
        if codes.CAN_BLUFF[kind]:
            self._suspect(seat, had_choice)
        if had_choice and not just_drawn:
            # The fewer other cards fit, the likelier it was that this one would be picked.
            rivals = 1 - 4 / (7 + max(self.counts[seat], 1))
            self._weigh_hand(seat, self._following(), _AFTER_WILD if WILDS[kind] else rivals)
            if self.options.several and FACE[kind] < codes.SKIP:
                self._weigh_hand(seat, codes.OF_FACE[FACE[kind]], _AFTER_A_NUMBER)
        self.top, self.drawer = kind, -1
        if codes.AMOUNT[kind]:
            self.last_draw_card = kind
        if CHOICES[kind] == 1:
            self.colour = COLOUR[kind]

    def _shed(self, seat: int, kind: int, rows_moved_up: bool) -> None:
        given = self.given[self.hand_of[seat]]
        given[kind] = max(given[kind] - 1, 0)
        self.counts[seat] -= 1
        if self.counts[seat] >= ROWS and rows_moved_up:
            assign(self.odds[self.row(seat, ROWS - 1)], EVERY)
        self.discard(kind)

    def _remove(self, seat: int, kind: int) -> None:
        """Close the gap that a card leaves, blending the rows by where it probably lay."""
        rows, whole = self.rows(seat), TINY
        for index in range(rows):
            row = self.odds[self.row(seat, index)]
            self.totals[index] = dot(row, self.live) + TINY
            self.likelihood[index] = row[kind] / self.totals[index]
            whole += self.likelihood[index]
        gone = 0.0
        for index in range(rows - 1):
            gone = min(gone + self.likelihood[index] / whole, 1.0)
            row, younger = self.odds[self.row(seat, index)], self.odds[self.row(seat, index + 1)]
            mix(row, row, (1 - gone) / self.totals[index], younger, gone / self.totals[index + 1])

    def _suspect(self, seat: int, had_choice: bool) -> None:
        if self.options.restricted and had_choice:
            self._weigh_hand(seat, SHOWS[self.colour], _AFTER_FORCED_DRAW)
        innocent = 1.0
        for index in range(self.rows(seat) if self.options.challenge else 0):
            row, shown = self.odds[self.row(seat, index)], 0.0
            for kind in range(KINDS):
                shown += row[kind] * self.live[kind] * SHOWS[self.colour][kind]
            innocent *= 1 - shown / (dot(row, self.live) + TINY)
        self.suspicion = 1 - innocent

    def _rotate(self, direction: int) -> None:
        first = self.after(0, 1)
        seat = self.after(first, direction)
        while seat != first:
            self._swap(first, seat)
            seat = self.after(seat, direction)

    def _swap(self, one: int, other: int) -> None:
        self.drew_on[one] = self.drew_on[other] = self.just_named[one] = self.just_named[other] = -1
        self.counts[one], self.counts[other] = self.counts[other], self.counts[one]
        self.named[one], self.named[other] = self.named[other], self.named[one]
        self.hand_of[one], self.hand_of[other] = self.hand_of[other], self.hand_of[one]

    def _reshuffle(self) -> None:
        """The discards are live again, but no card in a hand can be one of them."""
        shares, deck = self.mask, codes.copies_in(self.options)
        for kind in range(KINDS):
            copies, shares[kind] = deck[kind], 1.0
            if copies and not codes.ONE_USE[kind]:
                shares[kind], self.live[kind] = (self.live[kind] + 0.001) / copies, copies
        for seat in range(self.seats):
            for index in range(self.rows(seat)):
                row = self.odds[self.row(seat, index)]
                multiply(row, row, shares, 1.0)
        self.discard(self.top)
