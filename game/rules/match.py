"""Rounds in a row, with their totals."""

from dataclasses import dataclass
from random import Random

from .dealing import Position, deal
from .options import Rules
from .round import Round
from .scoring import leaders, side_of


@dataclass(frozen=True, slots=True)
class Result:
    """How one round ended."""

    winner: int
    points: tuple[int, ...]


class Match:
    """Deals each round from the seed, and adds up the results that it is given."""

    def __init__(self, rules: Rules, seats: int, seed: int) -> None:
        rules.check_seats(seats)
        self.rules = rules
        self.seats = seats
        self.seed = seed
        self.results: list[Result] = []
        self.totals = (0,) * seats
        self._first_dealer = int(Random(f"{seed}/dealer").random() * seats)

    def deal(self) -> Position:
        """The starting position of the next round to be scored."""
        dealer = (self._first_dealer + len(self.results)) % self.seats
        return deal(self.rules, self.seats, dealer, self._round_seed())

    def start(self, position: Position | None = None) -> Round:
        """The next round, from its deal or from `position`."""
        return Round(self.rules, position or self.deal(), self._round_seed())

    def score(self, result: Result) -> None:
        self.results.append(result)
        self.totals = tuple(map(sum, zip(self.totals, result.points, strict=True)))

    def leaders(self) -> tuple[int, ...]:
        return leaders(self.rules, self.totals)

    def target_reached(self) -> bool:
        if self.rules.length == "points":
            return max(self.totals) >= self.rules.target
        return self.rules.length == "rounds" and len(self.results) >= self.rules.target

    def is_over(self) -> bool:
        """Whether the target is reached and one side leads alone."""
        best = self.leaders()
        return self.target_reached() and best == side_of(self.rules, best[0], self.seats)

    def _round_seed(self) -> str:
        return f"{self.seed}/round {len(self.results) + 1}"
