"""A match whose table can change. Totals follow the person, not the seat."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from game.rules import Match, Position, Result, Rules
from game.rules.dealing import with_fewer_cards
from game.rules.scoring import ranked_sides, side_of
from game.words import faults
from game.words.faults import WordedError

from .line_up import LineUp, Seat

FIXED_OPTIONS = ("scoring", "teams")  # for the whole of a match


class Score(NamedTuple):
    """One seat's share of one round."""

    points: int
    total: int
    has_won: bool


class Scorecard(NamedTuple):
    """How a match stands, with nothing from which a deal could be worked out."""

    line_up: LineUp
    totals: tuple[int, ...]
    sheet: tuple[tuple[Score | None, ...], ...]  # of each seat. None: it was not yet there
    results: tuple[Result, ...]
    is_over: bool
    is_tied: bool  # at the target, so another round is played
    winners: tuple[int, ...]  # of the match once it is over, and until then of the last round

    @property
    def rules(self) -> Rules:
        return self.line_up.rules

    @property
    def sides(self) -> list[tuple[int, ...]]:
        """The seats that score together, the leaders first, and last any that are leaving."""
        sides = ranked_sides(self.rules, self.totals)
        return sorted(sides, key=lambda side: _has_gone(self.line_up, side))

    def place(self, side: tuple[int, ...]) -> int:
        """From 1. Sides with the same total share a place."""
        return 1 + [self.totals[each[0]] for each in self.sides].index(self.totals[side[0]])


class SeatedMatch(Match):
    """Each of its `results` is by the seats of its own round. All else is by those of now."""

    def __init__(self, line_up: LineUp, seed: int) -> None:
        super().__init__(line_up.rules, len(line_up.seats), seed)
        self.line_up = _numbered(line_up, known={seat.id for seat in line_up.seats})
        self.sheet: list[list[Score | None]] = [[] for _ in line_up.seats]  # None: not yet there
        self._left: dict[tuple[str, str], int] = {}  # the totals of people who have gone

    def deal(self) -> Position:
        fewer = [seat.handicap.fewer_cards for seat in self.line_up.seats]
        return with_fewer_cards(super().deal(), fewer)

    def score(self, result: Result) -> None:
        super().score(result)
        winners = side_of(self.rules, result.winner, self.seats)
        for seat, scores in enumerate(self.sheet):
            scores.append(Score(result.points[seat], self.totals[seat], seat in winners))

    def scorecard(self, winners: tuple[int, ...] | None = None) -> Scorecard:
        """Give the `winners` once the match is over."""
        last = (scores[-1] if scores else None for scores in self.sheet)
        of_the_round = tuple(seat for seat, score in enumerate(last) if score and score.has_won)
        return Scorecard(
            self.line_up,
            self.totals,
            tuple(map(tuple, self.sheet)),
            tuple(self.results),
            is_over=winners is not None,
            is_tied=self.target_reached() and not self.is_over(),
            winners=of_the_round if winners is None else winners,
        )

    def change(self, line_up: LineUp, *, in_round: bool) -> None:
        """A seat with an id of today's goes on with that total. Raises `InputError`."""
        before = {seat.id: index for index, seat in enumerate(self.line_up.seats)}
        line_up = _numbered(line_up, known=set(before))
        origins = [before.get(seat.id) for seat in line_up.seats]
        self._check(line_up, origins, in_round=in_round)
        staying = {seat.id for seat in line_up.seats if seat.is_person}
        for seat, total in zip(self.line_up.seats, self.totals, strict=True):
            if seat.is_person and seat.id not in staying:
                self._left[seat.who] = total
        totals = self._totals(line_up, origins)
        absent: list[Score | None] = [None] * len(self.results)
        self.sheet = [absent[:] if origin is None else self.sheet[origin] for origin in origins]
        self.line_up, self.rules, self.seats = line_up, line_up.rules, len(line_up.seats)
        self.totals = totals

    def seated_leaders(self) -> tuple[int, ...]:
        """Only those who are still seated can win."""
        sides = ranked_sides(self.rules, self.totals)
        sides = [side for side in sides if not _has_gone(self.line_up, side)]
        best = (side for side in sides if self.totals[side[0]] == self.totals[sides[0][0]])
        return tuple(sorted(seat for side in best for seat in side))

    def has_returned(self, seat: Seat) -> bool:
        """Whether the person in this new seat had a total before."""
        return seat.who in self._left

    def _check(self, line_up: LineUp, origins: Sequence[int | None], *, in_round: bool) -> None:
        rules = line_up.rules
        rules.check_seats(len(origins))
        if in_round and (rules != self.rules or origins != list(range(self.seats))):
            raise WordedError(faults.CHANGED_IN_A_ROUND)
        if any(name in FIXED_OPTIONS for name in rules.differences(self.rules)):
            raise WordedError(faults.CHANGED_THE_SCORING)
        for seat, origin in enumerate(origins):
            partner = rules.partner(seat, len(origins))
            old_partner = None if origin is None else rules.partner(origin, self.seats)
            if partner is not None and origins[partner] != old_partner:
                raise WordedError(faults.PARTED_PARTNERS)

    def _totals(self, line_up: LineUp, origins: Sequence[int | None]) -> tuple[int, ...]:
        staying = [self.totals[origin] for origin in origins if origin is not None] or self.totals
        average = (2 * sum(staying) + len(staying)) // (2 * len(staying))
        worst = min if self.rules.highest_wins else max

        def on_joining(seat: int) -> int:
            side = side_of(line_up.rules, seat, len(origins))
            old = (self._left.get(line_up.seats[each].who, average) for each in side)
            return worst(average, *old)

        return tuple(
            on_joining(seat) if origin is None else self.totals[origin]
            for seat, origin in enumerate(origins)
        )


def _has_gone(line_up: LineUp, side: Sequence[int]) -> bool:
    return all(line_up.seats[seat].is_leaving for seat in side)


def _numbered(line_up: LineUp, known: set[int]) -> LineUp:
    """Each `known` id stays with the first seat that has it, and the other seats get new ones."""
    fresh = (number for number in count(1) if number not in known)
    unclaimed, seats = known - {0}, list[Seat]()
    for seat in line_up.seats:
        seats.append(seat if seat.id in unclaimed else replace(seat, id=next(fresh)))
        unclaimed.discard(seat.id)
    return line_up.with_seats(seats)
