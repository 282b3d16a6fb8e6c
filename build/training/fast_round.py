"""A round on bare integers, for training. A test plays it in step with the rules core.

It has no shouts and no opening effects, and a card comes together with its colour, its swap or
the rest of its run. A seat with no cards has left the round.
"""

import numpy as np

from game.bots import codes
from game.bots.codes import (
    AMOUNT,
    CAN_BLUFF,
    CHOICES,
    COLOUR,
    FACE,
    FOLLOWS,
    HITS_ALL,
    KINDS,
    SHOWS,
    WILDS,
    Numbers,
    Options,
    Vector,
    dot,
    grid,
    integers,
)
from game.rules.options import KNOCK_OUT

_ROOM = 168  # in a pile, and for the news of one move


def shuffle(pile: list[int], size: int) -> None:
    for last in range(size - 1, 0, -1):
        pick = int(np.random.random() * (last + 1))
        pile[last], pile[pick] = pile[pick], pile[last]


class FastRound:
    options: Options
    seats: int
    hands: list[Vector]
    counts: list[int]
    draw: list[int]  # top last
    draw_size: int
    covered: list[int]  # the discards under the top card
    covered_size: int
    top: int
    colour: int
    turn: int
    direction: int
    owed: int
    last_draw_card: int
    thrower: int
    drawn: int  # -1 if no card was drawn
    winner: int  # -1 while the round goes on
    first_out: int  # -1 until a seat has gone out
    has_drawn: bool
    is_naming: bool  # for a Roulette
    window: bool
    can_challenge: bool
    bluffed: bool
    news: list[int]  # what the last move did, in threes for `Memory.hear`
    news_size: int

    def __init__(self, options: Options, seats: int, hand_size: int) -> None:
        self.options, self.seats = options, seats
        self.hands, self.counts = grid(seats, KINDS), integers(seats)
        self.draw, self.covered, self.news = integers(_ROOM), integers(_ROOM), integers(_ROOM)
        self.draw_size = self.covered_size = self.news_size = self.owed = self.turn = 0
        self.thrower = self.drawn = self.winner = self.first_out = self.last_draw_card = -1
        self.has_drawn = self.is_naming = self.window = self.can_challenge = self.bluffed = False
        self.direction = 1
        self.top = KINDS - 1
        copies = codes.copies_in(options)
        while FACE[self.top] >= codes.SKIP or not copies[self.top]:
            self.top = int(np.random.random() * KINDS)
        self.colour = COLOUR[self.top]
        for kind in range(KINDS):
            for _ in range(int(copies[kind]) - (kind == self.top)):
                self.draw[self.draw_size] = kind
                self.draw_size += 1
        shuffle(self.draw, self.draw_size)
        for card in range(seats * hand_size):
            self._next_card(card % seats)

    def moves(self, seat: int) -> list[int]:
        """The moves of the seat on turn, or the twins of any other."""
        hand, options = self.hands[seat], self.options
        if self.is_naming and seat == self.turn:
            return [codes.NAME]
        moves = [kind for kind in range(KINDS) if hand[kind] and self._may_play(seat, kind)]
        if seat != self.turn:
            return moves
        if self.owed:
            moves.append(codes.TAKE)
            if self.can_challenge:
                moves.append(codes.CHALLENGE)
        elif self.has_drawn:
            if not moves or not options.must_play_drawn:
                moves.append(codes.PASS)
        elif not moves or (options.voluntary_draw and self.draw_size + self.covered_size):
            moves.append(codes.DRAW)
        return moves

    def apply(self, seat: int, move: int, choice: int) -> None:
        self.news_size = 0
        if move != codes.PASS:
            self.window = self.can_challenge = False
        if move < KINDS:
            self._play(seat, move, choice)
        elif move == codes.DRAW:
            self._draw(seat)
        elif move == codes.NAME:
            self._spin(seat, choice)
        elif move == codes.PASS:
            self._tell(codes.PASSED, seat, 0)
            self._pass_turn(seat, 1)
        elif move == codes.CHALLENGE and self.bluffed:
            self._collect(self.thrower, codes.RECEIVED)
        else:
            self.owed += 2 * (move == codes.CHALLENGE)
            self._collect(seat, codes.TOOK)
            if self.options.penalty_skips:
                self._pass_turn(seat, 1)
        if self.winner < 0 and self.options.ruthless:
            self._go_on_without_the_knocked_out()

    def after(self, seat: int, steps: int) -> int:
        way = self.direction if steps > 0 else -self.direction
        for _ in range(abs(steps)):
            seat = (seat + way) % self.seats
            while not self.counts[seat]:
                seat = (seat + way) % self.seats
        return seat

    def seats_in(self) -> int:
        seats = 0
        for count in self.counts:
            seats += count > 0
        return seats

    def cards_after(self, seat: int, kind: int) -> int:
        """How many are left of the hand once `kind` is played, a run apart."""
        gone = dot(self.hands[seat], SHOWS[COLOUR[kind]]) if codes.SWEEPS[kind] else 1
        return self.counts[seat] - int(gone)

    def _tell(self, what: int, seat: int, value: int) -> None:
        at = self.news_size
        self.news[at], self.news[at + 1], self.news[at + 2] = what, seat, value
        self.news_size += 3

    def _may_play(self, seat: int, kind: int) -> bool:
        if self._is_barred(seat, kind):
            return False
        if seat != self.turn:
            return self._is_twin(kind)
        if self.owed:
            return self._passes_debt_on(seat, kind) or self._is_twin(kind)
        return (kind == self.drawn or not self.has_drawn) and self._fits(seat, kind)

    def _is_barred(self, seat: int, kind: int) -> bool:
        return not (codes.finishing_cards(self.options)[kind] or self.cards_after(seat, kind))

    def _holds_colour(self, seat: int) -> bool:
        return dot(self.hands[seat], SHOWS[self.colour]) > 0

    def _fits(self, seat: int, kind: int) -> bool:
        if CAN_BLUFF[kind] and self.options.restricted:
            return not self._holds_colour(seat)
        following = FOLLOWS[self.options.symbol_match][FACE[self.top]][self.colour]
        return WILDS[kind] + following[kind] > 0

    def _passes_debt_on(self, seat: int, kind: int) -> bool:
        if codes.DEFLECTS[kind]:
            return self.options.deflect == 1 and not HITS_ALL[self.top] and self._fits(seat, kind)
        return codes.stacking_cards(self.options, self.last_draw_card)[kind] > 0

    def _is_twin(self, kind: int) -> bool:
        options = self.options
        if not (self.window and options.jump_in):
            return False
        if AMOUNT[self.top]:
            in_colour = options.jump_any_colour == 1 or codes.may_name(kind, self.colour)
            return AMOUNT[kind] == AMOUNT[self.top] and in_colour
        return kind == self.top and (FACE[kind] < codes.SKIP or options.jump_on_symbols == 1)

    def _play(self, seat: int, kind: int, choice: int) -> None:
        hand, how = self.hands[seat], codes.STACKED if self.owed else codes.PLAYED
        self.bluffed = CAN_BLUFF[kind] and self._holds_colour(seat)
        self._lay(how if seat == self.turn else codes.JUMPED, seat, kind)
        last = codes.last_of_run(self.options, hand, kind, choice)
        if last >= 0:
            for colour in range(4):
                other = codes.KIND[colour][FACE[kind]]
                while hand[other] > (other == last):
                    self._lay(codes.STACKED, seat, other)
            self._lay(codes.STACKED, seat, last)
        if codes.SWEEPS[kind]:
            self._shed(codes.SWEPT, seat, SHOWS[COLOUR[kind]])
        if AMOUNT[kind]:
            self.owed, self.last_draw_card = self.owed + AMOUNT[kind], kind
        if not self.counts[seat] and self._goes_out_to_end(seat):
            return
        if codes.ROULETTES[kind]:
            self.is_naming = True
            self._pass_turn(seat, 1)
        else:
            self._settle(seat, choice)

    def _lay(self, how: int, seat: int, kind: int) -> None:
        self._tell(how, seat, kind)
        self.hands[seat][kind] -= 1
        self.counts[seat] -= 1
        if not codes.ONE_USE[self.top]:
            self._cover(self.top)
        self.top, self.thrower, self.colour = kind, seat, COLOUR[kind]

    def _shed(self, how: int, seat: int, mask: Numbers) -> None:
        for kind in range(KINDS):
            while self.hands[seat][kind] and mask[kind]:
                self._tell(how, seat, kind)
                self.hands[seat][kind] -= 1
                self.counts[seat] -= 1
                self._cover(kind)

    def _cover(self, kind: int) -> None:
        self.covered[self.covered_size] = kind
        self.covered_size += 1

    def _goes_out_to_end(self, seat: int) -> bool:
        if self.first_out < 0:
            self.first_out = seat
        if self.options.places and not self._is_one_side_left():
            return False
        if self.owed:
            self._collect(self.after(seat, 1), codes.TOOK)
        self.winner = self.first_out
        return True

    def _go_on_without_the_knocked_out(self) -> None:
        if not self.counts[self.turn]:
            self._pass_turn(self.turn, 1)
        if self._is_one_side_left():
            self.winner = self.first_out
            if self.winner < 0:
                self.winner = min(self.turn, self.after(self.turn, 1))

    def _is_one_side_left(self) -> bool:
        one, seats = self.after(0, 1), self.seats_in()
        are_a_side = codes.are_partners(self.options, self.seats, one, self.after(one, 1))
        return seats == 1 or (seats == 2 and are_a_side)

    def _settle(self, seat: int, choice: int) -> None:
        kind, options, is_in = self.top, self.options, self.counts[seat] > 0
        skips = codes.SKIPS[kind]
        if CHOICES[kind] > 1:
            self.colour = choice
            self._tell(codes.NAMED, seat, choice)
        if codes.REVERSES[kind]:
            self.direction = -self.direction
            skips = is_in and self.seats_in() == 2 and options.reverse_skips == 1
        elif CAN_BLUFF[kind]:
            self.can_challenge = options.challenge == 1 and self.owed == AMOUNT[kind]
        elif codes.SWAPS[kind] and options.seven_zero and is_in:
            self._swap(seat, choice)
            self._tell(codes.SWAPPED, seat, choice)
        elif codes.ROTATES[kind] and options.seven_zero:
            first = self.after(seat, 1)
            for step in range(1, self.seats_in()):
                self._swap(first, self.after(first, step))
            self._tell(codes.ROTATED, 0, self.direction)
        deflects = self.owed > 0 and not AMOUNT[kind]
        steps = 0 if codes.SKIPS_ALL[kind] and is_in else 1 + (skips and not deflects)
        self.window = True
        self._pass_turn(seat, steps)

    def _swap(self, one: int, other: int) -> None:
        self.counts[one], self.counts[other] = self.counts[other], self.counts[one]
        first, second = self.hands[one], self.hands[other]
        for kind in range(KINDS):
            first[kind], second[kind] = second[kind], first[kind]

    def _pass_turn(self, seat: int, steps: int) -> None:
        self.turn, self.has_drawn, self.drawn = self.after(seat, steps), False, -1

    def _draw(self, seat: int) -> None:
        before, self.has_drawn = self.counts[seat], True
        while self._can_draw(seat):
            self.drawn = self._next_card(seat)
            is_enough = self._fits(seat, self.drawn) and not self._is_barred(seat, self.drawn)
            if is_enough or not self.options.draw_until_playable:
                break
        self._tell_of_draw(codes.DREW, seat, before)

    def _spin(self, seat: int, colour: int) -> None:
        before, self.colour, self.is_naming, self.window = self.counts[seat], colour, False, True
        self._tell(codes.NAMED, seat, colour)
        while self._can_draw(seat) and not SHOWS[colour][self._next_card(seat)]:
            pass
        self._tell_of_draw(codes.TURNED_UP, seat, before)
        if self.options.penalty_skips:
            self._pass_turn(seat, 1)

    def _collect(self, seat: int, how: int) -> None:
        debtors = [seat]
        if HITS_ALL[self.top]:
            everyone = [self.after(seat, step) for step in range(self.seats_in())]
            debtors = [each for each in everyone if each != self.thrower]
        before = [self.counts[each] for each in debtors]
        for card in range(self.owed * len(debtors)):
            if self._can_draw(debtors[card % len(debtors)]):
                self._next_card(debtors[card % len(debtors)])
        for index, debtor in enumerate(debtors):
            self._tell_of_draw(how, debtor, before[index])
        self.owed = 0

    def _holds_too_many(self, seat: int) -> bool:
        return self.options.ruthless == 1 and self.counts[seat] >= KNOCK_OUT

    def _can_draw(self, seat: int) -> bool:
        return self.draw_size + self.covered_size > 0 and not self._holds_too_many(seat)

    def _tell_of_draw(self, how: int, seat: int, before: int) -> None:
        self._tell(how, seat, self.counts[seat] - before)
        if self._holds_too_many(seat):
            self._shed(codes.LOST, seat, codes.EVERY)

    def _next_card(self, seat: int) -> int:
        if not self.draw_size:
            for index in range(self.covered_size):
                self.draw[index] = self.covered[index]
            self.draw_size, self.covered_size = self.covered_size, 0
            shuffle(self.draw, self.draw_size)
            self._tell(codes.RESHUFFLED, 0, 0)
        self.draw_size -= 1
        kind = self.draw[self.draw_size]
        self.hands[seat][kind] += 1
        self.counts[seat] += 1
        return kind
