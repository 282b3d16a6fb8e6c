"""What one seat makes of its memory at one decision, and the plans that it could follow."""

from . import codes
from .codes import (
    EVERY,
    FACE,
    KINDS,
    TRAITS,
    Numbers,
    Vector,
    assign,
    dot,
    grid,
    integers,
    may_name,
    mix,
    multiply,
    zeros,
)
from .memory import ROWS, TINY, Memory

# Players who may always draw learn to hoard cards, and then no round ends.
FREE_DRAWS = 3


class Outlook:
    """One seat's picture at one decision: its hand, and the odds on all the others.

    Those are worked out when they are first asked for, as most seats of a large table never are.
    """

    memory: Memory
    seat: int
    free_draws: int  # how often it may yet draw although a card fits
    turn: int
    direction: int
    owed: int
    in_run: bool
    size: int
    hand: Vector
    unseen: Vector
    unseen_faces: Vector
    estimated: list[int]
    chances: list[Vector]  # for each hidden card, the chance of each kind
    expected: list[Vector]  # for each seat, how many of each kind it should hold
    lacking: list[Vector]  # -1 until it is asked for

    def __init__(self, memory: Memory, seat: int) -> None:
        self.memory, self.seat, self.free_draws = memory, seat, FREE_DRAWS
        self.turn, self.direction, self.owed, self.in_run, self.size = seat, 1, 0, False, 0
        self.hand, self.unseen, self.unseen_faces = zeros(KINDS), zeros(KINDS), zeros(codes.FACES)
        self.estimated, self.chances = integers(memory.seats), grid(memory.seats * ROWS, KINDS)
        self.expected, self.lacking = grid(memory.seats, KINDS), grid(memory.seats, len(TRAITS))

    def look(self, hand: Numbers, turn: int, direction: int, owed: int, in_run: bool) -> None:
        memory = self.memory
        self.turn, self.direction, self.owed, self.in_run = turn, direction, owed, in_run
        self.size = memory.counts[self.seat]
        assign(self.hand, hand)
        for face in range(codes.FACES):
            self.unseen_faces[face] = 0
        for kind in range(KINDS):
            self.unseen[kind] = max(memory.live[kind] - hand[kind], 0)
            self.unseen_faces[FACE[kind]] += self.unseen[kind]
        for seat in range(memory.seats):
            self.estimated[seat] = 0

    def take_back(self, kind: int) -> None:
        """Look at a card that waits for its colour or swap as if it were still to be played."""
        self.hand[kind] += 1
        self.size += 1
        self.owed -= codes.AMOUNT[kind]

    def plans(self, moves: list[int], hand: Numbers, in_run: bool) -> list[tuple[int, int]]:
        """Each move with each colour or seat that could be chosen for it, or for its run's end."""
        plans, memory = [(0, 0)][:0], self.memory
        for move in moves:
            kind = memory.top if in_run else move  # to stop a run lets its last card settle
            if move == codes.NAME:
                plans.extend([(move, colour) for colour in range(4)])
            elif kind >= KINDS:
                if move != codes.DRAW or self.free_draws > 0 or len(moves) == 1:
                    plans.append((move, 0))
            elif memory.options.seven_zero and codes.SWAPS[kind]:
                for seat in range(memory.seats):
                    if seat != self.seat and memory.counts[seat]:
                        plans.append((move, seat))
            elif move >= KINDS:
                plans.append((move, codes.ALONE))
            elif codes.begins_run(memory.options, move):
                for colour in range(4):
                    last = codes.KIND[colour][FACE[move]]
                    if hand[last] > (last == move):
                        plans.append((move, colour))
                plans.append((move, codes.ALONE))
            else:
                for colour in range(4):
                    if may_name(move, colour):
                        plans.append((move, colour))
        return plans

    def lacks(self, seat: int, trait: int) -> float:
        """The chance that `seat` lacks a colour, or another of the `TRAITS`."""
        self.estimate(seat)
        if self.lacking[seat][trait] < 0:
            self.lacking[seat][trait] = max(self.chance_of_none(seat, TRAITS[trait]), 0)
        return self.lacking[seat][trait]

    def chance_of_none(self, seat: int, mask: Numbers) -> float:
        """The chance that `seat` holds no card of the kinds in `mask`."""
        self.estimate(seat)
        chance = 1.0
        for index in range(self.memory.rows(seat)):
            chance *= 1 - dot(self.chances[seat * ROWS + index], mask)
        return chance

    def estimate(self, seat: int) -> None:
        """Bring `chances` and `expected` up to date for `seat`."""
        if self.estimated[seat]:
            return
        memory, expected = self.memory, self.expected[seat]
        rows, self.estimated[seat] = memory.rows(seat), 1
        mix(expected, EVERY, 0.0, EVERY, 0.0)
        for index in range(rows):
            odds, chances = memory.odds[memory.row(seat, index)], self.chances[seat * ROWS + index]
            multiply(chances, odds, self.unseen, 1 / (dot(odds, self.unseen) + TINY))
            mix(expected, expected, 1.0, chances, memory.counts[seat] / rows)
        for trait in range(len(TRAITS)):
            self.lacking[seat][trait] = -1
