"""One seat's picture of the table at one decision: its hand, and the odds on all the others."""

from . import codes
from .codes import EVERY, FACE, KINDS, SHOWS, WILDS, may_name
from .memory import ROWS, TINY, Memory
from .vectors import Numbers, Vector, assign, dot, grid, mix, multiply, zeros

# Players who may always draw learn to hoard cards, and then no round ends.
FREE_DRAWS = 3


class Outlook:
    memory: Memory
    seat: int
    free_draws: int  # how often it may yet draw although a card fits
    turn: int
    direction: int
    owed: int
    size: int
    hand: Vector
    unseen: Vector
    chances: list[Vector]  # for each hidden card, the chance of each kind
    expected: list[Vector]  # for each seat, how many of each kind it should hold
    lacks: list[Vector]  # for each seat, the chance that it lacks each colour; then, a wild

    def __init__(self, memory: Memory, seat: int) -> None:
        self.memory, self.seat, self.free_draws = memory, seat, FREE_DRAWS
        self.turn, self.direction, self.owed, self.size = seat, 1, 0, 0
        self.hand, self.unseen = zeros(KINDS), zeros(KINDS)
        self.chances = grid(memory.seats * ROWS, KINDS)
        self.expected, self.lacks = grid(memory.seats, KINDS), grid(memory.seats, 5)

    def look(self, hand: Numbers, turn: int, direction: int, owed: int) -> None:
        memory = self.memory
        self.turn, self.direction, self.owed = turn, direction, owed
        self.size = memory.counts[self.seat]
        assign(self.hand, hand)
        for kind in range(KINDS):
            self.unseen[kind] = max(memory.live[kind] - hand[kind], 0)
        for seat in range(memory.seats):
            if seat != self.seat:
                self._estimate(seat)

    def take_back(self, kind: int) -> None:
        """Look at a card that waits for its colour or swap as if it were still to be played."""
        self.hand[kind] += 1
        self.size += 1
        self.owed -= codes.AMOUNT[kind]

    def plans(self, moves: list[int]) -> list[tuple[int, int]]:
        """Each move with each colour or seat that could be chosen for it."""
        plans = []
        for move in moves:
            if move >= KINDS:
                if move != codes.DRAW or self.free_draws > 0 or len(moves) == 1:
                    plans.append((move, 0))
            elif self.memory.options.seven_zero and FACE[move] == 7:
                plans.extend([(move, to) for to in range(self.memory.seats) if to != self.seat])
            else:
                plans.extend([(move, colour) for colour in range(4) if may_name(move, colour)])
        return plans

    def chance_of_none(self, seat: int, mask: Numbers) -> float:
        """The chance that `seat` holds no card of the kinds in `mask`."""
        chance = 1.0
        for index in range(self.memory.rows(seat)):
            chance *= 1 - dot(self.chances[seat * ROWS + index], mask)
        return chance

    def _estimate(self, seat: int) -> None:
        memory, expected = self.memory, self.expected[seat]
        rows = memory.rows(seat)
        mix(expected, EVERY, 0.0, EVERY, 0.0)
        for index in range(rows):
            odds, chances = memory.row(seat, index), self.chances[seat * ROWS + index]
            multiply(chances, odds, self.unseen, 1 / (dot(odds, self.unseen) + TINY))
            mix(expected, expected, 1.0, chances, memory.counts[seat] / rows)
        for colour in range(4):
            self.lacks[seat][colour] = self.chance_of_none(seat, SHOWS[colour])
        self.lacks[seat][4] = self.chance_of_none(seat, WILDS)
