"""The position that a plan would lead to, as far as its seat can tell."""

from . import codes
from .codes import (
    AMOUNT,
    COLOUR,
    FACE,
    FACES,
    KINDS,
    SHOWS,
    Numbers,
    Vector,
    assign,
    dot,
    integers,
    weigh,
    zeros,
)
from .outlook import Outlook


class Aftermath:
    """It imagines one plan at a time. Cards that would be drawn are left out."""

    outlook: Outlook
    move: int  # to stop a run counts as playing its last card
    top: int
    colour: int
    direction: int
    owed: int
    debtor: int
    seats: int  # those still in
    kept: Vector  # what is left of this seat's own cards
    hand: Vector  # the same, or after an exchange the hand to be expected
    source: list[int]  # whose cards each seat would hold
    counts: list[int]
    held: Vector  # by colour
    faces: Vector  # by face
    answers: Vector  # the cards on which this hand could play without a wild

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.move = self.top = self.colour = self.direction = self.owed = self.debtor = 0
        self.source, self.counts = integers(outlook.memory.seats), integers(outlook.memory.seats)
        self.kept = outlook.expected[outlook.seat]  # so that `holder` serves for every seat
        self.hand, self.answers = zeros(KINDS), zeros(KINDS)
        self.seats, self.held, self.faces = 0, zeros(4), zeros(FACES)

    def imagine(self, move: int, choice: int) -> None:
        outlook, memory, me = self.outlook, self.outlook.memory, self.outlook.seat
        self.top, self.colour, self.direction = memory.top, memory.colour, outlook.direction
        self.move, self.owed, self.debtor, self.seats = move, outlook.owed, outlook.turn, 0
        assign(self.kept, outlook.hand)
        for seat in range(memory.seats):
            self.source[seat] = seat
            self.seats += memory.counts[seat] > 0 or seat == me
        if move == codes.NAME:
            self.colour = choice
        elif move < KINDS:
            self._lay(move, choice)
        elif outlook.in_run:
            self.move = memory.top
        size = int(dot(self.kept, codes.EVERY))
        if self.move < KINDS:
            self._settle(choice, size)
        for seat in range(memory.seats):
            source = self.source[seat]
            self.counts[seat] = size if source == me else memory.counts[source]
        assign(self.hand, outlook.expected[self.holder(me)])
        self._tally()

    def after(self, steps: int) -> int:
        seat, way = self.outlook.seat, self.direction if steps > 0 else -self.direction
        for _ in range(abs(steps)):
            seat = self.outlook.memory.after(seat, way)
        return seat

    def following(self) -> Numbers:
        return codes.FOLLOWS[self.outlook.memory.options.symbol_match][FACE[self.top]][self.colour]

    def holder(self, seat: int) -> int:
        """The row of `Outlook.expected` for the cards that `seat` would hold."""
        if self.source[seat] != self.outlook.seat:
            self.outlook.estimate(self.source[seat])
        return self.source[seat]

    def lacks(self, seat: int, trait: int) -> float:
        if self.source[seat] == self.outlook.seat:
            return self.chance_of_none(seat, codes.TRAITS[trait])
        return self.outlook.lacks(self.source[seat], trait)

    def chance_of_none(self, seat: int, mask: Numbers) -> float:
        if self.source[seat] == self.outlook.seat:
            return 0.0 if dot(self.kept, mask) else 1.0
        return self.outlook.chance_of_none(self.source[seat], mask)

    def _lay(self, kind: int, choice: int) -> None:
        self.kept[kind] -= 1
        self.top = codes.last_of_run(self.outlook.memory.options, self.kept, kind, choice)
        if self.top < 0:
            self.top = kind
        else:
            weigh(self.kept, codes.OF_FACE[FACE[kind]], 0.0)
        self.colour = choice if codes.CHOICES[kind] > 1 else COLOUR[self.top]
        if codes.SWEEPS[kind]:
            weigh(self.kept, SHOWS[self.colour], 0.0)
        elif codes.ROULETTES[kind]:  # the next seat will want it to come soon
            unseen = self.outlook.unseen
            for colour in range(4):
                if dot(unseen, SHOWS[colour]) > dot(unseen, SHOWS[self.colour]):
                    self.colour = colour

    def _settle(self, choice: int, size: int) -> None:
        memory, me, kind = self.outlook.memory, self.outlook.seat, self.top
        if codes.REVERSES[kind]:
            self.direction = -self.direction
        elif memory.options.seven_zero and codes.SWAPS[kind] and size:
            self.source[me], self.source[choice] = choice, me
        elif memory.options.seven_zero and codes.ROTATES[kind] and size:
            for seat in range(memory.seats):
                if memory.counts[seat]:
                    self.source[seat] = memory.after(seat, -self.direction)
        self.owed += AMOUNT[kind]
        skips = codes.REVERSES[kind] and self.seats == 2 and memory.options.reverse_skips == 1
        self.debtor = me if skips and AMOUNT[kind] else self.after(1)

    def _tally(self) -> None:
        hand, held, faces = self.hand, self.held, self.faces
        for colour in range(4):
            held[colour] = dot(hand, SHOWS[colour])
        for face in range(FACES):
            faces[face] = 0
        for kind in range(KINDS):
            faces[FACE[kind]] += hand[kind]
        matching = codes.WILD if self.outlook.memory.options.symbol_match else codes.SKIP
        for kind in range(KINDS):
            face = FACE[kind]
            fitting = held[COLOUR[kind]] + (faces[face] if face < matching else 0)
            self.answers[kind] = 0 if face >= codes.WILD else fitting if fitting < 1 else 1
