"""What an attentive player remembers: the cards that are gone, and what each hand is likely to be.

Each hidden card has a row of odds, one for each kind. A seat that draws had nothing that fits,
so those kinds are struck from its rows; the card that it draws starts a new row.
"""

from . import codes
from .codes import CHOICES, COLOUR, COPIES, EVERY, FACE, FOLLOWS, KINDS, SHOWS, WILDS, Options
from .vectors import Numbers, Vector, assign, dot, grid, integers, mix, multiply, weigh, zeros

ROWS = 12  # the cards followed in one hand
TINY = 1e-9

# What an action does to the odds of the cards that its seat could have played instead.
_AFTER_FORCED_DRAW = 0.001
_AFTER_FREE_DRAW = 0.1
_AFTER_PASS = 0.02
_AFTER_WILD = 0.06
_AFTER_NAMING = 1.3  # for the cards of the colour named


class Memory:
    options: Options
    seats: int
    top: int
    colour: int  # while one is being named, still the colour before
    drawer: int  # the seat that has drawn in this turn, or -1
    suspicion: float  # the chance that the last Draw 4 was played on a colour that its player held
    counts: list[int]
    named: list[int]  # the colour that each seat named last, or -1
    hand_of: list[int]  # which block of `odds` each seat holds now
    live: Vector  # the cards that are not among the discards
    odds: list[Vector]
    likelihood: Vector
    totals: Vector

    def __init__(self, options: Options, counts: list[int], top: int, colour: int) -> None:
        self.options, self.seats = options, len(counts)
        self.top, self.colour, self.drawer, self.suspicion = top, colour, -1, 0.0
        self.counts = integers(self.seats)
        self.named, self.hand_of = integers(self.seats), integers(self.seats)
        self.live, self.odds = zeros(KINDS), grid(self.seats * ROWS, KINDS)
        self.likelihood, self.totals = zeros(ROWS), zeros(ROWS)
        assign(self.live, COPIES[options.cut_in_deck])
        self.discard(top)
        for seat in range(self.seats):
            self.named[seat], self.hand_of[seat] = -1, seat
            self._receive(seat, counts[seat])

    def rows(self, seat: int) -> int:
        return min(self.counts[seat], ROWS)

    def row(self, seat: int, index: int) -> Vector:
        """The odds for one card of `seat`, the oldest first."""
        return self.odds[self.hand_of[seat] * ROWS + index]

    def discard(self, kind: int) -> None:
        self.live[kind] = max(self.live[kind] - 1, 0)

    def reveal(self, seat: int, hand: Numbers) -> None:
        """Know a hand for certain: one's own, which may be swapped away, or a challenged one."""
        index = 0
        for kind in range(KINDS):
            for _ in range(min(int(hand[kind]), ROWS - index)):
                row = self.row(seat, index)
                mix(row, EVERY, 1e-5, EVERY, 0.0)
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
            self.colour = self.named[seat] = value
            self._weigh_hand(seat, SHOWS[value], _AFTER_NAMING)
        elif what == codes.SWAPPED:
            self._swap(seat, value)
        elif what == codes.ROTATED:
            for step in range(1, self.seats):
                self._swap(0, step * value % self.seats)
        elif what == codes.RESHUFFLED:
            self._reshuffle()
        else:
            self._play(seat, value, what == codes.PLAYED)

    def _following(self) -> Numbers:
        return FOLLOWS[self.options.symbol_match][FACE[self.top]][self.colour]

    def _weigh_hand(self, seat: int, mask: Numbers, factor: float) -> None:
        for index in range(self.rows(seat)):
            weigh(self.row(seat, index), mask, factor)

    def _receive(self, seat: int, count: int) -> None:
        known = self.rows(seat)
        self.counts[seat] += count
        for index in range(known, self.rows(seat)):
            assign(self.row(seat, index), EVERY)

    def _draw(self, seat: int, count: int) -> None:
        self._receive(seat, max(count - 1, 0))  # all but the last were drawn in vain
        free = self.options.voluntary_draw
        self._weigh_hand(seat, self._following(), _AFTER_FREE_DRAW if free else _AFTER_FORCED_DRAW)
        self._weigh_hand(seat, WILDS, 3 * _AFTER_FREE_DRAW if free else _AFTER_FORCED_DRAW)
        self._receive(seat, min(count, 1))
        self.drawer = seat if count else -1

    def _pass(self, seat: int) -> None:
        if self.drawer == seat and self.counts[seat] <= ROWS:
            drawn = self.row(seat, self.counts[seat] - 1)
            weigh(drawn, self._following(), _AFTER_PASS)
            weigh(drawn, WILDS, 3 * _AFTER_PASS)
        self.drawer = -1

    def _play(self, seat: int, kind: int, had_choice: bool) -> None:
        just_drawn = self.drawer == seat
        if not just_drawn:
            self._remove(seat, kind)
        self.counts[seat] -= 1
        if self.counts[seat] >= ROWS and not just_drawn:
            assign(self.row(seat, ROWS - 1), EVERY)
        if FACE[kind] == codes.DRAW_FOUR:
            self._suspect(seat, had_choice)
        if had_choice and not just_drawn:
            # The fewer other cards fit, the likelier it was that this one would be picked.
            rivals = 1 - 4 / (7 + max(self.counts[seat], 1))
            self._weigh_hand(seat, self._following(), _AFTER_WILD if WILDS[kind] else rivals)
        self.discard(kind)
        self.top, self.drawer = kind, -1
        if CHOICES[kind] == 1:
            self.colour = COLOUR[kind]

    def _remove(self, seat: int, kind: int) -> None:
        """Close the gap that a card leaves, blending the rows by where it probably lay."""
        rows, whole = self.rows(seat), TINY
        for index in range(rows):
            row = self.row(seat, index)
            self.totals[index] = dot(row, self.live) + TINY
            self.likelihood[index] = row[kind] / self.totals[index]
            whole += self.likelihood[index]
        gone = 0.0
        for index in range(rows - 1):
            gone = min(gone + self.likelihood[index] / whole, 1.0)
            row, younger = self.row(seat, index), self.row(seat, index + 1)
            mix(row, row, (1 - gone) / self.totals[index], younger, gone / self.totals[index + 1])

    def _suspect(self, seat: int, had_choice: bool) -> None:
        if self.options.restricted and had_choice:
            self._weigh_hand(seat, SHOWS[self.colour], _AFTER_FORCED_DRAW)
        innocent = 1.0
        for index in range(self.rows(seat) if self.options.challenge else 0):
            row, shown = self.row(seat, index), 0.0
            for kind in range(KINDS):
                shown += row[kind] * self.live[kind] * SHOWS[self.colour][kind]
            innocent *= 1 - shown / (dot(row, self.live) + TINY)
        self.suspicion = 1 - innocent

    def _swap(self, one: int, other: int) -> None:
        self.counts[one], self.counts[other] = self.counts[other], self.counts[one]
        self.named[one], self.named[other] = self.named[other], self.named[one]
        self.hand_of[one], self.hand_of[other] = self.hand_of[other], self.hand_of[one]

    def _reshuffle(self) -> None:
        """The discards are live again, but no card in a hand can be one of them."""
        shares = zeros(KINDS)
        for kind in range(KINDS):
            copies, shares[kind] = COPIES[self.options.cut_in_deck][kind], 1.0
            if copies and FACE[kind] != codes.DRAW_FIVE:
                shares[kind], self.live[kind] = (self.live[kind] + 0.001) / copies, copies
        for seat in range(self.seats):
            for index in range(self.rows(seat)):
                multiply(self.row(seat, index), self.row(seat, index), shares, 1.0)
        self.discard(self.top)
